"""A PageList shows pages as thumbnails. It draws only those in view, so that any number stays smooth."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gdviz.app.export.thumbnails import BETWEEN_MS, Thumbnails
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import title_at

MOST_KEPT = 150  # So many thumbnails are remembered, which is more than any screen shows.


class Row(NamedTuple):
    """A Row is one item of a PageList: its text and, unless it is a heading, a lesson of its one page."""

    text: str
    page_alone: Lesson | None = None

    @classmethod
    def of_page(cls, text: str, course: Lesson, index: int) -> "Row":
        """Make a row whose thumbnail stays the same wherever its page is moved within its lesson."""
        return cls(text, Lesson(title_at(course, index), (course.pages[index],)))


class PageList(QListWidget):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._rows: Sequence[Row] = ()
        self._theme = ""
        self._thumbnails = Thumbnails(workspace, self)
        self._kept: OrderedDict[object, QIcon] = OrderedDict()  # The last was shown most recently.
        self._blank = QIcon()
        self._draw_timer = QTimer(self, singleShot=True)
        self._draw_timer.timeout.connect(self._draw_one)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def show_rows(self, rows: Sequence[Row], theme: str, width: int, rest_ms: int = 0) -> None:
        """Show these rows, with thumbnails so many pixels wide. Missing ones are drawn after a rest."""
        size = QSize(width, width * 9 // 16)
        if (size, theme) != (self.iconSize(), self._theme):
            self.clear()
            self.setIconSize(size)
            self._theme, self._blank = theme, _blank_icon(size)
            self._kept.clear()
        self._rows = rows
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        while self.count() < len(rows):
            self.addItem(QListWidgetItem())
        for index, row in enumerate(rows):
            item = self.item(index)
            item.setText(row.text)
            if row.page_alone is None or item.icon().isNull():
                item.setIcon(self._blank if row.page_alone else QIcon())
        self._show_known()
        self._draw_timer.start(rest_ms)

    @property
    def is_drawing(self) -> bool:
        return self._draw_timer.isActive()

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self._show_known()
        self._draw_timer.start(BETWEEN_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._draw_timer.start(BETWEEN_MS)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw_timer.start(BETWEEN_MS)

    def _show_known(self) -> dict[int, Lesson]:
        """Give each row in view its thumbnail, if that has been drawn. Return the pages of the other rows."""
        missing, in_view = {}, self.viewport().rect()
        for index, (_, page_alone) in enumerate(self._rows[: self.count()]):
            item = self.item(index)
            if page_alone is None or not self.visualItemRect(item).intersects(in_view):
                continue
            if page_alone in self._kept:
                self._kept.move_to_end(page_alone)
                if item.icon().cacheKey() != self._kept[page_alone].cacheKey():
                    item.setIcon(self._kept[page_alone])
            else:
                missing[index] = page_alone
        return missing

    @contained()
    def _draw_one(self) -> None:
        """Draw the missing thumbnail nearest to the current row, and leave the next for after a frame."""
        if not self.isVisible() or self._workspace.is_dragging or not (missing := self._show_known()):
            return
        index = min(missing, key=lambda index: abs(index - self.currentRow()))
        page_alone = missing[index]
        self._draw_timer.start(BETWEEN_MS)
        self._kept[page_alone] = self._blank  # A page that fails must not be tried for ever.
        icon = self._thumbnails.icon(page_alone, 0, self._theme, self.iconSize() * self.devicePixelRatio())
        if icon is None:  # It is not ready yet.
            del self._kept[page_alone]
            return
        self._kept[page_alone] = icon
        self.item(index).setIcon(icon)
        if len(self._kept) > MOST_KEPT:
            self._kept.popitem(last=False)


def _blank_icon(size: QSize) -> QIcon:
    blank = QPixmap(size)
    blank.fill(Qt.GlobalColor.transparent)
    return QIcon(blank)
