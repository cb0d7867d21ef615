"""Writing a lesson of one's own: pages, their order, their captions and their beats."""

from PySide6.QtWidgets import QLineEdit, QListWidget, QMessageBox, QPlainTextEdit, QWidget

from gdviz.i18n import tr
from gdviz.scene.captions import OF_A_RUN, OF_THE_DATA
from gdviz.scene.numbers import count
from gdviz.scene.page import Page
from gdviz.ui.controls.widgets import Choice, button, column, label, named, row
from gdviz.ui.dialogs import prompts
from gdviz.ui.dialogs.base import Dialog, form
from gdviz.ui.session import Session
from gdviz.ui.workspace import Workspace

Button = QMessageBox.StandardButton


class LessonEditor(Dialog):
    """Its list has a line for each beat; a page's first beat is the page itself."""

    def __init__(self, parent: QWidget, workspace: Workspace, session: Session) -> None:
        super().__init__(parent, tr("Your lesson"))
        self._workspace, self._session = workspace, session
        self._places: list[tuple[int, int]] = []
        self._refreshing = False
        self.title = QLineEdit()
        self.title.textEdited.connect(lambda text: session.set_lesson(session.lesson.but(title=text)))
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
        actions = column(button(tr("Add this scene as a page"), self.add_page), *self._of_page, None)
        caption_row = row(label(tr("Caption")), None, self._number)
        self.lay_out(
            form({tr("Title"): self.title}),
            row(self.list, actions),
            caption_row,
            self.caption,
            size=(42, 32),
            ok=False,
        )

    def add_page(self) -> None:
        self._select(self._session.add_page(), 0)
        self.caption.setFocus()

    def refresh(self) -> None:
        if self._refreshing:
            return
        self._refreshing = True
        pages, selected = self._session.lesson.pages, self.list.currentRow()
        self._places = [(p, b) for p, page in enumerate(pages) for b in range(len(page.beats))]
        lines = [_summary(pages[p], p, b) for p, b in self._places]
        if lines != [self.list.item(i).text() for i in range(self.list.count())]:
            self.list.clear()
            self.list.addItems(lines)
            self.list.setCurrentRow(min(max(selected, 0), len(lines) - 1))
        page, beat = self._place
        caption = pages[page].beats[beat].caption if pages else ""
        if caption != self.caption.toPlainText():
            self.caption.setPlainText(caption)
        if self.title.text() != self._session.lesson.title:
            self.title.setText(self._session.lesson.title)
        names = {name: f"{{{name}}}" for name in (*OF_A_RUN, *OF_THE_DATA)}
        self._number.offer({None: tr("Insert a number"), **names}, None)
        for widget in (*self._of_page, self.caption, self._number):
            widget.setEnabled(bool(pages))
        self._refreshing = False

    @property
    def _place(self) -> tuple[int, int]:
        return self._places[self.list.currentRow()] if self._places else (0, 0)

    @property
    def _page(self) -> Page:
        return self._session.lesson.pages[self._place[0]]

    def _select(self, page: int, beat: int) -> None:
        self.refresh()
        self.list.setCurrentRow(self._places.index((page, beat)))

    def _put(self, *replacements: Page) -> None:
        """Replace the selected page with these."""
        lesson, index = self._session.lesson, self._place[0]
        pages = (*lesson.pages[:index], *replacements, *lesson.pages[index + 1 :])
        self._session.set_lesson(lesson.but(pages=pages), index)

    def _take_caption(self) -> None:
        if not self._refreshing and self._places:
            self._put(self._page.with_beat(self._place[1], caption=self.caption.toPlainText()))

    def _insert(self, name: str | None) -> None:
        self.caption.insertPlainText(f"{{{name}}}" if name else "")
        self.caption.setFocus()

    def _show(self) -> None:
        self._session.show_own_lesson(*self._place)

    def _add_beat(self) -> None:
        """A beat several steps on is reached by playing."""
        page, index, beat = self._page, self._place[0], self._workspace.page().beats[0]
        last = page.beats[-1].step
        plays = isinstance(last, int) and isinstance(beat.step, int) and beat.step > last + 1
        self._put(page.but(beats=(*page.beats, beat.but(play=plays))))
        self._select(index, len(page.beats))

    def _replace(self) -> None:
        old, new = self._page, self._workspace.page()
        self._put(new.but(beats=(new.beats[0].but(caption=old.beats[0].caption), *old.beats[1:])))

    def _move(self, way: int) -> None:
        pages, index = list(self._session.lesson.pages), self._place[0]
        if 0 <= index + way < len(pages):
            pages.insert(index + way, pages.pop(index))
            self._session.set_lesson(self._session.lesson.but(pages=tuple(pages)), index + way)
            self._select(index + way, 0)

    def _delete(self) -> None:
        page, beat = self._page, self._place[1]
        question = tr("Delete this beat?") if beat else tr("Delete this page?")
        if prompts.ask(self, question, Button.Yes | Button.No, Button.No) == Button.Yes:
            self._put(*([page.but(beats=page.beats[:beat] + page.beats[beat + 1 :])] if beat else []))


def _summary(page: Page, index: int, beat: int) -> str:
    step, caption = page.beats[beat].step, " ".join(page.beats[beat].caption.split())[:70]
    when = tr("Last step") if step == "end" else tr("Step {step}", step=count(step))
    return f"      {when}  {caption}" if beat else f"{index + 1}.  {caption or when}"
