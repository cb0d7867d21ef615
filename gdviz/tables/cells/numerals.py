"""This module reads numbers as people write them, with decimal commas, thousands marks and currency signs.

A cell is judged by its shape, which is its text with every digit replaced by 9. So $1,234.50 has the
shape $9,999.99. A million cells have only a few shapes, and each shape is judged once.
"""

import math
import re
from collections.abc import Collection, Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.tables.cells.dates import looks_like_date

UNCOMPUTED = "=…"  # This stands in a workbook's cell for a formula that has no stored value.
# Unicode puts each full-width character this far from its usual form.
FULL_WIDTH_OFFSET = ord("０") - ord("0")

_MARKS_OF_A_MISSING_VALUE = frozenset(
    {"", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "none", "nil", "missing"}
    | {"?", "-", "--", "–", "—", ".", "..", "...", "…", "\\n", "缺失", "无", "空", "tbd"}
)
_LONGEST_VALUE = 400  # A cell with more characters than these is text.
_LARGEST_WRITTEN_WHOLE = 1e15  # Beyond this, not all of a float's digits are meant.


class CellKind(Enum):
    """A CellKind says what a cell holds, as far as that can be told from the cell alone."""

    MISSING = auto()
    WHOLE = auto()  # 1234 is the same number under either decimal mark.
    DOT = auto()  # 1.5 is a number only if the decimal mark is a dot.
    COMMA = auto()  # 1,5 is a number only if the decimal mark is a comma.
    AMBIGUOUS = auto()  # The mark of 1.234 or 1,234 may be a decimal mark or a thousands mark.
    DATE = auto()
    UNCOMPUTED = auto()
    TEXT = auto()


NUMERIC = frozenset({CellKind.WHOLE, CellKind.DOT, CellKind.COMMA, CellKind.AMBIGUOUS})

_SPACES = " \t\xa0\u2009\u202f\u3000"
_GAP = f"[{_SPACES}]*"
_SIGN = "[-+−–]"
_SYMBOL = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽元%％]|USD|EUR|GBP|CHF|CNY|RMB)"  # This matches US$, € and %.


def _shape_of_a_number(decimal: str, thousands: str) -> re.Pattern[str]:
    """Build the pattern of a number's shape, given the patterns of its decimal and thousands marks."""
    # This matches 9,999,999 and 9 999 999.
    in_threes = rf"9{{1,3}}([{thousands}'’{_SPACES}])999(?:\1(?:999))*"
    in_the_indian_way = rf"99?(?:{thousands}99)+{thousands}999"  # This matches 99,99,999.
    whole_part = rf"(?:9+|{in_threes}|{in_the_indian_way})"
    mantissa = rf"(?:{whole_part}(?:[{decimal}]9*)?|[{decimal}]9+)"  # This matches 99, 99.9 and .9.
    exponent = r"(?:[eE][-+]?9+)?"  # This matches e-99.
    sign_first = rf"{_SIGN}?{_GAP}(?:{_SYMBOL}{_GAP})?"  # This matches the -$ of -$9.
    symbol_first = rf"{_SYMBOL}{_GAP}{_SIGN}{_GAP}"  # This matches the $- of $-9.
    # A spreadsheet puts an apostrophe before a number that it keeps as text.
    return re.compile(rf"'?(?:{sign_first}|{symbol_first}){mantissa}{exponent}(?:{_GAP}{_SYMBOL})?")


_WITH_DECIMAL_DOT = _shape_of_a_number(decimal=".", thousands=",")  # This matches -$9,999.99.
_WITH_DECIMAL_COMMA = _shape_of_a_number(decimal=",", thousands=r"\.")  # This matches -9.999,99 €.
# This matches $(999), in which the brackets are an accountant's minus sign.
_IN_BRACKETS = re.compile(rf"({_SYMBOL}?{_GAP})\(([^-+−–]+)\)({_GAP}{_SYMBOL}?)")
# This matches the shape of what a program shows in place of a result, such as *** and #DIV/0!.
_NO_RESULT = re.compile(r"\*+|#{2,}|#(DIV/9!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)", re.IGNORECASE)
_FULL_WIDTH = re.compile("[０-９．，－]")  # This matches each character of －１．５.
_LEADING_ZERO = re.compile(r"0(?<![\d.,]0)(?=[.,])")  # This matches the zero of 0,125 but not that of 10,125.
_DECORATION = re.compile(rf"{_SYMBOL}|[^\S\n]|['’)]")  # This matches the $, the space and the ) of $ (5).
_DIGITS_TO_NINES = bytes.maketrans(b"012345678", b"9" * 9)


def with_usual_digits(text: str) -> str:
    """Replace the full-width digits and marks of a Chinese keyboard with the usual ones."""
    if text.isascii():
        return text
    return _FULL_WIDTH.sub(lambda wide: chr(ord(wide[0]) - FULL_WIDTH_OFFSET), text)


def shapes_of(lines: str) -> list[str]:
    """Return the shape of each line of the text.

    A leading zero counts as four digits, so that the comma of 0,125 cannot be read as a thousands mark.
    """
    encoded = _LEADING_ZERO.sub("9999", lines).encode("utf-8", "replace")  # Bytes are faster to translate.
    return encoded.translate(_DIGITS_TO_NINES).decode().split("\n")


