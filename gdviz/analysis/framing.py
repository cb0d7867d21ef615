"""Which part of the plane a panel should show."""

from collections.abc import Sequence

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.curves import opening
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.geometry.box import Box
from gdviz.core.runs.run import Run
from gdviz.scene.page import Camera
from gdviz.scene.scene import PanelName, Scene

READABLE_ASPECT = 8.0  # a frame longer than this is stretched, unless the user asks for equal units


def frames(analysis: Analysis, panels: Sequence[PanelName]) -> dict[PanelName, Box]:
    """For those of the panels that have a camera, and something to show."""
    framers = {PanelName.DATA: data_frame}
    if not analysis.empty:
        framers |= {
            PanelName.CONTOUR: theta_frame,
            PanelName.SURFACE: theta_frame,
            PanelName.SLICE: slice_frame,
        }
    return {panel: framers[panel](analysis) for panel in panels if panel in framers}


def data_frame(analysis: Analysis) -> Box:
    """The examples: y against x or, with several features, predicted against actual."""
    examples = analysis.examples
    if not examples.m:
        return Box(0.0, 10.0, 0.0, 10.0)
    corners = np.array([examples.low, examples.high])[:, [0 if examples.n == 1 else -1, -1]]
    # Show the zero of y when it is near, and that of x when there are only a few points.
    near_zero = (corners[0] > 0) & (corners[0] < 0.7 * corners[1]) & [examples.m < 6 or examples.n > 1, True]
    box = Box.around(np.vstack([corners, np.where(near_zero, 0.0, corners[0])]), 0.08)
    left, bottom = np.where(near_zero, [0.0, -0.03 * box.top], box.corner).tolist()
    return Box(left, box.right, bottom, box.top)


def theta_frame(analysis: Analysis) -> Box:
    """Every start, minimum and path, or the first bounces of a diverging one."""
    paths = [analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths]
    return frame_paths(analysis.run, np.vstack(paths), analysis.scene.pair)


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
    along, objective, best = analysis.scene.along, analysis.objective, _goal(analysis.run)
    thetas = np.vstack([analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths])
    with quietly():
        if objective.region:
            middle, half = 0.0, objective.region
        else:
            typical = np.sqrt(2 * objective.scale / objective.hessian(best)[along, along])
            middle, half = best[along], np.abs(thetas[:, along] - best[along]).max() * 1.2
            half = max(half, typical) if np.isfinite(typical) else half or 1.0
        edges = np.array([best, best])
        edges[:, along] = middle - half, middle + half
        top = objective.value(np.vstack([thetas, edges])).max()
    return Box.around(np.array([[middle - half, -0.07 * top], [middle + half, 1.08 * top]]))


def has_equal_units(scene: Scene, camera: Camera) -> bool:
    if camera.stretched:
        return False
    box = camera.box
    readable = 1 / READABLE_ASPECT <= box.width / box.height <= READABLE_ASPECT
    return readable if scene.equal_units is None else scene.equal_units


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
