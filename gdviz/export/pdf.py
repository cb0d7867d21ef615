"""This module writes whatever can be painted as PDF."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

DPI = 144


def pdf_of(
    pages: Iterable[Callable[[QPainter], object]], size: tuple[int, int], paper: QPageSize | None = None
) -> bytes:
    """Return a PDF. Each page paints an area of this size, which is scaled to fill the paper."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("gdviz")
    writer.setResolution(DPI)
    exact = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(paper or QPageSize(QSizeF(*size) / DPI, QPageSize.Unit.Inch, "", exact))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        scale = writer.width() / size[0]
        painter.scale(scale, scale)
        for index, paint in enumerate(pages):
            if index > 0:
                writer.newPage()
            paint(painter)
    return bytes(buffer.data().data())