@lru_cache(maxsize=4096)
def kind_of_shape(shape: str) -> CellKind:
    shape = shape.strip()
    if shape.casefold() in _MARKS_OF_A_MISSING_VALUE or _NO_RESULT.fullmatch(shape):
        return CellKind.MISSING
    if shape == UNCOMPUTED:
        return CellKind.UNCOMPUTED
    if len(shape) > _LONGEST_VALUE:
        return CellKind.TEXT
    shape = " ".join(shape.split())
    if in_brackets := _IN_BRACKETS.fullmatch(shape):
        shape = "".join(in_brackets.groups())
    fits_dot = _WITH_DECIMAL_DOT.fullmatch(shape)
    fits_comma = _WITH_DECIMAL_COMMA.fullmatch(shape)
    if fits_dot and fits_comma:
        has_a_mark = "." in shape or "," in shape
        return CellKind.AMBIGUOUS if has_a_mark else CellKind.WHOLE
    if fits_dot:
        return CellKind.DOT
    if fits_comma:
        return CellKind.COMMA
    return CellKind.DATE if looks_like_date(shape) else CellKind.TEXT


@lru_cache(maxsize=4096)  # A table's first rows are looked at many times.
def kind_of(cell: str) -> CellKind:
    (shape,) = shapes_of(_as_one_line(cell))
    return kind_of_shape(shape)


def is_value(cell: str) -> bool:
    """Tell whether a cell holds a number, a date, or a formula that is yet to give one."""
    return kind_of(cell) not in (CellKind.TEXT, CellKind.MISSING)


def is_number(cell: str) -> bool:
    return kind_of(cell) in NUMERIC


def is_text(cell: str) -> bool:
    """Tell whether a cell holds neither a value nor the mark of a missing one."""
    return kind_of(cell) is CellKind.TEXT


def is_missing(cell: str) -> bool:
    """Tell whether a cell is blank, or holds a mark such as NA."""
    return kind_of(cell) is CellKind.MISSING


def count_values(cells: Iterable[str]) -> int:
    return sum(map(is_value, cells))


def has_a_value(cells: Iterable[str]) -> bool:
    return any(map(is_value, cells))


def has_text(cells: Iterable[str]) -> bool:
    return any(map(is_text, cells))


def as_cell(value: object) -> str:
    """Write a value from a workbook, an array or a list as the text of a cell.

    A number is written without a decimal mark, so that it neither needs nor suggests one: 1.25 is 125e-2.
    """
    if not isinstance(value, float) or not math.isfinite(value):
        return str(value)
    if value.is_integer() and abs(value) < _LARGEST_WRITTEN_WHOLE:
        return str(int(value))
    mantissa, _, exponent = repr(value).partition("e")
    whole, _, fraction = mantissa.partition(".")
    power = int(exponent) if exponent else 0
    return f"{whole}{fraction}e{power - len(fraction)}"


class ParsedLines(NamedTuple):
    """ParsedLines hold the numbers that were read from a text with one cell on each line."""

    values: Array  # A line that has no number gets NaN.
    # This is the index of the first line that is neither a number nor a missing value.
    first_unreadable: int | None


def parse_lines(lines: str, decimal: str, shapes: Collection[str]) -> ParsedLines:
    """Read the number on each line of the text. `shapes` holds every shape that occurs among the lines."""
    with_other_mark = CellKind.COMMA if decimal == "." else CellKind.DOT
    readable_kinds = NUMERIC - {with_other_mark}
    readable = {shape for shape in shapes if kind_of_shape(shape) in readable_kinds}
    texts = _as_python_writes_numbers(lines, decimal, readable).split("\n")
    first_unreadable = None
    if not readable.issuperset(shapes):
        unreadable = {shape for shape in shapes if kind_of_shape(shape) is not CellKind.MISSING} - readable
        line_shapes = shapes_of(lines)
        texts = [text if shape in readable else "nan" for text, shape in zip(texts, line_shapes, strict=True)]
        unreadable_lines = (index for index, shape in enumerate(line_shapes) if shape in unreadable)
        first_unreadable = next(unreadable_lines, None)
    return ParsedLines(np.fromiter(map(float, texts), float, len(texts)), first_unreadable)


def parse_cell(cell: str) -> float:
    """Read one number by itself. Its decimal mark is taken to be a dot, unless only a comma can be."""
    decimal = "," if kind_of(cell) is CellKind.COMMA else "."
    line = _as_one_line(cell)
    (value,) = parse_lines(line, decimal, shapes_of(line)).values
    return float(value)


def _as_python_writes_numbers(lines: str, decimal: str, shapes: Iterable[str]) -> str:
    """Rewrite the numbers that have these shapes so that float() can read them: ($1.234,5) is -1234.5."""
    decorations = {found for shape in shapes for found in _DECORATION.findall(shape)}
    for decoration in sorted(decorations, key=len, reverse=True):  # US$ must go before $ does.
        lines = lines.replace(decoration, "")
    thousands = "," if decimal == "." else "."
    lines = lines.replace(thousands, "").replace(decimal, ".")
    for minus in ("−", "–", "("):
        lines = lines.replace(minus, "-")
    return lines


def _as_one_line(cell: str) -> str:
    return with_usual_digits(cell).replace("\n", " ")
