"""Axes map positions to pixels and back, and their labels stand at their ticks and clear of each other."""

from datetime import datetime
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF

from gdviz.core.geometry.box import Box
from gdviz.marks.panel import Axis
from gdviz.marks.scales import LINEAR, LOG, Dates, Words
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.style import Style

AXES = Axes(QRectF(50, 10, 400, 200), Box(-1, 3, 10, 30))


def drawn(box, scale=LINEAR, size=(600, 400), equal_units=False):
    """Return the axes that are drawn for a box, and the lines of text that they write."""
    area = QRectF(0, 0, *size)
    canvas = Canvas(Style(), area)
    axes = Axes.draw(canvas, area, box, Axis("across", scale), Axis("upwards", scale), equal_units)
    return axes, canvas.written


def test_positions_and_pixels_map_to_each_other():
    assert AXES.to_pixels(np.array([[0.0, 25.0]])).tolist() == [[150, 60]]
    assert AXES.to_data(np.array([150.0, 60.0])).tolist() == [0, 25]


def test_a_drag_gives_the_roundest_position_within_a_pixel():
    assert AXES.to_round_data(np.array([173.3, 60.4])) == (0.23, 25.0)
    assert str(AXES.to_round_data(np.array([149.9, 60.0]))[0]) == "0.0"


def test_a_far_point_of_a_curve_keeps_its_place_across_and_leaves_the_others_alone():
    pixels = AXES.to_pixels_upright(np.array([[0, 25], [1, 20], [2, 1e308]]))
    assert pixels[:2].tolist() == [[150, 60], [250, 110]]
    assert pixels[2, 0] == 350 and -1e15 < pixels[2, 1] < -1e6


@pytest.mark.parametrize("box", [Box(0, 1, 0, 50), Box(0, 50, 0, 1)])
def test_equal_units_show_the_whole_box_with_square_units(qapp, box):
    axes, _ = drawn(box, equal_units=True)
    assert axes.box.holds(box, slack=1e-12)
    assert axes.box.width / axes.rect.width() == pytest.approx(axes.box.height / axes.rect.height())


def test_a_label_stands_at_its_tick(qapp):
    axes, written = drawn(Box(0, 10, 100, 200))
    centres = {line.text: line.rect.center() for line in written}
    assert [centres["4"].x(), centres["160"].y()] == pytest.approx(axes.to_pixels(np.array([4.0, 160.0])))


@pytest.mark.parametrize("size", [(180, 130), (320, 240), (1200, 700)])
@pytest.mark.parametrize(
    ("scale", "low", "high"),
    [
        (LINEAR, -7, 4),
        (LINEAR, 1, 1 + 1e-12),
        (LINEAR, -1e303, 1e303),
        (LOG, -300, 308),
        (LOG, 0, 1),
        (Dates(datetime(2024, 2, 27)), 0, 0.4),
        (Dates(datetime(2024, 2, 27)), 0, 400),
        (Words(("不吸烟", "吸烟")), -0.1, 1.1),
    ],
)
def test_no_two_labels_overlap(qapp, size, scale, low, high):
    _, written = drawn(Box(low, high, low, high), scale, size)
    assert len(written) > 2
    assert not [(a.text, b.text) for a, b in combinations(written, 2) if a.rect.intersects(b.rect)]
