"""This module shows every page as a thumbnail, for the user to jump to one."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gdviz.app.export.page_list import PageList, Row
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.work import Place
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.keys import ENTER_KEYS
from gdviz.lessons.course import page_number
from gdviz.lessons.page import Lesson
from gdviz.lessons.page_search import plain_heading
from gdviz.lessons.slide import page_name

PAGES_ACROSS = 4
PAGES_MOVED_BY_KEY = {Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1}


class Overview(PageList):
    """The Overview covers the window and is no dialog, so that full screen is never left."""

    def __init__(self, window: QWidget, workspace: Workspace, lesson_player: LessonPlayer) -> None:
        super().__init__(workspace, window)
        self._places: list[Place] = []
        self._lesson_player = lesson_player
        self.setWordWrap(True)
        self.itemClicked.connect(self._jump_to)
        self.hide()

    def open(self, theme: str) -> None:
        """Show the pages at once, with blank thumbnails that are then drawn one by one."""
        pages = self._lesson_player.pages
        self._places = [place for place, _ in pages]
        self.setGeometry(self.window().rect())
        self.ensurePolished()
        line = self.fontMetrics().height()
        cell_width = (self.width() - 2 * line) // PAGES_ACROSS
        rows = [Row.of_page(_title_of(lesson, place.page), lesson, place.page) for place, lesson in pages]
        self.show_rows(rows, theme, cell_width - line)
        self.setGridSize(QSize(cell_width, self.iconSize().height() + 3 * line))  # The text has three lines.
        self.show()
        self.raise_()
        self.setFocus()
        self.setCurrentRow(self._places.index(self._lesson_player.place or self._places[0]))
        self.scrollToItem(self.currentItem(), QListWidget.ScrollHint.PositionAtCenter)

    def dismiss(self) -> None:
        if self.isVisible():
            self.hide()
            self.window().setFocus()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.ShortcutOverride
            and not event.modifiers()
        ):
            event.accept()  # Then no key acts on the page underneath.
            return True
        return super().event(event)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._jump_to(self.currentItem())
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_O):
            self.dismiss()
        elif key in PAGES_MOVED_BY_KEY:
            row = self.currentRow() + PAGES_MOVED_BY_KEY[key]
            self.setCurrentRow(min(max(row, 0), self.count() - 1))
        else:
            super().keyPressEvent(event)

    def _jump_to(self, item: QListWidgetItem) -> None:
        self.dismiss()
        self._lesson_player.jump_to(self._places[self.row(item)])


def _title_of(lesson: Lesson, index: int) -> str:
    """Return the text under a thumbnail."""
    number = page_number(lesson, index)
    if number > 1 and (heading := plain_heading(lesson, index)):
        return f"{number}.  {heading}"
    return page_name(lesson, index)
