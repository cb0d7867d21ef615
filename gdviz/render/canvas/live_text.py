"""Text that changes with the step. It is laid out before it is painted, to find what must be repainted."""

from collections.abc import Callable
from itertools import zip_longest

from PySide6.QtCore import QRect

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import Lettering, Written
from gdviz.render.theme.style import Style


class LiveText:
    def __init__(self, write: Callable[[Lettering], None]) -> None:
        self._write = write
        self._painted: list[Written] = []
        self._ahead: list[Written] | None = None  # laid out for the next painting

    def changed_area(self, style: Style) -> QRect:
        """Around the lines that differ from those last painted."""
        self._ahead, area = self._laid_out(style), QRect()
        for old, new in zip_longest(self._painted, self._ahead):
            if old != new:
                for line in filter(None, (old, new)):
                    area |= line.reach
        return area

    def forget(self) -> None:
        """After an edit, what was laid out ahead no longer holds."""
        self._ahead = None

    def paint(self, canvas: Canvas) -> None:
        self._painted = self._laid_out(canvas.style) if self._ahead is None else self._ahead
        self._ahead = None
        for line in self._painted:
            canvas.write(line)

    def _laid_out(self, style: Style) -> list[Written]:
        lettering = Lettering(style)
        self._write(lettering)
        return lettering.lines
