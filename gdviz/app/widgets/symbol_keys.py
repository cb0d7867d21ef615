"""This module makes commands of the symbols that a keyboard types with AltGr, or with Option on a Mac."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent

Modifier = Qt.KeyboardModifier
ALT_GR = Modifier.GroupSwitchModifier
ALT_GR_REPORTED_AS = {
    "win32": Modifier.ControlModifier | Modifier.AltModifier,
    "darwin": Modifier.AltModifier,
}


class SymbolKeys(QObject):
    """SymbolKeys filters a window's events, and picks a command by the character that AltGr has typed.

    Left to itself, Qt misses the ] of a German AltGr+9, and takes the @ of AltGr+Q for the key Q.
    A text box sees each key before its window does, so it keeps the characters that are typed into it.
    """

    def __init__(self, actions: Iterable[QAction], parent: QObject) -> None:
        super().__init__(parent)
        self._actions_by_key: dict[str, QAction] = {}
        for action in actions:
            for key in action.shortcuts():
                self._actions_by_key[key.toString()] = action

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and _is_typed_with_alt_gr(event)):
            return False
        action = self._actions_by_key.get(event.text())
        if event.type() is QEvent.Type.KeyPress and action and action.isEnabled():
            action.trigger()
        event.accept()  # This also keeps Qt from looking for a shortcut
        return True


def _is_typed_with_alt_gr(event: QKeyEvent) -> bool:
    # Shift is taken out with ^, because on Windows ~ of one of Qt's modifiers loses the others too.
    held = (event.modifiers() | Modifier.ShiftModifier) ^ Modifier.ShiftModifier
    is_alt_gr = held in (ALT_GR, ALT_GR_REPORTED_AS.get(sys.platform))
    return is_alt_gr and event.text() != "" and event.text().isprintable()
