"""This module remembers how far a table is scrolled, and tells what part of it the pointer is over."""

from PySide6.QtCore import QPointF, QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.room import Memory
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import grown

THICKNESS = 0.4  # ems
SHORTEST_THUMB = 1.2  # ems
GRIP = 5  # A press within so many pixels of a bar takes hold of it.


class ScrollBar:
    """A ScrollBar counts rows or columns, and not pixels, so it takes millions of them."""

    def __init__(self, is_vertical: bool) -> None:
        self._is_vertical = is_vertical
        self._first = self._total = self._capacity = 0
        self._track = QRectF()

    @property
    def in_view(self) -> range:
        return range(self._first, min(self._first + self._capacity, self._total))

    @property
    def is_needed(self) -> bool:
        return self._total > self._capacity

    def fit(self, total: int, capacity: int) -> None:
        """Take note of how many items there are, and of how many can be seen at once."""
        self._total, self._capacity = total, max(capacity, 1)
        self._move_to(self._first)

    def move_by(self, items: int) -> None:
        self._move_to(self._first + items)

    def bring_into_view(self, item: int) -> None:
        if item not in self.in_view:
            self._move_to(item - self._capacity // 2)

    def is_at(self, pixel: Array) -> bool:
        return self.is_needed and grown(self._track, GRIP).contains(QPointF(*pixel))

    def drag_to(self, pixel: Array) -> None:
        """Scroll so that the middle of the thumb is at a pixel."""
        if self._is_vertical:
            share = (pixel[1] - self._track.top()) / self._track.height()
        else:
            share = (pixel[0] - self._track.left()) / self._track.width()
        self._move_to(round(share * self._total - self._capacity / 2))

    def draw(self, canvas: Canvas, area: QRectF) -> None:
        """Draw the bar just outside the right or the bottom edge of an area, if it is needed."""
        if not self.is_needed or area.isEmpty():
            return
        thickness = THICKNESS * canvas.em
        length = area.height() if self._is_vertical else area.width()
        thumb_length = min(max(length * self._capacity / self._total, SHORTEST_THUMB * canvas.em), length)
        offset = (length - thumb_length) * self._first / (self._total - self._capacity)
        if self._is_vertical:
            self._track = QRectF(area.right() + thickness / 3, area.top(), thickness, length)
            thumb = QRectF(self._track.left(), area.top() + offset, thickness, thumb_length)
        else:
            self._track = QRectF(area.left(), area.bottom() + thickness / 4, length, thickness)
            thumb = QRectF(area.left() + offset, self._track.top(), thumb_length, thickness)
        canvas.rectangle(self._track, canvas.theme.window, radius=thickness / 2)
        canvas.rectangle(thumb, canvas.theme.muted, radius=thickness / 2)

    def _move_to(self, first: int) -> None:
        self._first = max(0, min(first, self._total - self._capacity))


class Scrolling:
    """A Scrolling holds a table's two scroll bars, and where its rows were last drawn."""

    def __init__(self) -> None:
        self.down, self.across = ScrollBar(is_vertical=True), ScrollBar(is_vertical=False)
        self.row_places: dict[int, QRectF] = {}
        self.has_table = False  # It stays false in a panel that never draws one.
        self.is_under_pointer = False
        self._followed: int | None = None

    @classmethod
    def kept_in(cls, memory: Memory) -> "Scrolling":
        """Return the scrolling of the panel that has this memory."""
        return memory.recall("scrolling", None, cls)

    def follow(self, row: int | None) -> None:
        """Bring a row into view when it is first highlighted, unless rows would move under the pointer."""
        if row is not None and row != self._followed and not self.is_under_pointer:
            self.down.bring_into_view(row)
        self._followed = row

    def move_by(self, columns: int, rows: int) -> None:
        self.across.move_by(columns)
        self.down.move_by(rows)

    def bar_at(self, pixel: Array) -> ScrollBar | None:
        return next((bar for bar in (self.down, self.across) if bar.is_at(pixel)), None)

    def row_at(self, pixel: Array) -> int | None:
        point = QPointF(*pixel)
        return next((row for row, place in self.row_places.items() if place.contains(point)), None)
