"""A box for a lesson's text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor, QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from gdviz.app.widgets.basics import named
from gdviz.app.widgets.layout import sized
from gdviz.i18n import tr
from gdviz.text.numbers import count
from gdviz.text.typesetting.markup import is_in_formula

SELECTION = "▯"  # in what is inserted, the place of the selected text and of the cursor
ANYWHERE, AT_WORDS = QTextOption.WrapMode.WrapAnywhere, QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
HISTORY_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class TextBox(QPlainTextEdit):
    """It refuses an edit that takes its text past the limit. Longer text from a file can still be cut."""

    entered = Signal()
    refused = Signal(str)

    def __init__(self, name: str, hint: str, lines: int, limit: int, take: Callable[[str], object]) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=hint, undoRedoEnabled=False)
        self._is_one_line, self._limit = lines == 1, limit
        self._take, self._taken = take, ""
        sized(named(self, name), height=1.25 * lines + 0.9)
        if self._is_one_line:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._take_or_refuse)

    def display(self, text: str) -> None:
        self._taken = text
        if text != self.toPlainText():
            self.blockSignals(True)
            # Wrapping at words, Qt takes minutes over one huge word, which a file may hold.
            self.setWordWrapMode(ANYWHERE if len(text) > self._limit else AT_WORDS)
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.blockSignals(False)

    def insert(self, markup: str, is_latex: bool) -> None:
        """LaTeX gets its dollar signs, unless the cursor is in a formula already."""
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        if is_in_formula(self.toPlainText(), len(cursor.selectedText())):
            markup = f" {markup}" if markup.startswith("{") else markup  # or it would be LaTeX's own brace
        elif is_latex:
            markup = f"${markup.strip()}$"
        after = markup.partition(SELECTION)[2]
        cursor = self.textCursor()
        cursor.insertText(markup.replace(SELECTION, cursor.selectedText(), 1))
        cursor.movePosition(cursor.MoveOperation.Left, n=len(after))
        self.setTextCursor(cursor)
        self.setFocus()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A paste is measured first, since Qt takes seconds to lay out a whole book."""
        kept = len(self.toPlainText()) - len(self.textCursor().selectedText())
        if self._allows(kept + len(source.text())):
            super().insertFromMimeData(source)

    def event(self, event: QEvent) -> bool:
        """Undo and redo are the lesson's, so that they also bring back a deleted page."""
        if isinstance(event, QKeyEvent) and any(map(event.matches, HISTORY_KEYS)):
            event.ignore()
            return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_one_line and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _take_or_refuse(self) -> None:
        text = self.toPlainText()
        if self._allows(len(text)):
            self._taken = text
            self._take(text)
        else:
            place = self.textCursor().position() - (len(text) - len(self._taken))
            self.display(self._taken)
            cursor = self.textCursor()
            cursor.setPosition(min(max(place, 0), cursor.position()))
            self.setTextCursor(cursor)

    def _allows(self, length: int) -> bool:
        """Whether the text may have this length. If not, the user is told why."""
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
