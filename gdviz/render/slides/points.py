"""This module lays out the points of a page one below another, in the largest text at which they fit."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import Paragraph, paragraph
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Maths, Text

SIZES = 1.6, 1.45, 1.3, 1.15, 1.0  # The text is the first of these ems high at which all the points fit.
PRINTED_SIZES = 0.85, 0.7, 0.55, 0.4, 0.25  # On paper it is better to be small than to be missing.
LARGEST_BESIDE_A_QUESTION = 1.6  # Even a formula has no more ems, so that the question is the largest text.
# These are in heights of that text.
FORMULA_SIZES = 1.3, 1.15, 1.0
SHORTEST_LINE = 16  # A size above the smallest is used only if a line is at least this long.
GAP = 0.75  # It lies between two points.
BULLET_ROOM = 1.0
FORMULA_INDENT = 1.5  # The later lines of a formula are indented so far.
# This share of the height that the points leave free lies above them.
SPARE_ABOVE = {
    Layout.PLOTS: 0.4,
    Layout.TEXT: 0.25,
    Layout.TITLE: 0.0,
    Layout.OPENING: 0.0,
    Layout.PICTURE: 0.0,
}


class SlidePoint(NamedTuple):
    """A SlidePoint is one point of a page, laid out. It is a sentence, or a formula that stands alone."""

    words: Paragraph
    bullet_room: float
    gap_below: float
    is_formula: bool

    @property
    def height(self) -> float:
        return self.words.height + self.gap_below


def shown_points(slide: Slide[Text], area: QRectF, style: Style) -> Iterator[tuple[SlidePoint, float]]:
    """Yield each point that has been revealed, with its top. If there are too many, the earliest make way."""
    pixels = _text_height(slide, area, style)
    latest_first = reversed(slide.points[: slide.revealed])
    shown: list[SlidePoint] = []
    room = area.height()
    for point in _laid_out(latest_first, slide, area, pixels, style):
        room -= point.height
        if shown and room < 0:
            break
        shown.append(point)
    top = area.top() + max(_spare_height(slide, area, pixels, style), 0) * SPARE_ABOVE[slide.layout]
    for point in reversed(shown):
        yield point, top
        top += point.height


def paint_points(canvas: Canvas, slide: Slide[Text], area: QRectF) -> None:
    for point, top in shown_points(slide, area, canvas.style):
        words = point.words
        if point.bullet_room and words.lines and not point.is_formula:
            baseline = top + words.lines[0].above
            middle = np.array([area.left() + 0.25 * words.pixels, baseline - 0.35 * words.pixels])
            canvas.markers(middle, 0.32 * words.pixels, canvas.theme.points)
        indent = FORMULA_INDENT * words.pixels if point.is_formula else 0.0
        words.paint(canvas, area.left() + point.bullet_room, top, canvas.theme.ink, indent)


def all_points_fit(slide: Slide[Text], area: QRectF, style: Style) -> bool:
    return _spare_height(slide, area, _text_height(slide, area, style), style) >= 0


def _text_height(slide: Slide[Text], area: QRectF, style: Style) -> int:
    """Return the largest height at which the points fit. On a screen it is never below that of other text."""
    sizes = [size for size in SIZES if size * style.em * SHORTEST_LINE <= area.width()] or [SIZES[-1]]
    if style.is_on_paper:
        sizes += PRINTED_SIZES
    heights = [round(size * style.em) for size in sizes]
    return next((pixels for pixels in heights if _spare_height(slide, area, pixels, style) >= 0), heights[-1])


def _spare_height(slide: Slide[Text], area: QRectF, pixels: int, style: Style) -> float:
    """Return the height that all the points leave free, which is negative if they do not fit."""
    spare = area.height()
    for point in _laid_out(slide.points, slide, area, pixels, style):
        spare -= point.height
        if spare < 0:
            break
    return spare


def _laid_out(
    texts: Iterable[Text], slide: Slide[Text], area: QRectF, pixels: int, style: Style
) -> Iterator[SlidePoint]:
    """Lay the points out one at a time, so that those beyond a full page need cost nothing."""
    bullet_room = BULLET_ROOM * pixels if slide.has_bullets else 0.0
    largest = LARGEST_BESIDE_A_QUESTION * style.em if slide.page_asks else math.inf
    width = area.width() - bullet_room
    for text in texts:
        gap_below = GAP * pixels if text else 0.0
        match text:
            case (Maths() as formula,):
                words = paragraph(text, width, _formula_height(formula, width, pixels, largest))
                yield SlidePoint(words, bullet_room, gap_below, is_formula=True)
            case _:
                yield SlidePoint(paragraph(text, width, pixels), bullet_room, gap_below, is_formula=False)


def _formula_height(formula: Maths, width: float, pixels: int, largest: float) -> int:
    """Return the largest text height that gives a formula its fewest lines, without squeezing it.

    It is judged with its longest numbers, so that its size does not change as a run plays.
    """

    def misfit(height: int) -> tuple[int, bool]:
        tried = paragraph((Maths(formula.widest or formula.latex),), width, height)
        is_squeezed = tried.width >= width - 1
        return len(tried.lines), is_squeezed

    return min((round(min(pixels * size, largest)) for size in FORMULA_SIZES), key=misfit)
