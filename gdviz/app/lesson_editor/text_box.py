"""This module has the box in which a lesson's text is typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor, QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from gdviz.app.widgets.basics import named
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.app.widgets.layout import sized
from gdviz.i18n import tr
from gdviz.text.numbers import count
from gdviz.text.typesetting.markup import is_in_formula

SELECTION = "▯"  # In markup that is inserted, this marks where the selected text and the cursor go.
ANYWHERE = QTextOption.WrapMode.WrapAnywhere
AT_WORDS = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
HISTORY_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class TextBox(QPlainTextEdit):
    """A TextBox hands its text to `take` at every keystroke.

    It refuses an edit that takes the text past the limit. Longer text from a file can still be cut.
    """

    entered = Signal()
    refused = Signal(str)

    def __init__(
        self, name: str, take: Callable[[str], object], *, hint: str, lines: int, limit: int
    ) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=hint, undoRedoEnabled=False)
        self._is_one_line = lines == 1
        self._limit = limit
        self._take = take
        self._taken = ""  # The box goes back to this text when it refuses an edit.
        sized(named(self, name), height=1.25 * lines + 0.9)
        if self._is_one_line:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._take_or_refuse)

    def display(self, text: str) -> None:
        """Show this text, without handing it to `take`."""
        self._taken = text
        if text != self.toPlainText():
            self.blockSignals(True)
            # Wrapping at words, Qt takes minutes over one huge word, which a file may hold.
            self.setWordWrapMode(ANYWHERE if len(text) > self._limit else AT_WORDS)
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.blockSignals(False)

    def insert(self, markup: str, is_latex: bool) -> None:
        """Put the markup at the cursor. LaTeX gets dollar signs, unless the cursor is in a formula."""
        if self._is_cursor_in_formula():
            if markup.startswith("{"):
                markup = f" {markup}"  # Without the space, it would be taken for LaTeX's own brace.
        elif is_latex:
            markup = f"${markup.strip()}$"
        _, _, after_selection = markup.partition(SELECTION)
        cursor = self.textCursor()
        cursor.insertText(markup.replace(SELECTION, cursor.selectedText(), 1))
        cursor.movePosition(cursor.MoveOperation.Left, n=len(after_selection))
        self.setTextCursor(cursor)
        self.setFocus()

    def _is_cursor_in_formula(self) -> bool:
        # Qt counts an emoji as two places and Python as one, so the text before the cursor is measured.
        before = self.textCursor()
        before.setPosition(before.selectionStart())
        before.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        return is_in_formula(self.toPlainText(), len(before.selectedText()))

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Measure a paste before taking it, since Qt takes seconds to lay out a whole book."""
        kept = len(self.toPlainText()) - len(self.textCursor().selectedText())
        if self._allows(kept + len(source.text())):
            super().insertFromMimeData(source)

    def event(self, event: QEvent) -> bool:
        """Leave undo and redo to the lesson, so that they also bring back a deleted page."""
        if isinstance(event, QKeyEvent) and any(map(event.matches, HISTORY_KEYS)):
            event.ignore()
            return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_one_line and event.key() in ENTER_KEYS:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _take_or_refuse(self) -> None:
        text = self.toPlainText()
        if self._allows(len(text)):
            self._taken = text
            self._take(text)
        else:
            self._take_back(added=len(text) - len(self._taken))

    def _take_back(self, added: int) -> None:
        """Undo an edit that added this many characters, and put the cursor where it was before."""
        place = self.textCursor().position() - added
        self.display(self._taken)
        cursor = self.textCursor()
        end = cursor.position()
        cursor.setPosition(min(max(place, 0), end))
        self.setTextCursor(cursor)

    def _allows(self, length: int) -> bool:
        """Tell whether the text may have this length. If it may not, tell the user why."""
        if length <= max(self._limit, len(self._taken)):
            return True
        message = tr(
            "{name}: the limit is {limit} characters, and that would make {length}. Nothing was changed.",
            name=self.accessibleName(),
            limit=count(self._limit),
            length=count(length),
        )
        self.refused.emit(message)
        return False
