"""A live number in a formula says the same as it does alone."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.lessons.captions import fill, mistakes
from gdviz.scene.samples import sample_scene

ANALYSIS = Analysis(sample_scene().with_run(start=(2.0, -3.0), alpha=1.5e-7))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{theta1}^2 = 9", "(−3)^2 = 9"),
        ("{theta1}²", "(−3)²"),
        ("{theta0}^2", "2^2"),
        ("1 - {theta1}", "1 - (−3)"),
        (r"2 \cdot {theta1}", r"2 \cdot (−3)"),
        ("2 {theta1}", "2 (−3)"),
        ("{theta1} + 1", "−3 + 1"),
        ("w = {theta1}", "w = −3"),
        (r"w \approx {theta1}", r"w \approx −3"),
        ("(1, {theta1})", "(1, −3)"),
        (r"\frac{{theta1}}{2}", r"\frac{−3}{2}"),
        ("{alpha}^2", "(1.5×10⁻⁷)^2"),
        ("1 / {alpha}", "1 / (1.5×10⁻⁷)"),
        (r"3 \times {alpha}", r"3 \times 1.5×10⁻⁷"),
    ],
)
def test_a_number_gets_brackets_just_where_it_needs_them(typed, shown):
    assert fill(f"$${typed}$$", ANALYSIS, 0) == f"${shown}$"
    assert not list(mistakes(f"$${typed}$$", ANALYSIS))


@pytest.mark.parametrize(
    ("typed", "is_a_mistake"),
    [
        ("a & b", True),
        ("R&D = a", True),
        (r"R\&D", False),
        (r"\text{R&D}", False),
        ("a &= b", False),
        (r"\begin{matrix} a & b \end{matrix}", False),
    ],
)
def test_an_ampersand_that_would_vanish_is_a_mistake(typed, is_a_mistake):
    assert any("write \\&" in each for each in mistakes(f"$${typed}$$", ANALYSIS)) == is_a_mistake
