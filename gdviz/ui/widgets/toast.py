"""A short message that floats over the panels and goes away by itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self._timer.start(2_500 + 60 * len(text))
        if self.isVisible() and text == self.text():
            return
        self.setText(text)
        self.ensurePolished()
        window, line = self.window(), self.fontMetrics().height()
        width = min(self.fontMetrics().horizontalAdvance(text) + 2 * line, window.width() * 2 // 3)
        height = self.heightForWidth(width)
        self.setGeometry((window.width() - width) // 2, window.height() - height - 6 * line, width, height)
        self.show()
        self.raise_()
