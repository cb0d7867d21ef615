"""The slice panel shows J along one θ, with its tangent and the hops of descent.

Where other θ move too, each step has a curve of its own. Then only what lies on this step's curve is drawn.
"""

import numpy as np

from gdviz.analysis import cost_geometry
from gdviz.analysis.curves import SEARCHED_DECIMALS
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, Mask, quietly
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import AvoidLine, Footnotes, Label, Level, Tip
from gdviz.marks.looks import (
    GLOW,
    GLOW_WIDTH,
    INK,
    MEDIUM,
    MUTED,
    POINTS,
    THICK,
    THIN,
    Colour,
    Width,
    look_of,
    run_colour,
)
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.runs import Start
from gdviz.marks.shapes import Arrow, Line, stars
from gdviz.panels.shared import tried
from gdviz.panels.shared.callouts import theta_of
from gdviz.panels.shared.descent import DescentMap, head_marks, ring_if_under_a_star
from gdviz.reports.cost_words import cost_title, landscape_notes, lowest_cost_name, sample_notes
from gdviz.scene.teaching import Callout, Phase, Quiz, Symbol
from gdviz.scene.view import COST_VIEWS, Overlay, PanelName
from gdviz.text.numbers import cost_text, number

TANGENT_REACH = 1 / 3  # The tangent reaches this share of the plot's width to either side.
SLOPE_LABEL_DISTANCES = 2, 3.5, 5  # ems
SLOPE_LABEL_LIFTS = 0, 1, 2.5, 4, 5.5  # It rises by so many ems, to clear the arrow or a narrow valley.
# On a page, the slope's label tries places so many ems down the tangent, and then two that are up it.
ALONG_THE_TANGENT = *range(1, 11), 12, -4, -6
OUTSIDE_THE_TANGENT = 3.8, 1.4  # Its middle then stands up to so many ems aside, and below.
FIRST_STEPS_KEPT = 3  # On a page so many steps keep their arrows, to compare the later ones with.
LIFTS = 1.0, 1.6, 2.3  # The label of an arrow tries so many ems above it.
ON_CURVE = 0.1  # A point that is within so many ems of the curve is on it.


def describe(frame: Frame) -> str:
    if frame.scene.view.withholds_bowl:
        return tried.bowl_description(frame)
    along, now = frame.scene.view.along, frame.now[0]
    return tr(
        "The curve of J along {name}. The run is at {value}, where J is {cost}.",
        name=frame.names.parameter(along),
        value=number(now.theta[along]),
        cost=number(now.cost),
    )


@holds_still
def heading(frame: Frame, room: Room) -> Heading:
    return Heading(cost_title(frame.names, [frame.scene.view.along]))


def plots(frame: Frame, room: Room) -> list[Plot]:
    across = Axis(frame.names.parameter(frame.scene.view.along))
    return [Plot(across, Axis("J"), frame.own_camera(PanelName.SLICE).box)]


def still(frame: Frame, room: Room) -> list[Mark]:
    if not cost_geometry.has_one_slice(frame.analysis):
        return _lowest_level(frame)
    return [*MAP.still_marks(frame, room), *_curve(frame, room)]


def moving(frame: Frame, room: Room) -> list[Mark]:
    has_one_slice = cost_geometry.has_one_slice(frame.analysis)
    marks = [] if has_one_slice else _curves_of_this_step(frame, room)
    tangent = _tangent(frame, room) if frame.reveals(Phase.GRADIENT) else None
    marks += MAP.lit_marks(frame, room)
    if tangent is not None:
        if frame.pointed.symbol is Symbol.GRADIENT:
            marks.append(Line(tangent, GLOW, GLOW_WIDTH))
        marks.append(Line(tangent, INK, dashed=True, is_avoided=room.is_slide))
    marks += _runs_and_stars(frame, room) if has_one_slice else _heads(frame, room)
    marks += [*_curve_to_avoid(frame, room), *MAP.answer_marks(frame)]
    if frame.reveals(Phase.TIMES_ALPHA) and frame.scene.view.shows(Overlay.PATH) and not frame.glide:
        arrow = _arrow(frame, frame.drawn_thetas[0], frame.now[0].next_theta, INK)
        marks += _steps_on_a_page(frame, room, arrow) if frame.is_on_a_page and has_one_slice else [arrow]
    if tangent is not None:
        marks.append(_slope_label(frame, room, tangent))
    if (pointed := frame.pointed_theta) is not None:
        marks.append(_tip(frame, pointed))
    return marks + MAP.callouts(frame.but(callouts=_callouts_on_curve(frame, room)), room)


