"""Reading a table: bytes → a grid of cells → its sections → one table's layout → columns of numbers."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from gdviz.core.base.arrays import LARGEST_VALUE, Array
from gdviz.core.data.dataset import Column, Dataset
from gdviz.disk import Progress, naming, read_bytes, unwatched
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables import sections
from gdviz.tables.columns import ColumnText, Converter, decimal_mark, gather, with_dates_in_digits
from gdviz.tables.doubts import Doubt
from gdviz.tables.footer import row_of_totals
from gdviz.tables.formats import grid_of
from gdviz.tables.grid import Grid, ReadOptions, Row
from gdviz.tables.layout import SAMPLE_ROWS, Layout, find_layout
from gdviz.tables.left_out import listed
from gdviz.tables.names import name_by_place
from gdviz.tables.numerals import NUMERIC, Kind, kind_of
from gdviz.tables.table import Table


def open_table(path: Path, options: ReadOptions, progress: Progress = unwatched) -> Table:
    with naming(path):
        return read_table(read_bytes(path), path.name, options, progress)


def read_table(content: bytes, name: str, options: ReadOptions, progress: Progress = unwatched) -> Table:
    grid = grid_of(content, options)
    reader = _Reader(grid, name, options, progress)
    seen: list[list[Row]] = []  # the first rows of each section
    table = None
    for rows in sections.sections(grid.rows):
        seen.append(list(islice(rows, SAMPLE_ROWS)))
        # A long table must be read as it goes by. Short ones wait until all of them are known.
        if table is None and len(seen[-1]) == SAMPLE_ROWS and options.table in (None, len(_tables(seen))):
            table = reader.read(seen[-1], rows)
            if reader.finished_the_file:
                break
        deque(rows, maxlen=0)
    if not seen:
        raise InputError(tr("It is empty: there are no rows."))
    tables = _tables(seen)
    if table is None:
        if not 1 <= (options.table or 1) <= len(tables) or options.table == 0:
            raise InputError(
                tr("There is no table {number}: it has {count}.", number=options.table, count=len(tables))
            )
        chosen = tables[options.table - 1] if options.table else max(tables, key=sections.count_values)
        table = reader.read(chosen, iter(()))
    return _among(table, tables, seen, options)


def _tables(seen: list[list[Row]]) -> list[list[Row]]:
    """The sections that look like tables, or are too large to be passed over."""
    if len(seen) == 1:
        return seen
    sizes = [sections.count_values(rows) for rows in seen]
    large = [size > 0 and 2 * size >= max(sizes) for size in sizes]
    return [
        rows for rows, is_large in zip(seen, large, strict=True) if is_large or sections.is_table(rows)
    ] or seen[:1]


def _among(table: Table, tables: list[list[Row]], seen: list[list[Row]], options: ReadOptions) -> Table:
    """With what the user must know of the file's other sections."""
    starts, notes, doubts = tuple(rows[0][0] for rows in tables), table.notes, table.doubts
    if len(tables) > 1 and options.table is None:
        rows = ", ".join(map(str, starts[:5])) + (", …" if len(starts) > 5 else "")
        question = tr("It holds {count} tables, which begin at rows {rows}.", count=len(tables), rows=rows)
        doubts = (Doubt(question, "table"), *doubts)
    remarks = [rows[0][0] for rows in seen if rows[0][0] not in starts and sections.count_values(rows) > 1]
    if remarks:
        notes += (
            tr("Text outside the table, from row {row}, was left out with its numbers.", row=remarks[0]),
        )
    return replace(table, table_starts=starts, notes=notes, doubts=doubts)


