"""Generated data follows its recipe."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.errors import InputError
from gdviz.scene.generators import RECIPES, Classes, NoisyLine, Wave


@pytest.mark.parametrize("noise", [0, 2.5])
def test_a_line_is_its_formula_plus_the_seeded_noise(noise):
    x, y = NoisyLine(m=30, slope=-3, intercept=8, noise=noise, low=5, high=9, seed=4).data().values.T
    random = np.random.RandomState(4)
    assert_allclose(x, random.uniform(5, 9, 30))
    assert_allclose(y, 8 - 3 * x + noise * random.standard_normal(30))


def test_a_wave_is_a_sine_plus_the_seeded_noise():
    x, y = Wave(m=30, waves=2.5, noise=0.3, seed=4).data().values.T
    random = np.random.RandomState(4)
    assert_allclose(x, sorted(random.uniform(-1, 1, 30)))
    assert_allclose(y, np.sin(2.5 * np.pi * x) + 0.3 * random.standard_normal(30))


@pytest.mark.parametrize("bend", [0, 0.4, 1])
def test_one_class_is_at_the_origin_and_the_other_on_an_arc_about_it(bend):
    x1, x2, y = Classes(m=30, distance=3, bend=bend, noise=0.2, seed=4).data().values.T
    random = np.random.RandomState(4)
    angles = np.radians(45 + 180 * bend * random.uniform(-1, 1, 30))
    noise = 0.2 * random.standard_normal((30, 2)) @ [1, 1j]
    assert y.tolist() == [0, 1] * 15
    assert_allclose(x1 + 1j * x2, 3 * y * np.exp(1j * angles) + noise)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"m": 0}, "between 1"),
        ({"noise": -1}, "negative"),
        ({"seed": -1}, "seed"),
        ({"low": 10}, "low to high"),
    ],
)
def test_a_recipe_that_cannot_be_followed_is_refused(wrong, message):
    with pytest.raises(InputError, match=message):
        NoisyLine(**wrong).data()


def test_each_kind_of_data_opens_with_the_model_that_suits_it():
    scenes = [recipe.scene() for recipe in RECIPES]
    assert [(each.problem.columns, each.problem.loss, each.problem.degree) for each in scenes] == [
        (("x", "y"), "squared", 1),
        (("x", "y"), "squared", 3),
        (("x₁", "x₂", "y"), "logistic", 1),
    ]
