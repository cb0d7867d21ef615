"""This module decides which rows and columns of a table are shown, how large, and where."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF

from gdviz.i18n import tr
from gdviz.marks.looks import MUTED
from gdviz.marks.table import REMARK_LINE, Align, Cell, CodeLine, Sentence, Sizing, Table, TableRow
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import Anchor
from gdviz.render.marks.tables.scrolling import Scrolling
from gdviz.render.paragraphs.layout import paragraph
from gdviz.text.numbers import count

UPPER_HEADING = 0.85  # The upper line of headings in two lines takes this share of a line.
BRACKET_TITLE = 1.2  # The titles of matrices take so many lines.
BRACKET_FOOT = 0.3  # A remark keeps so many ems more away from the brackets above it.
OVERHANG = 0.1  # A line counts as fitting if no more than this share of it sticks out.
FEWEST_PRINTED_ROWS = 3
FEWEST_ROWS_WITH_DOTS = 2
PRINTED_GAP = 1.0  # So many ems lie between the columns of a printed list.

TableLine = TableRow | Sentence | CodeLine


class ColumnPlace(NamedTuple):
    """A ColumnPlace says where a column in view stands, and where its texts do."""

    number: int  # It counts all the table's columns, also those that are scrolled away.
    left: float
    right: float
    text_x: float
    anchor: Anchor
    text_room: float


class TableLayout:
    """A TableLayout fits a table into an area. Its lengths are in pixels, but sizes of text are in ems."""

    def __init__(
        self,
        canvas: Canvas,
        table: Table,
        area: QRectF,
        scrolling: Scrolling,
        *,
        least_widths: Sequence[float] = (),
        smallest_printed: float = 1.0,
    ) -> None:
        """Lay a table out. In print, it shows every row if that takes no text below `smallest_printed`."""
        self.table, self.area = table, area
        self._canvas, self._scrolling = canvas, scrolling
        self._usual_size = canvas.style.small if table.sizing is Sizing.LIST else 1.0
        self._line_per_size = table.line_height * canvas.em
        is_printed_list = table.sizing is Sizing.LIST and canvas.style.printed
        self._is_measured = table.sizing is Sizing.SNUG or is_printed_list

        # The order matters: the headings leave room for the rows, whose text sets the widths and the size.
        given_widths = {} if self._is_measured else self._given_widths()
        self.headings = self._heading_lines(given_widths)
        self.remark = self._wrapped(table.remark) if table.remark else []
        self.footer = self._footer_that_fits()
        self.rows_in_view, self.lines = self._lines_in_view(smallest_printed)
        self.text_widths = self._measured_widths(least_widths) if self._is_measured else []
        self.size = self._text_size()
        self.columns = self._column_places(given_widths)
        self.line_height = self._spread_line_height()
        self.top = area.top()
        if table.is_in_middle:
            self.top += (self._height_for_lines - self._line_count * self.line_height) / 2
        self.rows_top = self.top + self._small_headings_height + self._lines_above * self.line_height
        self.rows_bottom = self.rows_top + len(self.lines) * self.line_height
        self.remark_top = self.rows_bottom + len(self.footer) * self.line_height + self._gap_above_remark

    def fits_at(self, size: float) -> bool:
        """Tell whether the table is narrow enough for its area, with text of this size."""
        return sum(self.text_widths) * size <= self.area.width()

    # Down the table

    @property
    def _small_headings_height(self) -> float:
        """Return the height of a snug table's headings, which do not grow with it."""
        has_small_headings = self.table.sizing is Sizing.SNUG and self.table.headings
        return REMARK_LINE * self._canvas.em if has_small_headings else 0.0

    @property
    def _gap_above_remark(self) -> float:
        return BRACKET_FOOT * self._canvas.em if self.table.brackets else 0.0

    @property
    def _height_for_lines(self) -> float:
        remark_height = self._gap_above_remark + len(self.remark) * REMARK_LINE * self._canvas.em
        return self.area.height() - self._small_headings_height - remark_height

    @property
    def _lines_above(self) -> float:
        """Return how many lines' worth of height is taken above the first row."""
        if self.table.brackets:
            return BRACKET_TITLE
        if not self.headings:
            return 0.0
        return 1 + UPPER_HEADING * (len(self.headings) - 1)

    @property
    def _line_count(self) -> float:
        return max(self._lines_above + len(self.lines) + len(self.footer), 1)

    def _capacity(self, size: float) -> int:
        """Return how many lines with text of this size fit below the headings."""
        return int(self._height_for_lines / (self._line_per_size * size) - self._lines_above + OVERHANG)

    def _heading_lines(self, widths: dict[int, float]) -> list[Sequence[Cell]]:
        """Return the headings that are laid out as rows are. For a class, they wrap rather than shrink."""
        table, canvas = self.table, self._canvas
        if not table.headings or table.sizing is Sizing.SNUG:
            return []
        if table.sizing is Sizing.LIST and canvas.style.presenting and len(widths) > 1:
            last = table.columns[-1]
            room = widths[max(widths)] - (last.inset + last.gap) * canvas.em
            if any(canvas.measure(heading.text) > room for heading in table.headings[1:]):
                return _in_two_lines(table.headings)
        return [table.headings]

    def _wrapped(self, sentence: Sentence) -> list[Sentence]:
        if not sentence.wraps:
            return [sentence]
        pixels = round(self._canvas.em * self._canvas.style.small)
        lines = paragraph((sentence.text,), self.area.width(), pixels).lines
        return [Sentence(line.text, sentence.colour) for line in lines]

    def _footer_that_fits(self) -> Sequence[TableRow]:
        """Return as much of the footer as leaves room for one row."""
        if self._canvas.style.printed:
            return self.table.footer
        return self.table.footer[: max(self._capacity(self._usual_size) - 1, 0)]

    def _lines_in_view(self, smallest_printed: float) -> tuple[range, list[TableLine]]:
        """Return the places of the rows in view, and all the lines between the headings and the footer."""
        table, total = self.table, self.table.row_count
        after: list[TableLine] = []
        for sentence in table.sentences:
            after += self._wrapped(sentence) if isinstance(sentence, Sentence) else [sentence]
        capacity = self._capacity(self._usual_size) - len(self.footer)
        rows = range(total)
        if table.dots:
            capacity = max(capacity - len(after), FEWEST_ROWS_WITH_DOTS)
            if total > capacity:
                rows, after = range(capacity - 1), [table.dots, *after]
        elif self._canvas.style.printed:
            rows = range(self._printed_row_count(len(after) + len(self.footer), smallest_printed))
            if left_out := total - len(rows):
                after.insert(0, Sentence(tr("and {count} more rows", count=count(left_out)), MUTED))
        else:
            self._scrolling.down.fit(total + len(after), capacity)
            self._scrolling.follow(table.highlighted)
            in_view = self._scrolling.down.in_view
            rows = rows[in_view.start : in_view.stop]
            after = after[max(in_view.start - total, 0) : max(in_view.stop - total, 0)]
        return rows, [*table.rows(rows), *after]

    def _printed_row_count(self, other_lines: int, smallest: float) -> int:
        total = self.table.row_count
        if total + other_lines <= self._capacity(smallest):
            return total
        # One line says how many rows are left out. If that is only one, the row itself can stand there.
        shown = max(self._capacity(1.0) - other_lines - 1, FEWEST_PRINTED_ROWS)
        return total if shown + 1 >= total else shown

    def _text_size(self) -> float:
        table, canvas = self.table, self._canvas
        by_width = self.area.width() / sum(self.text_widths) if self._is_measured else math.inf
        by_height = self._height_for_lines / (self._line_count * self._line_per_size)
        if not canvas.style.printed and not table.dots:  # It scrolls, and so need not shrink.
            by_height = max(by_height, self._usual_size)
        if table.sizing is not Sizing.SNUG:
            return min(self._usual_size, by_width, by_height)
        pixels = int(min(table.largest_size, by_width, by_height) * canvas.em)  # Whole ones keep it sharp.
        return max(pixels, 1) / canvas.em

    def _spread_line_height(self) -> float:
        closest, filling = self._line_per_size * self.size, self._height_for_lines / self._line_count
        return min(max(closest, filling), closest * self.table.most_spread)

    # Across the table

    def _given_widths(self) -> dict[int, float]:
        """Return the width of each column in view, by its number."""
        columns, em = self.table.columns, self._canvas.em
        in_view = list(range(len(columns)))
        if self.table.sizing is Sizing.LIST:
            first, *others = columns
            room = self.area.width() / em - first.width
            widest = max((column.width for column in others), default=0.0)
            self._scrolling.across.fit(len(others), int(room / widest) if widest else len(others))
            in_view = [0, *(place + 1 for place in self._scrolling.across.in_view)]
        spare = self.area.width() - em * sum(columns[number].width for number in in_view)
        stretch = sum(columns[number].stretch for number in in_view)
        share = spare / stretch if stretch else 0.0
        return {number: em * columns[number].width + share * columns[number].stretch for number in in_view}

    def _measured_widths(self, least_widths: Sequence[float]) -> list[float]:
        """Return the width that each column needs for text one em high."""
        canvas = self._canvas
        rows = [line.cells for line in (*self.lines, *self.footer) if isinstance(line, TableRow)]
        rows += self.headings
        widths = []
        for number, column in enumerate(self.table.columns):
            text = max((canvas.measure(row[number].text, bold=row[number].bold) for row in rows), default=0)
            if self.table.sizing is Sizing.SNUG:
                padding = column.inset + column.gap
            else:
                padding = PRINTED_GAP + (column.inset if column.align is Align.LEFT else 0.0)
            widths.append(text + padding * canvas.em)
        return [max(pair) for pair in zip_longest(widths, least_widths[: len(widths)], fillvalue=0.0)]

    def _column_places(self, given_widths: dict[int, float]) -> list[ColumnPlace]:
        left, widths = self.area.left(), given_widths
        if self._is_measured:
            is_snug = self.table.sizing is Sizing.SNUG
            scale = self.size if is_snug else self.area.width() / sum(self.text_widths)
            widths = {number: width * scale for number, width in enumerate(self.text_widths)}
            left = self.area.center().x() - sum(widths.values()) / 2
        edges = pairwise(accumulate(widths.values(), initial=left))
        return [self._column_place(number, *sides) for number, sides in zip(widths, edges, strict=True)]

    def _column_place(self, number: int, left: float, right: float) -> ColumnPlace:
        column, em = self.table.columns[number], self._canvas.em
        share, inset = column.align.value, column.inset * em
        if self.table.sizing is Sizing.SNUG:
            inset *= self.size
        text_x = left + inset + share * (right - left - 2 * inset)
        room = math.inf if self._is_measured else right - left - inset - column.gap * em
        return ColumnPlace(number, left, right, text_x, anchor=(share, 0.5), text_room=room)


def _in_two_lines(headings: Sequence[Cell]) -> list[Sequence[Cell]]:
    """Break each heading before its last word."""
    upper, lower = [], []
    for heading in headings:
        beginning, _, last_word = heading.text.rpartition(" ")
        upper.append(heading._replace(text=beginning.rstrip(":")))
        lower.append(heading._replace(text=last_word))
    return [upper, lower]
