"""This module lists every slip that gdviz can name, with its fix."""

from gdviz.checking.slips import constants, gradients, loops
from gdviz.checking.slips.slip import Slip
from gdviz.i18n import phrase

# Other modules need these slips by name.
SUM_NOT_MEAN = Slip(
    id="sum-not-mean",
    fix=phrase("Divide the sum by the number of rows."),
    variants=constants.sum_not_mean,
    needs_stated_alpha=True,
)
INTEGER = Slip(
    id="integer",
    fix=phrase("Start from floats."),
    variants=loops.integer,
    code="theta = theta.astype(float)",
)
COST_FORMULA = Slip(
    id="cost-formula",
    fix=phrase("Look at the constant in your cost function."),
    variants=constants.cost_formula,
)
# The next three cannot be made from the right descent alone, so causes.py has a search for each.
FROZEN = Slip(
    id="frozen",
    fix=phrase("Store a copy of θ at each step, and see that the step is not 0: 1 // m is 0."),
    variants=None,
    code="history.append(theta.copy())",
)
FACTOR = Slip(id="factor", fix=phrase("Look at the constant before the gradient's sum."), variants=None)
SCALING = Slip(
    id="scaling", fix=phrase("Scale as your course does, or choose this scaling here."), variants=None
)

# The simplest and commonest come first, and are named first if several reproduce the same lines.
SLIPS = (
    SUM_NOT_MEAN,
    Slip(
        id="broadcast",
        fix=phrase("Give h(x) and y the same shape, before you subtract."),
        variants=gradients.broadcast,
        code="y = y.ravel()",
    ),
    Slip(
        id="penalised-intercept",
        fix=phrase("Leave θ₀ out of the penalty, in J and in its gradient."),
        variants=gradients.penalised_intercept,
    ),
    Slip(
        id="no-penalty",
        fix=phrase("Add the penalty's slope to that of every θ but θ₀."),
        variants=gradients.no_penalty,
    ),
    Slip(
        id="no-sigmoid",
        fix=phrase("Pass the score through the sigmoid, before you subtract y."),
        variants=gradients.no_sigmoid,
    ),
    FACTOR,
    Slip(
        id="wrong-sign",
        fix=phrase("The error is h(x) − y, and the update subtracts."),
        variants=constants.wrong_sign,
    ),
    FROZEN,
    Slip(
        id="not-reset",
        fix=phrase("Set the sums to 0 at the top of every step."),
        variants=loops.not_reset,
    ),
    INTEGER,
    Slip(
        id="sequential",
        fix=phrase("Compute every slope before you change any parameter."),
        variants=loops.sequential,
    ),
    SCALING,
    Slip(
        id="missing-x",
        fix=phrase("Multiply each error by that row's x."),
        variants=gradients.missing_x,
    ),
    Slip(
        id="skipped-row",
        fix=phrase("Use every row. If the file has no header, tell the reader so."),
        variants=gradients.skipped_row,
        code="pd.read_csv(path, header=None)",
    ),
    Slip(
        id="intercept-stuck",
        fix=phrase("Update θ₀ too. Its x is 1."),
        variants=loops.intercept_stuck,
    ),
    Slip(
        id="stale-gradient",
        fix=phrase("Compute the errors again inside the loop."),
        variants=loops.stale_gradient,
    ),
    Slip(
        id="stochastic",
        fix=phrase("Add up over all rows first, and then update once."),
        variants=loops.stochastic,
    ),
    COST_FORMULA,
)
