"""This module tells a table's header from the titles above it and the data below it."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from gdviz.i18n import tr
from gdviz.tables.cells.numerals import is_number, is_text, is_value, parse_cell
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Cells, counting, filled, has_a_digit, stripped
from gdviz.tables.layout.headings import gives_roles
from gdviz.tables.layout.survey import Survey, begins_as_comment, column_of, without_comment_mark

_ROWS_COMPARED = 30
_LONGEST_STEP_BETWEEN_YEARS = 25
_LONG_SERIES = 5  # So many evenly spaced numbers are seldom an example.
_MARGIN_FOR_ROUNDING = 1.001

_MISTYPED_NUMBER = re.compile(r"-?\d[\dOoIl.,]*")  # This matches 1O4 and 2l0, which have letters for digits.
_DIGIT_OR_INFINITY = re.compile(r"\d|^[-+]?inf", re.IGNORECASE)  # This is found in 12x and in -Inf.
_YEAR = re.compile(r"(18|19|20)\d\d")  # This matches 1999.
_WHOLE_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")  # This matches 42.


@dataclass(frozen=True)
class Header:
    """A Header says where a table's header ends and its body begins, by indices into its first rows."""

    rows: list[int]  # It may be made of these rows, from the top. A table without a header has none.
    body_start: int
    doubt: Doubt | None = None


def find_header(survey: Survey, has_header: bool | None) -> Header:
    """Find the header among a table's first rows. `has_header` is None unless it is known already."""
    rows = survey.rows
    rows_of_data = (index for index, cells in enumerate(rows) if survey.is_data(cells))
    data = list(islice(rows_of_data, _ROWS_COMPARED)) or [0]
    # A title such as "Rows:,50" passes for a row with missing values, but not for a complete one.
    complete = (index for index in data if all(survey.in_value_columns(rows[index])))
    first_complete = next(complete, data[0])
    candidates = [index for index in range(first_complete) if _may_be_in_a_header(survey, rows[index])]
    of_words = [index for index in candidates if _is_all_words(survey, rows[index])]
    if has_header is False:  # Then even a row of words is data.
        body_start = min(of_words[-1], data[0]) if of_words else data[0]
        return Header([], body_start)
    if of_words:
        return _header_of_words(survey, of_words, candidates)
    # With no header of words, a full row that has a number in it is data, and its typos must be reported.
    like_data = (index for index in candidates if index in data or survey.is_full_row(rows[index]))
    first = next(like_data, first_complete)
    if has_header:
        return _one_row_header(first)
    if first > 0 and _is_unusual_header(rows[first - 1], survey.width):
        return _one_row_header(first - 1)
    return _header_of_numbers(survey, first)


def _one_row_header(index: int, doubt: Doubt | None = None) -> Header:
    return Header([index], body_start=index + 1, doubt=doubt)


def _may_be_in_a_header(survey: Survey, cells: Cells) -> bool:
    """Tell whether a row is no comment. In "#, x, y" the # only names a column of row numbers."""
    names_row_numbers = cells[0].strip() == "#" and _are_names(cells[1:])
    return names_row_numbers or not survey.is_comment(cells)


def _are_names(cells: Cells) -> bool:
    """Tell whether the cells of a comment could name columns, unlike Octave's "# columns: 3"."""
    return all(is_text(cell) and ":" not in cell for cell in cells)


def _is_all_words(survey: Survey, cells: Cells) -> bool:
    """Tell whether a row has words, and no values, above the columns of values."""
    words = survey.words_in(cells)
    is_one_cell_short = len(cells) == survey.width - 1  # R and pandas leave out the cell above the row names.
    if not words and is_one_cell_short and all(map(is_text, cells)):
        words = cells
    is_title = len(filled(cells)) < min(2, survey.width)
    if not words or is_title or survey.has_values(cells):
        return False
    is_first_row = cells is survey.rows[0]
    return is_first_row or not all(_MISTYPED_NUMBER.fullmatch(word) for word in words)


def _header_of_words(survey: Survey, of_words: list[int], candidates: list[int]) -> Header:
    """Take the last row of words, the rows of words right above it, and any rows of units or roles below."""
    top = of_words[-1]
    while top - 1 in of_words:
        top -= 1
    body_start = of_words[-1] + 1
    while body_start in candidates and _gives_units_or_roles(survey, survey.rows[body_start]):
        body_start += 1
    return Header(list(range(top, body_start)), body_start)


def _gives_units_or_roles(survey: Survey, cells: Cells) -> bool:
    """Tell whether a row says more about the columns, even if it is only one column's unit."""
    gives_units = len(survey.words_in(cells)) > 0 and not has_a_digit("".join(cells))
    return gives_units or gives_roles(cells)


