"""The loss panel plots what one example costs against its error, with the examples as dots on the curve.

For classes it plots the loss against h, with a curve for each class.
"""

import math

import numpy as np

from gdviz.analysis import loss_geometry
from gdviz.analysis.frame import Frame, Pointed
from gdviz.analysis.loss_geometry import LossPoints
from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.losses import ABSOLUTE, SQUARED, Loss
from gdviz.core.geometry.box import Box
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Hover, Spot
from gdviz.marks.labels import Footnotes, KeepRoomFor, Label, Tip
from gdviz.marks.looks import ACCENT, CARD, ERROR, GUIDE, INK, MUTED, POINTS, THICK, YOURS, Colour
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.shapes import Line, Points, Rings
from gdviz.panels.shared.callouts import callout_marks, panel_with
from gdviz.panels.shared.lists import row_number
from gdviz.panels.shared.points import (
    CLASS_COLOURS,
    CLASS_NAME_COLOURS,
    CLASS_SYMBOLS,
    MOST_ERRORS,
    nearest_point,
    point_size,
    sampled_rows,
)
from gdviz.reports.data_words import class_names
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import PanelName
from gdviz.text.numbers import count, number
from gdviz.text.traits import percentage

CROSSING = 0.4  # The other loss is scaled to cross this one about this share of the way to the plot's side.
LABEL_SHARES = 0.75, 0.85, 0.65, 0.55, 0.45, 0.35, 0.25  # A curve's name tries these shares of its height.
LABEL_GAPS = 0.7, 1.4
# The names of the classes stand at different heights, or they would read as one.
CLASS_NAME_HEIGHTS = 0.8, 1.0
DOT_GROWTH = 1.2  # The dots are larger than on the data plot, since they lie on a line.


def describe(frame: Frame) -> str:
    points = LossPoints(frame.analysis.current_model, _shown_rows(frame)).at(frame.now[0].theta)
    return tr(
        "The loss of one example, against {across}. The losses that are shown run from {low} to {high}.",
        across=_title_across(frame),
        low=number(points[:, 1].min()),
        high=number(points[:, 1].max()),
    )


def heading(frame: Frame, room: Room) -> Heading:
    """Say how much of the whole loss the worst example has, if every example is shown."""
    title, m = tr("Loss of each example"), frame.analysis.examples.m
    if not 1 < m <= MOST_ERRORS:
        return Heading(title)
    losses = _examples(frame, room).at(frame.now[0].theta)[:, 1]
    with quietly():
        share = float(losses.max() / losses.sum())
    if not share > 0:  # There is no loss at all, or more than floats hold.
        return Heading(title)
    fields = {"share": percentage(share), "m": count(m)}
    notes = tr("the worst of {m} has {share} of the total", **fields), tr("the worst has {share}", **fields)
    return Heading(title, notes)


def plots(frame: Frame, room: Room) -> list[Plot]:
    return [Plot(Axis(_title_across(frame)), Axis(tr("loss")), _box(frame))]


def still(frame: Frame, room: Room) -> list[Mark]:
    curves = _class_curves(frame, room) if frame.scene.problem.classifies else _error_curves(frame, room)
    return [KeepRoomFor(Footnotes(_notes_on_sample(frame), at_top=True, centred=True)), *curves]


def moving(frame: Frame, room: Room) -> list[Mark]:
    examples = _examples(frame, room)
    points = examples.at(frame.drawn_thetas[0])
    size = DOT_GROWTH * point_size(len(points))
    marks: list[Mark] = []
    if frame.scene.problem.classifies:
        marks += [
            Points(points[examples.y == y], size, CLASS_COLOURS[y], CARD, CLASS_SYMBOLS[y]) for y in (0, 1)
        ]
    else:
        marks.append(Points(points, size, POINTS, CARD))
    if (batch := frame.now[0].rows) is not None:
        marks.append(Rings(_places_of(frame, batch[:MOST_ERRORS]), 1.05, INK))
    notes = _notes_on_sample(frame) + _notes_on_lost_points(points, room)
    marks.append(Footnotes(notes, at_top=True, centred=True))

    def place_of(callout: Callout) -> Array | None:
        row = frame.analysis.rows.position_of(callout.row - 1)
        return _places_of(frame, np.array([row]))[0] if row >= 0 else None

    if panel_with(Thing.EXAMPLE, room.neighbours) is PanelName.DATA:  # The label is there, and a ring here.
        places = (place_of(callout) for callout in frame.callouts if callout.at is Thing.EXAMPLE)
        marks += [Rings(place, 1.5, ACCENT) for place in places if place is not None]
    return marks + _pointed_example(frame) + callout_marks(frame, room, PanelName.LOSS, place_of)


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    examples = _examples(frame, room)
    nearest = nearest_point(examples.at(frame.now[0].theta), room, spot)
    return Hover(pointed=Pointed(example=None if nearest is None else int(examples.rows[nearest])))


def _box(frame: Frame) -> Box:
    camera = frame.camera(PanelName.LOSS)
    return camera.box if camera else loss_geometry.loss_box((frame.before_drag or frame).analysis)


def _shown_rows(frame: Frame) -> Indices:
    return sampled_rows(frame.analysis.examples.m, errors_only=False)


