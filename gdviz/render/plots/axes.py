"""A plot's axes: where they go, their ticks, and the map between data and pixels."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.geometry.box import Box
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import FAR, pulled_in
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.plots.scales import LINEAR, Linear, Ticks


@dataclass(frozen=True)
class Axis:
    title: str
    scale: Linear = LINEAR


class Axes:
    def __init__(self, rect: QRectF, box: Box) -> None:
        self.rect, self.box = rect, box
        self._origin = np.array([rect.left(), rect.bottom()])
        self._extent = np.array([rect.width(), -rect.height()])
        self._corner, self._size = box.corner, box.size
        self.y_ticks: Ticks = []  # once it is drawn

    @classmethod
    def draw(
        cls, canvas: Canvas, area: QRectF, box: Box, x: Axis, y: Axis, equal_units: bool = False
    ) -> Self:
        """Fit axes and their labels into an area, and draw them."""
        em, small = canvas.em, canvas.style.small
        title_room = 1.5 * em if y.title else 0.0
        label_room = 2.6 * em  # enough for most labels, so that the plot seldom shifts
        for _ in range(2):
            rect = area.adjusted(title_room + label_room + 0.5 * em, 0.3 * em, -0.3 * em, -2.7 * em)
            rect = QRectF(rect.toRect())
            rect.setSize(rect.size().expandedTo(QRectF(0, 0, 8, 8).size()))
            shown = box.with_aspect(rect.width() / rect.height()) if equal_units else box
            y_ticks = y.scale.ticks(shown.bottom, shown.top, rect.height() / (2.3 * em * _sparseness(canvas)))
            widest = max((canvas.measure(label, small) for _, label in y_ticks), default=0.0)
            if widest <= label_room:
                break
            label_room = min(math.ceil(widest / em * 2) * em / 2, area.width() / 3)
        axes = cls(rect, shown)
        axes.y_ticks = y_ticks
        axes._draw_x(canvas, area, x)
        axes._draw_y(canvas, y_ticks, label_room)
        # A symbol such as θ₁ reads better upright.
        at = (area.left() + 0.6 * em, rect.center().y())
        angle = -90 if len(y.title) > 3 else 0
        canvas.text(y.title, at, _title_colour(canvas), CENTRE, room=rect.height() + em, angle=angle)
        return axes

    def showing(self, box: Box) -> "Axes":
        return Axes(self.rect, box)

    def to_pixels(self, points: Array) -> Array:
        with quietly():
            shares = (points - self._corner) / self._size
        return np.asarray(self._origin + pulled_in(shares) * self._extent)

    def to_pixels_upright(self, points: Array) -> Array:
        """A point far above or below keeps its place across, so a line to it keeps where it crosses."""
        with quietly():
            across, up = ((points - self._corner) / self._size).T
        # The two ends of a line move in together. On a curve, that would flatten the part in view.
        up = pulled_in(up) if len(up) <= 2 else pulled_in(up[:, None])[:, 0]
        return np.asarray(self._origin + np.column_stack([np.clip(across, -FAR, FAR), up]) * self._extent)

    def heading(self, direction: Array) -> Array:
        """A direction of the data, as one pixel's length on the screen."""
        with quietly():
            right, up = np.nan_to_num(direction / self._size * np.abs(self._extent))
        angle = math.atan2(up, right)
        return np.array([math.cos(angle), -math.sin(angle)])

    def to_data(self, pixel: Array) -> Array:
        return np.asarray(self._corner + (pixel - self._origin) / self._extent * self._size)

    def to_round_data(self, pixel: Array) -> tuple[float, float]:
        """The roundest point within a pixel, so that a drag gives numbers one could have typed."""
        per_pixel = np.abs(self._size / self._extent)
        places = (-np.floor(np.log10(per_pixel))).astype(int).tolist()
        x, y = map(round, self.to_data(pixel).tolist(), places)
        return x + 0.0, y + 0.0

    def _draw_x(self, canvas: Canvas, area: QRectF, axis: Axis) -> None:
        em, small, rect, box = canvas.em, canvas.style.small, self.rect, self.box
        ticks = axis.scale.ticks(box.left, box.right, rect.width() / (4.2 * em * _sparseness(canvas)))
        widest = max((canvas.measure(label, small) for _, label in ticks), default=0.0)
        if widest > 3 * em * _sparseness(canvas):
            ticks = axis.scale.ticks(box.left, box.right, rect.width() / (widest + 1.2 * em))
        marks = [((rect.left(), rect.bottom()), (rect.right(), rect.bottom()))]
        used = -math.inf
        for value, label in ticks:
            x = rect.left() + (value - box.left) / box.width * rect.width()
            half = canvas.measure(label, small) / 2
            marks.append(((x, rect.bottom()), (x, rect.bottom() + 0.3 * em)))
            x = min(x, area.right() + 0.5 * em - half)  # the last label may lean inwards
            if max(used, area.left()) < x - half:
                canvas.text(label, (x, rect.bottom() + 0.95 * em), canvas.theme.muted, CENTRE, size=small)
                used = x + half + 0.3 * em
        self._draw_marks(canvas, marks)
        at = rect.center().x(), rect.bottom() + 2.2 * em
        room = rect.width() + 4 * em if canvas.style.slide else rect.width()
        canvas.text(axis.title, at, _title_colour(canvas), CENTRE, room=room)

    def _draw_y(self, canvas: Canvas, ticks: Ticks, room: float) -> None:
        em, rect, box = canvas.em, self.rect, self.box
        marks = [((rect.left(), rect.top()), (rect.left(), rect.bottom()))]
        used = math.inf
        for value, label in ticks:
            y = rect.bottom() - (value - box.bottom) / box.height * rect.height()
            marks.append(((rect.left() - 0.3 * em, y), (rect.left(), y)))
            if y < used:
                at = rect.left() - 0.5 * em, min(y, rect.bottom() - 0.3 * em)
                canvas.text(label, at, canvas.theme.muted, RIGHT, size=canvas.style.small, room=room)
                used = at[1] - 1.25 * em
        self._draw_marks(canvas, marks)

    @staticmethod
    def _draw_marks(canvas: Canvas, marks: list[tuple[tuple[float, float], tuple[float, float]]]) -> None:
        ends = np.floor(marks) + 0.5  # on whole pixels, to be crisp
        canvas.segments(ends[:, 0], ends[:, 1], canvas.theme.muted, canvas.style.hairline)


def _sparseness(canvas: Canvas) -> float:
    return 1.6 if canvas.style.slide else 1.0


def _title_colour(canvas: Canvas) -> str:
    return canvas.theme.muted if canvas.style.slide else canvas.theme.ink
