"""Lines of nothing but plain numbers, parsed by a library."""

import io
import struct
from collections import deque
from contextlib import suppress
from itertools import islice

import msgspec
import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.disk import Progress

CHARACTERS_AT_ONCE = 60_000  # small enough to stay in the cache
_JSON_NUMBERS = msgspec.json.Decoder(list[float])


def read(
    content: bytes, encoding: str, delimiter: str, height: int, first: int, progress: Progress
) -> Array | None:
    """From line number `first` to the end. None if anything else is among them."""
    text, values, filled = io.TextIOWrapper(io.BytesIO(content), encoding), None, 0
    try:
        deque(islice(text, first - 1), maxlen=0)
        while chunk := text.read(CHARACTERS_AT_ONCE) + text.readline():
            if chunk.isspace():
                continue
            block = _parsed(chunk.rstrip("\n"), delimiter)
            values = np.empty((height + 1, block.shape[1])) if values is None else values
            values[filled : filled + len(block)] = block.reshape(len(block), values.shape[1])
            filled += len(block)
            progress(filled / len(values))
    except ValueError:
        return None
    return None if values is None else values[:filled]


def _parsed(lines: str, delimiter: str) -> Array:
    """Most programs write numbers as JSON does, and its parser is twice as fast as NumPy's."""
    marks = lines.encode().translate(None, b"0123456789.eE+-").decode()
    row, count = marks.partition("\n")[0], marks.count("\n") + 1
    if row and not row.strip(delimiter) and marks == "\n".join([row] * count):
        with suppress(msgspec.DecodeError):  # as for .5 or +1
            numbers = _JSON_NUMBERS.decode(f"[{lines}]".replace(delimiter, ",").replace("\n", ","))
            return np.frombuffer(struct.pack(f"{len(numbers)}d", *numbers)).reshape(count, -1)
    return np.loadtxt(
        lines.split("\n"), delimiter=None if delimiter == " " else delimiter, comments=None, ndmin=2
    )
