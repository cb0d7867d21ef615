"""A text file, as a grid."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.tables import delimiters, plain_numbers
from gdviz.tables.console import without_console
from gdviz.tables.grid import Grid, ReadOptions, Row, check_size
from gdviz.tables.literals import LONGEST, holds_literals, literal_grid

# What the preview offers. The detector is given these, and the other forms of Unicode.
ENCODINGS = {
    "utf-8": phrase("Unicode (UTF-8)"),
    "utf-16": phrase("Unicode (UTF-16)"),
    "gb18030": phrase("Simplified Chinese (GBK)"),
    "big5hkscs": phrase("Traditional Chinese (Big5)"),
    "cp932": phrase("Japanese (Shift-JIS)"),
    "cp949": phrase("Korean (Windows-949)"),
    "cp1252": phrase("Western European (Windows-1252)"),
    "cp1250": phrase("Central European (Windows-1250)"),
    "cp1251": phrase("Cyrillic (Windows-1251)"),
}
SAMPLE_LINES = 500
_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|(\S+))""", re.IGNORECASE)


def text_grid(content: bytes, options: ReadOptions) -> Grid:
    height = content.count(b"\n") or content.count(b"\r")
    check_size(height)
    encoding, skipped = options.encoding or _encoding_of(content), options.skip_rows
    lines = partial(_lines, content, encoding)
    sample = list(islice(lines(skipped), SAMPLE_LINES))
    printed = without_console(sample) != sample and len(content) <= LONGEST
    whole = without_console(list(lines(skipped))) if printed else lines(skipped)
    sample = list(islice(whole, SAMPLE_LINES)) if printed else sample
    if any(line.lower().startswith("@relation") for line in sample):
        return _arff_grid(lines(0), height)
    if options.delimiter is None and holds_literals(sample):
        return literal_grid("".join(whole))
    delimiter, doubts = (options.delimiter, ()) if options.delimiter else delimiters.detect(sample)
    grid = Grid(
        _split(whole, delimiter, skipped),
        height,
        delimiter,
        doubts=doubts,
        line=lambda number: "".join(sample[number - skipped - 1 :][:1]),
    )
    if printed:
        return grid
    return replace(grid, numbers_from=partial(plain_numbers.read, content, encoding, delimiter, height))


def decoded(content: bytes) -> str:
    return "".join(_lines(content, _encoding_of(content), 0))


def _encoding_of(content: bytes) -> str:
    if not (words := _words_of(content)):  # loading the detector takes as long as 300,000 rows do
        return "utf-8"
    import chardet

    names = [*ENCODINGS, "utf-8-sig", "utf-16-le", "utf-16-be"]
    encoding = chardet.detect(words, include_encodings=names, compat_names=False)["encoding"]
    if encoding is None:
        raise InputError(tr("It is neither a text table nor a workbook."))
    return encoding


def _words_of(content: bytes) -> bytes:
    """The part that can tell encodings apart. Rows of numbers would drown a short header's evidence."""
    if b"\0" in content[:200]:  # in UTF-16 the numbers are evidence too
        return content
    lines = () if content.isascii() else (line for line in io.BytesIO(content) if not line.isascii())
    return re.sub(rb"[,;\t\r ][-\d.,;\t\r ]{4,}", b",", b"".join(islice(lines, 2_000)))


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


def _arff_grid(lines: Iterator[str], height: int) -> Grid:
    """Weka's format: a line for each column's name, then rows with commas."""
    names, number = [], 0
    for number, line in enumerate(lines, 1):  # noqa: B007 (the rows are numbered on from it)
        if attribute := _ATTRIBUTE.match(line.strip()):
            names.append("".join(attribute.groups("")))
        elif line.strip().lower() == "@data":
            break

    def rows() -> Iterator[Row]:
        yield number, names
        for offset, line in enumerate(lines, 1):
            if line.lstrip().startswith("{"):
                raise InputError(tr("It is a sparse ARFF file. Open it in Weka, and save it as CSV."))
            if not line.startswith("%"):
                quote = "'" if "'" in line and '"' not in line else '"'
                cells = csv.reader([line.replace("\t", ",")], quotechar=quote, skipinitialspace=True)
                yield number + offset, next(cells, [])

    return Grid(rows(), height, ",", header=True, upright=True)


def _split(lines: Iterable[str], delimiter: str, skipped: int) -> Iterator[Row]:
    reader = csv.reader(delimiters.prepared(lines, delimiter), **delimiters.dialect(delimiter))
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
