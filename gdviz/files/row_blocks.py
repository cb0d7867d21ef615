"""A .gdviz file holds a table's rows as one block of text, which is readable and quick to parse in bulk."""

import re
import uuid
from collections.abc import Iterator
from functools import lru_cache

import msgspec
import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Dataset
from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.i18n import tr

NUMBERS_AT_ONCE = 6_000
CHARACTERS_AT_ONCE = 15_000  # about a millisecond of work, after which the window can have a turn
MOST_QUOTED = 60  # characters of a faulty row
OPENING, CLOSING = b"rows = '''\n", b"'''"
_LINE_END = re.compile(b"\n")


def written(data: Dataset, progress: Progress) -> Iterator[bytes]:
    """Yield the key `rows` and its block, a piece at a time."""
    pieces = _pieces_so_far(data)
    rows_at_once = max(NUMBERS_AT_ONCE // max(len(data.columns), 1), 1)
    yield OPENING
    for first in range(0, len(data), rows_at_once):
        if first not in pieces:
            progress(first / len(data))
            pieces[first] = _lines(data.values[first : first + rows_at_once])
        yield pieces[first]
    yield CLOSING


def without_long_blocks(content: bytes) -> tuple[bytes, dict[str, memoryview]]:
    """Put a made-up name in the place of each long block, which tomllib would check letter by letter.

    Return the rest of the file, and the blocks by their names. No block is copied.
    """
    rest = b""
    blocks = {}
    copied_to = end = 0
    while (found := content.find(b"\n" + OPENING, end)) >= 0:
        start = found + 1 + len(OPENING)
        end = max(content.find(b"'", start), start)  # one byte is much quicker to find than three
        if end - start > CHARACTERS_AT_ONCE and content.startswith(CLOSING, end):
            name = uuid.uuid4().hex
            blocks[name] = memoryview(content)[start:end]
            rest += content[copied_to:start] + name.encode()
            copied_to = end
    return rest + content[copied_to:], blocks


def read(block: memoryview, width: int, progress: Progress) -> Array:
    """Parse a block whose rows have this many numbers each, a piece at a time. Blank lines do not count."""
    pieces = [np.empty((0, width))]
    start = rows_read = 0
    while start < len(block):
        progress(start / len(block))
        line_end = _LINE_END.search(block, start + CHARACTERS_AT_ONCE)
        end = line_end.end() if line_end else len(block)
        lines = filter(str.strip, str(block[start:end], "utf-8", "replace").splitlines())
        rows = [_numbers(line, width, row) for row, line in enumerate(lines, rows_read + 1)]
        pieces.append(np.array(rows).reshape(len(rows), width))
        rows_read += len(rows)
        start = end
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
