"""pyqtgraph's items paint what they are given, where they are told, in any thread and on any device."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from pyqtgraph.functions import ndarray_from_qimage
from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator

from gdviz.render.canvas import graph_items
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.strokes import brush, pen
from gdviz.render.theme.style import Style

SIDE = 200
WHITE = "#ffffff"
# These are more markers than are ever painted one by one on the screen. No two of them touch.
CROWD = np.mgrid[5:SIDE:10, 5:SIDE:10].reshape(2, -1).T + np.random.default_rng(0).uniform(-1, 1, (400, 2))

pytestmark = pytest.mark.usefixtures("qapp")


def brightness(paint, screen_ratio=None):
    """Paint on black, on a screen with this pixel ratio or else on an image, and return the greys."""
    side = round(SIDE * (screen_ratio or 1))
    device = QPixmap(side, side) if screen_ratio else QImage(side, side, QImage.Format.Format_RGB32)
    device.setDevicePixelRatio(screen_ratio or 1)
    device.fill("black")
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    image = device.toImage() if screen_ratio else device
    return ndarray_from_qimage(image)[..., 1] / 255


def crowd_canvas():
    canvas = Canvas(Style(), QRectF(0, 0, SIDE, SIDE))
    canvas.markers(CROWD, 4.5, WHITE)
    return canvas


def centres_of_the_crowd(greys):
    """Return the middle of the light in each marker's own square, in pixels of the device."""
    side = len(greys) // 20
    squares = greys.reshape(20, side, 20, side).transpose(2, 0, 1, 3).reshape(400, side, side)
    middles = np.arange(side) + 0.5
    within = np.column_stack([squares.sum(axis=1) @ middles, squares.sum(axis=2) @ middles])
    return CROWD // 10 * side + within / squares.sum(axis=(1, 2))[:, None]


def test_each_thread_paints_its_own_segments_as_qt_would():
    def is_as_qt_would(seed):
        ends = np.random.default_rng(seed).uniform(0, SIDE, (20, 2))

        def plainly(painter):
            painter.setPen(pen(WHITE, 2.5))
            painter.drawLines([QLineF(*segment) for segment in ends.reshape(-1, 4)])

        painted = brightness(lambda painter: graph_items.paint_segments(painter, ends, pen(WHITE, 2.5)))
        return painted.any() and (painted == brightness(plainly)).all()

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(is_as_qt_would, range(30)))


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_crowd_on_the_screen_has_its_size_and_is_within_half_a_pixel(ratio):
    greys = brightness(crowd_canvas().paint, ratio)
    assert np.abs(centres_of_the_crowd(greys) - ratio * CROWD).max() < 0.52
    assert greys.sum() / ratio**2 == pytest.approx(400 * np.pi * 2.25**2, rel=0.03)


def test_a_crowd_in_an_exported_image_is_exactly_in_place():
    assert np.abs(centres_of_the_crowd(brightness(crowd_canvas().paint)) - CROWD).max() < 0.05


def test_stamping_follows_the_painters_transform_and_leaves_it_as_it_was():
    def paint(painter):
        painter.translate(100, 50)
        graph_items.stamp_markers(painter, np.array([[10.0, 20.0]]), "o", 6, brush(WHITE))
        assert painter.transform().dx() == 100

    assert brightness(paint, screen_ratio=1)[70, 110] == 1


def test_lines_and_a_crowd_stay_vectors_in_an_svg(tmp_path):
    canvas = crowd_canvas()
    canvas.line(CROWD[:5], WHITE, 2)
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "plot.svg"))
    svg.setSize(QSize(SIDE, SIDE))
    with QPainter(svg) as painter:
        canvas.paint(painter)
    text = (tmp_path / "plot.svg").read_text()
    assert (text.count("<circle"), text.count("<polyline"), text.count("<image")) == (400, 4, 0)


def test_an_image_takes_its_colours_from_the_palette_and_outlasts_the_next():
    palette = np.array([[255, 0, 0, 255], [0, 0, 0, 0], [0, 0, 255, 255]], np.uint8)
    image = graph_items.coloured_image(np.array([[0.0, 0.5, 1.0], [1.0, 1.0, 0.0]]), palette)
    graph_items.coloured_image(np.zeros((2, 3)), palette)
    assert [image.pixel(x, 0) for x in range(3)] == [0xFFFF0000, 0, 0xFF0000FF]
    assert image.pixel(2, 1) == 0xFFFF0000
