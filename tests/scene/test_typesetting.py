"""Formulas in a lesson's text, and the pictures that it keeps."""

from io import BytesIO

import pytest
from PIL import Image

from gdviz.errors import InputError
from gdviz.files.pictures import fit_to_keep
from gdviz.text.latex import standard
from gdviz.text.markup import Maths, parse
from gdviz.text.typeset import mistake_in, typeset


@pytest.mark.parametrize(
    ("markup", "parts"),
    [
        ("a $x^2$, b", ("a ", Maths("x^2"), ", b")),
        ("$5 or $6, and $7.", ("$5 or $6, and $7.",)),
        ("costs $5 and $y$", ("costs $5 and ", Maths("y"))),
        (r"\$x$ and $$ y $$", ("$x$ and ", Maths(" y "))),
    ],
)
def test_prices_are_not_formulas(markup, parts):
    assert parse(markup) == parts


def test_symbols_may_be_typed_as_they_are_read():
    assert standard("θ₁² := 2,587×10⁻⁷ − 50%") == r"θ_{1}^{2} \coloneq  2{,}587\,\times\, 10^{-7} - 50\%"


def test_a_live_number_is_typeset_apart_from_the_rest():
    first, second = (typeset(rf"J = \sum_{{i=1}}^m e^2 = {cost} \text{{元}}", True) for cost in (1, 2))
    assert first[1] is second[1] and [first[2].latex, second[2].latex, first[3]] == ["= 1", "= 2", "元"]


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        (r"\fract{1}{2}", r"does not know \fract"),
        (r"\frac{1}{2", "no partner"),
        (r"\left( x", "no partner"),
        (r"\frac{1}", "missing"),
        ("x^", "missing"),
        ("a & b", "out of place"),
        (r"\color{url(a)}{x}", "The colours are"),
        (r"\begin{foo} x \end{foo}", "does not know foo"),
        (r"\newcommand{\a}{\a\a}\a", "newcommand"),
        (r"\frac{\text{误差}}{2}", "outside the formula"),
        (r"x \hspace{99999em} x", "too large"),
        ("{" * 30 + "x" + "}" * 30, "nested"),
        ("x" * 601, "600 characters"),
    ],
)
def test_a_mistake_has_a_reason(latex, reason):
    assert reason in mistake_in(latex)


def saved(image, kind, **how):
    file = BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def test_a_photograph_is_turned_upright_made_smaller_and_loses_its_metadata():
    photograph, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 2000, 3000))
    exif[0x0112] = 6
    kept = Image.open(BytesIO(fit_to_keep(saved(photograph, "JPEG", exif=exif))))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("JPEG", (1440, 1920), {})
    assert kept.getpixel((700, 100)) == pytest.approx((255, 0, 0), abs=3)


@pytest.mark.parametrize(
    ("mode", "colour", "seen"),
    [("RGBA", (0, 0, 0, 0), 255), ("I;16", 128 * 257, 128), ("P", 0, 0), ("1", 1, 255)],
)
def test_other_pictures_look_as_they_do_on_paper(mode, colour, seen):
    kept = Image.open(BytesIO(fit_to_keep(saved(Image.new(mode, (9, 9), colour), "PNG"))))
    assert kept.getpixel((4, 4)) == (seen,) * 3


def test_what_is_no_picture_or_far_too_large_is_refused():
    with pytest.raises(InputError, match="not one of these: PNG"):
        fit_to_keep(b"<svg/>")
    with pytest.raises(InputError, match="60 million"):
        fit_to_keep(saved(Image.new("1", (9000, 9000)), "PNG"))
