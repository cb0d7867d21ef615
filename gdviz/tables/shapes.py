"""Tables that are not laid out one example to a row: those on their side, and those with wrapped rows."""

import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest

from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Row
from gdviz.tables.numerals import Kind, is_value, kind_of


def with_whole_labels(rows: list[Row], delimiter: str | None) -> list[Row]:
    """Each row with its name as one cell. In "x = 1, 2" it is stuck to a value; in "Floor area 1 2", cut."""
    return [(number, _with_whole_label(cells, delimiter)) for number, cells in rows]


def _with_whole_label(cells: list[str], delimiter: str | None) -> list[str]:
    if (
        (stuck := re.fullmatch(r"(.+?)[=:：](.+)", cells[0]))
        and is_value(stuck[2])
        and not is_value(cells[0])
    ):
        cells = [stuck[1], stuck[2], *cells[1:]]
    words = list(takewhile(lambda cell: kind_of(cell) is Kind.TEXT or cell[:1] == "(", cells))
    if not words or len(words) == len(cells) or cells[0].startswith("#") or is_value(cells[0]):
        return cells
    count = len(words) if delimiter == " " else 1
    return [" ".join(cells[:count]).strip(" =:："), *cells[count:]]


def lies_on_its_side(rows: list[Row]) -> tuple[bool, Doubt | None]:
    """The best guess, and a doubt unless it is two named rows of values, which can only be x and y."""
    lines = [cells for _, cells in rows if not cells[0].lstrip().startswith("#")]
    data = [cells for cells in lines if sum(map(is_value, cells)) >= 2]
    if len(data) < 2:
        return False, None
    values = min(sum(kind_of(cell) is not Kind.TEXT for cell in cells if cell.strip()) for cells in data)
    labelled = all(kind_of(cells[0]) is Kind.TEXT for cells in data)
    above = lines[: lines.index(data[0])]
    has_header = any(sum(bool(cell.strip()) for cell in cells) > 1 for cells in above)
    if not (labelled and values > 2 * len(data) if has_header else values > len(data)):
        return False, None
    if labelled and len(data) == 2 and not has_header:
        return True, None
    question = tr(
        "It has {rows} rows of {columns} values. Is it on its side?", rows=len(data), columns=values
    )
    return not has_header, Doubt(question, "transpose")


def transposed(rows: list[Row]) -> list[Row]:
    """Without the titles above it. The new rows are numbered as the columns were."""
    lines = [cells for _, cells in rows if not cells[0].lstrip().startswith("#")]
    width = max(map(len, lines), default=0)
    while len(lines) > 1 and sum(bool(cell.strip()) for cell in lines[0]) < width / 2:
        del lines[0]
    columns = (list(column) for column in zip_longest(*lines, fillvalue=""))
    return [(number, cells) for number, cells in enumerate(columns, 1) if "".join(cells).strip()]


def wrapping(rows: list[Row]) -> list[int]:
    """The lengths of the lines that each example is wrapped over, or none."""
    lengths = [len(cells) for _, cells in rows if _is_all_values(cells)]
    for lines in (2, 3, 4):
        pattern = lengths[:lines]
        repeats = all(length == pattern[index % lines] for index, length in enumerate(lengths))
        if repeats and len(lengths) >= 2 * lines and pattern[-1] < pattern[0]:
            return pattern
    return []


def unwrapped(rows: Iterator[Row], pattern: list[int]) -> Iterator[Row]:
    """A line that breaks the pattern is left as it is, and so is reported."""
    waiting: list[Row] = []
    for row in rows:
        if len(row[1]) != pattern[len(waiting)] or not _is_all_values(row[1]):
            yield from (*waiting, row)
            waiting = []
        elif len(waiting) + 1 < len(pattern):
            waiting.append(row)
        else:
            yield waiting[0][0], [cell for _, cells in (*waiting, row) for cell in cells]
            waiting = []
    yield from waiting


def _is_all_values(cells: list[str]) -> bool:
    return Kind.TEXT not in map(kind_of, cells)
