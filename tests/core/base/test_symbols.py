"""These tests check that a printed formula has just the brackets that it needs."""

import numpy as np
import pytest

from gdviz.core.base.symbols import latex_text, numpy_text, symbol

A, B, C = (symbol(name) for name in "abc")


@pytest.mark.parametrize(
    ("formula", "in_numpy", "in_latex"),
    [
        (A - B - C, "a - b - c", "a - b - c"),
        (A - (B - C), "a - (b - c)", r"a - \left( b - c \right)"),
        (A + (B - C), "a + (b - c)", "a + b - c"),
        ((A + B) * C, "(a + b) * c", r"\left( a + b \right) \, c"),
        (A / (B * C), "a / (b * c)", r"\frac{a}{b \, c}"),
        ((A**B) ** C, "(a ** b) ** c", r"{\left( {a}^{b} \right)}^{c}"),
        ((-2) ** A, "(-2) ** a", r"{\left( -2 \right)}^{a}"),
        (2**A, "2 ** a", "{2}^{a}"),
        (-(A + B), "-(a + b)", r"-\left( a + b \right)"),
        (np.sqrt(A) + 1e-8, "np.sqrt(a) + 1e-08", r"\sqrt{a} + \epsilon"),
        (np.sum(A, axis=0), "np.sum(a, axis=0)", r"\mathrm{sum} \left( a \right)"),
    ],
    ids=range(11),
)
def test_a_formula_is_printed_as_it_was_written(formula, in_numpy, in_latex):
    assert (numpy_text(formula), latex_text(formula)) == (in_numpy, in_latex)


def test_a_flat_formula_divides_with_a_slash_and_keeps_its_roots():
    assert latex_text(np.sqrt(A) / (B * C), flat=True) == r"\sqrt{a} / \left( b \, c \right)"


def test_a_sum_gets_brackets_as_a_factor_or_when_it_is_transposed():
    assert latex_text(A + B, as_factor=True) == r"\left( a + b \right)"
    assert numpy_text((A + B).T) == "(a + b).T"
