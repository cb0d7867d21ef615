"""These tests check the slope of every function that can be typed, and what is known of a function's map."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.costs.expression import ZERO, Node, Program
from gdviz.core.costs.function import Function, map_size
from gdviz.core.costs.parsing import FUNCTIONS, MistakeError, parse
from gdviz.core.costs.surroundings import surroundings_of

CALLS = [f"{name}(x*y, y^2)" if function.nin == 2 else f"{name}(x*y)" for name, function in FUNCTIONS.items()]


@pytest.mark.parametrize("text", [*CALLS, "x^y", "x/y", "-x - y^3", "+x*y^1 + y^0"])
def test_the_derivatives_are_the_slopes(text):
    function, theta, nudges = Function(text, 2.5), np.array([0.4, 0.7]), 1e-6 * np.eye(2)
    for of, derivative in [(function.value, function.gradient), (function.gradient, function.hessian)]:
        assert_allclose(derivative(theta), (of(theta + nudges) - of(theta - nudges)) / 2e-6, atol=1e-7)


@pytest.mark.parametrize(
    ("text", "pointed"),
    [
        ("f(x) = x² + 2 y", "2 ▸y"),
        ("x +", "x +▸"),
        ("x+" * 15 + "z" + "+x" * 15, f"“{'x+' * 10}▸z{'+x' * 9}+”"),
    ],
    ids=["respelled", "at the end", "long"],
)
def test_a_mistake_is_quoted_as_it_was_typed(text, pointed):
    with pytest.raises(MistakeError) as refusal:
        parse(text)
    assert pointed in str(refusal.value)


@pytest.mark.parametrize(("start", "size"), [(None, 2.5), ((2.2, 0), 2.5), ((1, -2.4), 5), ((30,), 40)])
def test_the_map_doubles_until_it_holds_the_start(start, size):
    assert map_size(start) == size


def test_the_map_widens_to_show_the_minimum():
    far = Function("(x - 10)^2", 2.5)
    assert (far.region, far.typical_distance, Function("x^2", 2.5).region) == (13, 1.25, 2.5)


@pytest.mark.parametrize(
    ("text", "is_so"), [("x^2", True), ("x^2 - 1", False), ("exp(x)", False), ("x^2 + x^3", False)]
)
def test_a_function_is_never_negative_only_if_its_minimum_and_its_map_say_so(text, is_so):
    assert Function(text, 2.5).never_negative == is_so


def test_the_excess_is_measured_both_ways_from_the_lowest_point_found():
    assert Function("x^2 + 3", 2.5).excess(np.array([2.0])) == 4
    assert Function("x", 2.5).excess(np.array([[0.0], [-10]])) == pytest.approx([2.5, 7.5], abs=0.01)


def test_the_curvature_to_be_met_is_that_below_the_start():
    quartic = Function("x^4", 2.5)
    assert quartic.steepest_below(np.array([1.0])) == 12
    assert quartic.steepest == pytest.approx(12 * (0.95 * 2.5) ** 2, rel=0.01)


def test_a_point_is_found_at_which_the_function_is_defined():
    assert 1 < Function("log(x - 1)", 2.5).defined_point()[0] < 2.5
    assert Function("log(x - 9)", 2.5).defined_point() is None


def test_a_stationary_point_is_one_whose_slope_is_slight_for_its_curvature():
    hill = Function("-(x - 50)^2", 2.5)
    assert [hill.is_stationary_at(np.array([50 + off])) for off in (4e-5, 6e-5)] == [True, False]


@pytest.mark.parametrize(
    ("text", "start", "bottom"),
    [
        ("(x^2 - 1)^2", [0.4], [1]),
        ("cos(x)", [9.0], [3 * np.pi]),
        ("(x + y)^2", [1.0, -1.0], [1, -1]),
        ("(x + y)^2", [2.0, 0.0], [1, -1]),
        ("abs(x - 1) + abs(y + 0.5)", [0.9, -0.4], [1, -0.5]),
        ("1000*x - log(x)", [0.0011], [0.001]),
    ],
)
def test_the_minimum_below_a_point_is_the_one_downhill(text, start, bottom):
    assert_allclose(Function(text, 2.5).minimum_below(np.array(start)), bottom, atol=1e-8)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("(x^2 + y^2 - 1)^2", 1),
        ("max(0, x)^2", 1),
        ("sin(4*x)", 4),
        ("min(x, 0)", 0),
        ("log(abs(x))", 0),
        ("x^2 - y^4", 0),
    ],
)
def test_a_valley_counts_as_one_minimum_and_a_shelf_or_a_pole_as_none(text, count):
    assert len(Function(text, 2.5).minima) == count


@pytest.mark.parametrize("size", ["1e-6", "1", "1e6"])
@pytest.mark.parametrize(
    ("text", "is_minimum"),
    [
        ("{x}^2", True),
        ("{x}^8", True),
        ("abs({x})", True),
        ("{x}^3", False),
        ("({x} - 2e-3)^2", False),
        ("log(abs({x}) + 1e-30)", False),
    ],
)
def test_a_point_is_a_minimum_unless_it_is_a_ledge_or_a_pole_or_beside_one(text, is_minimum, size):
    function = Function(f"{size}*({text.format(x='(x - 2)')})", 2.5)
    assert surroundings_of(function.value, function.gradient, np.array([2.0])).is_minimum == is_minimum


def test_a_rise_that_rounding_hides_is_found_further_out():
    function = Function("1 + x^6 + y^6", 2.5)
    assert surroundings_of(function.value, function.gradient, np.zeros(2)).is_isolated


def test_minima_are_the_same_if_they_coincide_or_lie_on_one_floor():
    valley, wells = Function("(x + y)^2 + 5", 2.5), Function("(x^2 - 1)^2 + 5", 2.5)
    assert valley.is_same_minimum(np.array([1.0, -1]), np.array([2.0, -2]))
    assert not wells.is_same_minimum(np.array([1.0]), np.array([-1.0]))
    assert wells.is_same_minimum(np.array([1.0]), np.array([1.0012]))


def test_a_minimum_in_a_slanting_crease_is_found_and_rounded():
    assert Function("abs(x - y) + (x + y - 2)^2", 2.5).minima == pytest.approx(np.array([[1, 1]]), abs=1e-6)
    assert Function("(3*x - 0.9)^2", 2.5).minima.tolist() == [[0.3]]


def test_a_difference_with_0_keeps_its_sign():
    variable = Node(variable=0)
    assert Program([ZERO - variable, variable - 0])([3.0]) == [-3, 3]
