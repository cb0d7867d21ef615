"""Words and formulas, broken into lines."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter

from gdviz.errors import InputError
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import Written
from gdviz.render.canvas.strokes import pen
from gdviz.render.slides.outlines import paint_outline
from gdviz.render.theme.fonts import font, metrics
from gdviz.render.theme.style import Theme
from gdviz.text.printable import printable
from gdviz.text.typesetting import typeset
from gdviz.text.typesetting.markup import Maths, Text, is_formula, plain
from gdviz.text.typesetting.outline import EM, Outline

ABOVE, BELOW = 1.02, 0.33  # a line's extent from its baseline, in text heights
MATHS_SCALE = 1.16  # the formulas' font has smaller letters than the text's
MOST_ATOMS, MOST_FORMULAS = 8_000, 300  # more than fit on a page, even in a handout's smallest type
MOST_ATOMS_IN_A_LINE = 500
NO_BREAK, MAY_BREAK = "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}"
# A number stays with its name, its operators and the rest of its vector.
_KEPT_TOGETHER = re.compile(
    r"(?=( (?::=|[=≈<>≤≥×]) |\w [−\d(]|\d [+−] |\d (?:steps?\b|[步行])|\([^()a-z]{1,40}\)))"
)

Atom = str | Outline  # a character, or a piece of a formula


@dataclass(frozen=True)
class Line:
    runs: tuple[tuple[Atom, float, float], ...]  # each with its left and its width
    above: float
    below: float

    @property
    def width(self) -> float:
        return sum(width for _, _, width in self.runs)


class Paragraph:
    """A formula that stands alone is set large, and may break before an equals sign."""

    def __init__(self, text: Text, width: float, pixels: int, bold: bool) -> None:
        self.pixels, self._bold, self._room = pixels, bold, max(width, pixels)
        self.lines = [self._line(atoms) for atoms in self._broken(_atoms(text))]
        self.height = sum(line.above + line.below for line in self.lines)
        self.width = max((line.width for line in self.lines), default=0.0)

    def paint(self, canvas: Canvas, left: float, top: float, colour: str, indent: float = 0.0) -> None:
        """Lines after the first are indented, as far as there is room."""
        for index, line in enumerate(self.lines):
            start = left + min(indent, self._room - line.width) if index else left
            said = "".join(run if isinstance(run, str) else f"${run.latex}$" for run, _, _ in line.runs)
            written = Written(said, QRectF(start, top, line.width, line.above + line.below), self.pixels)
            canvas.written.append(written)
            origin = QPointF(start, top + line.above)
            canvas.add(self._paint_line, written.reach, line, origin, colour, canvas.theme)
            top += line.above + line.below

    def _paint_line(self, painter: QPainter, line: Line, origin: QPointF, colour: str, theme: Theme) -> None:
        for run, x, width in line.runs:
            if isinstance(run, str):
                painter.setFont(font(self.pixels, self._bold))
                painter.setPen(pen(colour, 1.0))
                painter.drawText(origin + QPointF(x, 0), run)
            else:
                scale, (_, up, _, height) = self._scale(run), run.box
                place = QRectF(x, up * scale, width, height * scale).translated(origin)
                paint_outline(painter, run, place, colour, theme)

    def _broken(self, atoms: list[Atom]) -> list[list[Atom]]:
        lines: list[list[Atom]] = [[]] if atoms else []
        for start, stop in pairwise([0, *_breaks(atoms)]):
            word = atoms[start:stop]
            if lines[-1] and (lines[-1][-1] == "\n" or not self._fits(lines[-1] + word)):
                lines.append([])
            if lines[-1] or self._fits(word):
                lines[-1] += word
                continue
            lines[-1:] = self._pieces(word)
        return lines

    def _pieces(self, word: list[Atom]) -> Iterator[list[Atom]]:
        """Cut up a word that is longer than a whole line."""
        while word:
            length = self._most_that_fit(word[:MOST_ATOMS_IN_A_LINE])
            yield word[:length]
            word = word[length:]

    def _most_that_fit(self, atoms: list[Atom]) -> int:
        """How many of the first atoms go on one line. It is at least one."""
        lengths = range(2, len(atoms) + 1)
        return 1 + bisect_left(lengths, True, key=lambda length: not self._fits(atoms[:length]))

    def _fits(self, atoms: list[Atom]) -> bool:
        return self._line(atoms).width <= self._room + 0.01

    def _line(self, atoms: list[Atom]) -> Line:
        atoms = [atom for atom in atoms if atom != MAY_BREAK]
        while atoms and atoms[-1] in (" ", "\n", NO_BREAK):
            atoms = atoms[:-1]
        runs: list[tuple[Atom, float, float]] = []
        x, above, below = 0.0, ABOVE * self.pixels, BELOW * self.pixels
        for is_words, group in groupby(atoms, key=lambda atom: isinstance(atom, str)):
            for run in ["".join(map(str, group))] if is_words else group:
                if isinstance(run, str):
                    width = metrics(self.pixels, self._bold).horizontalAdvance(run)
                else:
                    _, up, width, height = (side * self._scale(run) for side in run.box)
                    above = max(above, self.pixels / 8 - up)
                    below = max(below, self.pixels / 8 + up + height)
                runs.append((run, x, width))
                x += width
        return Line(tuple(runs), above, below)

    def _scale(self, outline: Outline) -> float:
        return min(MATHS_SCALE * self.pixels / EM, self._room / max(outline.box[2], 1))


@lru_cache(maxsize=256)
def paragraph(text: Text, width: float, pixels: int, bold: bool = False) -> Paragraph:
    return Paragraph(text, width, pixels, bold)


def with_numbers_kept_whole(words: str) -> str:
    """For a browser, which breaks the lines itself."""
    kept = _unbroken(words)
    return "".join(
        NO_BREAK if letter == " " and at + 1 in kept else letter for at, letter in enumerate(words)
    )


def _unbroken(letters: str) -> set[int]:
    """The places before which no line may end."""
    spans = (
        (match.start() + 1, match.end(1) + match[1].endswith(" "))
        for match in _KEPT_TOGETHER.finditer(letters)
    )
    return {at for span in spans for at in range(*span)}


def _atoms(text: Text) -> list[Atom]:
    """Text that no page could hold is cut short here, since laying it out would take seconds."""
    atoms: list[Atom] = []
    formulas = 0
    for part in text:
        if isinstance(part, str):
            atoms += printable(part[: MOST_ATOMS + 1])
        else:
            atoms += _formula(part, is_formula(text))
            formulas += 1
        if len(atoms) > MOST_ATOMS or formulas > MOST_FORMULAS:
            return [*atoms[:MOST_ATOMS], "…"]
    return atoms


def _formula(maths: Maths, large: bool) -> list[Atom]:
    """One with a mistake is shown as its source."""
    try:
        pieces = typeset.typeset(maths.latex, large)
    except InputError:
        return list(printable(plain((maths,))))
    atoms: list[Atom] = []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if isinstance(before, Outline) and isinstance(piece, Outline):  # the relation has its own space
            atoms += [MAY_BREAK] if large else []
        elif before is not None:
            atoms.append(" " if large else NO_BREAK)
        atoms += piece.strip() if isinstance(piece, str) else [piece]
    return atoms


def _breaks(atoms: list[Atom]) -> list[int]:
    """Where a line may end."""
    letters = "".join(map(_letter_for, atoms))
    kept = _unbroken(letters)
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, letters)
    return [at for at in iter(finder.toNextBoundary, -1) if at not in kept or at == len(letters)]


def _letter_for(atom: Atom) -> str:
    """Qt counts in UTF-16, so each atom must be one unit of that."""
    return atom if isinstance(atom, str) and atom <= "\uffff" else "M"
