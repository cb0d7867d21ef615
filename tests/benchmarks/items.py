"""This benchmark tries pyqtgraph's items beside plain calls of Qt, at the sizes that gdviz draws.

It gives the reasons for which of the two does each job: processor time, look, SVG output and exactness.
"""

import time
from itertools import combinations

import numpy as np
from pyqtgraph import AxisItem, PlotCurveItem, ScatterPlotItem, ViewBox
from pyqtgraph.functions import ndarray_from_qimage
from PySide6.QtCore import QBuffer, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgGenerator

from gdviz.app.launch import application
from gdviz.core.geometry.box import Box
from gdviz.marks.panel import Axis
from gdviz.render.canvas import graph_items
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.shapes import polygon
from gdviz.render.canvas.strokes import brush, pen
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.fonts import font
from gdviz.render.theme.style import Style
from tests.benchmarks.row import row

AREA = QRectF(0, 0, 700, 450)
INK = "#000000"
ROUNDS = 41
KEPT = []  # PySide can crash if it frees a ViewBox that is in no scene.


def measure():
    application()
    for trials in (lines, markers, images, axis_labels, equal_units):
        yield from trials()


def timed(work, plain, item, against="Plain Qt"):
    """Return a row with the median processor time of each way to paint. They take turns."""
    screen, times = QPixmap(AREA.size().toSize()), {plain: [], item: []}
    screen.fill("white")
    with QPainter(screen) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for _ in range(ROUNDS):
            for paint, seconds in times.items():
                painter.save()
                began = time.process_time()
                paint(painter)
                seconds.append(time.process_time() - began)
                painter.restore()
    usual, tried = (1e6 * np.median(seconds) for seconds in times.values())
    return row(work, [tried], "µs", usual, against)


def darkness(paint):
    """Return how dark a way of painting makes each pixel of a white screen, from 0 to 255."""
    screen = QPixmap(AREA.size().toSize())
    screen.fill("white")
    with QPainter(screen) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    image = screen.toImage()
    return 255 - ndarray_from_qimage(image)[..., 1].astype(int)


def largest_difference(work, plain, item):
    return row(f"{work}: largest difference", [np.abs(darkness(item) - darkness(plain)).max()], "of 255")


def bitmaps_in_svg(work, paint):
    output, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(output)
    with QPainter(svg) as painter:
        paint(painter)
    return row(f"{work}: in an SVG", [output.data().data().count(b"<image")], "bitmaps")


def lines():
    for count in (2, 30, 2_000):
        along = np.linspace(0, 1, count)
        yield from line_trial(
            np.column_stack([50 + 600 * along, 225 + 150 * np.sin(20 * along) * (1 - along)])
        )


