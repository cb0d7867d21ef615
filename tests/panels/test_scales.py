"""A scale maps values to positions and back, and is equal to any other that says the same."""

from datetime import datetime

import numpy as np
import pytest

from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.marks.scales import COUNT, LINEAR, LOG, LOG_COUNT, Dates, Scales, Words, scale_of


@pytest.mark.parametrize(
    ("scale", "values", "positions"),
    [
        (LINEAR, [-2.5, 0, 7], [-2.5, 0, 7]),
        (COUNT, [0, 3], [0, 3]),
        (LOG, [0.01, 1, 1e308], [-2, 0, 308]),
        (LOG_COUNT, [0, 9, 999], [0, 1, 3]),
    ],
)
def test_values_and_positions_map_to_each_other(scale, values, positions):
    assert scale.forward(np.array(values, float)) == pytest.approx(positions)
    assert [scale.backward(position) for position in positions] == pytest.approx(values)


def test_a_logarithmic_scale_stays_finite_at_both_ends():
    assert np.isfinite(LOG.forward(np.array([0.0, -1.0]))).all()
    assert LOG.backward(400) == LOG_COUNT.backward(400) == 1e308


def test_each_axis_of_a_plot_goes_through_its_own_scale():
    scales = Scales(LOG_COUNT, LOG)
    assert scales.forward([9, 99], [1000, 0.1]).tolist() == [[1, 3], [2, -1]]
    assert scales.limits_of(Box(1, 2, -1, 3)) == Box(9, 99, 0.1, 1000)


def test_a_column_is_shown_as_its_table_wrote_it():
    day = datetime(2024, 3, 1)
    assert scale_of(Column("when", day_zero=day)) == Dates(day)
    assert scale_of(Column("passed", words=("no", "yes"))) == Words(("no", "yes"))
    assert scale_of(Column("area")) == LINEAR


def test_scales_of_different_kinds_are_not_equal():
    assert len({LINEAR, COUNT, LOG, LOG_COUNT}) == 4
