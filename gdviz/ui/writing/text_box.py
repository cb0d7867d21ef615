"""A box for a lesson's text."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gdviz.text.markup import is_in_formula
from gdviz.ui.widgets.basics import named
from gdviz.ui.widgets.layout import sized

SELECTION = "▯"  # in what is inserted, the place of the selected text and of the cursor
HISTORY_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class TextBox(QPlainTextEdit):
    entered = Signal()

    def __init__(self, name: str, hint: str, lines: int, take: Callable[[str], object]) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=hint, undoRedoEnabled=False)
        self._is_one_line = lines == 1
        sized(named(self, name), height=1.25 * lines + 0.9)
        if self._is_one_line:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(lambda: take(self.toPlainText()))

    def display(self, text: str) -> None:
        if text != self.toPlainText():
            self.blockSignals(True)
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
