"""This module turns the clipboard's picture into one that a lesson can keep."""

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter

from gdviz.errors import InputError
from gdviz.files.pictures import LONGEST_SIDE, check_size, prepared_to_keep
from gdviz.i18n import tr


def pasted_picture(image: QImage) -> bytes:
    """Encode the image for a lesson. It is shrunk first, as encoding a whole photograph takes seconds."""
    if image.isNull():
        raise InputError(tr("The picture on the clipboard is damaged, or has more than 60 million pixels."))
    check_size(image.width(), image.height())
    scale = LONGEST_SIDE / max(image.width(), image.height())
    if scale < 1:
        size = (image.size() * scale).expandedTo(QSize(1, 1))
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    file = QBuffer()
    writer = QImageWriter(file, b"png")
    writer.setCompression(0)
    writer.write(image)
    return prepared_to_keep(bytes(file.data().data()))
