"""These tests check the arithmetic of boxes."""

import numpy as np
import pytest

from gdviz import InputError
from gdviz.core.geometry.box import Box

BOX = Box(left=1, right=5, bottom=10, top=12)


def test_a_box_has_its_centre_and_size():
    assert (BOX.centre.tolist(), BOX.size.tolist()) == ([3, 11], [4, 2])
    assert Box.centred(BOX.centre, BOX.size) == BOX


def test_a_box_around_points_has_its_margin_and_is_never_flat():
    assert Box.around(np.array([[1.0, 12], [5, 10]]), margin=0.25) == Box(0, 6, 9.5, 12.5)
    assert Box.around(np.array([[0.0, -4]])) == Box(-0.5, 0.5, -6, -2)


def test_a_box_is_kept_within_what_floats_can_hold():
    assert Box.centred(np.array([1e6, 0]), np.array([0, np.inf])).size == pytest.approx([1e-6, 1e304], 1e-3)
    assert Box.around(np.array([[-np.inf, 0], [0, 1]])).left == -1e304
    for sides in [(1, 1, 0, 1), (0, 1, 0, np.inf)]:
        with pytest.raises(InputError):
            Box(*sides)


@pytest.mark.parametrize(
    ("right", "slack", "holds"),
    [(5, 0, True), (6, 0, False), (6, 0.25, True), (6, 0.2, False), (5.5, 0, False)],
)
def test_a_box_holds_another_give_or_take_a_share_of_its_size(right, slack, holds):
    assert BOX.holds(Box(2, right, 10.5, 11.5), slack) == holds


def test_a_box_grows_to_an_aspect():
    assert (BOX.with_aspect(4), BOX.with_aspect(0.5)) == (Box(-1, 7, 10, 12), Box(1, 5, 7, 15))
