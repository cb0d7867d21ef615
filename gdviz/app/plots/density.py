"""Too many points for markers: a picture of their density, in which each outlier is still a dot."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdviz.core.base.arrays import Array, Indices
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.plots.axes import Axes

ROWS_AT_ONCE = 65_536
MOST_OUTLIERS = 300


class Density:
    def __init__(self, x: Array, y: Array, axes: Axes, cell: float, colour: str) -> None:
        self._rect = axes.rect
        columns = max(int(axes.rect.width() / cell), 1)
        rows = max(int(axes.rect.height() / cell), 1)
        counts = np.zeros((rows + 2) * (columns + 2), dtype=np.int64)  # with a border for what is outside
        for first in range(0, len(x), ROWS_AT_ONCE):
            chunk = slice(first, first + ROWS_AT_ONCE)
            across = _bins(x[chunk], axes.box.left, axes.box.width, columns)
            down = _bins(y[chunk], axes.box.top, -axes.box.height, rows)
            counts += np.bincount(down * (columns + 2) + across, minlength=len(counts))
        grid = counts.reshape(rows + 2, columns + 2)[1:-1, 1:-1]
        opacity = np.where(grid > 0, 70 + 185 * np.log1p(grid) / np.log1p(max(grid.max(), 1)), 0)
        pixels = opacity.astype(np.uint32) << 24 | QColor(colour).rgb() & 0xFFFFFF
        image = QImage(pixels.tobytes(), columns, rows, QImage.Format.Format_ARGB32)
        self._image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        self._outliers = (_loneliest(grid)[:, ::-1] + 0.5) / [columns, rows]

    def paint(self, canvas: Canvas) -> None:
        rect = self._rect
        canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        canvas.painter.drawImage(rect, self._image, QRectF(self._image.rect()))
        outliers = self._outliers * [rect.width(), rect.height()] + [rect.left(), rect.top()]
        canvas.markers(outliers, 0.4 * canvas.em, canvas.theme.points)


def _bins(values: Array, origin: float, extent: float, count: int) -> Indices:
    with np.errstate(all="ignore"):
        return np.asarray(np.clip((values - origin) / extent * count + 1, 0, count + 1).astype(np.int64))


def _loneliest(grid: Indices) -> Array:
    """The occupied cells with hardly any occupied cell around them."""
    occupied = np.pad(grid > 0, 3).astype(np.int32)
    rows, columns = grid.shape
    across = sum(occupied[:, shift : shift + columns] for shift in range(7))
    around = np.asarray(sum(np.asarray(across)[shift : shift + rows] for shift in range(7)))
    cells = np.argwhere((grid > 0) & (around <= 3))
    return cells[np.argsort(around[tuple(cells.T)], kind="stable")[:MOST_OUTLIERS]].astype(float)
