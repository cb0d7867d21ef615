"""This module recognises a table on its side, with one example to a column, and turns it upright."""

import re
from itertools import takewhile, zip_longest

from gdviz.i18n import tr
from gdviz.tables.cells.numerals import count_values, is_text, is_value
from gdviz.tables.doubts import Doubt
from gdviz.tables.formats.delimiters import SPACE
from gdviz.tables.grid import Cells, Row, filled, numbered_rows

_LABEL_STUCK_TO_A_VALUE = re.compile(r"(?P<label>.+?)[=:：](?P<value>.+)")  # This matches x = 1 and price: 5.


def with_whole_labels(rows: list[Row], delimiter: str | None) -> list[Row]:
    """Make the label at the start of each row one cell.

    In "x = 1, 2" the label is stuck to a value, and in "Floor area 1 2" the spaces have cut it in two.
    """
    return [Row(row.number, _with_whole_label(row.cells, delimiter)) for row in rows]


def lies_on_its_side(rows: list[Row]) -> tuple[bool, Doubt | None]:
    """Return the best guess at whether a table lies on its side, and a doubt unless that is clear.

    A table is upright unless it is wider than it is long. It is clearly on its side only if it is two
    labelled rows of values, which can only be x and y.
    """
    lines = _without_comments(rows)
    data = [cells for cells in lines if count_values(cells) >= 2]
    height = len(data)
    if height < 2:
        return False, None
    width = min(sum(not is_text(cell) for cell in filled(cells)) for cells in data)
    has_labels = all(is_text(cells[0]) for cells in data)
    above_the_data = lines[: lines.index(data[0])]
    has_header = any(len(filled(cells)) > 1 for cells in above_the_data)
    question = tr("It has {rows} rows of {columns} values. Is it on its side?", rows=height, columns=width)
    doubt = Doubt(question, "transpose")
    if has_header:  # Then it is probably upright, and it takes more to raise the question.
        is_suspect = has_labels and width > 2 * height
        return False, doubt if is_suspect else None
    if width <= height:
        return False, None
    if has_labels and height == 2:
        return True, None
    return True, doubt


def turned_upright(rows: list[Row]) -> list[Row]:
    """Make each column a row with that column's number, and leave out the titles above the table."""
    lines = _without_comments(rows)
    width = max(map(len, lines), default=0)
    while len(lines) > 1 and len(filled(lines[0])) < width / 2:
        del lines[0]
    columns = (list(column) for column in zip_longest(*lines, fillvalue=""))
    return [row for row in numbered_rows(columns) if filled(row.cells)]


def _with_whole_label(cells: Cells, delimiter: str | None) -> Cells:
    if is_value(cells[0]):
        return cells
    stuck = _LABEL_STUCK_TO_A_VALUE.fullmatch(cells[0])
    if stuck and is_value(stuck["value"]):
        cells = [stuck["label"], stuck["value"], *cells[1:]]
    words = list(takewhile(_may_be_part_of_a_label, cells))
    has_label_and_values = 0 < len(words) < len(cells)
    if not has_label_and_values or cells[0].startswith("#") or is_value(cells[0]):
        return cells
    label_cells = len(words) if delimiter == SPACE else 1
    label = " ".join(cells[:label_cells]).strip(" =:：")
    return [label, *cells[label_cells:]]


def _may_be_part_of_a_label(cell: str) -> bool:
    """Tell whether a cell is a word, or a unit such as ($1000), which would otherwise pass for a number."""
    return is_text(cell) or cell.startswith("(")


def _without_comments(rows: list[Row]) -> list[Cells]:
    return [row.cells for row in rows if not row.cells[0].lstrip().startswith("#")]
