"""From columns of cells to columns of numbers: numbers themselves, dates, and two words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from gdviz.core.base.arrays import LARGEST_VALUE, Array, Indices
from gdviz.core.data.dataset import WORDS_FOR_NOTHING, Column, Dataset, as_0_and_1
from gdviz.disk import Progress
from gdviz.i18n import tr
from gdviz.tables import dates, numerals
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Row
from gdviz.tables.numerals import NUMERIC, UNCOMPUTED, Kind

CELLS_AT_ONCE = 12_000
_WITH_SUFFIX = re.compile(r"\W?\d[\d.,]* ?[^\W\d][^\d]{0,5}")  # 120k, 85 m², 3万
_DATE_NAME = re.compile("date|datum|day|дата|日期|日付|날짜", re.IGNORECASE)


@dataclass
class ColumnText:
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
    def holds_numbers(self) -> bool:
        """Typos do not stop a column from being one of numbers; they are reported when it is used."""
        numbers = sum(self.kinds[kind] for kind in NUMERIC)
        others = self.kinds[Kind.TEXT] + self.kinds[Kind.DATE]
        return self.kinds[Kind.UNCOMPUTED] > 0 or (
            numbers > 0 and (2 * numbers >= others or bool(self.suffixed))
        )

    @property
    def holds_dates(self) -> bool:
        return 2 * self.kinds[Kind.DATE] > self.kinds.total() - self.kinds[Kind.MISSING]

    @property
    def two_words(self) -> tuple[str, str] | None:
        """The words for 0 and for 1, if it holds just two. Beside two others, “none” marks a gap."""
        words: dict[str, str] = {}
        for chunk in self.chunks:
            for cell in map(str.strip, dict.fromkeys(chunk.split("\n"))):
                if cell.casefold() in WORDS_FOR_NOTHING or numerals.kind_of(cell) is not Kind.MISSING:
                    words.setdefault(cell.casefold(), cell)
            if len(words) > 2 + len(WORDS_FOR_NOTHING):
                return None
        found = [word for folded, word in words.items() if len(words) == 2 or folded not in WORDS_FOR_NOTHING]
        return as_0_and_1(found) if len(found) == 2 < self.kinds.total() else None

    @property
    def suffixed(self) -> str | None:
        """A cell such as 120k, if the column's text is mostly of that kind."""
        texts = [cell.strip() for cell in islice(self.cells(), 50) if numerals.kind_of(cell) is Kind.TEXT]
        found = list(filter(_WITH_SUFFIX.fullmatch, texts))
        return found[0] if 2 * len(found) > len(texts) else None

    @property
    def blank(self) -> bool:
        return set(self.kinds) <= {Kind.MISSING}

    def first_of(self, kind: Kind) -> int | None:
        if not self.kinds[kind]:
            return None
        return next(index for index, cell in enumerate(self.cells()) if numerals.kind_of(cell) is kind)

    def cell(self, index: int) -> str:
        return next(islice(self.cells(), index, None)).strip()[:40]

    def cells(self) -> Iterator[str]:
        return (cell for chunk in self.chunks for cell in chunk.split("\n"))


