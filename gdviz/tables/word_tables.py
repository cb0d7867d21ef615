"""This module reads a table of words, such as a list of names, whose delimiter no numbers can give away."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.formats.recognition import grid_of
from gdviz.tables.grid import Grid, ReadOptions, Row, filled, stripped

DELIMITERS = "\t", ";", ",", "，", "|", " "  # A tie goes to the first.
MOST_ROWS = 5_000
MOST_TITLE_ROWS = 20  # The header is looked for among so many rows.


class WordTable(NamedTuple):
    """A WordTable holds the rows that are not blank, as text without the spaces around it."""

    rows: list[Row]
    delimiter: str | None  # This is None for a workbook.


def best_table(content: bytes, score: Callable[[WordTable], tuple[float, ...]]) -> WordTable:
    """Read a file with each delimiter, or each sheet of a workbook, and return the table that scores best."""
    tables, first_error = [], None
    for grid in _grids(content):
        try:
            tables.append(_table_of(grid))
        except InputError as error:  # A quotation mark may be stray under one delimiter, and not another.
            first_error = first_error or error
    best = max((table for table in tables if table.rows), key=score, default=None)
    if best is None or (first_error and not any(score(best))):
        raise first_error or InputError(tr("It is empty: there are no rows."))
    return best


def _grids(content: bytes) -> Iterator[Grid]:
    first = grid_of(content, ReadOptions(delimiter=DELIMITERS[0]))
    if first.sheets:
        yield from (grid_of(content, ReadOptions(sheet=sheet)) for sheet in first.sheets)
        return
    yield first
    yield from (grid_of(content, ReadOptions(delimiter=mark)) for mark in DELIMITERS[1:])


def _table_of(grid: Grid) -> WordTable:
    not_blank = (Row(row.number, stripped(row.cells)) for row in grid.rows if filled(row.cells))
    rows = list(islice(not_blank, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise InputError(tr("It has more than the limit of 5,000 rows."))
    return WordTable(rows, grid.delimiter)
