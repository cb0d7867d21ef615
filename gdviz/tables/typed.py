"""Single numbers that the user types."""

import math

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.tables import numerals

_FROM_A_CHINESE_KEYBOARD = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("。"): ord(".")}


def parse_number(text: str) -> float:
    """A typed number. A comma is the decimal mark in 0,05, but 1,500 could mean two things."""
    text = text.translate(_FROM_A_CHINESE_KEYBOARD)
    kind = numerals.kind_of(text)
    if kind is numerals.Kind.AMBIGUOUS and "," in text:
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise InputError(
            tr(
                "“{text}” could mean two things. Type {whole} or {decimal}.",
                text=text,
                whole=whole,
                decimal=decimal,
            )
        )
    if kind in numerals.NUMERIC and "%" not in text:
        value = numerals.parse_cell(text, "," if kind is numerals.Kind.COMMA else ".")
        if math.isfinite(value):
            return value
    raise InputError(tr("“{text}” is not a number. Type it like 0.05, 1500 or 1e-7.", text=text))


def parse_count(text: str) -> int:
    value = parse_number(text.translate(_FROM_A_CHINESE_KEYBOARD).replace(",", ""))
    if value < 0 or not value.is_integer():
        raise InputError(tr("“{text}” is not a whole number from 0 up.", text=text))
    return int(value)
