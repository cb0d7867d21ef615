"""This module lists a run's steps to full precision, for the table on screen and for CSV."""

import numpy as np

from gdviz.core.base.arrays import Indices
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.text.names import Names

EVERY_STEP_UP_TO = 1_000_000
_FIRST_STEPS = 1_000  # of a longer run, which are all listed
_LATER_STEPS = 9_000  # how many of its other steps are listed, at most


def listed_steps(last: int) -> Indices:
    """Return every step up to the last. Beyond a million, the later steps are spread geometrically."""
    if last <= EVERY_STEP_UP_TO:
        return np.arange(last + 1)
    spread = np.geomspace(_FIRST_STEPS, last, _LATER_STEPS).astype(np.int64)
    later = np.minimum(spread, last)  # rounding may overshoot
    return np.unique(np.concatenate([np.arange(_FIRST_STEPS), later, [last]]))


def in_full(value: float) -> str:
    """Write a number with 15 digits, which is all that a float is sure to hold. −0 is written as 0."""
    return f"{value + 0.0:.15g}"


def headings(names: Names) -> list[str]:
    """Return the heading of each column of rows()."""
    parameters = [names.parameter(j) for j in names.order]
    columns = [tr("iteration"), "J", *parameters, *(f"∂J/∂{name}" for name in parameters)]
    if names.x_prime:
        columns += [tr("{name}, original units", name=name) for name in parameters]
    return columns


def rows(run: Run, names: Names, steps: Indices) -> list[list[str]]:
    """Return a row of text for each step, with its θ, and with J and ∇J at that θ."""
    thetas = run.thetas(steps)
    vectors = [thetas, run.gradients(steps)]
    if names.x_prime:
        vectors.append(run.objective.to_original(thetas))
    table = np.column_stack([run.costs(steps), *(vector[:, names.order] for vector in vectors)])
    return [[str(step), *map(in_full, row)] for step, row in zip(steps.tolist(), table.tolist(), strict=True)]
