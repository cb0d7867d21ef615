"""This module finds a header that lists the columns' names one to a line, above rows of only numbers."""

import re
from typing import NamedTuple

from gdviz.i18n import tr
from gdviz.tables.cells.numerals import is_value
from gdviz.tables.doubts import Doubt
from gdviz.tables.formats.delimiters import SPACE
from gdviz.tables.grid import Cells, Grid, Row
from gdviz.tables.layout.headings import reads_as_title

# This matches "3 columns".
_COUNT_OF_COLUMNS = re.compile(r"(?P<count>\d+)\s+(columns|variables)", re.IGNORECASE)
_COUNT_OF_ROWS = re.compile(r"\d+\s+rows", re.IGNORECASE)  # This matches "50 rows".
_LONGEST_QUOTATION = 80  # A question quotes so many characters of the lines.


class ListedNames(NamedTuple):
    """ListedNames hold the names that were found in a list above a table."""

    names: list[str]
    body_start: int  # This is the index of the first row of numbers.
    doubt: Doubt | None  # This is set if the lines may as well be titles, or titles and a header.


def listed_names(sample: list[Row], width: int, grid: Grid) -> ListedNames | None:
    """Find the list among a table's first rows, if it has one.

    Titles and an ordinary header can also fill as many lines as there are columns. So a list is certain
    only below a line such as "3 columns", and lines that merely look like one come with a question.
    """
    full_rows = (index for index, row in enumerate(sample) if _is_full_of_values(row.cells, width))
    body_start = next(full_rows, 0)
    if width < 2 or body_start < width:
        return None
    list_start = body_start - width
    listed = sample[list_start:body_start]
    names = [grid.line(row.number).strip() for row in listed]
    # A name may have spaces in it, but no other delimiter.
    has_a_delimiter = grid.delimiter != SPACE and any(len(row.cells) > 1 for row in listed)
    if has_a_delimiter or not all(name[:1].isalpha() for name in names):
        return None

    # A printed table's header is indented, and has no cell above the row numbers.
    may_end_in_a_header = len(listed[-1].cells) >= width or grid.is_indented(listed[-1].number)
    question = tr(
        "Are these lines the names of the columns: “{lines}”?", lines=" / ".join(names)[:_LONGEST_QUOTATION]
    )
    doubt = Doubt(question, "header")
    above = [grid.line(row.number).strip() for row in sample[:list_start]]
    just_above = above[-2:]  # A count of the columns and one of the rows may stand here.
    if any(_states_the_width(line, width) for line in just_above):
        is_certain = not may_end_in_a_header or any(map(_COUNT_OF_ROWS.fullmatch, just_above))
        return ListedNames(names, body_start, None if is_certain else doubt)
    has_only_comments_above = all(line.startswith("#") for line in above)
    looks_like_a_list = width > 2 and has_only_comments_above and not any(map(reads_as_title, names))
    if not may_end_in_a_header and (looks_like_a_list or str(width) in just_above):
        return ListedNames(names, body_start, doubt)
    return None


def _is_full_of_values(cells: Cells, width: int) -> bool:
    return len(cells) == width and all(map(is_value, cells))


def _states_the_width(line: str, width: int) -> bool:
    stated = _COUNT_OF_COLUMNS.fullmatch(line)
    return stated is not None and stated["count"] == str(width)
