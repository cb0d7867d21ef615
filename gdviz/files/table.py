"""The one reader of tables, for the window and the command line alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gdviz.core.arrays import Indices
from gdviz.core.dataset import Column, Dataset
from gdviz.errors import InputError
from gdviz.files.columns import decimal_mark, describe_flaw, gather
from gdviz.files.disk import Progress, naming, read_bytes, unwatched
from gdviz.files.grid import ReadOptions
from gdviz.files.layout import find_layout
from gdviz.files.text import text_grid
from gdviz.files.workbook import is_workbook, workbook_grid
from gdviz.i18n import tr
from gdviz.scene.edits import with_columns
from gdviz.scene.scene import Scene

MOST_CELLS = 100_000_000
_INDEX_NAME = re.compile(r"|#|unnamed: ?\d+|\.\.\.1|rownames", re.IGNORECASE)


class AmbiguousError(InputError):
    """Only the user can tell what the file's numbers mean."""


@dataclass(frozen=True)
class Table:
    data: Dataset  # the columns of numbers
    names: tuple[str, ...]  # every column, so that they can be counted
    row_indexes: tuple[str, ...]  # unnamed columns that only number the rows
    ambiguous: dict[str, str]  # by column, a cell such as 399.900 that nothing in the file settles
    sheets: tuple[str, ...]
    sheet: str | None
    notes: tuple[str, ...]
    row_numbers: Indices | None = None  # in the file

    def columns(self, x: Sequence[str] = (), y: str | None = None) -> tuple[tuple[str, ...], str]:
        """Choose columns by name or by number from 1. By default y is the last and x the first."""
        features = [self._find(wanted) for wanted in x]
        others = [name for name in self.data.names if name not in (*features, *self.row_indexes)]
        target = self._find(y) if y is not None else others[-1] if others else None
        features = features or [name for name in others if name != target][:1]
        if target is None or not features:
            raise InputError(
                tr("It needs two columns of numbers, x and y. Check the delimiter (--delimiter).")
            )
        if target in features or len(set(features)) < len(features):
            raise InputError(tr("Choose different columns for each x and for y."))
        return tuple(features), target

    def scene(self, x: Sequence[str] = (), y: str | None = None) -> Scene:
        features, target = self.columns(x, y)
        for name in (*features, target):
            if flaw := self.data.column(name).flaw:
                raise (AmbiguousError if name in self.ambiguous else InputError)(flaw)
        if not len(self.data.complete_rows([*features, target])):
            raise InputError(tr("No rows have a value in every chosen column."))
        return with_columns(Scene(self.data, features, target, default_scaling=True), features, target)

    def _find(self, wanted: str) -> str:
        known = {str(number): name for number, name in enumerate(self.names, 1)}
        known |= {_folded(name): name for name in reversed(self.names)}
        name = wanted if wanted in self.names else known.get(_folded(wanted))
        if name is None:
            names = ", ".join(self.names)
            raise InputError(
                tr("There is no column “{name}”. The columns are: {names}.", name=wanted, names=names)
            )
        if name not in self.data.names:
            raise InputError(tr("Column “{name}” does not hold numbers.", name=name))
        return name


def table_of(data: Dataset) -> Table:
    return Table(data, data.names, (), {}, (), None, ())


def open_table(path: Path, options: ReadOptions, progress: Progress = unwatched) -> Table:
    with naming(path):
        return read_table(read_bytes(path), path.name, options, progress)


def read_table(content: bytes, name: str, options: ReadOptions, progress: Progress = unwatched) -> Table:
    grid = (workbook_grid if is_workbook(content) else text_grid)(content, options)
    layout = find_layout(grid, options.header)
    if grid.height * layout.width > MOST_CELLS:
        raise InputError(tr("It has more than the limit of 100,000,000 cells."))
    cells, row_numbers = gather(layout, lambda rows: progress(0.7 * min(rows / (grid.height + 1), 1)))
    names = _unique(layout.header or [""] * layout.width)
    numeric = {name: column for name, column in zip(names, cells, strict=True) if column.numeric}
    if not numeric:
        raise InputError(tr("It has no rows of numbers."))
    decimal = options.decimal or decimal_mark(list(numeric.values()), grid.delimiter)
    values = np.empty((len(row_numbers), len(numeric)))
    columns, ambiguous = [], {}
    for j, (column_name, column) in enumerate(numeric.items()):
        progress(0.7 + 0.3 * j / len(numeric))
        wrong = column.parse_into(values[:, j], decimal or ".")
        unsettled = column.first_ambiguous() if decimal is None else None
        flaw = describe_flaw(column_name, column, row_numbers, values[:, j], wrong, unsettled)
        if unsettled is not None and wrong is None:
            ambiguous[column_name] = column.cell(unsettled)
        columns.append(Column(column_name, flaw=flaw))
    data = Dataset(name, columns, values)
    indexes = _row_indexes(data, names, layout.header)
    notes = list(layout.notes)
    for column_name, column in zip(names, cells, strict=True):
        if column.blank and column_name in (layout.header or ()):
            notes.append(tr("Column “{name}” has no values.", name=column_name))
        elif not column.numeric and (cell := column.suffixed):
            notes.append(
                tr("Column “{name}” was left out: “{cell}” is not a number.", name=column_name, cell=cell)
            )
    return Table(data, names, indexes, ambiguous, grid.sheets, grid.sheet, tuple(notes), row_numbers)


def _unique(header: list[str]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = " ".join("".join(c if c.isprintable() else " " for c in cell).split()) or f"column {number}"
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return tuple(names)


def _row_indexes(data: Dataset, names: tuple[str, ...], header: list[str] | None) -> tuple[str, ...]:
    """A leading column with no name of its own and a different whole number on each row."""
    if header is None or len(data.names) < 3:
        return ()
    found = []
    for name, cell in zip(names, header, strict=True):
        if name in data.names and _INDEX_NAME.fullmatch(cell.strip()):
            values = data.values[:, data.index(name)]
            if (values == values.round()).all() and (name == names[0] or (np.diff(values) > 0).all()):
                found.append(name)
    return tuple(found)


def _folded(name: str) -> str:
    return " ".join(name.split()).casefold()
