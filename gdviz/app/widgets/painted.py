"""This module has the bases of the widgets that draw themselves on a Canvas."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QSinglePointEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdviz.app.system.safety_net import contained
from gdviz.core.base.arrays import Array
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.changes import changed_region
from gdviz.render.canvas.strokes import brush
from gdviz.render.theme.style import Style


class Painted(QWidget):
    """A Painted widget is drawn on a Canvas, over the colour of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.style_ = Style()  # The plain name is taken by a method of QWidget.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def draw(self, canvas: Canvas) -> None:
        """Draw what the widget shows. Unless a subclass overrides this, the widget is blank."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, contained():
            painter.fillRect(self.rect(), brush(self.style_.theme.card))
            canvas = Canvas(self.style_, QRectF(self.rect()))
            self.draw(canvas)
            canvas.paint(painter, event.region())
            self.texts = canvas.written  # This lets a test read what is on screen.


class LiveLine(Painted):
    """A LiveLine holds a line of text that changes with the step, and repaints only the words that do."""

    def __init__(self) -> None:
        super().__init__()
        self.line: Canvas | None = None  # With None, the line is laid out when Qt next paints.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def write(self, canvas: Canvas) -> None:
        """Write the line as it is now."""
        raise NotImplementedError

    def advance(self) -> None:
        if before := self.line:
            self.line = self._laid_out()
            self.update(changed_region(before.strokes, self.line.strokes))

    def draw(self, canvas: Canvas) -> None:
        if self.line is None or (self.line.style, self.line.bounds) != (canvas.style, canvas.bounds):
            self.line = self._laid_out()
        canvas.include(self.line)

    def _laid_out(self) -> Canvas:
        canvas = Canvas(self.style_, QRectF(self.rect()))
        self.write(canvas)
        return canvas


def pixel_of(event: QSinglePointEvent) -> Array:
    """Return where on a widget's Canvas the pointer is."""
    return np.array([event.position().x(), event.position().y()])
