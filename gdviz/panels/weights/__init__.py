"""The weights panel has a bar for each θ at the current step, and names the largest."""

import math

import numpy as np

from gdviz.analysis.frame import Frame, Pointed
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import FARTHEST, Box
from gdviz.i18n import phrase, tr
from gdviz.marks.gestures import Hover, Spot
from gdviz.marks.labels import KeepClear, Label, Tip
from gdviz.marks.looks import CARD, HAIRLINE, INK, MUTED
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Axis, Heading, Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.scales import Labelled
from gdviz.marks.shapes import Line, Points
from gdviz.panels.weights.bars import (
    is_intercept,
    largest_weight,
    parameters_with_bars,
    range_of_bars,
    weight_bars,
)
from gdviz.text.columns import column_title
from gdviz.text.numbers import brief, number

HORIZONTAL_COUNTS = range(
    2, 21
)  # With so many features the bars are horizontal, which leaves room for long names.
SPARE_PLACES = 0.65  # The plot reaches so far beyond the middles of the first and the last bar.
VALUE_DIGITS = 3
# These lengths are in ems.
STAR_SIZE = 0.9
VALUE_WIDTH, VALUE_HEIGHT = 2.6, 1.25  # A bar's value is written only if each bar has this much room.
LETTER_WIDTH, VALUE_GAP = 0.55, 0.45
AXIS_WIDTH, AXIS_HEIGHT = 9.0, 3.0  # The axes take about so much of the panel.


def describe(frame: Frame) -> str:
    theta = frame.now[0].theta
    return tr(
        "A bar for each parameter, at {theta}. The largest weight is {largest}.",
        theta=f"{frame.names.theta} = {frame.names.vector(theta)}",
        largest=_equation(frame, largest_weight(frame.analysis, theta)),
    )


def heading(frame: Frame, room: Room) -> Heading:
    if frame.scene.fit is None:
        return Heading(tr("Parameters"))
    j = largest_weight(frame.analysis, frame.now[0].theta)
    forms = _equation(frame, j), _equation(frame, j, with_meaning=False)
    return Heading(tr("Weights"), [tr("largest: {weight}", weight=form) for form in forms])


def plots(frame: Frame, room: Room) -> list[Plot]:
    parameters = _parameters(frame, room)
    symbols = tuple(map(frame.names.parameter, parameters))
    names = [f"{frame.names.parameter(j)}  {_meaning(frame, j)}".strip() for j in parameters]
    values = Axis(tr("for scaled x") if frame.scene.is_scaled else "")
    first, last = -SPARE_PLACES, len(parameters) - 1 + SPARE_PLACES
    low, high = _limits(frame, room)
    if _are_horizontal(frame):
        return [Plot(values, Axis("", Labelled(tuple(enumerate(names)))), Box(low, high, first, last))]
    width_of_each = max(room.width - VALUE_WIDTH - 2, 1) / len(parameters)
    has_room = max(map(len, names)) * LETTER_WIDTH < width_of_each - 1
    # If even the symbols would touch, they are thinned evenly, so that the others can be counted off.
    stride = math.ceil(max(map(len, symbols)) * LETTER_WIDTH / width_of_each)
    ticks = tuple(enumerate(names if has_room else symbols))[::stride]
    return [Plot(Axis("", Labelled(ticks)), values, Box(first, last, low, high))]


def still(frame: Frame, room: Room) -> list[Mark]:
    ends = np.array([[-1.0, 0.0], [len(_parameters(frame, room)), 0.0]])
    return [Line(_on_plot(frame, ends), MUTED, HAIRLINE)]


def moving(frame: Frame, room: Room) -> list[Mark]:
    parameters = _parameters(frame, room)
    marks: list[Mark] = [
        *weight_bars(frame.analysis, frame.drawn_thetas[0], parameters, _are_horizontal(frame))
    ]
    marks += _stars(frame, room)
    if _room_of_a_bar(frame, room) >= (VALUE_HEIGHT if _are_horizontal(frame) else VALUE_WIDTH):
        marks += [_value_label(frame, room, j) for j in parameters]
    if (j := frame.pointed.parameter) is not None and j in parameters:
        marks.append(Tip(_equation(frame, j), _end_in_view(frame, room, j)))
    return marks


def hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    parameters = _parameters(frame, room)
    place = round(float(_on_plot(frame, spot.at)[0]))
    return Hover(pointed=Pointed(parameter=parameters[place] if 0 <= place < len(parameters) else None))


