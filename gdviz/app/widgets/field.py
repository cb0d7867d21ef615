"""This module has a field for numbers, which unlike a spin box takes 1e-7."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.text.numbers import typed

_STEPPING_KEYS = Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Space
_ALWAYS_FITTING_LENGTH = 3  # Any field has room for this many characters.
_MOST_DIGITS = 12
_FEWEST_DIGITS = 2


class Field(QLineEdit):
    """A Field hands what the user typed to `take`, on Enter or on losing the focus.

    Only typed text is handed over, so the rounding of a number on display never gets back into the scene.
    """

    def __init__(self, name: str, take: Callable[[str], object]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight)
        self.describe(name)
        self._take = take
        self._shown = ""  # The field goes back to this text when the typing ends.
        self._value: float | None = None  # This is the number that the text stands for, if there is one.
        self.take_words(False)
        self.setAcceptDrops(False)

    def take_words(self, takes_words: bool) -> None:
        """Allow words, or else turn off any input method, so that digits come as they are typed."""
        self._takes_words = takes_words
        hints = Qt.InputMethodHint
        self.setInputMethodHints(
            hints.ImhNone if takes_words else hints.ImhLatinOnly | hints.ImhPreferNumbers
        )
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, takes_words)

    def describe(self, name: str) -> None:
        """Name the field, for screen readers and in its tool tip."""
        if name != self.toolTip():
            self.setAccessibleName(name)
            self.setToolTip(name)

    def display(self, text: str) -> None:
        """Show this text, or keep it for later if the user is typing."""
        self._shown, self._value = text, None
        if text != self.text() and not self.isModified():
            self.setText(text)
            if len(text) > _ALWAYS_FITTING_LENGTH:
                self.setCursorPosition(0)  # If the text is too long, its beginning shows.

    def display_number(self, value: float) -> None:
        """Show as many digits as fit, since a number that is cut off before its exponent would mislead."""
        if value != self._value:
            self.display(self._longest_that_fits(value))
            self._value = value

    def _longest_that_fits(self, value: float) -> str:
        metrics = self.fontMetrics()
        padding = 1.1 * metrics.height()
        for digits in range(_MOST_DIGITS, _FEWEST_DIGITS, -1):
            text = typed(value, digits)
            if metrics.horizontalAdvance(text) <= self.width() - padding:
                return text
        return typed(value, _FEWEST_DIGITS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (value := self._value) is not None:
            self._value = None
            self.display_number(value)

    def event(self, event: QEvent) -> bool:
        """Decide whether a key is for this field, or is one of the window's commands."""
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            if event.key() == Qt.Key.Key_Escape:
                event.accept()
                return True
            if self._leaves_to_commands(event):
                return False
        return super().event(event)

    def _leaves_to_commands(self, event: QKeyEvent) -> bool:
        """Tell whether a key is still a command, as letters and stepping keys are until a number is begun."""
        if self.isModified():
            return False
        is_letter = event.text().isalpha() and not event.modifiers()
        return event.key() in _STEPPING_KEYS or (is_letter and not self._takes_words)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setModified(False)
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self.finish()
            self.window().setFocus()  # Letters are commands again.
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select_untouched)  # A click places the cursor first.

    @contained()
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.finish()

    def _select_untouched(self) -> None:
        if self.hasFocus() and not self.isModified():
            self.selectAll()

    def finish(self) -> None:
        """Hand over what has been typed, if anything, and show the value that results."""
        if self.isModified():
            self.setModified(False)
            self._take(self.text().strip())
        self.setText(self._shown)
        self.setCursorPosition(0)
