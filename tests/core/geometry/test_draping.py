"""A path is cut into short pieces, without the parts that could not be seen."""

import numpy as np
from numpy.testing import assert_allclose

from gdviz.core.geometry.box import Box
from gdviz.core.geometry.draping import in_short_pieces, on_unit_square

BOX = Box(10, 110, -4, 6)


def pieces(*points):
    return in_short_pieces(BOX, np.arange(len(points)), np.array(points, dtype=float))


def test_every_point_has_a_finite_place_on_the_unit_square():
    points = np.array([[10, 6], [85, 1], [np.nan, -np.inf]])
    assert_allclose(on_unit_square(BOX, points), [[-0.5, 0.5], [0.25, 0], [1000, -1000]])


def test_each_step_is_cut_into_equal_pieces_that_lead_to_it():
    steps, ends = pieces((20, 0), (25, 0), (25, 0.3))
    assert steps.tolist() == [0, 1, 1, 1, 2, 2]
    assert_allclose(
        ends, [(20, 0), (20 + 5 / 3, 0), (20 + 10 / 3, 0), (25, 0), (25, 0.15), (25, 0.3)], atol=1e-9
    )


def test_steps_too_small_to_see_and_steps_from_far_away_are_left_out():
    steps, _ = pieces((20.1, 0.01), (20.11, 0.011), (21, 0.01), (1000, 0), (-2000, 0))
    assert np.unique(steps).tolist() == [0, 2, 3]


def test_a_long_zigzag_gets_longer_pieces():
    _, ends = pieces(*[(10, 0), (110, 0)] * 100)
    assert 1_500 <= len(ends) <= 1_700
