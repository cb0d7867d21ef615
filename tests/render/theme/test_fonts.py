"""gdviz draws with its own fonts."""

from PySide6.QtGui import QFontInfo, QRawFont

from gdviz.render.theme.fonts import font, metrics


def test_the_font_is_gdvizs_own_and_has_even_digits_and_every_symbol(qapp):
    assert QFontInfo(font(20)).family() == QFontInfo(font(20, bold=True)).family() == "gdviz Sans"
    assert metrics(40).horizontalAdvance("1111") == metrics(40).horizontalAdvance("8080")
    assert metrics(40, bold=True).horizontalAdvance("mmm") > metrics(40).horizontalAdvance("mmm")
    assert all(QRawFont.fromFont(font(20)).supportsCharacter(ord(sign)) for sign in "θ₀α∂Σ≈★⁽ⁱ⁾")
