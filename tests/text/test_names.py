"""The parameters and the hypothesis are named and ordered as each notation has them."""

import pytest

from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.text.names import Names

LINE, PLANE = {"size": 2}, {"size": 3, "features": 2}


@pytest.mark.parametrize(
    ("names", "together", "parameters", "identifiers"),
    [
        (Names(wb=False, **LINE), "θ", ["θ₀", "θ₁"], ["theta0", "theta1"]),
        (Names(wb=True, **LINE), "(w, b)", ["w", "b"], ["w", "b"]),
        (Names(wb=True, **PLANE), "(w, b)", ["w₁", "w₂", "b"], ["w1", "w2", "b"]),
        (Names.of_variables(("b", "w")), "(w, b)", ["w", "b"], ["w", "b"]),
        (Names.of_variables(("x",)), "x", ["x"], ["theta0"]),
        (Names.of_variables(("x1", "x2")), "(x₁, x₂)", ["x₁", "x₂"], ["theta0", "theta1"]),
        (Names.of_variables(("theta0", "theta1")), "θ", ["θ₀", "θ₁"], ["theta0", "theta1"]),
    ],
)
def test_the_parameters_have_their_names_in_order(names, together, parameters, identifiers):
    assert names.theta == together
    assert [names.parameter(j) for j in names.order] == parameters
    assert [names.identifier(j) for j in names.order] == identifiers


@pytest.mark.parametrize(
    ("names", "theta", "written"),
    [
        (Names(wb=False, **LINE), [-1, 2], "h(x) = −1 + 2 x"),
        (Names(wb=True, **LINE), [-1, 2], "f(x) = 2 x − 1"),
        (Names(wb=False, **PLANE, classifies=True), [1, -2, 3], "h(x) = g(1 − 2 x₁ + 3 x₂)"),
        (Names(wb=False, size=4, degree=3), [1, 2, 3, 4], "h(x) = 1 + 2 x + 3 x² + 4 x³"),
        (Names(wb=False, size=5, degree=4), [1, 2, 3, 4, 5], "h(x) = θᵀx"),
        (Names(wb=True, size=4, features=3), [1, 2, 3, 4], "f(x) = w·x + b"),
    ],
)
def test_a_hypothesis_is_written_out_while_it_is_short(names, theta, written):
    assert names.hypothesis(theta) == written


def test_only_what_is_scaled_has_a_prime():
    names = Names(wb=False, size=3, x_prime="′", y_prime="′", degree=2)
    assert names.hypothesis([1, 2, 3], scaled=True) == "h′(x) = 1 + 2 x′ + 3 (x²)′"
    assert names.hypothesis([1, 2, 3]) == "h(x) = 1 + 2 x + 3 x²"
    assert names.score == "θᵀx′"
    assert Names(wb=False, size=6, features=2, degree=2).terms() == ["x₁", "x₂", "x₁²", "x₁x₂", "x₂²"]


@pytest.mark.parametrize(
    ("settings", "primes"),
    [
        ({"scaling": "none"}, ("", "")),
        ({"scaling": "zscore"}, ("′", "")),
        ({"scaling": "zscore", "scale_y": True}, ("′", "′")),
    ],
)
def test_a_scene_tells_what_is_scaled(settings, primes):
    names = Names.of(scene_from_arrays([1, 2, 3], [2, 4, 7], **settings))
    assert (names.x_prime, names.y_prime) == primes


def test_values_are_shown_in_the_order_of_their_names():
    with_theta, with_w = Names(wb=False, **PLANE), Names(wb=True, **PLANE)
    assert with_theta.vector([1, 2, 3]) == "(1, 2, 3)" and with_w.vector([1, 2, 3]) == "(2, 3, 1)"
    assert with_theta.some([1, 2, 3], [0, 2]) == "θ = (1, 3)"
    assert with_w.some([1, 2, 3], [0, 2]) == "(w₂, b) = (3, 1)"
    assert with_w.some([1, 2, 3], [1, 2]) == "(w₁, w₂) = (2, 3)"


def test_a_sentence_is_reworded_in_each_notation():
    sentence = "θ has θ₀, θ₁ and θ₂, and h(x) is θᵀx"
    assert Names(wb=False, **LINE).reword(sentence) == sentence
    assert Names(wb=True, **LINE).reword(sentence) == "(w, b) has b, w and w₂, and f(x) is w·x + b"
    assert Names.of_variables(("x", "y")).reword("θ runs away from θ₀") == "(x, y) runs away from θ₀"
