"""This module paints the strip that says what the check of a student's run has found."""

import math
from typing import NamedTuple

from gdviz.checking.words.explanation import Explanation
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.theme.colours import blend
from gdviz.render.theme.style import Style

# These are in ems.
HEADLINE_SIZE = 1.13
SIDE_MARGIN, TOP_MARGIN = 0.8, 0.45

LINE_SPACING = 1.4  # A line takes so many heights of its text.
MOST_LINES_OF_REMARKS = 6


class FindingLine(NamedTuple):
    """A FindingLine is one line of the headline or of the remarks."""

    text: str
    size: float  # ems
    bold: bool


def finding_height(words: Explanation, width: float, buttons_width: float, style: Style) -> int:
    sizes = sum(line.size for line in _lines(words, width, buttons_width, style))
    return math.ceil((LINE_SPACING * sizes + 2 * TOP_MARGIN) * style.em)


def paint_finding(canvas: Canvas, words: Explanation, buttons_width: float = 0.0) -> None:
    em, rect, theme = canvas.em, canvas.bounds, canvas.theme
    fill = blend(theme.card, theme.runs[1], 0.14) if words.agrees else theme.highlight
    canvas.rectangle(rect.adjusted(0.5, 0.5, -0.5, -0.5), fill, theme.border, em // 2)
    left, top = rect.left() + SIDE_MARGIN * em, rect.top() + TOP_MARGIN * em
    for line in _lines(words, rect.width(), buttons_width, canvas.style):
        height = LINE_SPACING * line.size * em
        canvas.text(line.text, (left, top + height / 2), theme.ink, size=line.size, bold=line.bold)
        top += height


def _lines(words: Explanation, width: float, buttons_width: float, style: Style) -> list[FindingLine]:
    """Return the lines of the headline, which shares its width with the buttons, and of the remarks."""

    def broken(text: str, room: float, size: float, bold: bool) -> list[FindingLine]:
        lines = paragraph((text,), room, round(style.em * size), bold).lines
        return [FindingLine(line.text, size, bold) for line in lines]

    room = width - 2 * SIDE_MARGIN * style.em
    headline = broken(words.headline, room - buttons_width, HEADLINE_SIZE, bold=True)
    remarks = broken(" ".join(words.remarks), room, style.small, bold=False)
    return headline + remarks[:MOST_LINES_OF_REMARKS]
