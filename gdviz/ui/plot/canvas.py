"""Drawing in pixels, from numpy arrays. The same calls paint the screen, a PNG, an SVG and a PDF."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from gdviz.core.arrays import Array
from gdviz.ui.plot.geometry import clipped, inside, sampled
from gdviz.ui.style import Style, faded, font, metrics

Point = Sequence[float] | Array
LINE_HEIGHT = 1.2
SMALLEST_SHRINK = 0.72
# An anchor is the share of a text's width and height that lies left of and above its position.
LEFT, CENTRE, RIGHT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5)

_LINES = PrimitiveArray(QLineF, 4)


@dataclass(frozen=True)
class Written:
    text: str
    rect: QRectF
    pixels: int


class Canvas:
    """Text is always plain, so a column called <b>x stays as it was typed."""

    def __init__(self, painter: QPainter, style: Style, rect: QRectF) -> None:
        self.painter, self.style, self.theme, self.em = painter, style, style.theme, style.em
        self.bounds = rect
        self.written: list[Written] = []
        self.reserved: list[QRectF] = []  # what labels must keep clear of, besides text
        self._ink = np.empty((0, 2))  # points on lines that labels should not cross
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

    # Shapes

    def segments(self, starts: Array, ends: Array, colour: str, width: float, dashed: bool = False) -> None:
        """Separate segments take Qt's fast path; a thick polyline is twenty times slower."""
        starts, ends = clipped(starts, ends, self.bounds, 2 * width)
        if len(starts):
            _LINES.resize(len(starts))
            lines = _LINES.ndarray()
            lines[:, :2], lines[:, 2:] = starts, ends
            self.painter.setPen(_pen(colour, width, dashed))
            self.painter.drawLines(*_LINES.drawargs())

    def line(self, points: Array | Sequence[Point], colour: str, width: float, dashed: bool = False) -> None:
        points = np.asarray(points, dtype=float)
        self.segments(points[:-1], points[1:], colour, width, dashed)

    def region(self, outlines: Iterable[Array], colour: str, smooth: bool = False) -> None:
        """Fill what the outlines enclose. Smoothing is slow, and needless under a drawn edge."""
        path = QPainterPath()
        for outline in outlines:
            path.addPolygon(polygon(outline))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        self.painter.fillPath(path, brush(colour))
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def rectangle(self, rect: QRectF, fill: str, edge: str | None = None, radius: float = 0.0) -> None:
        if edge is None and not radius:
            self.painter.fillRect(rect, brush(fill))
            return
        self.painter.setPen(_pen(edge, 1.0) if edge else Qt.PenStyle.NoPen)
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
        points = points.reshape(-1, 2)
        shown = points[inside(points, self.bounds, size)].tolist()
        rim = 2 * max(self.style.thin, size / 7) if edge else 0.0
        layers = [(edge, size + rim), (fill, size)] if edge else [(fill, size)]
        self.painter.setPen(Qt.PenStyle.NoPen)
        for x, y in shown:
            for colour, across in layers:
                self.painter.setBrush(brush(colour))
                if symbol == "o":
                    self.painter.drawEllipse(QPointF(x, y), across / 2, across / 2)
                else:
                    self.painter.drawPath(_symbol(symbol, across).translated(x, y))

    def ring(self, points: Array, size: float, colour: str, width: float) -> None:
        self.painter.setPen(_pen(colour, width))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        points = points.reshape(-1, 2)
        for x, y in points[inside(points, self.bounds, size)].tolist():
            self.painter.drawEllipse(QPointF(x, y), size / 2, size / 2)

    def arrow(self, tail: Array, tip: Array, colour: str, width: float) -> None:
        span = math.hypot(*(tip - tail))
        if span < 2:
            return
        along = (tip - tail) / span
        head = min(0.75 * self.em, 0.8 * span)
        neck, side = tip - along * head, np.array([-along[1], along[0]]) * head * 0.42
        self.line([tail, neck], colour, width)
        if inside(tip, self.bounds, head):
            self.region([np.array([tip, neck + side, neck - side])], colour, smooth=True)

    # Text

    def measure(self, text: str, size: float = 1.0, bold: bool = False) -> float:
        return _advance(text, round(self.em * size), bold)

    def text(
        self,
        text: str,
        at: Point,
        colour: str,
        anchor: tuple[float, float] = LEFT,
        *,
        size: float = 1.0,
        bold: bool = False,
        room: float = math.inf,
        backing: str | None = None,
        angle: float = 0.0,
    ) -> QRectF:
        """One line. If it is wider than the room, it shrinks a little and is then cut short."""
        pixels = round(self.em * size)
        width = _advance(text, pixels, bold)
        if width > room:
            pixels = max(int(pixels * max(room / width, SMALLEST_SHRINK)), 1)
            text = metrics(pixels, bold).elidedText(text, Qt.TextElideMode.ElideRight, max(room, 0) + 1)
            width = _advance(text, pixels, bold)
        height = pixels * LINE_HEIGHT
        rect = QRectF(-anchor[0] * width, -anchor[1] * height, width, height)
        placement = QTransform().translate(at[0], at[1]).rotate(angle)
        painter = self.painter
        if angle:
            painter.save()
            painter.setTransform(placement, combine=True)
        else:
            rect = placement.mapRect(rect)
        if backing:
            self.rectangle(rect.adjusted(-pixels / 5, 0, pixels / 5, 0), backing, radius=pixels / 4)
        painter.setFont(font(pixels, bold))
        painter.setPen(_pen(colour, 1.0))
        painter.drawText(QPointF(rect.left(), rect.top() + 0.95 * pixels), text)
        if angle:
            painter.restore()
            rect = placement.mapRect(rect)
        if text:
            self.written.append(Written(text, rect, pixels))
        return rect

    def label(
        self, text: str, places: Iterable[Point], colour: str, *, bold: bool = False, gap: float = 0.7
    ) -> None:
        """Write beside the first of these places that has room. With none, write nothing."""
        if room := self.room_for(text, places, bold, gap):
            self.label_in(text, room, colour, bold)

    def label_in(self, text: str, room: QRectF, colour: str, bold: bool = False) -> None:
        at, backing = (room.center().x(), room.center().y()), faded(self.theme.card, 0.85)
        self.text(text, at, colour, CENTRE, size=self.style.small, bold=bold, backing=backing)

    def room_for(
        self, text: str, places: Iterable[Point], bold: bool = False, gap: float = 0.7
    ) -> QRectF | None:
        width, height = self.measure(text, self.style.small, bold), self.em * self.style.small * LINE_HEIGHT
        for x, y in places:
            for right, down in ((1, -1), (1, 1), (-1, -1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1)):
                reach = gap * self.em * (0.6 if right and down else 1.0)
                room = QRectF(
                    x + right * reach + (right - 1) * width / 2,
                    y + down * reach + (down - 1) * height / 2,
                    width,
                    height,
                )
                if self.is_free(room):
                    return room
        return None

    def footnotes(self, lines: list[str], top: bool = False) -> None:
        """Remarks in the lower or upper left corner."""
        em, rect, size = self.em, self.bounds, self.style.small
        for index, line in enumerate(lines):
            offset = (0.9 + 1.35 * index) * em
            at = rect.left() + 0.6 * em, rect.top() + offset if top else rect.bottom() - offset
            backing = faded(self.theme.card, 0.88)
            self.text(line, at, self.theme.ink, size=size, room=rect.width() - 1.2 * em, backing=backing)

    def tip(self, text: str, point: Array) -> None:
        """The values under the pointer, over whatever else is there."""
        em, rect, size = self.em, self.bounds, self.style.small
        width = min(self.measure(text, size), rect.width() - em)
        x = min(max(point[0] - width / 2, rect.left() + em / 2), rect.right() - width - em / 2)
        y = point[1] - 1.5 * em if point[1] - 2.2 * em > rect.top() else max(point[1], rect.top()) + 1.8 * em
        self.ring(point, 0.55 * em, self.theme.ink, self.style.medium)
        at = x, min(y, rect.bottom() - em)
        self.text(text, at, self.theme.card, size=size, room=width + 1, backing=self.theme.ink)

    def paragraph(
        self, text: str, rect: QRectF, colour: str, size: float = 1.0, centred: bool = False
    ) -> None:
        pixels = round(self.em * size)
        flags = Qt.TextFlag.TextWordWrap | (
            Qt.AlignmentFlag.AlignCenter if centred else Qt.AlignmentFlag.AlignTop
        )
        self.painter.setFont(font(pixels))
        self.painter.setPen(_pen(colour, 1.0))
        self.painter.drawText(rect, flags, text)
        self.written.append(Written(text, metrics(pixels).boundingRect(rect, flags, text), pixels))

    def reserve(self, point: Array, size: float) -> None:
        self.reserved.append(QRectF(point[0] - size / 2, point[1] - size / 2, size, size))

    def reserve_points(self, points: Array) -> None:
        self._ink = np.vstack([self._ink, points])

    def reserve_line(self, points: Array) -> None:
        self.reserve_points(sampled(*clipped(points[:-1], points[1:], self.bounds), self.em / 2))

    def is_free(self, rect: QRectF) -> bool:
        padded = rect.adjusted(-self.em / 4, -1, self.em / 4, 1)
        taken = (*self.reserved, *(written.rect for written in self.written))
        if not self.bounds.contains(padded) or any(map(padded.intersects, taken)):
            return False
        return not (len(self._ink) and inside(self._ink, rect, self.em / 4).any())


def polygon(points: Array) -> QPolygonF:
    result: QPolygonF = create_qpolygonf(len(points))
    ndarray_from_qpolygonf(result)[:] = points
    return result


@lru_cache(maxsize=2048)
def brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@lru_cache(maxsize=512)
def _pen(colour: str, width: float, dashed: bool = False) -> QPen:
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


@lru_cache(maxsize=4096)
def _advance(text: str, pixels: int, bold: bool) -> float:
    return metrics(pixels, bold).horizontalAdvance(text)
