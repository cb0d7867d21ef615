"""The editor of the user's lesson. It is docked beside the live page, and always edits that page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QSizePolicy

from gdviz.analysis.analysis import Analysis
from gdviz.app.appearance.appearance import Appearance
from gdviz.app.dialogs import prompts
from gdviz.app.lesson_editor.beat_form import BeatForm
from gdviz.app.lesson_editor.faults import faults
from gdviz.app.lesson_editor.insertions import insertions
from gdviz.app.lesson_editor.page_strip import PageStrip
from gdviz.app.lesson_editor.pasted_picture import pasted_picture
from gdviz.app.lesson_editor.text_box import TextBox
from gdviz.app.state import lesson_edits
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import Job, job
from gdviz.app.state.task import Task
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, button, label, named
from gdviz.app.widgets.commands import Command, Commands, Entry, Submenu, literal
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.disk import naming, read_bytes
from gdviz.files import pictures
from gdviz.files.built_in_lessons import lesson_names, lesson_title
from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import fill
from gdviz.lessons.limits import LONGEST_LINE, LONGEST_TEXT
from gdviz.lessons.page import Layout, Page
from gdviz.lessons.page_edits import translated

LAYOUTS = {Layout.PLOTS: phrase("Plots"), Layout.TEXT: phrase("Text"), Layout.TITLE: phrase("Title")}


class LessonEditor(QScrollArea):
    def __init__(
        self, workspace: Workspace, editor: Editor, commands: Commands, appearance: Appearance
    ) -> None:
        super().__init__(widgetResizable=True)
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._editor = editor
        self._commands = commands
        self._appearance = appearance
        self._folder = Path.cwd()
        self.title = TextBox(
            tr("The lesson's title"), tr("The lesson's title"), 1, LONGEST_LINE, self._take_title
        )
        self.pages = PageStrip(workspace, editor)
        self.layout_choice = Choice(tr("Kind of page"), lambda layout: self._change(layout=layout))
        self.heading = self._box(
            "heading", tr("Headline"), tr("Headline: the page's one idea"), 1, LONGEST_LINE
        )
        self.notes = self._box(
            "notes",
            tr("Speaker's notes"),
            tr("Speaker's notes, which the class does not see"),
            3,
            LONGEST_TEXT,
        )
        self.faults = label(role="warning", wrap=True)
        insert = self._menu(tr("Insert"), lambda: insertions(workspace, self._insert), "link")
        self.beats = BeatForm(workspace, editor, insert, self.faults)
        self._last_box = self.beats.caption
        for box in (self.heading, self.notes, self.beats.caption, self.beats.text, self.beats.label):
            box.entered.connect(partial(setattr, self, "_last_box", box))
            box.refused.connect(editor.told.emit)
        self.title.refused.connect(editor.told.emit)
        self._earlier = button("‹", partial(self._move, -1), tip=tr("Move this page earlier"))
        self._later = button("›", partial(self._move, 1), tip=tr("Move this page later"))
        self._delete = button(tr("Delete page"), self._delete_page)
        self._show = self._menu(tr("Show"), lambda: ("panels", "overlays", "hidden"))
        self._advice = label(tr("Add a page, or choose one above to edit it."), "note", wrap=True)
        kind = row(self.layout_choice, self._show, self._menu(tr("Picture"), self._picture_entries), gap=0.25)
        self._form = boxed(column(kind, self.heading, self.beats, self.notes, gap=0.5))
        adding = row(
            self._menu(tr("Add a page"), self._new_pages, "primary"),
            None,
            self._earlier,
            self._later,
            self._delete,
            gap=0.25,
        )
        top = row(self.title, button(tr("Close"), commands.actions["edit-lesson"].trigger, "link"))
        content = boxed(column(top, self.pages, adding, self._advice, self._form, None, gap=0.5, margin=0.6))
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sized(named(self, tr("Your lesson")), 24.5)

    @job
    async def add_view(self) -> None:
        """A built-in page brings its words, unless a what-if has made them false."""
        view, with_words = self._workspace.page(), not self._workspace.contradicts_page
        await self._editor.change(lambda work: lesson_edits.with_view_added(work, view, with_words))
        if self.isVisible():  # before a class it is not, and must not take the keys
            self.beats.caption.setFocus()

    def refresh(self) -> None:
        if self._workspace.dragging:
            return
        work = self._editor.work
        self.title.display(work.own_lesson.title)
        self.pages.refresh(self._appearance.theme)
        index = work.place.page if work.place and work.in_own_lesson else None
        self._form.setVisible(index is not None)
        self._advice.setVisible(index is None)
        self._delete.setEnabled(index is not None)
        self._earlier.setEnabled(bool(index))
        self._later.setEnabled(index is not None and index + 1 < len(work.own_lesson.pages))
        if index is None:
            return
        self.layout_choice.offer({layout: tr(name) for layout, name in LAYOUTS.items()}, work.page.layout)
        self._show.setEnabled(work.page.layout is Layout.PLOTS)
        self.heading.display(work.page.heading)
        self.notes.display(work.page.notes)
        self.beats.refresh()
        self.faults.setText("\n".join(faults(work.own_lesson, index, work.beat, self._workspace.analysis)))
        self.faults.setVisible(bool(self.faults.text()))

    def advance(self) -> None:
        if self._form.isVisible():
            self.beats.advance()

    def _menu(self, text: str, entries: Callable[[], Iterable[Entry]], role: str = "") -> QPushButton:
        opener = button(f"{text} ▾", lambda: None, role)
        opener.setMenu(self._commands.popup(entries, opener))
        return opener

    def _box(self, field: str, name: str, hint: str, lines: int, limit: int) -> TextBox:
        return TextBox(name, hint, lines, limit, lambda text: self._change(field, **{field: text}))

    def _change(self, typing_in: str | None = None, **changes: Any) -> Job[bool]:
        edit = partial(lesson_edits.with_page_changed, change=lambda page: page.but(**changes))
        return self._editor.change(edit, typing_in)

    def _take_title(self, title: str) -> None:
        self._editor.change(lambda work: lesson_edits.with_title(work, title), "title")

    @job
    async def _delete_page(self) -> None:
        if await self._editor.change(lesson_edits.without_page):
            self._editor.told.emit(tr("The page is deleted. Undo brings it back."))

    def _insert(self, markup: str, is_latex: bool) -> None:
        (self._last_box if self._last_box.isVisible() else self.beats.caption).insert(markup, is_latex)

    def _move(self, way: int) -> None:
        self._editor.change(lambda work: lesson_edits.with_page_moved(work, way))

    @job
    async def _add(self, pages: Sequence[Page]) -> None:
        await self._editor.change(lambda work: lesson_edits.with_pages_added(work, pages))
        self.heading.setFocus()

    def _new_pages(self) -> Iterator[Entry]:
        work, view = self._editor.work, self._workspace.page()
        plots = view.but(scene=view.scene.with_view(hidden=())).with_beat(0, callouts=(), quiz=None)
        yield Command(tr("Title page"), partial(self._add, [Page(view.scene, layout=Layout.TITLE)]))
        yield Command(tr("Text page"), partial(self._add, [Page(view.scene, layout=Layout.TEXT)]))
        yield Command(tr("Page of plots"), partial(self._add, [plots]))
        if work.place:
            copy = work.shown if work.in_own_lesson else translated(work.shown)
            yield Command(tr("Copy of the page on screen"), partial(self._add, [copy]))
        yield "-"
        lessons = [
            Submenu(tr(lesson_title(name)), partial(self._copies, name), lazy=True) for name in lesson_names()
        ]
        yield Submenu(tr("Copy from the course"), lambda: lessons)

    def _copies(self, name: str) -> Iterator[Entry]:
        pages = [translated(page) for page in self._editor.work.built_in(name).pages]
        yield Command(tr("The whole lesson"), partial(self._copy_lesson, tr(lesson_title(name)), pages))
        yield "-"
        for number, page in enumerate(pages, 1):
            words = fill(page.heading, Analysis(page.scene), 0) or tr(LAYOUTS[page.layout])
            yield Command(literal(f"{number}.  {words}"), partial(self._add, [page]))

    def _copy_lesson(self, title: str, pages: list[Page]) -> None:
        self._editor.change(lambda work: lesson_edits.with_lesson_appended(work, title, pages))

    def _picture_entries(self) -> Iterator[Entry]:
        page = self._editor.work.page
        yield Command(tr("From a file…"), self._open_picture)
        yield Command(tr("Paste"), self._paste_picture, enabled=_clipboard_has_picture)
        yield Command(tr("Remove"), partial(self._change, picture=None), enabled=lambda: bool(page.picture))

    @job
    async def _open_picture(self) -> None:
        kinds = f"{tr('Pictures')} ({' '.join(f'*{suffix}' for suffix in pictures.SUFFIXES)})"
        if path := prompts.path_to_open(self, [kinds], self._folder):
            self._folder = path.parent
            with prompts.reporting(self), naming(path.name):
                picture = await Task(lambda _: pictures.prepared_to_keep(read_bytes(path)), tr("Opening…"))
                await self._change(picture=picture)

    @job
    async def _paste_picture(self) -> None:
        image = QGuiApplication.clipboard().image()
        with prompts.reporting(self):
            picture = await Task(lambda _: pasted_picture(image), tr("Opening…"))
            await self._change(picture=picture)


def _clipboard_has_picture() -> bool:
    """Only the kinds of its contents are looked at, since fetching a large picture is slow."""
    contents = QGuiApplication.clipboard().mimeData()
    return contents is not None and contents.hasImage()
