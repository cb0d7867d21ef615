"""Numbers as people write them: decimal commas, thousands marks, currency and percent signs.

A cell is judged by its shape, with every digit replaced by 9. A million cells have only a few shapes.
"""

import math
import re
from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.tables.dates import looks_like_date

MISSING = frozenset(
    {"", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "none", "nil", "missing"}
    | {"?", "-", "--", "–", "—", ".", "..", "...", "…", "\\n", "缺失", "无", "空", "tbd"}
)
UNCOMPUTED = "=…"  # stands in a workbook's cell for a formula that has no stored value


class Kind(Enum):
    MISSING = auto()
    WHOLE = auto()  # the same number under either decimal mark
    DOT = auto()  # a number only if the decimal mark is a dot
    COMMA = auto()
    AMBIGUOUS = auto()  # 1.234 and 1,234
    DATE = auto()
    UNCOMPUTED = auto()
    TEXT = auto()


NUMERIC = frozenset({Kind.WHOLE, Kind.DOT, Kind.COMMA, Kind.AMBIGUOUS})

_NO_RESULT = re.compile(r"\*+|#{2,}|#(DIV/9!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)", re.IGNORECASE)
_SPACES = " \t\xa0\u2009\u202f\u3000"
_SYMBOL = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽元%％]|USD|EUR|GBP|CHF|CNY|RMB)"
_SIGN = "[-+−–]"
_GAP = f"[{_SPACES}]*"
_TO_SHAPE = bytes.maketrans(b"012345678", b"9" * 9)
_FULL_WIDTH = re.compile("[０-９．，－]")
_LEADING_ZERO = re.compile(r"0(?<![\d.,]0)(?=[.,])")
_NOT_OF_THE_NUMBER = re.compile(rf"{_SYMBOL}|[^\S\n]|['’)]")


def _grammar(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"9{{1,3}}([{thousands}'’{_SPACES}])999(?:\1(?:999))*|99?(?:{thousands}99)+{thousands}999"
    digits = rf"(?:(?:9+|{grouped})(?:[{decimal}]9*)?|[{decimal}]9+)(?:[eE][-+]?9+)?"
    before = rf"'?(?:{_SIGN}?{_GAP}(?:{_SYMBOL}{_GAP})?|{_SYMBOL}{_GAP}{_SIGN}{_GAP})"
    return re.compile(rf"{before}{digits}(?:{_GAP}{_SYMBOL})?")


_WITH_DOT, _WITH_COMMA = _grammar(".", ","), _grammar(",", r"\.")
_IN_BRACKETS = re.compile(rf"({_SYMBOL}?{_GAP})\(([^-+−–]+)\)({_GAP}{_SYMBOL}?)")  # an accountant's minus


def narrowed(cells: str) -> str:
    """With the full-width digits of a Chinese keyboard as ordinary ones."""
    return cells if cells.isascii() else _FULL_WIDTH.sub(lambda wide: chr(ord(wide[0]) - 0xFEE0), cells)


def shapes(cells: str) -> list[str]:
    """The shape of each line. 0,125 gets a shape that cannot be read as thousands."""
    marked = _LEADING_ZERO.sub("9999", cells).encode("utf-8", "replace")
    return marked.translate(_TO_SHAPE).decode().split("\n")


@lru_cache(maxsize=4096)
def kind_of_shape(shape: str) -> Kind:
    shape = shape.strip()
    if shape.casefold() in MISSING or _NO_RESULT.fullmatch(shape):
        return Kind.MISSING
    if shape == UNCOMPUTED:
        return Kind.UNCOMPUTED
    if len(shape) > 400:
        return Kind.TEXT
    shape = " ".join(shape.split())
    if brackets := _IN_BRACKETS.fullmatch(shape):
        shape = "".join(brackets.groups())
    dot, comma = _WITH_DOT.fullmatch(shape), _WITH_COMMA.fullmatch(shape)
    if dot and comma:
        return Kind.AMBIGUOUS if "." in shape or "," in shape else Kind.WHOLE
    if dot or comma:
        return Kind.DOT if dot else Kind.COMMA
    return Kind.DATE if looks_like_date(shape) else Kind.TEXT


@lru_cache(maxsize=4096)  # a table's first rows are looked at many times
def kind_of(cell: str) -> Kind:
    return kind_of_shape(shapes(narrowed(cell).replace("\n", " "))[0])


def is_value(cell: str) -> bool:
    return kind_of(cell) not in (Kind.TEXT, Kind.MISSING)


def as_cell(value: object) -> str:
    """A stored number is written without a decimal mark, so that it neither needs nor suggests one."""
    if not isinstance(value, float) or not math.isfinite(value):
        return str(value)
    if value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    mantissa, _, exponent = repr(value).partition("e")
    whole, _, fraction = mantissa.partition(".")
    return f"{whole}{fraction}e{int(exponent or 0) - len(fraction)}"


def parse(cells: str, decimal: str, present: Collection[str]) -> tuple[Array, int | None]:
    """The number on each line, NaN where there is none, and the first line that should have been one.

    `present` holds the shapes of the lines.
    """
    wrong = {Kind.TEXT, Kind.DATE, Kind.UNCOMPUTED, Kind.COMMA if decimal == "." else Kind.DOT}
    unreadable = {shape for shape in present if kind_of_shape(shape) in wrong}
    blank = unreadable | {shape for shape in present if kind_of_shape(shape) is Kind.MISSING}
    extras = {extra for shape in present if shape not in blank for extra in _NOT_OF_THE_NUMBER.findall(shape)}
    changes = dict.fromkeys([*sorted(extras, key=len, reverse=True), "," if decimal == "." else "."], "")
    plain = cells
    for old, new in (*changes.items(), (decimal, "."), ("−", "-"), ("–", "-"), ("(", "-")):
        plain = plain.replace(old, new)
    texts, first_wrong = plain.split("\n"), None
    if blank:
        each = shapes(cells)
        texts = ["nan" if shape in blank else text for text, shape in zip(texts, each, strict=True)]
        first_wrong = next((line for line, shape in enumerate(each) if shape in unreadable), None)
    return np.fromiter(map(float, texts), float, len(texts)), first_wrong


def parse_cell(cell: str, decimal: str) -> float:
    cell = narrowed(cell).replace("\n", " ")
    return float(parse(cell, decimal, shapes(cell))[0][0])
