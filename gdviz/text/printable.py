"""This module rids users' text of the characters that XML forbids and that no font can draw."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")  # matches NUL and ESC, but not a tab
# This matches a code that Unicode gives to no character, such as U+FFFF or half of a surrogate pair.
_NO_CHARACTER = re.compile(r"[\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def printable(text: str) -> str:
    """Turn each control character but a tab or a line's end into a space, and what is no character into �."""
    return _NO_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", _CONTROL.sub(" ", text))
