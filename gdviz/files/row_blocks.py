"""A .gdviz file holds a table's rows as one block of text, which is readable and quick to parse in bulk."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec
import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Dataset
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.files.long_blocks import CLOSING, OPENING, pieces_of
from gdviz.i18n import tr

NUMBERS_AT_ONCE = 6_000
MOST_QUOTED = 60  # characters of a faulty row


def written(data: Dataset, progress: Progress) -> Iterator[bytes]:
    """Yield the key `rows` and its block, a piece at a time."""
    pieces = _pieces_so_far(data)
    rows_at_once = max(NUMBERS_AT_ONCE // max(len(data.columns), 1), 1)
    yield b"rows" + OPENING
    for first in range(0, len(data), rows_at_once):
        if first not in pieces:
            progress(first / len(data))
            pieces[first] = _lines(data.values[first : first + rows_at_once])
        yield pieces[first]
    yield CLOSING


def read(block: memoryview, width: int, progress: Progress) -> Array:
    """Parse a block whose rows have this many numbers each, a piece at a time. Blank lines do not count."""
    pieces = [np.empty((0, width))]
    rows_read = 0
    for piece in pieces_of(block, progress):
        lines = filter(str.strip, str(piece, "utf-8", "replace").splitlines())
        rows = [_numbers(line, width, row) for row, line in enumerate(lines, rows_read + 1)]
        pieces.append(np.array(rows).reshape(len(rows), width))
        rows_read += len(rows)
    return np.vstack(pieces)


def _numbers(line: str, width: int, row: int) -> list[float]:
    try:
        numbers = list(map(float, line.split(",")))
    except ValueError:
        numbers = None
    if numbers is None or len(numbers) != width:
        line = line[:MOST_QUOTED]
        raise InputError(tr("Row {row} should hold {width} numbers: {line}", row=row, width=width, line=line))
    return numbers


@lru_cache(maxsize=1)
def _pieces_so_far(_data: Dataset) -> dict[int, bytes]:
    """Keep the latest table's written pieces by their first row, since recovery saves it over and over."""
    return {}


def _lines(rows: Array) -> bytes:
    """Write rows as lines of numbers. JSON's numbers read back exactly, and are quicker than repr's."""
    json_list = msgspec.json.encode(rows.ravel().tolist())
    numbers = json_list.strip(b"[]").replace(b"null", b"nan").split(b",")
    line_pattern = b", ".join([b"%s"] * rows.shape[1]) + b"\n"
    lines = (line_pattern * len(rows)) % tuple(numbers)
    return lines.replace(b".0,", b",").replace(b".0\n", b"\n")
