"""Numbered rows of cells: what text, workbooks and arrays are all read into."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt

MOST_ROWS = 10_000_000
MOST_COLUMNS = 1_000
MOST_CELLS = 100_000_000

Cells = list[str]
Row = tuple[int, Cells]  # its number in the file, from 1, and its cells


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for reading a table. None means detected."""

    skip_rows: int = 0
    sheet: str | None = None
    table: int | None = None  # which of several in one file or sheet, from 1
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    dates: str | None = None  # "dmy" or "mdy"
    header: bool | None = None
    transpose: bool | None = None


@dataclass(frozen=True)
class Grid:
    rows: Iterator[Row]
    height: int  # about how many rows there are
    delimiter: str | None = None  # None if the cells were never text in a line
    sheets: tuple[str, ...] = ()  # those with something on them
    sheet: str | None = None
    doubts: tuple[Doubt, ...] = ()
    # What the format itself settles, so that it is not guessed.
    header: bool | None = None
    upright: bool = False
    # An early row's line of text, where there is one.
    line: Callable[[int], str] = lambda _number: ""
    # All rows from this number on, at a library's speed, or None unless they are nothing but plain numbers.
    numbers_from: Callable[[int, Progress], Array | None] = lambda _number, _progress: None


def check_size(height: int, width: int = 1) -> None:
    if height > MOST_ROWS + 1_000:  # titles and comments do not count
        raise InputError(tr("It has {rows} rows; the limit is 10,000,000.", rows=f"{height:,}"))
    if width > MOST_COLUMNS:
        raise InputError(tr("It has {columns} columns; the limit is 1,000.", columns=f"{width:,}"))
    if height * width > MOST_CELLS:
        raise InputError(tr("It has more than the limit of 100,000,000 cells."))


def refuse_cut_short() -> InputError:
    return InputError(
        tr(
            "This print was cut short with “…”, so some values are not in it. Print them all, as with "
            "array.tolist() or df.to_csv(), or save them to a file."
        )
    )
