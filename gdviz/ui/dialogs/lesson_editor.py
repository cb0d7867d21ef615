"""Writing a lesson of one's own: pages, their order, their captions and their beats."""

from PySide6.QtWidgets import QLineEdit, QListWidget, QMessageBox, QPlainTextEdit, QWidget

from gdviz.i18n import tr
from gdviz.scene.page import Lesson, Page
from gdviz.state import lesson_edits
from gdviz.state.editor import Editor
from gdviz.state.work import Place
from gdviz.state.workspace import Workspace
from gdviz.text.captions import OF_A_RUN, OF_THE_DATA
from gdviz.text.numbers import count
from gdviz.ui.dialogs import prompts
from gdviz.ui.dialogs.base import Dialog, form
from gdviz.ui.widgets.basics import Choice, button, column, label, named, row

Button = QMessageBox.StandardButton


class LessonEditor(Dialog):
    """Its list has a line for each beat; a page's first beat is the page itself."""

    def __init__(self, parent: QWidget, workspace: Workspace, editor: Editor) -> None:
        super().__init__(parent, tr("Your lesson"))
        self._workspace, self._editor = workspace, editor
        self._lines: list[tuple[int, int]] = []  # the page and the beat of each
        self._refreshing = False
        self._followed: Place | None = None
        self.title = QLineEdit()
        self.title.textEdited.connect(self._take_title)
        self.list = named(QListWidget(), tr("Pages"))
        self.list.currentRowChanged.connect(self.refresh)
        self.list.itemActivated.connect(self._show)
        self.caption = named(QPlainTextEdit(tabChangesFocus=True), tr("Caption"))
        self.caption.setMinimumHeight(5 * parent.fontMetrics().height())
        self.caption.textChanged.connect(self._take_caption)
        self._number = Choice(tr("Insert a number"), self._insert)
        self._of_page = [
            button(tr("Add this step as a beat"), self._add_beat),
            button(tr("Show"), self._show),
            button(tr("Replace with this scene"), self._replace),
            button(tr("Move up"), lambda: self._move(-1)),
            button(tr("Move down"), lambda: self._move(1)),
            button(tr("Delete"), self._delete),
        ]
        self._undo, self._redo = button(tr("Undo"), editor.undo), button(tr("Redo"), editor.redo)
        add_page = button(tr("Add this scene as a page"), self.add_page)
        self.lay_out(
            form({tr("Title"): self.title}),
            row(self.list, column(add_page, *self._of_page, row(self._undo, self._redo), None)),
            row(label(tr("Caption")), None, self._number),
            self.caption,
            size=(42, 34),
            ok=False,
        )

    def add_page(self) -> None:
        self._insert_page(len(self._lesson.pages))

    def refresh(self) -> None:
        if self._refreshing:
            return
        self._refreshing = True
        pages = self._lesson.pages
        self._show_list(pages)
        page, beat = self._selected
        caption = pages[page].beats[beat].caption if pages else ""
        if caption != self.caption.toPlainText():
            self.caption.setPlainText(caption)
        if self.title.text() != self._lesson.title:
            self.title.setText(self._lesson.title)
        names = {name: f"{{{name}}}" for name in (*OF_A_RUN, *OF_THE_DATA)}
        self._number.offer({None: tr("Insert a number"), **names}, None)
        for widget in (*self._of_page, self.caption, self._number):
            widget.setEnabled(bool(pages))
        self._undo.setEnabled(bool(self._editor.history.past))
        self._redo.setEnabled(bool(self._editor.history.future))
        self._refreshing = False

    @property
    def _lesson(self) -> Lesson:
        return self._editor.work.own_lesson

    @property
    def _selected(self) -> tuple[int, int]:
        return self._lines[self.list.currentRow()] if self._lines else (0, 0)

    def _show_list(self, pages: tuple[Page, ...]) -> None:
        """When the lesson turns to a page, the selection follows."""
        selected, work = self.list.currentRow(), self._editor.work
        self._lines = [(p, b) for p, page in enumerate(pages) for b in range(len(page.beats))]
        texts = [_summary(pages[p], p, b) for p, b in self._lines]
        if texts != [self.list.item(i).text() for i in range(self.list.count())]:
            self.list.clear()
            self.list.addItems(texts)
            self.list.setCurrentRow(min(max(selected, 0), len(texts) - 1))
        turned, self._followed = work.place != self._followed, work.place
        if turned and work.place and work.in_own_lesson and self._selected[0] != work.place.page:
            self.list.setCurrentRow(self._lines.index((work.place.page, 0)))

    def _select(self, page: int, beat: int = 0) -> None:
        self.refresh()
        self.list.setCurrentRow(self._lines.index((page, beat)))

    def _take_title(self, title: str) -> None:
        self._editor.change(lesson_edits.with_title(self._editor.work, title), typing_in="title")

    def _take_caption(self) -> None:
        if not self._refreshing and self._lines:
            work = lesson_edits.with_caption(self._editor.work, *self._selected, self.caption.toPlainText())
            self._editor.change(work, typing_in=self._selected)

    def _insert(self, name: str | None) -> None:
        self.caption.insertPlainText(f"{{{name}}}" if name else "")
        self.caption.setFocus()

    def _show(self) -> None:
        page, beat = self._selected
        self._editor.turn_to(Place(None, page), beat)

    def _insert_page(self, index: int) -> None:
        self._editor.change(lesson_edits.with_page_inserted(self._editor.work, index, self._workspace.page()))
        self._select(index)
        self.caption.setFocus()

    def _add_beat(self) -> None:
        index, view = self._selected[0], self._workspace.page()
        page = self._lesson.pages[index]
        if view.scene == page.scene:
            self._editor.change(lesson_edits.with_beat_added(self._editor.work, index, view))
            self._select(index, len(page.beats))
        else:
            self._insert_page(index + 1)
            reason = tr(
                "The beats of a page share its settings, and these differ, so this step is a new page."
            )
            self._editor.told.emit(reason)

    def _replace(self) -> None:
        index = self._selected[0]
        if self._editor.place != Place(None, index):
            question = tr("Page {number} is not the one on screen. Replace its scene?", number=index + 1)
            if not self._confirmed(question):
                return
        self._editor.change(
            lesson_edits.with_scene_replaced(self._editor.work, index, self._workspace.page())
        )

    def _move(self, way: int) -> None:
        index = self._selected[0]
        if 0 <= index + way < len(self._lesson.pages):
            self._editor.change(lesson_edits.with_page_moved(self._editor.work, index, index + way))
            self._select(index + way)

    def _delete(self) -> None:
        index, beat = self._selected
        if beat and self._confirmed(tr("Delete this beat?")):
            self._editor.change(lesson_edits.without_beat(self._editor.work, index, beat))
        elif not beat and self._confirmed(tr("Delete this page?")):
            self._editor.change(lesson_edits.without_page(self._editor.work, index))

    def _confirmed(self, question: str) -> bool:
        return prompts.ask(self, question, Button.Yes | Button.No, Button.No) == Button.Yes


def _summary(page: Page, index: int, beat: int) -> str:
    step, caption = page.beats[beat].step, " ".join(page.beats[beat].caption.split())[:70]
    when = tr("Last step") if step == "end" else tr("Step {step}", step=count(step))
    return f"      {when}  {caption}" if beat else f"{index + 1}.  {caption or when}"
