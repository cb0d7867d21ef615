"""This module surveys a table's first rows, to learn how wide it is and which of its columns hold values."""

from collections import Counter
from collections.abc import Set

from gdviz.tables.cells.numerals import (
    NUMERIC,
    CellKind,
    has_a_value,
    is_missing,
    is_value,
    kind_of,
)
from gdviz.tables.grid import Cells, filled, no_numbers_error


class Survey:
    """A Survey knows what a table's rows of data are like, and so can tell other rows from them."""

    def __init__(self, rows: list[Cells]) -> None:
        self.rows = rows
        uncommented = [cells for cells in rows if not begins_as_comment(cells)]
        if not any(map(has_a_value, uncommented)):  # Then every row has a label such as #101.
            uncommented = rows
        with_values = [cells for cells in uncommented if has_a_value(cells)]
        if not with_values:
            raise no_numbers_error()
        later_rows = with_values[len(with_values) // 3 :]  # The first third may be titles with numbers.
        self.width = _usual_width(later_rows, uncommented)
        self.value_columns: list[int] = []  # These are the indices of the columns of numbers or dates.
        self._date_columns: set[int] = set()
        for index in range(self.width):
            column = column_of(later_rows, index)
            if _is_at_least_half({CellKind.DATE}, column):
                self._date_columns.add(index)
                self.value_columns.append(index)
            elif _is_at_least_half(NUMERIC | {CellKind.UNCOMPUTED}, column):
                self.value_columns.append(index)

    def is_comment(self, cells: Cells) -> bool:
        """Tell whether a row is a comment. In a first column of labels, #1 and #ff0000 are labels."""
        if not begins_as_comment(cells):
            return False
        first_column_has_values = 0 in self.value_columns
        return first_column_has_values or not self.is_full_row(cells)

    def is_data(self, cells: Cells) -> bool:
        """Tell whether a row has values, and no word, in the columns of values."""
        return self.has_values(cells) and not self.words_in(cells) and not self.is_comment(cells)

    def is_full_row(self, cells: Cells) -> bool:
        """Tell whether a row is as wide as the table and has a value, even if it has words too."""
        return len(cells) == self.width and self.has_values(cells)

    def has_values(self, cells: Cells) -> bool:
        """Tell whether a row has a value in any column of values."""
        return len(filled(self.in_value_columns(cells))) > len(self.words_in(cells))

    def in_value_columns(self, cells: Cells) -> Cells:
        """Return a row's cell in each column of values, with "" for one that is absent or missing."""
        found = (cells[index].strip() if index < len(cells) else "" for index in self.value_columns)
        return ["" if is_missing(cell) else cell for cell in found]

    def words_in(self, cells: Cells) -> Cells:
        """Return the cells of a row that stand where a value should, and are none."""
        in_value_columns = self.in_value_columns(cells)
        if self._is_in_brackets(cells):
            return filled(in_value_columns)
        by_column = zip(self.value_columns, in_value_columns, strict=True)
        return [cell for index, cell in by_column if cell and not self._is_value_of_column(cell, index)]

    def _is_value_of_column(self, cell: str, index: int) -> bool:
        if kind_of(cell) is CellKind.DATE:
            return index in self._date_columns  # Above a column of numbers, a date is a name.
        return is_value(cell)

    def _is_in_brackets(self, cells: Cells) -> bool:
        """Tell whether a row gives units or column numbers in brackets, such as ($1000) or (1).

        If other rows have numbers in brackets too, the brackets are an accountant's minus signs.
        """
        texts = filled(cells)
        if len(texts) < 2 or not all(text.startswith("(") and text.endswith(")") for text in texts):
            return False
        other_cells = (cell for row in self.rows if row is not cells for cell in row)
        return not any("(" in cell and is_value(cell) for cell in other_cells)


def begins_as_comment(cells: Cells) -> bool:
    """Tell whether a row begins with a #, other than that of a missing value such as #N/A."""
    return cells[0].lstrip().startswith("#") and not is_missing(cells[0])


def without_comment_mark(cells: Cells) -> Cells:
    """Remove the # from the start of a row, and the first cell too if it holds nothing else."""
    first = cells[0].lstrip("# ")
    return [first, *cells[1:]] if first else cells[1:]


def column_of(rows: list[Cells], index: int) -> Cells:
    """Return the cells of one column, from the rows that are long enough to have one."""
    return [cells[index] for cells in rows if index < len(cells)]


def _usual_width(later_rows: list[Cells], all_rows: list[Cells]) -> int:
    """Return the commonest width of the later rows. A tie goes to the commoner overall, then to the wider."""
    later_counts = Counter(map(len, later_rows))
    overall_counts = Counter(map(len, all_rows))
    return max(later_counts, key=lambda width: (later_counts[width], overall_counts[width], width))


def _is_at_least_half(wanted: Set[CellKind], column: Cells) -> bool:
    """Tell whether at least half of a column's cells, apart from missing ones, are of the wanted kinds."""
    kinds = [kind_of(cell) for cell in column if not is_missing(cell)]
    count = sum(kind in wanted for kind in kinds)
    return count > 0 and count >= len(kinds) / 2
