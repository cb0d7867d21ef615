"""LaTeX to outlines, with ziamath. It is slow to import, so that waits until a lesson has a formula."""

import re
import string
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text import latex
from gdviz.text.markup import Maths, Text, is_formula
from gdviz.text.outline import Outline

SIZE = 24  # pixels of text in the outlines
LARGEST = 200 * SIZE
_ARITHMETIC = re.compile(r"(?:\\(?:times|approx|,)|[-+=(){}|,.0-9 ])+")
_one_at_a_time = threading.Lock()  # ziamath reads its font through one cursor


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
    """Every digit is as wide as 0, so a sum that changes with each step is typeset once, in zeros."""
    if not _ARITHMETIC.fullmatch(piece):
        return _drawn(piece, large)
    zeros, digits = _drawn(re.sub(r"\d", "0", piece), large), _digits()
    wanted = (digits.letters[int(digit)] for digit in re.findall(r"\d", piece))
    letters = [next(wanted) if letter == digits.letters[0] else letter for letter in zeros.letters]
    return zeros.with_letters(piece, letters, digits.glyphs)


@cache
def _digits() -> Outline:
    return _drawn(string.digits, large=True)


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
