"""LaTeX to outlines, with ziamath. It is slow to import, so that waits until a lesson has a formula."""

import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text import latex
from gdviz.text.markup import Maths, Text, is_formula
from gdviz.text.outline import Outline

SIZE = 24  # pixels of text in the outlines
LARGEST = 200 * SIZE
_ARITHMETIC = re.compile(r"(?:\\(?:times|approx|,)|\^\{-?\d+\}|[-+=(){}|,.0-9 ])+")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_FIGURES = "123456789.00"  # the last only shows how wide the one before it is
_one_at_a_time = threading.Lock()  # ziamath reads its font through one cursor


class _Figure(NamedTuple):
    glyph: str
    path: str
    width: float  # at a scale of 1


def typeset(source: str, large: bool) -> list[Outline | str]:
    """The pieces of a formula, of which some may be words. A mistake raises InputError."""
    source = latex.standard(source)
    latex.check(source)
    return [latex.words_of(piece) or outline(piece, large) for piece in latex.pieces(source)]


def typeset_all(texts: Iterable[Text]) -> None:
    """So that they are ready when they are wanted."""
    for text in texts:
        for part in text:
            with suppress(InputError):
                if isinstance(part, Maths):
                    typeset(part.latex, is_formula(text))
                    typeset(part.widest, is_formula(text))


def mistake_in(source: str) -> str:
    try:
        typeset(source, large=True)
    except InputError as error:
        return str(error)
    return ""


def outline(piece: str, large: bool = True) -> Outline:
    """A sum that changes with each step is typeset once, with 0 for every number."""
    if not _ARITHMETIC.fullmatch(piece):
        return _drawn(piece, large)
    return _with_numbers(_drawn(_NUMBER.sub("0", piece), large), piece)


def _with_numbers(zeros: Outline, piece: str) -> Outline:
    """Each 0 makes way for its number, which pushes the rest along."""
    numbers, paths = iter(_NUMBER.findall(piece)), dict(zeros.paths)
    letters, pushed = [], 0.0
    for letter in zeros.letters:
        if (figures := _figures().get(letter.glyph)) is None:
            letters.append(letter._replace(x=letter.x + pushed))
            continue
        for character in next(numbers):
            glyph, path, width = figures[character]
            paths[glyph] = path
            letters.append(letter._replace(glyph=glyph, x=letter.x + pushed))
            pushed += width * letter.scale
        pushed -= figures["0"].width * letter.scale
    left, top, width, height = zeros.box
    return Outline(piece, (left, top, width + pushed, height), tuple(letters), zeros.lines, paths)


@cache
def _figures() -> dict[str, dict[str, _Figure]]:
    """The digits and the point, by the glyph of their 0. A power has its own."""
    found = {}
    for source in (_FIGURES, f"x^{{{_FIGURES}}}"):
        drawn = _drawn(source, large=True)
        letters = drawn.letters[-len(_FIGURES) :]
        found[letters[-1].glyph] = {
            character: _Figure(this.glyph, drawn.paths[this.glyph], (after.x - this.x) / this.scale)
            for character, (this, after) in zip(_FIGURES, pairwise(letters), strict=False)
        }
    return found


@lru_cache(maxsize=1024)
def _drawn(piece: str, large: bool) -> Outline:
    if letter := re.search("[\u2e80-\ud7ff\uff00-\uffef]", piece):
        raise InputError(tr("Put “{letter}” outside the formula, whose font lacks it.", letter=letter[0]))
    with _one_at_a_time:
        import ziamath

        try:
            formula = ziamath.Latex(piece, size=SIZE, color="black", inline=not large)
            result = Outline.of(piece, formula.svgxml())
        except Exception:  # its parsers raise anything, from AssertionError to their own kinds
            raise InputError(
                tr("Something is missing or out of place, such as what should follow ^, _ or a command.")
            ) from None
    for element in formula.mathml.iter("mi"):
        if element.text and element.text.startswith("\\"):
            raise latex.unknown(element.text)
    if not all(abs(side) < LARGEST for side in result.box):
        raise InputError(tr("The formula is too large to show."))
    return result
