"""The probability of each class, shaded over the plot, and the boundary where it is one half."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.analysis.data_marks import ScoreMap
from gdviz.app.plots.example_marks import class_colours
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.costs.losses import sigmoid
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.plots.axes import Axes

LEVELS = 256


def paint_probability(canvas: Canvas, axes: Axes, scores: ScoreMap, theta: Array, opacity: float) -> None:
    """Each class's colour, as strong as its probability is above one half. The points show through."""
    with quietly():
        levels = (sigmoid(scores.at(theta)[::-1]) * (LEVELS - 1)).round().astype(np.uint8)
    pixels = _palette(class_colours(canvas.theme), opacity)[levels]
    rows, columns = pixels.shape
    image = QImage(pixels.tobytes(), columns, rows, QImage.Format.Format_ARGB32_Premultiplied)
    is_map = rows > 1  # a single row is fine enough without smoothing
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_map)
    # The grid's outer points lie on the plot's edges, and a pixel's middle is half a pixel in.
    top, height = (0.5, rows - 1) if is_map else (0.0, 1)
    canvas.painter.drawImage(axes.rect, image, QRectF(0.5, top, columns - 1, height))


@cache
def _palette(colours: tuple[str, str], opacity: float) -> NDArray[np.uint32]:
    sides = np.linspace(-1, 1, LEVELS)
    alphas = np.abs(sides) * opacity
    channels = np.array([QColor(colours[int(side > 0)]).getRgb() for side in sides]) * alphas[:, None]
    red, green, blue, alpha = channels.round().astype(np.uint32).T
    return np.asarray(alpha << 24 | red << 16 | green << 8 | blue)
