"""A page's headline and points take the room that they should, and only what changes is repainted."""

import xml.etree.ElementTree as ET
from dataclasses import replace

import pytest
from PySide6.QtCore import QRect, QRectF

from gdviz.export.svg import svg_of
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.body import changed_area, divide, overflows, paint_body
from gdviz.render.slides.headline import headline_height, is_cut_short, paint_headline
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import Maths, parse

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


@pytest.mark.parametrize("width", [600, 1000, 1800])
def test_a_question_is_the_largest_text_on_its_page(width):
    words = "Which of these many lines, would you say, has the smallest cost of them all?"
    slide = replace(page("A point"), heading=(words,), is_question=True, page_asks=True, revealed=2)
    slide = replace(slide, points=(*slide.points, (Maths("x"),)))
    canvas = Canvas(SCREEN, QRectF(0, 0, width, 300))
    paint_headline(canvas, slide)
    question = [line for line in canvas.written if line.text in words and len(line.text) > 3]
    others = [line for line in (*canvas.written, *written(slide, SCREEN)) if line not in question]
    assert (
        question[0].pixels > max(line.pixels for line in others) and question[0].colour == SCREEN.theme.accent
    )


def test_an_opening_has_its_title_before_its_plot_and_a_chinese_one_breaks_at_its_comma():
    slide = replace(page(), layout=Layout.OPENING, heading=("代价曲线不再下降了，到底错在哪里？",))
    plot, title = divide(AREA, slide)
    assert title.right() + 1 == plot.left() and title.united(plot) == AREA
    canvas = Canvas(SCREEN, QRectF(0, 0, 600, 500))
    paint_body(canvas, slide)
    assert [line.text for line in canvas.written[:2]] == ["代价曲线不再下降了，", "到底错在哪里？"]


def test_bold_italics_and_code_are_painted_in_their_own_fonts():
    slide = replace(page(), points=(parse("plain **bold** *slanted* `code`"),), revealed=1)
    canvas = Canvas(SCREEN, QRectF(AREA))
    paint_body(canvas, slide)
    texts = {
        each.text.strip(): each
        for each in ET.fromstring(svg_of(canvas.paint, (1000, 500))).findall(".//{*}text")
    }
    faces = [
        (
            texts[word].get("font-weight"),
            texts[word].get("font-style"),
            "Mono" in texts[word].get("font-family"),
        )
        for word in ("plain", "bold", "slanted", "code")
    ]
    assert faces == [
        ("400", "normal", False),
        ("600", "normal", False),
        ("400", "italic", False),
        ("400", "normal", True),
    ]
    assert canvas.written[0].text == "plain bold slanted code"
