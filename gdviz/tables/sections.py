"""Cutting a file's rows into sections: its tables, and the remarks around them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from gdviz.tables.grid import Cells, Row, refuse_cut_short
from gdviz.tables.numerals import Kind, is_value, kind_of

FEWEST_ROWS = 10  # of labelled numbers without a header; fewer are remarks, such as "Year, 2026"

_DIGIT = re.compile(r"\d")
_DOTS = {"...", "…", "⋮", "⋯"}
_MORE_ROWS = re.compile(r"\d more rows|omitted \d+ rows")  # as R ends a print


def sections(rows: Iterator[Row]) -> Iterator[Iterator[Row]]:
    """Each must be read before the next is asked for. Empty rows are left out."""
    return (map(itemgetter(1), group) for _, group in groupby(_numbered(rows), itemgetter(0)))


def is_table(rows: list[Row]) -> bool:
    """Whether a section has a row of nothing but values, many rows with some, or a header over a few."""
    lines = [cells for _, cells in rows if not _is_comment(cells)]
    with_values = [cells for cells in lines if _count_values(cells)]
    if not with_values:
        return False
    ((width, height),) = Counter(map(len, with_values)).most_common(1)
    if height >= FEWEST_ROWS or any(Kind.TEXT not in map(kind_of, cells) for cells in with_values[-3:]):
        return count_values(rows) > 1
    first = next(index for index, cells in enumerate(lines) if len(cells) == width and _count_values(cells))
    has_header = first > 0 and sum(bool(cell.strip()) for cell in lines[first - 1]) == width
    return has_header and (height >= 3 or _count_values(lines[first]) >= 2)


def count_values(rows: list[Row]) -> int:
    return sum(_count_values(cells) for _, cells in rows if not _is_comment(cells))


def _numbered(rows: Iterator[Row]) -> Iterator[tuple[int, Row]]:
    """Each row with its section's number. Only rows that follow a gap, or have no digit, are looked into."""
    section, gap = 0, False
    last: Cells | None = None  # the section's latest row with a digit in it
    header: Cells = []  # files that were joined repeat it
    comments: list[Row] = []  # they belong to what follows them
    for row in rows:
        cells = row[1]
        text = "".join(cells)
        if ".." in text or not text.isascii() or "rows" in text:
            _refuse_if_cut_short(cells)
        if not text or text.isspace():
            gap = True
        elif "#" in text and _is_comment(cells):
            comments.append(row)
            if last and text.startswith(("#name:", "# name:")):  # Octave's next variable
                section, last = section + 1, None
        else:
            has_digit = _DIGIT.search(text)
            if last and (gap or not (has_digit or cells == header)) and _begins_another(cells, last, gap):
                section, last = section + 1, None
            if not (last or has_digit):
                header = cells
            if comments:
                yield from ((section, comment) for comment in comments)
                comments = []
            if has_digit and (last or _count_values(cells)):
                last = cells
            gap = False
            yield section, row
    yield from ((section, comment) for comment in comments)


def _begins_another(cells: Cells, last: Cells, after_gap: bool) -> bool:
    if after_gap and len(cells) != len(last):
        return True
    # Words where the values were. Without a gap, it takes a whole header to show that it is not a slip.
    below_values = [cell for cell, above in zip(cells, last, strict=False) if is_value(above)]
    words = {cell for cell in below_values if kind_of(cell) is Kind.TEXT}
    if after_gap:
        return bool(words) and not any(map(is_value, below_values))
    return len(words) == len(below_values) > 1


def _is_comment(cells: Cells) -> bool:
    """#1 and #ff0000 may be the labels of rows."""
    first = cells[0].strip()
    return first == "#" or first.startswith("# ") or (first.startswith("#") and not _count_values(cells))


def _count_values(cells: Cells) -> int:
    return sum(map(is_value, cells))


def _refuse_if_cut_short(cells: Cells) -> None:
    """Dots that stand for whole rows, or among the names for whole columns. Elsewhere they mark a gap."""
    filled = {cell.strip() for cell in cells} - {"", "..", "."}
    if filled & _DOTS and (filled <= _DOTS or (len(filled) > 2 and not _DIGIT.search("".join(filled)))):
        raise refuse_cut_short()
    if len(cells) > 2 and set(cells) == {".."}:  # as pandas has it in narrow columns
        raise refuse_cut_short()
    if cells and cells[0].lstrip().startswith(("#", "[")) and _MORE_ROWS.search(" ".join(cells)):
        raise refuse_cut_short()