def gather(rows: Iterator[Row], width: int, rows_done: Progress) -> tuple[list[ColumnText], Indices]:
    columns = [ColumnText() for _ in range(width)]
    numbers = [np.empty(0, dtype=np.int64)]
    while chunk := list(islice(rows, CELLS_AT_ONCE // width)):
        numbers.append(np.array([number for number, _ in chunk]))
        for column, cells in zip(columns, zip(*(cells for _, cells in chunk), strict=True), strict=True):
            column.add(cells)
        rows_done(chunk[-1][0])
    return columns, np.concatenate(numbers)


def decimal_mark(columns: list[ColumnText], delimiter: str | None) -> str | None:
    """The whole file decides. Cells that go against the rest are reported as errors."""
    dots, commas = (sum(column.kinds[kind] for column in columns) for kind in (Kind.DOT, Kind.COMMA))
    if dots or commas:
        return "." if dots >= commas else ","
    return "." if delimiter in (",", "，") else None


def with_dates_in_digits(data: Dataset) -> Dataset:
    """20240131 is a date, in a column whose name says so."""
    for place, column in enumerate(data.columns):
        seconds = dates.seconds_of_digits(data.values[:, place]) if _DATE_NAME.search(column.name) else None
        if seconds is not None:
            earliest = float(np.nanmin(seconds))
            values = data.values.copy()
            columns = list(data.columns)
            values[:, place] = (seconds - earliest) / 86_400
            columns[place] = column.but(day_zero=dates.moment_at(earliest))
            data = Dataset(data.name, columns, values)
    return data


class Converter:
    """Turns each column's text into numbers, and notes what it is unsure of."""

    def __init__(self, row_numbers: Indices, decimal: str | None, date_order: str | None) -> None:
        self._row_numbers, self._decimal, self._date_order = row_numbers, decimal, date_order
        self.doubts: list[Doubt] = []

    def convert(self, column: Column, text: ColumnText, values: Array) -> Column:
        """Fills in the values, and returns the column with what was learned about it."""
        if text.holds_numbers:
            return column.but(flaw=self._numbers(column.name, text, values))
        if text.holds_dates:
            return self._dates(column, text, values)
        words = text.two_words or ("", "")
        meaning = {word.casefold(): float(value) for value, word in enumerate(words)}
        values[:] = [meaning.get(cell.strip().casefold(), np.nan) for cell in text.cells()]
        return column.but(words=words)

    def _numbers(self, name: str, text: ColumnText, values: Array) -> str:
        """Returns the column's flaw."""
        done, wrong = 0, None
        for chunk, shapes in zip(text.chunks, text.shapes, strict=True):
            part, first = numerals.parse(chunk, self._decimal or ".", shapes or set(numerals.shapes(chunk)))
            values[done : done + len(part)] = part
            wrong = done + first if wrong is None and first is not None else wrong
            done += len(part)
        too_large = np.flatnonzero(np.abs(values) > LARGEST_VALUE)
        values[too_large] = np.nan
        if wrong is not None:
            return self._at(name, text, wrong, _what_is_wrong(text.cell(wrong)))
        if len(too_large):
            return self._at(name, text, int(too_large[0]), tr("“{cell}” is beyond the limit of ±1e150."))
        if self._decimal is None and (unsettled := text.first_of(Kind.AMBIGUOUS)) is not None:
            question = self._at(
                name, text, unsettled, tr("“{cell}” may have a decimal mark or a thousands mark.")
            )
            return self._doubt(Doubt(question, "decimal", name))
        return ""

    def _dates(self, column: Column, text: ColumnText, values: Array) -> Column:
        order = self._date_order or dates.order_of(text.cells())
        seconds = np.concatenate(
            [dates.seconds_of(chunk.split("\n"), order or "dmy") for chunk in text.chunks]
        )
        unread = np.isnan(seconds)
        earliest = 0.0 if unread.all() else float(np.nanmin(seconds))
        values[:] = (seconds - earliest) / 86_400
        flaw = ""
        if unread.sum() > text.kinds[Kind.MISSING]:
            kinds = map(numerals.kind_of, text.cells())
            wrong = next(
                index for index, kind in enumerate(kinds) if unread[index] and kind is not Kind.MISSING
            )
            flaw = self._at(column.name, text, wrong, tr("“{cell}” is not a date."))
        elif order is None:
            first = next(index for index, cell in enumerate(text.cells()) if dates.order_of([cell]) is None)
            question = self._at(
                column.name, text, first, tr("in “{cell}”, the day or the month may come first.")
            )
            flaw = self._doubt(Doubt(question, "dates", column.name))
        return column.but(flaw=flaw, day_zero=dates.moment_at(earliest))

    def _doubt(self, doubt: Doubt) -> str:
        self.doubts.append(doubt)
        return doubt.message

    def _at(self, name: str, text: ColumnText, index: int, problem: str) -> str:
        place = tr("Row {row}, column “{name}”:", row=self._row_numbers[index], name=name)
        return f"{place} {problem.format(cell=text.cell(index))}"


def _what_is_wrong(cell: str) -> str:
    if cell == UNCOMPUTED:
        return tr("its formula has no stored value. Open the workbook in a spreadsheet, and save it again.")
    if numerals.kind_of(cell) in NUMERIC:
        return tr("“{cell}” has a different decimal mark from the rest of the file.")
    return tr("“{cell}” is not a number.")
