"""This module turns a column's text into numbers, whether it holds numbers, dates or two words."""

import re
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import LARGEST_VALUE, Array, Indices
from gdviz.core.data.dataset import SECONDS_A_DAY, Column, Dataset
from gdviz.i18n import tr
from gdviz.tables.cells import dates, numerals
from gdviz.tables.cells.column_text import ColumnText
from gdviz.tables.cells.numerals import UNCOMPUTED, CellKind
from gdviz.tables.doubts import Doubt

# This is found in trade_date.
_WORD_FOR_DATE = re.compile("date|datum|day|дата|日期|日付|날짜", re.IGNORECASE)


class ConvertedColumn(NamedTuple):
    """A ConvertedColumn holds a column's numbers, with what was learned about the column on the way."""

    column: Column
    values: Array
    doubt: Doubt | None = None


def decimal_mark(columns: list[ColumnText], delimiter: str | None) -> str | None:
    """Return the decimal mark that most of a table's numbers have, or None if nothing tells.

    The whole table decides, and a cell that goes against the rest is reported as its column's flaw.
    """
    dots = sum(column.counts[CellKind.DOT] for column in columns)
    commas = sum(column.counts[CellKind.COMMA] for column in columns)
    if commas > dots:
        return ","
    if dots > 0 or delimiter in (",", "，"):  # A comma between the cells is no decimal mark.
        return "."
    return None


def with_digits_as_dates(data: Dataset) -> Dataset:
    """Read numbers such as 20240131 as dates, in each column whose name says that it holds dates."""
    for place, column in enumerate(data.columns):
        if not _WORD_FOR_DATE.search(column.name):
            continue
        seconds = dates.seconds_of_digits(data.values[:, place])
        if seconds is None:
            continue
        dated = _in_days(column, seconds)
        columns, values = list(data.columns), data.values.copy()
        columns[place] = dated.column
        values[:, place] = dated.values
        data = Dataset(data.name, columns, values)
    return data


class ColumnConverter:
    """A ColumnConverter turns the columns of one table into numbers.

    A cell that cannot be read does not stop it. That cell becomes NaN, and the column gets a flaw, which is
    a message that is shown if the column is used.
    """

    def __init__(self, row_numbers: Indices, decimal: str | None, date_order: str | None) -> None:
        self._row_numbers = row_numbers
        self._decimal = decimal  # This is None if the decimal mark is not known.
        self._date_order = date_order  # This is None if each column must tell its own.

    def convert(self, column: Column, text: ColumnText) -> ConvertedColumn:
        if text.holds_numbers:
            return self._from_numbers(column, text)
        if text.holds_dates:
            return self._from_dates(column, text)
        return _from_two_words(column, text)

    def _from_numbers(self, column: Column, text: ColumnText) -> ConvertedColumn:
        values, unreadable = _parse_chunks(text, self._decimal or ".")
        too_large = np.flatnonzero(np.abs(values) > LARGEST_VALUE)
        values[too_large] = np.nan
        converted = ConvertedColumn(column, values)
        if unreadable is not None:
            problem = _why_unreadable(text.quoted_cell(unreadable))
            return _with_flaw(converted, self._about_cell(column, text, unreadable, problem))
        if len(too_large) > 0:
            problem = tr("“{cell}” is beyond the limit of ±1e150.")
            return _with_flaw(converted, self._about_cell(column, text, int(too_large[0]), problem))
        if self._decimal is None and (ambiguous := text.index_of_first(CellKind.AMBIGUOUS)) is not None:
            problem = tr("“{cell}” may have a decimal mark or a thousands mark.")
            return _with_doubt(converted, self._about_cell(column, text, ambiguous, problem), "decimal")
        return converted

    def _from_dates(self, column: Column, text: ColumnText) -> ConvertedColumn:
        order = self._date_order or dates.order_of(text.cells())
        assumed_order = order or dates.DAY_FIRST
        seconds = np.concatenate([dates.seconds_of(chunk.cells(), assumed_order) for chunk in text.chunks])
        converted = _in_days(column, seconds)
        is_unread = np.isnan(seconds)
        cells = enumerate(text.cells())
        if is_unread.sum() > text.counts[CellKind.MISSING]:
            wrong = next(index for index, cell in cells if is_unread[index] and not numerals.is_missing(cell))
            return _with_flaw(converted, self._about_cell(column, text, wrong, tr("“{cell}” is not a date.")))
        if order is None:
            ambiguous = next(index for index, cell in cells if dates.order_of([cell]) is None)
            problem = tr("in “{cell}”, the day or the month may come first.")
            return _with_doubt(converted, self._about_cell(column, text, ambiguous, problem), "dates")
        return converted

    def _about_cell(self, column: Column, text: ColumnText, index: int, problem: str) -> str:
        """Write a message that gives a cell's place, and then the problem with its {cell} filled in."""
        place = tr("Row {row}, column “{name}”:", row=self._row_numbers[index], name=column.name)
        return f"{place} {problem.format(cell=text.quoted_cell(index))}"


def _parse_chunks(text: ColumnText, decimal: str) -> numerals.ParsedLines:
    """Read a whole column's numbers, one chunk after another."""
    values = np.empty(text.counts.total())
    first_unreadable = None
    start = 0
    for chunk in text.chunks:
        parsed = numerals.parse_lines(chunk.lines, decimal, chunk.shapes())
        if first_unreadable is None and parsed.first_unreadable is not None:
            first_unreadable = start + parsed.first_unreadable
        stop = start + len(parsed.values)
        values[start:stop] = parsed.values
        start = stop
    return numerals.ParsedLines(values, first_unreadable)


def _from_two_words(column: Column, text: ColumnText) -> ConvertedColumn:
    words = text.two_words()
    assert words is not None
    value_of = {word.casefold(): float(value) for value, word in enumerate(words)}
    values = [value_of.get(cell.strip().casefold(), np.nan) for cell in text.cells()]
    return ConvertedColumn(column.but(words=words), np.array(values))


def _in_days(column: Column, seconds: Array) -> ConvertedColumn:
    """Count the days from the earliest date, which becomes the column's day zero."""
    earliest = 0.0 if np.isnan(seconds).all() else float(np.nanmin(seconds))
    days = (seconds - earliest) / SECONDS_A_DAY
    return ConvertedColumn(column.but(day_zero=dates.moment_at(earliest)), days)


def _with_flaw(converted: ConvertedColumn, flaw: str) -> ConvertedColumn:
    return converted._replace(column=converted.column.but(flaw=flaw))


def _with_doubt(converted: ConvertedColumn, question: str, option: str) -> ConvertedColumn:
    """Attach a question to a column. It is the column's flaw too, so that it is not used unanswered."""
    doubt = Doubt(question, option, converted.column.name)
    return _with_flaw(converted, doubt.message)._replace(doubt=doubt)


def _why_unreadable(cell: str) -> str:
    if cell == UNCOMPUTED:
        return tr("its formula has no stored value. Open the workbook in a spreadsheet, and save it again.")
    if numerals.is_number(cell):
        return tr("“{cell}” has a different decimal mark from the rest of the file.")
    return tr("“{cell}” is not a number.")
