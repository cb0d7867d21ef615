"""Telling a table's header from the titles above it and the data below."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Cells
from gdviz.tables.names import gives_roles
from gdviz.tables.numerals import NUMERIC, Kind, is_value, kind_of, parse_cell

_MISTYPED = re.compile(r"-?\d[\dOoIl.,]*")
_YEAR = re.compile(r"(18|19|20)\d\d")


@dataclass(frozen=True)
class Header:
    rows: list[int]  # which rows it may be made of, from the top
    body: int  # the first row below it
    doubt: Doubt | None = None


class Survey:
    """What the first rows of a table say about it: how wide it is, and which columns hold values."""

    def __init__(self, rows: list[Cells]) -> None:
        self._rows = rows
        uncommented = [cells for cells in rows if not _begins_as_comment(cells)]
        if not any(any(map(is_value, cells)) for cells in uncommented):  # every row has a label such as #101
            uncommented = rows
        with_values = [cells for cells in uncommented if any(map(is_value, cells))]
        if not with_values:
            raise InputError(tr("It has no rows of numbers."))
        later = with_values[len(with_values) // 3 :]  # past any titles
        late, overall = Counter(map(len, later)), Counter(map(len, uncommented))
        self.width = max(late, key=lambda cells: (late[cells], overall[cells], cells))
        columns = [[cells[j] for cells in later if j < len(cells)] for j in range(self.width)]
        self._dates = {j for j, cells in enumerate(columns) if _mostly({Kind.DATE}, cells)}
        self.value_columns = [
            j
            for j, cells in enumerate(columns)
            if j in self._dates or _mostly(NUMERIC | {Kind.UNCOMPUTED}, cells)
        ]

    def is_comment(self, cells: Cells) -> bool:
        """In a column of labels, #1 and #ff0000 are labels."""
        return _begins_as_comment(cells) and (0 in self.value_columns or not self._is_full_row(cells))

    def find_header(self, has_header: bool | None) -> Header:
        rows = self._rows
        data = list(islice((i for i, cells in enumerate(rows) if self._is_data(cells)), 30)) or [0]
        # A title such as "Rows:,50" passes for a row with gaps, but not for a complete one.
        complete = next((i for i in data if "" not in self._in_value_columns(rows[i])), data[0])
        above = [i for i in range(complete) if not self.is_comment(rows[i]) or _is_numbering_header(rows[i])]
        named = [i for i in above if self._is_all_words(rows[i])]
        if has_header is False:
            return Header([], min([*named[-1:], data[0]]))
        if named:
            top, body = named[-1], named[-1] + 1
            while top - 1 in named:
                top -= 1
            while body in above and (self._gives_units(rows[body]) or gives_roles(rows[body])):
                body += 1
            return Header([*range(top, body)], body)
        # With no header of words, a full row that has a number in it is data, and its typos must be reported.
        first = next((i for i in above if i in data or self._is_full_row(rows[i])), complete)
        if has_header:
            return Header([first], first + 1)
        if first and _stripped(rows[first - 1]) == _counting(0, self.width - 1):  # pandas, without names
            return Header([first - 1], first)
        if first and self._is_header_in_comment(rows[first - 1]):
            return Header([first - 1], first)
        return self._header_of_numbers(first)

    def _header_of_numbers(self, first: int) -> Header:
        """Years, hours or doses may name the columns. What gives them away is their order."""
        cells, below = self._rows[first], self._rows[first + 1 : first + 30]
        numbers = [cell for cell in self._in_value_columns(cells) if kind_of(cell) in NUMERIC]
        words = [word for word in self._words(cells) if not re.search(r"\d|^[-+]?inf", word, re.IGNORECASE)]
        has_corner = bool(words) or not is_value(cells[0])
        years = _are_years(numbers) and not any(
            _are_years(self._in_value_columns(row)[-len(numbers) :]) for row in below
        )
        counted = _step_of(numbers) if len(numbers) >= 3 else None
        in_order = counted and 2 * sum(_step_of(row[-len(numbers) :]) == counted for row in below) < len(
            below
        )
        above_an_index = all(len(row) == self.width and is_value(row[0]) for row in below)
        places = _counting(0, self.width - 1)
        from_pandas = _stripped(cells) == ["", *places] or (_stripped(cells) == places and above_an_index)
        if from_pandas or (years and (words or (has_corner and len(numbers) > 1))):
            return Header([first], first + 1)
        stands_out = has_corner or len(numbers) > 4 or numbers[:1] == ["0"]
        if words or (years and len(numbers) > 1) or (in_order and stands_out) or self._is_numbering(first):
            question = tr("Is “{row}” the header, or a row of data?", row=", ".join(cells)[:50])
            return Header([first], first + 1, Doubt(question, "header"))
        return Header([], first)

    def _is_numbering(self, first: int) -> bool:
        """Whether a row of 0, 1 or of the table's size is unlike the rest. Often it is just a point."""
        cells, below = _stripped(self._rows[first]), self._rows[first + 1 :]
        size = [str(len(below)), str(self.width)]
        if len(below) < 3 or cells not in (_counting(0, self.width), _counting(1, self.width), size):
            return False
        columns = ([row[j] for row in below if j < len(row)] for j in range(self.width))
        return all(_is_unlike(int(cell), column) for cell, column in zip(cells, columns, strict=True))

    def _in_value_columns(self, cells: Cells) -> Cells:
        """A missing value is empty."""
        found = (cells[j].strip() if j < len(cells) else "" for j in self.value_columns)
        return ["" if kind_of(cell) is Kind.MISSING else cell for cell in found]

    def _words(self, cells: Cells) -> Cells:
        """What stands where a value should, and is none. Above numbers, a date is a name."""
        if self._is_in_brackets(cells):
            return list(filter(None, self._in_value_columns(cells)))
        pairs = zip(self.value_columns, self._in_value_columns(cells), strict=True)
        return [
            cell
            for j, cell in pairs
            if cell and not (is_value(cell) and (kind_of(cell) is not Kind.DATE or j in self._dates))
        ]

    def _is_in_brackets(self, cells: Cells) -> bool:
        """Units or column numbers, such as ($1000) or (1), unless other rows have an accountant's minus."""
        filled = [cell.strip() for cell in cells if cell.strip()]
        if len(filled) < 2 or not all(cell[0] == "(" and cell[-1] == ")" for cell in filled):
            return False
        below = (row for row in self._rows if row is not cells and any(map(is_value, row)))
        return not any("(" in cell and is_value(cell) for row in below for cell in row)

    def _has_values(self, cells: Cells) -> bool:
        return len(self._words(cells)) < sum(map(bool, self._in_value_columns(cells)))

    def _is_data(self, cells: Cells) -> bool:
        return self._has_values(cells) and not self._words(cells) and not self.is_comment(cells)

    def _is_full_row(self, cells: Cells) -> bool:
        return len(cells) == self.width and self._has_values(cells)

    def _is_all_words(self, cells: Cells) -> bool:
        words = self._words(cells) or (self._is_one_short(cells) and cells) or []
        is_title = sum(bool(cell.strip()) for cell in cells) < min(2, self.width) or not words
        mistyped = all(map(_MISTYPED.fullmatch, words)) and cells is not self._rows[0]  # 1O4,2O0
        return not (is_title or mistyped or self._has_values(cells))

    def _gives_units(self, cells: Cells) -> bool:
        """Even a single one."""
        return bool(self._words(cells)) and not re.search(r"\d", "".join(cells))

    def _is_one_short(self, cells: Cells) -> bool:
        return len(cells) == self.width - 1 and all(kind_of(cell) is Kind.TEXT for cell in cells)

    def _is_header_in_comment(self, cells: Cells) -> bool:
        """As NumPy writes it. Octave's "# columns: 3" is none."""
        names = [*filter(None, [cells[0].lstrip("# ")]), *cells[1:]]
        words = all(kind_of(name) is Kind.TEXT and ":" not in name for name in names)
        return _begins_as_comment(cells) and len(names) == self.width and words