def _are_horizontal(frame: Frame) -> bool:
    fit = frame.scene.fit
    return fit is not None and fit.degree == 1 and len(fit.features) in HORIZONTAL_COUNTS


def _on_plot(frame: Frame, points: Array) -> Array:
    """Turn points of (place, value) into those of the plot, or back again."""
    return points[..., ::-1] if _are_horizontal(frame) else points


@holds_still
def _parameters(frame: Frame, room: Room) -> list[int]:
    """Return the θ at each place. Places count upwards, but a list is read from the top."""
    parameters = parameters_with_bars(frame.analysis)
    return parameters[::-1] if _are_horizontal(frame) else parameters


def _meaning(frame: Frame, j: int) -> str:
    """Return what a θ multiplies: a feature, or a term of the polynomial. A function's θ have no meaning."""
    fit = frame.scene.fit
    if fit is None:
        return ""
    if is_intercept(frame.analysis, j):
        return tr("intercept")
    return column_title(fit.data, fit.features[j - 1]) if fit.degree == 1 else frame.names.terms()[j - 1]


def _equation(frame: Frame, j: int, with_meaning: bool = True) -> str:
    """Write one θ with its value, such as θ₁ = 2 (size)."""
    equation, meaning = f"{frame.names.parameter(j)} = {number(frame.now[0].theta[j])}", _meaning(frame, j)
    return f"{equation} ({meaning})" if meaning and with_meaning else equation


def _limits(frame: Frame, room: Room) -> tuple[float, float]:
    """Return the ends of the axis of values, which leave room beyond the bars for their numbers."""
    steady = frame.before_drag or frame  # The axis holds still in a drag, so that the bars are seen to move.
    low, high = np.clip(range_of_bars(steady.analysis), -FARTHEST, FARTHEST).tolist()
    if low == high:
        return -1.0, 1.0
    if _are_horizontal(frame):
        wanted, length = VALUE_WIDTH + 1.5, room.width - AXIS_WIDTH
    else:
        wanted, length = VALUE_HEIGHT + 1, room.height - AXIS_HEIGHT
    margin = (high - low) * wanted / max(length - 2 * wanted, 2 * wanted)
    return low - (margin if low < 0 else margin / 4), high + (margin if high > 0 else margin / 4)


def _room_of_a_bar(frame: Frame, room: Room) -> float:
    """Return how many ems lie between the middles of two bars."""
    return float(_on_plot(frame, room.in_ems(np.ones(2)))[0])


@holds_still
def _stars(frame: Frame, room: Room) -> list[Mark]:
    """Return a star where each bar would end at the minimum, if there is just one and the stars fit."""
    if len(frame.minima) != 1 or _room_of_a_bar(frame, room) < STAR_SIZE:
        return []
    parameters = _parameters(frame, room)
    points = _on_plot(frame, np.column_stack([np.arange(len(parameters)), frame.minima[0][parameters]]))
    return [Points(points, STAR_SIZE, INK, CARD, "star"), KeepClear(points, 0.7 * STAR_SIZE)]


def _end_in_view(frame: Frame, room: Room, j: int) -> Array:
    """Return where a bar ends, or where it leaves the plot."""
    end = np.array([_parameters(frame, room).index(j), np.nan_to_num(frame.drawn_thetas[0][j])])
    return np.asarray(np.clip(_on_plot(frame, end), room.box.corner, room.box.corner + room.box.size))


def _value_label(frame: Frame, room: Room, j: int) -> Label:
    """Write a θ beyond the end of its bar or, if a star is in the way, inside the bar."""
    value = float(frame.now[0].theta[j])
    text = brief(value, VALUE_DIGITS)
    half = (LETTER_WIDTH * len(text) if _are_horizontal(frame) else VALUE_HEIGHT) / 2
    near = half + VALUE_GAP
    ems = np.array([near, near + STAR_SIZE / 2, -near])
    outwards = _on_plot(frame, np.array([0.0, -1.0 if value < 0 else 1.0]))
    return Label(text, _end_in_view(frame, room, j) + room.from_ems(np.outer(ems, outwards)), gaps=(0.0,))


PANEL = Panel(
    menu_title=phrase("Weights"),
    describe=describe,
    heading=heading,
    plots=plots,
    still=still,
    moving=moving,
    hover=hover,
)
