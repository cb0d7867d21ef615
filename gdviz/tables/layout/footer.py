"""This module leaves out the rows that close a table and are no examples: prose, totals, means and so on."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import has_a_value, is_missing, is_text, is_value
from gdviz.tables.grid import Cells, Row, filled

_LONGEST_FOOTER = 12  # So many rows are searched for a footer, counting the example above it.
# These begin a footnote, a remark, Markdown's fence, and DOS's end of file.
_FIRST_MARKS_OF_PROSE = "*(`\x1a"
_FEWEST_TERMS = 4  # A total without a label must add up so many rows, since 0 + 1 + 2 is 3 by chance.
_ROUNDING_OF_A_TOTAL = 1e-3  # A total may be off by this share of itself.
_ROWS_COMPARED = 100

_END_OF_A_LABEL = r"\.?\s*(\(.*\))?\s*[:：]?"  # This matches " (kg):", and nothing at all.
# This matches Total, Grand total (kg): and 平均值.
_SUMMARY = re.compile(
    rf"((grand )?totals?|sums?|summe|gesamt|means?|average|[Σ∑]"
    rf"|итого|всего|합계|평균|合[计計]|总计|總計|平均值?){_END_OF_A_LABEL}",
    re.IGNORECASE,
)
# This matches Std. dev. and Max. These count only beside a summary: Max may be a pupil, and SD a state.
_STATISTIC = re.compile(
    rf"(s\.?d|st(d|andard)?\.? ?(dev(iation)?)?|var(iance)?"
    rf"|median|min(imum)?|max(imum)?|range|count|n|标准差){_END_OF_A_LABEL}",
    re.IGNORECASE,
)


def without_footer(rows: Iterator[Row], first_rows: list[Row], notes: list[str]) -> Iterator[Row]:
    """Yield a table's rows without the summaries and the prose at its end, and add notes that name them."""
    held_back = deque(islice(rows, _LONGEST_FOOTER))
    for row in rows:
        held_back.append(row)
        yield held_back.popleft()
    last_rows = list(held_back)
    while len(last_rows) > 1 and _is_prose(last_rows[-1].cells, width=len(last_rows[0].cells)):
        last_rows.pop()
    if remarks := _closing_remarks(last_rows):
        notes.append(remarks_note(remarks[0].number))
        del last_rows[-len(remarks) :]
    for number, label in _closing_summaries(last_rows[1:], first_rows):
        notes.append(tr("Row {row} ({label}) is a summary, and was left out.", row=number, label=label))
        last_rows.pop()
    yield from last_rows


def remarks_note(row_number: int) -> str:
    """Tell the user that some rows with numbers in them were not taken for data."""
    return tr("Text outside the table, from row {row}, was left out with its numbers.", row=row_number)


def row_of_totals(values: Array) -> int | None:
    """Return the index of the last or the first row, if it is the sum of the other rows."""
    if len(values) - 1 < _FEWEST_TERMS:
        return None
    if _is_total(values[-1], terms=values[:-1]):
        return len(values) - 1
    if _is_total(values[0], terms=values[1:]):
        return 0
    return None


def _is_total(row: Array, terms: Array) -> bool:
    """Tell whether a row is the sum of these others, in two columns or more.

    One column may add up by chance, and then so does any column that is a multiple of it.
    """
    columns = np.flatnonzero(np.isfinite(row) & (row != 0))
    if len(columns) < 2:
        return False
    with quietly():
        if not all(abs(np.nansum(terms[:, j]) / row[j] - 1) < _ROUNDING_OF_A_TOTAL for j in columns):
            return False
        shares = terms[:_ROWS_COMPARED, columns] / row[columns]
    are_multiples_of_the_first = np.allclose(shares, shares[:, :1], equal_nan=True)
    return not are_multiples_of_the_first


def _is_prose(cells: Cells, width: int) -> bool:
    """Tell whether a row is a sentence, rather than an example whose values are missing or mistyped."""
    texts = filled(cells)
    first = texts[0]
    begins_as_prose = first[0].isalpha() or first[0] in _FIRST_MARKS_OF_PROSE
    fills_every_column = width > 1 and len(texts) == width
    return begins_as_prose and not (has_a_value(texts) or is_missing(first) or fills_every_column)


def _closing_remarks(rows: list[Row]) -> list[Row]:
    """Return the rows after the only gap, if each begins with a word where those before it have a value."""
    after_gaps = [index for index in range(1, len(rows)) if rows[index].number > rows[index - 1].number + 1]
    if len(after_gaps) != 1:
        return []
    before, after = rows[: after_gaps[0]], rows[after_gaps[0] :]
    if all(is_value(row.cells[0]) for row in before) and all(_is_word(row.cells[0]) for row in after):
        return after
    return []


def _is_word(cell: str) -> bool:
    return is_text(cell) and cell[0].isalpha()


def _closing_summaries(rows: list[Row], first_rows: list[Row]) -> list[tuple[int, str]]:
    """Return the number and the label of each row at the end that has a label such as Total."""
    summaries: list[tuple[int, str]] = []
    for row in reversed(rows):
        label = _summary_label(row.cells)
        if label is None:
            break
        # An Average that other rows have too is a grade.
        if any(label in other.cells for other in first_rows if other.number != row.number):
            break
        summaries.insert(0, (row.number, label))
    if any(_SUMMARY.fullmatch(label) for _, label in summaries):
        return summaries
    return []


def _summary_label(cells: Cells) -> str | None:
    """Return the word at either end of a row that may make it a summary."""
    texts = filled(cells)
    for text in (texts[0], texts[-1]):
        if _SUMMARY.fullmatch(text) or _STATISTIC.fullmatch(text):
            return text
    return None
