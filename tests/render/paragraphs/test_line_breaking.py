"""A paragraph fills its lines, keeps numbers whole, and loses nothing."""

import pytest
from PySide6.QtCore import QRectF

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import advance
from gdviz.render.paragraphs.breaks import with_numbers_kept_whole
from gdviz.render.paragraphs.layout import paragraph, write_message
from gdviz.render.theme.style import Style
from gdviz.text.typesetting.markup import parse

pytestmark = pytest.mark.usefixtures("qapp")


def lines_of(markup, width, **how):
    return [line.text for line in paragraph(parse(markup), width, 20, **how).lines]


def test_a_number_never_breaks_from_its_name():
    markup = "The cost is J = 22,741 at step 351, where θ = (400, −100) and $α = 0.3$ hold."
    for width in range(170, 500, 7):
        lines = lines_of(markup, width)
        for whole in ("J = 22,741", "step 351", "θ = (400, −100)", "$α$$= 0.3$"):
            assert any(whole in line for line in lines), lines


def test_a_browser_is_told_to_keep_the_same_numbers_whole():
    kept = with_numbers_kept_whole("so J = 5 after just 12 steps or 2 + 3 more")
    assert kept.replace("\N{NO-BREAK SPACE}", "~") == "so J~=~5 after just~12~steps or~2~+~3 more"


def test_a_phrase_that_no_line_can_hold_breaks_between_its_words():
    assert lines_of("θ = (400.25, −100.75)", advance("−100.75)", 20, False) + 5) == [
        "θ =",
        "(400.25,",
        "−100.75)",
    ]


def test_a_word_that_no_line_can_hold_is_cut_unless_that_is_forbidden():
    width = advance("1234", 20, False)
    assert lines_of("of 123456", width) == ["of", "1234", "56"]
    assert lines_of("of 123456", width, cuts_words=False) == ["of", "123456"]


def test_the_end_of_a_typed_line_is_kept():
    assert lines_of("one\n\ntwo", 400) == ["one", "", "two"]


def test_only_a_formula_that_stands_alone_breaks_at_its_equals_sign():
    assert lines_of("$a+b = c+d$", 90)[1].startswith("$=")
    assert lines_of("so then $a = b$", 100)[1] == "$a$$= b$"


@pytest.mark.parametrize("piece", ["x", "a word ", "步", "$x^2$ "])
def test_a_paragraph_fills_its_lines_and_stops_once_no_page_could_hold_it(piece):
    def said(words):
        return "".join(line.text for line in words.lines).replace(" ", "")

    usual, huge = (paragraph(parse(piece * times), 400, 20) for times in (200, 20_000))
    assert said(usual) == 200 * piece.strip().replace(" ", "")
    assert all(340 < line.width <= 400.01 for line in usual.lines[:-1])
    assert said(huge).endswith("…") and len(said(usual)) < len(said(huge)) < 10_000


def test_a_message_is_centred_and_stays_plain_text():
    area, message = QRectF(10, 20, 200, 300), "It costs $a$ or <b>more</b>, and takes a few lines to say so."
    canvas = Canvas(Style(em=20), area)
    write_message(canvas, message, area, "black")
    rects = [line.rect for line in canvas.written]
    assert len(rects) > 2 and "".join(line.text for line in canvas.written).replace(
        " ", ""
    ) == message.replace(" ", "")
    assert [rect.center().x() for rect in rects] == pytest.approx([110] * len(rects))
    assert (rects[0].top() + rects[-1].bottom()) / 2 == pytest.approx(170)


def test_a_line_that_has_not_changed_is_not_repainted():
    before, after = (Canvas(Style(), QRectF(0, 0, 400, 100)) for _ in range(2))
    paragraph(("The same\nJ is 5",), 400, 20).paint(before, 0, 0, "black")
    paragraph(("The same\nJ is 4",), 400, 20).paint(after, 0, 0, "black")
    assert [old == new for old, new in zip(before.strokes, after.strokes, strict=True)] == [True, False]
