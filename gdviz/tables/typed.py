"""This module reads a single number that the user has typed into a field or on the command line."""

import math

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables.cells import numerals
from gdviz.tables.cells.numerals import FULL_WIDTH_OFFSET, CellKind

# A Chinese keyboard types a full-width form of every character from ! to ~, and 。 for a dot.
_FULL_WIDTH_TO_USUAL = {code + FULL_WIDTH_OFFSET: code for code in range(ord("!"), ord("~") + 1)}
_FULL_WIDTH_TO_USUAL[ord("。")] = ord(".")


def parse_number(text: str) -> float:
    """Read a typed number. The comma of 0,05 is a decimal mark, but 1,500 is refused as ambiguous."""
    text = text.translate(_FULL_WIDTH_TO_USUAL)
    if numerals.kind_of(text) is CellKind.AMBIGUOUS and "," in text:
        raise InputError(
            tr(
                "“{text}” could mean two things. Type {whole} or {decimal}.",
                text=text,
                whole=text.replace(",", ""),
                decimal=text.replace(",", "."),
            )
        )
    if numerals.is_number(text) and "%" not in text:
        value = numerals.parse_cell(text)
        if math.isfinite(value):
            return value
    raise InputError(tr("“{text}” is not a number. Type it like 0.05, 1500 or 1e-7.", text=text))


def parse_count(text: str) -> int:
    """Read a typed whole number from 0 up, in which a comma can only be a thousands mark."""
    value = parse_number(text.translate(_FULL_WIDTH_TO_USUAL).replace(",", ""))
    if value < 0 or not value.is_integer():
        raise InputError(tr("“{text}” is not a whole number from 0 up.", text=text))
    return int(value)
