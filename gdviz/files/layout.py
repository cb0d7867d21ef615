"""Where the table is among a file's rows: its titles, comments, header, body and totals."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from gdviz.errors import InputError
from gdviz.files.grid import Grid, Row
from gdviz.files.numerals import NUMERIC, Kind, kind_of
from gdviz.i18n import tr

MOST_COLUMNS = 1_000
SAMPLE_ROWS = 500
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NA|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|#+)$", re.IGNORECASE)
_TOTAL = re.compile(
    r"((grand )?totals?|sum|summe|gesamt|mean|average|合计|总计|平均值?)\s*[:：]?", re.IGNORECASE
)
_MISTYPED = re.compile(r"-?\d[\dOoIl.,]*")
_YEAR = re.compile(r"(18|19|20)\d\d")
_UNIT = re.compile(
    r"[(\[].*[)\]]|(sq\.? ?)?(ft|[kcm]?m)[2²]?|[km]?g|years?|usd|eur|gbp|cny|[$€£¥%]|万?元|平方米|",
    re.IGNORECASE,
)


@dataclass
class Layout:
    header: list[str] | None
    width: int
    body: Iterator[Row]  # each of exactly that width
    notes: list[str] = field(default_factory=list)  # complete once the body has been read


def find_layout(grid: Grid, has_header: bool | None) -> Layout:
    filled = (row for row in grid.rows if "".join(row[1]).strip())
    sample = list(islice(filled, SAMPLE_ROWS))
    if not sample:
        raise InputError(tr("It is empty: there are no rows."))
    uncommented = [cells for _, cells in sample if not _looks_like_comment(cells)] or [c for _, c in sample]
    with_numbers = [cells for cells in uncommented if any(kind_of(cell) in NUMERIC for cell in cells)]
    if not with_numbers:
        raise InputError(tr("It has no rows of numbers."))
    recent = with_numbers[len(with_numbers) // 3 :]
    late, overall = Counter(map(len, recent)), Counter(map(len, uncommented))
    width = max(late, key=lambda cells: (late[cells], overall[cells], cells))
    if width > MOST_COLUMNS:
        raise InputError(tr("It has {columns} columns; the limit is 1,000.", columns=f"{width:,}"))
    numeric = [j for j in range(width) if _mostly_numbers([c[j] for c in recent if j < len(c)])]
    labelled = 0 not in numeric

    def is_comment(cells: list[str]) -> bool:
        """In a column of labels, #1 and #ff0000 are labels."""
        row_like = labelled and len(cells) == width and any(kind_of(cells[j]) in NUMERIC for j in numeric)
        return _looks_like_comment(cells) and not row_like

    header, first = _find_header(sample, numeric, width, has_header, is_comment)
    if header is not None:
        header = _aligned(
            header, width, [cells for _, cells in sample[first:] if not is_comment(cells)], grid.delimiter
        )
        width = max(width, len(header))
        header += [""] * (width - len(header))
    layout = Layout(header, width, iter(()))
    rows = (row for row in chain(sample[first:], filled) if not ("#" in row[1][0] and is_comment(row[1])))
    layout.body = _evened(_without_footer(rows, layout.notes), header, width, grid.delimiter)
    return layout


def _looks_like_comment(cells: list[str]) -> bool:
    first = cells[0].strip()
    return first.startswith("#") and not _SPREADSHEET_ERROR.match(first)


def _mostly_numbers(cells: list[str]) -> bool:
    kinds = [kind for kind in map(kind_of, cells) if kind is not Kind.MISSING]
    return bool(kinds) and 2 * sum(kind in NUMERIC for kind in kinds) >= len(kinds)


