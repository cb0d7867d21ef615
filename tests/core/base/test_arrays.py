"""These tests check the floating-point helpers against plain arithmetic."""

import numpy as np
import pytest

from gdviz.core.base.arrays import clean_affine, half_square, length, round_down, square_grid


def test_a_sum_that_cancels_is_exactly_0_and_a_small_one_is_kept():
    ones = np.ones((2, 1))
    assert clean_affine(np.array([0.1, 0.2]), ones, np.array([-0.3])) == 0
    assert clean_affine(np.array([0.1 + 0.2, -0.3]), ones) == 0
    assert clean_affine(np.array([1.0, 2.0]), ones, np.array([-3 + 1e-12])) == pytest.approx(1e-12, 1e-3, 0)


def test_lengths_do_not_overflow():
    assert length(np.array([3e200, 4e200])) == pytest.approx(5e200)
    assert half_square(np.array([3.0, 4.0])) == 12.5


@pytest.mark.parametrize(
    ("value", "digits", "rounded"),
    [(0.0789, 1, 0.07), (0.0789, 2, 0.078), (4321, 3, 4320), (0.9999999999999999, 1, 1), (0.3, 1, 0.3)],
)
def test_rounding_down_keeps_the_leading_digits(value, digits, rounded):
    assert round_down(value, digits) == rounded


def test_the_first_coordinate_varies_along_each_row_of_a_grid():
    assert square_grid(np.array([1, 2])).tolist() == [[[1, 1], [2, 1]], [[1, 2], [2, 2]]]
