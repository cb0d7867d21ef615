"""A pen and a highlighter, on a sheet of glass over the window. Nothing under it moves."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.system.safety_net import contained


@dataclass(frozen=True)
class Tool:
    colour: str
    width: float  # as a share of the window's height


PEN, HIGHLIGHTER = Tool("#E0218A", 1 / 200), Tool("#60FFD600", 1 / 32)


class Ink(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.tool: Tool | None = None
        self._strokes: list[tuple[Tool, list[QPointF]]] = []
        self._drawing = False
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.hide()

    def take(self, tool: Tool | None) -> None:
        """Taking the tool in hand puts it down. What was drawn stays."""
        self.tool = None if tool is self.tool else tool
        self._drawing = False
        self._follow()

    def wipe(self) -> None:
        self._strokes, self._drawing = [], False
        self._follow()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool and event.button() is Qt.MouseButton.LeftButton:
            self._strokes.append((self.tool, [event.position()]))
            self._drawing = True
            self._extend(event.position() + QPointF(0.1, 0))  # so that a click leaves a dot

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drawing:
            self._extend(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drawing = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()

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
        tool, points = self._strokes[-1]
        piece, reach = QRectF(points[-1], to).normalized(), tool.width * self.height()
        points.append(to)
        self.update(piece.adjusted(-reach, -reach, reach, reach).toRect())

    def _follow(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, self.tool is None)
        self.setGeometry(self.window().rect())
        self.setVisible(bool(self.tool or self._strokes))
        self.update()
