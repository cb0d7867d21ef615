"""What separates the cells of a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from gdviz.i18n import tr
from gdviz.tables.doubts import Doubt
from gdviz.tables.grid import Cells
from gdviz.tables.numerals import is_value

GAPS = "  "  # two spaces or more, as printed tables have around names with a space in them
CANDIDATES = (";", "|", "\t", ",", "，", "；", " ", GAPS)  # a tie goes to the first
INSIDE_NUMBERS = (",", "，", " ")  # the others can only be separators

_NARROW = {"，": ",", "；": ";"}  # a Chinese keyboard gives both
_RULE = re.compile(r"[\s|+:]*[-=_]{3}[-=_\s|+:]*|\s*\|[-:\s|]*-[-:\s|]*")  # the lines drawn in a table
_WIDE_GAP = re.compile(r"\s{2,}|\t")


def detect(sample: list[str]) -> tuple[str, tuple[Doubt, ...]]:
    """The mark that cuts the lines into numbers best and, among equals, fits the header."""
    lines = [line.rstrip("\n")[:2_000].replace("\0", "") for line in sample if line.strip()]
    lines = [line for line in lines if not re.match(r"#(?!\d)", line) and not _RULE.fullmatch(line)] or lines
    header, rows = _likely_table(lines)
    marks = [mark for mark in CANDIDATES if mark not in _NARROW or any(mark in line for line in lines)]
    fits = {mark: _fit(_cut(rows, mark), mark) for mark in marks}
    best = [mark for mark in marks if fits[mark] == max(fits.values())]
    best = [mark for mark in best if mark not in (*INSIDE_NUMBERS, GAPS) and fits[mark]] or best
    if best == [",", " "] and fits[","] == 2 and header is None:
        return ",", (
            Doubt(tr("“{line}” may be cut at commas or at spaces.", line=rows[-1][:40]), "delimiter"),
        )
    # Cells such as "15 May, 2023" make a false mark cut out more numbers than the true one.
    separators = [mark for mark in marks if mark not in (*INSIDE_NUMBERS, GAPS) and fits[mark]]
    fitting = (mark for mark in (*best, *separators) if header and _as_wide_as(header, rows, mark))
    return next(fitting, best[0]), ()


def dialect(delimiter: str) -> dict[str, Any]:
    return {"delimiter": "\t" if delimiter == GAPS else delimiter, "skipinitialspace": True}


def prepared(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    """The lines, as the csv module must have them."""
    for line in lines:
        # A quote in a comment must not swallow the lines after it.
        if line[:1] == "#" and line.count('"') % 2:
            line = line.replace('"', "")
        if line.lstrip()[:1] in "-=_+|:" and _RULE.fullmatch(line):
            yield ""
        elif delimiter == " ":
            yield line.replace("\t", " ").replace("\xa0", " ").replace("\u3000", " ").strip()
        elif delimiter == GAPS:
            yield "\t".join(split_at_gaps(line))
        elif delimiter == "|":  # Markdown
            yield (
                line.strip().removeprefix("|").removesuffix("|").replace("**", "")
                if line.lstrip()[:1] == "|"
                else line
            )
        else:
            yield line.replace(_NARROW[delimiter], delimiter) if delimiter in _NARROW else line


def split_at_gaps(line: str) -> Cells:
    return _WIDE_GAP.split(line.strip())


def _likely_table(lines: list[str]) -> tuple[str | None, list[str]]:
    """The lines of the longest stretch with digits, which is past any titles, and the line above it."""
    stretches = [list(group) for _, group in groupby(lines, lambda line: bool(re.search(r"\d", line)))]
    with_digits = [index for index, stretch in enumerate(stretches) if re.search(r"\d", stretch[0])]
    if not with_digits:
        return None, []
    longest = max(reversed(with_digits), key=lambda index: len(stretches[index]))
    return stretches[longest - 1][-1] if longest else None, stretches[longest][-30:]


def _cut(lines: list[str], mark: str) -> list[Cells]:
    """Line by line, so that a stray quote spoils only its own."""
    return [next(csv.reader([line], **dialect(mark))) for line in prepared(lines, mark)]


def _fit(rows: list[Cells], mark: str) -> float:
    """Above 1 if the mark cuts most rows into two values or more, and 2 if it leaves nothing in doubt."""
    values = [sum(is_value(cell) and not cell.endswith(",") for cell in cells) for cells in rows]
    if 2 * sum(count >= 2 for count in values) > len(rows):
        return 1 + sum(values) / sum(map(len, rows)) if mark in (*INSIDE_NUMBERS, GAPS) else 2
    return int(any(values) and 2 * sum(len(cells) > 1 for cells in rows) > len(rows))


def _as_wide_as(header: str, rows: list[str], mark: str) -> bool:
    widths = Counter(map(len, _cut(rows, mark)))
    return bool(widths) and len(_cut([header], mark)[0]) == widths.most_common(1)[0][0]
