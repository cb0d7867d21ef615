"""These widgets lie over the window during a lecture: a blank screen, and a highlight around the pointer."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

SPOTLIGHT_LINGERS_MS = 2_500
SPOTLIGHT_RADII_IN_HEIGHT = 22  # The window is this many times as high as the spotlight's radius.
SPOTLIGHT_RIM = QColor(230, 159, 0, 220)
SPOTLIGHT_FILL = QColor(255, 214, 0, 60)


class BlankScreen(QWidget):
    """The BlankScreen is black all over. A click takes it away."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Spotlight(QWidget):
    """The Spotlight is a yellow disc that follows the pointer, and goes away when that rests."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._hiding_timer = QTimer(self, singleShot=True, interval=SPOTLIGHT_LINGERS_MS)
        self._hiding_timer.timeout.connect(self.hide)
        self.hide()

    def follow(self, event: QMouseEvent) -> None:
        radius = self.window().height() // SPOTLIGHT_RADII_IN_HEIGHT
        centre = event.position().toPoint()
        self.setGeometry(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        if not self.isVisible():
            self.show()
            self.raise_()
        self._hiding_timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        rim = self.width() / 20
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(SPOTLIGHT_RIM, rim))
            painter.setBrush(SPOTLIGHT_FILL)
            painter.drawEllipse(QRectF(self.rect()).adjusted(rim, rim, -rim, -rim))