def _runs_and_stars(frame: Frame, room: Room) -> list[Mark]:
    """Return the runs under the stars, since a run's marker would cut a star into shards."""
    minima = _locate(frame, frame.minima)
    ring = ring_if_under_a_star(room, MAP.current_head(frame, room), minima)
    return [*MAP.run_marks(frame, room), stars(minima), *ring]


def _arrow(frame: Frame, theta: Array, next_theta: Array, colour: Colour) -> Arrow:
    """Return the arrow of a step. It is level, since the update moves θ, and J only follows."""
    tail = _locate(frame, theta)
    return Arrow(tail, np.array([next_theta[frame.scene.view.along], tail[1]]), colour, is_avoided=True)


def _steps_on_a_page(frame: Frame, room: Room, arrow: Arrow) -> list[Mark]:
    """Return this step's arrow among some earlier ones, each with its length, and the way to its landing."""
    now = frame.now[0]
    earlier = [
        _arrow(frame, now.run.theta(step), now.run.theta(step + 1), MUTED)
        for step in sorted({*range(FIRST_STEPS_KEPT), now.step - 1})
        if 0 <= step < now.step
    ]
    marks: list[Mark] = [*earlier, arrow]
    if frame.quiz is Quiz.REVEAL or frame.phase is Phase.MOVE:
        drop = np.array([arrow.tip, _locate(frame, now.next_theta)])
        marks.append(Line(drop, MUTED, THIN, dashed=True, is_avoided=True))
    named = [arrow]
    for each in earlier:  # A run that hops to and fro covers the same ground again.
        if all(room.distances(each.tail + each.tip, other.tail + other.tip) > 1 for other in named):
            named.append(each)
    return marks + [_length_label(room, each) for each in named if room.distances(each.tail, each.tip) > 0.5]


def _length_label(room: Room, arrow: Arrow) -> Label:
    """Return the label of a step, which stands above its arrow or beyond the tip."""
    move = float(arrow.tip[0] - arrow.tail[0])
    onwards = np.sign(move)
    above = [[onwards * aside, lift] for lift in LIFTS for aside in (0, 1, 2, 3)]
    places = arrow.tail / 2 + arrow.tip / 2 + room.from_ems(np.array(above))
    beyond = arrow.tip + room.from_ems(np.outer([3.2, 3.8, 4.4], [onwards, 0]))
    text = tr("step {move}", move=f"+{number(move, 3)}" if move > 0 else number(move, 3))
    return Label(text, np.vstack([places[:4], beyond, places[4:]]), arrow.colour, True, gaps=(0,))


def _locate(frame: Frame, thetas: Array) -> Array:
    """Return the points of the current run's curve that lie above some θ."""
    along = frame.scene.view.along
    is_along = np.arange(frame.scene.problem.size) == along
    return _own_points(frame, np.where(is_along, thetas, frame.drawn_thetas[0]))


def _own_points(frame: Frame, thetas: Array) -> Array:
    """Return the points of some θ, each at its own J."""
    return cost_geometry.on_slice(frame.analysis.objective.picture, thetas, frame.scene.view.along)


def _are_on_curve(frame: Frame, room: Room, thetas: Array) -> Mask:
    """Tell for each θ whether its own point cannot be told from one of the current run's curve."""
    return np.asarray(room.distances(_own_points(frame, thetas), _locate(frame, thetas)) < ON_CURVE)


