"""A table's rows in a .gdviz file: one literal block, which is readable and quick to parse by the million."""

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
OPENING, CLOSING = b"rows = '''\n", b"'''"
_LINE_END = re.compile(b"\n")


def written(data: Dataset, progress: Progress) -> Iterator[bytes]:
    pieces, height = _pieces_so_far(data), max(NUMBERS_AT_ONCE // max(len(data.columns), 1), 1)
    yield OPENING
    for first in range(0, len(data), height):
        if first not in pieces:
            progress(first / len(data))
            pieces[first] = _lines(data.values[first : first + height])
        yield pieces[first]
    yield CLOSING


def lifted(content: bytes) -> tuple[bytes, dict[str, memoryview]]:
    """With a name in place of each long block, which tomllib would check letter by letter. None is copied."""
    kept, blocks, done, end = b"", {}, 0, 0
    while (found := content.find(b"\n" + OPENING, end)) >= 0:
        start = found + 1 + len(OPENING)
        end = max(content.find(CLOSING[:1], start), start)  # one byte is much quicker to find than three
        if end - start > CHARACTERS_AT_ONCE and content.startswith(CLOSING, end):
            blocks[name := uuid.uuid4().hex] = memoryview(content)[start:end]
            kept, done = kept + content[done:start] + name.encode(), end
    return kept + content[done:], blocks


def read(block: memoryview, width: int, progress: Progress) -> Array:
    pieces, start, height = [np.empty((0, width))], 0, 0
    while start < len(block):
        progress(start / len(block))
        line_end = _LINE_END.search(block, start + CHARACTERS_AT_ONCE)
        end = line_end.end() if line_end else len(block)
        lines = filter(str.strip, str(block[start:end], "utf-8", "replace").splitlines())
        rows = [_numbers(line, width, row) for row, line in enumerate(lines, height + 1)]
        pieces.append(np.array(rows).reshape(len(rows), width))
        start, height = end, height + len(rows)
    return np.vstack(pieces)


def _numbers(line: str, width: int, row: int) -> list[float]:
    try:
        numbers = list(map(float, line.split(",")))
    except ValueError:
        numbers = None
    if numbers is None or len(numbers) != width:
        problem = tr("Row {row} should hold {width} numbers: {line}", row=row, width=width, line=line[:60])
        raise InputError(problem)
    return numbers


@lru_cache(maxsize=1)
def _pieces_so_far(_data: Dataset) -> dict[int, bytes]:
    """By their first row. Recovery saves the same large table again and again."""
    return {}


def _lines(rows: Array) -> bytes:
    """JSON's numbers read back exactly too, and are quicker to write than repr's."""
    line = b", ".join([b"%s"] * rows.shape[1]) + b"\n"
    numbers = msgspec.json.encode(rows.ravel().tolist())[1:-1].replace(b"null", b"nan")
    return (line * len(rows) % tuple(numbers.split(b","))).replace(b".0,", b",").replace(b".0\n", b"\n")
