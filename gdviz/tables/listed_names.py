"""A header that lists the columns' names one to a line, above rows of nothing but numbers."""

import re
from typing import NamedTuple

from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Grid, Row
from gdviz.tables.names import reads_as_title
from gdviz.tables.numerals import is_value


class ListedNames(NamedTuple):
    names: list[str]
    body: int  # the index of the first row of numbers
    doubt: Doubt | None  # if the lines may as well be titles, or titles and a header


def listed_names(sample: list[Row], width: int, grid: Grid) -> ListedNames | None:
    """Find the list among a table's first rows, if it has one.

    Titles and an ordinary header can also fill as many lines as there are columns. So a list is certain
    only below a line such as "3 columns", and lines that merely look like one come with a question.
    """
    full_rows = (
        index for index, (_, cells) in enumerate(sample) if len(cells) == width and all(map(is_value, cells))
    )
    body = next(full_rows, 0)
    if not 1 < width <= body:
        return None
    lines = [grid.line(number).rstrip() for number, _ in sample[:body]]
    above, listed = lines[:-width], lines[-width:]
    names = [line.strip() for line in listed]
    cell_counts = [len(cells) for _, cells in sample[body - width : body]]
    holds_the_delimiter = grid.delimiter != " " and max(cell_counts) > 1  # a name may have spaces in it
    if holds_the_delimiter or not all(name[:1].isalpha() for name in names):
        return None

    def is_stated(pattern: str) -> bool:
        return any(re.fullmatch(pattern, line.strip(), re.IGNORECASE) for line in above[-2:])

    # A printed table's header is indented, and has no cell above the row numbers.
    may_end_in_a_header = cell_counts[-1] >= width or listed[-1][0].isspace()
    doubt = Doubt(
        tr("Are these lines the names of the columns: “{lines}”?", lines=" / ".join(names)[:80]), "header"
    )
    if is_stated(rf"{width}\s+(columns|variables)"):
        is_certain = not may_end_in_a_header or is_stated(r"\d+\s+rows")
        return ListedNames(names, body, None if is_certain else doubt)
    stands_alone = all(line.lstrip().startswith("#") for line in above)
    looks_like_a_list = width > 2 and stands_alone and not any(map(reads_as_title, names))
    if not may_end_in_a_header and (looks_like_a_list or is_stated(str(width))):
        return ListedNames(names, body, doubt)
    return None
