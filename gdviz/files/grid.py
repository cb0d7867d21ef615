"""Text files and workbooks, as numbered rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from gdviz.errors import InputError
from gdviz.i18n import tr

MOST_ROWS = 10_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
_QUOTED = re.compile(r'"[^"]*"')
_ALIGNED = r"\d {2,}[-.\d]"
_SPACED_DECIMAL_COMMAS = r"^\s*-?\d[\d.]*(,\d+)?( +-?\d[\d.]*(,\d+)?)+\s*$"

Row = tuple[int, list[str]]  # its number in the file, from 1, and its cells


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for reading a table. None means detected."""

    skip_rows: int = 0
    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    decimal: str | None = None
    header: bool | None = None


@dataclass(frozen=True)
class Grid:
    rows: Iterator[Row]
    height: int  # about how many rows there are
    delimiter: str | None = None  # None for a workbook
    sheets: tuple[str, ...] = ()  # those with something on them
    sheet: str | None = None


def read_grid(content: bytes, options: ReadOptions) -> Grid:
    is_workbook = content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    return _workbook_grid(content, options) if is_workbook else _text_grid(content, options)


def _check_height(height: int) -> None:
    if height > MOST_ROWS + 1_000:  # titles and comments do not count
        raise InputError(tr("It has {rows} rows; the limit is 10,000,000.", rows=f"{height:,}"))


def _text_grid(content: bytes, options: ReadOptions) -> Grid:
    import chardet

    height = content.count(b"\n") or content.count(b"\r")
    _check_height(height)
    encoding = (
        options.encoding
        or (chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)["encoding"])
    )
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
    import clevercsv

    # The last lines with digits in them are data, whatever titles come first.
    lines = [line.rstrip("\n")[:2_000] for line in sample if re.search(r"\d", line) and line[0] != "#"][-30:]
    bare = [_QUOTED.sub('""', line) for line in lines]

    def on_most_lines(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in bare) > len(bare)

    # The detector cannot know that a number may hold a comma or a space, but never a semicolon or a tab.
    candidates = [mark for mark in ";|\t" if on_most_lines(re.escape(mark))] or [",", " "]
    if "\t" in candidates and on_most_lines(_ALIGNED):
        candidates = [" "]
    elif "," in candidates and on_most_lines(","):
        candidates = [" "] if on_most_lines(_SPACED_DECIMAL_COMMAS) else [","]
    dialect = clevercsv.Detector().detect("\n".join(lines).replace("\0", ""), delimiters=candidates)
    return (dialect and dialect.delimiter) or candidates[-1]


def _split(lines: Iterator[str], delimiter: str, skipped: int) -> Iterator[Row]:
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    # A quote in a comment must not swallow the lines after it.
    lines = (line.replace('"', "") if line[:1] == "#" and line.count('"') % 2 else line for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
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


def _workbook_grid(content: bytes, options: ReadOptions) -> Grid:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a panic in the library's Rust code is not an Exception
        raise InputError(tr("The workbook cannot be read: {reason}", reason=error)) from None
    filled = tuple(name for name in names if sheets[name].height)
    if options.sheet is not None:
        chosen = _sheet_named(options.sheet, names)
    else:
        tables = (name for name in filled if sheets[name].width > 1 and sheets[name].height > 1)
        chosen = next(tables, filled[0] if filled else "")
    if chosen not in filled:
        return Grid(iter(()), 0, None, filled, chosen)
    sheet = sheets[chosen]
    _check_height(sheet.height)
    rows = ((number, [_cell_text(cell) for cell in row]) for number, row in enumerate(sheet.iter_rows(), 1))
    return Grid(islice(rows, options.skip_rows, None), sheet.height, None, filled, chosen)


def _sheet_named(wanted: str, names: list[str]) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    known = by_number | {name.casefold(): name for name in names}
    if wanted.casefold() not in known:
        raise InputError(
            tr("There is no sheet “{name}”. The sheets are: {names}.", name=wanted, names=", ".join(names))
        )
    return known[wanted.casefold()]


def _cell_text(cell: object) -> str:
    """A stored number is written without a decimal mark, so that it neither needs nor suggests one."""
    if not isinstance(cell, float):
        return str(cell)
    if cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    sign, digits, exponent = Decimal(repr(cell)).as_tuple()
    return f"{'-' * sign}{''.join(map(str, digits))}e{exponent}"
