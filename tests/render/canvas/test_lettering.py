"""A single line of text is placed by its anchor, and is made to fit its room."""

import pytest
from PySide6.QtCore import QRectF

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import RIGHT, advance
from gdviz.render.theme.style import Style

WORDS = "a line of some length"


def written(text, style, **how):
    canvas = Canvas(style, QRectF(0, 0, 500, 100))
    canvas.text(text, (400, 50), "black", **how)
    return canvas.written[0]


def test_a_line_ends_at_its_right_anchor(qapp):
    rect = written(WORDS, Style(em=20), anchor=RIGHT).rect
    assert (rect.right(), rect.center().y(), rect.width()) == pytest.approx(
        (400, 50, advance(WORDS, 20, False))
    )


@pytest.mark.parametrize(
    ("share", "presenting", "pixels", "is_cut"),
    [(1.0, False, 20, False), (0.82, False, 16, False), (0.4, False, 14, True), (0.82, True, 20, True)],
)
def test_a_long_line_shrinks_before_it_is_cut_but_not_for_a_class(qapp, share, presenting, pixels, is_cut):
    room = share * advance(WORDS, 20, False)
    line = written(WORDS, Style(em=20, presenting=presenting), room=room)
    assert (line.pixels, line.text.endswith("…")) == (pixels, is_cut)
    assert line.rect.width() <= room + 1


@pytest.mark.parametrize("text", ["", "\n", "\N{ZERO WIDTH SPACE}"])
def test_text_without_a_width_fits_where_there_is_no_room(qapp, text):
    assert Canvas(Style(), QRectF()).text(text, (5, 5), "black", room=-3).width() == 0
