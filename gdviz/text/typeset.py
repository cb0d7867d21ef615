"""LaTeX to outlines, with ziamath. It is slow to import, so that waits until a lesson has a formula."""

import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.text import latex
from gdviz.text.markup import Maths, Text, is_formula

SIZE = 24  # pixels of text in the outlines
LARGEST = 200 * SIZE
_one_at_a_time = threading.Lock()  # ziamath reads its font through one cursor


@dataclass(frozen=True)
class Outline:
    """An SVG whose baseline is at y = 0. Its colours are black, or named as in the LaTeX."""

    latex: str
    svg: str

    @cached_property
    def box(self) -> tuple[float, ...]:
        """Left, top, width and height."""
        return tuple(map(float, self.svg.partition('viewBox="')[2].partition('"')[0].split()))


def typeset(source: str, large: bool, shared: bool = False) -> list[Outline | str]:
    """The pieces of a formula, of which some may be words. A mistake raises InputError."""
    source = latex.standard(source)
    latex.check(source)
    return [latex.words_of(piece) or outline(piece, large, shared) for piece in latex.pieces(source)]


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


@lru_cache(maxsize=1024)
def outline(piece: str, large: bool = True, shared: bool = False) -> Outline:
    """Shared letters are each drawn once, as a <symbol>. A browser can show those, and Qt cannot."""
    if letter := re.search("[\u2e80-\ud7ff\uff00-\uffef]", piece):
        raise InputError(tr("Put “{letter}” outside the formula, whose font lacks it.", letter=letter[0]))
    with _one_at_a_time:
        import ziamath

        ziamath.config.svg2 = shared
        try:
            formula = ziamath.Latex(piece, size=SIZE, color="black", inline=not large)
            svg = formula.svg()
        except Exception:  # its parsers raise anything, from AssertionError to their own kinds
            raise InputError(
                tr("Something is missing or out of place, such as what should follow ^, _ or a command.")
            ) from None
    for element in formula.mathml.iter("mi"):
        if element.text and element.text.startswith("\\"):
            raise latex.unknown(element.text)
    result = Outline(
        piece, svg.replace("<svg ", '<svg stroke-width="0" ', 1)
    )  # or a PDF outlines every glyph
    if not all(abs(side) < LARGEST for side in result.box):
        raise InputError(tr("The formula is too large to show."))
    return result