def _stripped(cells: Cells) -> Cells:
    return [cell.strip() for cell in cells]


def _counting(start: int, count: int) -> Cells:
    return [str(start + offset) for offset in range(count)]


def _is_unlike(number: int, column: Cells) -> bool:
    """A whole number above nothing but fractions, or further from the rest than they are apart."""
    values = sorted(
        {
            parse_cell(cell, "," if kind_of(cell) is Kind.COMMA else ".")
            for cell in column
            if kind_of(cell) in NUMERIC
        }
    )
    if len(values) < 2:
        return False
    widest_gap = max(b - a for a, b in pairwise(values))
    far = min(abs(value - number) for value in values) > widest_gap * 1.001
    return far or not any(value.is_integer() for value in values)


def _begins_as_comment(cells: Cells) -> bool:
    return cells[0].lstrip().startswith("#") and kind_of(cells[0]) is not Kind.MISSING


def _is_numbering_header(cells: Cells) -> bool:
    """As in "#, x, y"."""
    return cells[0].strip() == "#" and all(
        kind_of(cell) is Kind.TEXT and ":" not in cell for cell in cells[1:]
    )


def _mostly(wanted: set[Kind] | frozenset[Kind], cells: Cells) -> bool:
    kinds = [kind for kind in map(kind_of, cells) if kind is not Kind.MISSING]
    return bool(kinds) and 2 * sum(kind in wanted for kind in kinds) >= len(kinds)


def _are_years(cells: Cells) -> bool:
    if not cells or not all(map(_YEAR.fullmatch, cells)):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(cells)]
    return all(0 < step <= 25 for step in steps) or all(-25 <= step < 0 for step in steps)


def _step_of(cells: Cells) -> int | None:
    """By how much these whole numbers go up, if it is always the same."""
    if not all(re.fullmatch(r"\s*[0-9]{1,9}\s*", cell) for cell in cells):
        return None
    steps = {int(b) - int(a) for a, b in pairwise(cells)}
    return steps.pop() if len(steps) == 1 and min(steps) > 0 else None
