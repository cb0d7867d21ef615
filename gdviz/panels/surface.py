"""The surface panel shows J over two θ in three dimensions, with the runs on it and the contours below."""

from collections.abc import Sequence

import numpy as np

from gdviz.analysis import camera_boxes, cost_geometry, curves
from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, Indices, quietly, square_grid
from gdviz.core.geometry.box import FARTHEST, Box
from gdviz.core.geometry.draping import in_short_pieces
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Cursor, Hover
from gdviz.marks.labels import Footnotes, Label
from gdviz.marks.looks import ACCENT, GHOST, HAIRLINE, INK, MUTED, look_of
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Panel, Plot, ThirdAxis
from gdviz.marks.room import Memory, Room, holds_still
from gdviz.marks.runs import Head, PathAhead, PathSoFar, Route, Start
from gdviz.marks.shapes import Contours, Errors, Line, Rings, stars
from gdviz.marks.space import FloorGrid, SpaceAxes, Surface
from gdviz.panels.shared import tried
from gdviz.panels.shared.callouts import callout_marks, theta_of
from gdviz.panels.shared.plane import contour_of_the_starts, contours_in_view, description_fields, heading
from gdviz.panels.shared.turning import turning_drag
from gdviz.reports.cost_words import plane_notes
from gdviz.scene.teaching import Callout
from gdviz.scene.view import COST_VIEWS, Hidden, Overlay, PanelName
from gdviz.text.numbers import number

CELLS, ROUGH_CELLS = 49, 28  # The surface has so many cells along a side, and fewer during a drag.
HEADROOM = 1.2  # Over a page's dots, the axis of J reaches so many times as high as the highest.


def describe(frame: Frame) -> str:
    if frame.scene.view.withholds_bowl:
        return tried.bowl_description(frame)
    return tr(
        "The surface of {cost}. The run is at {theta}, where J is {value}.", **description_fields(frame)
    )


def plots(frame: Frame, room: Room) -> list[Plot]:
    across, along = (Axis(frame.names.parameter(j)) for j in frame.scene.view.pair)
    floor = _floor(frame)
    low, high = _range_of(_surface(frame, floor, room.memory.of_part(0)).heights)
    third_axis = ThirdAxis("J", low, high, frame.angles)
    if frame.scene.view.withholds_bowl and low >= 0:  # Each stalk is then as long as its J.
        third_axis = ThirdAxis("J", 0.0, _top_of_dots(frame) or high, frame.angles, starts_at_floor=True)
    return [Plot(across, along, floor, third_axis=third_axis)]


def still(frame: Frame, room: Room) -> list[Mark]:
    marks: list[Mark] = [
        *_bowl(frame, room),
        Footnotes(tried.invitation(frame) + plane_notes(frame.analysis), at_top=True),
        SpaceAxes(),
        *_tried_dots(frame),
    ]
    if not frame.scene.view.shows(Overlay.PATH):
        return marks
    if frame.ghost and not frame.is_asking:
        thetas = frame.ghost.ghost_path()
        _, path = _draped(frame, room, np.arange(len(thetas)), thetas)
        marks.append(Line(path, GHOST))
    if frame.shows_future:
        marks += map(PathAhead, _routes(frame, room))
    return marks


def moving(frame: Frame, room: Room) -> list[Mark]:
    glide, last_step_taken = frame.glide, frame.step
    if glide is not None and glide.from_step is not None:
        last_step_taken = min(frame.step, glide.from_step)  # The path must not run ahead of the head.
    start_is_gliding = glide is not None and frame.step == 0
    marks: list[Mark] = []
    runs = list(zip(_routes(frame, room), frame.drawn_thetas, strict=True))
    for route, theta in reversed(runs):  # The current run comes last, so that it is on top.
        if frame.scene.view.shows(Overlay.PATH):
            marks.append(PathSoFar(route, before=last_step_taken + 1, then=np.empty((0, 3))))
        if not start_is_gliding:
            marks.append(Start(route.points[0], route.look))
        marks.append(Head(_locate(frame, theta), route.look))
    marks.append(_stars(frame, room))
    if _leaves_the_surface(frame, room):
        marks.append(Footnotes([_note_on_height(frame)]))
    if frame.pointed_theta is not None:
        marks.append(Rings(_locate(frame, frame.pointed_theta), 0.7, INK))

    def place_of(callout: Callout) -> Array | None:
        theta = theta_of(callout.at, frame)
        return None if theta is None else _locate(frame, theta)

    return marks + callout_marks(frame, room, PanelName.SURFACE, place_of)


def _bowl(frame: Frame, room: Room) -> list[Mark]:
    if frame.scene.view.withholds_bowl:
        return [FloorGrid()]
    contours = contours_in_view(frame.analysis.plane, room, roughly=_is_rough(frame))
    ring = contour_of_the_starts(frame, room)
    return [
        Contours(contours),
        *(Line(piece, INK) for piece in ring),
        _surface(frame, room.box, room.memory),
        *(Line(_lifted(frame, piece), INK) for piece in ring),
    ]


def _top_of_dots(frame: Frame) -> float | None:
    """Return a J that is a little above a page's dots, both as they were written and as they are shown."""
    if frame.written is None:
        return None
    shown = (frame.before_drag or frame).analysis  # The axis holds still during a drag.
    top = HEADROOM * max(_highest_dot(frame.written), _highest_dot(shown))
    return top if 0 < top < FARTHEST else None