class _Reader:
    def __init__(self, grid: Grid, name: str, options: ReadOptions, progress: Progress) -> None:
        self._grid, self._name, self._options, self._progress = grid, name, options, progress
        self.finished_the_file = False

    def read(self, sample: list[Row], rest: Iterator[Row]) -> Table:
        grid = self._grid
        layout = find_layout(sample, rest, grid, self._options)
        names = _unique([heading.name for heading in layout.headings])
        columns = [Column(name, heading.unit) for name, heading in zip(names, layout.headings, strict=True)]
        values = self._plain_numbers(layout) if len(sample) == SAMPLE_ROWS else None
        self.finished_the_file = values is not None
        if values is None:
            table = self._cell_by_cell(layout, columns)
        else:
            first = layout.opening[0][0]
            unbroken = first + len(values) >= grid.height  # or empty lines stand among them
            row_numbers = range(first, first + len(values)) if unbroken else None
            table = Table(Dataset(self._name, columns, values), names, row_numbers=row_numbers)
        table = _without_totals(replace(table, data=with_dates_in_digits(table.data)))
        return replace(
            table,
            headings=dict(zip(names, layout.headings, strict=True)) if layout.has_header else {},
            sheets=grid.sheets,
            sheet=grid.sheet,
            notes=(*layout.notes, *table.notes),
            doubts=(*grid.doubts, *layout.doubts, *table.doubts),
        )

    def _plain_numbers(self, layout: Layout) -> Array | None:
        """The rest of the file at a library's speed, if that can only give what _cell_by_cell() would."""
        kinds = {kind_of(cell) for _, cells in layout.opening[:100] for cell in cells}
        dot_is_decimal = (
            Kind.DOT in kinds or self._grid.delimiter in (",", None) or self._options.decimal == "."
        )
        if not layout.opening or not kinds <= NUMERIC | {Kind.MISSING} or self._options.decimal == ",":
            return None
        if not dot_is_decimal and Kind.AMBIGUOUS in kinds:
            return None
        values = self._grid.numbers_from(layout.opening[0][0], self._progress)
        if values is None or values.shape[1] != len(layout.headings):
            return None
        extremes = np.fmin.reduce(values, axis=None), np.fmax.reduce(values, axis=None)
        in_range = extremes[0] >= -LARGEST_VALUE and extremes[1] <= LARGEST_VALUE
        has_values = not np.isnan(values[: len(layout.opening)]).all(axis=0).any()
        whole = dot_is_decimal or bool((values == values.round()).all())  # a later 1.234 is in doubt
        return values if in_range and has_values and whole else None

    def _cell_by_cell(self, layout: Layout, columns: list[Column]) -> Table:
        grid, options, progress = self._grid, self._options, self._progress
        texts, row_numbers = gather(
            layout.body, len(columns), lambda rows: progress(0.7 * min(rows / (grid.height + 1), 1))
        )
        usable = [
            j for j, text in enumerate(texts) if text.holds_numbers or text.holds_dates or text.two_words
        ]
        if not any(texts[j].holds_numbers or texts[j].holds_dates for j in usable):
            raise InputError(tr("It has no rows of numbers."))
        decimal = options.decimal or decimal_mark(
            [text for text in texts if text.holds_numbers], grid.delimiter
        )
        converter = Converter(row_numbers, decimal, options.dates)
        values = np.empty((len(row_numbers), len(usable)))
        converted = []
        for place, j in enumerate(usable):
            progress(0.7 + 0.3 * place / len(usable))
            converted.append(converter.convert(columns[j], texts[j], values[:, place]))
        others = [j for j in range(len(columns)) if j not in usable]
        gaps = tuple(j for j in others if texts[j].blank and not layout.headings[j].name)
        return Table(
            Dataset(self._name, converted, values),
            tuple(column.name for column in columns),
            uncomputed=tuple(columns[j].name for j in usable if texts[j].kinds[Kind.UNCOMPUTED]),
            gaps=gaps,
            notes=_why_unusable({columns[j].name: texts[j] for j in others if j not in gaps}),
            doubts=tuple(converter.doubts),
            row_numbers=row_numbers,
        )


def _without_totals(table: Table) -> Table:
    """A row of totals may have no label, or one in any language."""
    index = row_of_totals(table.data.values)
    if index is None:
        return table
    numbers = table.row_numbers
    note = (
        tr("The last row is the sum of the others, and was left out.")
        if index
        else tr("The first row is the sum of the others, and was left out.")
    )
    kept = None if numbers is None else np.delete(numbers, index)
    return replace(table, data=table.data.without_rows([index]), row_numbers=kept, notes=(note, *table.notes))


def _why_unusable(texts: dict[str, ColumnText]) -> tuple[str, ...]:
    """Name each of these columns, none of which can be turned into numbers, and give the reason."""
    notes, of_text = [], []
    for name, text in texts.items():
        if text.blank:
            notes.append(tr("Column “{name}” has no values.", name=name))
        elif cell := text.suffixed:
            notes.append(tr("Column “{name}” was left out: “{cell}” is not a number.", name=name, cell=cell))
        else:
            of_text.append(name)
    if of_text:
        names = listed(of_text)
        notes.append(
            tr("Left out, since not readable as numbers, dates or just two words: {names}.", names=names)
        )
    return tuple(notes)


def _unique(header: list[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join("".join(c if c.isprintable() else " " for c in cell).split()) or name_by_place(number)
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return tuple(names)
