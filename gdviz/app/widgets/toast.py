"""This module shows short messages that need no answer."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

_SHORTEST_STAY_MS = 2_500
_READING_MS_PER_CHARACTER = 60


class Toast(QLabel):
    """A Toast is a message that floats over the panels, and goes away by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        window.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        self._timer.start(_SHORTEST_STAY_MS + _READING_MS_PER_CHARACTER * len(text))
        if self.isVisible() and text == self.text():
            return
        self.setText(text)
        self._place()
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the window's size and text size, which change after a message that is given at launch."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and not self.isHidden():
            QTimer.singleShot(0, self, self._place)  # The new style has yet to reach this label.
        return False

    def _place(self) -> None:
        """Centre the message a few lines above the bottom of the window."""
        self.ensurePolished()
        window, metrics = self.window(), self.fontMetrics()
        width_on_one_line = metrics.horizontalAdvance(self.text()) + 2 * metrics.height()
        width = min(width_on_one_line, window.width() * 2 // 3)
        height = self.heightForWidth(width)
        left = (window.width() - width) // 2
        top = window.height() - height - 6 * metrics.height()
        self.setGeometry(left, top, width, height)
