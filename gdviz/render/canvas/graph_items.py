"""This module has pyqtgraph's curve, scatter and image items paint for the canvas.

The items never join a scene, because exports are painted in worker threads, where there can be none.
Each thread has one item of each kind, and gives it the data of one stroke after another.
"""

import threading
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from pyqtgraph import ImageItem, PlotCurveItem, ScatterPlotItem
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from gdviz.core.base.arrays import Array

Palette = NDArray[np.uint8]  # Each of its rows is the red, green, blue and opacity of one colour.


class _CurveItem(PlotCurveItem):  # type: ignore[misc]
    """This PlotCurveItem paints separate segments, and can be given new ones quickly."""

    def __init__(self) -> None:
        super().__init__(antialias=True, connect="pairs", skipFiniteCheck=True)
        self.setSegmentedLineMode("on")  # Qt takes several times as long over one thick path.

    def set_segments(self, ends: Array, pen: QPen) -> None:
        """Do as setData() does, but skip the slow notices to a scene, since the item is in none."""
        self.xData, self.yData = ends.T
        self.opts["pen"] = pen
        self._lineSegmentsRendered = False


class _ScatterItem(ScatterPlotItem):  # type: ignore[misc]
    """This ScatterPlotItem paints all of its points, since it has no view to ask which can be seen."""

    def _maskAt(self, _view: QRectF | None) -> NDArray[np.bool_]:
        return np.asarray(self.data["visible"])


class _Items(threading.local):
    """Each thread sees its own items here, which are made when it first needs them."""

    @cached_property
    def curve(self) -> _CurveItem:
        return _CurveItem()

    @cached_property
    def scatter(self) -> ScatterPlotItem:
        return _ScatterItem(pen=None)

    @cached_property
    def image(self) -> ImageItem:
        return ImageItem(axisOrder="row-major")


_ITEMS = _Items()


def paint_segments(painter: QPainter, ends: Array, pen: QPen) -> None:
    """Paint a segment from the first point to the second, from the third to the fourth, and so on."""
    _ITEMS.curve.set_segments(ends, pen)
    _ITEMS.curve.paint(painter, None, None)


def can_stamp(painter: QPainter) -> bool:
    """Tell whether a painter paints the screen, which is the only place for stamp_markers()."""
    return isinstance(painter.device(), QWidget | QPixmap)


def stamp_markers(painter: QPainter, centres: Array, symbol: str, size: float, brush: QBrush) -> None:
    """Paint many markers quickly, by copying one picture of the symbol to the pixel nearest each centre.

    That picture is a QPixmap, which only the main thread may use, and which is no use in a vector file.
    """
    _ITEMS.scatter.setData(centres[:, 0], centres[:, 1], symbol=symbol, size=size, brush=brush)
    painter.save()  # The item resets the painter's transform.
    _ITEMS.scatter.paint(painter, None, painter.device())  # It asks the device for its pixel ratio.
    painter.restore()


def coloured_image(shares: Array, palette: Palette) -> QImage:
    """Return an image of a grid of numbers, in which 0 has a palette's first colour and 1 its last."""
    _ITEMS.image.setImage(shares, levels=(0.0, 1.0), lut=palette)
    _ITEMS.image.render()
    # Qt paints this format fastest, and the converted image owns its pixels.
    image: QImage = _ITEMS.image.qimage.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return image
