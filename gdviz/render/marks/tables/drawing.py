"""These functions draw a table that has been laid out."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.marks.table import REMARK_LINE, Brackets, Cell, CodeLine, Sentence, Sizing, TableRow
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE
from gdviz.render.marks.runs import draw_run_marker
from gdviz.render.marks.tables.cells import CellWriter, placed_cell
from gdviz.render.marks.tables.layout import UPPER_HEADING, TableLayout, TableLine
from gdviz.render.marks.tables.scrolling import Scrolling

# These lengths are in ems.
MARKER_INSET = 0.55
CODE_INDENT = 0.5
BRACKET_TICK = 0.25
HEADING_GAP = 0.7  # The small headings of a snug table keep so far apart.
HEADING_MIDDLE = 0.75  # Their middle is so far below the top of the table.
REMARK_MIDDLE = 0.8  # The middle of a remark's first line is so far below the last row.
BAR_RAISE = 0.2  # The bar that scrolls across stands so far up, to stay inside the card.


def draw_layout(canvas: Canvas, layout: TableLayout, scrolling: Scrolling, writer: CellWriter) -> None:
    """Draw a table, and tell its scrolling where the rows are."""
    writer.begin_frame()
    table, area, height = layout.table, layout.area, layout.line_height
    scrolling.has_table = True
    scrolling.row_places = {
        row: QRectF(area.left(), layout.rows_top + place * height, area.width(), height)
        for place, row in enumerate(layout.rows_in_view)
    }
    if table.highlighted in scrolling.row_places:
        canvas.rectangle(scrolling.row_places[table.highlighted], canvas.theme.highlight)
    for place, headings in enumerate(layout.headings):
        _draw_cells(canvas, layout, writer, headings, layout.top + (place * UPPER_HEADING + 0.5) * height)
    if table.headings and table.sizing is Sizing.SNUG:
        _draw_small_headings(canvas, layout)
    for place, line in enumerate([*layout.lines, *layout.footer]):
        _draw_line(canvas, layout, writer, line, layout.rows_top + (place + 0.5) * height)
    for brackets in table.brackets:
        _draw_brackets(canvas, layout, brackets)
    if table.sizing is Sizing.LIST:
        _draw_rules(canvas, layout)
    _draw_remark(canvas, layout)
    _draw_scroll_bars(canvas, layout, scrolling)


def _draw_line(canvas: Canvas, layout: TableLayout, writer: CellWriter, line: TableLine, y: float) -> None:
    area, small = layout.area, min(canvas.style.small, layout.size)
    match line:
        case TableRow():
            if line.look is not None:
                draw_run_marker(canvas, line.look, np.array([area.left() + MARKER_INSET * canvas.em, y]))
            _draw_cells(canvas, layout, writer, line.cells, y)
        case Sentence():
            left = max(area.left(), layout.columns[0].left)
            canvas.text(line.text, (left, y), canvas.theme.resolve(line.colour), size=small)
        case CodeLine():
            indent = CODE_INDENT * canvas.em
            canvas.code(line.text, (area.left() + indent, y), area.width() - indent, small)


def _draw_cells(
    canvas: Canvas, layout: TableLayout, writer: CellWriter, cells: Sequence[Cell], y: float
) -> None:
    for place in layout.columns:
        cell = cells[place.number]
        if cell.text:
            writer.write(canvas, cell, place, y, layout.size)


def _draw_small_headings(canvas: Canvas, layout: TableLayout) -> None:
    """Write headings that may be wider than their columns. One that would touch the next is left out."""
    y, limit = layout.top + HEADING_MIDDLE * canvas.em, math.inf
    lines = []
    for place in reversed(layout.columns):
        heading = layout.table.headings[place.number]
        if not heading.text:
            continue
        line = placed_cell(canvas, heading, place, y, canvas.style.small)
        if line.rect.right() < limit:
            lines.append(line)
            limit = line.rect.left() - HEADING_GAP * canvas.em
    for line in reversed(lines):
        canvas.write(line)


def _draw_brackets(canvas: Canvas, layout: TableLayout, brackets: Brackets) -> None:
    first, last = layout.columns[brackets.columns[0]], layout.columns[brackets.columns[-1]]
    top, bottom, colour = layout.rows_top, layout.rows_bottom, canvas.theme.resolve(brackets.colour)
    above = (first.left + last.right) / 2, (layout.top + top) / 2
    canvas.text(brackets.title, above, colour, CENTRE, size=layout.size, bold=True)
    tick, width = BRACKET_TICK * canvas.em, max(canvas.style.thin, canvas.em / 14)
    for x, tip in ((first.left, first.left + tick), (last.right, last.right - tick)):
        canvas.line([(tip, top), (x, top), (x, bottom), (tip, bottom)], colour, width)
    if brackets.sign:
        before = layout.columns[brackets.columns[0] - 1]
        middle = (before.left + before.right) / 2, (top + bottom) / 2
        canvas.text(brackets.sign, middle, canvas.theme.ink, CENTRE, size=layout.size)


def _draw_rules(canvas: Canvas, layout: TableLayout) -> None:
    """Draw the lines that part the rows from the headings and from the footer."""
    left, right = layout.area.left(), layout.area.right()
    for y, neighbours in ((layout.rows_top, layout.headings), (layout.rows_bottom, layout.footer)):
        if neighbours:
            canvas.line([(left, y), (right, y)], canvas.theme.border, canvas.style.thin)


def _draw_remark(canvas: Canvas, layout: TableLayout) -> None:
    area, em = layout.area, canvas.em
    below_rows = layout.remark_top + REMARK_MIDDLE * em
    first_y = min(below_rows, area.bottom() - (0.5 + (len(layout.remark) - 1) * REMARK_LINE) * em)
    for place, line in enumerate(layout.remark):
        at, colour = (
            (area.center().x(), first_y + place * REMARK_LINE * em),
            canvas.theme.resolve(line.colour),
        )
        canvas.text(line.text, at, colour, CENTRE, size=canvas.style.small, room=area.width())


def _draw_scroll_bars(canvas: Canvas, layout: TableLayout, scrolling: Scrolling) -> None:
    if canvas.style.printed:
        return
    area = layout.area
    rows = QRectF(area.left(), layout.rows_top, area.width(), layout.rows_bottom - layout.rows_top)
    scrolling.down.draw(canvas, rows)
    first_width = layout.columns[0].right - area.left()
    scrolling.across.draw(canvas, area.adjusted(first_width, 0, 0, -BAR_RAISE * canvas.em))
