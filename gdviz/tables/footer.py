"""Rows that close a table and are no examples: prose, remarks, totals, means and the like."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.i18n import tr
from gdviz.tables.grid import Cells, Row
from gdviz.tables.numerals import Kind, is_value, kind_of

_AFTER = r"\.?\s*(\(.*\))?\s*[:：]?"
_SUMMARY = re.compile(
    rf"((grand )?totals?|sums?|summe|gesamt|means?|average|[Σ∑]"
    rf"|итого|всего|합계|평균|合[计計]|总计|總計|平均值?){_AFTER}",
    re.IGNORECASE,
)
# These count only beside one of the above: Max may be a pupil, and SD a state.
_STATISTIC = re.compile(
    rf"(s\.?d|st(d|andard)?\.? ?(dev(iation)?)?|var(iance)?"
    rf"|median|min(imum)?|max(imum)?|range|count|n|标准差){_AFTER}",
    re.IGNORECASE,
)
FEWEST_TERMS = 4  # 0 + 1 + 2 is 3 by chance


def without_footer(rows: Iterator[Row], opening: list[Row], notes: list[str]) -> Iterator[Row]:
    """Leave out what closes a table: totals and other summaries, and lines of prose."""
    last = deque(islice(rows, 12))
    for row in rows:
        last.append(row)
        yield last.popleft()
    kept = list(last)
    while len(kept) > 1 and _is_prose(kept[-1][1], len(kept[0][1])):
        kept.pop()
    if remarks := _remarks(kept):
        notes.append(
            tr("Text outside the table, from row {row}, was left out with its numbers.", row=remarks[0][0])
        )
        del kept[-len(remarks) :]
    for number, label in _summaries(kept[1:], opening):
        notes.append(tr("Row {row} ({label}) is a summary, and was left out.", row=number, label=label))
        kept.pop()
    yield from kept


def _is_prose(cells: Cells, width: int) -> bool:
    first, *others = (cell.strip() for cell in cells if cell.strip())
    if not (first[0].isalpha() or first[0] in "*(`\x1a") or any(map(is_value, (first, *others))):
        return False
    return kind_of(first) is not Kind.MISSING and not (others and len(others) + 1 == width)


def _remarks(rows: list[Row]) -> list[Row]:
    """The rows after the only gap, if they begin with a word where the rows before it have a number."""
    gaps = [index for index in range(1, len(rows)) if rows[index][0] > rows[index - 1][0] + 1]
    if len(gaps) != 1 or not all(is_value(cells[0]) for _, cells in rows[: gaps[0]]):
        return []
    after = rows[gaps[0] :]
    return (
        after if all(cells[0][:1].isalpha() and kind_of(cells[0]) is Kind.TEXT for _, cells in after) else []
    )


def _summaries(rows: list[Row], opening: list[Row]) -> list[tuple[int, str]]:
    """The closing rows with a label such as Total. An Average that other rows have too is a grade."""
    found: list[tuple[int, str]] = []
    for number, cells in reversed(rows):
        label = _label_of(cells)
        if not label or any(label in other for at, other in opening if at != number):
            break
        found.insert(0, (number, label))
    return found if any(_SUMMARY.fullmatch(label) for _, label in found) else []


def _label_of(cells: Cells) -> str | None:
    """The word at either end of the row that may make it a summary."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return next(
        (
            cell
            for cell in (*filled[:1], *filled[-1:])
            if _SUMMARY.fullmatch(cell) or _STATISTIC.fullmatch(cell)
        ),
        None,
    )


def row_of_totals(values: Array) -> int | None:
    """The last or first row, if it is the sum of the others in columns that cannot both be so by chance."""
    for index, others in ((len(values) - 1, values[:-1]), (0, values[1:])):
        if len(others) < FEWEST_TERMS:
            return None
        filled = np.flatnonzero(np.isfinite(values[index]) & (values[index] != 0))
        with quietly():
            adds_up = all(abs(np.nansum(others[:, j]) / values[index, j] - 1) < 1e-3 for j in filled)
            shares = others[:100, filled] / values[index, filled]
        if len(filled) > 1 and adds_up and not np.allclose(shares, shares[:, :1], equal_nan=True):
            return index
    return None
