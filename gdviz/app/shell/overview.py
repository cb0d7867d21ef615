"""Every page as a thumbnail, over the whole window, so that full screen is never left."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gdviz.app.export.thumbnails import BETWEEN_MS, Thumbnails
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.state.work import Place
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.lessons.own_words import in_language
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import page_name

ACROSS = 4


class Overview(QListWidget):
    def __init__(self, window: QWidget, workspace: Workspace, lesson_player: LessonPlayer) -> None:
        super().__init__(window)
        self._thumbnails, self._lesson_player, self._theme = Thumbnails(workspace, self), lesson_player, ""
        self._places: list[Place] = []
        self._undrawn: dict[int, Lesson] = {}
        self._painter = QTimer(self, interval=BETWEEN_MS)
        self._painter.timeout.connect(self._draw_one)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)
        self.itemClicked.connect(self._go)
        self.hide()

    def open(self, theme: str) -> None:
        self.clear()
        self._theme, self._places, self._undrawn = theme, [], {}
        self.setGeometry(self.window().rect())
        self.ensurePolished()
        line = self.fontMetrics().height()
        width = (self.width() - 2 * line) // ACROSS
        self.setIconSize(QSize(width - line, (width - line) * 9 // 16))
        self.setGridSize(QSize(width, self.iconSize().height() + 3 * line))
        blank = QPixmap(self.iconSize())
        blank.fill(Qt.GlobalColor.transparent)
        for place, lesson in self._lesson_player.pages:
            self._undrawn[len(self._places)] = lesson
            self._places.append(place)
            self.addItem(QListWidgetItem(QIcon(blank), _name(lesson, place.page)))
        self.show()
        self.raise_()
        self.setFocus()
        self.setCurrentRow(self._places.index(self._lesson_player.place or self._places[0]))
        self.scrollToItem(self.currentItem(), QListWidget.ScrollHint.PositionAtCenter)
        self._painter.start()

    def dismiss(self) -> None:
        self._painter.stop()
        if self.isVisible():
            self.hide()
            self.window().setFocus()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.ShortcutOverride
            and not event.modifiers()
        ):
            event.accept()  # no key acts on the page underneath
            return True
        return super().event(event)

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        ways = {Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1}
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._go(self.currentItem())
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_O):
            self.dismiss()
        elif key in ways:
            self.setCurrentRow(min(max(self.currentRow() + ways[key], 0), self.count() - 1))
        else:
            super().keyPressEvent(event)

    def _go(self, item: QListWidgetItem) -> None:
        self.dismiss()
        self._lesson_player.jump_to(self._places[self.row(item)])

    def _draw_one(self) -> None:
        """Those nearest the chosen page come first."""
        if not self._undrawn:
            self._painter.stop()
            return
        row = min(self._undrawn, key=lambda row: (abs(row - self.currentRow()), row))
        page, size = self._places[row].page, self.iconSize() * self.devicePixelRatio()
        lesson = self._undrawn.pop(row)  # first, so that a page that fails is not tried for ever
        if (icon := self._thumbnails.icon(lesson, page, self._theme, size)) is None:
            self._undrawn[row] = lesson
        else:
            self.item(row).setIcon(icon)


def _name(lesson: Lesson, index: int) -> str:
    page = lesson.pages[index]
    heading = in_language(page.heading, page)
    is_plain = heading and not {"{", "$"} & {*heading}
    return f"{index + 1}.  {heading}" if index and is_plain else page_name(lesson, index)
