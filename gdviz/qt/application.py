"""This module holds gdviz's own QApplication."""

import os
import sys
import unicodedata
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """The Application passes on the files that macOS hands over, such as one dropped on the Dock's icon.

    While it launches, macOS also sends the words of Python's command line as if they were such files.
    Qt would drop those that it was given as arguments, but it would also obey any that resemble its own
    options. So they are dropped here.
    """

    file_given = Signal(Path)

    def __init__(self, arguments: list[str]) -> None:
        self._command_line = {_as_file(word) for word in sys.orig_argv}
        super().__init__(arguments)
        self.applicationStateChanged.connect(self._end_launch)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            if _as_file(event.file()) not in self._command_line:
                self.file_given.emit(Path(event.file()))
            return True
        return super().event(event)

    def _end_launch(self, state: Qt.ApplicationState) -> None:
        """Accept any file, once the user has gone to another program, such as the Finder."""
        if state is Qt.ApplicationState.ApplicationInactive:
            self._command_line.clear()


def _as_file(word: str) -> str:
    """Return one spelling for a file. macOS may give its full path, and with accents as separate marks."""
    return unicodedata.normalize("NFC", os.path.realpath(word))
