"""From columns of cells to columns of numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from gdviz.core.arrays import LARGEST_VALUE, Array, Indices
from gdviz.files import numerals
from gdviz.files.disk import Progress
from gdviz.files.layout import Layout
from gdviz.files.numerals import NUMERIC, Kind
from gdviz.i18n import tr

CELLS_AT_ONCE = 12_000
_WITH_SUFFIX = re.compile(r"\W?\d[\d.,]* ?[^\W\d][^\d]{0,5}")  # 120k, 85 m², 3万


@dataclass
class Cells:
    """One column's text, a line a cell, in chunks: far smaller than a string for each cell."""

    chunks: list[str] = field(default_factory=list)
    shapes: list[list[str] | None] = field(default_factory=list)  # of each chunk
    kinds: Counter[Kind] = field(default_factory=Counter)

    def add(self, cells: Sequence[str]) -> None:
        chunk = "\n".join(cells)
        if chunk.count("\n") >= len(cells):
            chunk = "\n".join(cell.replace("\n", " ") for cell in cells)
        self.chunks.append(numerals.narrowed(chunk))
        found = Counter(numerals.shapes(self.chunks[-1]))
        # Only numbers have few shapes; those of a column of prose would outweigh it.
        self.shapes.append(list(found) if len(found) < 200 else None)
        for shape, times in found.items():
            self.kinds[numerals.kind_of_shape(shape)] += times

    @property
    def numeric(self) -> bool:
        """Typos do not stop a column from being one of numbers; they are reported when it is used."""
        numbers = sum(self.kinds[kind] for kind in NUMERIC)
        return numbers > 0 and (2 * numbers >= self.kinds[Kind.TEXT] or self.suffixed is not None)

    @property
    def suffixed(self) -> str | None:
        """A cell such as 120k, if the column's text is mostly of that kind."""
        texts = [cell.strip() for cell in islice(self._cells(), 50) if numerals.kind_of(cell) is Kind.TEXT]
        found = list(filter(_WITH_SUFFIX.fullmatch, texts))
        return found[0] if 2 * len(found) > len(texts) else None

    @property
    def blank(self) -> bool:
        return set(self.kinds) <= {Kind.MISSING}

    def parse_into(self, values: Array, decimal: str) -> int | None:
        """Returns where the first cell is that is not a number."""
        done, first_wrong = 0, None
        for chunk, shapes in zip(self.chunks, self.shapes, strict=True):
            part, wrong = numerals.parse(chunk, decimal, shapes or set(numerals.shapes(chunk)))
            values[done : done + len(part)] = part
            if first_wrong is None and wrong is not None:
                first_wrong = done + wrong
            done += len(part)
        return first_wrong

    def first_ambiguous(self) -> int | None:
        if not self.kinds[Kind.AMBIGUOUS]:
            return None
        return next(i for i, cell in enumerate(self._cells()) if numerals.kind_of(cell) is Kind.AMBIGUOUS)

    def cell(self, index: int) -> str:
        return next(islice(self._cells(), index, None)).strip()[:40]

    def _cells(self) -> Iterator[str]:
        return (cell for chunk in self.chunks for cell in chunk.split("\n"))


def gather(layout: Layout, rows_done: Progress) -> tuple[list[Cells], Indices]:
    columns = [Cells() for _ in range(layout.width)]
    numbers = [np.empty(0, dtype=np.int64)]
    while chunk := list(islice(layout.body, CELLS_AT_ONCE // layout.width)):
        numbers.append(np.array([number for number, _ in chunk]))
        for column, cells in zip(columns, zip(*(cells for _, cells in chunk), strict=True), strict=True):
            column.add(cells)
        rows_done(chunk[-1][0])
    return columns, np.concatenate(numbers)


def decimal_mark(columns: list[Cells], delimiter: str | None) -> str | None:
    """The whole file decides. Cells that go against the rest are reported as errors."""
    dots, commas = (sum(column.kinds[kind] for column in columns) for kind in (Kind.DOT, Kind.COMMA))
    if dots or commas:
        return "." if dots >= commas else ","
    return "." if delimiter == "," else None


def describe_flaw(
    name: str, column: Cells, row_numbers: Indices, values: Array, wrong: int | None, unsettled: int | None
) -> str:
    too_large = np.flatnonzero(np.abs(values) > LARGEST_VALUE)
    values[too_large] = np.nan
    if wrong is not None:
        at, problem = wrong, tr("“{cell}” is not a number.")
        if numerals.kind_of(column.cell(wrong)) in NUMERIC:
            problem = tr("“{cell}” has a different decimal mark from the rest of the file.")
    elif unsettled is not None:
        at = unsettled
        problem = tr("“{cell}” may have a decimal mark or a thousands mark. Say --decimal . or --decimal ,")
    elif len(too_large):
        at, problem = int(too_large[0]), tr("“{cell}” is beyond the limit of ±1e150.")
    else:
        return ""
    place = tr("Row {row}, column “{name}”:", row=row_numbers[at], name=name)
    return f"{place} {problem.format(cell=column.cell(at))}"
