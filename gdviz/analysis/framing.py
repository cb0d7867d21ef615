"""Which part of the plane a panel should show."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.curves import opening
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.geometry.box import Box
from gdviz.core.runs.run import Run
from gdviz.scene.cameras import Camera
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

READABLE_ASPECT = 8.0  # a frame longer than this is stretched, unless the user asks for equal units


def frames(analyses: Sequence[Analysis], panels: Sequence[PanelName]) -> dict[PanelName, Box]:
    """What holds them all, for those of the panels that have a camera and something to show."""
    framers = {PanelName.DATA: data_frame}
    if filled := [analysis for analysis in analyses if not analysis.empty]:
        analyses = filled
        framers |= {
            PanelName.CONTOUR: theta_frame,
            PanelName.SURFACE: theta_frame,
            PanelName.SLICE: slice_frame,
        }
    return {panel: reduce(_union, map(framers[panel], analyses)) for panel in panels if panel in framers}


def _union(one: Box, other: Box) -> Box:
    return Box.around(
        np.array([corner for box in (one, other) for corner in (box.corner, box.corner + box.size)])
    )


def data_frame(analysis: Analysis) -> Box:
    """The examples: y against x or, with several features, predicted against actual."""
    examples, scene = analysis.rows.all, analysis.scene
    if not examples.m:
        return Box(0.0, 10.0, 0.0, 10.0)
    if scene.problem.classifies:
        corners = np.array([examples.low, examples.high])[
            :, [0, 1] if scene.problem.plots_examples else [-1, -1]
        ]
        box = Box.around(corners, 0.08)
        return box if scene.problem.maps_classes else Box(box.left, box.right, -0.2, 1.2)
    corners = np.array([examples.low, examples.high])[:, [0 if examples.n == 1 else -1, -1]]
    # Show the zero of y when it is near, and that of x when there are only a few points.
    near_zero = (corners[0] > 0) & (corners[0] < 0.7 * corners[1]) & [examples.m < 6 or examples.n > 1, True]
    box = Box.around(np.vstack([corners, np.where(near_zero, 0.0, corners[0])]), 0.08)
    left, bottom = np.where(near_zero, [0.0, -0.03 * box.top], box.corner).tolist()
    return Box(left, box.right, bottom, box.top)


def theta_frame(analysis: Analysis) -> Box:
    """Every start, minimum and path, or the first bounces of a diverging one."""
    paths = [analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths]
    if analysis.scene.problem.is_penalised and len(analysis.minima):  # where a larger λ takes the minimum
        paths.append(analysis.minima * (np.arange(analysis.scene.problem.size) == 0))
    return frame_paths(analysis.run, np.vstack(paths), analysis.scene.view.pair)


def run_frame(run: Run, pair: Sequence[int]) -> Box:
    return frame_paths(run, _landmarks(run), pair)


def frame_paths(run: Run, thetas: Array, pair: Sequence[int]) -> Box:
    objective = run.objective
    extent = objective.extent(run.start)
    if objective.region:
        inner = Box.around(np.clip(thetas, -3 * extent, 3 * extent), 0.04)
        return Box.around(np.array([-extent, extent, inner.corner, inner.corner + inner.size]))
    with quietly():
        travelled = np.nan_to_num(np.ptp(thetas, axis=0) / extent)[list(pair)].max()
        surroundings = _goal(run) + np.array([[-1], [1]]) * extent * np.clip(travelled / 2, 0.08, 0.3)
    return Box.around(np.vstack([thetas, surroundings])[:, list(pair)], 0.12)


def slice_frame(analysis: Analysis) -> Box:
    """As far to either side of the minimum as the runs go, and as high as J is there."""
    along, objective, best = analysis.scene.view.along, analysis.objective.picture, _goal(analysis.run)
    thetas = np.vstack([analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths])
    with quietly():
        if objective.region:
            middle, half = 0.0, objective.region
        else:
            typical = np.sqrt(2 * objective.scale / objective.hessian(best)[along, along])
            middle, half = best[along], np.abs(thetas[:, along] - best[along]).max() * 1.2
            half = (
                max(half, min(typical, objective.extent(best)[along]))
                if np.isfinite(typical)
                else half or 1.0
            )
        across = np.tile(best, (41, 1))
        across[:, along] = np.linspace(middle - half, middle + half, 41)
        passed, costs = objective.value(thetas), objective.value(across)
        costs = np.append(passed, costs[np.isfinite(costs)])
        bottom = 0.0 if objective.never_negative else costs.min()
        top = costs.max()
        if not objective.minima_are_all:  # its walls may be of any height
            top = min(top, max(passed.max() + 0.4 * np.ptp(passed), np.quantile(costs, 0.7)))
        margin = 0.075 * (top - bottom)
        return Box.around(np.array([[middle - half, bottom - margin], [middle + half, top + margin]]))


def has_equal_units(scene: Scene, camera: Camera) -> bool:
    if camera.stretched:
        return False
    box = camera.box
    readable = 1 / READABLE_ASPECT <= box.width / box.height <= READABLE_ASPECT
    return readable if scene.view.equal_units is None else scene.view.equal_units


def _landmarks(run: Run) -> Array:
    last = opening(run, growth=4, least=3)
    steps = run.steps_to_draw(last)
    excesses = run.excesses(steps)
    # A first bounce of astronomical size would shrink the start and the minimum to one pixel.
    with quietly():
        near = excesses <= 400 * max(excesses[0], run.objective.scale)
    return np.vstack([run.thetas(steps[near]), _goal(run)])


def _goal(run: Run) -> Array:
    """The minimum or, if there is none, as far as the run gets."""
    best = run.optimum_so_far
    return run.theta(run.end) if best is None else best
