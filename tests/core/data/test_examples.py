"""These tests check the statistics, terms and scaling of examples against the oracle."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.core.data.examples import Examples, features_in, held_out_rows
from gdviz.core.data.scaling import Scaler, Scaling
from gdviz.core.data.terms import expanded, highest_degree, term_count, true_rank
from tests import oracle
from tests.core.problems import X, Y, examples_of


@pytest.mark.parametrize("m", [2, 14, 20_000])
def test_the_statistics_and_the_triangle_sum_up_all_the_rows(m):
    x, y = oracle.problem(0, m)
    examples, columns = Examples(x, y), np.column_stack([x, y])
    assert_allclose([examples.mean, examples.std], [columns.mean(axis=0), columns.std(axis=0)])
    rows = oracle.design(columns, "zscore")
    assert_allclose(examples.factor.T @ examples.factor, rows.T @ rows / m, atol=1e-12)


def test_the_rounding_of_the_mean_does_not_enter_the_standard_deviation():
    assert examples_of([2.0**53, 2.0**53 + 2], [0, 1]).std[0] == 1


@pytest.mark.parametrize(("y", "has_two"), [([3, 7, 3], True), ([3, 3], False), ([*[3, 7] * 40, 5], False)])
def test_two_classes_are_recognised(y, has_two):
    assert examples_of(y, y).has_two_classes == has_two


def test_the_greater_class_is_1():
    assert examples_of([1, 2, 3], [7, 3, 7]).as_classes().y.tolist() == [1, 0, 1]


def test_constant_features_are_named():
    assert examples_of([[1, 5], [2, 5]], [0, 1]).constant_features == [1]


def test_the_held_out_rows_are_those_of_the_manual():
    assert (held_out_rows(20, 0.3, seed=4) == oracle.held_out(20, 0.3, seed=4)).all()
    assert len(held_out_rows(0, 0.3, seed=4)) == 0


def test_features_may_come_with_or_without_the_1_of_a_column_of_ones():
    assert (
        features_in([5, 1, 6], 2, ones=(1,)).tolist() == features_in([5, 6], 2, ones=(1,)).tolist() == [5, 6]
    )
    for wrong in ([5], [5, np.nan]):
        with pytest.raises(InputError, match="one number for each feature"):
            features_in(wrong, 2, ones=())


@pytest.mark.parametrize("scaling", Scaling)
def test_a_scaled_theta_and_its_original_make_the_same_predictions(scaling):
    theta = np.array([0.5, -2, 3])
    for sample_std, shift, scale_y in itertools.product([False, True], repeat=3):
        scaler = Scaler(Examples(X, Y), scaling, sample_std, shift, scale_y)
        rows = oracle.design(X, scaling, sample_std, shift)
        seen = oracle.design(Y, scaling, sample_std, shift)[:, 1] if scale_y else Y
        assert_allclose(scaler.design(X), rows, atol=1e-12)
        assert_allclose([scaler.scaled_y(Y), scaler.original_y(seen)], [seen, Y], atol=1e-12)
        original = scaler.to_original(theta)
        assert_allclose(oracle.design(X, "none") @ original, scaler.original_y(rows @ theta))
        assert_allclose(scaler.from_original(original), theta)


def test_a_y_is_scaled_even_if_its_offset_is_0():
    scaler = Scaler(examples_of([1, 2], [0, 4]), Scaling.MINMAX, False, True, True)
    assert scaler.scaled_y(np.array([2.0])) == 0.5


@pytest.mark.parametrize("degree", [1, 2, 4])
def test_the_terms_are_every_product_up_to_the_degree(degree):
    assert_allclose(expanded(X, degree), oracle.terms(X, degree))
    assert term_count(2, degree) == oracle.terms(X, degree).shape[1]


@pytest.mark.parametrize(
    ("features", "rows", "closed_form", "degree"),
    [(1, 10, True, 20), (2, 10, True, 18), (1, 10**6, True, 20), (1, 10**6, False, 2), (300, 10, True, 1)],
)
def test_the_degree_is_limited_by_the_terms_and_the_rows(features, rows, closed_form, degree):
    assert highest_degree(features, rows, closed_form) == degree


def test_the_true_rank_sees_through_rounding_but_not_through_dependence():
    years = 2000 + np.random.default_rng(0).uniform(0, 20, (200, 2))
    assert true_rank(years, 6) == 28
    assert true_rank(years[:, [0, 0]], 6) == true_rank(years[:, :1], 6) == 7
    assert true_rank(years[:3, :1], 6) == 3
