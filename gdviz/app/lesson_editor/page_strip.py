"""This module shows the pages of the user's lesson as a row of thumbnails."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt

from gdviz.app.export.page_list import PageList, Row
from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.i18n import tr
from gdviz.lessons.course import lessons_in

REST_MS = 300  # A thumbnail is drawn only once the typing has paused for this long.
WIDTH = 7.1  # A thumbnail is as wide as so many lines of text are high.


class PageStrip(PageList):
    """A PageStrip has a thumbnail for each page, and turns to the page that is selected."""

    def __init__(self, workspace: Workspace, keeper: WorkKeeper) -> None:
        super().__init__(workspace)
        self._keeper = keeper
        self._shown: object = None  # While this stays the same, so do the rows.
        self.setAccessibleName(tr("Pages"))
        self.setWrapping(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._turn_to_selected)

    def refresh(self, theme: str) -> None:
        course, line = self._keeper.work.document.lesson, self.fontMetrics().height()
        with QSignalBlocker(self):
            if (course, theme, line) != self._shown:
                self._shown = course, theme, line
                rows = [
                    Row.of_page(str(number), course, index)
                    for lesson in lessons_in(course)
                    for number, index in enumerate(lesson.pages, 1)
                ]
                self.show_rows(rows, theme, round(WIDTH * line), REST_MS)
                self.setGridSize(self.iconSize() + QSize(line // 2, 3 * line // 2))
                self.setFixedHeight(self.gridSize().height() + line)
            self._select_page_on_screen()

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
