"""A short message that floats over the panels and goes away by itself."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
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
        window.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        self._timer.start(2_500 + 60 * len(text))
        if self.isVisible() and text == self.text():
            return
        self.setText(text)
        self._place()
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A message given at launch outlasts the window's first size and text size."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange) and not self.isHidden():
            QTimer.singleShot(0, self, self._place)  # once the new style has reached this label
        return False

    def _place(self) -> None:
        self.ensurePolished()
        window, line = self.window(), self.fontMetrics().height()
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 2 * line, window.width() * 2 // 3)
        height = self.heightForWidth(width)
        self.setGeometry((window.width() - width) // 2, window.height() - height - 6 * line, width, height)
