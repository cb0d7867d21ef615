"""Typed functions: read safely, differentiated exactly, and never given a false minimum."""

import mpmath
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.function import Function
from gdviz.core.costs.parsing import MistakeError, parse
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.basins import Basins
from gdviz.edits.functions import with_function
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.classics import CLASSICS
from gdviz.scene.samples import sample_scene
from gdviz.text import verdicts

FORMS = [
    "sin({})",
    "cos({})",
    "tanh({})",
    "atan({})",
    "exp(sin({}))",
    "sqrt(2 + ({})**2)",
    "log(2 + ({})**2)",
]
FORMS += [
    "-({})",
    "({})**3",
    "({}) + ({})",
    "({}) - ({})",
    "({}) * ({})",
    "({}) / (2 + cos({}))",
    "2**sin({})",
]
expressions = st.recursive(
    st.sampled_from(["x", "y", "2", "0.5", "pi"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=6,
)


def analyse(text, **how):
    return Analysis(with_function(sample_scene(), text).with_run(**how))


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


@pytest.mark.parametrize("method", RULES)
@pytest.mark.parametrize("text", CLASSICS)
def test_every_method_descends_every_classic_as_its_script_does(text, method):
    analysis, script = analyse(text, method=method, alpha=None), {}
    analysis.run.theta(9)
    exec(numpy_script(analysis, 9), script)
    assert_allclose(analysis.run.theta(9), script["theta"], atol=1e-12)
    assert method == "newton" or analysis.run.cost(9) < analysis.run.cost(0)


@pytest.mark.parametrize(
    ("text", "how", "sentence"),
    [
        ("x^2", {"alpha": 0.5}, "Reaches a minimum at step 1"),
        ("sqrt(x)", {"alpha": 1.5}, "Leaves the function's domain after step 1"),
        ("-x^2", {"alpha": 0.5}, "Diverges: J keeps falling"),
        ("x^2 - y^2", {"alpha": 0.1, "start": (1.0, 0.0)}, "Stops where the slope is 0"),
        ("cos(x)", {"method": "newton"}, "Stops where the slope is 0"),  # on a maximum
        ("min(x, 0)", {}, "Stops where the slope is 0"),  # on a shelf
        ("(y - x^2)*(y - 2*x^2)", {"start": (0.0, 0.0)}, "Stops where the slope is 0"),  # it falls on a curve
        ("exp(-x)", {"alpha": 1, "start": (0.0,)}, "At step 1,000 J is 0.00099528, and has not settled"),
        (
            "-exp(-x^2)",
            {"method": "newton", "start": (-2.0,)},
            "θ runs off to where J is too flat to compute",
        ),
        ("exp(-x^2)", {"start": (40.0,)}, "Stalls: here J is too flat to compute"),
        ("1 + x^2 + exp(-y)", {"method": "newton", "start": (1.0, 0.0)}, "Stalls, with J at 1"),
        ("sqrt(abs(x))", {"alpha": 2}, "The step after step 1 cannot be computed"),
        ("log(x^2)", {"alpha": 0.5}, "Leaves the function's domain after step 0"),
        ("x^4 - x^2", {"alpha": 5}, "Diverges: J overflows after step 4"),
    ],
)
def test_the_verdict(text, how, sentence):
    run = analyse(text, **{"start": (1.0,)} | how).run
    assert verdicts.sentence(run, run.verdict(), 0) == sentence


@pytest.mark.parametrize("start", [(-2.0, 1.5), (0.3, 2.0), (1.7, 1.1)])
@pytest.mark.parametrize(
    "text", ["(x*y - 1)^2", "x^2*y^2 - 2*x*y + 1", "(x^2 + y^2 - 1)^2", "(x + y)^2", "max(0, x - y + 4)^2"]
)
def test_a_run_at_rest_on_a_valley_of_minima_has_converged_there(text, start):
    run = analyse(text, start=start).run
    assert run.status(1000) == "converged" and run.cost(1000) == pytest.approx(0, abs=1e-12)
    assert_allclose(run.minima, [run.theta(1000)], atol=1e-6)


def test_the_basin_of_a_valley_is_every_start_that_reaches_any_point_of_it():
    basins = Basins(Function("(x + y)^2", 2.5), Settings(0.1), 1000, 2.5)
    basins.work(np.inf)
    assert (basins.destinations() == 0).all()


def test_a_minimum_beyond_the_map_is_found_by_the_run_that_reaches_it():
    run = analyse("cos(x)", start=(1.58,), method="newton").run
    assert run.status(1000) == "converged" and run.optimum == pytest.approx([35 * np.pi])
    assert run.optimum in run.minima and len(run.minima) == 3


@pytest.mark.parametrize(("term", "count", "value"), [("x^2", 120, 1080), ("(x)", 125, 375), ("x", 250, 750)])
def test_a_long_sum_is_not_nested(term, count, value):
    analysis, script = analyse("+".join([term] * count), start=(3.0,)), {}
    theta = analysis.run.theta(1)
    exec(numpy_script(analysis, 1), script)
    assert analysis.run.cost(0) == value and theta == pytest.approx(script["theta"])


@pytest.mark.parametrize(
    ("text", "start", "alpha", "minimum"),
    [
        ("1000*x-log(x)", (0.002,), 1e-7, [0.001]),
        ("x+1e-6/x", (0.002,), 1e-4, [0.001]),
        ("1e5*x-log(x)", (2e-5,), 1e-11, [1e-5]),
        ("1000*x-log(x-1)", (1.002,), 1e-7, [1.001]),
        ("1000*x-log(x)+1e6*y^2", (0.002, 0.001), 1e-7, [0.001, 0]),
    ],
)
def test_a_minimum_close_to_a_pole_is_a_minimum(text, start, alpha, minimum):
    run = analyse(text, start=start, alpha=alpha).run
    run.verdict()
    assert run.converges_at is not None
    assert_allclose(run.objective.minimum_below(run.theta(run.converges_at)), minimum, atol=1e-9)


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


def test_a_minimum_that_is_reached_from_below_is_not_minus_zero():
    assert not np.signbit(Function("x^2 + y^2", 3.0)._rounded(np.array([-1e-13, 1e-13]))).any()


def test_a_j_that_swings_far_below_its_start_is_not_said_to_keep_growing():
    run = analyse("x*sin(x)", start=(3.0,), alpha=3.0, max_steps=200).run
    costs = run.costs(np.arange(150, 201))
    assert costs.min() < -1e30 and costs.max() > 1e30
    assert verdicts.sentence(run, run.verdict(), 0) == "Diverges: J swings ever wider"
