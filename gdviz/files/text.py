"""A text file, as a grid."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from gdviz.errors import InputError
from gdviz.files.grid import Grid, ReadOptions, Row, check_height
from gdviz.files.numerals import NUMERIC, kind_of
from gdviz.i18n import tr

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
DELIMITERS = ";|\t, "
INSIDE_NUMBERS = ", "  # the others can only be separators


def text_grid(content: bytes, options: ReadOptions) -> Grid:
    import chardet

    height = content.count(b"\n") or content.count(b"\r")
    check_height(height)
    encoding = options.encoding
    if not encoding:
        encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)[
            "encoding"
        ]
    if encoding is None:
        raise InputError(tr("It is neither a text table nor a workbook."))
    sample = list(islice(_lines(content, encoding, options.skip_rows), 500))
    delimiter = options.delimiter or _delimiter_of(sample)
    lines = _lines(content, encoding, options.skip_rows)
    return Grid(_split(lines, delimiter, options.skip_rows), height, delimiter)


def _lines(content: bytes, encoding: str, skip: int) -> Iterator[str]:
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding)
        first = text.readline().removeprefix("\ufeff")
        if not skip:
            yield first
        yield from islice(text, max(skip - 1, 0), None)
    except (UnicodeError, LookupError):
        raise InputError(
            tr("It is not {name} text. Name its encoding with --encoding.", name=encoding)
        ) from None


def _delimiter_of(sample: list[str]) -> str:
    """The mark that cuts the lines into numbers best."""
    lines = [line.rstrip("\n")[:2_000].replace("\0", "") for line in sample if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    rows = [line for line in lines if re.search(r"\d", line)][-30:]  # past any titles
    fits = {mark: _fit(rows, mark) for mark in DELIMITERS}
    best = [mark for mark, fit in fits.items() if fit == max(fits.values())]
    best = [mark for mark in best if mark not in INSIDE_NUMBERS and fits[mark]] or best
    if best == [",", " "] and fits[","] == 2:
        header = next((line for line in reversed(lines) if not re.search(r"\d", line)), None)
        if header is None:
            raise InputError(
                tr(
                    "“{line}” may be cut at commas or at spaces. Say which with --delimiter.",
                    line=rows[-1][:40],
                )
            )
        return "," if "," in header else " "
    return best[0]


def _fit(rows: list[str], mark: str) -> float:
    """Above 1 if the mark cuts most rows into two numbers or more, and 2 if it leaves nothing in doubt."""
    # Line by line, so that a stray quote spoils only its own.
    cut = [next(csv.reader([row], delimiter=mark, skipinitialspace=True)) for row in _prepared(rows, mark)]
    numbers = [sum(kind_of(cell) in NUMERIC and not cell.endswith(",") for cell in cells) for cells in cut]
    if 2 * sum(count >= 2 for count in numbers) > len(cut):
        return 1 + sum(numbers) / sum(map(len, cut)) if mark in INSIDE_NUMBERS else 2
    return int(any(numbers) and 2 * sum(len(cells) > 1 for cells in cut) > len(cut))


def _prepared(lines: Iterable[str], delimiter: str) -> Iterator[str]:
    for line in lines:
        # A quote in a comment must not swallow the lines after it.
        if line[:1] == "#" and line.count('"') % 2:
            line = line.replace('"', "")
        yield line.replace("\t", " ").strip() if delimiter == " " else line


def _split(lines: Iterator[str], delimiter: str, skipped: int) -> Iterator[Row]:
    reader = csv.reader(_prepared(lines, delimiter), delimiter=delimiter, skipinitialspace=True)
    number = skipped + 1
    try:
        for cells in reader:
            last = skipped + reader.line_num
            if last > number and any(cell.count("\n") > 1 and delimiter in cell for cell in cells):
                _refuse_open_quote(number, cells, delimiter)
            yield number, cells
            number = last + 1
    except csv.Error as error:
        raise InputError(tr("Row {row} cannot be read: {reason}.", row=number, reason=error)) from None


def _refuse_open_quote(number: int, cells: list[str], delimiter: str) -> None:
    """A cell of several lines is text, unless those lines look like rows that a stray quote swallowed."""
    for cell in cells:
        swallowed = cell.splitlines()[1:]
        if swallowed and all(delimiter in line and re.search(r"\d", line) for line in swallowed if line):
            raise InputError(tr("Row {row} opens a quotation mark that is never closed.", row=number))
