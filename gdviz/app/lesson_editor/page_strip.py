"""This module shows the pages of the user's lesson as a row of thumbnails."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gdviz.app.export.thumbnails import BETWEEN_MS, Thumbnails
from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.i18n import tr

REST_MS = 300  # A thumbnail is drawn only once the typing has paused for this long.
WIDTH, HEIGHT = 7.1, 4.0  # A thumbnail's size is given in heights of a line of text.


class PageStrip(QListWidget):
    """A PageStrip has a thumbnail for each page, and turns to the page that is selected."""

    def __init__(self, workspace: Workspace, keeper: WorkKeeper) -> None:
        super().__init__()
        self._workspace = workspace
        self._keeper = keeper
        self._theme = ""
        self._drawn: dict[int, object] = {}  # This holds the page, theme and size of each drawn thumbnail.
        self._thumbnails = Thumbnails(workspace, self)
        self._draw_timer = QTimer(self, singleShot=True)
        self._draw_timer.timeout.connect(self._draw_one)
        self.setAccessibleName(tr("Pages"))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._turn_to_selected)

    def refresh(self, theme: str) -> None:
        self._theme = theme
        with QSignalBlocker(self):
            self._fit_to_font()
            self._set_count(len(self._keeper.work.own_lesson.pages))
            self._select_page_on_screen()
        self._draw_timer.start(REST_MS)

    def _fit_to_font(self) -> None:
        line = self.fontMetrics().height()
        self.setIconSize(QSize(round(WIDTH * line), round(HEIGHT * line)))
        self.setGridSize(self.iconSize() + QSize(line // 2, 3 * line // 2))
        self.setFixedHeight(self.gridSize().height() + line)

    def _set_count(self, count: int) -> None:
        """Remove thumbnails from the end, or add blank ones, until there are this many."""
        while self.count() > count:
            self._drawn.pop(self.count() - 1, None)
            self.takeItem(self.count() - 1)
        while self.count() < count:
            blank = QPixmap(self.iconSize())
            blank.fill(Qt.GlobalColor.transparent)
            self.addItem(QListWidgetItem(QIcon(blank), str(self.count() + 1)))

    def _select_page_on_screen(self) -> None:
        work = self._keeper.work
        if not (work.place and work.is_in_own_lesson):
            self.clearSelection()
        elif not self.item(work.place.page).isSelected():
            self.setCurrentRow(work.place.page)
            self.item(work.place.page).setSelected(True)

    def _turn_to_selected(self) -> None:
        for item in self.selectedItems():
            self._keeper.turn_to(Place(None, self.row(item)))

    @contained()
    def _draw_one(self) -> None:
        """Draw the stale thumbnail nearest to the page on screen, and leave the next for after a frame."""
        if not self.isVisible() or self._workspace.is_dragging:
            return
        lesson, size = self._keeper.work.document.lesson, self.iconSize() * self.devicePixelRatio()
        wanted = {row: (page, self._theme, size) for row, page in enumerate(lesson.pages[: self.count()])}
        if stale := [row for row in wanted if self._drawn.get(row) != wanted[row]]:
            row = min(stale, key=lambda row: abs(row - self.currentRow()))
            if (icon := self._thumbnails.icon(lesson, row, self._theme, size)) is not None:
                self._drawn[row] = wanted[row]
                self.item(row).setIcon(icon)
            self._draw_timer.start(BETWEEN_MS)
