"""Shaded, labelled contours."""

import math

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import inside
from gdviz.render.canvas.lettering import CENTRE
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.style import blend
from gdviz.text.numbers import brief


def paint_bands(canvas: Canvas, bands: list[list[Array]]) -> None:
    """The shading inside each contour's outlines, over a background of the theme's peak colour."""
    for index, outlines in enumerate(bands):
        canvas.region(outlines, _band(canvas, index, len(bands)))


class ContourMap:
    def __init__(self, axes: Axes, contours: list[Contour], labelled: bool = True) -> None:
        self.axes, self._contours = axes, contours
        # Which contour, where, and at what angle
        self._labels: list[tuple[int, Array, float]] | None = None if labelled else []

    def paint(self, canvas: Canvas) -> None:
        canvas.rectangle(self.axes.rect, canvas.theme.peak)
        bands = [[self.axes.to_pixels(ring) for ring in contour.outlines] for contour in self._contours]
        paint_bands(canvas, bands)
        if rings := [ring for outlines in bands for ring in outlines]:
            starts = np.vstack([ring[:-1] for ring in rings])
            ends = np.vstack([ring[1:] for ring in rings])
            canvas.near_segments(starts, ends, canvas.theme.contour, canvas.style.hairline)

    def paint_labels(self, canvas: Canvas) -> None:
        """J along every other contour. The places are found once, so they stay put during a drag."""
        if self._labels is not None:
            for label in self._labels:
                self._write(canvas, *label)
            return
        self._labels = []
        for index in self._to_label(canvas):
            if place := self._place(canvas, self._contours[index]):
                self._labels.append((index, *place))
                self._write(canvas, index, *place)

    def _to_label(self, canvas: Canvas) -> list[int]:
        """On a slide, only the roundest of each few."""
        count = len(self._contours)
        if not canvas.style.slide:
            return list(range(count - 2, -1, -2))
        groups = (range(last, max(last - 4, -1), -1) for last in range(count - 2, -1, -4))
        return [min(group, key=lambda index: _digits(self._contours[index].level)) for group in groups]

    def _write(self, canvas: Canvas, index: int, at: Array, angle: float) -> None:
        text = _level_text(self._contours[index].level)
        backing = _band(canvas, index - 0.5, len(self._contours))
        canvas.text(text, at, canvas.theme.ink, CENTRE, size=canvas.style.small, backing=backing, angle=angle)

    def _place(self, canvas: Canvas, contour: Contour) -> tuple[Array, float] | None:
        """A free, straight stretch of the contour, near the top of the plot."""
        if not contour.outlines:
            return None
        rect = self.axes.rect
        em = canvas.em
        width = canvas.measure(_level_text(contour.level), canvas.style.small)
        outline = self.axes.to_pixels(max(contour.outlines, key=len))
        spots, tangents = (outline[1:] + outline[:-1]) / 2, np.diff(outline, axis=0)
        angles, lengths = np.arctan2(tangents[:, 1], tangents[:, 0]), np.hypot(*tangents.T)
        bends = np.abs(np.sin(angles - np.roll(angles, 1))) / np.maximum(lengths, 1e-9)
        usable = np.flatnonzero(inside(spots, rect, -width / 2) & (bends * width < 0.7) & (lengths > 0.5))
        favourite = np.array([rect.center().x(), rect.top() + 0.3 * rect.height()])
        ranked = usable[np.argsort(np.hypot(*(spots[usable] - favourite).T))]
        for at in ranked[:: 1 + len(ranked) // 24]:
            across, up = abs(math.cos(angles[at])), abs(math.sin(angles[at]))
            wide, high = width * across + 1.4 * em * up, width * up + 1.4 * em * across
            if canvas.is_free(QRectF(spots[at, 0] - wide / 2, spots[at, 1] - high / 2, wide, high)):
                return spots[at], (math.degrees(angles[at]) + 90) % 180 - 90
        return None


def paint_minima(canvas: Canvas, points: Array) -> None:
    canvas.markers(points, 1.35 * canvas.em, canvas.theme.ink, canvas.theme.card, "star")


def _band(canvas: Canvas, index: float, count: int) -> str:
    return blend(canvas.theme.peak, canvas.theme.valley, (index + 1) / count)


def _level_text(level: float) -> str:
    return brief(level, _digits(level))


def _digits(level: float) -> int:
    """Levels are round, so the fewest digits that give one back are all of it."""
    return next((digits for digits in range(1, 15) if float(f"{level:.{digits}g}") == level), 15)


def label_star(canvas: Canvas, text: str, point: Array) -> None:
    if inside(point, canvas.bounds):
        rooms = (canvas.room_for(text, [point], gap=gap) for gap in (1.35, 2.2, 3.0))
        if room := next(filter(None, rooms), None):
            canvas.label_in(text, room, canvas.theme.ink)
