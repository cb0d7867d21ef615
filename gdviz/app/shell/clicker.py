"""While a lesson is presented, every key that a clicker may send turns its pages, and digits jump to one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.app.widgets.toast import Toast
from gdviz.app.widgets.track import Track
from gdviz.i18n import tr

Key = Qt.Key
FORWARD = Key.Key_Right, Key.Key_Down, Key.Key_Space, *ENTER_KEYS
BACK = Key.Key_Left, Key.Key_Up
MOST_DIGITS = 4


class Clicker(QObject):
    """The Clicker filters the window's events, so it gets a key before any command that has the same one."""

    def __init__(
        self,
        parent: QObject,
        lesson_player: LessonPlayer,
        is_listening: Callable[[], bool],
        toast: Toast,
    ) -> None:
        super().__init__(parent)
        self._lesson_player = lesson_player
        self._is_listening = is_listening
        self._toast = toast
        self._digits = ""  # This much of a page's number has been typed.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take a key from the commands when Qt offers it as a shortcut, and act when it comes as a press."""
        if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.KeyRelease:
            return False
        action = self._action_of(event) if self._is_listening() and self._lesson_player.is_active else None
        if action is None:
            if event.key() != Key.Key_Shift:  # Some keyboards need Shift for digits.
                self._digits = ""
            return False
        event.accept()
        if event.type() is QEvent.Type.KeyPress:
            self._digits = ""
            with contained():
                action()
        return True

    def _action_of(self, event: QKeyEvent) -> Callable[[], object] | None:
        """Return what a key does in a presented lesson, or None if it is not one of the clicker's."""
        key, text = event.key(), event.text()
        if _focus_needs(key):
            return None
        if text.isdecimal() and (self._digits or int(text) != 0):  # On its own, 0 resets the views.
            return partial(self._type, (self._digits + text)[:MOST_DIGITS])
        if event.modifiers() not in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier):
            return None
        if self._digits and key in ENTER_KEYS:
            return partial(self._jump, int(self._digits))
        if self._digits and key in (Key.Key_Escape, Key.Key_Backspace):
            return self._toast.hide
        if key in FORWARD:
            return self._lesson_player.advance
        if key in BACK:
            return self._lesson_player.retreat
        return None

    def _type(self, digits: str) -> None:
        self._digits = digits
        self._toast.say(tr("Press Enter for page {page}.", page=digits))

    def _jump(self, number: int) -> None:
        self._toast.hide()
        if not self._lesson_player.jump_to_number(number):
            self._toast.say(tr("This lesson has no page {page}.", page=number))


def _focus_needs(key: int) -> bool:
    """Tell whether the widget that has the focus must get this key, in place of the lesson."""
    focused = QApplication.focusWidget()
    if isinstance(focused, QLineEdit):  # Until something is typed in it, the arrows and Space turn pages.
        return focused.isModified() or key in ENTER_KEYS or key not in (*FORWARD, *BACK)
    if isinstance(focused, QAbstractButton):  # The user has reached it with Tab.
        return key == Key.Key_Space
    return isinstance(focused, Track) and key in (Key.Key_Up, Key.Key_Down)
