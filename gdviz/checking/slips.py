"""The slips that students make. Each gives the descents that it could lead to, its words and its fix."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from gdviz.checking.descent import CostFunction, Descent, Moment
from gdviz.checking.readings import Printed
from gdviz.core.base.arrays import Array
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import SQUARED
from gdviz.core.costs.model import Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.methods.rules import RULES
from gdviz.i18n import phrase

MOST_ROWS_LOOPED = 2_000


@dataclass(frozen=True)
class Variant:
    descent: Descent
    what: str  # it ends the sentence "Your run leaves gradient descent at step 1: …"
    factor: float | None = None  # how many times too long each step is
    right_if: Mapping[str, Any] = field(default_factory=dict)  # the settings under which it is no slip


@dataclass(frozen=True)
class Slip:
    id: str
    fix: str
    variants: Callable[[Descent, Printed], Iterator[Variant]]  # from the correct descent
    code: str = ""  # a line that the fix needs, besides the loop's own
    in_alpha: bool = False  # whether another α hides it, so that it shows only if α is known


def scaled(right: Descent, factor: float, what: str) -> Variant:
    """Steps that are too long, with J in any of the conventions. One of them may make it right."""
    model = right.objective.model
    ratios = {cost: cost.weight(model.loss, model.examples.m) / model.weight for cost in Cost}
    costs = tuple(_times(ratio, right.objective.value) for ratio in dict.fromkeys([1.0, *ratios.values()]))
    fitting = [cost for cost, ratio in ratios.items() if np.isclose(ratio, factor) and right.steady]
    descent = _changed(right, lambda g, *_: factor * g)
    return Variant(replace(descent, costs=costs), what, factor, {"cost": fitting[0]} if fitting else {})


def _sum_not_mean(right: Descent, _: Printed) -> Iterator[Variant]:
    model = right.objective.model
    m = min(right.settings.batch_size or model.examples.m, model.examples.m)
    if model.definition.cost.averaged and m > 1:
        other_half = 2 if model.definition.cost.halved else 1 / 2
        for factor in (m, m * other_half)[: model.loss.divisor]:
            yield scaled(
                right, factor, phrase("the gradient is a sum, so each step is {factor} times too long")
            )


def _broadcast(right: Descent, _: Printed) -> Iterator[Variant]:
    """Over all pairs of rows, what is lost is that x and y belong together: their covariance."""
    objective, model = right.objective, right.objective.model
    m, means = model.examples.m, model.design.mean(axis=0)
    covariance = model.weight * (model.y - model.y_mean) @ model.design / m

    def cost(theta: Array) -> Array:
        return np.asarray(objective.value(theta) + theta @ covariance)

    def beside_h(g: Array) -> Array:
        return np.asarray((g + covariance) * model.free)

    def beside_y(g: Array) -> Array:
        return np.asarray((g[..., :1] * means - covariance) * model.free)

    for pairs in (beside_h, beside_y) if objective.smooth else ():
        for factor in (1, m):
            descent = _changed(right, lambda g, *_, pairs=pairs, factor=factor: factor * pairs(g))
            descent = replace(descent, costs=(objective.value, cost, _times(m, cost)))
            yield Variant(
                descent, phrase("the errors form an m × m table, so every h(x) is compared with every y")
            )


def _penalised_intercept(right: Descent, _: Printed) -> Iterator[Variant]:
    model = right.objective.model
    if not (model.definition.l2 and model.free[0]):
        return
    only_first = np.arange(right.objective.size) == 0
    penalty = model.penalties_of(min(right.settings.batch_size or model.examples.m, model.examples.m))[1]

    def cost(theta: Array) -> Array:
        return np.asarray(right.objective.value(theta) + model.penalties[1] * theta[..., 0] ** 2 / 2)

    descent = _changed(right, lambda g, theta, _: g + penalty * theta * only_first)
    yield Variant(replace(descent, costs=(*right.costs, cost)), phrase("θ₀ is in the penalty"))


def _no_penalty(right: Descent, _: Printed) -> Iterator[Variant]:
    if right.objective.model.definition.l2:
        yield Variant(_of_another_model(right, l2=0.0), phrase("the penalty is not in the gradient"))


def _no_sigmoid(right: Descent, _: Printed) -> Iterator[Variant]:
    if right.objective.model.loss.classifies:
        yield Variant(_of_another_model(right, loss=SQUARED), phrase("h(x) has no sigmoid"))


def _wrong_sign(right: Descent, _: Printed) -> Iterator[Variant]:
    for factor in (-1, -2, -right.objective.model.examples.m):
        yield scaled(right, factor, phrase("it climbs, because the update has the wrong sign"))


def _not_reset(right: Descent, _: Printed) -> Iterator[Variant]:
    for kept in (1.0, 1 / right.objective.model.examples.m) if right.settings.follows_gradient else ():
        descent = replace(right, rule=RULES["momentum"], beta=kept)
        yield Variant(descent, phrase("the gradient's sum carries over from the step before"))


def _integer(right: Descent, printed: Printed) -> Iterator[Variant]:
    def cut_off(g: Array, theta: Array, now: Moment) -> Array:
        return np.asarray((theta - np.trunc(np.round(theta - now.alpha * g, 9))) / now.alpha)

    if right.settings.follows_gradient and not (printed.largest % 1).any():
        descent = replace(_changed(right, cut_off), straight=False)
        yield Variant(descent, phrase("θ is an array of integers, so each update loses its fraction"))


def _sequential(right: Descent, _: Printed) -> Iterator[Variant]:
    def in_turn(groups: list[list[int]]) -> Descent:
        def slopes(theta: Array, now: Moment) -> Array:
            theta, found = theta.copy(), np.empty_like(theta)
            for group in groups:
                found[..., group] = right.slopes(theta, now)[..., group]
                theta[..., group] -= now.alpha * found[..., group]
            return found

        return replace(right, slopes=slopes, calls=len(groups))

    if right.settings.follows_gradient and not right.settings.sequential:
        weights = list(range(1, right.objective.size))
        together, apart = [weights], [[j] for j in weights]
        for groups in (together, apart) if len(weights) > 1 else (together,):
            yield Variant(in_turn([[0], *groups]), phrase("θ₁ is updated with the new θ₀"))
            yield Variant(in_turn([*groups, [0]]), phrase("θ₀ is updated with the new θ₁"))


def _missing_x(right: Descent, _: Printed) -> Iterator[Variant]:
    descent = _changed(right, lambda g, *_: g[..., :1] * right.objective.free)
    yield Variant(descent, phrase("θ₁ gets the update of θ₀, without its factor x"))


def _skipped_row(right: Descent, _: Printed) -> Iterator[Variant]:
    """Lost in reading, it is gone from m and from the scaling too. Skipped by a loop, it is not."""
    model, examples = right.objective.model, right.objective.model.examples
    ends = (0, phrase("the first row is left out")), (examples.m - 1, phrase("the last row is left out"))
    for row, what in ends if examples.m > 2 and right.steady else ():
        rest = Examples(np.delete(examples.x, row, axis=0), np.delete(examples.y, row))
        shorter = Descent.correct(regression(Model(rest, model.definition)), right.settings)
        yield Variant(replace(shorter, costs=(*shorter.costs, right.objective.value)), what)
        share, rows = model.weight / model.weight_of(1) / examples.m, np.array([row])

        def without(g: Array, theta: Array, _: Moment, share: float = share, rows: Any = rows) -> Array:
            return g - share * model.batch_gradient(theta, rows)

        def cost(theta: Array, row: int = row) -> Array:
            lost = model.loss.value(theta @ model.design[row], model.y[row])
            return right.objective.value(theta) - model.weight / examples.m * lost

        yield Variant(replace(_changed(right, without), costs=(right.objective.value, cost)), what)


def _intercept_stuck(right: Descent, _: Printed) -> Iterator[Variant]:
    if right.objective.free[0]:
        descent = _changed(right, lambda g, *_: g * (np.arange(right.objective.size) > 0))
        yield Variant(descent, phrase("θ₀ is never updated"), right_if={"intercept": False})


def _stale_gradient(right: Descent, _: Printed) -> Iterator[Variant]:
    def slopes(theta: Array, now: Moment) -> Array:
        return np.broadcast_to(right.slopes(now.start, now), theta.shape)

    yield Variant(
        replace(right, slopes=slopes, recalls_start=True),
        phrase("the gradient of the start is used for every step"),
    )


def _stochastic(right: Descent, _: Printed) -> Iterator[Variant]:
    model, m = right.objective.model, right.objective.model.examples.m
    if not (right.settings.plain(m) and 1 < m <= MOST_ROWS_LOOPED):
        return
    what = phrase("θ is updated inside the loop over the rows")
    how = {"batch_size": 1, "shuffle": False}

    def one_pass(share: float) -> Descent:
        def slopes(theta: Array, now: Moment) -> Array:
            total = np.zeros_like(theta)
            for row in np.arange(m)[:, None]:
                total += share * model.batch_gradient(theta - now.alpha * total, row)
            return total

        return replace(right, slopes=slopes, calls=m)

    yield Variant(one_pass(1), what, right_if=how)
    yield Variant(one_pass(1 / m), what)
    yield Variant(Descent.correct(right.objective, right.settings.but(**how)), what, right_if=how)


def _cost_formula(right: Descent, printed: Printed) -> Iterator[Variant]:
    m, value = right.objective.model.examples.m, right.objective.value
    if printed.present[-1]:
        usual = 2, 1 / 2, m, 2 * m, m / 2, m * m, 1 / m, 2 / m, 1 / (2 * m), m / max(m - 1, 1), 4
        ratios = printed.values[:, -1] / value(printed.values[:, :-1])
        seen = [
            float(f"{ratio:.{digits}g}") for ratio in ratios[-1:] if 0 < ratio < np.inf for digits in (2, 9)
        ]
        costs = tuple(_times(ratio, value) for ratio in (*usual, *seen) if ratio != 1)
        yield Variant(replace(right, costs=costs), phrase("θ is right, but the J that is printed is not"))


def _changed(right: Descent, change: Callable[[Array, Array, Moment], Array]) -> Descent:
    """`change` is given the right slopes, θ and the moment."""
    return replace(right, slopes=lambda theta, now: change(right.slopes(theta, now), theta, now))


def _of_another_model(right: Descent, **changes: Any) -> Descent:
    """The J that is printed may still be the right one."""
    model = right.objective.model
    other = Descent.correct(
        regression(Model(model.examples, replace(model.definition, **changes))), right.settings
    )
    return replace(other, costs=(*other.costs, right.objective.value))


def _times(factor: float, cost: CostFunction) -> CostFunction:
    return lambda theta: factor * cost(theta)


def _found_otherwise(*_: object) -> Iterator[Variant]:
    yield from ()


# The search itself finds these three, since they are no descent with the settings given.
FROZEN = Slip(
    "frozen",
    phrase("Store a copy of θ at each step, and see that the step is not 0: 1 // m is 0."),
    _found_otherwise,
    "history.append(theta.copy())",
)
FACTOR = Slip("factor", phrase("Look at the constant before the gradient's sum."), _found_otherwise)
SCALING = Slip("scaling", phrase("Scale as your course does, or choose this scaling here."), _found_otherwise)

# Simplest and commonest first
SLIPS = (
    Slip("sum-not-mean", phrase("Divide the sum by the number of rows."), _sum_not_mean, in_alpha=True),
    Slip(
        "broadcast",
        phrase("Give h(x) and y the same shape, before you subtract."),
        _broadcast,
        "y = y.ravel()",
    ),
    Slip(
        "penalised-intercept",
        phrase("Leave θ₀ out of the penalty, in J and in its gradient."),
        _penalised_intercept,
    ),
    Slip("no-penalty", phrase("Add the penalty's slope to that of every θ but θ₀."), _no_penalty),
    Slip("no-sigmoid", phrase("Pass the score through the sigmoid, before you subtract y."), _no_sigmoid),
    FACTOR,
    Slip("wrong-sign", phrase("The error is h(x) − y, and the update subtracts."), _wrong_sign),
    FROZEN,
    Slip("not-reset", phrase("Set the sums to 0 at the top of every step."), _not_reset),
    Slip("integer", phrase("Start from floats."), _integer, "theta = theta.astype(float)"),
    Slip("sequential", phrase("Compute every slope before you change any parameter."), _sequential),
    SCALING,
    Slip("missing-x", phrase("Multiply each error by that row's x."), _missing_x),
    Slip(
        "skipped-row",
        phrase("Use every row. If the file has no header, tell the reader so."),
        _skipped_row,
        "pd.read_csv(path, header=None)",
    ),
    Slip("intercept-stuck", phrase("Update θ₀ too. Its x is 1."), _intercept_stuck),
    Slip("stale-gradient", phrase("Compute the errors again inside the loop."), _stale_gradient),
    Slip("stochastic", phrase("Add up over all rows first, and then update once."), _stochastic),
    Slip("cost-formula", phrase("Look at the constant in your cost function."), _cost_formula),
)
