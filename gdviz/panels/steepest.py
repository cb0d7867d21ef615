"""The steepest panel plots the change in J against the direction in which θ sets off.

Heights are shares of ‖∇J‖, so that the curve fills the plot however gentle the slope has become.
The labels give the true changes.
"""

import numpy as np

from gdviz.analysis.compass import Compass, share_of_steepness
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Action, Cursor, Drag, Hover, Spot
from gdviz.marks.labels import AvoidLine, KeepClear, Label, Message
from gdviz.marks.looks import CARD, CURRENT, HAIRLINE, INK, MUTED, POINTS, THICK, YOURS
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Panel, Plot, no_points_yet
from gdviz.marks.room import Room
from gdviz.marks.scales import Labelled
from gdviz.marks.shapes import Line, Points
from gdviz.panels.shared.compass import (
    PROBE_COLOUR,
    STEEPEST_COLOUR,
    aimed_at,
    angle_of_step,
    compass_of,
    why_no_compass,
)
from gdviz.text.numbers import number

WIDEST = 195.0  # The axis reaches so many degrees to each side.
TOP = 1.15  # The plot reaches a little above the top of the curve, which is at 1.
LABEL_ROOM = 2.4  # So many ems below the curve are kept for the label of the steepest way.
GAPS = 0.9, 1.6, 2.4, 3.4  # A dot's label tries so many ems away from it.
AXIS_HEIGHT = 3  # ems
DEGREES = Labelled(tuple((float(angle), f"{number(angle)}°") for angle in range(-180, 181, 90)))


def why_empty(frame: Frame) -> str:
    if not frame.analysis.is_empty and frame.analysis.objective.free.sum() < 2:
        return frame.names.reword(
            tr("With only one θ to change, there are just two ways to go: left and right.")
        )
    return no_points_yet(frame)


def describe(frame: Frame) -> str:
    if reason := why_empty(frame) or why_no_compass(frame):
        return reason
    compass = compass_of(frame)
    return tr(
        "Per unit of length, J changes by {steepest} along the steepest way down, by 0 along the contour, "
        "and by {probe} at {angle}° from the steepest way.",
        steepest=_change(compass, 0),
        probe=_change(compass, frame.probe),
        angle=number(frame.probe),
    )


def plots(frame: Frame, room: Room) -> list[Plot]:
    spare = min(LABEL_ROOM / max(room.height - AXIS_HEIGHT, 1), 0.3)
    changes = Labelled(((-1.0, tr("falls")), (0.0, "0"), (1.0, tr("rises"))))
    box = Box(-WIDEST, WIDEST, -1 - (1 + TOP) * spare / (1 - spare), TOP)
    return [
        Plot(Axis(tr("angle from the steepest"), DEGREES), Axis(tr("change in J, per unit"), changes), box)
    ]


def still(frame: Frame, room: Room) -> list[Mark]:
    return [Line(np.array([[-WIDEST, 0.0], [WIDEST, 0.0]]), MUTED.paled(0.5), HAIRLINE)]


def moving(frame: Frame, room: Room) -> list[Mark]:
    if reason := why_no_compass(frame):
        return [Message(reason, MUTED)]
    compass, step = compass_of(frame), angle_of_step(frame)
    curve, level = _on_curve(np.linspace(-180, 180, 91)), _on_curve(np.array([-90, 90]))
    steepest, probe = _on_curve(0), _on_curve(frame.probe)
    below_steepest = steepest + room.from_ems(np.array([0, -1.3]))
    marks: list[Mark] = [
        Line(curve, POINTS, THICK),
        Label(tr("steepest: {change}", change=_change(compass, 0)), below_steepest, CURRENT, True, gaps=(0,)),
        Points(level, 0.45, INK),
        Points(steepest, 0.8, STEEPEST_COLOUR, CARD),
        Points(probe, 0.8, PROBE_COLOUR, CARD),
        AvoidLine(curve),
        KeepClear(np.vstack([level, steepest, probe]), 0.8),
    ]
    if step is not None:
        text = tr("this step: {change}", change=_change(compass, step))
        marks += [Points(_on_curve(step), 0.6, INK, CARD, "d"), Label(text, _on_curve(step), INK, True, GAPS)]
    marks.append(Label(_change(compass, frame.probe), probe, YOURS, True, GAPS))
    return marks + [Label(tr("contour"), dot, gaps=GAPS) for dot in level]


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    return Hover() if why_no_compass(frame) else Hover(Cursor.LEFT_AND_RIGHT)


def grab(frame: Frame, room: Room, spot: Spot) -> Drag:
    def turn(to: Spot) -> list[Action]:
        return aimed_at(float(np.clip(to.at[0], -180, 180)))

    return Drag(turn(spot), turn)


def _on_curve(angles: float | Array) -> Array:
    across = np.asarray(angles, dtype=float)
    return np.stack([across, share_of_steepness(across)], axis=-1)


def _change(compass: Compass, angle: float) -> str:
    change = compass.change_at(angle)
    return f"+{number(change, 3)}" if change > 0 else number(change, 3)


PANEL = Panel(
    menu_title=phrase("The steepest way"),
    describe=describe,
    why_empty=why_empty,
    plots=plots,
    still=still,
    moving=moving,
    hover=hover,
    grab=grab,
    is_tall=True,
    is_self_evident=True,
)
