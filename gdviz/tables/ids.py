"""This module tells ids and row numbers, which say nothing about an example, from features."""

import re
from collections.abc import Sequence

import numpy as np

from gdviz.core.base.arrays import TINY, Array
from gdviz.tables.layout.headings import ColumnHeading

_FEWEST_NUMBERED_ROWS = 5  # An exercise of fewer rows often has a feature that runs 1, 2, 3.
_TELLING_SHARE = 0.5  # A count must explain this share of y's variance to be a feature.
# Row numbers that begin again where two tables were joined still count up in this share of the rows.
_SHARE_THAT_COUNTS_UP = 0.75
_ROWS_JUDGED = 1_000
_COLUMNS_JUDGED = 10

# This matches "Unnamed: 0", "Roll No.", house_id and 学号 in capitals or not, and PassengerId as written.
_ALWAYS_AN_ID = re.compile(
    r"(?i:unnamed: ?\d+|\.\.\.1|row ?names?|(row|roll|case|serial|s|sl|sr)[._ ]*(n[or]|number)\.?"
    r"|(.*[._ ])?id|.*(序号|编号|学号|工号|番号|번호))|.*[a-z](Id|ID)"
)
# This matches index, I, NO and row, which may also mean a price index, a current, nitric oxide or a seat.
_PERHAPS_AN_ID = re.compile(r"#|n[or]\.?|№|i|idx|index|instant|obs(ervation)?|row|serial", re.IGNORECASE)


def is_id(heading: ColumnHeading, values: Array, is_first: bool) -> bool:
    """Tell whether a column under this heading holds whole numbers that only identify the rows."""
    if not heading.name:
        return _are_whole(values) and (is_first or _are_rising(values))
    if _ALWAYS_AN_ID.fullmatch(heading.name):
        return _are_whole(values)
    if _PERHAPS_AN_ID.fullmatch(heading.name):
        return _are_whole(values) and _tell_rows_apart(values)
    return False


def counts_the_rows(values: Array) -> bool:
    """Tell whether the values run 0, 1, 2, … or 1, 2, 3, … down enough rows to be their numbers."""
    if len(values) < _FEWEST_NUMBERED_ROWS:
        return False
    return values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def y_follows_the_count(y: Array, others: Sequence[Array]) -> bool:
    """Tell whether y rises or falls down the rows, by itself or once the other features are allowed for.

    Then a column that counts the rows is a feature, such as a day or a dose.
    """
    stride = 1 + len(y) // _ROWS_JUDGED
    rows = np.flatnonzero(~np.isnan(y))[::stride]
    if len(rows) < _FEWEST_NUMBERED_ROWS:
        return False
    sampled = [other[rows] for other in others[:_COLUMNS_JUDGED]]
    complete = [column for column in sampled if not np.isnan(column).any()]
    columns = np.column_stack([y[rows], rows, *complete])
    columns = columns - columns.mean(axis=0)
    columns /= np.abs(columns).max(axis=0).clip(min=TINY)  # This makes the rounding below suit any units.
    y_and_count, features = columns[:, :2], columns[:, 2:]
    slopes, *_ = np.linalg.lstsq(features, y_and_count, rcond=None)
    unexplained = (y_and_count - features @ slopes).round(12)  # What an exact fit leaves is only rounding.
    return _go_together(*y_and_count.T) or _go_together(*unexplained.T)


def _go_together(first: Array, second: Array) -> bool:
    """Tell whether the squared correlation of two centred columns is above the telling share."""
    return bool((first @ second) ** 2 > _TELLING_SHARE * (first @ first) * (second @ second))


def _tell_rows_apart(values: Array) -> bool:
    """Tell whether each row has its own value, or they mostly count up, as in two joined tables."""
    present = _present(values)
    if len(np.unique(present)) == len(present):
        return True
    return bool(np.mean(np.diff(present) == 1) > _SHARE_THAT_COUNTS_UP)


def _are_rising(values: Array) -> bool:
    return bool((np.diff(_present(values)) > 0).all())


def _are_whole(values: Array) -> bool:
    present = _present(values)
    return bool((present == present.round()).all())


def _present(values: Array) -> Array:
    """Return the values that are not missing."""
    return values[~np.isnan(values)]
