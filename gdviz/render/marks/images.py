"""These functions draw the two marks that are images: a density of points, and the shading of classes."""

from functools import cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.geometry.box import Box
from gdviz.marks.shapes import Density, Shading
from gdviz.render.canvas.graph_items import Palette, coloured_image
from gdviz.render.marks.easel import Easel

CELLS_AN_EM = 6
ROWS_AT_ONCE = 65_536  # Counting more at once would take much memory.
FAINTEST = 70  # A cell with one point has this opacity, of 255.
MOST_OUTLIERS = 300
OUTLIER_REACH = 3  # An outlier has hardly any point within so many cells.
SHADES = 256
OPACITY = 3  # This column of a palette follows red, green and blue.


def draw_density(density: Density, easel: Easel) -> None:
    canvas, rect, box = easel.canvas, easel.canvas.bounds, easel.pane.axes.box
    cell = canvas.em / CELLS_AN_EM
    shape = max(int(rect.height() / cell), 1), max(int(rect.width() / cell), 1)
    counts = easel.memory.recall(
        (Density, density.colour), (density, box, shape), lambda: _counts(density, box, *shape)
    )
    fullness = np.log1p(counts) / np.log1p(max(counts.max(), 1))
    canvas.image(coloured_image(fullness, _density_palette(easel.colour(density.colour))), rect)
    shares = (_loneliest_cells(counts) + 0.5) / shape
    outliers = shares[:, ::-1] * [rect.width(), rect.height()] + [rect.left(), rect.top()]
    canvas.markers(outliers, 0.4 * canvas.em, canvas.theme.points)


def _counts(density: Density, box: Box, rows: int, columns: int) -> Indices:
    """Count the points in each cell of a grid over the box, from the top left."""
    counts = np.zeros((rows + 2) * (columns + 2), dtype=np.int64)  # A border takes what is outside.
    for first in range(0, len(density.across), ROWS_AT_ONCE):
        chunk = slice(first, first + ROWS_AT_ONCE)
        column = _cells(density.across[chunk], box.left, box.width, columns)
        row = _cells(density.up[chunk], box.top, -box.height, rows)
        counts += np.bincount(row * (columns + 2) + column, minlength=len(counts))
    return counts.reshape(rows + 2, columns + 2)[1:-1, 1:-1]


def _cells(values: Array, origin: float, extent: float, count: int) -> Indices:
    """Return each value's cell, from 1 to `count`. A value outside gets 0, or `count` + 1."""
    with quietly():
        return np.asarray(np.clip((values - origin) / extent * count + 1, 0, count + 1).astype(np.int64))


def _loneliest_cells(counts: Indices) -> Array:
    """Return the row and column of the occupied cells that have hardly any occupied cell around them."""
    occupied = np.pad(counts > 0, OUTLIER_REACH).astype(np.int32)
    (rows, columns), shifts = counts.shape, range(2 * OUTLIER_REACH + 1)
    beside = np.sum([occupied[:, shift : shift + columns] for shift in shifts], axis=0)
    around = np.sum([beside[shift : shift + rows] for shift in shifts], axis=0)
    cells = np.argwhere((counts > 0) & (around <= 3))
    loneliest_first = np.argsort(around[tuple(cells.T)], kind="stable")
    return cells[loneliest_first[:MOST_OUTLIERS]].astype(float)


def draw_shading(shading: Shading, easel: Easel) -> None:
    first, second = map(easel.colour, shading.colours)
    image = coloured_image(shading.probabilities[::-1], _shading_palette(first, second, shading.opacity))
    rows, columns = shading.probabilities.shape
    is_map = rows > 1  # A single row is fine enough without smoothing.
    # The grid's outer points lie on the plot's edges, and a pixel's middle is half a pixel in.
    part = QRectF(0.5, 0.5, columns - 1, rows - 1) if is_map else QRectF(0.5, 0, columns - 1, 1)
    easel.canvas.image(image, easel.canvas.bounds, part, smooth=is_map)


@cache
def _density_palette(colour: str) -> Palette:
    """Return the shades of a density, from an empty cell, which is clear, to the fullest one."""
    palette = np.array([QColor(colour).getRgb()] * SHADES, dtype=np.uint8)
    palette[:, OPACITY] = np.linspace(FAINTEST, 255, SHADES)
    palette[0, OPACITY] = 0
    return palette


@cache
def _shading_palette(first: str, second: str, opacity: float) -> Palette:
    """Return the shades of a probability, from certainly the first class to certainly the second."""
    leanings = np.linspace(-1, 1, SHADES)
    colours = [QColor(second if leaning > 0 else first) for leaning in leanings]
    palette = np.array([colour.getRgb() for colour in colours], dtype=np.uint8)
    palette[:, OPACITY] = np.round(255 * opacity * np.abs(leanings))
    return palette
