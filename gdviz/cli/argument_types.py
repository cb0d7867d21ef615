"""This module turns the text of one option into its value, or tells argparse what is wrong with it."""

import math
import re
from argparse import ArgumentTypeError
from contextlib import suppress
from decimal import Decimal, InvalidOperation

from gdviz.core.methods.settings import MAX_STEP

SHORTEST_SIDE, LONGEST_SIDE = 100, 16_000  # They are in pixels.
DELIMITER_NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}
DECIMAL_MARK_NAMES = {"dot": ".", "point": ".", "comma": ","}


def whole_number(text: str) -> int:
    """Read a whole number that is not negative. It may be written as 1e6."""
    with suppress(InvalidOperation):
        value = Decimal(text)
        if 0 <= value <= MAX_STEP and value == int(value):
            return int(value)
    raise ArgumentTypeError(f"“{text}” is not a whole number from 0 to 10^15")


def list_of_numbers(text: str) -> tuple[float, ...]:
    with suppress(ValueError):
        values = tuple(float(part) for part in text.replace("−", "-").split(","))
        if all(map(math.isfinite, values)):
            return values
    raise ArgumentTypeError(f"“{text}” is not a list of numbers such as -1,2")


def list_of_cells(text: str) -> list[str]:
    """Cut a list at its commas. Its cells stay text, since a table may have dates or words."""
    return [cell.strip() for cell in text.split(",")]


def width_and_height(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[x×](\d+)", text.lower())
    if match and all(SHORTEST_SIDE <= int(side) <= LONGEST_SIDE for side in match.groups()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"“{text}” is not a size such as 1920x1080, from 100 to 16000 a side")


def delimiter(text: str) -> str:
    mark = DELIMITER_NAMES.get(text, text)
    if len(mark) != 1 or mark in '"\r\n':
        raise ArgumentTypeError(f"“{text}” is not one character, comma, semicolon, tab or space")
    return mark


def decimal_mark(text: str) -> str:
    mark = DECIMAL_MARK_NAMES.get(text, text)
    if mark not in (".", ","):
        raise ArgumentTypeError(f"“{text}” is neither . nor ,")
    return mark
