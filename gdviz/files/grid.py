"""Numbered rows of cells: what a text file and a workbook are both read into."""

from collections.abc import Iterator
from dataclasses import dataclass

from gdviz.errors import InputError
from gdviz.i18n import tr

MOST_ROWS = 10_000_000

Row = tuple[int, list[str]]  # its number in the file, from 1, and its cells


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for reading a table. None means detected."""

    skip_rows: int = 0
    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    header: bool | None = None


@dataclass(frozen=True)
class Grid:
    rows: Iterator[Row]
    height: int  # about how many rows there are
    delimiter: str | None = None  # None for a workbook
    sheets: tuple[str, ...] = ()  # those with something on them
    sheet: str | None = None


def check_height(height: int) -> None:
    if height > MOST_ROWS + 1_000:  # titles and comments do not count
        raise InputError(tr("It has {rows} rows; the limit is 10,000,000.", rows=f"{height:,}"))
