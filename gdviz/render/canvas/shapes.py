"""Lines, fills and markers in pixels, from numpy arrays."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from gdviz.core.base.arrays import Array
from gdviz.render.canvas.geometry import clipped, dashes
from gdviz.render.theme.style import Style

Point = Sequence[float] | Array


class Shapes:
    def __init__(self, painter: QPainter, style: Style, rect: QRectF) -> None:
        self.painter, self.style, self.theme, self.em = painter, style, style.theme, style.em
        self.bounds = rect
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    @contextmanager
    def within(self, rect: QRectF) -> Iterator[None]:
        outer, self.bounds = self.bounds, rect
        self.painter.save()
        self.painter.setClipRect(rect.toRect(), Qt.ClipOperation.IntersectClip)
        try:
            yield
        finally:
            self.painter.restore()
            self.bounds = outer

    def segments(self, starts: Array, ends: Array, colour: str, width: float, dashed: bool = False) -> None:
        """Separate segments take Qt's fast path; a thick polyline is twenty times slower."""
        self.near_segments(*clipped(starts, ends, self.bounds, 2 * width), colour, width, dashed)

    def near_segments(
        self, starts: Array, ends: Array, colour: str, width: float, dashed: bool = False
    ) -> None:
        """The same, for segments known to stay close enough for Qt to clip them."""
        if len(starts):
            pairs = create_qpolygonf(2 * len(starts))
            points = ndarray_from_qpolygonf(pairs)
            points[::2], points[1::2] = starts, ends
            self.painter.setPen(pen(colour, width, dashed))
            self.painter.drawLines(pairs.data(), len(starts))

    def line(self, points: Array | Sequence[Point], colour: str, width: float, dashed: bool = False) -> None:
        points = np.asarray(points, dtype=float)
        if len(points) == 2 and len(near := self._near(points, self.em)) == 2:  # no need for arrays
            self.painter.setPen(pen(colour, width, dashed))
            self.painter.drawLine(QLineF(*near[0], *near[1]))
            return
        starts, ends = clipped(points[:-1], points[1:], self.bounds, 2 * width)
        if dashed and len(starts) > 1:  # Qt would begin its pattern again with each segment
            self.near_segments(*dashes(starts, ends, 2.5 * width, 6 * width), colour, width)
        else:
            self.near_segments(starts, ends, colour, width, dashed)

    def dashed_as(self, points: Array, colour: str, width: float, dash: tuple[float, float] | None) -> None:
        starts, ends = clipped(points[:-1], points[1:], self.bounds, 2 * width)
        if dash and (starts != ends).any():
            starts, ends = dashes(starts, ends, dash[0] * width, dash[1] * width)
        self.near_segments(starts, ends, colour, width)

    def region(self, outlines: Iterable[Array], colour: str, smooth: bool = False) -> None:
        """Fill what the outlines enclose. Smoothing is slow, and needless under a drawn edge."""
        path = QPainterPath()
        for outline in filter(len, outlines):
            path.addPolygon(polygon(outline))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        self.painter.fillPath(path, brush(colour))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def rectangle(self, rect: QRectF, fill: str, edge: str | None = None, radius: float = 0.0) -> None:
        if edge is None and not radius:
            self.painter.fillRect(rect, brush(fill))
            return
        self.painter.setPen(pen(edge, 1.0) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(brush(fill))
        self.painter.drawRoundedRect(rect, radius, radius)

    def card(self) -> None:
        self.rectangle(
            self.bounds.adjusted(0.5, 0.5, -0.5, -0.5), self.theme.card, self.theme.border, self.em // 2
        )

    def markers(
        self, points: Array, size: float, fill: str, edge: str | None = None, symbol: str = "o"
    ) -> None:
        """Filled symbols, each on a slightly larger one that makes its edge."""
        rim = 2 * max(self.style.thin, size / 7) if edge else 0.0
        layers = [(edge, size + rim), (fill, size)] if edge else [(fill, size)]
        self.painter.setPen(Qt.PenStyle.NoPen)
        for x, y in self._near(points, size):
            for colour, across in layers:
                self.painter.setBrush(brush(colour))
                if symbol == "o":
                    self.painter.drawEllipse(QPointF(x, y), across / 2, across / 2)
                else:
                    self.painter.drawPath(_symbol(symbol, across).translated(x, y))

    def ring(self, points: Array, size: float, colour: str, width: float) -> None:
        self.painter.setPen(pen(colour, width))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for x, y in self._near(points, size):
            self.painter.drawEllipse(QPointF(x, y), size / 2, size / 2)

    def arrow(self, tail: Array, tip: Array, colour: str, width: float) -> None:
        span = math.hypot(*(tip - tail))
        if span < 2:
            return
        along = (tip - tail) / span
        head = min(0.75 * self.em, 0.8 * span)
        neck, side = tip - along * head, np.array([-along[1], along[0]]) * head * 0.42
        self.line([tail, neck], colour, width)
        if self._near(tip, head):
            self.region([np.array([tip, neck + side, neck - side])], colour, smooth=True)

    def _near(self, points: Array, margin: float) -> list[list[float]]:
        """The points within a margin of the bounds. Most calls have one, for which numpy is slow."""
        area = self.bounds.adjusted(-margin, -margin, margin, margin)
        return [point for point in points.reshape(-1, 2).tolist() if area.contains(*point)]


def polygon(points: Array) -> QPolygonF:
    result: QPolygonF = create_qpolygonf(len(points))
    ndarray_from_qpolygonf(result)[:] = points
    return result


@lru_cache(maxsize=2048)
def brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@lru_cache(maxsize=512)
def pen(colour: str, width: float, dashed: bool = False) -> QPen:
    # Square caps close the joints between segments, but would show through a translucent colour.
    flat = dashed or len(colour) > 7
    pen = QPen(brush(colour), width, c=Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.SquareCap)
    if dashed:
        pen.setDashPattern([3.5, 2.5])
    return pen


@lru_cache(maxsize=128)
def _symbol(name: str, size: float) -> QPainterPath:
    scale = size * {"s": 0.9, "d": 1.35, "star": 1.0}.get(name, 1.15)
    path: QPainterPath = QTransform.fromScale(scale, scale).map(Symbols[name])
    return path
