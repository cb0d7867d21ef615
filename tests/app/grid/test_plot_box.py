"""The PlotBox pans and zooms by exactly as much as it is asked to, whatever the plot's range."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent

from gdviz.app.grid.plot_box import DrawnRange, PlotBox
from gdviz.core.geometry.box import Box

RECT = QRectF(50, 10, 400, 200)
BOXES = [
    Box(0, 8, 1, 5),  # This one has equal units.
    Box(-3, 30, 0, 1e6),
    Box(0, 30, 0, 1e303),
    Box(-1e303, 1e303, 0, 1e303),
    Box(0, 1e-290, 0, 3e-290),
    Box(1, 1 + 1e-11, -7 - 1e-10, -7),
]


class FakePlot:
    """A FakePlot shows whatever its PlotBox reports."""

    def __init__(self, box, has_axes=True):
        self.box, self.is_stretched = box, False
        self.plot_box = PlotBox(lambda: DrawnRange(self.box, RECT, has_axes), self.look_at)

    def look_at(self, box, is_stretch):
        self.box, self.is_stretched = box, is_stretch

    def edges_within(self, before):
        """Return the left, bottom, right and top edges as shares of an earlier box."""
        corners = np.array([self.box.corner, self.box.corner + self.box.size])
        return pytest.approx(((corners - before.corner) / before.size).ravel().tolist(), abs=2e-4)


def wheel(angle, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase, modifier=Qt.KeyboardModifier.NoModifier):
    at = RECT.center()
    return QWheelEvent(
        at, at, QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, modifier, phase, False
    )


@pytest.mark.parametrize("box", BOXES)
def test_the_picture_follows_the_pointer(qapp, box):
    plot = FakePlot(box)
    plot.plot_box.pan_by_pixels(QPointF(40, 50))
    assert plot.edges_within(box) == [-0.1, 0.25, 0.9, 1.25]


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize(
    ("pixel", "edges", "is_stretched"),
    [
        ((150, 60), [0.125, 0.375, 0.625, 0.875], False),  # This is inside the plot,
        ((20, 60), [0, 0.375, 1, 0.875], True),  # over the labels on the left,
        ((150, 230), [0.125, 0, 0.625, 1], True),  # over the labels below,
        ((20, 230), [0, 0, 0.5, 0.5], False),  # and in the corner between them.
    ],
)
def test_a_zoom_keeps_what_is_under_the_pointer_in_place(qapp, box, pixel, edges, is_stretched):
    plot = FakePlot(box)
    plot.plot_box.zoom_at(QPointF(*pixel), 2)
    assert plot.edges_within(box) == edges
    assert plot.is_stretched == is_stretched


@pytest.mark.parametrize("box", BOXES)
def test_the_keys_pan_by_shares_and_zoom_about_the_centre(qapp, box):
    plot = FakePlot(box)
    plot.plot_box.move_camera((2, 1), right=0.1, up=-0.2)
    assert plot.edges_within(box) == [0.35, -0.2, 0.85, 0.8]


def test_the_view_box_holds_the_true_range_and_locks_equal_units(qapp):
    plot = FakePlot(Box(0, 8, 1, 5))
    assert plot.plot_box.prepare_to_drag()
    assert plot.plot_box.viewRange() == [[0, 8], [1, 5]]
    assert plot.plot_box.state["aspectLocked"] == 1
    plot.box = Box(0, 8, 1, 50)
    plot.plot_box.prepare_to_drag()
    assert plot.plot_box.viewRange() == [[0, 8], [1, 50]]
    assert not plot.plot_box.state["aspectLocked"]


@pytest.mark.parametrize("box", [*BOXES, Box(1e308, 1.7e308, -1.7e308, -1e308)])
@pytest.mark.parametrize("factor", [1e-30, 1e30])
def test_zooming_without_end_stops_at_what_floats_can_show(qapp, box, factor):
    plot = FakePlot(box)
    for _ in range(25):
        plot.plot_box.zoom_at(QPointF(150, 60), factor)
    narrowest = np.maximum(1e-12 * np.abs(plot.box.centre), 1e-300)
    assert (plot.box.size > 1e303).any() or (plot.box.size < 4 * narrowest).any()
    plot.plot_box.pan_by_pixels(QPointF(4_000, -4_000))
    assert (plot.box.size <= 1.001e304).all()
    assert (plot.box.size >= 0.999e-12 * np.abs(plot.box.centre)).all()


def test_a_plot_without_axes_zooms_about_its_centre_and_is_not_dragged(qapp):
    plot = FakePlot(BOXES[1], has_axes=False)
    plot.plot_box.zoom_at(QPointF(20, 60), 2)
    assert plot.edges_within(BOXES[1]) == [0.25, 0.25, 0.75, 0.75]
    assert not plot.plot_box.prepare_to_drag()


NOTCH_IN = [0.5 - 0.5 / 1.35] * 2 + [0.5 + 0.5 / 1.35] * 2


@pytest.mark.parametrize(
    ("how", "edges"),
    [
        ({"angle": (0, 120)}, NOTCH_IN),
        ({"angle": (160, 0)}, [-0.1, 0, 0.9, 1]),
        ({"angle": (0, 120), "pixels": (0, 20), "phase": Qt.ScrollPhase.ScrollUpdate}, [0, 0.1, 1, 1.1]),
        ({"angle": (0, 120), "phase": Qt.ScrollPhase.ScrollMomentum}, [0, 0, 1, 1]),
        (
            {
                "angle": (0, 120),
                "phase": Qt.ScrollPhase.ScrollUpdate,
                "modifier": Qt.KeyboardModifier.ControlModifier,
            },
            NOTCH_IN,
        ),
    ],
)
def test_a_wheel_zooms_and_two_fingers_pan(qapp, how, edges):
    plot = FakePlot(BOXES[0])
    plot.plot_box.follow_wheel(wheel(**how))
    assert plot.edges_within(BOXES[0]) == edges
