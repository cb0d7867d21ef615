"""This module reads an answer as a student types it, such as −2.5, 2,5 or 7/3."""

import re

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells import numerals
from gdviz.tables.cells.dates import looks_like_date
from gdviz.tables.typed import parse_number

LARGEST = 1e15
LONGEST_QUOTED = 30
_BEFORE_THE_NUMBER = re.compile(r".*[=＝≈]|^['~]", re.DOTALL)  # This matches the "J =" of "J = 2.5".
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
        case [numerator, denominator]:
            return parse_number(numerator) / parse_number(denominator)
        case [number] if "," in number and numerals.kind_of(number) is numerals.CellKind.AMBIGUOUS:
            readings = (parse_number(number.replace(",", mark)) for mark in (".", ""))
            return min(readings, key=lambda reading: abs(reading - expected))
    return parse_number("/".join(pieces))


def _why_unreadable(text: str) -> str:
    if looks_like_date(text):
        return tr(
            "“{text}” is a date. A spreadsheet may have made it from a fraction.", text=_shortened(text)
        )
    return tr("“{text}” is not a number. Type it like −2.5 or 7/3.", text=_shortened(text))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}…"
