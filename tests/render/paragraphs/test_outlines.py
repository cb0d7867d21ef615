"""All that the typesetter draws reaches the screen."""

import re

import mathra
import numpy as np
import pytest
from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from gdviz.render.paragraphs.outlines import paint_outline
from gdviz.render.theme.colours import THEMES
from gdviz.text.typesetting.typeset import outline

SCALE, MARGIN = 0.06, 200  # pixels to a unit of an outline, and pixels around it
UNSEEN = "(?s)<metadata>.*</metadata>|<text.*</text>"  # Qt 6.10 warns of the metadata.


def ink(box, paint):
    place = QRectF(MARGIN, MARGIN, box[2] * SCALE, box[3] * SCALE)
    image = QImage(1200, 600, QImage.Format.Format_Grayscale8)
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        paint(painter, place)
    return np.array(image.constBits()).reshape(600, 1200) < 128


def ink_of(latex):
    drawn = outline(latex)
    return ink(
        drawn.box, lambda painter, place: paint_outline(painter, drawn, place, "#111", THEMES["light"])
    )


@pytest.mark.parametrize(
    "latex",
    [
        r"\lVert X\theta-y\rVert^2",
        r"\vec w + \overrightarrow{AB}",
        r"\underbrace{a+b}_{c} \overbrace{x+y}^{n}",
        r"\left.\frac{\partial J}{\partial\theta}\right|_{\theta=0}",
        r"\cancel{2} \boxed{x} \sqrt[3]{y}",
        r"\begin{pmatrix}a & b \\ \hline c & d\end{pmatrix} \xrightarrow{f}",
    ],
)
def test_the_ink_is_that_of_the_typesetters_own_picture(qapp, latex):
    whole = re.sub(UNSEEN, "", mathra.tex_to_svg(latex)).replace("currentColor", "#111")
    expected = ink(outline(latex).box, QSvgRenderer(QByteArray(whole.encode())).render)
    assert expected.sum() > 500 and (ink_of(latex) != expected).sum() < 10


def test_a_norm_has_two_bars_on_each_side(qapp):
    inked = ink_of(r"\lVert x\rVert")
    tall = inked.sum(axis=0) > 0.9 * inked.any(axis=1).sum()
    assert (np.diff(tall.astype(int)) == 1).sum() == 4


def test_the_rule_of_an_array_runs_from_its_top_to_its_bottom(qapp):
    latex = r"\begin{array}{c|c}a & b \\ c & d\end{array}"
    rows = np.flatnonzero(ink_of(latex).any(axis=1))
    assert (rows[0], rows[-1]) == pytest.approx((MARGIN, MARGIN + outline(latex).box[3] * SCALE), abs=2)
    assert ink_of(latex).sum(axis=0).max() == pytest.approx(len(rows), abs=2)


def test_what_has_no_height_is_still_drawn_at_its_size(qapp):
    assert ink_of(r"\smash{x}").sum() == pytest.approx(ink_of("x").sum(), rel=0.1)