@holds_still
def _examples(frame: Frame, room: Room) -> LossPoints:
    return LossPoints(frame.analysis.current_model, _shown_rows(frame))


def _places_of(frame: Frame, rows: Indices) -> Array:
    return LossPoints(frame.analysis.current_model, rows).at(frame.drawn_thetas[0])


def _title_across(frame: Frame) -> str:
    names = frame.names
    h = f"{names.h}{names.y_prime}(x)"
    if frame.scene.problem.classifies:
        return f"{h}:  {tr('probability of {name}', name=class_names(frame.analysis)[1])}"
    return f"{tr('error')} = {h} − y{names.y_prime}"


def _error_curves(frame: Frame, room: Room) -> list[Mark]:
    """Return the curve of the loss, and a faint one of another loss to compare its shape with."""
    model = frame.analysis.current_model
    errors = loss_geometry.errors_across(room.box)
    own = loss_geometry.error_curve(model, errors)
    other_loss = ABSOLUTE if model.loss is SQUARED else SQUARED
    factor = _factor_to_compare(frame, other_loss)
    with quietly():
        other = np.column_stack([errors, factor * _written_value(other_loss, errors)])
    own_factor = model.definition.cost.multiple(model.loss) / model.loss.divisor
    return [
        Line(other, MUTED.paled(0.35), GUIDE, dashed=True, is_graph=True, is_avoided=True),
        Line(own, ERROR, is_graph=True, is_avoided=True),
        _name_beside(own, _multiple_of(model.loss, own_factor), YOURS, room, bold=True),
        _name_beside(other, _multiple_of(other_loss, factor), MUTED, room, bold=False),
    ]


def _written_value(loss: Loss, errors: Array) -> Array:
    """Return the loss as its heading names it, such as error² with no ½."""
    return loss.divisor * loss.value(errors, np.zeros_like(errors))


def _factor_to_compare(frame: Frame, other: Loss) -> float:
    """Return a round multiple of another loss that is as high as this one, some way from the middle.

    The two have different units, so without a factor one of them would lie flat on the axis.
    """
    error = np.array([CROSSING * _box(frame).width / 2])
    with quietly():
        height = loss_geometry.error_curve(frame.analysis.current_model, error)[0, 1]
        factor = float(height / _written_value(other, error)[0])
    return float(f"{factor:.1g}") if 0 < factor < math.inf else 1.0


def _multiple_of(loss: Loss, factor: float) -> str:
    name = tr(loss.headings[1])
    if factor == 1:
        return name
    return f"½ {name}" if factor == 0.5 else f"{number(factor)} × {name}"


def _class_curves(frame: Frame, room: Room) -> list[Mark]:
    curves = [loss_geometry.class_curve(frame.analysis.current_model, y) for y in (0, 1)]
    marks: list[Mark] = [
        Line(curve, colour.paled(0.35), is_graph=True, is_avoided=True)
        for curve, colour in zip(curves, CLASS_COLOURS, strict=True)
    ]
    for y, name in enumerate(class_names(frame.analysis)):
        named_part = curves[y][curves[y][:, 1] <= CLASS_NAME_HEIGHTS[y] * room.box.top]
        text = tr("if truly {name}", name=name)
        marks.append(_name_beside(named_part, text, CLASS_NAME_COLOURS[y], room, bold=True))
    return marks


def _name_beside(curve: Array, name: str, colour: Colour, room: Room, bold: bool) -> Label:
    """Name a curve high up on its right side, or else on its left, where the dots are fewest."""
    in_view = curve[[room.holds(point) for point in curve]]
    if not len(in_view):
        return Label(name, in_view, colour)
    heights = np.array(LABEL_SHARES) * in_view[:, 1].max()
    is_right = in_view[:, 0] > room.box.centre[0]
    sides = [side for side in (in_view[is_right], in_view[~is_right]) if len(side)]
    sides.sort(key=lambda side: bool(side[:, 1].max() < heights.max()))  # A class's curve has one high side.
    places = [side[np.abs(side[:, 1] - height).argmin()] for side in sides for height in heights]
    return Label(name, np.array(places), colour, bold, LABEL_GAPS)


def _pointed_example(frame: Frame) -> list[Mark]:
    if (row := frame.pointed.example) is None:
        return []
    (point,) = _places_of(frame, np.array([row]))
    across = f"{frame.names.h}(x)" if frame.scene.problem.classifies else tr("error")
    values = f"{across} = {number(point[0])},  {tr('loss')} = {number(point[1])}"
    return [Rings(point, 1.2, ACCENT, THICK), Tip(f"i = {row_number(frame.analysis, row)}:  {values}", point)]


def _notes_on_sample(frame: Frame) -> list[str]:
    shown, m = len(_shown_rows(frame)), frame.analysis.examples.m
    return [] if shown == m else [tr("Showing {shown} of {m} examples", shown=count(shown), m=count(m))]


def _notes_on_lost_points(points: Array, room: Room) -> list[str]:
    box = room.box
    is_in_view = ((points >= box.corner) & (points <= box.corner + box.size)).all(axis=1)
    lost = int((~is_in_view).sum())
    return [tr("Out of view: {lost}", lost=count(lost))] if lost else []


PANEL = Panel(
    menu_title=phrase("Loss of each example"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    hover=hover,
    is_zoomable=True,
    is_tall=True,
)
