"""A .gdviz file holds each deck once, in Base64, with only those of its slides that the pages show."""

import binascii
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from gdviz.errors import InputError
from gdviz.files.decks import slide_count, with_only
from gdviz.files.schema import StoredSlide
from gdviz.i18n import tr
from gdviz.lessons.page import DeckSlide, Page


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

    def written(self) -> Iterator[bytes]:
        """Yield the table `decks`. A writer of TOML would check each deck letter by letter."""
        if self._keys:
            yield b"\n[decks]\n"
        for pdf, key in self._keys.items():
            yield f"{key} = '".encode()
            yield b64encode(_trimmed(pdf, self._indices[pdf]))
            yield b"'\n"


def deck_from(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except (binascii.Error, ValueError):
        raise InputError(tr("It is not written in Base64.")) from None


def slide_from(stored: StoredSlide, decks: Mapping[str, bytes]) -> DeckSlide:
    if stored.deck not in decks:
        raise InputError(tr("There is no deck “{name}”.", name=stored.deck))
    return DeckSlide(decks[stored.deck], stored.page - 1)


@lru_cache(maxsize=4)  # The recovery copy is written over and over.
def _trimmed(pdf: bytes, indices: tuple[int, ...]) -> bytes:
    return pdf if len(indices) == slide_count(pdf) else with_only(pdf, indices)
