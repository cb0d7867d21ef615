"""The body of a page is its points and its picture, which stand alone or beside the plots."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.paragraphs.layout import Paragraph, paragraph
from gdviz.render.slides.headline import MARGIN
from gdviz.render.slides.picture import paint_picture
from gdviz.render.slides.points import all_points_fit, paint_points, shown_points
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Text

PLOTS_SHARE = 0.53  # The plots take this share of a page's width, beside a body.
WORDS_SHARE = 0.56  # The words take this share of a body's width, beside a picture.
TITLE_SIZES = 3.2, 2.6, 2.0  # ems
SUBTITLE_SIZE = 1.45
SPARE_ABOVE_TITLE = 0.22  # This share of the height that a title leaves free lies above it.


class BodyAreas(NamedTuple):
    """BodyAreas says where a page's words stand, and where its picture does."""

    words: QRectF
    picture: QRectF


def divide(area: QRect, slide: Slide[Text] | None) -> tuple[QRect | None, QRect | None]:
    """Return the part of an area that the plots take, and the part that the body takes, if they take any."""
    if slide is None or not slide.has_body:
        return area, None
    if not slide.layout.has_plots:
        return None, area
    width = round(area.width() * PLOTS_SHARE)
    if slide.layout.has_title:  # The title is read first.
        return area.adjusted(area.width() - width, 0, 0, 0), area.adjusted(0, 0, -width, 0)
    return area.adjusted(0, 0, width - area.width(), 0), area.adjusted(width, 0, 0, 0)


def paint_body(canvas: Canvas, slide: Slide[Text]) -> None:
    words, picture = _areas(canvas.bounds, slide, canvas.style)
    with canvas.within(canvas.bounds):
        if slide.picture:
            place = paint_picture(canvas, slide.picture, picture)
            if slide.layout is Layout.PICTURE and not (canvas.style.printed or canvas.style.presenting):
                canvas.rectangle(place.adjusted(0.5, 0.5, -0.5, -0.5), "transparent", canvas.theme.border)
        if slide.layout.has_title:
            words.setTop(_paint_title(canvas, slide, words))
        if slide.layout is not Layout.PICTURE:
            paint_points(canvas, slide, words)


def changed_area(before: Slide[Text] | None, after: Slide[Text] | None, area: QRect, style: Style) -> QRect:
    """Return what must be repainted. From step to step, that is only the points with live numbers."""
    if before is None or after is None or after.layout.has_title:
        return area
    if replace(before, points=after.points) != after:  # More than the points has changed.
        return area
    old = set(shown_points(before, _areas(QRectF(area), before, style).words, style))
    new = set(shown_points(after, _areas(QRectF(area), after, style).words, style))
    changed = QRect()
    for point, top in old.symmetric_difference(new):
        changed |= QRectF(area.left(), top - 1, area.width(), point.words.height + 2).toAlignedRect()
    return changed


def overflows(slide: Slide[Text], area: QRectF, style: Style) -> bool:
    """Tell whether a page has more points than its body can show at once."""
    return not all_points_fit(slide, _areas(area, slide, style).words, style)


def _areas(body: QRectF, slide: Slide[Text], style: Style) -> BodyAreas:
    if slide.layout is Layout.PICTURE:
        return BodyAreas(words=QRectF(body), picture=body)
    em, is_beside_plots = style.em, slide.layout.has_plots
    inner = body.adjusted(MARGIN * em, 0.4 * em, -MARGIN * em, -0.2 * em)
    inset = 0 if slide.layout is Layout.OPENING else body.width() / 25
    inner.adjust(inset, 0, 0 if is_beside_plots else -inset, 0)
    has_words = bool(slide.points) or slide.layout.has_title
    if not (slide.picture and has_words):
        return BodyAreas(words=inner, picture=QRectF(inner))
    if is_beside_plots:
        half = inner.height() / 2
        return BodyAreas(words=inner.adjusted(0, half + em / 2, 0, 0), picture=inner.adjusted(0, 0, 0, -half))
    width = WORDS_SHARE * inner.width()
    words = inner.adjusted(0, 0, width - inner.width() - 1.5 * em, 0)
    return BodyAreas(words, picture=inner.adjusted(width, 0, 0, 0))


def _paint_title(canvas: Canvas, slide: Slide[Text], area: QRectF) -> float:
    """Paint a title page's title, a short rule and its caption, and return where the points may begin."""
    em, theme = canvas.em, canvas.theme
    title = _fitted_title(slide.heading or (slide.title,), area.width(), em)
    caption = paragraph(slide.caption, area.width(), round(SUBTITLE_SIZE * em))
    spare = max(area.height() - title.height - caption.height - 2 * em, 0)
    top = area.top() + SPARE_ABOVE_TITLE * spare
    title.paint(canvas, area.left(), top, theme.ink)
    rule = QRectF(area.left(), top + title.height + 0.7 * em, 5 * em, 0.25 * em)
    canvas.rectangle(rule, theme.runs[0])
    caption.paint(canvas, area.left(), rule.bottom() + em, theme.muted)
    return rule.bottom() + caption.height + 2.2 * em


def _fitted_title(title: Text, width: float, em: int) -> Paragraph:
    """Set a title large, unless a smaller size saves a line."""
    if len(paragraph(title, width, round(TITLE_SIZES[1] * em), bold=True).lines) > 1:
        # Chinese has no spaces, so a line could end inside a word. It ends better at a comma.
        title = tuple(part.replace("，", "，\n") if isinstance(part, str) else part for part in title)
    large, medium, small = (paragraph(title, width, round(size * em), bold=True) for size in TITLE_SIZES)
    if len(medium.lines) > 2:
        return small
    return medium if len(medium.lines) < len(large.lines) else large
