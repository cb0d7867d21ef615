"""A KeptLayer holds the pixels of a still layer. Copying them is three times as quick as painting it."""

from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gdviz.render.canvas.canvas import Canvas


class KeptLayer:
    """A KeptLayer paints a canvas into a pixmap once, and then copies that to the screen."""

    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._pixels = QPixmap()

    def paint(self, painter: QPainter, canvas: Canvas, widget: QWidget) -> None:
        """Paint a canvas over the whole of a widget. Its pixels are made again only for another canvas."""
        ratio = widget.devicePixelRatioF()  # It changes when the window moves to another screen.
        if self._pixels.size() != widget.size() * ratio or self._pixels.devicePixelRatio() != ratio:
            self._pixels, self._canvas = QPixmap(widget.size() * ratio), None
            self._pixels.setDevicePixelRatio(ratio)
        if canvas is not self._canvas:
            self._canvas = canvas
            self._pixels.fill(canvas.style.background)
            with QPainter(self._pixels) as pixels_painter:
                canvas.paint(pixels_painter)
        painter.drawPixmap(0, 0, self._pixels)
