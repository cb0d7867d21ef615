"""The top of a page: the lesson's name and progress, the headline, and a quiet line under it."""

import math

import numpy as np

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import RIGHT
from gdviz.render.slides.paragraph import ABOVE, BELOW, Paragraph, paragraph
from gdviz.render.theme.style import Style, Theme
from gdviz.text.typesetting.markup import Text

MARGIN = 0.8  # ems, as a panel's
TOP_ROW = 1.9
USUAL_LINES = 2
TALLEST = 13
PRINTED_SHARES = 1.0, 0.8, 0.6, 0.45, 0.3  # on paper it is better to be small than to be cut short
MOST_DOTS = 14


def headline_height(slide: Slide[Text], width: float, style: Style) -> int:
    """Enough for any words of a usual length, so that the panels do not move from page to page."""
    large, small = (pixels * (ABOVE + BELOW) for pixels in _sizes(width, style))
    caption = USUAL_LINES * small + 0.3 * style.em  # a formula is a little taller
    usual = large + caption if slide.pages else caption
    needed = sum(each.height for each, _ in _paragraphs(slide, width, style))
    return math.ceil(min(max(usual, needed), TALLEST * style.em) + TOP_ROW * style.em)


def is_cut_short(slide: Slide[Text], width: float, style: Style) -> bool:
    return sum(each.height for each, _ in _paragraphs(slide, width, style)) > TALLEST * style.em


def paint_headline(canvas: Canvas, slide: Slide[Text], buttons_width: float = 0.0, remark: str = "") -> None:
    em, rect = canvas.em, canvas.bounds
    left, y = rect.left() + MARGIN * em, rect.top() + 1.05 * em
    right = _paint_progress(canvas, slide, rect.right() - MARGIN * em - buttons_width, y) - em
    left_over = (
        right - canvas.text(slide.title, (left, y), canvas.theme.accent, bold=True, room=right - left).right()
    )
    if canvas.measure(remark) + em < left_over:
        canvas.text(remark, (right, y), canvas.theme.muted, RIGHT)
    top = rect.top() + TOP_ROW * em
    with canvas.within(rect):
        for each, colour in _paragraphs(slide, rect.width(), canvas.style):
            each.paint(canvas, left, top, colour)
            top += each.height


def _paragraphs(slide: Slide[Text], width: float, style: Style) -> list[tuple[Paragraph, str]]:
    """A title page has its words in its middle. Without a headline, the caption is not quiet."""
    if slide.layout is Layout.TITLE:
        return []
    for share in PRINTED_SHARES if style.is_on_paper else (1.0,):
        found = _at_size(
            slide, width - 2 * MARGIN * style.em, [share * each for each in _sizes(width, style)], style.theme
        )
        if sum(each.height for each, _ in found) <= TALLEST * style.em:
            break
    return found


def _at_size(
    slide: Slide[Text], room: float, sizes: list[float], theme: Theme
) -> list[tuple[Paragraph, str]]:
    large, small = sizes
    caption = paragraph(slide.caption, room, round(small))
    if not slide.heading:
        return [(caption, theme.ink)]
    tried = [paragraph(slide.heading, room, round(large * share), bold=True) for share in (1.0, 0.9, 0.8)]
    return [(min(tried, key=lambda each: len(each.lines)), theme.ink), (caption, theme.muted)]


def _sizes(width: float, style: Style) -> tuple[int, int]:
    ems = width / style.em
    return round(min(max(ems / 29, 1.3), 2.2) * style.em), round(min(max(ems / 44, 1.0), 1.3) * style.em)


def _paint_progress(canvas: Canvas, slide: Slide[Text], right: float, y: float) -> float:
    """Returns its left end."""
    em, theme = canvas.em, canvas.theme
    most_dots = 0 if canvas.style.is_on_paper else min(MOST_DOTS, (right - canvas.bounds.left()) / em / 3)
    if slide.pages > most_dots:
        return canvas.text(f"{slide.number} / {slide.pages}", (right, y), theme.muted, RIGHT).left()
    left = right - 0.9 * em * slide.pages
    for index in range(slide.pages):
        colour = theme.points if index < slide.number else theme.border
        canvas.markers(np.array([left + (index + 0.7) * 0.9 * em, y]), 0.52 * em, colour)
    return left
