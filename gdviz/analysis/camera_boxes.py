"""This module works out which box of the plane each panel's camera should show."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.cost_geometry import has_one_slice, tried_thetas, with_one_changed
from gdviz.analysis.curves import last_step_in_view
from gdviz.core.base.arrays import Array, ever_sparser, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.geometry.box import Box
from gdviz.core.runs.run import Run
from gdviz.scene.cameras import Camera
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

READABLE_ASPECT = 8.0  # A box that is longer than this is stretched, unless equal units matter more.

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
HEADROOM = 0.8  # A slice that moves has this share of the runs' fall in J spare above them.
SLICES_MEASURED = 8
# A slice's walls are looked for at these multiples of its reach. A parabola has them for certain.
WALL_DISTANCES, PARABOLA_WALL_DISTANCES = np.geomspace(0.01, 4, 50), np.geomspace(1e-3, 1e6, 400)


def wanted_boxes(analyses: Sequence[Analysis], panels: Sequence[PanelName]) -> dict[PanelName, Box]:
    """Return a box that suits all the analyses, for each panel that has a camera and something to show."""
    finders: dict[PanelName, Callable[[Analysis], Box]] = {PanelName.DATA: data_box}
    with_points = [analysis for analysis in analyses if not analysis.is_empty]
    if with_points:
        analyses = with_points
        finders |= {PanelName.CONTOUR: theta_box, PanelName.SURFACE: theta_box, PanelName.SLICE: slice_box}
    return {panel: reduce(union, map(finders[panel], analyses)) for panel in panels if panel in finders}


def has_equal_units(scene: Scene, camera: Camera) -> bool:
    """Tell whether one unit is as long across a map of θ as it is up."""
    if camera.stretched:
        return False
    if scene.view.equal_units is not None:
        return scene.view.equal_units
    return _must_show_true_shape(scene) or _is_readable(camera.box)


def _must_show_true_shape(scene: Scene) -> bool:
    """Tell whether J is that of unscaled data. Stretched, its narrow valley would look round.

    A student's run is stretched all the same, since there the two paths must be told apart.
    """
    if scene.view.equal_units is False or scene.fit is None:
        return False
    return scene.fit.intercept and not scene.is_scaled and not scene.is_checked


def _is_readable(box: Box) -> bool:
    return 1 / READABLE_ASPECT <= box.width / box.height <= READABLE_ASPECT


def data_box(analysis: Analysis) -> Box:
    """Return a box around the examples: y against x, x₂ against x₁, or predicted against actual."""
    examples, problem = analysis.rows.all, analysis.scene.problem
    if not examples.m:
        return BLANK_PLOT
    extremes = np.array([examples.low, examples.high])  # They have a column for each x, and then one for y.
    if problem.maps_classes or analysis.scene.draws_a_plane:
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
    pair = analysis.scene.view.pair
    box = _box_around_paths(analysis.run, thetas, pair)
    if _is_readable(box) or not _must_show_true_shape(analysis.scene):
        return box
    # The surroundings reach so far along the valley that the path would shrink to a dot among them.
    paths = Box.around(thetas[:, pair], PATH_MARGIN)
    has_moved = np.ptp(thetas[:, pair], axis=0) > 0
    return Box.centred(paths.centre, np.maximum(np.where(has_moved, paths.size, 0.0), box.size.min()))


def run_box(run: Run, pair: Sequence[int]) -> Box:
    """Return a box around one run, in its own units."""
    return _box_around_paths(run, _landmarks(run), pair)


def slice_box(analysis: Analysis) -> Box:
    """Return a box that reaches as far to each side of the minimum as the runs go, and as high as J there."""
    along, objective = analysis.scene.view.along, analysis.objective.picture
    best, thetas = _goal(analysis.run), _landmarks_of_all(analysis)
    with quietly():
        left, right = _slice_ends(objective, thetas, best, along)
        if not has_one_slice(analysis):
            return _box_around_slices(objective, thetas, along, (right - left) / 2)
        section = np.tile(best, (SLICE_SAMPLES, 1))
        section[:, along] = np.linspace(left, right, SLICE_SAMPLES)
        bottom, top = _slice_heights(objective, thetas, section)
        margin = SLICE_MARGIN * (top - bottom)
        return Box.around(np.array([[left, bottom - margin], [right, top + margin]]))


def _box_around_slices(objective: Objective, thetas: Array, along: int, reach: float) -> Box:
    """Return a box in which the slice through each θ is a whole bowl, with both walls up to the top.

    A slice without a wall is shown as far as the reach, and a landscape's across its whole region.
    """
    costs = objective.value(thetas)
    fall = np.ptp(costs)
    top = costs.min() + max(
        (1 + HEADROOM) * fall, objective.scale
    )  # A run that barely falls needs a bowl too.
    chosen = thetas[ever_sparser(len(thetas), SLICES_MEASURED)]
    ends = [_wall(objective, theta, along, side * reach, top) for theta in chosen for side in (-1, 1)]
    across = np.append(ends, thetas[:, along])
    left, right = (-objective.region, objective.region) if objective.region else (across.min(), across.max())
    values = np.linspace(left, right, SLICE_SAMPLES)
    heights = np.append(costs, [objective.value(with_one_changed(theta, along, values)) for theta in chosen])
    heights = heights[np.isfinite(heights)]
    bottom = 0.0 if objective.never_negative else heights.min()
    top = min(top, heights.max())
    margin = SLICE_MARGIN * (top - bottom)
    spare = 0.0 if objective.region else SLICE_MARGIN * (right - left)
    return Box.around(np.array([[left - spare, bottom - margin], [right + spare, top + margin]]))


def _wall(objective: Objective, theta: Array, along: int, reach: float, height: float) -> float:
    """Return where the slice through θ first rises to a height, on the side to which the reach points."""
    values = theta[along] + reach * (PARABOLA_WALL_DISTANCES if objective.quadratic else WALL_DISTANCES)
    is_above = objective.value(with_one_changed(theta, along, values)) >= height
    return float(values[is_above.argmax()] if is_above.any() else theta[along] + reach)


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


def last_step_on_the_map(run: Run) -> int:
    """Return the last step that a picture of θ makes room for. A diverging run gets its first bounces."""
    return last_step_in_view(run, growth=4, least=3)


def _landmarks_of_all(analysis: Analysis) -> Array:
    """Return the landmarks of every run, and any starts that have been tried, in the current run's units."""
    of_runs = [analysis.in_view_units(run, _landmarks(run)) for run in analysis.paths]
    return np.vstack([*of_runs, tried_thetas(analysis)])


def _landmarks(run: Run) -> Array:
    """Return the θ that must be in view: the path, as far as it stays near, and where it is heading."""
    steps = run.steps_to_draw(last_step_on_the_map(run))
    excesses = run.excesses(steps)
    # A first bounce of astronomical size would shrink the start and the minimum to one pixel.
    with quietly():
        is_near = excesses <= FARTHEST_BOUNCE * max(excesses[0], run.objective.scale)
    return np.vstack([run.thetas(steps[is_near]), _goal(run)])


def _goal(run: Run) -> Array:
    """Return the minimum or, if there is none, the last θ that the run reaches."""
    best = run.optimum_so_far
    return run.theta(run.end) if best is None else best


def union(one: Box, other: Box) -> Box:
    return Box.around(np.array([*_corners(one), *_corners(other)]))


def _corners(box: Box) -> tuple[Array, Array]:
    return box.corner, box.corner + box.size
