"""This module reads an answer as a student types it, such as −2.5, 2,5 or 7/3."""

import re

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells import numerals
from gdviz.tables.typed import parse_number

LARGEST = 1e15
LONGEST_QUOTED = 30
_BEFORE_THE_NUMBER = re.compile(r".*[=＝≈]|^['~]", re.DOTALL)  # This matches the "J =" of "J = 2.5".
_DAY_AND_MONTH = re.compile(r"\d+-[A-Z][a-z]{2}|\d+月\d+日")  # Excel saves 7/3 as 7-Mar, or as 7月3日.
# This matches the −7 3 of −7 3/4.
_WHOLE_AND_NUMERATOR = re.compile(r"(?P<minus>[-−])?(?P<whole>\d{1,9}) +(?P<numerator>\d{1,2})")
_FRACTION_BAR = re.compile("[/／⁄÷]")


def read_answer(text: str, expected: float) -> float:
    """Return the number that a text stands for, or raise InputError.

    The comma of 2,333 may be a decimal mark or a thousands mark. The size of the expected value settles it.
    """
    pieces = _FRACTION_BAR.split(_BEFORE_THE_NUMBER.sub("", text.strip()))
    try:
        value = _value_of([piece.strip() for piece in pieces], expected)
    except (InputError, ZeroDivisionError):
        raise InputError(_why_unreadable(text.strip())) from None
    if abs(value) >= LARGEST:
        raise InputError(tr("“{text}” is too large to be an answer.", text=_shortened(text)))
    return value


def _value_of(pieces: list[str], expected: float) -> float:
    match pieces:
        case [numerator, denominator] if mixed := _WHOLE_AND_NUMERATOR.fullmatch(numerator):
            size = int(mixed["whole"]) + int(mixed["numerator"]) / parse_number(denominator)
            return -size if mixed["minus"] else size
        case [numerator, denominator]:
            return parse_number(numerator) / parse_number(denominator)
        case [number] if "," in number and numerals.kind_of(number) is numerals.CellKind.AMBIGUOUS:
            readings = (parse_number(number.replace(",", mark)) for mark in (".", ""))
            return min(readings, key=lambda reading: abs(reading - expected))
    return parse_number("/".join(pieces))


def _why_unreadable(text: str) -> str:
    if numerals.kind_of(text) is numerals.CellKind.DATE or _DAY_AND_MONTH.fullmatch(text):
        return tr(
            "“{text}” is a date. A spreadsheet may have made it from a fraction.", text=_shortened(text)
        )
    return tr("“{text}” is not a number. Type it like −2.5 or 7/3.", text=_shortened(text))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}…"
