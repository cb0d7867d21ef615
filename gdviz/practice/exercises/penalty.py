"""In this exercise a student takes one step on a J that has a penalty on its weight."""

from gdviz.i18n import phrase, tr
from gdviz.practice.conventions import HYPOTHESIS, Conventions
from gdviz.practice.dice import Dice
from gdviz.practice.named_numbers import in_full, named_rows, named_theta, rows_in
from gdviz.practice.pictures import CostMap
from gdviz.practice.problem import Blank, Exercise, Formula, Numbers, Problem
from gdviz.practice.slips import Slip
from gdviz.practice.steps import Step, factor_slips, times

PENALISED_COST = r"J = <factor> \left( \sum (<h>(x) - y)^2 + \lambda <θ1>^2 \right)"
NO_PENALTY = Slip(
    "no-penalty", phrase("The penalty is left out"), phrase("The penalty has a slope too, along θ₁.")
)
PENALISED_INTERCEPT = Slip(
    "penalised-intercept",
    phrase("θ₀ is penalised"),
    phrase("The penalty has only θ₁ in it, so it has no slope along θ₀."),
)
PENALTY_FACTOR = Slip(
    "penalty-factor",
    phrase("The penalty has the wrong factor"),
    phrase("The penalty's slope has the same number in front as the sum's."),
)


def draw(dice: Dice) -> Numbers:
    rows = dice.rows()
    penalty = len(rows) * dice.whole(1, 3)  # It then stays whole when it is divided by m.
    start, alpha = dice.descent(rows, penalty)
    return (
        {"alpha": alpha, "lambda": penalty} | named_rows(rows) | named_theta(start, dice.conventions.names())
    )


def pose(given: Numbers, conventions: Conventions) -> Problem:
    step, penalty = Step(rows_in(given), given["alpha"], conventions), given["lambda"]
    cost_map = CostMap(step.rows, conventions, penalty)

    def slope(j: int) -> Blank:
        of_errors, theta = step.from_column(j), given[step.names.identifier(j)]

        def penalised(factor: float) -> Formula:
            return lambda values: of_errors(values) + factor * penalty * theta

        right = penalised(step.factor) if j else of_errors
        wrong = {slip: times(each, right) for slip, each in factor_slips(conventions, len(step.rows)).items()}
        wrong |= {NO_PENALTY: of_errors} if j else {PENALISED_INTERCEPT: penalised(step.factor)}
        if j and step.factor != 1:
            wrong[PENALTY_FACTOR] = penalised(1)
        return step.slope_blank(j, right, wrong)

    problem: Problem = Problem(
        given=given,
        names=step.names,
        task=tr(
            "Take one step from {theta}, with α = {alpha} and λ = {penalty}",
            penalty=in_full(penalty),
            **step.start_in_words(given),
        ),
        formula=conventions.latex(rf"{HYPOTHESIS}, \qquad {PENALISED_COST}"),
        remark=tr("An error is h(x) − y."),
        parts=[step.table(), *step.results(slope)],
        hints=[
            tr("The table is the same as without a penalty. Only one slope changes."),
            tr("First add λ times θ₁ to the sum of error·x.") + f" {step.recipe()}",
        ],
        moral=tr("The penalty pulls θ₁ towards 0 at every step, and leaves θ₀ alone."),
        picture=lambda shown: cost_map.picture_of([step], problem.solution, shown),
    )
    return problem


EXERCISE = Exercise(
    name="penalty",
    title=phrase("A step with a penalty"),
    week=3,
    lessons=("regularisation",),
    prefix="penalty_",
    draw=draw,
    pose=pose,
    uses_data=True,
)
