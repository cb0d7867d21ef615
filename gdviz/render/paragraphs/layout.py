"""A Paragraph is words and formulas, broken into lines that fit a width."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import Written, advance, code_advance
from gdviz.render.canvas.strokes import pen
from gdviz.render.paragraphs.breaks import phrases_of, words_of
from gdviz.render.paragraphs.outlines import paint_outline
from gdviz.render.theme.colours import Theme
from gdviz.render.theme.fonts import code_font, font, italic_font
from gdviz.text.typesetting.atoms import Atom, atoms_of
from gdviz.text.typesetting.emphasis import Face
from gdviz.text.typesetting.lines import TextLine, set_line
from gdviz.text.typesetting.markup import Text
from gdviz.text.typesetting.outline import Outline

MOST_ATOMS_IN_A_LINE = 500
CODE_SIZE = 0.92  # The letters of code are wide, and at this share of the height they match the others.
NARROWEST_CUT_LINE = 6  # In a line of fewer ems than this, a word that is cut up cannot be read.


class Paragraph:
    """A Paragraph has its lines laid out, and can be painted anywhere. paragraph() makes one from text."""

    def __init__(
        self, atoms: list[Atom], width: float, pixels: int, bold: bool = False, cuts_words: bool = True
    ) -> None:
        """Lay atoms out in text that is so many pixels high. A word that is not cut may overflow its line."""
        self.pixels, self._bold, self._cuts_words = pixels, bold, cuts_words
        self._room = max(width, pixels)
        self.lines = [self._line_of(each) for each in self._broken(atoms)]
        self.height = sum(line.height for line in self.lines)
        self.width = max((line.width for line in self.lines), default=0.0)

    def paint(self, canvas: Canvas, left: float, top: float, colour: str, indent: float = 0.0) -> None:
        """Paint from a top left corner. Lines after the first are indented, as far as there is room."""
        for index, line in enumerate(self.lines):
            inset = 0.0 if index == 0 else min(indent, self._room - line.width)
            self._write(canvas, line, left + inset, top, colour)
            top += line.height

    def paint_centred(self, canvas: Canvas, area: QRectF, colour: str) -> None:
        """Paint each line in the middle of an area. If they are too many, the first ones are in it."""
        top = area.top() + max(area.height() - self.height, 0) / 2
        for line in self.lines:
            self._write(canvas, line, area.center().x() - line.width / 2, top, colour)
            top += line.height

    def _write(self, canvas: Canvas, line: TextLine, left: float, top: float, colour: str) -> None:
        written = Written(
            line.text, QRectF(left, top, line.width, line.height), self.pixels, colour, self._bold
        )
        canvas.written.append(written)
        draw_text_line(canvas, line, written)

    def _broken(self, atoms: list[Atom]) -> list[list[Atom]]:
        """Fill lines with whole phrases. One that no line can hold is split into words, and then letters."""
        lines: list[list[Atom]] = []
        waiting = deque(phrases_of(atoms))
        while waiting:
            phrase = waiting.popleft()
            if lines and lines[-1][-1] != "\n" and self._fits(lines[-1] + phrase):
                lines[-1] += phrase
            elif self._fits(phrase):
                lines.append(phrase)
            elif len(words := words_of(phrase)) > 1:
                waiting.extendleft(reversed(words))
            elif self._cuts_words:
                lines += self._cut_up(phrase)
            else:
                lines.append(phrase)
        return lines

    def _cut_up(self, word: list[Atom]) -> Iterator[list[Atom]]:
        while word:
            length = self._most_that_fit(word[:MOST_ATOMS_IN_A_LINE])
            yield word[:length]
            word = word[length:]

    def _most_that_fit(self, atoms: list[Atom]) -> int:
        """Return how many of the first atoms go on one line, which is at least one."""
        lengths = range(2, len(atoms) + 1)
        return 1 + bisect_left(lengths, True, key=lambda length: not self._fits(atoms[:length]))

    def _fits(self, atoms: list[Atom]) -> bool:
        return self._line_of(atoms).width <= self._room + 0.01

    def _line_of(self, atoms: list[Atom]) -> TextLine:
        return set_line(atoms, self.pixels, self._room, self._width_of)

    def _width_of(self, words: str, face: Face) -> float:
        if Face.CODE in face:
            return code_advance(words, round(CODE_SIZE * self.pixels))
        return advance(words, self.pixels, self._bold or Face.BOLD in face)


@lru_cache(maxsize=256)
def paragraph(
    text: Text, width: float, pixels: int, bold: bool = False, cuts_words: bool = True
) -> Paragraph:
    """Lay text out in a width. A formula that stands alone is set large."""
    return Paragraph(atoms_of(text), width, pixels, bold, cuts_words)


def legible_paragraph(text: Text, width: float, pixels: int, bold: bool = False) -> Paragraph | None:
    """Lay text out in a width, or return None if that would leave only a few letters of a word to a line."""
    words = paragraph(text, width, pixels, bold, cuts_words=width >= NARROWEST_CUT_LINE * pixels)
    return words if words.width <= width + 1 else None


def write_message(canvas: Canvas, message: str, area: QRectF, colour: str) -> None:
    """Write a plain sentence or two in the middle of an area, if it has room for a line of them."""
    words = legible_paragraph((message,), area.width(), canvas.em)
    if words and area.height() >= canvas.em:
        with canvas.within(area):
            words.paint_centred(canvas, area, colour)


def draw_text_line(canvas: Canvas, line: TextLine, written: Written) -> None:
    """Draw a line of words and formulas, in the place, the colour and the font that `written` has."""
    canvas.add(_paint_line, written.reach, line, written, canvas.theme)


def outlines_in(line: TextLine, rect: QRectF) -> Iterator[tuple[Outline, QRectF]]:
    """Yield each piece of mathematics in a line that has this rectangle, with its own rectangle."""
    for span in line.spans:
        if not isinstance(span.content, str):
            place = QRectF(span.left, line.above + span.top, span.width, span.bottom - span.top)
            yield span.content, place.translated(rect.topLeft())


def _paint_line(painter: QPainter, line: TextLine, written: Written, theme: Theme) -> None:
    origin = written.rect.topLeft() + QPointF(0, line.above)
    for span in line.spans:
        if isinstance(span.content, str):
            painter.setFont(_font_for(span.face, written))
            painter.setPen(pen(theme.accent if Face.CODE in span.face else written.colour, 1.0))
            painter.drawText(origin + QPointF(span.left, 0), span.content)
    for outline, place in outlines_in(line, written.rect):
        paint_outline(painter, outline, place, written.colour, theme)


def _font_for(face: Face, written: Written) -> QFont:
    if Face.CODE in face:
        return code_font(round(CODE_SIZE * written.pixels))
    upright_or_slanted = italic_font if Face.ITALIC in face else font
    return upright_or_slanted(written.pixels, written.bold or Face.BOLD in face)
