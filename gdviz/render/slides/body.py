"""The points and the picture of a page, alone or beside the plots."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.headline import MARGIN
from gdviz.render.slides.paragraph import Paragraph, paragraph
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Maths, Text

SIZES = 1.6, 1.45, 1.3, 1.15, 1.0  # of the points, in ems; the first that fits is taken
PRINTED_SIZES = 0.85, 0.7, 0.55, 0.4, 0.25  # on paper it is better to be small than to be missing
SHORTEST_LINE = 18  # text heights, for a size above the smallest
FORMULA_SIZES = 1.3, 1.15, 1.0  # as multiples of that
GAP = 0.75  # between points, in text heights
BULLET = 1.0
PLOTS_SHARE = 0.53


@dataclass(frozen=True)
class Point:
    words: Paragraph
    left: float  # the room for a bullet
    gap: float
    is_formula: bool

    @property
    def height(self) -> float:
        return self.words.height + self.gap


def divide(area: QRect, slide: Slide[Text] | None) -> tuple[QRect | None, QRect | None]:
    """Where the plots go, and where the body does."""
    if slide is None or not slide.has_body:
        return area, None
    if slide.layout is not Layout.PLOTS:
        return None, area
    width = round(area.width() * PLOTS_SHARE)
    return area.adjusted(0, 0, width - area.width(), 0), area.adjusted(width, 0, 0, 0)


def paint_body(canvas: Canvas, slide: Slide[Text]) -> None:
    words, picture = _areas(canvas.bounds, slide, canvas.style)
    with canvas.within(canvas.bounds):
        if slide.picture:
            _paint_picture(canvas, slide.picture, picture)
        if slide.layout is Layout.TITLE:
            words.setTop(_paint_title(canvas, slide, words))
        _paint_points(canvas, slide, words)


def changed_area(before: Slide[Text] | None, slide: Slide[Text] | None, area: QRect, style: Style) -> QRect:
    """What to repaint. From step to step, that is only the points with live numbers."""
    if (
        not (before and slide)
        or slide.layout is Layout.TITLE
        or replace(before, points=slide.points) != slide
    ):
        return area
    old, new = (set(_shown(each, _areas(QRectF(area), each, style)[0], style)) for each in (before, slide))
    changed = QRect()
    for point, top in old ^ new:
        changed |= _band(point, top, QRectF(area))
    return changed


def overflows(slide: Slide[Text], area: QRectF, style: Style) -> bool:
    words = _areas(area, slide, style)[0]
    return _spare_height(slide, words, _pixels(slide, words, style)) < 0


def _areas(rect: QRectF, slide: Slide[Text], style: Style) -> tuple[QRectF, QRectF]:
    """Of the words, and of the picture."""
    em = style.em
    inner = rect.adjusted(MARGIN * em, 0.4 * em, -MARGIN * em, -0.2 * em)
    inset = rect.width() / 25
    inner.adjust(inset, 0, 0 if slide.layout is Layout.PLOTS else -inset, 0)
    if not (slide.picture and (slide.points or slide.layout is Layout.TITLE)):
        return inner, QRectF(inner)
    if slide.layout is Layout.PLOTS:
        half = inner.height() / 2
        return inner.adjusted(0, half + em / 2, 0, 0), inner.adjusted(0, 0, 0, -half)
    share = 0.56 * inner.width()
    return inner.adjusted(0, 0, share - inner.width() - 1.5 * em, 0), inner.adjusted(share, 0, 0, 0)


def _pixels(slide: Slide[Text], area: QRectF, style: Style) -> int:
    """The largest text height at which the points fit. On a screen it is never below that of other text."""
    sizes = [size for size in SIZES if size * style.em * SHORTEST_LINE <= area.width()] or SIZES[-1:]
    smaller = PRINTED_SIZES if style.is_on_paper else ()
    heights: list[int] = [round(size * style.em) for size in (*sizes, *smaller)]
    return next((pixels for pixels in heights if _spare_height(slide, area, pixels) >= 0), heights[-1])


def _spare_height(slide: Slide[Text], area: QRectF, pixels: int) -> float:
    """The height that all the points leave free. It is negative if they do not fit."""
    spare = area.height()
    for point in _laid_out(slide.points, area, pixels, slide.has_bullets):
        spare -= point.height
        if spare < 0:
            break
    return spare


def _laid_out(texts: Iterable[Text], area: QRectF, pixels: int, has_bullets: bool) -> Iterator[Point]:
    """Lay the points out one at a time, so that those beyond a full page need cost nothing."""
    return (_point(text, area.width(), pixels, has_bullets) for text in texts)


def _point(text: Text, width: float, pixels: int, has_bullets: bool) -> Point:
    left = BULLET * pixels if has_bullets else 0.0
    room = width - left
    match text:
        case (Maths(latex, widest),):

            def misfit(size: int) -> tuple[int, bool]:
                tried = paragraph((Maths(widest or latex),), room, size)
                return len(tried.lines), tried.width >= room - 1

            size = min((round(pixels * each) for each in FORMULA_SIZES), key=misfit)
            return Point(paragraph(text, room, size), left, GAP * pixels, is_formula=True)
    return Point(paragraph(text, room, pixels), left, GAP * pixels if text else 0.0, is_formula=False)


def _shown(slide: Slide[Text], area: QRectF, style: Style) -> Iterator[tuple[Point, float]]:
    """Each with its top. If there are too many, the earliest make way."""
    pixels = _pixels(slide, area, style)
    shares = {Layout.PLOTS: 0.4, Layout.TEXT: 0.25, Layout.TITLE: 0.0}
    top = area.top() + max(_spare_height(slide, area, pixels), 0) * shares[slide.layout]
    shown: list[Point] = []
    room = area.height()
    for point in _laid_out(reversed(slide.points[: slide.revealed]), area, pixels, slide.has_bullets):
        room -= point.height
        if shown and room < 0:
            break
        shown.append(point)
    for point in reversed(shown):
        yield point, top
        top += point.height


def _band(point: Point, top: float, area: QRectF) -> QRect:
    return QRectF(area.left(), top - 1, area.width(), point.words.height + 2).toAlignedRect()


def _paint_points(canvas: Canvas, slide: Slide[Text], area: QRectF) -> None:
    for point, top in _shown(slide, area, canvas.style):
        words = point.words
        if point.left and words.lines and not point.is_formula:
            at = np.array(
                [area.left() + 0.25 * words.pixels, top + words.lines[0].above - 0.35 * words.pixels]
            )
            canvas.markers(at, 0.32 * words.pixels, canvas.theme.points)
        indent = 1.5 * words.pixels if point.is_formula else 0.0
        words.paint(canvas, area.left() + point.left, top, canvas.theme.ink, indent)


def _paint_title(canvas: Canvas, slide: Slide[Text], area: QRectF) -> float:
    """Returns where it ends."""
    em, theme, width = canvas.em, canvas.theme, area.width()
    large, smaller, smallest = (
        paragraph(slide.heading or (slide.title,), width, round(size * em), bold=True)
        for size in (3.2, 2.6, 2)
    )
    title = smallest if len(smaller.lines) > 2 else min(large, smaller, key=lambda each: len(each.lines))
    caption = paragraph(slide.caption, width, round(1.45 * em))
    top = area.top() + max(area.height() - title.height - caption.height - 2 * em, 0) * 0.22
    title.paint(canvas, area.left(), top, theme.ink)
    rule = QRectF(area.left(), top + title.height + 0.7 * em, 5 * em, 0.25 * em)
    canvas.rectangle(rule, theme.runs[0])
    caption.paint(canvas, area.left(), rule.bottom() + em, theme.muted)
    return rule.bottom() + caption.height + 2.2 * em


def _paint_picture(canvas: Canvas, content: bytes, area: QRectF) -> None:
    image = _decoded(content)
    place = QRectF(
        area.topLeft(), QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    place.moveCenter(area.center())
    canvas.add(_paint_resized, place, content, place)


def _paint_resized(painter: QPainter, content: bytes, place: QRectF) -> None:
    size = (place.size() * painter.deviceTransform().m11()).toSize()
    if not size.isEmpty():
        painter.drawImage(place, _resized(content, size.width(), size.height()))


@lru_cache(maxsize=4)
def _decoded(content: bytes) -> QImage:
    return QImage.fromData(content)


@lru_cache(maxsize=4)
def _resized(content: bytes, width: int, height: int) -> QImage:
    """A painter shrinks a picture roughly."""
    return _decoded(content).scaled(QSize(width, height), mode=Qt.TransformationMode.SmoothTransformation)