def _callouts_on_curve(frame: Frame, room: Room) -> tuple[Callout, ...]:
    def is_on_curve(callout: Callout) -> bool:
        theta = theta_of(callout.at, frame)
        return theta is not None and bool(_are_on_curve(frame, room, theta))

    return tuple(filter(is_on_curve, frame.callouts))


def _theta_at(frame: Frame, position: Array) -> Array:
    return np.asarray(
        cost_geometry.with_one_changed(frame.now[0].theta, frame.scene.view.along, position[:1])[0]
    )


def _curve(frame: Frame, room: Room) -> list[Mark]:
    """Return the current run's curve of J, the starts that have been tried, and the notes on both."""
    notes = [*landscape_notes(frame.scene), *_notes_on_held_thetas(frame), *sample_notes(frame.analysis)]
    marks = _curve_through(frame, room, frame.drawn_thetas[0], POINTS, THICK)
    if len(thetas := cost_geometry.tried_thetas(frame.analysis)):
        dots, is_on_curve = _own_points(frame, thetas), _are_on_curve(frame, room, thetas)
        marks += [
            tried.tried_dots(dots[~is_on_curve], POINTS.paled(0.6)),
            tried.tried_dots(dots[is_on_curve]),
        ]
        if not is_on_curve.all():
            notes.append(tr("Pale: tried on another slice"))
    return [*marks, Footnotes(notes + tried.invitation(frame), at_top=True, centred=True)]


def _curve_through(frame: Frame, room: Room, theta: Array, colour: Colour, width: Width) -> list[Mark]:
    """Return the pieces of the curve through a θ. It has a gap wherever J is not defined."""
    if frame.scene.view.withholds_bowl:
        return []
    objective, along = frame.analysis.objective.picture, frame.scene.view.along
    curve = cost_geometry.slice_curve(objective, theta, along, room.box)
    pieces = np.split(curve, np.flatnonzero(np.isnan(curve[:, 1])))
    return [Line(piece[~np.isnan(piece[:, 1])], colour, width, is_graph=True) for piece in pieces]


def _curves_of_this_step(frame: Frame, room: Room) -> list[Mark]:
    """Return a curve for each run, and the minimum and the start if the current run's passes through them."""
    marks: list[Mark] = []
    for index, run in enumerate(frame.analysis.paths[1:], start=1):
        colour = run_colour(look_of(index, run)).paled(0.4)
        marks += _curve_through(frame, room, frame.drawn_thetas[index], colour, MEDIUM)
    marks += _curve(frame, room)
    marks.append(stars(_locate(frame, frame.minima[_are_on_curve(frame, room, frame.minima)])))
    start = frame.analysis.run.start
    if _are_on_curve(frame, room, start):
        marks.append(Start(_locate(frame, start), look=0))
    return marks


def _heads(frame: Frame, room: Room) -> list[Mark]:
    """Return where each run is on its own curve. The current run comes last, so that it is on top."""
    marks: list[Mark] = []
    for index, run in reversed(list(enumerate(frame.analysis.paths))):
        marks += head_marks(frame, room, _own_points(frame, frame.drawn_thetas[index]), index, run)
    return marks


def _lowest_level(frame: Frame) -> list[Mark]:
    """Return the level of the minimum, down to which the curve sinks as the other θ improve."""
    if not len(frame.minima):
        return []
    lowest = round(float(_own_points(frame, frame.minima[0])[1]), SEARCHED_DECIMALS)
    return [Level(lowest, lowest_cost_name(frame.analysis, lowest))]


def _notes_on_held_thetas(frame: Frame) -> list[str]:
    size = frame.scene.problem.size
    if size == 1:
        return []
    if size > 2:
        return [tr("The others are held at this step's values")]
    other = 1 - frame.scene.view.along
    value = number(frame.now[0].theta[other], 3)
    is_free = frame.analysis.objective.free[other]
    words = tr("{name} held at this step's {value}") if is_free else tr("{name} held at {value}")
    return [words.format(name=frame.names.parameter(other), value=value)]


