"""This module names the keys that several widgets treat alike."""

from PySide6.QtCore import Qt

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter  # the large one, and the one on the keypad
