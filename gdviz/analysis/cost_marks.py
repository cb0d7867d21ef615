"""What is drawn on the pictures of J, in their own coordinates: θ for the contour, (θⱼ, J) for the slice."""

from dataclasses import dataclass
from itertools import cycle

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.geometry.box import Box
from gdviz.core.runs.basins import ARRIVED_WITHIN
from gdviz.core.runs.run import Run

SLICE_POINTS = 120


@dataclass(frozen=True)
class Line:
    """Endless both ways."""

    point: Array
    direction: Array


def path(analysis: Analysis, run: Run, steps: Indices) -> Array:
    """A run's θ, in the current run's units."""
    return analysis.in_view_units(run, run.thetas(steps))


def uphill(now: WorkedStep, pair: tuple[int, int]) -> Array:
    """∇J has other units than θ, so only its direction can be drawn."""
    return now.gradient[list(pair)]


def line_of_minima(analysis: Analysis) -> Line | None:
    """On the contour: θ₀ = 0 while θ₀ is held, or else the minimum if that is a whole line."""
    scene = analysis.scene
    quadratic = analysis.objective.quadratic
    pair = list(analysis.scene.view.pair)
    point = analysis.plane.held[pair]
    if not scene.last_fit.intercept and 0 in pair:
        return Line(point, np.array([float(j != 0) for j in pair]))
    if quadratic and not quadratic.full_rank and scene.problem.size == 2:
        across, up = quadratic.directions[0][pair]
        return Line(point, np.array([up, -across]))  # at a right angle to the one way in which J rises
    return None


def with_one_changed(theta: Array, along: int, values: Array) -> Array:
    thetas = np.tile(theta, (len(values), 1))
    thetas[:, along] = values
    return thetas


def on_slice(objective: Objective, thetas: Array, along: int) -> Array:
    return np.stack([thetas[..., along], objective.value(thetas)], axis=-1)


def slice_curve(objective: Objective, theta: Array, along: int, box: Box) -> Array:
    values = np.linspace(box.left, box.right, SLICE_POINTS)
    return on_slice(objective, with_one_changed(theta, along, values), along)


def penalty_path(analysis: Analysis) -> Array:
    """The minimum for ever larger λ, as far as it has been computed."""
    minima = analysis.sweeps.penalty_path.minima if analysis.sweeps.penalty_path else []
    return np.array([best for best in minima if best is not None]).reshape(-1, analysis.scene.problem.size)


def tangent(objective: Objective, theta: Array, along: int) -> Line:
    with quietly():
        slope = np.nan_to_num(objective.gradient(theta)[along])
    return Line(on_slice(objective, theta, along), np.array([1.0, slope]))


def slice_move_tip(now: WorkedStep, along: int) -> Array:
    """Level with the run, since the update moves θ and J only follows."""
    return np.array([now.next_theta[along], now.cost])


def basin_looks(analysis: Analysis) -> list[int]:
    """For each minimum, the place of the first pinned run that ends in it, or else one that no run has."""
    minima, owners = analysis.minima, {}
    for place, run in reversed(list(enumerate(analysis.paths))):
        with quietly():
            gaps = np.linalg.norm(minima - run.theta(min(run.end, run.last_computed)), axis=1)
        if len(minima) and place and gaps.min() < ARRIVED_WITHIN:
            owners[int(gaps.argmin())] = place
    spare = cycle([place for place in (4, 1, 2, 3, 5, 6) if place not in owners.values()] or [4])
    return [owners.get(index) or next(spare) for index in range(len(minima))]
