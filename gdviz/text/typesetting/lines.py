"""This module sets atoms side by side on one baseline, and says how much room that line takes."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gdviz.text.typesetting.atoms import MAY_BREAK, NO_BREAK, Atom, letter_of
from gdviz.text.typesetting.emphasis import Face, words_and_face
from gdviz.text.typesetting.outline import EM, Outline
from gdviz.text.typesetting.typeset import outline

# These are in heights of the text.
ABOVE, BELOW = 1.02, 0.33  # A line of words reaches so far from its baseline.
FORMULA_MARGIN = 1 / 8  # A tall formula has this much room above it, and below it.

MATHS_SCALE = 1.16  # The formulas' font has smaller letters than the text's.


class Span(NamedTuple):
    """A Span is a stretch of words or one piece of a formula. Its top and bottom are below the baseline."""

    content: str | Outline
    left: float
    width: float
    top: float = 0.0  # Words have no extent of their own, since every line has room for them.
    bottom: float = 0.0
    face: Face = Face.PLAIN

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else f"${self.content.latex}$"


@dataclass(frozen=True)
class TextLine:
    """A TextLine is one line of words and formulas. It reaches so far `above` and `below` its baseline."""

    spans: tuple[Span, ...]
    above: float
    below: float

    @property
    def width(self) -> float:
        return sum(span.width for span in self.spans)

    @property
    def height(self) -> float:
        return self.above + self.below

    @property
    def text(self) -> str:
        """Return what the line says, with its formulas as LaTeX."""
        return "".join(span.text for span in self.spans)


def set_line(atoms: list[Atom], size: float, room: float, width_of: Callable[[str, Face], float]) -> TextLine:
    """Set atoms in text of this height. A piece of a formula shrinks if it alone is wider than the room."""
    spans: list[Span] = []
    left, margin = 0.0, FORMULA_MARGIN * size
    above, below = ABOVE * size, BELOW * size
    for content, face in _stretches(atoms):
        if isinstance(content, str):
            span = Span(content, left, width_of(content, face), face=face)
        else:
            _, top, width, height = content.box
            scale = min(MATHS_SCALE * size / EM, room / width)
            span = Span(content, left, width * scale, top * scale, (top + height) * scale)
            above, below = max(above, margin - span.top), max(below, margin + span.bottom)
        spans.append(span)
        left += span.width
    return TextLine(tuple(spans), above, below)


def formula_lines(sources: Sequence[str], size: float) -> list[TextLine]:
    """Set each piece of LaTeX whole on a line of its own, in a formula's font of this height."""
    return [
        set_line([outline(source)], size / MATHS_SCALE, room=math.inf, width_of=lambda *no_words: 0.0)
        for source in sources
    ]


def blank_above(line: TextLine) -> float:
    """Return the height that a line of mathematics leaves empty at its top."""
    return line.above + min(span.top for span in line.spans)


def inked_height(lines: Sequence[TextLine]) -> float:
    """Return the height of some lines of mathematics, from the highest ink to the lowest."""
    blank_below = lines[-1].below - max(span.bottom for span in lines[-1].spans)
    return sum(line.height for line in lines) - blank_above(lines[0]) - blank_below


def _stretches(atoms: list[Atom]) -> Iterator[tuple[str | Outline, Face]]:
    """Join neighbouring characters of one face into strings, and leave out those that would not be seen."""
    seen = [atom for atom in atoms if atom != MAY_BREAK]
    while seen and letter_of(seen[-1]) in (" ", "\n", NO_BREAK):
        seen.pop()
    for face, group in groupby(seen, key=_face_of):
        if face is None:
            yield from ((piece, Face.PLAIN) for piece in group if isinstance(piece, Outline))
        else:
            yield "".join(letter_of(atom) or "" for atom in group), face


def _face_of(atom: Atom) -> Face | None:
    return None if isinstance(atom, Outline) else words_and_face(atom)[1]
