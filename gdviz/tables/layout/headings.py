"""This module turns the rows of a header into a heading for each column, which is its name and its unit."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells.numerals import CellKind, kind_of
from gdviz.tables.formats.delimiters import BLANK_DELIMITERS, SPACE, split_at_wide_gaps
from gdviz.tables.grid import MOST_COLUMNS, Cells, Grid, Row, counting, filled, padded, stripped
from gdviz.tables.layout.survey import Survey, without_comment_mark

_ROLE_OF_THE_TARGET = "class"
# Orange gives these roles in a header's third row.
_ROLES = {_ROLE_OF_THE_TARGET, "meta", "ignore", "weight"}

# This matches a column's type or role as Orange and R give it, such as continuous, c and <dbl>.
_TYPE_OR_ROLE = re.compile(
    r"continuous|discrete|string|time|class|meta|ignore|weight|[cdimst]|<(dbl|int|chr|fct|lgl)>"
)
# This finds a sign of a title: four words, a closing colon as in "Results:", or a number as in "Table 3".
_SIGN_OF_A_TITLE = re.compile(r"(\S+\s+){3}\S|:$|(^|\s)\d+(\s|$)")
_BEFORE_A_THOUSANDS_MARK = re.compile(r"\d{1,3}")  # This matches the 45 of 45,500.25.
_AFTER_A_THOUSANDS_MARK = re.compile(r"\d{3}(\.\d*)?")  # This matches the 500.25 of 45,500.25.


@dataclass(frozen=True)
class ColumnHeading:
    """A ColumnHeading holds what a table's header says about one column."""

    name: str = ""
    unit: str = ""
    is_target: bool = False  # The file itself marks this column as y.


class _FittedRow(NamedTuple):
    """A _FittedRow is a row of a header, with a cell for every column of its table."""

    cells: Cells
    is_over_row_names: bool = False  # Its first cell was absent, and stands above the names of the rows.


def headings_of(header: list[Row], body: list[Row], survey: Survey, grid: Grid) -> list[ColumnHeading]:
    """Return a heading for each column, given the rows that may be its header and the first rows below."""
    if header and grid.delimiter in BLANK_DELIMITERS and grid.is_indented(header[-1].number):
        header = [row for row in header if grid.is_indented(row.number)]  # A title starts at the margin.
    fitted = [each for row in header if (each := _fitted(row, body, survey.width, grid))]
    if not fitted:
        _refuse_unless_a_title(header, survey.width, grid)
        return [ColumnHeading()] * survey.width
    width = max(len(row.cells) for row in fitted)
    lines = [padded(stripped(row.cells), width) for row in fitted]
    if fitted[-1].is_over_row_names:
        return [ColumnHeading(), *_headings_in(lines, survey.value_columns, first_named=1)[1:]]
    return _headings_in(lines, survey.value_columns, first_named=0)


def name_by_place(number: int) -> str:
    """Make up a name for a column that has none, from its number."""
    return f"column {number}"


def is_name_by_place(name: str) -> bool:
    return name in _NAMES_BY_PLACE


_NAMES_BY_PLACE = frozenset(map(name_by_place, range(1, MOST_COLUMNS + 1)))


def unique_names(headings: list[ColumnHeading]) -> tuple[str, ...]:
    """Give each column a printable name that no other has. A repeated name gets its column's number."""
    names: dict[str, None] = {}  # This is a set that keeps its order.
    for number, heading in enumerate(headings, 1):
        printable = "".join(letter if letter.isprintable() else " " for letter in heading.name)
        name = " ".join(printable.split()) or name_by_place(number)
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return tuple(names)


def reads_as_title(text: str) -> bool:
    """Tell a title from a column's name by its four words, its closing colon or a number in it."""
    return _SIGN_OF_A_TITLE.search(text) is not None


def gives_roles(cells: Cells) -> bool:
    """Tell whether a row is Orange's row of roles, whose only word may stand above a column of words."""
    return set(filled(cells)) <= _ROLES


def _refuse_unless_a_title(header: list[Row], width: int, grid: Grid) -> None:
    """Refuse a header that does not fit its table, unless it is a title that was cut at its spaces."""
    if not header:
        return
    longest = max(len(row.cells) for row in header)
    if longest > width and grid.delimiter in BLANK_DELIMITERS:
        return
    raise InputError(
        tr(
            "The header has {names} cells but the rows have {cells}. If numbers have a comma or "
            "a space in them, put them in quotes. Or skip the header with --skip-rows.",
            names=longest,
            cells=width,
        )
    )


