"""These tests check the Newton solver, and each minimum that is found with it."""

from itertools import islice

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.costs.function import Function
from gdviz.core.costs.newton import LineSearch, bottoms_below, inverse_times, newton, solve
from tests import oracle
from tests.core.problems import CLASSES, X, Y, objective_of


def square(points):
    return points[..., 0] ** 2


@pytest.mark.parametrize(
    ("groups", "after"),
    [([[1], [0.3], [0.2]], -0.5), ([[1, 0.3, 0.2]], 0), ([[1], [0.5]], 1)],
    ids=["the first that goes down", "the best of a group", "none"],
)
def test_a_move_that_overshoots_is_shortened(groups, after):
    step = next(newton(square, lambda point: -5 * point, np.ones(1), LineSearch(groups)))
    assert (step.before, step.move, step.after) == (1, -5, after)
    assert (step.cost_before, step.cost_after, step.went_downhill) == (1, after**2, after != 1)


@pytest.mark.parametrize(("rise", "is_taken"), [(1e-15, True), (1e-9, False)])
def test_only_a_rise_within_rounding_is_let_through(rise, is_taken):
    search = LineSearch([[1]], rounding=1e-14)
    assert next(newton(square, lambda point: rise * point, np.ones(1), search)).went_downhill == is_taken


def test_the_cost_never_rises_where_whole_moves_would_run_away():
    def value(points):
        return np.hypot(1, points[..., 0])

    steps = list(islice(newton(value, lambda x: -x * (1 + x**2), np.array([7.0])), 12))
    assert all(step.cost_after <= step.cost_before for step in steps)
    assert steps[-1].after == pytest.approx(0, abs=1e-12)


def test_each_start_goes_down_to_its_own_bottom_even_from_a_hill():
    wells = Function("(x^2 - 1)^2 + (y - x)^2", 2.5)
    starts = np.array([[0.1, 0.1], [-0.1, -0.1], [40, -3]])
    bottoms = bottoms_below(wells.value, wells.gradient, wells.hessian, starts, reach=2.5)
    assert_allclose(bottoms, [[1, 1], [-1, -1], [1, 1]], rtol=1e-12)


def test_a_matrix_without_an_inverse_leaves_its_flat_direction_alone():
    flat, vector = np.diag([2.0, 0.0]), np.array([6.0, 1.0])
    assert solve(flat, vector).tolist() == inverse_times(flat, vector).tolist() == [3, 0]
    assert inverse_times(flat * 1e-310, vector * 1e-310) == pytest.approx([3, 0])
    assert np.isnan(inverse_times(flat + np.inf, vector)).all()


@pytest.mark.parametrize("cost", ["half-mean", "sum"])
@pytest.mark.parametrize("l2", [0, 0.7])
def test_the_logistic_minimum_and_newton_direction_are_the_oracles(l2, cost):
    objective, rows = objective_of(loss="logistic", l2=l2, cost=cost), oracle.design(X, "zscore")
    assert_allclose(objective.minima[0], oracle.best_logistic_fit(rows, CLASSES, l2), atol=1e-12)
    theta = np.array([0.3, -1, 0.5])
    after = oracle.descend(rows, CLASSES, theta, 1, 1, method="newton", loss="logistic", l2=l2)
    assert_allclose(objective.newton_direction(theta), theta - after)
    assert not objective.separable


def test_a_long_table_of_classes_has_no_slope_at_its_minimum():
    x, y = oracle.problem(1, m=9_000)
    objective = objective_of(x, y > np.median(y), loss="logistic", l2=2)
    assert_allclose(objective.gradient(objective.minima[0]), 0, atol=1e-12)


@pytest.mark.parametrize(
    ("x", "l2", "is_separable"),
    [([1, 2, 3, 4], 0, True), ([1, 2, 2, 4], 0, True), ([1, 3, 2, 4], 0, False), ([1, 2, 3, 4], 0.1, False)],
)
def test_classes_are_separable_with_ties_but_not_with_overlap_or_a_penalty(x, l2, is_separable):
    assert objective_of(x, [0, 0, 1, 1], loss="logistic", l2=l2).separable == is_separable


@pytest.mark.parametrize("unit", [1e-9, 1, 1e9])
def test_the_least_absolute_minimum_is_the_oracles(unit):
    best = oracle.least_absolute_fit(oracle.design(X, "zscore"), Y)
    assert_allclose(objective_of(y=Y * unit, loss="absolute").minima[0], best * unit, rtol=1e-8)


@pytest.mark.parametrize("cost", ["half-mean", "sum"])
def test_a_penalty_balances_the_slopes_of_absolute_errors(cost):
    """Two rows pull θ₁ up with a slope of 2, and λθ₁ pulls it down."""
    objective = objective_of([-1, 1], [-30, 30], loss="absolute", l2=0.5, cost=cost, intercept=False)
    assert_allclose(objective.minima[0], [0, 4], rtol=1e-9)


def test_any_theta_on_a_level_stretch_of_absolute_errors_is_a_minimum():
    objective = objective_of([1, 1], [2, 6], loss="absolute", scaling="none", intercept=False)
    assert objective.minimum_near(np.array([0, 2.5])).tolist() == [0, 2.5]
    assert 2 <= objective.minimum_near(np.array([0, 6.001]))[1] <= 6


@pytest.mark.parametrize("unit", [0.01, 1, 1000])
def test_a_loss_with_no_search_of_its_own_has_no_slope_at_its_minimum(unit):
    objective = objective_of(y=Y * unit, loss="smooth", l2=0.1, scaling="minmax")
    assert_allclose(objective.gradient(objective.minima[0]), 0, atol=1e-7)
    theta = objective.minima[0] + 0.5
    assert_allclose(objective.hessian(theta) @ objective.newton_direction(theta), objective.gradient(theta))


@pytest.mark.parametrize("seed", range(4))
def test_the_least_absolute_fit_of_many_rows_passes_through_as_many_as_it_has_theta(seed):
    x, y = oracle.problem(seed, m=400, n=4)
    errors = oracle.design(x, "zscore") @ objective_of(x, y, loss="absolute", cost="sum").minima[0] - y
    assert np.sum(np.abs(errors) < 1e-8) == 5
