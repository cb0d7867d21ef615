"""This module judges what each usable column of a table is good for: a feature, the classes, or nothing."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Dataset
from gdviz.tables import ids
from gdviz.tables.layout.headings import ColumnHeading

_ROWS_GLANCED_AT = 100  # Most columns vary within these, which spares a pass over all of their rows.

_NAME_OF_X = re.compile(r"[xX](_\w+)?")  # This matches x and X_train.
_NAME_OF_Y = re.compile(r"[yY](_\w+)?")  # This matches y and Y_train.


class ColumnSort(IntEnum):
    """A ColumnSort says what a column holds. The sorts run from the likeliest x or y to the least likely."""

    NUMBERS = auto()
    FLAWED = auto()  # It is meant as numbers, and it is better to report its typo than to fit an id.
    DATES = auto()
    TWO_WORDS = auto()
    ID = auto()
    CONSTANT = auto()


@dataclass(frozen=True)
class ColumnJudge:
    """A ColumnJudge answers questions about which of a table's columns would make a good x or y."""

    data: Dataset
    # Each is kept under its column's name. A table without a header has none.
    headings: Mapping[str, ColumnHeading]
    first_column: str  # This names the file's first column, which may not be usable.
    uncomputed: Collection[str]  # These columns have formulas with no stored value.
    in_doubt: Collection[str]  # The reader has a question about these columns.

    def sort_of(self, name: str) -> ColumnSort:
        column, values = self.data.column(name), self._values(name)
        if column.day_zero:
            return ColumnSort.DATES
        if column.words:
            return ColumnSort.TWO_WORDS
        if name in self.uncomputed:  # No other column may stand in for it.
            return ColumnSort.NUMBERS
        heading = self.headings.get(name)
        if heading and ids.is_id(heading, values, is_first=name == self.first_column):
            return ColumnSort.ID
        if column.flaw:
            is_meant_for_use = name in self.in_doubt or self.is_called_x(name) or self.is_called_y(name)
            return ColumnSort.NUMBERS if is_meant_for_use else ColumnSort.FLAWED
        if _is_constant(values[:_ROWS_GLANCED_AT]) and _is_constant(values):
            return ColumnSort.CONSTANT
        return ColumnSort.NUMBERS

    def is_called_x(self, name: str) -> bool:
        return _NAME_OF_X.fullmatch(name) is not None

    def is_called_y(self, name: str) -> bool:
        """Tell whether a column's name is like y, or its header marks it as the target."""
        return _NAME_OF_Y.fullmatch(name) is not None or self.headings.get(name, ColumnHeading()).is_target

    def is_useful(self, name: str) -> bool:
        """Tell whether a column is neither an id nor a constant, and is not passed over for a bad cell."""
        sort = self.sort_of(name)
        if self.data.column(name).flaw:
            return sort is ColumnSort.NUMBERS
        return sort not in (ColumnSort.ID, ColumnSort.CONSTANT)

    def columns_of_classes(self, features: Sequence[str]) -> list[str]:
        """List the columns that could be the y to classify, with the likeliest first.

        Tables have their y last, or else before their other columns of two values.
        """
        useful = [name for name in self.data.names if name not in features and self.is_useful(name)]
        for name in useful:
            if self.is_called_y(name):
                return [name]
        possible = [
            name for name in useful if not (self.data.column(name).day_zero or self.is_called_x(name))
        ]
        last_one_first = possible[-1:] + possible[:-1]
        return [name for name in last_one_first if self.data.has_two_values(name, features)]

    def counting_column(self, target: str) -> str | None:
        """Find a first column with no header that runs 1, 2, 3, …, where another could be x in its place."""
        first = self.first_column
        if first in self.headings or first not in self.data.names or first == target:
            return None
        if ids.counts_the_rows(self._values(first)) and self.rivals(first, target):
            return first
        return None

    def column_of_row_numbers(self, target: str) -> str | None:
        """Find a counting column that is no feature, because y does not follow it."""
        counting = self.counting_column(target)
        if counting is None:
            return None
        # That classes follow a count shows only that the rows are sorted by class.
        if self.data.has_two_values(target, complete_in=()):
            return counting
        others = [self._values(name) for name in self.rivals(counting, target)]
        return None if ids.y_follows_the_count(self._values(target), others) else counting

    def rivals(self, feature: str, target: str) -> list[str]:
        """List the other columns of numbers that could be the feature, with the flawed ones last."""
        sorts = {name: self.sort_of(name) for name in self.data.names if name not in (feature, target)}
        sound = [name for name, sort in sorts.items() if sort is ColumnSort.NUMBERS]
        flawed = [name for name, sort in sorts.items() if sort is ColumnSort.FLAWED]
        return sound + flawed

    def _values(self, name: str) -> Array:
        return self.data.values[:, self.data.index(name)]


def _is_constant(values: Array) -> bool:
    """Tell whether there are several values, of which no two differ. Missing ones differ from nothing."""
    if len(values) < 2:
        return False
    varies = np.fmin.reduce(values) < np.fmax.reduce(values)
    return not varies
