"""Where the table is among a file's rows: its header and its body, without comments or totals."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from gdviz.errors import InputError
from gdviz.files.grid import Grid, Row
from gdviz.files.header import Survey
from gdviz.files.numerals import NUMERIC, Kind, kind_of
from gdviz.i18n import tr

MOST_COLUMNS = 1_000
SAMPLE_ROWS = 500
_TOTAL = re.compile(
    r"((grand )?totals?|sum|summe|gesamt|mean|average|合计|总计|平均值?)\s*[:：]?", re.IGNORECASE
)


@dataclass
class Layout:
    header: list[str] | None
    width: int
    body: Iterator[Row]  # each of exactly that width
    notes: list[str]  # complete once the body has been read


def find_layout(grid: Grid, has_header: bool | None) -> Layout:
    filled = (row for row in grid.rows if "".join(row[1]).strip())
    sample = list(islice(filled, SAMPLE_ROWS))
    if not sample:
        raise InputError(tr("It is empty: there are no rows."))
    if (narrowest := min(len(cells) for _, cells in sample[-3:])) > MOST_COLUMNS:
        raise InputError(tr("It has {columns} columns; the limit is 1,000.", columns=f"{narrowest:,}"))
    survey = Survey([cells for _, cells in sample])
    header, first = survey.find_header(has_header)
    header = header and survey.aligned(header, first, grid.delimiter)
    width = len(header) if header else survey.width
    notes: list[str] = []
    rows = (
        row for row in chain(sample[first:], filled) if not ("#" in row[1][0] and survey.is_comment(row[1]))
    )
    return Layout(header, width, _evened(_without_footer(rows, notes), header, width, grid.delimiter), notes)


def _without_footer(rows: Iterator[Row], notes: list[str]) -> Iterator[Row]:
    """Leave out what closes a table: a row of totals, and lines of prose."""
    last = deque(islice(rows, 8))
    for row in rows:
        last.append(row)
        yield last.popleft()
    while len(last) > 1:
        number, cells = last[-1]
        first, *others = (cell.strip() for cell in cells if cell.strip())
        if _TOTAL.fullmatch(first):
            notes.append(tr("Row {row} ({label}) is a summary, and was left out.", row=number, label=first))
        elif not (first[0].isalpha() or first[0] in "*(`\x1a") or any(kind_of(c) in NUMERIC for c in others):
            break
        elif kind_of(first) is Kind.MISSING or (others and len(others) + 1 == len(last[0][1])):
            break  # a row of the table after all
        last.pop()
    yield from last


def _evened(
    rows: Iterator[Row], header: list[str] | None, width: int, delimiter: str | None
) -> Iterator[Row]:
    for number, cells in rows:
        if len(cells) != width:
            # Among spaces there is no telling which cell a short row lacks.
            if "".join(cells[width:]).strip() or (len(cells) < width and delimiter == " "):
                raise InputError(
                    tr(
                        "Row {row} has {cells} cells where the table has {width}. Check that row, the "
                        "delimiter (--delimiter), or the rows to skip (--skip-rows).",
                        row=number,
                        cells=len(cells),
                        width=width,
                    )
                )
            cells = cells[:width] + [""] * (width - len(cells))
        if cells != header:  # joined files repeat their header
            yield number, cells
