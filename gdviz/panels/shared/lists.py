"""These functions make the parts that the panels with a long list of rows have in common."""

from collections.abc import Sequence

from gdviz.analysis.analysis import Analysis
from gdviz.marks.looks import MUTED
from gdviz.marks.table import Align, Cell, TableColumn
from gdviz.text.numbers import count

NUMBER_COLUMN = TableColumn(Align.RIGHT, width=5.0, stretch=1, inset=0.2, gap=0.3)


def list_columns(headings: Sequence[str], first_width: float) -> list[TableColumn]:
    """Return a column that names the rows, and one of numbers for each further heading."""
    return [TableColumn(Align.LEFT, width=first_width), *(NUMBER_COLUMN for _ in headings[1:])]


def heading_cells(headings: Sequence[str]) -> list[Cell]:
    return [Cell(heading, MUTED) for heading in headings]


def row_number(analysis: Analysis, example: int) -> str:
    """Return the number that a training example has in the user's own table, counting from 1."""
    return count(int(analysis.row_numbers[example]) + 1)
