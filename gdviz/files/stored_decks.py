"""A .gdviz file holds each deck once, in Base64, with only those of its slides that the pages show."""

import binascii
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from gdviz.disk import Progress
from gdviz.errors import InputError
from gdviz.files.decks import slide_count, with_only
from gdviz.files.long_blocks import CLOSING, OPENING, pieces_of
from gdviz.files.schema import StoredSlide
from gdviz.i18n import tr
from gdviz.lessons.page import DeckSlide, Page

BYTES_IN_A_LINE = 600_000  # It is a multiple of three, so that only the last line is padded.


class UsedDecks:
    """UsedDecks gives each deck of some pages a key, and numbers its slides as the file will have them."""

    def __init__(self, pages: Iterable[Page]) -> None:
        used: dict[bytes, set[int]] = {}
        for page in pages:
            if isinstance(slide := page.picture, DeckSlide):
                used.setdefault(slide.pdf, set()).add(slide.index)
        self._indices = {pdf: tuple(sorted(indices)) for pdf, indices in used.items()}
        self._keys = {pdf: f"deck{number}" for number, pdf in enumerate(used, 1)}

    def stored(self, slide: DeckSlide) -> StoredSlide:
        return StoredSlide(self._keys[slide.pdf], self._indices[slide.pdf].index(slide.index) + 1)

    def written(self, progress: Progress) -> Iterator[bytes]:
        """Yield the tables of `decks`, a piece at a time."""
        for whole, key in self._keys.items():
            pdf = _trimmed(whole, self._indices[whole])
            yield f"\n[decks.{key}]\npdf".encode() + OPENING
            for start in range(0, len(pdf), BYTES_IN_A_LINE):
                progress(start / len(pdf))
                yield b64encode(pdf[start : start + BYTES_IN_A_LINE]) + b"\n"
            yield CLOSING + b"\n"


def deck_from(block: memoryview, progress: Progress) -> bytes:
    lines = (line for piece in pieces_of(block, progress) for line in bytes(piece).split())
    try:
        return b"".join(b64decode(line, validate=True) for line in lines)
    except binascii.Error:
        raise InputError(tr("It is not written in Base64.")) from None


def slide_from(stored: StoredSlide, decks: Mapping[str, bytes]) -> DeckSlide:
    if stored.deck not in decks:
        raise InputError(tr("There is no deck “{name}”.", name=stored.deck))
    return DeckSlide(decks[stored.deck], stored.page - 1)


@lru_cache(maxsize=4)  # The recovery copy is written over and over.
def _trimmed(pdf: bytes, indices: tuple[int, ...]) -> bytes:
    return pdf if len(indices) == slide_count(pdf) else with_only(pdf, indices)
