"""The slice panel shows J along one θ, with its tangent and the hops of descent."""

import numpy as np

from gdviz.analysis import cost_geometry
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, quietly
from gdviz.i18n import phrase, tr
from gdviz.marks.labels import Footnotes, Label, Tip
from gdviz.marks.looks import INK, POINTS, THICK
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.shapes import Arrow, Line
from gdviz.panels.shared.descent import DescentMap, stars
from gdviz.reports.cost_words import cost_title, landscape_notes, sample_notes
from gdviz.scene.teaching import Phase
from gdviz.scene.view import COST_VIEWS, Hidden, Overlay, PanelName
from gdviz.text.numbers import cost_text, number

TANGENT_REACH = 1 / 5  # The tangent reaches this share of the plot's width to either side.
SLOPE_LABEL_DISTANCES = 2, 3.5, 5  # ems


def describe(frame: Frame) -> str:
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
    marks = MAP.still_marks(frame, room)
    return marks + _curve(frame, room) if _curve_stays(frame, room) else marks


def moving(frame: Frame, room: Room) -> list[Mark]:
    marks = [] if _curve_stays(frame, room) else _curve(frame, room)
    tangent = _tangent(frame, room) if frame.reveals(Phase.GRADIENT) else None
    if tangent is not None:
        marks.append(Line(tangent, INK, dashed=True))
    marks += MAP.run_marks(frame, room) + MAP.answer_marks(frame)
    if frame.reveals(Phase.TIMES_ALPHA) and frame.scene.view.shows(Overlay.PATH) and not frame.glide:
        # The arrow is level, since the update moves θ, and J only follows.
        head = MAP.current_head(frame, room)
        marks.append(Arrow(head, np.array([frame.now[0].next_theta[frame.scene.view.along], head[1]]), INK))
    if tangent is not None:
        marks.append(_slope_label(frame, room, tangent))
    if (pointed := frame.pointed_theta) is not None:
        marks.append(_tip(frame, pointed))
    return marks + MAP.callouts(frame, room)


def _locate(frame: Frame, thetas: Array) -> Array:
    return cost_geometry.on_slice(frame.analysis.objective.picture, thetas, frame.scene.view.along)


def _theta_at(frame: Frame, position: Array) -> Array:
    return np.asarray(
        cost_geometry.with_one_changed(frame.now[0].theta, frame.scene.view.along, position[:1])[0]
    )


@holds_still
def _curve_stays(frame: Frame, room: Room) -> bool:
    """Tell whether the curve is the same at every step, as it is if no other θ moves."""
    free = frame.analysis.objective.free
    return bool(free.sum() == 1 and free[frame.scene.view.along] and frame.analysis.run.ready)


def _curve(frame: Frame, room: Room) -> list[Mark]:
    """Return the curve of J with its minimum, and the notes on what it leaves out."""
    scene, analysis = frame.scene, frame.analysis
    curve = cost_geometry.slice_curve(
        analysis.objective.picture, frame.drawn_thetas[0], scene.view.along, room.box
    )
    # The curve has a gap wherever J is not defined.
    pieces = np.split(curve, np.flatnonzero(np.isnan(curve[:, 1])))
    marks: list[Mark] = [
        Line(piece[~np.isnan(piece[:, 1])], POINTS, THICK, is_graph=True) for piece in pieces
    ]
    best = analysis.minima if scene.problem.size == 1 else analysis.run.optimum_so_far
    if best is not None and not scene.view.hides(Hidden.MINIMUM):
        marks.append(stars(_locate(frame, best)))
    notes = [*landscape_notes(scene), *_notes_on_held_thetas(frame), *sample_notes(analysis)]
    return [*marks, Footnotes(notes, at_top=True, centred=True)]


def _notes_on_held_thetas(frame: Frame) -> list[str]:
    size = frame.scene.problem.size
    if size == 1:
        return []
    if size > 2:
        return [tr("The others are held at this step's values")]
    other = 1 - frame.scene.view.along
    value = number(frame.now[0].theta[other], 3)
    return [tr("{name} held at {value}", name=frame.names.parameter(other), value=value)]


def _tangent(frame: Frame, room: Room) -> Array:
    """Return the two ends of the tangent."""
    line = cost_geometry.tangent(
        frame.analysis.objective.picture, frame.drawn_thetas[0], frame.scene.view.along
    )
    half = room.from_ems(TANGENT_REACH * room.width * room.one_em_along(line.direction))
    return np.array([line.point - half, line.point + half])


def _slope_label(frame: Frame, room: Room, tangent: Array) -> Label:
    """Return the slope's label. It stands inside the bowl, which is empty, or at an end of the tangent."""
    now = frame.now[0]
    slope = now.run.gradient(now.step)[frame.scene.view.along]
    with quietly():
        right, up = room.one_em_along(tangent[1] - tangent[0])
        inwards = np.array([-up, right])
        ems = np.outer(SLOPE_LABEL_DISTANCES, inwards) + inwards * [2, 0]  # The label is wider than high.
        places = np.vstack([tangent.mean(axis=0) + room.from_ems(ems), tangent])
    return Label(tr("slope {slope}", slope=number(slope, 3)), places, bold=True, gaps=(0,))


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
    hover=MAP.hover,
    grab=MAP.grab,
    nudge_guess=MAP.nudge_guess,
    is_zoomable=True,
    is_tall=True,
    is_self_evident=True,
    alternatives=COST_VIEWS,
    options=("hold-intercept", "overlay-path", "along", "quiz"),
)
