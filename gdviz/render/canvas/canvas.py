"""Shapes, and text that keeps clear of other text. The same calls paint the screen and every export."""

import math
from collections.abc import Iterable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QRegion, QTransform

from gdviz.core.base.arrays import Array
from gdviz.render.canvas.geometry import clipped, inside, sampled
from gdviz.render.canvas.lettering import CENTRE, LEFT, LINE_HEIGHT, Anchor, Written, advance, placed, wrapped
from gdviz.render.canvas.shapes import Point, Shapes, pen
from gdviz.render.theme.fonts import code_font, font, metrics
from gdviz.render.theme.style import Style, faded

BASELINE = 0.95  # text heights below the top of a line
_AROUND = (1, -1), (1, 1), (-1, -1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1)
_NO_POINTS = np.empty((0, 2))


class Canvas(Shapes):
    """Text is always plain, so a column called <b>x stays as it was typed."""

    def __init__(self, painter: QPainter, style: Style, rect: QRectF, exposed: QRegion | None = None) -> None:
        """On screen, only the exposed region is being repainted."""
        super().__init__(painter, style, rect)
        self._exposed = exposed
        self.written: list[Written] = []
        self.reserved: list[QRectF] = []  # what labels must keep clear of, besides text
        self.ink = _NO_POINTS  # on lines that labels should not cross

    def measure(self, text: str, size: float = 1.0, bold: bool = False) -> float:
        return advance(text, round(self.em * size), bold)

    def text(
        self,
        text: str,
        at: Point,
        colour: str,
        anchor: Anchor = LEFT,
        *,
        size: float = 1.0,
        bold: bool = False,
        room: float = math.inf,
        backing: str | None = None,
        angle: float = 0.0,
    ) -> QRectF:
        """One line, made to fit the room."""
        if not angle:
            self.write(line := placed(self.style, text, at, colour, anchor, size, bold, room), backing)
            return line.rect
        line = placed(self.style, text, (0, 0), colour, anchor, size, bold, room)
        placement = QTransform().translate(at[0], at[1]).rotate(angle)
        self.painter.save()
        self.painter.setTransform(placement, combine=True)
        self._paint_text(line, backing)
        self.painter.restore()
        self.written.append(line._replace(rect=placement.mapRect(line.rect)))
        return self.written[-1].rect

    def write(self, line: Written, backing: str | None = None) -> None:
        if line.text:
            self.written.append(line)
            if self.exposes(line):
                self._paint_text(line, backing)

    def exposes(self, line: Written) -> bool:
        return self._exposed is None or self._exposed.intersects(line.reach)

    def label(
        self, text: str, places: Iterable[Point], colour: str, *, bold: bool = False, gap: float = 0.7
    ) -> None:
        """Write beside the first of these places that has room or, with no gap, on it. Or nothing."""
        if room := self.room_for(text, places, bold, gap):
            self.label_in(text, room, colour, bold)

    def label_in(self, text: str, room: QRectF, colour: str, bold: bool = False) -> None:
        at, backing = (room.center().x(), room.center().y()), faded(self.theme.card, 0.85)
        self.text(text, at, colour, CENTRE, size=self.style.small, bold=bold, backing=backing)

    def room_for(
        self, text: str, places: Iterable[Point], bold: bool = False, gap: float = 0.7
    ) -> QRectF | None:
        width = self.measure(text, self.style.small, bold)
        height = self.em * self.style.small * LINE_HEIGHT
        for x, y in places:
            for right, down in _AROUND if gap else [(0, 0)]:
                distance = gap * self.em * (0.6 if right and down else 1.0)
                room = QRectF(
                    x + right * distance + (right - 1) * width / 2,
                    y + down * distance + (down - 1) * height / 2,
                    width,
                    height,
                )
                if self.is_free(room):
                    return room
        return None

    def footnotes(self, lines: list[str], top: bool = False, centred: bool = False) -> None:
        """Remarks along the lower or upper edge."""
        self.write_footnotes(self.placed_footnotes(lines, top, centred))

    def placed_footnotes(self, lines: list[str], top: bool = False, centred: bool = False) -> list[Written]:
        em, rect = self.em, self.bounds
        x, anchor = (rect.center().x(), CENTRE) if centred else (rect.left() + 0.6 * em, LEFT)
        edge, inwards = (rect.top(), em) if top else (rect.bottom(), -em)
        look = self.theme.ink, anchor, self.style.small, False, rect.width() - 1.2 * em
        return [
            placed(self.style, line, (x, edge + (0.9 + 1.35 * index) * inwards), *look)
            for index, line in enumerate(lines)
        ]

    def write_footnotes(self, lines: list[Written]) -> None:
        for line in lines:
            self.write(line, faded(self.theme.card, 0.88))

    def tip(self, text: str, point: Array) -> None:
        """The values under the pointer, over whatever else is there. A class gets only the ring."""
        self.ring(point, 0.55 * self.em, self.theme.ink, self.style.medium)
        if self.style.presenting:
            return
        em, rect, size = self.em, self.bounds, self.style.small
        width = min(self.measure(text, size), rect.width() - em)
        x = min(max(point[0] - width / 2, rect.left() + em / 2), rect.right() - width - em / 2)
        y = point[1] - 1.5 * em if point[1] - 2.2 * em > rect.top() else max(point[1], rect.top()) + 1.8 * em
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
        self.painter.setPen(pen(colour, 1.0))
        self.painter.drawText(rect, flags, text)
        self.written.append(Written(text, metrics(pixels).boundingRect(rect, flags, text), pixels))

    def code(self, text: str, at: Point, room: float) -> None:
        """One line of a program. It shrinks to fit, since half of it would be no use."""
        pixels = round(self.em * self.style.small)
        while (width := QFontMetricsF(code_font(pixels)).horizontalAdvance(text)) > room and pixels > 1:
            pixels -= 1
        rect = QRectF(at[0], at[1] - pixels * LINE_HEIGHT / 2, width, pixels * LINE_HEIGHT)
        self.painter.setFont(code_font(pixels))
        self.painter.setPen(pen(self.theme.accent, 1.0))
        self.painter.drawText(QPointF(rect.left(), rect.top() + BASELINE * pixels), text)
        self.written.append(Written(text, rect, pixels))

    def wrapped(self, text: str, width: float, size: float = 1.0) -> list[str]:
        return wrapped(text, width, round(self.em * size))

    def reserve(self, point: Array, size: float) -> None:
        self.reserved.append(QRectF(point[0] - size / 2, point[1] - size / 2, size, size))

    def reserve_points(self, points: Array) -> None:
        self.ink = np.vstack([self.ink, points])

    def reserve_line(self, points: Array) -> None:
        self.reserve_points(sampled(*clipped(points[:-1], points[1:], self.bounds), self.em / 2))

    def has_text_at(self, point: Array) -> bool:
        return any(line.rect.contains(*point.tolist()) for line in self.written)

    def crowding(self, rect: QRectF) -> float:
        """How much a label there would cover. Text counts for more than points and lines do."""
        padded = rect.adjusted(-self.em / 4, -1, self.em / 4, 1)
        taken = (*self.reserved, *(written.rect for written in self.written))
        return 100 * sum(map(padded.intersects, taken)) + int(inside(self.ink, rect, self.em / 3).sum())

    def is_free(self, rect: QRectF) -> bool:
        padded = rect.adjusted(-self.em / 4, -1, self.em / 4, 1)
        taken = (*self.reserved, *(written.rect for written in self.written))
        if not self.bounds.contains(padded) or any(map(padded.intersects, taken)):
            return False
        return not (len(self.ink) and inside(self.ink, rect, self.em / 4).any())

    def _paint_text(self, line: Written, backing: str | None) -> None:
        rect, pixels = line.rect, line.pixels
        if backing:
            self.rectangle(rect.adjusted(-pixels / 5, 0, pixels / 5, 0), backing, radius=pixels / 4)
        self.painter.setFont(font(pixels, line.bold))
        self.painter.setPen(pen(line.colour, 1.0))
        self.painter.drawText(QPointF(rect.left(), rect.top() + BASELINE * pixels), line.text)
