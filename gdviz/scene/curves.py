"""The quantities that can be plotted against the step."""

import numpy as np

from gdviz.core.arrays import Array, Indices, length, quietly
from gdviz.core.run import Run, Status
from gdviz.i18n import phrase
from gdviz.scene.scene import Curve

CURVE_TITLES = {
    Curve.COST: phrase("Cost J"),
    Curve.EXCESS: phrase("Excess cost J − J*"),
    Curve.STEP_LENGTH: phrase("Step length"),
    Curve.THETA: phrase("Each θ"),
}


def curve_values(run: Run, curve: Curve, steps: Indices) -> Array:
    """One row a step, one column a line."""
    if curve is Curve.THETA:
        return run.thetas(steps)
    if curve is Curve.STEP_LENGTH:
        with quietly():
            return (run.alpha / (1 + run.settings.decay * steps) * length(run.directions(steps)))[:, None]
    return (run.costs(steps) if curve is Curve.COST else run.excesses(steps))[:, None]


def is_diverging(run: Run) -> bool:
    return run.ready and run.trend is Status.DIVERGING


def opening(run: Run, growth: float, least: int) -> int:
    """How much of a run to keep in view: all, unless J − J* grows by more than this factor on the way."""
    steps = run.milestones(run.end)
    excesses = run.excesses(steps)
    floor = 0.0 if is_diverging(run) and run.zones else run.objective.scale
    with quietly():
        beyond = np.flatnonzero(excesses > growth * max(excesses[0], floor))
    return min(max(int(steps[beyond[0]]), least), run.end) if len(beyond) else run.end
