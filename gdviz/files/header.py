"""Telling a table's header from the titles above it and the data below."""

import re
from collections import Counter

from gdviz.errors import InputError
from gdviz.files.numerals import NUMERIC, Kind, kind_of
from gdviz.i18n import tr

Cells = list[str]

_SPREADSHEET_ERROR = re.compile(r"#(N/A|NA|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|#+)$", re.IGNORECASE)
_MISTYPED = re.compile(r"-?\d[\dOoIl.,]*")
_YEAR = re.compile(r"(18|19|20)\d\d")
_UNIT = re.compile(
    r"[(\[].*[)\]]|(sq\.? ?)?(ft|[kcm]?m)[2²]?|[km]?g|years?|usd|eur|gbp|cny|[$€£¥%]|万?元|平方米|",
    re.IGNORECASE,
)


class Survey:
    """What the first rows of a file say about its table: how wide it is, and which columns hold numbers."""

    def __init__(self, rows: list[Cells]) -> None:
        self._rows = rows
        uncommented = [cells for cells in rows if not _begins_as_comment(cells)] or rows
        with_numbers = [cells for cells in uncommented if any(kind_of(cell) in NUMERIC for cell in cells)]
        if not with_numbers:
            raise InputError(tr("It has no rows of numbers."))
        later = with_numbers[len(with_numbers) // 3 :]  # past any titles
        late, overall = Counter(map(len, later)), Counter(map(len, uncommented))
        self.width = max(late, key=lambda cells: (late[cells], overall[cells], cells))
        self._numeric = [j for j in range(self.width) if _mostly_numbers([c[j] for c in later if j < len(c)])]

    def is_comment(self, cells: Cells) -> bool:
        """In a column of labels, #1 and #ff0000 are labels."""
        return _begins_as_comment(cells) and not (0 not in self._numeric and self._is_full_row(cells))

    def find_header(self, has_header: bool | None) -> tuple[Cells | None, int]:
        """The header's cells, if there is one, and at which of the rows the body begins."""
        rows = self._rows
        data = [i for i, cells in enumerate(rows) if self._is_data(cells)] or [0]
        # A title such as "Rows:,50" passes for a row with gaps, but not for a complete one.
        complete = next((i for i in data if Kind.MISSING not in self._kinds(rows[i])), data[0])
        above = [i for i in range(complete) if not self.is_comment(rows[i]) or rows[i][0].strip() == "#"]
        named = [i for i in above if self._names_columns(rows[i], insisted=bool(has_header))]
        named = [i for i in named if not NUMERIC & self._kinds(rows[i])] or named
        if has_header is False:
            return None, min([*named[-1:], data[0]])
        if named:
            units = len(named) > 1 and all(_UNIT.fullmatch(cell.strip()) for cell in rows[named[-1]])
            return rows[named[-2 if units else -1]], named[-1] + 1
        from_pandas = rows[data[0]] == ["", *map(str, range(self.width - 1))]  # columns without names
        if has_header or from_pandas:
            return rows[data[0]], data[0] + 1
        # With no header, a full row that has a number in it is data, and a typo there must be reported.
        first = next((i for i in above if i in data or self._is_full_row(rows[i])), complete)
        return self._header_in_comment(rows[first - 1]) if first else None, first

    def aligned(self, header: Cells, first: int, delimiter: str | None) -> Cells:
        """The header, with a name for each column of the body that begins at this row."""
        body, width = [cells for cells in self._rows[first:] if not self.is_comment(cells)], self.width
        if header[0].strip() == "#" and len(header) == width + 1:
            return header[1:]
        while len(header) > width and not header[-1].strip():
            header = header[:-1]
        if not any(cell.strip() for cells in body for cell in cells[len(header) : width]):
            return header + [""] * (width - len(header))
        if len(header) == width - 1 and _has_row_names(body, delimiter):
            return ["", *header]
        raise InputError(
            tr(
                "The header has {names} cells but the rows have {cells}. Check the delimiter (--delimiter), "
                "or skip the header (--skip-rows).",
                names=len(header),
                cells=width,
            )
        )

    def _kinds(self, cells: Cells) -> set[Kind]:
        """Of the cells where numbers belong."""
        return {kind_of(cells[j]) if j < len(cells) else Kind.MISSING for j in self._numeric}

    def _is_data(self, cells: Cells) -> bool:
        kinds = self._kinds(cells)
        return Kind.TEXT not in kinds and bool(NUMERIC & kinds) and not self.is_comment(cells)

    def _is_full_row(self, cells: Cells) -> bool:
        return len(cells) == self.width and bool(NUMERIC & self._kinds(cells))

    def _names_columns(self, cells: Cells, insisted: bool) -> bool:
        in_question = [cells[j].strip() for j in self._numeric if j < len(cells)]
        words = [cell for cell in in_question if kind_of(cell) is Kind.TEXT]
        numbers = [cell for cell in in_question if kind_of(cell) in NUMERIC]
        is_title = sum(bool(cell.strip()) for cell in cells) < min(2, self.width)
        # TBD,TBD or 1O4,2O0 under a header is a faulty row.
        stand_ins = len(words) > 1 and (len(set(words)) == 1 or all(map(_MISTYPED.fullmatch, words)))
        if not words or is_title or (stand_ins and cells is not self._rows[0]):
            return False
        # So are words beside numbers, unless those are years.
        years = all(map(_YEAR.fullmatch, numbers)) and not any(re.search(r"\d|^#|^inf", w) for w in words)
        return not numbers or years or insisted

    def _header_in_comment(self, cells: Cells) -> Cells | None:
        """As NumPy writes it."""
        names = [*filter(None, [cells[0].lstrip("# ")]), *cells[1:]]
        fits = len(names) == self.width and all(kind_of(name) is Kind.TEXT for name in names)
        return names if fits and _begins_as_comment(cells) else None


def _begins_as_comment(cells: Cells) -> bool:
    first = cells[0].strip()
    return first.startswith("#") and not _SPREADSHEET_ERROR.match(first)


def _mostly_numbers(cells: Cells) -> bool:
    kinds = [kind for kind in map(kind_of, cells) if kind is not Kind.MISSING]
    return bool(kinds) and 2 * sum(kind in NUMERIC for kind in kinds) >= len(kinds)


def _has_row_names(body: list[Cells], delimiter: str | None) -> bool:
    """R gives them no header cell. But a spare cell may instead be half of a number: 45,500 or 45 500."""
    if delimiter == "," or (delimiter == " " and all(re.fullmatch(r"\d{3}", cells[-1]) for cells in body)):
        return False
    labels = [cells[0].strip() for cells in body]
    return labels == [str(number) for number in range(1, len(labels) + 1)] or not _mostly_numbers(labels)