def _find_header(
    sample: list[Row],
    numeric: list[int],
    width: int,
    has_header: bool | None,
    is_comment: Callable[[list[str]], bool],
) -> tuple[list[str] | None, int]:
    """The header's cells, if there is one, and where in the sample the body begins."""
    rows = [cells for _, cells in sample]

    def kinds(cells: list[str]) -> list[Kind]:
        return [kind_of(cells[j]) if j < len(cells) else Kind.MISSING for j in numeric]

    def is_data(cells: list[str]) -> bool:
        return not is_comment(cells) and Kind.TEXT not in kinds(cells) and bool(NUMERIC & set(kinds(cells)))

    def names_columns(cells: list[str]) -> bool:
        """A title fills one cell. Words beside numbers are a row with a typo, unless those are years."""
        cells_and_kinds = [
            (cells[j].strip(), kind) for j, kind in zip(numeric, kinds(cells), strict=True) if j < len(cells)
        ]
        words = [cell for cell, kind in cells_and_kinds if kind is Kind.TEXT]
        numbers = [cell for cell, kind in cells_and_kinds if kind in NUMERIC]
        years = all(map(_YEAR.fullmatch, numbers)) and not any(
            re.search(r"\d|^#|^inf", word) for word in words
        )
        filled = sum(bool(cell.strip()) for cell in cells)
        placeholders = len(words) > 1 and (len(set(words)) == 1 or all(map(_MISTYPED.fullmatch, words)))
        if placeholders and cells is not rows[0]:  # TBD,TBD under a header is a row, to be reported
            return False
        return bool(words) and filled >= min(2, width) and (not numbers or years or bool(has_header))

    data = [i for i, cells in enumerate(rows) if is_data(cells)] or [0]
    # A title such as "Rows:,50" passes for a row with gaps, but not for a complete one.
    first = next((i for i in data if Kind.MISSING not in kinds(rows[i])), data[0])
    above = [i for i in range(first) if not is_comment(rows[i]) or rows[i][0].strip() == "#" * (width > 1)]
    candidates = [i for i in above if names_columns(rows[i])]
    if len(candidates) > 1 and all(_UNIT.fullmatch(cell.strip()) for cell in rows[candidates[-1]]):
        return rows[candidates[-2]], candidates[-1] + 1  # a row of units
    wordy = [i for i in candidates if not NUMERIC & set(kinds(rows[i]))] or candidates
    if has_header is False:
        return None, min([*wordy[-1:], data[0]])
    if wordy:
        return rows[wordy[-1]], wordy[-1] + 1
    if has_header or rows[data[0]] == ["", *map(str, range(width - 1))]:  # as pandas writes unnamed columns
        return rows[data[0]], data[0] + 1
    # Without a header, a full row with a number in it is data, and a typo there must be reported.
    typos = (i for i in above if i in data or (len(rows[i]) == width and NUMERIC & set(kinds(rows[i]))))
    first = next(typos, first)
    return _commented_header(rows[:first], width), first


def _commented_header(rows: list[list[str]], width: int) -> list[str] | None:
    """NumPy writes the header as a comment."""
    if not rows or not _looks_like_comment(rows[-1]):
        return None
    first, *rest = rows[-1]
    names = [*filter(None, [first.lstrip("# ")]), *rest]
    return names if len(names) == width and all(kind_of(name) is Kind.TEXT for name in names) else None


def _aligned(header: list[str], width: int, body: list[list[str]], delimiter: str | None) -> list[str]:
    """The header, with one name for each column."""
    if header[0].strip() == "#" and len(header) == width + 1:
        return header[1:]
    while len(header) > width and not header[-1].strip():
        header = header[:-1]
    extra = [cell for cells in body for cell in cells[len(header) : width] if cell.strip()]
    if not extra:
        return list(header)
    labels = [cells[0].strip() for cells in body]
    counted = labels == [str(number) for number in range(1, len(labels) + 1)]
    # The extra cell may instead be half of a number: 45,500 or 45 500.
    halved = delimiter == "," or (
        delimiter == " " and all(re.fullmatch(r"\d{3}", cells[-1]) for cells in body)
    )
    named = not _mostly_numbers(labels)
    if len(header) == width - 1 and (counted or named) and not halved:
        return ["", *header]  # R gives the column of row names no header cell
    raise InputError(
        tr(
            "The header has {names} cells but the rows have {cells}. Check the delimiter (--delimiter), "
            "or skip the header (--skip-rows).",
            names=len(header),
            cells=width,
        )
    )


def _without_footer(rows: Iterator[Row], notes: list[str]) -> Iterator[Row]:
    """Leave out what closes a table: a row of totals, and lines of prose."""
    last = deque(islice(rows, 8))
    for row in rows:
        last.append(row)
        yield last.popleft()
    while len(last) > 1:
        number, cells = last[-1]
        first, *others = (cell.strip() for cell in cells if cell.strip())
        if _TOTAL.fullmatch(first):
            notes.append(tr("Row {row} ({label}) is a summary, and was left out.", row=number, label=first))
        elif not (first[0].isalpha() or first[0] in "*(`\x1a") or any(kind_of(c) in NUMERIC for c in others):
            break
        elif kind_of(first) is Kind.MISSING or (others and len(others) + 1 == len(last[0][1])):
            break  # a row of the table after all
        last.pop()
    yield from last


def _evened(
    rows: Iterator[Row], header: list[str] | None, width: int, delimiter: str | None
) -> Iterator[Row]:
    for number, cells in rows:
        if len(cells) != width:
            # Among spaces there is no telling which cell a short row lacks.
            if "".join(cells[width:]).strip() or (len(cells) < width and delimiter == " "):
                raise InputError(
                    tr(
                        "Row {row} has {cells} cells where the table has {width}. Check that row, the "
                        "delimiter (--delimiter), or the rows to skip (--skip-rows).",
                        row=number,
                        cells=len(cells),
                        width=width,
                    )
                )
            cells = cells[:width] + [""] * (width - len(cells))
        if cells != header:  # joined files repeat their header
            yield number, cells