def _tangent(frame: Frame, room: Room) -> Array:
    """Return the two ends of the tangent."""
    line = cost_geometry.tangent(
        frame.analysis.objective.picture, frame.drawn_thetas[0], frame.scene.view.along
    )
    # On a page it crosses the plot, or its end would pass for where the step lands.
    reach = room.width + room.height if frame.is_on_a_page else TANGENT_REACH * room.width
    half = room.from_ems(reach * room.one_em_along(line.direction))
    return np.array([line.point - half, line.point + half])


@holds_still
def _curve_to_avoid(frame: Frame, room: Room) -> list[Mark]:
    """Keep a slide's labels off a curve that stands still. A small panel has too little room for that."""
    if not (room.is_slide and cost_geometry.has_one_slice(frame.analysis)):
        return []
    objective, along = frame.analysis.objective.picture, frame.scene.view.along
    curve = cost_geometry.slice_curve(objective, frame.analysis.run.start, along, room.box)
    return [AvoidLine(curve[~np.isnan(curve[:, 1])])]


def _slope_label(frame: Frame, room: Room, tangent: Array) -> Label:
    now = frame.now[0]
    slope = now.run.gradient(now.step)[frame.scene.view.along]
    text = tr("slope {slope}", slope=number(slope, 3))
    if frame.is_on_a_page:  # There the inside of the bowl belongs to the labels of the steps.
        return Label(text, _places_along(tangent, room, slope), bold=True, gaps=(0, 0.6, 1.5))
    return Label(text, _places_inside_the_bowl(tangent, room), bold=True, gaps=(0,))


def _places_along(tangent: Array, room: Room, slope: float) -> Array:
    """Return places for a label that follow the tangent, first outside the bowl and then on the line."""
    right, up = room.one_em_along(tangent[1] - tangent[0])
    along = np.outer(ALONG_THE_TANGENT, [-right, -up] if slope > 0 else [right, up])
    ems = np.vstack([along + np.array([up, -right]) * OUTSIDE_THE_TANGENT, along])
    return np.asarray(tangent.mean(axis=0) + room.from_ems(ems))


def _places_inside_the_bowl(tangent: Array, room: Room) -> Array:
    """Return places for a label inside the bowl, which is empty, and then the ends of the tangent."""
    with quietly():
        right, up = room.one_em_along(tangent[1] - tangent[0])
        inwards = np.array([-up, right])
        ems = np.outer(SLOPE_LABEL_DISTANCES, inwards) + inwards * [2, 0]  # The label is wider than high.
        ems = np.array([place + np.array([0, lift]) for place in ems for lift in SLOPE_LABEL_LIFTS])
        return np.vstack([tangent.mean(axis=0) + room.from_ems(ems), tangent])


def _tip(frame: Frame, pointed: Array) -> Tip:
    along = frame.scene.view.along
    theta = cost_geometry.with_one_changed(frame.drawn_thetas[0], along, pointed[[along]])[0]
    cost = cost_text(float(frame.analysis.objective.value(theta)))
    return Tip(f"{frame.names.parameter(along)} = {number(theta[along])}   J = {cost}", _locate(frame, theta))


MAP = DescentMap(
    PanelName.SLICE, components=lambda frame: [frame.scene.view.along], locate=_locate, theta_at=_theta_at
)
PANEL = Panel(
    menu_title=phrase("Slice"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    has_symbols=True,
    hover=MAP.hover,
    grab=MAP.grab,
    nudge_guess=MAP.nudge_guess,
    is_zoomable=True,
    is_tall=True,
    is_self_evident=True,
    alternatives=COST_VIEWS,
    options=("hold-intercept", "overlay-path", "overlay-tried", "along", "quiz"),
)
