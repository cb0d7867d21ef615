"""These tests check that a typed function is differentiated exactly, and never given a false minimum."""

import mpmath
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz.core.costs.function import Function
from tests.core.typed_functions import expressions


@given(expressions, st.floats(-1.5, 1.5), st.floats(-1.5, 1.5))
def test_the_value_and_both_derivatives(text, x, y):
    text, theta = f"x*y + {text}", np.array([x, y])
    function = Function(text.replace("**", "^"), 2.5)

    def derivative(orders):
        return float(mpmath.diff(lambda x, y: eval(text, vars(mpmath) | {"x": x, "y": y}), (x, y), orders))

    found = [function.value(theta), *function.gradient(theta), *function.hessian(theta).ravel()]
    wanted = [derivative(orders) for orders in [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (1, 1), (0, 2)]]
    assume(np.abs(wanted).max() < 1e6)
    assert_allclose(found, wanted, rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize(
    ("text", "minima"),
    [
        ("(1-x)^2 + 100*(y-x^2)^2", [[1, 1]]),
        ("(x^2 - 1)^2", [[-1], [1]]),
        ("abs(x - 1) + y^2", [[1, 0]]),
        ("x*log(x)", [[1 / np.e]]),
        ("(x - 300)^2", [[300]]),
        *(
            (text, [])
            for text in ["x^2 - y^2", "x^3", "exp(x)", "1/x", "log(x^2)", "-1/(x^2 + y^2)", "x + 9^9^9^9"]
        ),
    ],
)
def test_a_minimum_is_claimed_only_where_there_is_one(text, minima):
    assert_allclose(sorted(Function(text, 2.5).minima.tolist()), minima, atol=1e-6)


@pytest.mark.parametrize(
    "text", ["1/(1 + exp(x)) + 5", "(y - x^2)*(y - 2*x^2)/1000 - 1", "x^7 + 1", "tanh(x)"]
)
def test_a_fall_too_slight_for_the_digits_of_j_is_no_minimum(text):
    function = Function(text, 2.5)
    for place in (0.0, 30.0, 200.0, 1e4):
        assert function.minimum_below(np.full(function.size, place)) is None


def test_a_minimum_that_is_reached_from_below_is_not_minus_zero():
    assert not np.signbit(Function("x^2 + y^2", 3.0)._rounded(np.array([-1e-13, 1e-13]))).any()
