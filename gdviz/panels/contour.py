"""The contour panel shows J over two θ, with the path of each run across it."""

import numpy as np

from gdviz.analysis import camera_boxes, cost_geometry
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import blurred, outlines_below
from gdviz.core.runs.basins import Basins
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Cursor, Drag, Hover, Spot
from gdviz.marks.labels import AvoidLine, ContourLabels, Footnotes, KeepClear, KeepRoomFor, Label, Tip
from gdviz.marks.looks import ACCENT, HAIRLINE, INK, MARKERS, MEDIUM, MUTED, YOURS, look_of, run_colour
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.shapes import Arrow, Contours, Line, Points, Region, Rings, stars
from gdviz.panels.shared import bowl_axes, compass, tried
from gdviz.panels.shared.crawl import milestones
from gdviz.panels.shared.descent import DescentMap, ring_if_under_a_star
from gdviz.panels.shared.plane import (
    contour_of_the_starts,
    contours_in_view,
    description_fields,
    endless_line,
    heading,
)
from gdviz.reports.cost_words import plane_notes
from gdviz.reports.run_names import curve_names
from gdviz.scene.teaching import Phase, Quiz, Symbol
from gdviz.scene.view import COST_VIEWS, Overlay, PanelName
from gdviz.text.numbers import cost_text, number

UPHILL_HEAD = 0.8  # If ∇J leaves the plot, its head stands at this share of the way to the edge.
UPHILL_GAPS = 1.0, 2.2, 3.4  # ems
WIDE_MAP = 22  # A map of so many ems has room for a long label beside an arrow.
SHORTEST_MOVE = 0.7  # The arrow of a shorter move would hide under the run's marker.
BASIN_SPACING = 2.2  # The symbols in a basin stand so many ems apart.


def describe(frame: Frame) -> str:
    if frame.scene.view.withholds_bowl:
        return tried.bowl_description(frame)
    return tr(
        "The contours of {cost}. The run is at {theta}, where J is {value}.", **description_fields(frame)
    )


def plots(frame: Frame, room: Room) -> list[Plot]:
    across, up = (Axis(frame.names.parameter(j)) for j in frame.scene.view.pair)
    camera = frame.own_camera(PanelName.CONTOUR)
    return [Plot(across, up, camera.box, camera_boxes.has_equal_units(frame.scene, camera))]


def still(frame: Frame, room: Room) -> list[Mark]:
    if frame.scene.view.withholds_bowl:
        return [Footnotes(tried.invitation(frame) + plane_notes(frame.analysis)), *_tried_dots(frame)]
    contours = contours_in_view(frame.analysis.plane, room, roughly=frame.reshapes_cost)
    basins = frame.analysis.basins
    marks: list[Mark] = [Contours(contours), *_line_of_minima(frame, room)]
    marks += [Line(piece, INK, is_avoided=True) for piece in contour_of_the_starts(frame, room)]
    if basins and basins.ready:
        marks += _basins(frame, room, basins)
    has_numbers = cost_geometry.stays_on_plane(frame.analysis)  # Otherwise they would contradict the readout.
    notes = Footnotes(
        _footnotes(frame, has_numbers) + bowl_axes.notes(frame, room) + compass.notes(frame, room)
    )
    marks += [
        KeepRoomFor(notes),
        *_penalty_path(frame, room),
        *bowl_axes.line_marks(frame, room),
        *MAP.still_marks(frame, room),
        notes,
        KeepClear(_stars(frame, room).points, 2.0),
        *_name_of_minimum(frame, room),
        *bowl_axes.name_marks(frame, room),
        *milestones(frame, room),
        *_tried_dots(frame),
    ]
    if frame.is_on_a_page:  # A page may draw ∇J from the start, and no number should lie under that arrow.
        run = frame.analysis.run
        marks.append(AvoidLine(_locate(frame, np.array([run.start, run.start + run.gradient(0)]))))
        marks += compass.room_at_the_start(frame, room)
        if frame.analysis.broken_run:
            first = frame.now[-1]
            corners = np.array([first.theta, _corner(frame), first.next_theta])
            marks.append(AvoidLine(_locate(frame, corners)))
    return [*marks, ContourLabels(contours)] if has_numbers else marks


