"""This module gathers a table's cells column by column, and tells what each column holds."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Indices
from gdviz.core.data.dataset import WORDS_FOR_NOTHING, as_0_and_1
from gdviz.tables.cells import numerals
from gdviz.tables.cells.numerals import NUMERIC, CellKind
from gdviz.tables.grid import Row, is_most

_CELLS_AT_ONCE = 12_000
# A chunk keeps fewer shapes than these. Numbers have few, but those of prose would outweigh the prose.
_MOST_SHAPES_KEPT = 200
_CELLS_SEARCHED_FOR_SUFFIXES = 50
_LONGEST_QUOTED_CELL = 40  # A message quotes so many characters of a cell.

_NUMBER_WITH_SUFFIX = re.compile(r"\W?\d[\d.,]* ?[^\W\d][^\d]{0,5}")  # This matches 120k, 85 m² and 3万.


class Chunk(NamedTuple):
    """A Chunk holds a stretch of a column as one string, which is far smaller than a string for each cell."""

    lines: str  # This has one cell on each line.
    kept_shapes: list[str] | None  # This is None if there are too many to keep.

    def cells(self) -> list[str]:
        return self.lines.split("\n")

    def shapes(self) -> Collection[str]:
        """Return each shape that occurs among the cells, once."""
        if self.kept_shapes is None:
            return set(numerals.shapes_of(self.lines))
        return self.kept_shapes


class ColumnText:
    """A ColumnText holds the text of one column's cells, and counts the cells of each kind."""

    def __init__(self) -> None:
        self.chunks: list[Chunk] = []
        self.counts: Counter[CellKind] = Counter()

    def add(self, cells: Sequence[str]) -> None:
        """Add cells at the bottom of the column."""
        lines = "\n".join(cells)
        some_cell_has_several_lines = lines.count("\n") >= len(cells)
        if some_cell_has_several_lines:
            lines = "\n".join(cell.replace("\n", " ") for cell in cells)
        lines = numerals.with_usual_digits(lines)
        shape_counts = Counter(numerals.shapes_of(lines))
        kept_shapes = list(shape_counts) if len(shape_counts) < _MOST_SHAPES_KEPT else None
        self.chunks.append(Chunk(lines, kept_shapes))
        for shape, count in shape_counts.items():
            self.counts[numerals.kind_of_shape(shape)] += count

    def cells(self) -> Iterator[str]:
        for chunk in self.chunks:
            yield from chunk.cells()

    def quoted_cell(self, index: int) -> str:
        """Return the text of one cell, made short enough for a message."""
        cell = next(islice(self.cells(), index, None))
        return cell.strip()[:_LONGEST_QUOTED_CELL]

    def index_of_first(self, kind: CellKind) -> int | None:
        if self.counts[kind] == 0:
            return None
        return next(index for index, cell in enumerate(self.cells()) if numerals.kind_of(cell) is kind)

    @property
    def is_blank(self) -> bool:
        return self.counts[CellKind.MISSING] == self.counts.total()

    @property
    def holds_numbers(self) -> bool:
        """Tell whether the column is meant to hold numbers. Its typos are reported when it is used."""
        if self.counts[CellKind.UNCOMPUTED] > 0:
            return True
        numbers = sum(self.counts[kind] for kind in NUMERIC)
        if numbers == 0:
            return False
        others = self.counts[CellKind.TEXT] + self.counts[CellKind.DATE]
        is_a_third_numbers = 2 * numbers >= others
        return is_a_third_numbers or self.number_with_suffix() is not None

    @property
    def holds_dates(self) -> bool:
        present = self.counts.total() - self.counts[CellKind.MISSING]
        return is_most(self.counts[CellKind.DATE], present)

    def two_words(self) -> tuple[str, str] | None:
        """Return the words that stand for 0 and for 1, or None unless the column holds just two words.

        A word such as “none” is one of the two in a column of “none” and “some”. Beside two other words,
        it marks a missing value.
        """
        if self.counts.total() <= 2:  # Any two cells would pass for two classes.
            return None
        words = self._different_words(enough=2 + len(WORDS_FOR_NOTHING))
        if len(words) > 2:
            words = [word for word in words if word.casefold() not in WORDS_FOR_NOTHING]
        return as_0_and_1(words) if len(words) == 2 else None

    def number_with_suffix(self) -> str | None:
        """Return a cell such as 120k, if most of the text at the top of the column is like that."""
        top = islice(self.cells(), _CELLS_SEARCHED_FOR_SUFFIXES)
        texts = [cell.strip() for cell in top if numerals.is_text(cell)]
        with_suffix = [text for text in texts if _NUMBER_WITH_SUFFIX.fullmatch(text)]
        return with_suffix[0] if is_most(len(with_suffix), len(texts)) else None

    def _different_words(self, enough: int) -> list[str]:
        """List each word as it is first spelled, ignoring capitals. Stop once there are more than enough."""
        spellings: dict[str, str] = {}
        for chunk in self.chunks:
            for cell in dict.fromkeys(chunk.cells()):  # This gives each different cell once, in order.
                word = cell.strip()
                if word.casefold() in WORDS_FOR_NOTHING or not numerals.is_missing(word):
                    spellings.setdefault(word.casefold(), word)
            if len(spellings) > enough:
                break
        return list(spellings.values())


def gather_columns(
    rows: Iterator[Row], width: int, on_reaching_row: Callable[[int], None]
) -> tuple[list[ColumnText], Indices]:
    """Return the text of each column, and the number that each row has in the file."""
    columns = [ColumnText() for _ in range(width)]
    row_numbers = [np.empty(0, dtype=np.int64)]
    while batch := list(islice(rows, _CELLS_AT_ONCE // width)):
        row_numbers.append(np.array([row.number for row in batch]))
        cells_by_column = zip(*[row.cells for row in batch], strict=True)
        for column, cells in zip(columns, cells_by_column, strict=True):
            column.add(cells)
        on_reaching_row(batch[-1].number)
    return columns, np.concatenate(row_numbers)
