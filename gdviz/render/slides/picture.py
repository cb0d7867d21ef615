"""This module paints the picture that an author has put on a page."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from gdviz.render.canvas.canvas import Canvas


def paint_picture(canvas: Canvas, content: bytes, area: QRectF) -> None:
    """Paint the contents of an image file in the middle of an area, as large as they fit."""
    size = QSizeF(_decoded(content).size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(area.topLeft(), size)
    place.moveCenter(area.center())
    canvas.add(_paint_resized, place, content, place)


def _paint_resized(painter: QPainter, content: bytes, place: QRectF) -> None:
    """Resize a picture to the device's own pixels first, since a painter would shrink it roughly."""
    device_pixels_per_unit = painter.deviceTransform().m11()
    size = (place.size() * device_pixels_per_unit).toSize()
    if not size.isEmpty():
        painter.drawImage(place, _resized(content, size.width(), size.height()))


@lru_cache(maxsize=4)
def _decoded(content: bytes) -> QImage:
    return QImage.fromData(content)


@lru_cache(maxsize=4)
def _resized(content: bytes, width: int, height: int) -> QImage:
    return _decoded(content).scaled(QSize(width, height), mode=Qt.TransformationMode.SmoothTransformation)