def moving(frame: Frame, room: Room) -> list[Mark]:
    marks = [
        *bowl_axes.distance_marks(frame, room),
        *compass.contour_marks(frame, room),
        *MAP.lit_marks(frame, room),
        *MAP.run_marks(frame, room),
        _stars(frame, room),
    ]
    head = MAP.current_head(frame, room)
    marks += ring_if_under_a_star(room, head, _stars(frame, room).points)
    # From far outside the view, an arrow would only be a stray line across it.
    has_arrows = frame.scene.view.shows(Overlay.PATH) and not frame.glide and room.holds(head)
    of_the_step = _uphill(frame, room, head) + _move(frame, room, head) if has_arrows else []
    marks += _labels_last(_halfway(frame) + _broken_move(frame) + of_the_step + MAP.answer_marks(frame))
    if (theta := frame.pointed_theta) is not None:
        place = frame.names.some(theta.tolist(), frame.scene.view.pair)
        cost = cost_text(float(frame.analysis.objective.value(theta)))
        marks.append(Tip(f"{place}   J = {cost}", _locate(frame, theta)))
    return marks + MAP.callouts(frame, room)


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    return Hover(Cursor.OPEN_HAND) if compass.grab_probe(frame, room, spot) else MAP.hover(frame, room, spot)


def grab(frame: Frame, room: Room, spot: Spot) -> Drag:
    return compass.grab_probe(frame, room, spot) or MAP.grab(frame, room, spot)


def _labels_last(marks: list[Mark]) -> list[Mark]:
    """Put the labels after the other marks, since a label keeps clear only of what is there before it."""
    return sorted(marks, key=lambda mark: isinstance(mark, Label))


def _locate(frame: Frame, thetas: Array) -> Array:
    return thetas[..., frame.scene.view.pair]


@holds_still
def _stars(frame: Frame, room: Room) -> Points:
    return stars(_locate(frame, frame.minima))


def _tried_dots(frame: Frame) -> list[Mark]:
    """Return a dot for each start that has been tried. A map has no height, so each has its J in writing."""
    points = _locate(frame, cost_geometry.tried_thetas(frame.analysis))
    if not len(points):
        return []
    costs = tried.tried_costs(frame)
    labels = [Label(f"J = {number(cost)}", point, ACCENT) for point, cost in zip(points, costs, strict=True)]
    return [tried.tried_dots(points), *reversed(labels)]  # The latest has the first choice of a place.


def _footnotes(frame: Frame, has_numbers: bool) -> list[str]:
    notes, basins = plane_notes(frame.analysis), frame.analysis.basins
    if not has_numbers:
        notes.insert(0, tr("Other parameters move too"))
    if not camera_boxes.has_equal_units(frame.scene, frame.own_camera(PanelName.CONTOUR)):
        notes.append(tr("Axes stretched"))
    if basins and not basins.ready:
        notes.append(tr("Trying every start…"))
    return notes


