"""This module finds the delimiter, which is the mark that separates the cells of a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from gdviz.i18n import tr
from gdviz.tables.cells.numerals import is_value
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Cells, has_a_digit, is_most

SPACE = " "
# This stands for two spaces or more, which printed tables have around names with a space in them.
WIDE_GAP = "  "
BLANK_DELIMITERS = (SPACE, WIDE_GAP)

_CANDIDATES = (";", "|", "\t", ",", "，", "；", SPACE, WIDE_GAP)  # A tie goes to the first.
# These also stand inside numbers, as in 1,5 and 1 500. The other marks can only be delimiters.
_ALSO_INSIDE_NUMBERS = (",", "，", SPACE, WIDE_GAP)
_USUAL_FORMS = {"，": ",", "；": ";"}  # A Chinese keyboard gives both forms, often in one file.

_LONGEST_LINE_JUDGED = 2_000  # Only so many characters of a line are judged.
_MOST_LINES_JUDGED = 30
_PERFECT_FIT = 2

_COMMENT = re.compile(r"#(?!\d)")  # This matches the start of "# units", but not that of the label #101.
# This matches a line that is drawn across a table, such as +---+---+ or ===== or |:-|-:|.
_RULED_LINE = re.compile(r"[\s|+:]*[-=_]{3}[-=_\s|+:]*|\s*\|[-:\s|]*-[-:\s|]*")
_FIRST_MARKS_OF_A_RULED_LINE = "-=_+|:"
# This matches what parts "floor area" from "price" in a printed table.
_SPACES_OR_TAB = re.compile(r"\s{2,}|\t")


class _LikelyTable(NamedTuple):
    """A _LikelyTable holds the lines by which the delimiter is judged."""

    header: str | None
    rows: list[str]


def detect(sample: list[str]) -> tuple[str, Doubt | None]:
    """Return the mark that cuts a file's first lines into numbers best, and a doubt if two do equally well.

    Among marks that are equally good, the one that also fits the header wins.
    """
    lines = _lines_to_judge(sample)
    header, rows = _likely_table(lines)
    text = "".join(lines)
    marks = [mark for mark in _CANDIDATES if mark not in _USUAL_FORMS or mark in text]
    fits = {mark: _fit(_cut(rows, mark), mark) for mark in marks}
    sure_delimiters = [mark for mark in marks if mark not in _ALSO_INSIDE_NUMBERS and fits[mark] > 0]
    best = [mark for mark in marks if fits[mark] == max(fits.values())]
    if best_of_the_sure := [mark for mark in best if mark in sure_delimiters]:
        best = best_of_the_sure
    if header is None:
        if best == [",", SPACE] and fits[","] == _PERFECT_FIT:  # Both marks fit a line such as "1,5 2,5".
            question = tr("“{line}” may be cut at commas or at spaces.", line=rows[-1][:40])
            return ",", Doubt(question, "delimiter")
        return best[0], None
    # Cells such as "15 May, 2023" make a false mark cut out more numbers than the true one does.
    for mark in (*best, *sure_delimiters):
        if _is_as_wide_as_the_rows(header, rows, mark):
            return mark, None
    return best[0], None


def csv_dialect(delimiter: str) -> dict[str, Any]:
    """Return the keywords with which the csv module cuts lines that have been through tidied()."""
    return {"delimiter": "\t" if delimiter == WIDE_GAP else delimiter, "skipinitialspace": True}


def tidied(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    """Yield each line as the csv module must have it: with one form of the delimiter, and no ruled lines."""
    for line in lines:
        if line[:1] == "#" and line.count('"') % 2 == 1:
            line = line.replace('"', "")  # A stray quote in a comment must not swallow the lines after it.
        first_mark = line.lstrip()[:1]
        if first_mark in _FIRST_MARKS_OF_A_RULED_LINE and _RULED_LINE.fullmatch(line):
            yield ""
        elif delimiter == SPACE:
            yield line.replace("\t", SPACE).replace("\xa0", SPACE).replace("\u3000", SPACE).strip()
        elif delimiter == WIDE_GAP:
            yield "\t".join(split_at_wide_gaps(line))
        elif delimiter == "|" and first_mark == "|":  # Markdown has bars at both ends, and **bold** cells.
            yield line.strip().removeprefix("|").removesuffix("|").replace("**", "")
        elif delimiter in _USUAL_FORMS:
            yield line.replace(_USUAL_FORMS[delimiter], delimiter)
        else:
            yield line


def split_at_wide_gaps(line: str) -> Cells:
    return _SPACES_OR_TAB.split(line.strip())


def _lines_to_judge(sample: list[str]) -> list[str]:
    """Return the lines that are not blank, without comments and ruled lines unless there is nothing else."""
    lines = [line.rstrip("\n")[:_LONGEST_LINE_JUDGED].replace("\0", "") for line in sample if line.strip()]
    of_the_table = [line for line in lines if not _COMMENT.match(line) and not _RULED_LINE.fullmatch(line)]
    return of_the_table or lines


def _likely_table(lines: list[str]) -> _LikelyTable:
    """Find the longest stretch of lines with digits, which is past any titles, and the line above it."""
    header, rows = None, list[str]()
    line_above = None
    for has_digits, group in groupby(lines, has_a_digit):
        stretch = list(group)
        if has_digits and len(stretch) >= len(rows):
            header, rows = line_above, stretch
        line_above = stretch[-1]
    return _LikelyTable(header, rows[-_MOST_LINES_JUDGED:])


def _cut(lines: list[str], mark: str) -> list[Cells]:
    """Cut each line by itself, so that a stray quote spoils only its own line."""
    return [next(csv.reader([line], **csv_dialect(mark))) for line in tidied(lines, mark)]


def _fit(rows: list[Cells], mark: str) -> float:
    """Score how well a mark has cut lines into these rows, from 0 to 2.

    The score is above 1 if most rows have two values or more, and 2 if that leaves nothing in doubt.
    It is 1 if most rows have several cells, and there is a value somewhere among them.
    """
    value_counts = [_count_whole_values(cells) for cells in rows]
    rows_with_two_values = sum(count >= 2 for count in value_counts)
    if is_most(rows_with_two_values, len(rows)):
        if mark not in _ALSO_INSIDE_NUMBERS:
            return _PERFECT_FIT
        share_of_values = sum(value_counts) / sum(len(cells) for cells in rows)
        return 1 + share_of_values
    rows_with_two_cells = sum(len(cells) >= 2 for cells in rows)
    if any(value_counts) and is_most(rows_with_two_cells, len(rows)):
        return 1
    return 0


def _count_whole_values(cells: Cells) -> int:
    """Count the values, but not the "1," that is left when "1, 2" is cut at its space."""
    return sum(is_value(cell) and not cell.endswith(",") for cell in cells)


def _is_as_wide_as_the_rows(header: str, rows: list[str], mark: str) -> bool:
    (header_cells,) = _cut([header], mark)
    widths = Counter(len(cells) for cells in _cut(rows, mark))
    usual_width = max(widths, key=lambda width: widths[width])
    return len(header_cells) == usual_width
