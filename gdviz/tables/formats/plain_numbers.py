"""This module is the fast way to read lines of nothing but plain numbers: a library parses them."""

import io
import struct
from contextlib import suppress

import msgspec
import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress

_CHARACTERS_AT_ONCE = 60_000  # So many characters stay in the processor's cache.
_CHARACTERS_OF_NUMBERS = b"0123456789.eE+-"
_JSON_NUMBERS = msgspec.json.Decoder(list[float])


def read(
    content: bytes, encoding: str, delimiter: str, height: int, first_line: int, progress: Progress
) -> Array | None:
    """Read the numbers from a given line to the end of a file, whose `height` is its count of line breaks.

    Return None if anything but plain numbers is among them.
    """
    text = io.TextIOWrapper(io.BytesIO(content), encoding)
    values = None
    rows_read = 0
    try:
        for _ in range(first_line - 1):
            text.readline()
        while lines := text.read(_CHARACTERS_AT_ONCE) + text.readline():
            if lines.isspace():
                continue
            block = _parse_block(lines.rstrip("\n"), delimiter)
            block_height, width = block.shape
            if values is None:
                values = np.empty((height + 1, width))  # The last line may have no line break.
            if width != values.shape[1]:
                return None
            values[rows_read : rows_read + block_height] = block
            rows_read += block_height
            progress(rows_read / len(values))
    except ValueError:
        return None
    return None if values is None else values[:rows_read]


def _parse_block(lines: str, delimiter: str) -> Array:
    """Parse some whole lines into rows of numbers, or raise ValueError.

    Most programs write numbers as JSON does, and its parser is twice as fast as NumPy's, so it goes first.
    """
    height = _height_if_regular(lines, delimiter)
    if height is not None:
        as_json = f"[{lines}]".replace(delimiter, ",").replace("\n", ",")
        with suppress(msgspec.DecodeError):  # JSON has no .5 or +1.
            numbers = _JSON_NUMBERS.decode(as_json)
            packed = struct.pack(f"{len(numbers)}d", *numbers)  # This is faster than np.array(numbers).
            return np.frombuffer(packed).reshape(height, -1)
    numpy_delimiter = None if delimiter == " " else delimiter  # To NumPy, None means any run of spaces.
    return np.loadtxt(lines.split("\n"), delimiter=numpy_delimiter, comments=None, ndmin=2)


def _height_if_regular(lines: str, delimiter: str) -> int | None:
    """Count the lines, or return None unless each holds only numbers and the same count of delimiters."""
    without_numbers = lines.encode().translate(None, delete=_CHARACTERS_OF_NUMBERS).decode()
    first_line, _, _ = without_numbers.partition("\n")
    if set(first_line) != set(delimiter):
        return None
    height = without_numbers.count("\n") + 1
    return height if without_numbers == "\n".join([first_line] * height) else None