def _uphill(frame: Frame, room: Room, head: Array) -> list[Mark]:
    """Return the arrow of ∇J, while it is being explained. The move is α times as long."""
    is_pointed_at = frame.pointed.symbol is Symbol.GRADIENT and frame.reveals(Phase.GRADIENT)
    is_explained = frame.phase in (Phase.GRADIENT, Phase.TIMES_ALPHA) or frame.quiz is Quiz.REVEAL
    # A page goes on talking of ∇J during the move, unless it compares two moves.
    stays = frame.is_on_a_page and frame.phase is Phase.MOVE and not _shows_broken_move(frame)
    if not (is_pointed_at or is_explained or stays):
        return []
    gradient = _locate(frame, frame.now[0].gradient)
    if not gradient.any():
        return []
    tip = head + gradient
    if room.distances(tip, head) <= SHORTEST_MOVE:
        return [Label(tr("∇J is too short to see"), head, MUTED, gaps=(1.2, 2.4))]
    marks: list[Mark] = []
    text = tr("∇J: uphill")
    if not room.holds(tip):
        edge = _where_it_leaves(room, head, gradient)
        marks.append(Line(np.array([head, edge]), MUTED))
        tip = head + UPHILL_HEAD * (edge - head)
        text = tr("∇J: uphill, and off the map") if room.width >= WIDE_MAP else tr("∇J: off the map")
    places = np.array([tip, (head + tip) / 2])  # Beside θ itself, it could land on the downhill side.
    return [*marks, Arrow(head, tip, MUTED, is_avoided=True), Label(text, places, MUTED, gaps=UPHILL_GAPS)]


def _where_it_leaves(room: Room, point: Array, direction: Array) -> Array:
    """Return where a line from a point of the plot meets the plot's edge."""
    box = room.box
    to_edges = box.corner + box.size * (direction > 0) - point
    moves = direction != 0
    return np.asarray(point + direction * (to_edges[moves] / direction[moves]).min())


def _move(frame: Frame, room: Room, head: Array) -> list[Mark]:
    """Return the arrow to where the next step lands."""
    if not frame.reveals(Phase.TIMES_ALPHA) or compass.draws_the_step(frame, room):
        return []
    now = frame.now[0]
    tip = _locate(frame, now.next_theta)
    if not room.distances(tip, head) > SHORTEST_MOVE:
        return []
    if _shows_broken_move(frame):  # A label between the two arrows could name either.
        return [Arrow(head, tip, run_colour(0), is_avoided=True)]
    is_plain = now.run.settings.follows_gradient and not now.run.settings.sequential
    places = np.array([head / 2 + tip / 2, tip, head])
    name = Label("−α∇J" if is_plain else tr("move"), places, gaps=(1.0,))
    return [Arrow(head, tip, INK, is_avoided=True), name]


def _shows_broken_move(frame: Frame) -> bool:
    is_revealed = frame.phase is Phase.MOVE and not frame.is_asking
    return frame.analysis.broken_run is not None and is_revealed and not frame.glide


def _corner(frame: Frame) -> Array:
    """Return the θ at which broken code takes the slope of the later of the map's two θ."""
    return np.asarray(frame.now[-1].thetas_used[max(frame.scene.view.pair)])


def _halfway(frame: Frame) -> list[Mark]:
    """Return the way to the corner of broken code's move, if it changes one θ at a time."""
    now = frame.now[-1]
    is_revealed = frame.phase is not None and not frame.is_asking and not frame.glide
    if not (frame.analysis.broken_run and now.run.settings.sequential and is_revealed):
        return []
    halfway, colour = _corner(frame), run_colour(look_of(len(frame.now) - 1, now.run))
    tail, tip = _locate(frame, np.array([now.theta, halfway]))
    name = Label(frame.names.vector(halfway), tip, YOURS, True, (0.9, 1.8))
    return [Arrow(tail, tip, colour, is_avoided=True), Points(tip, 0.5, colour), name]


def _broken_move(frame: Frame) -> list[Mark]:
    """Return where broken code lands, once its move is revealed beside that of the right code."""
    if not _shows_broken_move(frame):
        return []
    now = frame.now[-1]
    colour = run_colour(look_of(len(frame.now) - 1, now.run))
    tail, tip = _locate(frame, np.array([_corner(frame), now.next_theta]))
    name = Label(
        curve_names(frame.analysis)[-1],
        np.array([tip, tail / 2 + tip / 2, tail]),
        YOURS,
        True,
        (1.1, 2.2, 3.3),
    )
    return [Arrow(tail, tip, colour, is_avoided=True), Rings(tip, 1.0, colour), KeepClear(tip, 1.2), name]