def _highest_dot(analysis: Analysis) -> float:
    tried_costs = analysis.objective.value(cost_geometry.tried_thetas(analysis))
    return float(max([*np.ravel(tried_costs), *(run.cost(0) for run in analysis.paths)]))


def _tried_dots(frame: Frame) -> list[Mark]:
    """Return a dot for each start that has been tried, on a stalk that shows its place on the floor."""
    thetas = cost_geometry.tried_thetas(frame.analysis)
    if not len(thetas):
        return []
    dots = _locate(frame, thetas)
    marks: list[Mark] = [Errors(dots, dots[:, :2], MUTED, HAIRLINE), tried.tried_dots(dots)]
    plane_is_all_of_theta = frame.scene.problem.size == 2  # Otherwise a dot does not stand at its own J.
    if frame.is_on_a_page and frame.scene.view.withholds_bowl and plane_is_all_of_theta:
        is_earlier = (thetas != frame.analysis.run.start).any(axis=1)
        for dot, cost in zip(dots[is_earlier], tried.tried_costs(frame)[is_earlier], strict=True):
            marks.append(Label(f"J = {number(cost, 3)}", dot, ACCENT, bold=True))
    return marks


def _floor(frame: Frame) -> Box:
    """Return the θ under the surface. The floor is drawn square, so equal units need a square of them."""
    camera = frame.own_camera(PanelName.SURFACE)
    return camera.box.with_aspect(1.0) if camera_boxes.has_equal_units(frame.scene, camera) else camera.box


def _is_rough(frame: Frame) -> bool:
    return frame.reshapes_cost or frame.is_turning


def _surface(frame: Frame, floor: Box, memory: Memory) -> Surface:
    """Return J over the floor. It is kept while only the runs or the angles change."""
    plane, is_rough = frame.analysis.plane, _is_rough(frame)

    def measure() -> Surface:
        cells = ROUGH_CELLS if is_rough else CELLS
        grid = floor.centre + square_grid(np.linspace(-0.5, 0.5, cells + 1)) * floor.size
        costs = np.clip(plane.value(grid), -FARTHEST, FARTHEST)
        highest = np.fmax.reduce(costs, axis=None, initial=0.0)
        return Surface(np.nan_to_num(costs, nan=highest), is_rough)  # An undefined J is drawn high.

    return memory.recall(Surface, (plane.key, floor, is_rough), measure)


def _range_of(costs: Array) -> tuple[float, float]:
    """Return the J at the bottom and at the top of its axis, which always differ. The top is above 0."""
    low, high = float(costs.min()), float(costs.max())
    if 0 < low < high / 10:  # It takes little room to give the axis its zero.
        low = 0.0
    return low, max(high, low * (1 + 1e-9), 1e-290)


@holds_still
def _leaves_the_surface(frame: Frame, room: Room) -> bool:
    return not cost_geometry.stays_on_plane(frame.analysis) and not frame.scene.view.hides(Hidden.READOUT)


def _note_on_height(frame: Frame) -> str:
    """Own up to the two values of J: the run is drawn with the θ that are on neither axis held."""
    now = frame.now[0]
    drawn = float(_locate(frame, now.theta)[2])
    return tr("Drawn at {drawn}; the run's own J is {cost}", drawn=number(drawn), cost=number(now.cost))


@holds_still
def _stars(frame: Frame, room: Room) -> Mark:
    return stars(_locate(frame, frame.minima))


def _routes(frame: Frame, room: Room) -> Sequence[Route]:
    """Return the route of each run over the surface. They are kept while it turns."""
    analysis = frame.analysis

    def route_of(index: int, run: Run) -> Route:
        steps = run.steps_to_draw(curves.path_end(analysis, run))
        steps, points = _draped(frame, room, steps, cost_geometry.path(analysis, run, steps))
        return Route(steps, points, look_of(index, run), is_noisy=bool(run.batches))

    return room.memory.recall(
        Route,
        (analysis, frame.revision, room.box),
        lambda: [route_of(index, run) for index, run in enumerate(analysis.paths)],
    )


def _draped(frame: Frame, room: Room, steps: Indices, thetas: Array) -> tuple[Indices, Array]:
    """Lay a path on the surface. Return the step that each of its points leads to, and those points."""
    steps, places = in_short_pieces(room.box, steps, thetas[:, frame.scene.view.pair])
    return steps, _lifted(frame, places)


def _locate(frame: Frame, thetas: Array) -> Array:
    return _lifted(frame, thetas[..., frame.scene.view.pair])


def _lifted(frame: Frame, places: Array) -> Array:
    """Return the points of the surface above some places on the floor."""
    with quietly():
        costs = np.asarray(frame.analysis.plane.value(places))
    return np.concatenate([places, costs[..., None]], axis=-1)


PANEL = Panel(
    menu_title=phrase("Surface"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    has_symbols=True,
    hover=lambda frame, room, spot: Hover(Cursor.OPEN_HAND),
    grab=turning_drag,
    is_zoomable=True,
    is_tall=True,
    weight=1.3,
    alternatives=COST_VIEWS,
    buttons=("from-above",),
    options=("from-above", "overlay-path", "pair"),
)
