"""This module paints the top of a page: the lesson's name and progress, the heading, and the caption."""

import math
from typing import NamedTuple

import numpy as np

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import RIGHT
from gdviz.render.paragraphs.layout import Paragraph, paragraph
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.lines import ABOVE, BELOW
from gdviz.text.typesetting.markup import Text

# These lengths are in ems.
MARGIN = 0.8  # A panel has the same one, so that their texts line up.
TOP_ROW = 1.9  # It holds the lesson's name and progress.
TALLEST = 13  # Words beyond this height are cut off.
SMALLEST_QUESTION = 1.7  # No other text on its page is as large.
DOT_SIZE, DOT_SPACING = 0.52, 0.9

USUAL_CAPTION_LINES = 2
HEADING_SHARES = 1.0, 0.9, 0.8  # A heading shrinks to one of these shares of its size, if that saves a line.
PRINTED_SHARES = 1.0, 0.8, 0.6, 0.45, 0.3  # On paper it is better to be small than to be cut short.
MOST_DOTS = 14  # A lesson of more pages shows its progress as numbers.


class HeadlineWords(NamedTuple):
    """HeadlineWords holds a page's heading and its caption, laid out."""

    heading: Paragraph
    caption: Paragraph

    @property
    def height(self) -> float:
        return self.heading.height + self.caption.height


def headline_height(slide: Slide[Text], width: float, style: Style) -> int:
    """Return a height for any words of a usual length, so that the panels do not move from page to page."""
    if slide.layout is Layout.PICTURE:
        return math.ceil(TOP_ROW * style.em)
    heading_pixels, caption_pixels = _text_heights(width, style)
    line_height = ABOVE + BELOW
    usual = USUAL_CAPTION_LINES * caption_pixels * line_height + 0.3 * style.em  # A formula is a bit taller.
    if slide.pages:  # A quiz outside any lesson has no heading.
        usual += heading_pixels * line_height
    needed = _words(slide, width, style).height
    return math.ceil(min(max(usual, needed), TALLEST * style.em) + TOP_ROW * style.em)


def is_cut_short(slide: Slide[Text], width: float, style: Style) -> bool:
    return _words(slide, width, style).height > TALLEST * style.em


def paint_headline(canvas: Canvas, slide: Slide[Text], buttons_width: float = 0.0, remark: str = "") -> None:
    """Paint the top of a page. A remark stands beside the progress, if there is room for it."""
    em, rect, theme = canvas.em, canvas.bounds, canvas.theme
    left, y = rect.left() + MARGIN * em, rect.top() + 1.05 * em
    right = _paint_progress(canvas, slide, rect.right() - MARGIN * em - buttons_width, y) - em
    name = canvas.text(slide.title, (left, y), theme.accent, bold=True, room=right - left)
    if canvas.measure(remark) + em < right - name.right():
        canvas.text(remark, (right, y), theme.muted, RIGHT)
    heading, caption = _words(slide, rect.width(), canvas.style)
    top = rect.top() + TOP_ROW * em
    with canvas.within(rect):
        heading.paint(canvas, left, top, theme.accent if slide.is_question else theme.ink)
        caption.paint(canvas, left, top + heading.height, theme.muted if slide.heading else theme.ink)


def _words(slide: Slide[Text], width: float, style: Style) -> HeadlineWords:
    """Lay the heading and the caption out. A title page has neither here, since they are in its body."""
    has_neither = slide.layout.has_title or slide.layout is Layout.PICTURE
    heading, caption = ((), ()) if has_neither else (slide.heading, slide.caption)
    room = width - 2 * MARGIN * style.em
    heading_pixels, caption_pixels = _text_heights(width, style)
    smallest = SMALLEST_QUESTION * style.em if slide.is_question else 0.0
    shares = PRINTED_SHARES if style.is_on_paper else (1.0,)
    for share in shares:
        words = HeadlineWords(
            _fitted_heading(heading, room, share * heading_pixels, share * smallest),
            paragraph(caption, room, round(share * caption_pixels)),
        )
        if words.height <= TALLEST * style.em:
            break
    return words


def _fitted_heading(heading: Text, room: float, pixels: float, smallest: float) -> Paragraph:
    heights = [round(max(pixels * share, smallest)) for share in HEADING_SHARES]
    tried = [paragraph(heading, room, height, bold=True) for height in heights]
    return min(tried, key=lambda each: len(each.lines))


def _text_heights(width: float, style: Style) -> tuple[int, int]:
    """Return the pixels of the heading's text and of the caption's. Within limits, they follow the width."""
    ems_across = width / style.em
    heading_size = min(max(ems_across / 29, 1.3), 2.2)
    caption_size = min(max(ems_across / 44, 1.0), 1.3)
    return round(heading_size * style.em), round(caption_size * style.em)


def _paint_progress(canvas: Canvas, slide: Slide[Text], right: float, y: float) -> float:
    """Show which page this is, as a row of dots or as numbers, and return where that begins on the left."""
    em, theme = canvas.em, canvas.theme
    dots_that_fit = (right - canvas.bounds.left()) / (3 * em)  # They may take about a third of the row.
    most_dots = 0 if canvas.style.is_on_paper else min(MOST_DOTS, dots_that_fit)
    if slide.pages > most_dots:
        return canvas.text(f"{slide.number} / {slide.pages}", (right, y), theme.muted, RIGHT).left()
    left = right - DOT_SPACING * em * slide.pages
    for index in range(slide.pages):
        colour = theme.points if index < slide.number else theme.border
        canvas.markers(np.array([left + (index + 0.7) * DOT_SPACING * em, y]), DOT_SIZE * em, colour)
    return left