def _headings_in(lines: list[Cells], value_columns: list[int], first_named: int) -> list[ColumnHeading]:
    """Read the headings from the lines of a header. `first_named` is 1 if the first column has no name."""
    while len(lines) > 1 and any(map(reads_as_title, lines[0])) and all(lines[1][first_named:]):
        lines = lines[1:]  # The top line is a title, since the next one names every column.
    top, *below = lines
    roles = next((line for line in below if _ROLE_OF_THE_TARGET in line), None)
    below = [line for line in below if not _gives_types(line, value_columns)]
    names_every_column = all(top[index] for index in value_columns[first_named:])
    has_different_names = len({top[index] for index in value_columns}) == len(value_columns)
    if not below:
        headings = [ColumnHeading(name) for name in top]
    elif names_every_column and has_different_names:
        units = [unit.strip("()[]（）") for unit in below[-1]]
        headings = [ColumnHeading(name, unit) for name, unit in zip(top, units, strict=True)]
    else:
        headings = _merged(top, below[0])
    if roles:
        target = roles.index(_ROLE_OF_THE_TARGET)
        headings[target] = replace(headings[target], is_target=True)
    return headings


def _gives_types(line: Cells, value_columns: list[int]) -> bool:
    """Tell whether a line of a header gives the columns' types or roles. "s, m" gives units instead."""
    words = {line[index] for index in value_columns} - {""}
    are_single_letters = len(words) > 1 and all(len(word) == 1 for word in words)
    are_units = are_single_letters and "c" not in words  # c is the type of a column of numbers.
    return all(map(_TYPE_OR_ROLE.fullmatch, words)) and not are_units


def _merged(upper: Cells, lower: Cells) -> list[ColumnHeading]:
    """Join the two lines of a header in which a group's name stands only over the first of its columns."""
    headings = []
    group = ""
    for above, below in zip(upper, lower, strict=True):
        continues_the_group = below and not above
        if not continues_the_group:
            group = above
        headings.append(ColumnHeading(f"{group} {below}".strip()))
    return headings


def _fitted(row: Row, body: list[Row], width: int, grid: Grid) -> _FittedRow | None:
    """Give a row of the header a cell for each column, or return None if it cannot be this table's."""
    cells = _names_in(row, width, grid)
    if len(cells) > width and grid.delimiter in BLANK_DELIMITERS:
        return None
    is_one_phrase = grid.delimiter == SPACE and len(cells) == 1 and len(row.cells) > width
    if is_one_phrase and width > 1 and not grid.is_indented(row.number):
        return None  # It is a title, since pandas indents the name above a lone column.
    # Where every line ends in a delimiter, the header's empty last cell is not a column's name.
    name_count = len(cells) if cells[-1].strip() else len(cells) - 1
    is_one_cell_short = len(cells) == width - 1 and _has_anything_in(body, slice(name_count, width))
    if is_one_cell_short and _has_row_names(body, grid):
        return _FittedRow(["", *cells], is_over_row_names=True)
    if _has_anything_in(body, slice(len(cells), width)):
        return None
    return _FittedRow(padded(cells, width))


def _names_in(row: Row, width: int, grid: Grid) -> Cells:
    """Return a header row's cells without a comment mark, a label before them or spare cells after them."""
    cells = row.cells
    # The # is part of a name in "# of rooms", and is a whole name in "#, x, y".
    hash_is_a_name = cells[0].startswith("# of ") or (cells[0].strip() == "#" and len(cells) <= width)
    if cells[0].startswith("#") and not hash_is_a_name:
        cells = without_comment_mark(cells)
    if grid.delimiter == SPACE and len(cells) > width:
        if cells[0].endswith(":"):  # A label comes first, as in "Data: y x".
            cells = cells[1:]
        elif line := grid.line(row.number):  # The names may have single spaces in them.
            cells = split_at_wide_gaps(line)
    while len(cells) > width and not cells[-1].strip():
        cells = cells[:-1]
    return cells


def _has_row_names(body: list[Row], grid: Grid) -> bool:
    """Tell whether the first column names the rows, which R and pandas give no cell in the header.

    The rows' spare cell may instead be half of a number that was cut at its thousands mark, as in 45,500.
    """
    if grid.line(body[0].number).startswith('"'):  # R puts the names of rows in quotes.
        return True
    labels = [row.cells[0].strip() for row in body]
    kinds = set(map(kind_of, labels))
    if not kinds <= {CellKind.WHOLE, CellKind.TEXT, CellKind.DATE}:
        return False
    is_printed = grid.delimiter != "," and grid.is_indented(body[0].number - 1)
    if is_printed or labels == counting(0, len(labels)):
        return True
    if len(set(labels)) < len(labels):
        return False
    if grid.delimiter not in (",", SPACE):  # No other delimiter is a thousands mark.
        return True
    look_like_names = kinds != {CellKind.WHOLE} or labels == counting(1, len(labels))
    return look_like_names and not _has_cut_numbers(body)


def _has_cut_numbers(body: list[Row]) -> bool:
    """Tell whether two neighbouring columns always look like the halves of a number such as 45,500."""
    columns = zip(*(row.cells for row in body), strict=False)
    return any(
        all(map(_BEFORE_A_THOUSANDS_MARK.fullmatch, left))
        and all(map(_AFTER_A_THOUSANDS_MARK.fullmatch, right))
        for left, right in pairwise(columns)
    )


def _has_anything_in(body: list[Row], columns: slice) -> bool:
    return any(filled(row.cells[columns]) for row in body)
