"""Numbers as people write them: decimal commas, thousands marks, currency and percent signs.

A cell is judged by its shape, with every digit replaced by 9. A million cells have only a few shapes.
"""

import re
from collections import Counter
from enum import Enum, auto
from functools import lru_cache

import numpy as np

from gdviz.core.arrays import Array

MISSING = frozenset(
    {"", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "none", "nil", "missing"}
    | {"?", "-", "--", "–", "—", ".", "..", "...", "…", "\\n", "缺失", "无", "空"}
)


class Kind(Enum):
    MISSING = auto()
    WHOLE = auto()  # the same number under either decimal mark
    DOT = auto()  # a number only if the decimal mark is a dot
    COMMA = auto()
    AMBIGUOUS = auto()  # 1.234 and 1,234
    TEXT = auto()


NUMERIC = frozenset({Kind.WHOLE, Kind.DOT, Kind.COMMA, Kind.AMBIGUOUS})

_SPACES = " \t\xa0\u2009\u202f\u3000"
_SYMBOL = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽元%％]|USD|EUR|GBP|CHF|CNY|RMB)"
_SIGN = "[-+−–－]"
_GAP = f"[{_SPACES}]*"
_TO_SHAPE = str.maketrans("012345678０１２３４５６７８９．，", "9" * 19 + ".,")
_LEADING_ZERO = re.compile(r"0(?<![\d.,]0)(?=[.,])")
_NOT_OF_THE_NUMBER = re.compile(rf"{_SYMBOL}|[{_SPACES}'’)]")


def _grammar(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"9{{1,3}}([{thousands}'’{_SPACES}])999(?:\1(?:999))*|99?(?:{thousands}99)+{thousands}999"
    digits = rf"(?:(?:9+|{grouped})(?:[{decimal}]9*)?|[{decimal}]9+)(?:[eE][-+]?9+)?"
    before = rf"'?(?:{_SIGN}?{_GAP}(?:{_SYMBOL}{_GAP})?|{_SYMBOL}{_GAP}{_SIGN}{_GAP})"
    return re.compile(rf"{before}{digits}(?:{_GAP}{_SYMBOL})?")


_WITH_DOT, _WITH_COMMA = _grammar(".", ","), _grammar(",", r"\.")
_IN_BRACKETS = re.compile(rf"({_SYMBOL}?{_GAP})\(([^-+−–－]+)\)({_GAP}{_SYMBOL}?)")  # an accountant's minus


def shapes(cells: str) -> list[str]:
    """The shape of each line. 0,125 gets a shape that cannot be read as thousands."""
    return _LEADING_ZERO.sub("9999", cells).translate(_TO_SHAPE).split("\n")


@lru_cache(maxsize=4096)
def kind_of_shape(shape: str) -> Kind:
    shape = shape.strip()
    if shape.casefold() in MISSING:
        return Kind.MISSING
    if len(shape) > 400:
        return Kind.TEXT
    shape = " ".join(shape.split())
    if brackets := _IN_BRACKETS.fullmatch(shape):
        shape = "".join(brackets.groups())
    dot, comma = _WITH_DOT.fullmatch(shape), _WITH_COMMA.fullmatch(shape)
    if dot and comma:
        return Kind.AMBIGUOUS if "." in shape or "," in shape else Kind.WHOLE
    return Kind.DOT if dot else Kind.COMMA if comma else Kind.TEXT


def kind_of(cell: str) -> Kind:
    return kind_of_shape(shapes(cell.replace("\n", " "))[0])


def count_kinds(cells: str) -> Counter[Kind]:
    kinds: Counter[Kind] = Counter()
    for shape, times in Counter(shapes(cells)).items():
        kinds[kind_of_shape(shape)] += times
    return kinds


def parse(cells: str, decimal: str) -> tuple[Array, int | None]:
    """The number on each line, NaN where there is none, and the first line that should have been one."""
    wrong = {Kind.TEXT, Kind.COMMA if decimal == "." else Kind.DOT}
    cell_shapes = shapes(cells)
    kinds = {shape: kind_of_shape(shape) for shape in set(cell_shapes)}
    unreadable = {shape for shape, kind in kinds.items() if kind in wrong}
    blank = unreadable | {shape for shape, kind in kinds.items() if kind is Kind.MISSING}
    marks = (
        {".": ".", "．": ".", ",": "", "，": ""}
        if decimal == "."
        else {".": "", "．": "", ",": ".", "，": "."}
    )
    plain = cells.translate(str.maketrans(marks | dict.fromkeys("−–－(", "-")))
    if any(shape.strip("9.,eE+-") for shape in kinds.keys() - blank) or not plain.isascii():
        plain = re.sub(r"[^\S\n]", "", _NOT_OF_THE_NUMBER.sub("", plain))
    texts = plain.split("\n")
    if blank:
        texts = ["nan" if shape in blank else text for text, shape in zip(texts, cell_shapes, strict=True)]
    first_wrong = (
        next(i for i, shape in enumerate(cell_shapes) if shape in unreadable) if unreadable else None
    )
    return np.fromiter(map(float, texts), float, len(texts)), first_wrong
