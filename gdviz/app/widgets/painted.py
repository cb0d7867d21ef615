"""Widgets that are drawn on a Canvas."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QWidget,
)

from gdviz.app.system.safety_net import contained
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.theme.style import Style


class Painted(QWidget):
    """A widget drawn on a Canvas, on the colour of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.style_ = Style()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def draw(self, canvas: Canvas) -> None:
        """What it has on that colour."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, contained():
            painter.fillRect(self.rect(), self.style_.theme.card)
            canvas = Canvas(self.style_, QRectF(self.rect()))
            self.draw(canvas)
            canvas.paint(painter, event.region())
            self.texts = canvas.written