def _name_of_minimum(frame: Frame, room: Room) -> list[Mark]:
    """Return the star's label. In a drag it would dance, and a lesson's page has labels of its own."""
    if frame.is_dragging or frame.is_on_a_page or not len(frame.minima):
        return []
    objective = frame.analysis.objective
    is_one_of_several = objective.minima_are_all and not objective.convex
    text = tr("global minimum") if is_one_of_several else tr("minimum")
    return _label_beside(text, _locate(frame, frame.minima[0]), room)


def _label_beside(text: str, point: Array, room: Room) -> list[Mark]:
    return [Label(text, point, gaps=(1.35, 2.2, 3.0))] if room.holds(point) else []


def _penalty_path(frame: Frame, room: Room) -> list[Mark]:
    """Return the line along which the minimum moves as λ grows, with a name at each end."""
    sweep = frame.analysis.sweeps.penalty_path
    path = _locate(frame, cost_geometry.penalty_path(frame.analysis))
    if sweep is None or len(path) < 2:
        return []
    marks: list[Mark] = [Line(path, INK, MEDIUM.times(0.8), dashed=True, is_avoided=True)]
    if frame.is_dragging or not sweep.ready:
        return marks
    ends = [(path[-1], tr("large λ"))]
    if sweep.minima[0] is not None:
        ends.append((path[0], "λ = 0"))
    for point, text in ends:
        marks += [Points(point, 0.4, INK), *_label_beside(text, point, room)]
    return marks


def _line_of_minima(frame: Frame, room: Room) -> list[Mark]:
    line = cost_geometry.line_of_minima(frame.analysis)
    if line is None:
        return []
    return [Line(endless_line(room, line.point, line.direction), INK, dashed=True)]


def _basins(frame: Frame, room: Room, basins: Basins) -> list[Mark]:
    """Return a region for each minimum, which holds the starts that lead to it."""
    grid = np.stack(np.meshgrid(basins.axis, basins.axis), axis=-1)
    destinations = basins.destinations()
    # A pattern of symbols tells the basins apart without their colours.
    lattice = _lattice(room)
    columns, rows = np.searchsorted(basins.axis[:-1], frame.analysis.plane.thetas(lattice)).T
    marks: list[Mark] = []
    for index, look in enumerate(cost_geometry.basin_looks(frame.analysis)):
        colour = run_colour(look)
        (outlines,) = outlines_below(grid, -blurred(destinations == index), [-0.5])
        borders = [_locate(frame, outline) for outline in outlines]
        marks.append(Region(borders, colour.paled(0.55).faded(0.6)))
        marks += [Line(border, colour.paled(0.25), HAIRLINE) for border in borders]
        marks.append(
            Points(lattice[destinations[rows, columns] == index], 0.35, colour, symbol=MARKERS[look])
        )
    return marks


def _lattice(room: Room) -> Array:
    """Return evenly spaced points all over the plot, from its top left corner."""
    right, down = (
        np.arange(BASIN_SPACING / 2, length, BASIN_SPACING) for length in (room.width, room.height)
    )
    ems = np.stack(np.meshgrid(right, -down), axis=-1).reshape(-1, 2)
    return np.asarray(np.array([room.box.left, room.box.top]) + room.from_ems(ems))


MAP = DescentMap(
    PanelName.CONTOUR,
    components=lambda frame: frame.scene.view.pair,
    locate=_locate,
    theta_at=lambda frame, position: frame.analysis.plane.thetas(position),
)
PANEL = Panel(
    menu_title=phrase("Contour"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    has_symbols=True,
    hover=hover,
    grab=grab,
    nudge_guess=MAP.nudge_guess,
    is_zoomable=True,
    is_tall=True,
    alternatives=COST_VIEWS,
    options=("equal-units", "overlay-path", "overlay-tried", "overlay-basins", "pair", "quiz"),
)