def _is_unusual_header(cells: Cells, width: int) -> bool:
    """Tell whether a row is pandas' 0, 1, 2 above unnamed columns, or NumPy's names in a comment."""
    if stripped(cells) == counting(0, width - 1):
        return True
    names = without_comment_mark(cells)
    return begins_as_comment(cells) and len(names) == width and _are_names(names)


def _header_of_numbers(survey: Survey, first: int) -> Header:
    """Judge whether the first row with numbers is a header. Years, hours or doses may name the columns.

    What gives such names away is that they are in order, while the rows below them are not.
    """
    cells = survey.rows[first]
    below = survey.rows[first + 1 : first + _ROWS_COMPARED]
    if _is_numbered_by_pandas(cells, below, survey.width):
        return _one_row_header(first)
    numbers = [cell for cell in survey.in_value_columns(cells) if is_number(cell)]
    has_words = any(not _DIGIT_OR_INFINITY.search(word) for word in survey.words_in(cells))
    has_corner = not is_value(cells[0])  # A header has a word or nothing above the rows' labels.
    are_years = _are_years_unlike_those_below(numbers, [survey.in_value_columns(row) for row in below])
    are_several_years = are_years and len(numbers) > 1
    if (are_years and has_words) or (are_several_years and has_corner):
        return _one_row_header(first)
    stands_out = has_corner or len(numbers) >= _LONG_SERIES or numbers[:1] == ["0"]
    is_a_series = stands_out and _are_evenly_spaced_unlike_those_below(numbers, below)
    if has_words or are_several_years or is_a_series or _is_numbering_or_size(survey, first):
        question = tr("Is “{row}” the header, or a row of data?", row=", ".join(cells)[:50])
        return _one_row_header(first, Doubt(question, "header"))
    return Header([], body_start=first)


def _is_numbered_by_pandas(cells: Cells, below: list[Cells], width: int) -> bool:
    """Tell whether a row is 0, 1, 2, … above every column but the first, which is pandas' index."""
    column_numbers = counting(0, width - 1)
    if stripped(cells) == ["", *column_numbers]:
        return True
    has_an_index_below = all(len(row) == width and is_value(row[0]) for row in below)
    return stripped(cells) == column_numbers and has_an_index_below


def _are_years_unlike_those_below(numbers: Cells, below: list[Cells]) -> bool:
    return _are_years(numbers) and not any(_are_years(row[-len(numbers) :]) for row in below)


def _are_years(cells: Cells) -> bool:
    """Tell whether the cells are years that all rise, or all fall, by small steps."""
    if not cells or not all(map(_YEAR.fullmatch, cells)):
        return False
    steps = _steps_between(cells)
    are_in_order = all(step > 0 for step in steps) or all(step < 0 for step in steps)
    return are_in_order and all(abs(step) <= _LONGEST_STEP_BETWEEN_YEARS for step in steps)


def _are_evenly_spaced_unlike_those_below(numbers: Cells, below: list[Cells]) -> bool:
    """Tell whether three or more numbers rise by even steps, unlike those of most rows below."""
    step = _even_step(numbers)
    if step is None or len(numbers) < 3:
        return False
    rows_alike = sum(_even_step(row[-len(numbers) :]) == step for row in below)
    return rows_alike < len(below) / 2


def _even_step(cells: Cells) -> int | None:
    """Return by how much these whole numbers rise, or None unless it is always the same."""
    if not all(map(_WHOLE_NUMBER.fullmatch, cells)):
        return None
    steps = set(_steps_between(cells))
    if len(steps) != 1:
        return None
    (step,) = steps
    return step if step > 0 else None


def _steps_between(whole_numbers: Cells) -> list[int]:
    return [int(later) - int(earlier) for earlier, later in pairwise(whole_numbers)]


def _is_numbering_or_size(survey: Survey, first: int) -> bool:
    """Tell whether a row numbers the columns, as in 0, 1, or gives the table's size, as in 50, 2.

    Such a row is often just an example, so each of its numbers must also be unlike the column below it.
    """
    cells, below = stripped(survey.rows[first]), survey.rows[first + 1 :]
    size = [str(len(below)), str(survey.width)]
    if len(below) < 3 or cells not in (counting(0, survey.width), counting(1, survey.width), size):
        return False
    columns = [column_of(below, index) for index in range(survey.width)]
    return all(_is_unlike(int(cell), column) for cell, column in zip(cells, columns, strict=False))


def _is_unlike(number: int, column: Cells) -> bool:
    """Tell whether a whole number stands above only fractions, or lies far from all the others."""
    values = sorted({parse_cell(cell) for cell in column if is_number(cell)})
    if len(values) < 2:
        return False
    if not any(value.is_integer() for value in values):
        return True
    widest_gap = max(larger - smaller for smaller, larger in pairwise(values))
    distance = min(abs(value - number) for value in values)
    return distance > widest_gap * _MARGIN_FOR_ROUNDING
