"""This module lays out and draws a plot's axes, and maps between positions along them and pixels."""

import math

import numpy as np
from PySide6.QtCore import QRectF, QSizeF

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.geometry.box import Box
from gdviz.marks.panel import Axis
from gdviz.marks.scales import Scale
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import FAR, pulled_in
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.plots.ticks import Tick, ticks_of

# These lengths are in ems, so that they grow with the text.
TICK_LENGTH = 0.3
LABEL_GAP = 0.5  # This lies between the upright axis and its labels.
USUAL_LABEL_WIDTH = 2.6  # Most labels of the upright axis fit in this, so that the plot seldom shifts.
TITLE_WIDTH = 1.5  # The upright axis's title takes this much.
FOOT_HEIGHT = 2.7  # The labels and the title below the plot take this much.
MARGIN = 0.3  # This is left above the plot and to its right.
ROOM_ACROSS, ROOM_UP = 4.2, 2.3  # Each tick is given at least this much of its axis.

SLIDE_SPARSENESS = 1.6  # A lesson's page has its ticks this many times further apart.
SMALLEST_PLOT = QSizeF(8, 8)

Segment = tuple[tuple[float, float], tuple[float, float]]


class Axes:
    """Axes show a box of positions in a rectangle of pixels, and convert between the two."""

    def __init__(self, rect: QRectF, box: Box, y_ticks: tuple[Tick, ...] = ()) -> None:
        self.rect, self.box, self.y_ticks = rect, box, y_ticks
        self._origin = np.array([rect.left(), rect.bottom()])
        self._extent = np.array([rect.width(), -rect.height()])  # Pixels count downwards.
        self._corner, self._size = box.corner, box.size

    @staticmethod
    def draw(canvas: Canvas, area: QRectF, box: Box, x: Axis, y: Axis, equal_units: bool = False) -> "Axes":
        """Fit axes and their labels into an area, and draw them. Equal units widen or heighten the box."""
        em = canvas.em

        def laid_out(label_width: float) -> Axes:
            title_width = TITLE_WIDTH * em if y.title else 0.0
            rect = _plot_rect(area, title_width + label_width + LABEL_GAP * em, em)
            shown = box.with_aspect(rect.width() / rect.height()) if equal_units else box
            room = rect.height() / (ROOM_UP * em * _sparseness(canvas))
            return Axes(rect, shown, ticks_of(y.scale, shown.bottom, shown.top, room))

        label_width = USUAL_LABEL_WIDTH * em
        axes = laid_out(label_width)
        if (widest := _widest_label(canvas, axes.y_ticks)) > label_width:
            half_ems = math.ceil(2 * widest / em)  # Growing by jumps keeps the plot from shifting often.
            label_width = min(half_ems * em / 2, area.width() / 3)
            axes = laid_out(label_width)
        _draw_x_axis(canvas, axes, area, x)
        _draw_y_axis(canvas, axes, label_width)
        _draw_y_title(canvas, axes, area, y.title)
        return axes

    def to_pixels(self, points: Array) -> Array:
        """Return the pixels of some positions. One far off the screen is pulled in along its direction."""
        if points.ndim == 1:  # Most marks are one point near the plot, for which numpy is slow.
            (x, y), box, rect = points.tolist(), self.box, self.rect
            across, up = (x - box.left) / box.width, (y - box.bottom) / box.height
            if abs(across) < FAR and abs(up) < FAR:
                return np.array([rect.left() + across * rect.width(), rect.bottom() - up * rect.height()])
        return np.asarray(self._origin + pulled_in(self._shares(points)) * self._extent)

    def to_pixels_upright(self, points: Array) -> Array:
        """Return the pixels of a line's points, pulling far ones in only up or down.

        A point far above or below keeps its place across, so a line to it still crosses where it should.
        """
        shares = self._shares(points)
        if np.abs(shares).max(initial=0.0) < FAR:
            return np.asarray(self._origin + shares * self._extent)
        across, up = shares.T
        # The two ends of a straight line move in together. On a curve, that would flatten the part in view.
        is_straight = len(up) <= 2
        up = pulled_in(up) if is_straight else pulled_in(up[:, None])[:, 0]
        return np.asarray(self._origin + np.column_stack([np.clip(across, -FAR, FAR), up]) * self._extent)

    def to_data(self, pixel: Array) -> Array:
        """Return the position under a pixel."""
        return np.asarray(self._corner + (pixel - self._origin) / self._extent * self._size)

    def to_round_data(self, pixel: Array) -> tuple[float, float]:
        """Return the roundest position within a pixel, so that a drag gives numbers one could have typed."""
        per_pixel = np.abs(self._size / self._extent)
        decimals = (-np.floor(np.log10(per_pixel))).astype(int).tolist()
        x, y = map(round, self.to_data(pixel).tolist(), decimals)
        return x + 0.0, y + 0.0  # Adding zero turns −0.0 into 0.0.

    def _shares(self, points: Array) -> Array:
        """Return how far across and up the box each point lies, from 0 to 1 if it is inside."""
        with quietly():
            return np.asarray((points - self._corner) / self._size)


