"""A painted scroll bar that counts rows, not pixels, and so takes millions of them."""

from PySide6.QtCore import QPointF, QRectF

from gdviz.core.base.arrays import Array
from gdviz.render.canvas.canvas import Canvas


class Scroller:
    def __init__(self, vertical: bool) -> None:
        self._vertical = vertical
        self.first = self._total = self._shown = 0
        self._track = QRectF()

    @property
    def shown(self) -> range:
        return range(self.first, min(self.first + self._shown, self._total))

    @property
    def needed(self) -> bool:
        return self._total > self._shown

    def fit(self, total: int, shown: int) -> None:
        self._total, self._shown = total, max(shown, 1)
        self.move_to(self.first)

    def move_to(self, first: int) -> None:
        self.first = max(0, min(first, self._total - self._shown))

    def bring_into_view(self, row: int) -> None:
        if row not in self.shown:
            self.move_to(row - self._shown // 2)

    def is_at(self, pixel: Array) -> bool:
        return self.needed and self._track.adjusted(-5, -5, 5, 5).contains(QPointF(*pixel))

    def drag_to(self, pixel: Array) -> None:
        track = self._track
        share = (
            (pixel[1] - track.top()) / track.height()
            if self._vertical
            else (pixel[0] - track.left()) / track.width()
        )
        self.move_to(round(share * self._total - self._shown / 2))

    def paint(self, canvas: Canvas, area: QRectF) -> None:
        """Along the right or bottom edge of an area, just outside it."""
        if not self.needed or area.isEmpty():
            return
        thickness = 0.4 * canvas.em
        length = area.height() if self._vertical else area.width()
        size = min(max(length * self._shown / self._total, 1.2 * canvas.em), length)
        offset = (length - size) * self.first / (self._total - self._shown)
        if self._vertical:
            self._track = QRectF(area.right() + thickness / 3, area.top(), thickness, length)
            thumb = QRectF(self._track.left(), area.top() + offset, thickness, size)
        else:
            self._track = QRectF(area.left(), area.bottom() + thickness / 4, length, thickness)
            thumb = QRectF(area.left() + offset, self._track.top(), size, thickness)
        canvas.rectangle(self._track, canvas.theme.window, radius=thickness / 2)
        canvas.rectangle(thumb, canvas.theme.muted, radius=thickness / 2)
