"""This module says where a line may end: wherever Unicode allows it, but not beside a number."""

import re
from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QTextBoundaryFinder

from gdviz.text.typesetting.atoms import NO_BREAK, Atom, letter_of

# The whole pattern only looks ahead, so that its matches may overlap.
_KEPT_TOGETHER = re.compile(
    r"""(?=(
        [ ] (?: := | [=≈<>≤≥×] ) [ ]        # a relation or a product: J = 5
      | \w [ ] [−\d(]                       # a number after its name: step 351
      | \d [ ] [+−] [ ]                     # a sum or a difference: 2 + 3
      | \d [ ] (?: steps?\b | [步行] )      # a count of steps or of rows: 12 steps
      | [一-鿿]{2} [。？！] $                 # the last two characters of a Chinese text
      | \( [^()a-z]{1,40} \)                # a vector: (400, −100)
    ))""",
    re.VERBOSE,
)


def words_of(atoms: list[Atom]) -> list[list[Atom]]:
    """Split atoms at each place where Unicode lets a line end."""
    return _split(atoms, _line_ends(_as_letters(atoms)))


def phrases_of(atoms: list[Atom]) -> list[list[Atom]]:
    """Split atoms into words, but keep each number with its name, its signs and the rest of its vector."""
    letters = _as_letters(atoms)
    kept = _kept_with_previous(letters)
    return _split(atoms, (end for end in _line_ends(letters) if end not in kept or end == len(atoms)))


def with_numbers_kept_whole(words: str) -> str:
    """Put no-break spaces inside each phrase, for a browser, which breaks the lines itself."""
    kept = _kept_with_previous(words)
    return "".join(
        NO_BREAK if letter == " " and place + 1 in kept else letter for place, letter in enumerate(words)
    )


def _split(atoms: list[Atom], ends: Iterable[int]) -> list[list[Atom]]:
    return [atoms[start:end] for start, end in pairwise([0, *ends])]


def _line_ends(letters: str) -> list[int]:
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, letters)
    return list(iter(finder.toNextBoundary, -1))  # The finder answers −1 once there are no more.


def _kept_with_previous(letters: str) -> set[int]:
    """Return the places of the letters that must not begin a line."""
    places: set[int] = set()
    for match in _KEPT_TOGETHER.finditer(letters):
        start, end = match.span(1)
        places.update(range(start + 1, end))
        if match[1].endswith(" "):  # What follows a sign and its space belongs to the phrase too.
            places.add(end)
    return places


def _as_letters(atoms: list[Atom]) -> str:
    """Spell atoms with one unit of UTF-16 each, since Qt counts in those. An M stands in for the others."""
    return "".join(letter if letter and letter <= "\uffff" else "M" for letter in map(letter_of, atoms))
