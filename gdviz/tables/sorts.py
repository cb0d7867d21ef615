"""What each usable column of a table is good for: a feature, the classes, or nothing."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Dataset
from gdviz.tables import ids
from gdviz.tables.names import Heading

_X, _Y = re.compile(r"[xX](_\w+)?"), re.compile(r"[yY](_\w+)?")


class Sort(IntEnum):
    """The sorts of column run from the likeliest x or y down."""

    NUMBERS = auto()
    FLAWED = auto()  # meant as numbers: better to report its typo than to fit an id
    DATES = auto()
    TWO_WORDS = auto()
    ID = auto()
    CONSTANT = auto()


@dataclass(frozen=True)
class ColumnSorts:
    data: Dataset
    headings: Mapping[str, Heading]
    first: str  # the name of the file's first column, which may not be usable
    uncomputed: Collection[str]  # columns of formulas with no stored value
    in_doubt: Collection[str]  # columns about which the reader has a question

    def of(self, name: str) -> Sort:
        column, values = self.data.column(name), self._values(name)
        if column.day_zero or column.words:
            return Sort.DATES if column.day_zero else Sort.TWO_WORDS
        if name in self.uncomputed:  # no other column may stand in for it
            return Sort.NUMBERS
        if name in self.headings and ids.is_id(self.headings[name], values, is_first=name == self.first):
            return Sort.ID
        if column.flaw:
            is_meant = name in self.in_doubt or self.is_called_x(name) or self.is_called_y(name)
            return Sort.NUMBERS if is_meant else Sort.FLAWED
        return Sort.CONSTANT if _is_constant(values[:100]) and _is_constant(values) else Sort.NUMBERS

    def is_called_x(self, name: str) -> bool:
        return bool(_X.fullmatch(name))

    def is_called_y(self, name: str) -> bool:
        return bool(_Y.fullmatch(name)) or self.headings.get(name, Heading()).is_target

    def is_id_constant_or_unreadable(self, name: str) -> bool:
        """Tell whether the column is an id or a constant, or has a cell that cannot be read."""
        sort = self.of(name)
        is_unreadable = bool(self.data.column(name).flaw) and sort is not Sort.NUMBERS
        return is_unreadable or sort in (Sort.ID, Sort.CONSTANT)

    def columns_of_classes(self, features: Sequence[str]) -> list[str]:
        """List the columns that could be the y to classify, with the likeliest first.

        Tables have their y last, or else before their other columns of two values.
        """
        names = [
            name
            for name in self.data.names
            if name not in features and not self.is_id_constant_or_unreadable(name)
        ]
        if called := next(filter(self.is_called_y, names), None):
            return [called]
        names = [name for name in names if not (self.data.column(name).day_zero or self.is_called_x(name))]
        of_classes = [name for name in names if self.data.has_two_values(name, features)]
        return sorted(of_classes, key=lambda name: name != names[-1])

    def counting_column(self, target: str) -> str | None:
        """Find a first column with no header that runs 1, 2, 3, …, where another could be x in its place."""
        first = self.first
        if first in self.headings or first not in self.data.names or first == target:
            return None
        return first if ids.counts_the_rows(self._values(first)) and self.rivals(first, target) else None

    def row_numbers(self, target: str) -> str | None:
        """Find a counting column that is no feature, because y does not follow it."""
        counting = self.counting_column(target)
        # That classes follow a count shows only that the rows are sorted by class.
        if counting is None or self.data.has_two_values(target, ()):
            return counting
        others = [self._values(name) for name in self.rivals(counting, target)]
        return None if ids.y_follows_the_count(self._values(target), others) else counting

    def rivals(self, feature: str, target: str) -> list[str]:
        """List the other columns of numbers that could be the feature, with the flawed ones last."""
        sorts = {name: self.of(name) for name in self.data.names if name not in (feature, target)}
        return sorted((name for name in sorts if sorts[name] <= Sort.FLAWED), key=sorts.__getitem__)

    def _values(self, name: str) -> Array:
        return self.data.values[:, self.data.index(name)]


def _is_constant(values: Array) -> bool:
    return len(values) > 1 and not np.fmin.reduce(values) < np.fmax.reduce(values)
