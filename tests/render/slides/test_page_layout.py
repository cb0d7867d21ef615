"""A page's headline and points take the room that they should, and only what changes is repainted."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, QRectF

from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.body import changed_area, overflows, paint_body
from gdviz.render.slides.headline import headline_height, is_cut_short
from gdviz.render.theme.style import Style

pytestmark = pytest.mark.usefixtures("qapp")
SCREEN, PAPER, AREA = Style(em=20, presenting=True), Style(em=20, printed=True), QRect(0, 0, 1000, 500)


def page(*points, caption="Caption"):
    texts = tuple((point,) for point in points)
    return Slide("Lesson", ("Heading",), (caption,), texts, len(texts), layout=Layout.TEXT, number=1, pages=3)


def written(slide, style):
    canvas = Canvas(style, QRectF(AREA))
    paint_body(canvas, slide)
    return canvas.written


def test_only_a_point_that_changed_is_repainted():
    before, after = page("First", "J is 5", "Last"), page("First", "J is 4", "Last")
    changed = QRectF(changed_area(before, after, AREA, SCREEN))
    assert [line.text for line in written(after, SCREEN) if changed.intersects(line.rect)] == ["J is 4"]
    assert changed_area(before, replace(before, revealed=1), AREA, SCREEN) == AREA


def test_too_many_points_overflow_a_screen_but_shrink_on_paper():
    many = page(*(f"Point {number}" for number in range(20)))
    assert overflows(many, QRectF(AREA), SCREEN) and not overflows(many, QRectF(AREA), PAPER)
    assert written(many, SCREEN)[-1].text == "Point 19" and len(written(many, SCREEN)) < 20
    assert len(written(many, PAPER)) == 20


def test_captions_of_one_and_of_two_lines_leave_the_panels_where_they_are():
    one, two, three = (
        headline_height(page(caption="\n".join("x" * lines)), 1000, SCREEN) for lines in (1, 2, 3)
    )
    assert one == two < three


def test_a_long_caption_is_cut_short_on_a_screen_but_not_on_paper():
    long = page(caption="many words " * 150)
    assert is_cut_short(long, 1000, SCREEN) and not is_cut_short(long, 1000, PAPER)
