"""Telling ids and row numbers, which say nothing about an example, from features."""

import re
from collections.abc import Sequence

import numpy as np

from gdviz.core.base.arrays import TINY, Array
from gdviz.tables.names import Heading

FEWEST_NUMBERED_ROWS = 5  # an exercise of fewer rows often has a feature that runs 1, 2, 3
TELLING_SHARE = 0.5  # of y's variance, which a count must explain to be a feature
ROWS_JUDGED, COLUMNS_JUDGED = 1_000, 10

_ALWAYS_AN_ID = re.compile(
    r"(?i:unnamed: ?\d+|\.\.\.1|row ?names?|(row|roll|case|serial|s|sl|sr)[._ ]*(n[or]|number)\.?"
    r"|(.*[._ ])?id|.*(序号|编号|学号|工号|番号|번호))|.*[a-z](Id|ID)"
)
# These may also name a measurement: a price index, a current, nitric oxide, a row of seats.
_PERHAPS_AN_ID = re.compile(r"#|n[or]\.?|№|i|idx|index|instant|obs(ervation)?|row|serial", re.IGNORECASE)


def is_id(heading: Heading, values: Array, is_first: bool) -> bool:
    """Tell whether a column under this heading holds whole numbers that only identify the rows."""
    if not heading.name:
        return _are_whole(values) and (is_first or bool((np.diff(_present(values)) > 0).all()))
    if _ALWAYS_AN_ID.fullmatch(heading.name):
        return _are_whole(values)
    return bool(_PERHAPS_AN_ID.fullmatch(heading.name)) and _are_whole(values) and _tell_rows_apart(values)


def counts_the_rows(values: Array) -> bool:
    """Tell whether the values run 0, 1, 2, … or 1, 2, 3, … down enough rows to be their numbers."""
    return len(values) >= FEWEST_NUMBERED_ROWS and values[0] in (0, 1) and bool((np.diff(values) == 1).all())


def y_follows_the_count(y: Array, others: Sequence[Array]) -> bool:
    """Tell whether y rises or falls down the rows, by itself or once the other features are allowed for.

    Then a column that counts the rows is a feature, such as a day or a dose.
    """
    rows = np.flatnonzero(~np.isnan(y))[:: 1 + len(y) // ROWS_JUDGED]
    if len(rows) < FEWEST_NUMBERED_ROWS:
        return False
    sampled = [other[rows] for other in others[:COLUMNS_JUDGED]]
    table = np.column_stack([y[rows], rows, *(each for each in sampled if not np.isnan(each).any())])
    table = table - table.mean(axis=0)
    table /= np.abs(table).max(axis=0).clip(min=TINY)
    y_and_count, features = table[:, :2], table[:, 2:]
    unexplained = y_and_count - features @ np.linalg.lstsq(features, y_and_count, rcond=None)[0]
    unexplained = unexplained.round(12)  # what an exact fit leaves is only rounding
    return _go_together(*y_and_count.T) or _go_together(*unexplained.T)


def _go_together(first: Array, second: Array) -> bool:
    """Tell whether the squared correlation of two centred columns is above the telling share."""
    return bool((first @ second) ** 2 > TELLING_SHARE * (first @ first) * (second @ second))


def _tell_rows_apart(values: Array) -> bool:
    """Tell whether each row has its own value, or they mostly count up, as in two joined tables."""
    present = _present(values)
    return len(np.unique(present)) == len(present) or bool(np.mean(np.diff(present) == 1) > 0.75)


def _are_whole(values: Array) -> bool:
    present = _present(values)
    return bool((present == present.round()).all())


def _present(values: Array) -> Array:
    return values[~np.isnan(values)]
