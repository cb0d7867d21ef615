"""This module has what the steepest panel and the contour share: the compass at θ, and its probe."""

import math

import numpy as np

from gdviz.analysis.compass import Compass
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.geometry.level_lines import LevelLines
from gdviz.i18n import tr
from gdviz.marks.gestures import Action, AimProbe, Drag, Spot
from gdviz.marks.labels import AvoidLine, Label
from gdviz.marks.looks import CURRENT, ERROR, INK, MEDIUM, POINTS, THIN, YOURS, run_colour
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room
from gdviz.marks.shapes import Arrow, Line
from gdviz.panels.shared.plane import fills_the_plane
from gdviz.scene.teaching import Phase
from gdviz.scene.view import PanelName

STEEPEST_COLOUR, PROBE_COLOUR = run_colour(0), ERROR
# These lengths are in ems.
ARROW_LENGTH, TANGENT_REACH, SQUARE_SIDE, PROBE_REACH = 5.5, 7.5, 1.4, 1.2
SNAP = 3  # Within so many degrees of a multiple of a right angle, the probe rests on it.


def why_no_compass(frame: Frame) -> str:
    """Say why there is no steepest way to show at this step, if there is none."""
    if frame.is_asking or not frame.reveals(Phase.GRADIENT):
        return tr("The gradient is not shown yet.")
    if frame.now[0].is_at_a_corner:
        return tr("J has a corner here, so it has no one gradient.")
    compass = compass_of(frame)
    if compass.has_a_way_down:
        return ""
    if math.isfinite(compass.steepness):
        return tr("∇J is 0 here: J is level in every direction.")
    return tr("∇J cannot be computed here.")


def compass_of(frame: Frame) -> Compass:
    return Compass(frame.now[0].whole_gradient, frame.scene.view.pair)


def angle_of_step(frame: Frame) -> float | None:
    """Return the angle of the run's own step, if that may be shown and is not the steepest way itself."""
    now = frame.now[0]
    is_steepest = now.run.settings.follows_gradient and now.rows is None and not now.run.updates_in_turn
    if is_steepest or not frame.reveals(Phase.TIMES_ALPHA):
        return None
    return compass_of(frame).angle_of(now.move)


def aimed_at(angle: float) -> list[Action]:
    """Return the action that turns the probe to a whole number of degrees."""
    nearest_square = 90 * round(angle / 90)
    return [AimProbe(float(nearest_square if abs(angle - nearest_square) <= SNAP else round(angle)))]


# On the contour


def notes(frame: Frame, room: Room) -> list[str]:
    """Return the contour's footnote on why it does not show the right angle, if it does not."""
    if PanelName.STEEPEST not in room.neighbours or frame.analysis.objective.free.sum() < 2:
        return []
    if not fills_the_plane(frame):
        return [tr("The steepest way does not lie in this plane")]
    return [] if room.has_equal_units else [tr("A right angle looks right only with equal units")]


def draws_the_step(frame: Frame, room: Room) -> bool:
    """Tell whether the arrow of the steepest way is on the contour, and is the way of the run's own step."""
    return _on_the_contour(frame, room) is not None and angle_of_step(frame) is None


def contour_marks(frame: Frame, room: Room) -> list[Mark]:
    found = _on_the_contour(frame, room)
    return _lines(frame, room, *found) + _arrows(frame, room, *found) if found else []


def room_at_the_start(frame: Frame, room: Room) -> list[Mark]:
    """Keep the contours' numbers clear of the tangent and the arrows that stand at the start."""
    if (found := _on_the_contour(frame.but(step=0), room)) is None:
        return []
    compass, head = found
    tips = [_tip(compass, room, head, angle, TANGENT_REACH) for angle in (-90, 0, 90)]
    return [AvoidLine(np.array([head, tip])) for tip in tips]


def _lines(frame: Frame, room: Room, compass: Compass, head: Array) -> list[Mark]:
    """Return the contour through θ, its tangent, and the right angle between that and the steepest way."""
    marks: list[Mark] = []
    if not frame.reshapes_cost:  # J would have to be sampled again at each move of the drag.
        plane = frame.analysis.plane
        lines = room.memory.recall(LevelLines, (plane.key, room.box), lambda: LevelLines(plane, room.box))
        marks += [Line(line, POINTS) for line in lines.through(head)]
    tangent = np.array([_tip(compass, room, head, angle, TANGENT_REACH) for angle in (-90, 90)])
    marks += [Line(tangent, INK, MEDIUM.times(0.7), dashed=True), AvoidLine(tangent)]
    if room.has_equal_units:
        side = -90 if frame.probe > 0 else 90  # The probe would cover the square on its own side.
        down, along = (_tip(compass, room, head, angle, SQUARE_SIDE) for angle in (0, side))
        marks.append(Line(np.array([down, down + along - head, along]), INK, THIN))
    return marks


def _arrows(frame: Frame, room: Room, compass: Compass, head: Array) -> list[Mark]:
    """Return the arrows of the steepest way and of the probe, and the direction of the run's own step."""
    steepest, probe = (_tip(compass, room, head, angle) for angle in (0, frame.probe))
    marks: list[Mark] = [
        Arrow(head, steepest, STEEPEST_COLOUR, is_avoided=True),
        Arrow(head, probe, PROBE_COLOUR, is_avoided=True),
    ]
    labels = [Label(tr("steepest"), steepest, CURRENT, bold=True, gaps=(0.7, 1.4))]
    if frame.is_on_a_page:
        labels.append(Label(tr("another way"), probe, YOURS, bold=True, gaps=(0.7, 1.4)))
    elif not room.is_printed:
        labels.append(Label(tr("drag me"), probe, YOURS, bold=True, gaps=(0.7, 1.4)))
    if not frame.glide and (angle := angle_of_step(frame)) is not None:
        # The step's own arrow may be too short to show its direction.
        ray = np.array([head, _tip(compass, room, head, angle)])
        marks.append(Line(ray, INK, THIN, is_avoided=True))
    return [*marks, *labels]


def grab_probe(frame: Frame, room: Room, spot: Spot) -> Drag | None:
    """Return the drag that turns the probe, if the pointer is on the outer half of its arrow."""
    if (found := _on_the_contour(frame, room)) is None:
        return None
    compass, head = found
    handle = np.array([_tip(compass, room, head, frame.probe, ARROW_LENGTH * share) for share in (0.65, 1)])
    if room.distances(handle, spot.at).min() > PROBE_REACH:
        return None

    def turn(to: Spot) -> list[Action]:
        move = np.zeros_like(compass.gradient)
        move[list(compass.pair)] = to.at - head
        angle = compass.angle_of(move)
        return [] if angle is None else aimed_at(angle)

    return Drag([], turn)


def _on_the_contour(frame: Frame, room: Room) -> tuple[Compass, Array] | None:
    """Return the compass and the point at which it stands, if the contour shows it."""
    is_wanted = PanelName.STEEPEST in room.neighbours and frame.analysis.objective.free.sum() == 2
    if not is_wanted or not fills_the_plane(frame) or why_no_compass(frame):
        return None
    theta, compass = frame.drawn_thetas[0], compass_of(frame)
    if frame.glide:
        with quietly():
            compass = Compass(frame.analysis.plane.objective.gradient(theta), compass.pair)
    head = theta[list(compass.pair)]
    return (compass, head) if compass.has_a_way_down and room.holds(head) else None


def _tip(compass: Compass, room: Room, head: Array, angle: float, ems: float = ARROW_LENGTH) -> Array:
    return head + room.from_ems(ems * room.one_em_along(compass.direction_at(angle)))
