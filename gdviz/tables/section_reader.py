"""This module reads one section of a file as a table: at a library's speed if it can, else cell by cell."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gdviz.core.base.arrays import LARGEST_VALUE, Array
from gdviz.core.data.dataset import Column, Dataset
from gdviz.disk import Progress
from gdviz.i18n import tr
from gdviz.tables.cells.column_text import ColumnText, gather_columns
from gdviz.tables.cells.conversion import ColumnConverter, decimal_mark, with_digits_as_dates
from gdviz.tables.cells.numerals import NUMERIC, CellKind, kind_of
from gdviz.tables.grid import Grid, ReadOptions, Row, no_numbers_error
from gdviz.tables.layout.footer import row_of_totals
from gdviz.tables.layout.headings import unique_names
from gdviz.tables.layout.parts import SAMPLE_ROWS, TableParts, find_parts
from gdviz.tables.left_out import listed
from gdviz.tables.table import ImportedTable

_ROWS_JUDGED_FOR_PLAINNESS = 100
# Gathering takes this share of the time of reading cell by cell, and converting takes the rest.
_SHARE_OF_GATHERING = 0.7


class SectionReader:
    """A SectionReader turns a section of one grid into a table."""

    def __init__(self, grid: Grid, name: str, options: ReadOptions, progress: Progress) -> None:
        self._grid = grid
        self._name = name
        self._options = options
        self._progress = progress
        self.has_finished_the_file = False  # The fast way reads to the end, so no other section can follow.

    def read(self, sample: list[Row], rest: Iterator[Row]) -> ImportedTable:
        """Read a section, given its first SAMPLE_ROWS rows and the rows after those."""
        parts = find_parts(sample, rest, self._grid, self._options)
        names = unique_names(parts.headings)
        headings = dict(zip(names, parts.headings, strict=True))
        columns = [Column(name, heading.unit) for name, heading in headings.items()]
        is_long = len(sample) == SAMPLE_ROWS
        table = self._read_fast(parts, columns) if is_long else None
        self.has_finished_the_file = table is not None
        if table is None:
            table = self._read_cell_by_cell(parts, columns)
        table = _without_totals(replace(table, data=with_digits_as_dates(table.data)))
        return replace(
            table,
            headings=headings if parts.has_header else {},
            sheets=self._grid.sheets,
            sheet=self._grid.sheet,
            notes=(*parts.notes, *table.notes),
            doubts=(*self._grid.doubts, *parts.doubts, *table.doubts),
        )

    def _read_fast(self, parts: TableParts, columns: list[Column]) -> ImportedTable | None:
        """Read the rest of the file at a library's speed, if that gives what reading cell by cell would."""
        judged = parts.first_rows[:_ROWS_JUDGED_FOR_PLAINNESS]
        kinds = {kind_of(cell) for row in judged for cell in row.cells} - {CellKind.MISSING}
        if not judged or not kinds <= NUMERIC or self._options.decimal == ",":
            return None
        dot_is_decimal = (
            CellKind.DOT in kinds or self._grid.delimiter in (",", None) or self._options.decimal == "."
        )
        if CellKind.AMBIGUOUS in kinds and not dot_is_decimal:
            return None
        first_number = parts.first_rows[0].number
        values = self._grid.numbers_from(first_number, self._progress)
        if values is None or values.shape[1] != len(columns):
            return None
        has_an_empty_column = np.isnan(values[: len(parts.first_rows)]).all(axis=0).any()
        if has_an_empty_column or not _is_within_limits(values):
            return None
        if not dot_is_decimal and (values != values.round()).any():  # A later 1.234 is in doubt.
            return None
        stop = first_number + len(values)
        has_empty_lines = stop < self._grid.height  # Then there is no telling which row is on which line.
        return ImportedTable(
            Dataset(self._name, columns, values),
            names=tuple(column.name for column in columns),
            row_numbers=None if has_empty_lines else range(first_number, stop),
        )

    def _read_cell_by_cell(self, parts: TableParts, columns: list[Column]) -> ImportedTable:
        texts, row_numbers = gather_columns(parts.body, len(columns), self._report_gathering)
        if not any(text.holds_numbers or text.holds_dates for text in texts):
            raise no_numbers_error()
        usable: dict[Column, ColumnText] = {}
        unusable: dict[Column, ColumnText] = {}
        gaps = []
        for index, (column, text) in enumerate(zip(columns, texts, strict=True)):
            if text.holds_numbers or text.holds_dates or text.two_words():
                usable[column] = text
            elif text.is_blank and not parts.headings[index].name:
                gaps.append(index)
            else:
                unusable[column] = text

        of_numbers = [text for text in texts if text.holds_numbers]
        decimal = self._options.decimal or decimal_mark(of_numbers, self._grid.delimiter)
        converter = ColumnConverter(row_numbers, decimal, self._options.dates)
        values = np.empty((len(row_numbers), len(usable)))
        converted_columns, doubts = [], []
        for index, (column, text) in enumerate(usable.items()):
            self._progress(_SHARE_OF_GATHERING + (1 - _SHARE_OF_GATHERING) * index / len(usable))
            converted = converter.convert(column, text)
            values[:, index] = converted.values
            converted_columns.append(converted.column)
            if converted.doubt:
                doubts.append(converted.doubt)
        return ImportedTable(
            Dataset(self._name, converted_columns, values),
            names=tuple(column.name for column in columns),
            uncomputed=tuple(
                column.name for column, text in usable.items() if text.counts[CellKind.UNCOMPUTED]
            ),
            gaps=tuple(gaps),
            notes=_why_unusable(unusable),
            doubts=tuple(doubts),
            row_numbers=row_numbers,
        )

    def _report_gathering(self, row_number: int) -> None:
        share_of_rows = min(row_number / (self._grid.height + 1), 1)
        self._progress(_SHARE_OF_GATHERING * share_of_rows)


def _is_within_limits(values: Array) -> bool:
    """Tell whether no value is too large. fmin and fmax pass over NaN, and need no copy of the values."""
    smallest, largest = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
    return bool(smallest >= -LARGEST_VALUE and largest <= LARGEST_VALUE)


def _without_totals(table: ImportedTable) -> ImportedTable:
    """Leave out a row that is the sum of the others. It may have no label, or one in any language."""
    index = row_of_totals(table.data.values)
    if index is None:
        return table
    if index == 0:
        note = tr("The first row is the sum of the others, and was left out.")
    else:
        note = tr("The last row is the sum of the others, and was left out.")
    return replace(
        table,
        data=table.data.without_rows([index]),
        row_numbers=None if table.row_numbers is None else np.delete(table.row_numbers, index),
        notes=(note, *table.notes),
    )


def _why_unusable(texts: dict[Column, ColumnText]) -> tuple[str, ...]:
    """Name each of these columns, none of which can be turned into numbers, and give the reason."""
    notes, of_words = [], []
    for column, text in texts.items():
        name = column.name
        if text.is_blank:
            notes.append(tr("Column “{name}” has no values.", name=name))
        elif cell := text.number_with_suffix():
            notes.append(tr("Column “{name}” was left out: “{cell}” is not a number.", name=name, cell=cell))
        else:
            of_words.append(name)
    if of_words:
        names = listed(of_words)
        notes.append(
            tr("Left out, since not readable as numbers, dates or just two words: {names}.", names=names)
        )
    return tuple(notes)
