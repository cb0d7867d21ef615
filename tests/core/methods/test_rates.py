"""These tests check the zones, bounds and automatic choices of α against the formulas in the manual."""

import numpy as np
import pytest

from gdviz import InputError
from gdviz.core.base.arrays import round_down
from gdviz.core.costs.function import Function
from gdviz.core.methods.rates import (
    Zone,
    alpha_bounds,
    alpha_family,
    alpha_zones,
    automatic_alpha,
    good_alpha,
)
from gdviz.core.methods.settings import Settings, Update
from tests import oracle
from tests.core.problems import CLASSES, X, Y, objective_of

ROWS = oracle.design(X, "none")
STEEPEST = np.linalg.eigvalsh(ROWS.T @ ROWS / 14)[-1]
NARROW = objective_of(scaling="none")


@pytest.mark.parametrize(
    ("share", "zone"),
    [
        (0.09, Zone.SLOW),
        (0.11, Zone.STEADY),
        (1, Zone.STEADY),
        (1.01, Zone.OVERSHOOTING),
        (2, Zone.OVERSHOOTING),
        (2.01, Zone.DIVERGING),
    ],
)
def test_the_zones_of_plain_descent(share, zone):
    zones = alpha_zones(NARROW, Settings())
    assert zones.of(share / STEEPEST) is zone and zones.at_limit(share / STEEPEST) == (share == 2)


def test_momentum_is_only_stable_or_not():
    zones = alpha_zones(NARROW, Settings(method="momentum", beta=0.5))
    assert [zones.of(share / STEEPEST) for share in (0.01, 2.99, 3.01)] == [
        Zone.STABLE,
        Zone.STABLE,
        Zone.DIVERGING,
    ]


def test_only_plain_descent_on_a_smooth_bowl_that_is_not_quadratic_has_bounds():
    logistic = objective_of(loss="logistic", scaling="none")
    scores = ROWS @ oracle.best_logistic_fit(ROWS, CLASSES)
    hessian = ROWS.T * oracle.sigmoid(scores) * oracle.sigmoid(-scores) @ ROWS / 14
    bounds = alpha_bounds(logistic, Settings())
    assert (bounds.safe, bounds.hopeless) == pytest.approx(
        (8 / STEEPEST, 2 / np.linalg.eigvalsh(hessian)[-1])
    )
    assert alpha_bounds(logistic, Settings(decay=0.1)) is alpha_zones(logistic, Settings()) is None
    for other in (NARROW, objective_of(loss="absolute"), Function("x^2", 2.5)):
        assert alpha_bounds(other, Settings()) is None


@pytest.mark.parametrize(
    ("settings", "unrounded"),
    [
        ({}, 0.7 / STEEPEST),
        ({"beta": 0.99, "batch_size": 14}, 0.7 / STEEPEST),
        ({"method": "momentum", "beta": 0.5}, 0.15 * 0.7 / STEEPEST),
        ({"method": "momentum", "beta": 0.99}, 0.015 * 0.7 / STEEPEST),
        ({"method": "adam"}, 0.08 * np.sqrt(np.mean(Y**2) / STEEPEST)),
        ({"method": "newton"}, 1),
        ({"batch_size": 3}, 0.5 / (STEEPEST + (ROWS**2).sum(axis=1).max() / 3)),
    ],
)
def test_the_automatic_alpha_follows_its_formula(settings, unrounded):
    assert automatic_alpha(NARROW, Settings(**settings)) == round_down(unrounded)


def test_a_sum_over_a_batch_gets_the_alpha_of_its_mean_divided_by_its_rows():
    of_mean = 0.5 / (STEEPEST + (ROWS**2).sum(axis=1).max() / 3)
    summed = objective_of(scaling="none", cost="half-sum")
    assert automatic_alpha(summed, Settings(batch_size=3)) == round_down(of_mean / 3)


def test_a_round_bowl_is_descended_slowly_enough_to_watch():
    assert automatic_alpha(objective_of([1, 2, 4], [1, 3, 2], cost="mean"), Settings()) == 0.1


def test_a_typed_function_gets_an_alpha_that_suits_its_start():
    quartic = Function("x^4", 2.5)
    assert automatic_alpha(quartic, Settings(start=(1.0,))) == round_down(0.7 / 12)
    assert (
        automatic_alpha(quartic, Settings(start=(1.0, 1.0))) == automatic_alpha(quartic, Settings()) == 0.01
    )
    assert automatic_alpha(Function("x", 2.5), Settings()) == good_alpha(Function("x", 2.5)) == 0.1


def test_the_family_has_an_alpha_in_each_zone():
    assert alpha_family(objective_of([1, 2, 4], [1, 3, 2])) == [0.06, 0.8, 1.8, 2.12]
    assert alpha_family(objective_of([1, 2, 4], [1, 3, 2], cost="mean")) == [0.03, 0.4, 0.9, 1.06]


@pytest.mark.parametrize(
    ("batch_size", "steps"), [(None, 1), (3, 4), (5, 2), (10, 1), (10**400, 1)], ids=range(5)
)
def test_an_epoch_has_a_step_for_each_batch(batch_size, steps):
    assert Settings(batch_size=batch_size).steps_an_epoch(10) == steps


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"start": (np.nan,)}, "finite"),
        ({"method": "other"}, "gd, momentum"),
        ({"batch_size": 0}, "at least 1"),
        ({"seed": -1}, "seed"),
        ({"decay": -1}, "decay"),
        ({"max_steps": 0}, "1 to 1,000,000"),
        ({"method": "adam", "update": Update.SEQUENTIAL}, "sequential"),
    ],
)
def test_settings_that_make_no_sense_name_their_cause(wrong, cause):
    with pytest.raises(InputError, match=cause):
        Settings(**wrong)
