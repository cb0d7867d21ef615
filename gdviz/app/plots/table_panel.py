"""A panel that is a table. Only the rows in view are ever computed."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.scroller import Scroller
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import LEFT, RIGHT
from gdviz.text.numbers import count

ROW_HEIGHT = 1.4
COLUMN_WIDTH = 5.0
FEWEST_ROWS = 3
SMALLEST_ALONE = 0.28  # the size of text down to which a table that is exported alone shows every row


class TablePanel(Panel):
    """The first column names the rows, and stays when the others scroll."""

    first_width = 3.2  # in ems
    indent = 0.0

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._down, self._across = Scroller(vertical=True), Scroller(vertical=False)
        self._rows_area, self._row_height = QRectF(), 1.0
        self._hovered = False
        self._followed: int | None = None

    def headings(self) -> list[str]:
        raise NotImplementedError

    def row_count(self) -> int:
        raise NotImplementedError

    def rows(self, shown: range) -> list[list[str]]:
        raise NotImplementedError

    def footer(self) -> list[list[str]]:
        return []

    def pointed_row(self) -> int | None:
        return None

    def example_in(self, row: int) -> int | None:
        return None

    def decorate(self, canvas: Canvas, row: int, rect: QRectF) -> None:
        """Add a mark to a row."""

    def column_widths(self, em: float, columns: int) -> tuple[float, float]:
        """Of the first column, and of each other one."""
        first = self.first_width * em
        spare = self.body.width() - first
        return first, spare / max(min(columns - 1, int(spare / (COLUMN_WIDTH * em))), 1)

    def draw_moving(self, canvas: Canvas) -> None:
        if canvas.style.printed:
            self._print(canvas)
            return
        body = self.body
        headings = self.headings()
        footer = self.footer()
        pointed = self.pointed_row()
        height = self._row_height = ROW_HEIGHT * canvas.em * canvas.style.small
        first, width = self.column_widths(canvas.em, len(headings))
        if canvas.style.presenting and max(map(canvas.measure, headings[1:])) > width - 0.5 * canvas.em:
            upper, headings = _in_two_lines(headings)
            self._across.fit(len(headings) - 1, round((body.width() - first) / width))
            self._write_row(
                canvas,
                upper,
                QRectF(body.topLeft(), QSizeF(body.width(), height)),
                (first, width),
                canvas.theme.muted,
            )
            body = body.adjusted(0, 0.85 * height, 0, 0)
        footer = footer[: max(int(body.height() / height) - 2, 0)]
        self._across.fit(len(headings) - 1, round((body.width() - first) / width))
        self._down.fit(self.row_count(), int(body.height() / height + 0.1) - 1 - len(footer))
        if pointed is not None and pointed != self._followed and not self._hovered:
            self._down.bring_into_view(pointed)
        self._followed, shown = pointed, self._down.shown
        self._rows_area = QRectF(body.left(), body.top() + height, body.width(), len(shown) * height)
        for place, cells in enumerate([headings, *self.rows(shown), *footer]):
            rect = QRectF(body.left(), body.top() + place * height, body.width(), height)
            in_body = 0 < place <= len(shown)
            if in_body and shown[place - 1] == pointed:
                canvas.rectangle(rect, canvas.theme.highlight)
            if in_body:
                self.decorate(canvas, shown[place - 1], rect)
            colour = canvas.theme.ink if in_body else canvas.theme.current if place else canvas.theme.muted
            self._write_row(canvas, cells, rect, (first, width), colour)
        for y in (self._rows_area.top(), self._rows_area.bottom())[: 1 + bool(footer)]:
            canvas.line([(body.left(), y), (body.right(), y)], canvas.theme.border, canvas.style.thin)
        self._down.paint(canvas, self._rows_area)
        self._across.paint(canvas, body.adjusted(first, 0, 0, -0.2 * canvas.em))

    def row_at(self, pixel: Array | None) -> int | None:
        if pixel is None or not self._rows_area.adjusted(0, 0, 0, -1).contains(QPointF(*pixel)):
            return None
        row = self._down.first + int((pixel[1] - self._rows_area.top()) / self._row_height)
        return row if row < self.row_count() else None

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        row, self._hovered = self.row_at(pixel), pixel is not None
        self.pointer.point_at(example=None if row is None else self.example_in(row))
        return None

    def grab(self, pixel: Array) -> Drag | None:
        return next((bar.drag_to for bar in (self._down, self._across) if bar.is_at(pixel)), None)

    def scroll(self, across: int, down: int) -> bool:
        self._down.move_to(self._down.first + down)
        self._across.move_to(self._across.first + across)
        return True

    def _print(self, canvas: Canvas) -> None:
        """Every column, as small as that takes. Rows that cannot be shown are counted."""
        body = self.body
        em = canvas.em
        theme = canvas.theme
        footer = self.footer()
        total = self.row_count()
        smallest = SMALLEST_ALONE if len(self.neighbours) == 1 else canvas.style.small
        lines = body.height() / (ROW_HEIGHT * em) - 1 - len(footer)
        whole = body.height() / (ROW_HEIGHT * em * (total + 1 + len(footer)))
        shown = max(int(lines) - 1, FEWEST_ROWS)
        shown = total if whole >= smallest or shown + 1 >= total else shown
        table = [self.headings(), *self.rows(range(shown)), *footer]
        widths = [max(map(canvas.measure, column)) + em for column in zip(*table, strict=True)]
        widths[0] += self.indent * em
        size = min(
            canvas.style.small,
            body.width() / sum(widths),
            body.height() / (ROW_HEIGHT * em * (len(table) + (shown < total))),
        )
        edges = body.left() + np.cumsum(widths) * body.width() / sum(widths)
        height, y = ROW_HEIGHT * em * size, body.top()
        for place, cells in enumerate(table):
            rect, in_body = QRectF(body.left(), y, body.width(), height), 0 < place <= shown
            if in_body and place - 1 == self.pointed_row():
                canvas.rectangle(rect, theme.highlight)
            if in_body:
                self.decorate(canvas, place - 1, rect)
            colour = theme.ink if in_body else theme.current if place else theme.muted
            middle = rect.center().y()
            canvas.text(cells[0], (body.left() + self.indent * em, middle), colour, size=size)
            for cell, edge in zip(cells[1:], edges[1:], strict=True):
                canvas.text(cell, (edge - 0.2 * em, middle), colour, RIGHT, size=size)
            y += height
            if place == shown < total:
                rest = tr("and {count} more rows", count=count(total - shown))
                canvas.text(rest, (body.left(), y + height / 2), theme.muted, size=size)
                y += height
            if place == 0 or (place == shown and footer):
                canvas.line([(body.left(), y), (body.right(), y)], theme.border, canvas.style.thin)

    def _write_row(
        self, canvas: Canvas, cells: list[str], rect: QRectF, widths: tuple[float, float], colour: str
    ) -> None:
        (first, width), y, size = widths, rect.center().y(), canvas.style.small
        indent = self.indent * canvas.em
        canvas.text(cells[0], (rect.left() + indent, y), colour, LEFT, size=size, room=first - indent)
        for place, column in enumerate(self._across.shown, 1):
            at = rect.left() + first + place * width - 0.2 * canvas.em, y
            canvas.text(cells[column + 1], at, colour, RIGHT, size=size, room=width - 0.5 * canvas.em)


def _in_two_lines(headings: list[str]) -> tuple[list[str], list[str]]:
    parts = [heading.rpartition(" ") for heading in headings]
    return [upper.rstrip(":") for upper, _, _ in parts], [lower for _, _, lower in parts]
