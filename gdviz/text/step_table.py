"""A run's steps to full precision, for the table on screen and for CSV."""

import numpy as np

from gdviz.core.base.arrays import Indices
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.text.names import Names

EVERY_STEP_UP_TO = 1_000_000


def listed_steps(last: int) -> Indices:
    """Every step up to the last. Beyond a million: the first thousand, then steps spread geometrically."""
    if last <= EVERY_STEP_UP_TO:
        return np.arange(last + 1)
    later = np.minimum(np.geomspace(1_000, last, 9_000).astype(np.int64), last)
    return np.unique(np.concatenate([np.arange(1_000), later, [last]]))


def in_full(value: float) -> str:
    """15 digits: all that a double is sure to hold."""
    return f"{value + 0.0:.15g}"


def headings(names: Names) -> list[str]:
    parameters = [names.parameter(j) for j in names.order]
    original = [tr("{name}, original units", name=name) for name in parameters] if names.x_prime else []
    return [tr("iteration"), "J", *parameters, *(f"∂J/∂{name}" for name in parameters), *original]


def rows(run: Run, names: Names, steps: Indices) -> list[list[str]]:
    """Each has J and ∇J at its own θ."""
    thetas = run.thetas(steps)
    vectors = [thetas, run.gradients(steps), *([run.objective.to_original(thetas)] if names.x_prime else [])]
    table = np.column_stack([run.costs(steps), *(vector[:, names.order] for vector in vectors)])
    return [[str(step), *map(in_full, row)] for step, row in zip(steps.tolist(), table.tolist(), strict=True)]
