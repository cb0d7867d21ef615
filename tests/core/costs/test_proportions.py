"""These tests check the sizes, tolerances and stand-ins that a model's cost reports, against the oracle."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.base.symbols import numpy_text, symbol
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.regression import regression
from tests import oracle
from tests.core.problems import CLASSES, X, Y, examples_of, objective_of, targets_for

ROWS = oracle.design(X, "minmax")
THETA = np.array([0.3, -1.0, 0.5])
each_loss = pytest.mark.parametrize("loss", oracle.LOSSES)
each_cost = pytest.mark.parametrize("cost", Cost)


@each_loss
@each_cost
def test_the_value_and_the_gradients_have_the_convention_and_the_penalty(loss, cost):
    how = {"loss": loss, "cost": cost, "l2": 0.7}
    objective, y = objective_of(scaling="minmax", **how), targets_for(loss)
    assert objective.value(THETA) == pytest.approx(oracle.cost(ROWS, y, THETA, cost, loss, 0.7))
    gradient = THETA - oracle.descend(ROWS, y, THETA, 1, 1, **how)
    assert_allclose([objective.gradient(THETA), *objective.gradient(THETA[None])], [gradient, gradient])
    of_batch = THETA - oracle.descend(ROWS, y, THETA, 1, 1, batch_size=5, shuffle=False, **how)
    assert_allclose(objective.model.batch_gradient(THETA, np.arange(5)), of_batch)
    per_row = "half-mean" if "half" in cost else "mean"
    assert objective.unpenalised_per_row.value(THETA) == pytest.approx(
        oracle.cost(ROWS, y, THETA, per_row, loss)
    )


@pytest.mark.parametrize("loss", ["squared", "logistic"])
@each_cost
def test_the_printed_formulas_give_the_same_numbers(loss, cost):
    objective = objective_of(loss=loss, scaling="minmax", cost=cost, l2=0.7)
    names = {"np": np, "X": ROWS, "y": targets_for(loss), "m": 14, "rows": slice(None), "theta": THETA}
    names["penalties"] = np.array([0, 0.7, 0.7])
    formulas = objective.formulas(symbol("theta"))
    for part in ("value", "gradient", "hessian"):
        assert_allclose(eval(numpy_text(getattr(formulas, part)), names), getattr(objective, part)(THETA))


@pytest.mark.parametrize(
    ("loss", "curvature", "guessing"),
    [
        ("squared", 1, Y.var() / 2),
        ("logistic", 0.25, 0.5),
        ("absolute", 5 / Y.std(), np.abs(Y - Y.mean()).mean()),
    ],
)
@each_cost
def test_the_proportions_follow_from_the_rows_and_the_loss(loss, curvature, guessing, cost):
    objective = objective_of(loss=loss, scaling="minmax", cost=cost, l2=0.7)
    share = oracle.weight(cost, 14, loss)
    hessian = share * (curvature * ROWS.T @ ROWS + np.diag([0, 0.7, 0.7]))
    steepest = np.linalg.eigvalsh(hessian)[-1]
    assert (objective.steepest, objective.scale) == pytest.approx((steepest, 14 * share * guessing))
    score = 3 if loss == "logistic" else np.sqrt(np.mean(Y**2))
    assert objective.typical_distance == pytest.approx(score / np.sqrt(steepest / curvature / share / 14))
    start = np.full(3, 500.0)
    half_widths = np.sqrt(2 * objective.excess(start) * np.linalg.inv(hessian).diagonal())
    assert_allclose(objective.extent(start), half_widths)


@pytest.mark.parametrize(
    ("loss", "curvature"), [("squared", 1), ("logistic", 0.25), ("absolute", 1 / Y.std())]
)
def test_the_steepest_row_is_the_longest(loss, curvature):
    model = objective_of(loss=loss, scaling="minmax").model
    assert model.steepest_row == pytest.approx(curvature * (ROWS**2).sum(axis=1).max())


@pytest.mark.parametrize(
    ("y", "scale_y", "spread"),
    [([1, 5], False, 2), ([1, 5], True, 1), ([-3, -3], False, 3), ([0, 0], False, 1)],
)
def test_a_constant_y_has_a_spread_too(y, scale_y, spread):
    objective = objective_of([1, 2], y, scale_y=scale_y)
    assert (objective.model.y_spread, objective.scale) == (spread, spread**2 / 2)


@pytest.mark.parametrize("scale_y", [False, True])
def test_a_theta_may_be_off_by_a_thousandth_or_by_what_has_no_effect(scale_y):
    x = np.array([-30.0, 0, 30])
    objective = objective_of(x, [9, 3, 9], scale_y=scale_y)
    tolerances = objective.theta_tolerances(objective.minima[0])
    assert_allclose(tolerances, [7e-3, 1e-6 * np.std([9, 3, 9]) / x.std()])


def test_predictions_are_in_original_units():
    model = objective_of(scaling="minmax", scale_y=True).model
    assert_allclose(model.predict(THETA, X), ROWS @ THETA * np.ptp(Y) + Y.min())
    assert_allclose(model.theta_for(model.scaler.to_original(THETA)), THETA)
    classifier = objective_of(loss="logistic", scaling="minmax").model
    assert_allclose(classifier.hypothesis(THETA, X), oracle.sigmoid(ROWS @ THETA))
    assert classifier.accuracy(THETA) == np.mean((ROWS @ THETA >= 0) == CLASSES)


@each_loss
def test_the_nearest_point_of_a_flat_bottom_differs_only_across_it(loss):
    objective = objective_of(X[:, [0, 0]], loss=loss)
    best = objective.minimum_near(THETA)
    assert objective.flat_bottom and not objective.is_isolated(best)
    assert best[1] - best[2] == pytest.approx(THETA[1] - THETA[2])
    assert objective.value(best) == pytest.approx(objective_of(X[:, 0], loss=loss).lowest)


@pytest.mark.parametrize("intercept", [True, False])
def test_a_lost_direction_is_told_from_a_flat_one(intercept):
    years = np.arange(1990.0, 2020)
    lost = objective_of(years, np.sin(years), degree=12, intercept=intercept)
    flat = objective_of([1, 2, 3], [1, 3, 2], degree=5, intercept=intercept)
    assert (lost.ill_conditioned, lost.flat_bottom, len(lost.minima)) == (True, False, 0)
    assert (flat.ill_conditioned, flat.flat_bottom, flat.lowest) == (False, True, 0)


def test_the_picture_of_a_long_table_has_about_its_cost():
    objective = objective_of(*oracle.problem(0, m=3_000), loss="absolute", cost="sum", l2=500)
    assert objective.picture.model.examples.m == 1_000
    assert objective.picture.value(THETA) == pytest.approx(objective.value(THETA), rel=0.05)
    thetas = np.outer(np.arange(25), THETA)  # So many take more than one piece.
    assert_allclose(objective.value(thetas), [objective.value(theta) for theta in thetas])


@pytest.mark.parametrize("far", [1e80, -1e80])
def test_a_held_out_row_whose_terms_overflow_costs_only_if_they_have_weight(far):
    model = objective_of([1, 2, 3], [1, 3, 2], degree=4, scaling="none", cost="mean").model
    held_out = regression(model.on(examples_of([far, 1], [3, 3])))
    assert held_out.value(np.array([[1.0, 0, 0, 0, 0], [0, 0, 0, 0, 1]])).tolist() == [4, np.inf]


def test_a_landscape_is_a_rim_with_bells_on_it():
    bells = sum(-2.4 * np.exp(-((1 - centre) ** 2 + 0.5**2) / (2 * 1.15**2)) for centre in (-2, 2))
    assert LANDSCAPES["saddle"].value(np.array([1, 0.5])) == pytest.approx(3 + 0.08 * 1.25 + bells)


def test_a_held_theta_has_no_slope_and_no_curvature():
    objective = objective_of(loss="logistic", intercept=False)
    assert objective.gradient(THETA[None])[0, 0] == 0 and not objective.hessian(THETA)[0].any()


def test_a_theta_that_makes_no_difference_has_the_extent_of_the_widest():
    extent = objective_of([5, 5], [10, 30]).extent(np.zeros(2))
    assert extent.tolist() == pytest.approx([20, 20])


def test_the_rank_does_not_depend_on_the_units():
    objective = objective_of(X * [1e-9, 1e9], scaling="none", intercept=False)
    assert not objective.flat_bottom
