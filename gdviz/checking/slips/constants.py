"""This module makes the descents that have a wrong constant before the gradient, or before J."""

from collections.abc import Iterator

import numpy as np

from gdviz.checking.reading.printed_numbers import PrintedNumbers
from gdviz.checking.search.descent import Descent
from gdviz.checking.slips.slip import Variant, cost_times, with_gradient_times
from gdviz.core.costs.conventions import Cost
from gdviz.i18n import phrase


def with_steps_times(factor: float, right: Descent) -> Descent:
    """Return the descent whose steps are so many times too long. It may print J in any convention."""
    ratios = dict.fromkeys([1.0, *_ratios_of_conventions(right).values()])  # Each is kept once, in order.
    costs = [cost_times(ratio, right.objective.value) for ratio in ratios]
    return with_gradient_times(factor, right).printing(*costs)


def variant_with_steps_times(factor: float, right: Descent, description: str) -> Variant:
    """Return the variant whose steps are so many times too long, with any convention that makes it right."""
    descent = with_steps_times(factor, right)
    for convention, ratio in _ratios_of_conventions(right).items():
        if right.is_steady and np.isclose(ratio, factor):
            return Variant(descent, description, factor, right_if={"cost": convention})
    return Variant(descent, description, factor)


def _ratios_of_conventions(right: Descent) -> dict[Cost, float]:
    """Return how many times as large J is in each convention as in that of the right descent."""
    model = right.model
    return {convention: convention.weight(model.loss, model.examples.m) / model.weight for convention in Cost}


def sum_not_mean(right: Descent, _: PrintedNumbers) -> Iterator[Variant]:
    """Yield the descents that never divide the gradient's sum by the number of rows."""
    model, convention = right.model, right.model.definition.cost
    rows = right.rows_a_step
    if not convention.averaged or rows == 1:
        return
    description = phrase("the gradient is a sum, so each step is {factor} times too long")
    yield variant_with_steps_times(rows, right, description)
    # A squared error is written with or without a ½, and the sum may differ in that too.
    if model.loss.divisor > 1:
        factor = rows * 2 if convention.halved else rows / 2
        yield variant_with_steps_times(factor, right, description)


def wrong_sign(right: Descent, _: PrintedNumbers) -> Iterator[Variant]:
    """Yield the descents that add the gradient, perhaps also without the ½ or without the mean."""
    description = phrase("it climbs, because the update has the wrong sign")
    for factor in (-1, -2, -right.model.examples.m):
        yield variant_with_steps_times(factor, right, description)


def cost_formula(right: Descent, printed: PrintedNumbers) -> Iterator[Variant]:
    """Yield the descent that takes the right steps, but prints a multiple of J."""
    if not printed.has_cost:
        return
    m, true_cost = right.model.examples.m, right.objective.value
    # The usual wrong constants are tried first, and then the ratio that the last line shows.
    ratios = [2, 1 / 2, m, 2 * m, m / 2, m * m, 1 / m, 2 / m, 1 / (2 * m), m / max(m - 1, 1), 4]
    seen = printed.costs[-1] / true_cost(printed.thetas[-1])  # It is NaN unless every θ is printed.
    if 0 < seen < np.inf:
        ratios += [float(f"{seen:.2g}"), float(f"{seen:.9g}")]
    costs = [cost_times(ratio, true_cost) for ratio in ratios if ratio != 1]
    yield Variant(right.printing(*costs), phrase("θ is right, but the J that is printed is not"))
