"""The pages of the user's lesson, as a row of thumbnails."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gdviz.app.export.thumbnails import BETWEEN_MS, Thumbnails
from gdviz.app.state.editor import Editor
from gdviz.app.state.work import Place
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.basics import named
from gdviz.i18n import tr

REST_MS = 300  # a thumbnail waits until typing pauses
WIDTH, HEIGHT = 7.1, 4.0  # lines of text


class PageStrip(QListWidget):
    def __init__(self, workspace: Workspace, editor: Editor) -> None:
        super().__init__()
        self._workspace, self._editor, self._theme = workspace, editor, ""
        self._drawn: dict[int, object] = {}  # what each thumbnail shows
        self._thumbnails = Thumbnails(workspace, self)
        self._painter = QTimer(self, singleShot=True)
        self._painter.timeout.connect(self._draw_one)
        named(self, tr("Pages")).setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._turn)

    def refresh(self, theme: str) -> None:
        work, line = self._editor.work, self.fontMetrics().height()
        self._theme, count = theme, len(work.own_lesson.pages)
        self.blockSignals(True)
        self.setIconSize(QSize(round(WIDTH * line), round(HEIGHT * line)))
        self.setGridSize(self.iconSize() + QSize(line // 2, 3 * line // 2))
        self.setFixedHeight(self.gridSize().height() + line)
        while self.count() > count:
            self._drawn.pop(self.count() - 1, None)
            self.takeItem(self.count() - 1)
        while self.count() < count:
            blank = QPixmap(self.iconSize())
            blank.fill(Qt.GlobalColor.transparent)
            self.addItem(QListWidgetItem(QIcon(blank), str(self.count() + 1)))
        if not (work.place and work.in_own_lesson):
            self.clearSelection()
        elif not self.item(work.place.page).isSelected():
            self.setCurrentRow(work.place.page)
            self.item(work.place.page).setSelected(True)
        self.blockSignals(False)
        self._painter.start(REST_MS)

    def _turn(self) -> None:
        for item in self.selectedItems():
            self._editor.turn_to(Place(None, self.row(item)))

    @contained()
    def _draw_one(self) -> None:
        """One between two frames, beginning near the page on screen."""
        if not self.isVisible() or self._workspace.dragging:
            return
        lesson, size = self._editor.work.document.lesson, self.iconSize() * self.devicePixelRatio()
        wanted = {row: (page, self._theme, size) for row, page in enumerate(lesson.pages[: self.count()])}
        if stale := [row for row in wanted if self._drawn.get(row) != wanted[row]]:
            row = min(stale, key=lambda row: abs(row - self.currentRow()))
            if (icon := self._thumbnails.icon(lesson, row, self._theme, size)) is not None:
                self._drawn[row] = wanted[row]
                self.item(row).setIcon(icon)
            self._painter.start(BETWEEN_MS)