def line_trial(points):
    ends, line_pen = np.repeat(points, 2, axis=0)[1:-1], pen(INK, 2.5)
    pairs, whole_path = polygon(ends), PlotCurveItem(antialias=True)

    def plain(painter):
        painter.setPen(line_pen)
        if len(points) == 2:
            painter.drawLine(QLineF(pairs[0], pairs[1]))
        else:
            painter.drawLines(pairs.data(), len(ends) // 2)

    def as_segments(painter):
        graph_items.paint_segments(painter, ends, line_pen)

    def as_one_path(painter):
        whole_path.setData(*points.T, pen=line_pen)
        whole_path.paint(painter, None, None)

    work = f"PlotCurveItem, {len(points):,} points"
    yield timed(f"{work}, as one path", plain, as_one_path)
    yield timed(f"{work}, as segments", plain, as_segments)
    yield largest_difference(f"{work}, as segments", plain, as_segments)


class UnstampedScatterItem(ScatterPlotItem):
    def _maskAt(self, _view):
        return self.data["visible"]


def markers():
    random = np.random.default_rng(0)
    for count, size in ((1, 12), (50, 7.8), (300, 7.8), (2_000, 4.5)):
        yield from marker_trial(random.uniform(20, 430, (count, 2)), size)
    yield row("ScatterPlotItem, stamped: furthest out of place", [max(map(stamp_error, range(20)))], "pixels")


def marker_trial(centres, size):
    unstamped = UnstampedScatterItem(pen=None, brush=brush(INK), size=size, antialias=True, useCache=False)

    def plain(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        for x, y in centres.tolist():
            painter.setBrush(brush(INK))
            painter.drawEllipse(QPointF(x, y), size / 2, size / 2)

    def as_vectors(painter):
        unstamped.setData(*centres.T)
        unstamped.paint(painter, None, None)

    def stamped(painter):
        graph_items.stamp_markers(painter, centres, "o", size, brush(INK))

    work = f"ScatterPlotItem, markers × {len(centres):,}"
    yield timed(f"{work}, as vectors", plain, as_vectors)
    yield timed(f"{work}, stamped", plain, stamped)
    if len(centres) == 50:
        yield bitmaps_in_svg(f"{work}, stamped", stamped)


def stamp_error(twentieths):
    """Return how far across from its centre a stamped marker lands."""
    centre = np.array([[100 + twentieths / 20, 100]])
    columns = darkness(lambda painter: graph_items.stamp_markers(painter, centre, "o", 6, brush(INK))).sum(0)
    return abs(np.average(np.arange(len(columns)) + 0.5, weights=columns) - centre[0, 0])


def images():
    shading = np.add.outer(np.linspace(0, 0.5, 56), np.linspace(0, 0.5, 56))
    yield from image_trial("ImageItem, class shading", lambda: shading, is_smooth=True)
    shape = 180, 280
    rows = np.random.default_rng(0).normal(0.5, 0.1, (2, 1_000_000)).clip(0, 0.999)

    def density():
        down, across = (rows * np.array(shape)[:, None]).astype(int)
        fullness = np.log1p(np.bincount(down * shape[1] + across, minlength=np.prod(shape)))
        return (fullness / fullness.max()).reshape(shape)

    yield from image_trial("ImageItem, density of a million rows", density, is_smooth=False)


def image_trial(work, find_shares, is_smooth):
    palette = np.zeros((256, 4), np.uint8)
    palette[:, 3] = np.arange(256)

    def stretch(painter, image):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        painter.drawImage(AREA, image)

    def plain(painter):
        pixels = (255 * find_shares()).round().astype(np.uint32) << 24
        rows, columns = pixels.shape
        stretch(painter, QImage(pixels.tobytes(), columns, rows, QImage.Format.Format_ARGB32_Premultiplied))

    def item(painter):
        stretch(painter, graph_items.coloured_image(find_shares(), palette))

    yield timed(work, plain, item)
    yield largest_difference(work, plain, item)


class UnviewedAxisItem(AxisItem):
    def mapToDevice(self, point):
        return point


def axis_labels():
    """Count the small plots, with a hall's large text, whose labels below overlap or are too few."""
    style, area, random = Style(em=28, presenting=True), QRectF(0, 0, 480, 360), np.random.default_rng(0)
    item, image = UnviewedAxisItem("bottom"), QImage(1, 1, QImage.Format.Format_RGB32)
    item.setStyle(maxTickLevel=0, tickFont=font(round(style.em * style.small)))
    KEPT.append(item)
    faults = {"AxisItem": 0, "Axes": 0}
    with QPainter(image) as painter:
        for _ in range(100):
            low, high = sorted(random.uniform(-1, 1, 2) * 10 ** random.uniform(-4, 7))
            canvas = Canvas(style, area)
            plot = Axes.draw(canvas, area, Box(low, high, 0, 1), Axis(""), Axis("")).rect
            item.setGeometry(QRectF(plot.left(), plot.bottom(), plot.width(), 3 * style.em))
            item.setRange(low, high)
            _line, _ticks, texts = item.generateDrawSpecs(painter)
            faults["AxisItem"] += is_unreadable([rect for rect, _flags, _text in texts])
            faults["Axes"] += is_unreadable(
                [line.rect for line in canvas.written if line.rect.top() > plot.bottom()]
            )
    for name, count in faults.items():
        yield row(f"Labels placed by {name}: overlapping, or fewer than two", [count], "of 100 axes")


def is_unreadable(labels):
    return len(labels) < 2 or any(first.intersects(second) for first, second in combinations(labels, 2))


def equal_units():
    view_box, box = ViewBox(enableMenu=False, lockAspect=True, defaultPadding=0), Box(0, 3, 0, 7)
    view_box.setGeometry(AREA)
    KEPT.append(view_box)

    def plain(_painter):
        box.with_aspect(AREA.width() / AREA.height())

    def item(_painter):
        view_box.setRange(xRange=(box.left, box.right), yRange=(box.bottom, box.top))
        Box.around(np.transpose(view_box.viewRange()))

    yield timed("ViewBox, widening a box to equal units", plain, item, against="Box.with_aspect")