def _plot_rect(area: QRectF, left_margin: float, em: float) -> QRectF:
    """Return what the labels and titles leave of an area, in whole pixels."""
    rect = QRectF(area.adjusted(left_margin, MARGIN * em, -MARGIN * em, -FOOT_HEIGHT * em).toRect())
    rect.setSize(rect.size().expandedTo(SMALLEST_PLOT))
    return rect


def _x_ticks(canvas: Canvas, axes: Axes, scale: Scale) -> tuple[Tick, ...]:
    """Return the ticks below the plot, which stand further apart if their labels are long."""
    em, width, box = canvas.em, axes.rect.width(), axes.box
    ticks = ticks_of(scale, box.left, box.right, width / (ROOM_ACROSS * em * _sparseness(canvas)))
    widest = _widest_label(canvas, ticks)
    if widest > 3 * em * _sparseness(canvas):
        return ticks_of(scale, box.left, box.right, width / (widest + 1.2 * em))
    return ticks


def _draw_x_axis(canvas: Canvas, axes: Axes, area: QRectF, axis: Axis) -> None:
    """Draw the line, ticks and title below the plot. A label that would touch the last is left out."""
    em, small, rect, box = canvas.em, canvas.style.small, axes.rect, axes.box
    lines = [((rect.left(), rect.bottom()), (rect.right(), rect.bottom()))]
    free_from = area.left()
    for position, label in _x_ticks(canvas, axes, axis.scale):
        x = rect.left() + (position - box.left) / box.width * rect.width()
        lines.append(((x, rect.bottom()), (x, rect.bottom() + TICK_LENGTH * em)))
        half_width = canvas.measure(label, small) / 2
        middle = min(x, area.right() + 0.5 * em - half_width)  # The last label may lean inwards.
        if middle - half_width > free_from:
            canvas.text(label, (middle, rect.bottom() + 0.95 * em), canvas.theme.muted, CENTRE, size=small)
            free_from = middle + half_width + 0.3 * em
    _draw_crisply(canvas, lines)
    room = rect.width() + 4 * em if canvas.style.slide else rect.width()
    half_width = min(canvas.measure(axis.title), room) / 2
    at = min(rect.center().x(), area.right() + 0.5 * em - half_width), rect.bottom() + 2.2 * em
    canvas.text(axis.title, at, _title_colour(canvas), CENTRE, room=room)


def _draw_y_axis(canvas: Canvas, axes: Axes, label_width: float) -> None:
    """Draw the line and ticks left of the plot. A label that would touch the one below is left out."""
    em, rect, box = canvas.em, axes.rect, axes.box
    lines = [((rect.left(), rect.top()), (rect.left(), rect.bottom()))]
    free_above = math.inf
    for position, label in axes.y_ticks:
        y = rect.bottom() - (position - box.bottom) / box.height * rect.height()
        lines.append(((rect.left() - TICK_LENGTH * em, y), (rect.left(), y)))
        if y < free_above:
            middle = min(y, rect.bottom() - 0.3 * em)  # The lowest label keeps clear of those below the plot.
            at = rect.left() - LABEL_GAP * em, middle
            canvas.text(label, at, canvas.theme.muted, RIGHT, size=canvas.style.small, room=label_width)
            free_above = middle - 1.25 * em
    _draw_crisply(canvas, lines)


def _draw_y_title(canvas: Canvas, axes: Axes, area: QRectF, title: str) -> None:
    at = area.left() + 0.6 * canvas.em, axes.rect.center().y()
    # A symbol such as θ₁ reads better when it is not turned.
    angle = -90 if canvas.measure(title) > TITLE_WIDTH * canvas.em else 0
    canvas.text(title, at, _title_colour(canvas), CENTRE, room=axes.rect.height() + canvas.em, angle=angle)


def _draw_crisply(canvas: Canvas, lines: list[Segment]) -> None:
    """Draw thin lines through the middles of pixels, where smoothing does not blur them."""
    ends = np.floor(lines) + 0.5
    canvas.segments(ends[:, 0], ends[:, 1], canvas.theme.muted, canvas.style.hairline)


def _widest_label(canvas: Canvas, ticks: tuple[Tick, ...]) -> float:
    return max((canvas.measure(tick.label, canvas.style.small) for tick in ticks), default=0.0)


def _sparseness(canvas: Canvas) -> float:
    return SLIDE_SPARSENESS if canvas.style.slide else 1.0


def _title_colour(canvas: Canvas) -> str:
    return canvas.theme.muted if canvas.style.slide else canvas.theme.ink
