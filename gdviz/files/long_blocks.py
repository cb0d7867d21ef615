"""A file's rows and decks are long blocks of text, which a reader of TOML would check letter by letter."""

import re
import uuid
from collections.abc import Iterator

from gdviz.disk import Progress

CHARACTERS_AT_ONCE = 15_000  # about a millisecond of work, after which the window can have a turn
OPENING, CLOSING = b" = '''\n", b"'''"
_KEY_AND_OPENING = re.compile(rb"\n(?:rows|pdf)" + OPENING)
_LINE_END = re.compile(b"\n")

Blocks = dict[str, memoryview]


def without_long_blocks(content: bytes) -> tuple[bytes, Blocks]:
    """Put a made-up name in the place of each long block.

    Return the rest of the file, and the blocks by their names. No block is copied.
    """
    rest = b""
    blocks = {}
    copied_to = end = 0
    while found := _KEY_AND_OPENING.search(content, end):
        start = found.end()
        end = max(content.find(b"'", start), start)  # one byte is much quicker to find than three
        if end - start > CHARACTERS_AT_ONCE and content.startswith(CLOSING, end):
            name = uuid.uuid4().hex
            blocks[name] = memoryview(content)[start:end]
            rest += content[copied_to:start] + name.encode()
            copied_to = end
    return rest + content[copied_to:], blocks


def block_of(stored: str, blocks: Blocks) -> memoryview:
    """Return the text of a key. If that was long, the key holds only its name."""
    return blocks.get(stored) or memoryview(stored.encode())


def pieces_of(block: memoryview, progress: Progress) -> Iterator[memoryview]:
    """Yield a block a few whole lines at a time."""
    start = 0
    while start < len(block):
        progress(start / len(block))
        line_end = _LINE_END.search(block, start + CHARACTERS_AT_ONCE)
        end = line_end.end() if line_end else len(block)
        yield block[start:end]
        start = end
