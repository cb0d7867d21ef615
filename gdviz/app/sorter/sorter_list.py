"""The SorterList shows a course's pages under the names of their lessons, and lets them be dragged."""

from collections.abc import Collection

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication

from gdviz.app.export.page_list import PageList, Row
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.i18n import tr
from gdviz.lessons.course import Gap, Stretch, lessons_in
from gdviz.lessons.doubts import open_doubts
from gdviz.lessons.page import Lesson
from gdviz.lessons.page_search import plain_heading
from gdviz.lessons.slide import title_at
from gdviz.render.theme.colours import THEMES

# These lengths are in heights of a line of text.
THUMBNAIL_WIDTH, TEXT_HEIGHT, HEADING_HEIGHT = 10, 2.6, 1.9
SCROLLING_EDGE = 2  # A drag that comes so near to the top or the bottom scrolls the list.
SCROLL_MS = 16
LONGEST_TEXT = 1.5  # A text as long as so many thumbnails are wide still wraps into two lines.
Move = QAbstractItemView.CursorAction
ROWS_MOVED_BY = {Move.MoveLeft: -1, Move.MoveRight: 1}


class SorterList(PageList):
    """The SorterList has a row for each lesson's name, and then one for each of its pages."""

    dropped = Signal(object, bool)  # It gives the Gap, and whether to copy.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lesson_of_row: list[Stretch] = []
        self._page_of_row: list[int | None] = []  # It is None for the row of a lesson's name.
        self._pressed_at: QPoint | None = None
        self._dragged_to: QPoint | None = None
        self._marker_colour = QColor()
        self._scroll_timer = QTimer(self, interval=SCROLL_MS)
        self._scroll_timer.timeout.connect(self._scroll_near_an_edge)
        self.setAccessibleName(tr("Pages"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrap(True)
        self.setDragEnabled(True)  # Then a press on a selected page keeps the selection, Ctrl or no Ctrl.

    def show_course(self, course: Lesson, theme: str) -> None:
        self.selectionModel().clear()  # Its rows are about to mean other pages.
        rows, self._lesson_of_row, self._page_of_row = [], [], []
        metrics = self.fontMetrics()
        width = THUMBNAIL_WIDTH * metrics.height()
        for lesson in lessons_in(course):
            week = tr("Week {number}", number=lesson.name.week)
            rows.append(Row(f"{week}  ·  {title_at(course, lesson.pages.start)}"))
            for number, index in enumerate(lesson.pages, 1):
                text = f"{number}.  {_page_text(course, index)}"
                shortened = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(LONGEST_TEXT * width))
                rows.append(Row.of_page(shortened, course, index))
            self._page_of_row += [None, *lesson.pages]
            self._lesson_of_row += [lesson] * (1 + len(lesson.pages))
        self._marker_colour = QColor(THEMES[theme].runs[0])
        self.show_rows(rows, theme, width)
        self._size_items()

    # What is selected

    @property
    def chosen_lesson(self) -> Stretch | None:
        """Return the lesson whose name is all that is selected, if there is one."""
        rows = self._selected_rows
        return self._lesson_of_row[rows[0]] if len(rows) == 1 and self._page_of_row[rows[0]] is None else None

    @property
    def chosen_pages(self) -> list[int]:
        """List the selected pages, in order. A lesson's name alone stands for all of its pages."""
        if lesson := self.chosen_lesson:
            return list(lesson.pages)
        return [page for row in self._selected_rows if (page := self._page_of_row[row]) is not None]

    @property
    def _selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectedIndexes())

    def select_pages(self, pages: Collection[int]) -> None:
        self._select(
            [row for row, page in enumerate(self._page_of_row) if page is not None and page in pages]
        )

    def select_lesson_of(self, page: int) -> None:
        self._select([self._lesson_of_row.index(self._lesson_of_row[self._page_of_row.index(page)])])

    def _select(self, rows: list[int]) -> None:
        selection, model = QItemSelection(), self.model()
        for row in rows:
            selection.select(model.index(row, 0), model.index(row, 0))
        if rows:
            self.setCurrentRow(rows[0])
            self.scrollToItem(self.item(rows[0]))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Let ← and → go through the pages in their order, from one line to the next."""
        if action not in ROWS_MOVED_BY:
            return super().moveCursor(action, modifiers)
        return self.model().index(min(max(self.currentRow() + ROWS_MOVED_BY[action], 0), self.count() - 1), 0)

    # Dragging

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        is_on_an_item = self.indexAt(event.position().toPoint()).isValid()
        if is_on_an_item and event.button() is Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            super().mouseMoveEvent(event)
            return
        at = event.position().toPoint()
        if self.is_dragging or (at - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._dragged_to = at
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self._scroll_timer.start()
            self.viewport().update()

    @contained()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged_to = self._dragged_to
        self.end_drag()
        if dragged_to is None:
            super().mouseReleaseEvent(event)
        else:
            gap, _ = self._gap_at(dragged_to)
            self.dropped.emit(gap, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))

    @property
    def is_dragging(self) -> bool:
        return self._dragged_to is not None

    def end_drag(self) -> None:
        self._pressed_at = self._dragged_to = None
        self._scroll_timer.stop()
        self.viewport().unsetCursor()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._dragged_to is not None and self.count():
            with QPainter(self.viewport()) as painter:
                painter.fillRect(self._gap_at(self._dragged_to)[1], self._marker_colour)

    def _gap_at(self, point: QPoint) -> tuple[Gap, QRect]:
        """Return the gap that is nearest to a point, and the bar that marks it."""
        rects = [self.visualItemRect(self.item(row)) for row in range(self.count())]
        row = min(range(len(rects)), key=lambda row: _distances(point, rects[row]))
        lesson, page = self._lesson_of_row[row], self._page_of_row[row]
        if page is None:  # On a lesson's name, it is the gap before its first page.
            row, page, is_after = row + 1, lesson.pages.start, False
        else:
            is_after = point.x() > rects[row].center().x()
        rect, thickness = rects[row], self.fontMetrics().height() // 3
        left = (rect.right() if is_after else rect.left() - self.spacing()) - thickness // 2
        return Gap(page + is_after, lesson.name), QRect(max(left, 0), rect.top(), thickness, rect.height())

    def _scroll_near_an_edge(self) -> None:
        if self._dragged_to is not None:
            edge, y = SCROLLING_EDGE * self.fontMetrics().height(), self._dragged_to.y()
            beyond_the_edge = min(y - edge, 0) + max(y + edge - self.viewport().height(), 0)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond_the_edge // 2)

    # Sizes

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_items()

    def _size_items(self) -> None:
        """Make each lesson's name as wide as the list, so that it has a line to itself."""
        line, bold = self.fontMetrics().height(), self.font()
        bold.setBold(True)
        self.setSpacing(line // 4)
        of_a_page = self.iconSize() + QSize(line // 2, round(TEXT_HEIGHT * line))
        of_a_name = QSize(self.viewport().width() - line, round(HEADING_HEIGHT * line))
        for row, page in enumerate(self._page_of_row[: self.count()]):
            item, size = self.item(row), of_a_name if page is None else of_a_page
            if item.sizeHint() != size:
                upright = Qt.AlignmentFlag.AlignVCenter if page is None else Qt.AlignmentFlag.AlignTop
                item.setSizeHint(size)
                item.setFont(bold if page is None else self.font())
                item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | upright)


def _page_text(course: Lesson, index: int) -> str:
    return tr("Check its words") if open_doubts(course.pages[index]) else plain_heading(course, index)


def _distances(point: QPoint, rect: QRect) -> tuple[int, int]:
    """Return how far a point is above or below a rectangle, and then how far beside it."""
    down = max(rect.top() - point.y(), point.y() - rect.bottom(), 0)
    return down, max(rect.left() - point.x(), point.x() - rect.right(), 0)
