"""This module works out which box of the plane each panel's camera should show."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.curves import last_step_in_view
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.geometry.box import Box
from gdviz.core.runs.run import Run
from gdviz.scene.cameras import Camera
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

READABLE_ASPECT = 8.0  # A box that is longer than this is stretched, unless the user asks for equal units.

# Each margin is a share of the size of what it surrounds.
DATA_MARGIN, PATH_MARGIN, REGION_MARGIN, SLICE_MARGIN = 0.08, 0.12, 0.04, 0.075
BELOW_ZERO = 0.03  # A plot of data that begins at y = 0 reaches this share of its top below that.

BLANK_PLOT = Box(0.0, 10.0, 0.0, 10.0)
CLASS_RANGE = -0.2, 1.2  # It has room for the classes 0 and 1.
NEAR_ZERO = 0.7  # Values are near zero if the lowest is below this share of the highest.
MOST_ROWS_FROM_ZERO = 5  # With so few points, the plot shows the zero of x too.

LEAST_SURROUNDINGS, MOST_SURROUNDINGS = 0.08, 0.3  # So much of J's extent is shown around the minimum.
FARTHEST_FROM_REGION = 3  # A path that leaves a landscape is followed for so many times its extent.
FARTHEST_BOUNCE = 400  # A step is left out if its J − J* is more than so many times the first one.
SLICE_REACH = 1.2  # The slice reaches so many times as far from the minimum as the runs do.
SLICE_SAMPLES = 41


def wanted_boxes(analyses: Sequence[Analysis], panels: Sequence[PanelName]) -> dict[PanelName, Box]:
    """Return a box that suits all the analyses, for each panel that has a camera and something to show."""
    finders: dict[PanelName, Callable[[Analysis], Box]] = {PanelName.DATA: data_box}
    with_points = [analysis for analysis in analyses if not analysis.is_empty]
    if with_points:
        analyses = with_points
        finders |= {PanelName.CONTOUR: theta_box, PanelName.SURFACE: theta_box, PanelName.SLICE: slice_box}
    return {panel: reduce(_union, map(finders[panel], analyses)) for panel in panels if panel in finders}


def has_equal_units(scene: Scene, camera: Camera) -> bool:
    """Tell whether one unit is as long across a map of θ as it is up."""
    if camera.stretched:
        return False
    if scene.view.equal_units is not None:
        return scene.view.equal_units
    return 1 / READABLE_ASPECT <= camera.box.width / camera.box.height <= READABLE_ASPECT


def data_box(analysis: Analysis) -> Box:
    """Return a box around the examples: y against x or, with several features, predicted against actual."""
    examples, problem = analysis.rows.all, analysis.scene.problem
    if not examples.m:
        return BLANK_PLOT
    extremes = np.array([examples.low, examples.high])  # They have a column for each x, and then one for y.
    if problem.maps_classes:
        return Box.around(extremes[:, [0, 1]], DATA_MARGIN)
    across = 0 if examples.n == 1 else -1
    extremes = extremes[:, [across, -1]]
    if problem.classifies:
        box = Box.around(extremes, DATA_MARGIN)
        return Box(box.left, box.right, *CLASS_RANGE)
    low, high = extremes
    shows_zero = (low > 0) & (low < NEAR_ZERO * high)
    if examples.n == 1 and examples.m > MOST_ROWS_FROM_ZERO:
        shows_zero[0] = False
    box = Box.around(np.array([np.where(shows_zero, 0.0, low), high]), DATA_MARGIN)
    left = 0.0 if shows_zero[0] else box.left
    bottom = -BELOW_ZERO * box.top if shows_zero[1] else box.bottom
    return Box(left, box.right, bottom, box.top)


def theta_box(analysis: Analysis) -> Box:
    """Return a box around every start, minimum and path, or around the first bounces of a diverging one."""
    thetas = _landmarks_of_all(analysis)
    if analysis.scene.problem.is_penalised:
        without_weights = analysis.minima.copy()  # A larger λ takes the minimum this way.
        without_weights[:, 1:] = 0.0
        thetas = np.vstack([thetas, without_weights])
    return _box_around_paths(analysis.run, thetas, analysis.scene.view.pair)


def run_box(run: Run, pair: Sequence[int]) -> Box:
    """Return a box around one run, in its own units."""
    return _box_around_paths(run, _landmarks(run), pair)


def slice_box(analysis: Analysis) -> Box:
    """Return a box that reaches as far to each side of the minimum as the runs go, and as high as J there."""
    along, objective = analysis.scene.view.along, analysis.objective.picture
    best, thetas = _goal(analysis.run), _landmarks_of_all(analysis)
    with quietly():
        left, right = _slice_ends(objective, thetas, best, along)
        section = np.tile(best, (SLICE_SAMPLES, 1))
        section[:, along] = np.linspace(left, right, SLICE_SAMPLES)
        bottom, top = _slice_heights(objective, thetas, section)
        margin = SLICE_MARGIN * (top - bottom)
        return Box.around(np.array([[left, bottom - margin], [right, top + margin]]))


def _slice_ends(objective: Objective, thetas: Array, best: Array, along: int) -> tuple[float, float]:
    if objective.region:
        return -objective.region, objective.region
    reach = SLICE_REACH * np.abs(thetas[:, along] - best[along]).max()
    # A run that starts at the minimum must still show a bowl: this far away, J has risen by a typical amount.
    typical = np.sqrt(2 * objective.scale / objective.hessian(best)[along, along])
    if np.isfinite(typical):
        reach = max(reach, min(typical, objective.extent(best)[along]))
    elif reach == 0:
        reach = 1.0
    return best[along] - reach, best[along] + reach


def _slice_heights(objective: Objective, thetas: Array, section: Array) -> tuple[float, float]:
    """Return the lowest and the highest J to show, given the θ of the runs and those along the slice."""
    of_runs, of_section = objective.value(thetas), objective.value(section)
    costs = np.append(of_runs, of_section[np.isfinite(of_section)])
    bottom = 0.0 if objective.never_negative else costs.min()
    if objective.minima_are_all:
        return bottom, costs.max()
    # The walls of this J may be of any height. Show the runs with some room above them, and most of the rest.
    above_runs = of_runs.max() + 0.4 * np.ptp(of_runs)
    return bottom, min(costs.max(), max(above_runs, np.quantile(costs, 0.7)))


def _box_around_paths(run: Run, thetas: Array, pair: Sequence[int]) -> Box:
    extent, on_axes = run.objective.extent(run.start), list(pair)
    if run.objective.region:
        farthest = FARTHEST_FROM_REGION * extent
        paths = Box.around(np.clip(thetas, -farthest, farthest), REGION_MARGIN)
        return Box.around(np.array([-extent, extent, *_corners(paths)]))
    with quietly():
        travelled = np.nan_to_num(np.ptp(thetas, axis=0) / extent)[on_axes].max()
        reach = extent * np.clip(travelled / 2, LEAST_SURROUNDINGS, MOST_SURROUNDINGS)
        surroundings = _goal(run) - reach, _goal(run) + reach
    return Box.around(np.vstack([thetas, *surroundings])[:, on_axes], PATH_MARGIN)


def _landmarks_of_all(analysis: Analysis) -> Array:
    """Return the landmarks of every run, in the units of the current one."""
    return np.vstack([analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths])


def _landmarks(run: Run) -> Array:
    """Return the θ that must be in view: the path, as far as it stays near, and where it is heading."""
    steps = run.steps_to_draw(last_step_in_view(run, growth=4, least=3))
    excesses = run.excesses(steps)
    # A first bounce of astronomical size would shrink the start and the minimum to one pixel.
    with quietly():
        is_near = excesses <= FARTHEST_BOUNCE * max(excesses[0], run.objective.scale)
    return np.vstack([run.thetas(steps[is_near]), _goal(run)])


def _goal(run: Run) -> Array:
    """Return the minimum or, if there is none, the last θ that the run reaches."""
    best = run.optimum_so_far
    return run.theta(run.end) if best is None else best


def _union(one: Box, other: Box) -> Box:
    return Box.around(np.array([*_corners(one), *_corners(other)]))


def _corners(box: Box) -> tuple[Array, Array]:
    return box.corner, box.corner + box.size
