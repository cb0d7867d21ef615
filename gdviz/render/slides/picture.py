"""This module paints the picture that an author has put on a page, which may be a slide of their deck."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from gdviz.files.decks import slide_pixels, slide_size
from gdviz.lessons.page import DeckSlide, PagePicture
from gdviz.render.canvas.canvas import Canvas

MOST_PIXELS_OF_A_THUMBNAIL = 600_000


def paint_picture(canvas: Canvas, picture: PagePicture, area: QRectF) -> QRectF:
    """Paint a picture in the middle of an area, as large as it fits, and return where that is."""
    place = _place_in(area, picture)
    canvas.add(_paint_resized, place, picture, place)
    return place


def prepare_picture(picture: PagePicture, area: QRectF, device_pixels_per_unit: float) -> None:
    """Do the slow part of painting a picture ahead of time. Any thread may."""
    _for_device(picture, _place_in(area, picture), device_pixels_per_unit)


def _place_in(area: QRectF, picture: PagePicture) -> QRectF:
    """Return the picture's place. It lies on whole pixels, between which it would be blurred."""
    place = QRectF(area.topLeft(), _shape_of(picture).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(area.center())
    return QRectF(place.toRect())


def _paint_resized(painter: QPainter, picture: PagePicture, place: QRectF) -> None:
    """Resize a picture to the device's own pixels first, since a painter would shrink it roughly."""
    painter.drawImage(place, _for_device(picture, place, painter.deviceTransform().m11()))


def _for_device(picture: PagePicture, place: QRectF, device_pixels_per_unit: float) -> QImage:
    width, height = (place.size() * device_pixels_per_unit).toSize().expandedTo(QSize(1, 1)).toTuple()
    is_small = width * height <= MOST_PIXELS_OF_A_THUMBNAIL
    return (_kept_thumbnail if is_small else _kept_image)(picture, width, height)


@lru_cache(maxsize=64)
def _shape_of(picture: PagePicture) -> QSizeF:
    return (
        QSizeF(*slide_size(picture)) if isinstance(picture, DeckSlide) else QSizeF(_decoded(picture).size())
    )


@lru_cache(maxsize=4)
def _decoded(content: bytes) -> QImage:
    return QImage.fromData(content)


def _resized(picture: PagePicture, width: int, height: int) -> QImage:
    if isinstance(picture, DeckSlide):
        pixels = slide_pixels(picture, width, height)
        return QImage(pixels, width, height, QImage.Format.Format_RGB32).copy()
    return _decoded(picture).scaled(QSize(width, height), mode=Qt.TransformationMode.SmoothTransformation)


# Thumbnails are kept apart, so that they do not push out the picture that is on screen.
_kept_image = lru_cache(maxsize=4)(_resized)
_kept_thumbnail = lru_cache(maxsize=4)(_resized)
