"""This module defines the grid of cells that text, workbooks and arrays are all read into, and its limits."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt

MOST_ROWS = 10_000_000
MOST_COLUMNS = 1_000
MOST_CELLS = 100_000_000
# So many rows are allowed beyond the limit, since titles and comments do not count towards it.
_ROOM_FOR_TITLES = 1_000

DIGIT = re.compile(r"\d")  # This matches the 7 of row7.

Cells = list[str]


@dataclass(slots=True)  # A file may have millions, and a frozen class is slower to make.
class Row:
    """A Row holds the text of the cells that stand side by side in a file."""

    number: int  # Messages name the row by this place in the file, counted from 1.
    cells: Cells


@dataclass(frozen=True)
class ReadOptions:
    """ReadOptions hold what the user has said about a file. Whatever is None is detected."""

    skip_rows: int = 0
    sheet: str | None = None
    table: int | None = None  # This chooses among several tables in one file or sheet, counting from 1.
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    dates: str | None = None  # This is "dmy" or "mdy".
    header: bool | None = None
    transpose: bool | None = None


@dataclass(frozen=True)
class Grid:
    """A Grid gives a file's rows one at a time, and tells what the file's format reveals about them."""

    rows: Iterator[Row]
    height: int  # There are about so many rows.
    delimiter: str | None = None  # This is None if the cells were never text in a line.
    sheets: tuple[str, ...] = ()  # These sheets of the workbook have something on them.
    sheet: str | None = None  # The rows come from this sheet.
    doubts: tuple[Doubt, ...] = ()
    # Some formats settle these two, which then are not guessed.
    has_header: bool | None = None
    is_upright: bool = False  # If this is true, the grid is known to have one example to a row.
    # This returns the line of text that an early row was cut from, given its number, or else "".
    line: Callable[[int], str] = lambda _number: ""
    # This reads all rows from a given number on, at a library's speed.
    # It returns None unless they hold nothing but plain numbers.
    numbers_from: Callable[[int, Progress], Array | None] = lambda _number, _progress: None

    def is_indented(self, row_number: int) -> bool:
        """Tell whether an early row was cut from a line that begins with a space."""
        return self.line(row_number)[:1].isspace()


def numbered_rows(lines: Iterable[Cells], first: int = 1) -> Iterator[Row]:
    return (Row(number, cells) for number, cells in enumerate(lines, first))


def stripped(cells: Cells) -> Cells:
    """Return the cells without the spaces around their text."""
    return [cell.strip() for cell in cells]


def filled(cells: Cells) -> Cells:
    """Return the cells that are not blank, without the spaces around their text."""
    return [cell for cell in stripped(cells) if cell]


def padded(cells: Cells, width: int) -> Cells:
    """Return the cells, followed by as many empty ones as it takes to reach this width."""
    return cells + [""] * (width - len(cells))


def counting(start: int, length: int) -> Cells:
    """Return so many cells that count up from a number, such as ["1", "2", "3"]."""
    return [str(number) for number in range(start, start + length)]


def has_a_digit(text: str) -> bool:
    return DIGIT.search(text) is not None


def is_most(count: int, total: int) -> bool:
    """Tell whether a count is more than half of a total."""
    return 2 * count > total


def check_size(height: int, width: int = 1) -> None:
    """Refuse a table that has too many rows, columns or cells."""
    if height > MOST_ROWS + _ROOM_FOR_TITLES:
        raise InputError(tr("It has {rows} rows; the limit is 10,000,000.", rows=f"{height:,}"))
    if width > MOST_COLUMNS:
        raise InputError(tr("It has {columns} columns; the limit is 1,000.", columns=f"{width:,}"))
    if height * width > MOST_CELLS:
        raise InputError(tr("It has more than the limit of 100,000,000 cells."))


def cut_short_error() -> InputError:
    """Make the error for a pasted print in which dots stand for some of the values."""
    return InputError(
        tr(
            "This print was cut short with “…”, so some values are not in it. Print them all, as with "
            "array.tolist() or df.to_csv(), or save them to a file."
        )
    )


def no_numbers_error() -> InputError:
    return InputError(tr("It has no rows of numbers."))
