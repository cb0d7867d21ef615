"""A table of numbers with named columns."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.examples import Examples
from gdviz.core.settings import Record
from gdviz.errors import InputError
from gdviz.i18n import tr


class Column(Record, frozen=True):
    name: str
    unit: str = ""
    flaw: str = ""  # why the column cannot be used, such as a typo and its place


class Dataset:
    """Immutable, and equal to any other with the same contents. A missing value is NaN."""

    def __init__(self, name: str, columns: Sequence[Column], values: Array) -> None:
        self.name, self.columns = name, tuple(columns)
        self.names = tuple(column.name for column in columns)
        self.values = np.ascontiguousarray(values, dtype=float).reshape(-1, len(self.columns))
        self.values.flags.writeable = False

    def __hash__(self) -> int:
        return self._checksum

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Dataset)
            and (self.name, self.columns, hash(self)) == (other.name, other.columns, hash(other))
            and np.array_equal(self.values, other.values, equal_nan=True)
        )

    def __len__(self) -> int:
        return len(self.values)

    def column(self, name: str) -> Column:
        return self.columns[self.index(name)]

    def index(self, name: str) -> int:
        if name not in self.names:
            raise InputError(
                tr("There is no column “{name}”. The columns are: {names}.", name=name, names=self._listed)
            )
        return self.names.index(name)

    def complete_rows(self, names: Sequence[str]) -> Indices:
        """The rows that have a value in each of these columns."""
        gaps = np.zeros(len(self), dtype=bool)
        for name in names:
            gaps |= np.isnan(self.values[:, self.index(name)])
        return np.flatnonzero(~gaps)

    def is_all_ones(self, name: str) -> bool:
        """A single row does not make a column of ones."""
        return len(self) > 1 and bool((self.values[:, self.index(name)] == 1).all())

    def examples(self, features: Sequence[str], target: str, ones: tuple[int, ...] = ()) -> Examples:
        used = [*features, target]
        for name in used:
            if flaw := self.column(name).flaw:
                raise InputError(flaw)
        table = self.values[self.complete_rows(used)[:, None], [self.index(name) for name in used]]
        return Examples(table[:, :-1], table[:, -1], ones)

    def with_cells(self, row: int, cells: dict[str, float]) -> Self:
        """A copy with these cells changed. The row after the last is a new one."""
        added = np.full((int(row == len(self)), len(self.columns)), np.nan)
        values = np.vstack([self.values, added])
        for name, value in cells.items():
            values[row, self.index(name)] = value
        return type(self)(self.name, self.columns, values)

    def without_rows(self, rows: Sequence[int]) -> Self:
        return type(self)(self.name, self.columns, np.delete(self.values, rows, axis=0))

    @property
    def _listed(self) -> str:
        return ", ".join(self.names)

    @cached_property
    def _checksum(self) -> int:
        # NaN has many bit patterns and 0 has two; equal tables must hash alike.
        checksum = 0
        for first in range(0, len(self), 65_536):
            checksum = zlib.crc32(np.nan_to_num(self.values[first : first + 65_536]) + 0.0, checksum)
        return checksum
