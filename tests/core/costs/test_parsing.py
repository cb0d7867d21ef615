"""These tests check that a typed function is read as mathematics reads it, and that nothing else is."""

import numpy as np
import pytest

from gdviz import InputError
from gdviz.core.costs.function import Function
from gdviz.core.costs.parsing import MistakeError, parse
from gdviz.reports.numpy_script import numpy_script
from tests.core.typed_functions import analyse


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-x^2", -9),
        ("2^x^2", 512),
        ("f(x) = x²−1", 8),
        ("J(θ₀, θ₁) = θ₀ × θ₁", 6),
        ("w - b", -1),
        ("x1/x_2", 1.5),
    ],
)
def test_it_reads_as_mathematics_does(text, value):
    function = Function(text, 2.5)
    assert function.value(np.array([3.0, 2.0][: function.size])) == value


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("x + z", 4),
        ("x^2 + foo(y)", 6),
        ("x $ y", 2),
        ("x + w", 4),
        ("x⁵", 1),
        ("1 + max(x)", 4),
        ("x.real", 0),
    ],
)
def test_a_mistake_is_pointed_at(text, position):
    with pytest.raises(MistakeError) as refusal:
        parse(text)
    assert refusal.value.position == position and f"▸{text[position]}" in str(refusal.value)


NOT_ARITHMETIC = ["", "3", "2x", "open('made', 'w')", "(lambda: x)()", "x if x else y", "1j*x"]
TOO_MUCH = ["(" * 200 + "x" + ")" * 200, "-" * 400 + "x", "x+" * 10**6 + "x"]


@pytest.mark.parametrize("text", NOT_ARITHMETIC + TOO_MUCH, ids=range(10))
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(InputError):
        parse(text)


@pytest.mark.parametrize(("term", "count", "value"), [("x^2", 120, 1080), ("(x)", 125, 375), ("x", 250, 750)])
def test_a_long_sum_is_not_nested(term, count, value):
    analysis, script = analyse("+".join([term] * count), start=(3.0,)), {}
    theta = analysis.run.theta(1)
    exec(numpy_script(analysis, 1), script)
    assert analysis.run.cost(0) == value and theta == pytest.approx(script["theta"])


@pytest.mark.parametrize("nest", ["x*{}", "{}*x", "1-({})", "-({})", "sin({})"])
def test_forty_levels_of_any_kind_are_the_limit(nest):
    def nested(levels):
        text = "x"
        for _ in range(levels):
            text = nest.format(text)
        return text

    assert parse(nested(39)).variables == ("x",)
    with pytest.raises(InputError, match="40 levels"):
        parse(nested(42))
