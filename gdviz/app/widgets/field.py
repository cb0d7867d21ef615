"""A field for numbers. Unlike a spin box it takes 1e-7."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from gdviz.app.system.safety_net import contained
from gdviz.text.numbers import typed

_STEPPING_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Space
ALWAYS_FIT = 3  # characters


class Field(QLineEdit):
    """Takes what the user typed on Enter or on leaving, and never writes its own rounding back."""

    def __init__(self, name: str, take: Callable[[str], object]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight)
        self.describe(name)
        self._take, self._shown = take, ""
        self._value: float | None = None
        self.take_words(False)
        self.setAcceptDrops(False)

    def take_words(self, takes_words: bool) -> None:
        """Otherwise any input method is off, so that digits and points come as they are typed."""
        self._takes_words = takes_words
        hints = Qt.InputMethodHint
        self.setInputMethodHints(
            hints.ImhNone if takes_words else hints.ImhLatinOnly | hints.ImhPreferNumbers
        )
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, takes_words)

    def describe(self, name: str) -> None:
        if name != self.toolTip():
            self.setAccessibleName(name)
            self.setToolTip(name)

    def display(self, text: str) -> None:
        self._shown, self._value = text, None
        if text != self.text() and not self.isModified():
            self.setText(text)
            if len(text) > ALWAYS_FIT:
                self.setCursorPosition(0)  # so that it is the beginning that shows

    def display_number(self, value: float) -> None:
        """With as many digits as fit: a number cut off before its exponent would mislead."""
        if value == self._value:
            return
        room = self.width() - 1.1 * self.fontMetrics().height()
        measure = self.fontMetrics().horizontalAdvance
        texts = (typed(value, digits) for digits in range(12, 2, -1))
        self.display(next((text for text in texts if measure(text) <= room), typed(value, 2)))
        self._value = value

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (value := self._value) is not None:
            self._value = None
            self.display_number(value)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            if event.key() == Qt.Key.Key_Escape:
                event.accept()
                return True
            is_letter = event.text().isalpha() and not event.modifiers()
            if not self.isModified() and (
                event.key() in _STEPPING_KEYS or (is_letter and not self._takes_words)
            ):
                return False  # until a number is begun, these keys are still commands
        return super().event(event)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.finish()
            self.window().setFocus()  # letters are commands again
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select_untouched)  # after the click has placed the cursor

    @contained()
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.finish()

    def _select_untouched(self) -> None:
        if self.hasFocus() and not self.isModified():
            self.selectAll()

    def finish(self) -> None:
        """Take what has been typed."""
        changed, text = self.isModified(), self.text()
        self.setModified(False)
        if changed:
            self._take(text.strip())
        self.setText(self._shown)
        self.setCursorPosition(0)
