"""This module pans and zooms a plot, with pyqtgraph's ViewBox."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from pyqtgraph import ViewBox, setConfigOption
from pyqtgraph.GraphicsScene.mouseEvents import MouseDragEvent
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QGraphicsWidget

from gdviz.core.base.arrays import quietly
from gdviz.core.geometry.box import Box

setConfigOption("mouseRateLimit", 0)  # Qt already merges pointer moves, and dropping more loses the last.

Zoom = tuple[float, float]  # This is how many times closer to look, across and up.
NOTCH_ZOOM = 1.35  # One notch of the wheel looks this many times closer.
NOTCH_ANGLE = 120  # Qt reports one notch as this many eighths of a degree.
ANGLE_PER_PIXEL = 4  # This converts a swipe that the system reports only as an angle.


class DrawnRange(NamedTuple):
    """A DrawnRange says which part of the plane a plot shows, and on which pixels."""

    box: Box  # It is in positions along the axes, so it holds logarithms where an axis is logarithmic.
    rect: QRectF
    has_axes: bool = True  # The 3D surface has none: its pixels do not map to the box one for one.

    @property
    def has_equal_units(self) -> bool:
        return math.isclose(self.box.width / self.rect.width(), self.box.height / self.rect.height())


class PlotBox(ViewBox):  # type: ignore[misc]
    """A PlotBox holds a plot's true range, moves it as the user asks, and reports where it ends up.

    It paints nothing. The plot has the last word on its range (the cost curve never shows steps
    before 0), so the PlotBox calls `drawn_range` before each move. That returns None if there is
    nothing to move. `look_at` is then told the new box, and whether one axis was stretched alone.
    """

    # ViewBox's own hook only prepares for painting. It also makes PySide wrap children that are half
    # built or half destroyed, which can crash the program once the garbage collector frees them.
    itemChange = QGraphicsWidget.itemChange  # noqa: N815

    def __init__(
        self, drawn_range: Callable[[], DrawnRange | None], look_at: Callable[[Box, bool], None]
    ) -> None:
        super().__init__(enableMenu=False, defaultPadding=0)
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._drawn_range, self._look_at = drawn_range, look_at

    def prepare_to_drag(self) -> bool:
        """Cover the plot, so that the scene sends drags here, and tell whether it can be dragged."""
        drawn = self._follow_plot()
        return drawn is not None and drawn.has_axes

    def mouseDragEvent(self, event: MouseDragEvent) -> None:
        # ViewBox's own handler inverts a matrix, which overflows if both ranges are beyond about 10^±150.
        event.accept()
        self.pan_by_pixels(event.pos() - event.lastPos())

    def pan_by_pixels(self, moved: QPointF) -> None:
        """Move the picture along with a pointer that has moved so far."""
        if drawn := self._follow_plot():
            self._pan(right=-moved.x() / drawn.rect.width(), up=moved.y() / drawn.rect.height())
            self._report()

    def move_camera(self, zoom: Zoom, right: float, up: float) -> None:
        """Pan by these shares of the plot's width and height, and zoom about its centre."""
        if self._follow_plot():
            self._pan(right, up)
            self._zoom(zoom, about=self.viewRect().center())

    def zoom_at(self, pixel: QPointF, factor: float) -> None:
        """Zoom about a pixel. Over the labels of one axis, zoom along that axis alone."""
        drawn = self._follow_plot()
        if drawn is None:
            return
        if drawn.has_axes:
            self._zoom(_zoom_for(pixel, drawn.rect, factor), about=_nearest_position(pixel, drawn))
        else:
            self._zoom((factor, factor), about=self.viewRect().center())

    def follow_wheel(self, event: QWheelEvent) -> None:
        """Zoom for a wheel, and pan for two fingers. Windows reports a pinch as the wheel with Ctrl held."""
        if event.phase() is Qt.ScrollPhase.ScrollMomentum:
            return
        turned = QPointF(event.angleDelta())
        is_trackpad = event.phase() is not Qt.ScrollPhase.NoScrollPhase
        is_swipe = is_trackpad or abs(turned.x()) > abs(turned.y())
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or not is_swipe:
            self.zoom_at(event.position(), NOTCH_ZOOM ** (turned.y() / NOTCH_ANGLE))
        elif not event.pixelDelta().isNull():
            self.pan_by_pixels(QPointF(event.pixelDelta()))
        elif not turned.isNull():
            self.pan_by_pixels(turned / ANGLE_PER_PIXEL)

    def _follow_plot(self) -> DrawnRange | None:
        """Take on the plot's place, range and equal units, and return them."""
        drawn = self._drawn_range()
        if drawn is None:
            return None
        box = Box.centred(drawn.box.centre, drawn.box.size)  # Typed limits may be too large to add up.
        self.setGeometry(drawn.rect)
        self.setAspectLocked(drawn.has_equal_units)
        self.setRange(xRange=(box.left, box.right), yRange=(box.bottom, box.top))
        return drawn._replace(box=box)

    def _pan(self, right: float, up: float) -> None:
        shown = self.viewRect()
        self.translateBy((right * shown.width(), up * shown.height()))

    def _zoom(self, zoom: Zoom, about: QPointF) -> None:
        across, up = zoom
        is_stretch = across != up
        if is_stretch:
            self.setAspectLocked(False)
        size = np.array(self.viewRect().size().toTuple())
        with quietly():  # Box.centred stops short of ranges that would overflow, or shrink to nothing.
            zoomed = Box.centred(np.array(about.toTuple()), size / zoom)
        self.scaleBy((zoomed.size / size).tolist(), center=about)
        self._report(is_stretch)

    def _report(self, is_stretch: bool = False) -> None:
        low, high = np.transpose(self.viewRange())
        self._look_at(Box.centred((low + high) / 2, high - low), is_stretch)


def _zoom_for(pixel: QPointF, plot: QRectF, factor: float) -> Zoom:
    """Return the zoom along each axis, which depends on whose labels the pixel is over."""
    is_left, is_below = pixel.x() < plot.left(), pixel.y() > plot.bottom()
    if is_left and not is_below:
        return 1.0, factor
    if is_below and not is_left:
        return factor, 1.0
    return factor, factor


def _nearest_position(pixel: QPointF, drawn: DrawnRange) -> QPointF:
    """Return the position under a pixel, or on the nearest edge if the pixel is outside the plot."""
    rect, box = drawn.rect, drawn.box
    shares = (pixel.x() - rect.left()) / rect.width(), (rect.bottom() - pixel.y()) / rect.height()
    return QPointF(*(box.corner + np.clip(shares, 0, 1) * box.size))
