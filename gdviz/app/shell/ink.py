"""This module lets a lecturer draw over the window with a pen or a highlighter."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.system.safety_net import contained


@dataclass(frozen=True)
class Tool:
    """A Tool is something to draw with."""

    colour: str  # This is #RRGGBB or, if it can be seen through, #AARRGGBB.
    width: float  # This is a share of the window's height.


PEN = Tool("#E0218A", width=1 / 200)
HIGHLIGHTER = Tool("#60FFD600", width=1 / 32)


class Ink(QWidget):
    """The Ink lies over the window like glass. While a tool is in hand, nothing under it moves."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.tool: Tool | None = None
        self._strokes: list[tuple[Tool, list[QPointF]]] = []
        self._is_drawing = False
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.hide()

    def take(self, tool: Tool | None) -> None:
        """Pick up a tool, or put it down if it is in hand already. What was drawn stays."""
        self.tool = None if tool is self.tool else tool
        self._is_drawing = False
        self._show_if_needed()

    def wipe(self) -> None:
        self._strokes = []
        self._is_drawing = False
        self._show_if_needed()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool and event.button() is Qt.MouseButton.LeftButton:
            self._strokes.append((self.tool, [event.position()]))
            self._is_drawing = True
            self._extend(event.position() + QPointF(0.1, 0))  # This makes a click leave a dot.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_drawing:
            self._extend(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_drawing = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()  # Otherwise a plot would zoom under the ink.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, contained():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tool, points in self._strokes:
                pen = QPen(QColor(tool.colour), tool.width * self.height())
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.setPen(pen)
                painter.drawPolyline(QPolygonF(points))

    def _extend(self, to: QPointF) -> None:
        """Add a point to the last stroke, and repaint only the piece that it adds."""
        tool, points = self._strokes[-1]
        piece = QRectF(points[-1], to).normalized()
        reach = tool.width * self.height()
        points.append(to)
        self.update(piece.adjusted(-reach, -reach, reach, reach).toRect())

    def _show_if_needed(self) -> None:
        """Cover the window while there is a tool or a stroke. With no tool, the mouse goes through."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self.tool is None)
        self.setGeometry(self.window().rect())
        self.setVisible(bool(self.tool or self._strokes))
        self.update()
