"""This module cuts a file's rows into sections, which are its tables and the remarks around them."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from statistics import mode

from gdviz.tables.cells.numerals import count_values, has_a_value, has_text, is_text, is_value
from gdviz.tables.grid import DIGIT, Cells, Row, cut_short_error, filled, has_a_digit, stripped

# Without a header, fewer rows of labelled numbers than these are remarks, such as "Year, 2026".
_FEWEST_ROWS_WITHOUT_A_HEADER = 10
_FEWEST_ROWS_BELOW_A_HEADER = 3  # So many rows are needed if each has a single value.
_ELLIPSES = {"...", "…", "⋮", "⋯"}
_OCTAVE_VARIABLE = ("#name:", "# name:")  # Each variable in a file that Octave has saved begins like this.

_MORE_ROWS = re.compile(r"\d more rows|omitted \d+ rows")  # This is found in R's "# … with 40 more rows".


def sections_of(rows: Iterator[Row]) -> Iterator[Iterator[Row]]:
    """Yield the rows of each section, without empty ones. Read each section before asking for the next."""
    section_of, row_of = itemgetter(0), itemgetter(1)
    for _, pairs in groupby(_with_section_numbers(rows), key=section_of):
        yield map(row_of, pairs)


def is_table(section: list[Row]) -> bool:
    """Tell whether a section has a row of nothing but values, many rows with some, or a header over a few."""
    lines = [row.cells for row in section if not _is_comment(row.cells)]
    with_values = [cells for cells in lines if has_a_value(cells)]
    if not with_values:
        return False
    widths = [len(cells) for cells in with_values]
    width = mode(widths)
    height = widths.count(width)
    ends_in_plain_values = any(not has_text(cells) for cells in with_values[-3:])
    if height >= _FEWEST_ROWS_WITHOUT_A_HEADER or ends_in_plain_values:
        return count_values_in(section) > 1
    first = next(index for index, cells in enumerate(lines) if len(cells) == width and has_a_value(cells))
    has_header = first > 0 and len(filled(lines[first - 1])) == width
    return has_header and (height >= _FEWEST_ROWS_BELOW_A_HEADER or count_values(lines[first]) >= 2)


def count_values_in(section: list[Row]) -> int:
    """Count the values in a section, apart from those in its comments."""
    return sum(count_values(row.cells) for row in section if not _is_comment(row.cells))


def _with_section_numbers(rows: Iterator[Row]) -> Iterator[tuple[int, Row]]:
    """Yield each row that is not empty, after the number of its section.

    Every row of a large file passes through here. So only a row that follows an empty one, or has no digit,
    is looked at closely, and the other checks each begin with a quick search of the row's text.
    """
    section = 0
    is_after_gap = False
    # This is the section's latest row with a digit, once the section has had a value.
    last_data: Cells | None = None
    header: Cells = []  # Files that were joined repeat their header, and that begins no other section.
    comments: list[Row] = []  # They are held back, since they belong to what follows them.
    for row in rows:
        cells = row.cells
        text = "".join(cells)
        if ".." in text or not text.isascii() or "rows" in text:
            _refuse_if_cut_short(cells)
        if not text or text.isspace():
            is_after_gap = True
            continue
        if "#" in text and _is_comment(cells):
            comments.append(row)
            if last_data and text.startswith(_OCTAVE_VARIABLE):
                section += 1
                last_data = None
            continue
        has_digit = DIGIT.search(text) is not None
        may_begin_another = is_after_gap or (not has_digit and cells != header)
        if may_begin_another and last_data and _begins_another(cells, last_data, is_after_gap):
            section += 1
            last_data = None
        if has_digit:
            if last_data or has_a_value(cells):
                last_data = cells
        elif not last_data:
            header = cells
        if comments:
            for comment in comments:
                yield section, comment
            comments = []
        is_after_gap = False
        yield section, row
    for comment in comments:
        yield section, comment


def _begins_another(cells: Cells, last_data: Cells, is_after_gap: bool) -> bool:
    """Tell whether a row begins another section, by its width or by words where the values were."""
    if is_after_gap and len(cells) != len(last_data):
        return True
    below_values = [cell for cell, above in zip(cells, last_data, strict=False) if is_value(above)]
    if is_after_gap:
        return has_text(below_values) and not has_a_value(below_values)
    # With no empty row above it, only a whole header of different words shows that this is not a typo.
    different_words = {cell for cell in below_values if is_text(cell)}
    return len(below_values) > 1 and len(different_words) == len(below_values)


def _is_comment(cells: Cells) -> bool:
    """Tell whether a row is a comment. Beside values, #1 and #ff0000 are the labels of rows."""
    first = cells[0].strip()
    if first == "#" or first.startswith("# "):
        return True
    return first.startswith("#") and not has_a_value(cells)


def _refuse_if_cut_short(cells: Cells) -> None:
    """Refuse a row which shows that a print has left out rows or columns.

    Dots among other values only mark a missing one.
    """
    texts = set(stripped(cells)) - {"", ".", ".."}
    if texts & _ELLIPSES:
        stands_for_rows = texts <= _ELLIPSES
        stands_among_names = len(texts) > 2 and not has_a_digit("".join(texts))
        if stands_for_rows or stands_among_names:
            raise cut_short_error()
    if len(cells) > 2 and set(cells) == {".."}:  # In narrow columns, pandas prints only two dots.
        raise cut_short_error()
    line = " ".join(cells)
    if _MORE_ROWS.search(line) and cells[0].lstrip().startswith(("#", "[")):
        raise cut_short_error()
