"""This module assembles the editor of the user's lesson."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from gdviz.analysis.analysis import Analysis
from gdviz.app.appearance.appearance import Appearance
from gdviz.app.dialogs import prompts
from gdviz.app.lesson_editor.beat_form import BeatForm
from gdviz.app.lesson_editor.doubts_box import DoubtsBox
from gdviz.app.lesson_editor.faults import faults
from gdviz.app.lesson_editor.insertions import insertions
from gdviz.app.lesson_editor.page_strip import PageStrip
from gdviz.app.lesson_editor.pasted_picture import pasted_picture
from gdviz.app.lesson_editor.text_box import TextBox
from gdviz.app.state import lesson_edits
from gdviz.app.state.jobs import Job, job
from gdviz.app.state.task import Task
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, CommandButton, button, label, menu_button
from gdviz.app.widgets.card import ScrollingCard
from gdviz.app.widgets.commands import SEPARATOR, Command, Commands, Entry, Submenu, literal
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.disk import naming, read_bytes
from gdviz.files import pictures
from gdviz.files.built_in_lessons import built_in_title, lesson_names
from gdviz.i18n import phrase, tr
from gdviz.lessons.captions import fill
from gdviz.lessons.controls import MOST_CONTROLS, controls_of
from gdviz.lessons.limits import LONGEST_LINE, LONGEST_TEXT
from gdviz.lessons.page import Control, Layout, Page
from gdviz.lessons.page_edits import translated

LAYOUT_TITLES = {
    Layout.PLOTS: phrase("Plots"),
    Layout.TEXT: phrase("Text"),
    Layout.TITLE: phrase("Title"),
    Layout.OPENING: phrase("Title and plot"),
    Layout.PICTURE: phrase("Picture only"),
}
CONTROL_TITLES = {
    Control.ALPHA: phrase("Learning rate α"),
    Control.START: phrase("Start"),
    Control.SCALING: phrase("Feature scaling"),
    Control.DEGREE: phrase("Degree"),
    Control.PENALTY: phrase("The L2 penalty λ"),
    Control.LOSS: phrase("Loss"),
    Control.METHOD: phrase("Update rule"),
    Control.BATCH: phrase("Rows for each step"),
}


class LessonEditor(ScrollingCard):
    """The LessonEditor is docked beside the live page, and always edits that page."""

    def __init__(
        self, workspace: Workspace, keeper: WorkKeeper, commands: Commands, appearance: Appearance
    ) -> None:
        super().__init__()
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._keeper = keeper
        self._commands = commands
        self._appearance = appearance
        self._picture_folder = Path.cwd()

        title_name = tr("The lesson's title")
        self.title = TextBox(title_name, self._take_title, hint=title_name, lines=1, limit=LONGEST_LINE)
        close = button(tr("Close"), commands.actions["edit-lesson"].trigger, "link")
        self.pages = PageStrip(workspace, keeper)
        page_buttons = self._make_page_buttons()
        self._advice = label(tr("Add a page, or choose one above to edit it."), "note", wrap=True)
        self._form = self._make_page_form()
        top = row(self.title, close)
        self.set_content(
            column(top, self.pages, page_buttons, self._advice, self._form, None, gap=0.5, margin=0.6)
        )
        self.setAccessibleName(tr("Your lesson"))
        sized(self, width=24.5)

        self._last_box = self.beats.caption  # The Insert menu writes into the box that last had the focus.
        for box in (
            self.heading,
            self.notes,
            self.beats.question,
            self.beats.caption,
            self.beats.text,
            self.beats.label,
        ):
            box.entered.connect(partial(self._remember_box, box))
            box.refused.connect(keeper.told.emit)
        for box in (self.title, self.picture_words):
            box.refused.connect(keeper.told.emit)

    def _make_page_buttons(self) -> QLayout:
        add = self._menu_button(tr("Add a page"), self._new_page_entries, "primary")
        self._earlier = button("‹", partial(self._move_by, -1), tip=tr("Move this page earlier"))
        self._later = button("›", partial(self._move_by, 1), tip=tr("Move this page later"))
        self._delete = button(tr("Delete page"), self._delete_page)
        sort = CommandButton(self._commands, "sort-pages")
        return row(add, sort, None, self._earlier, self._later, self._delete, gap=0.25)

    def _make_page_form(self) -> QWidget:
        self.layout_choice = Choice(tr("Kind of page"), lambda layout: self._change(layout=layout))
        self._show_button = self._menu_button(tr("Show"), self._show_entries)
        picture = self._menu_button(tr("Picture"), self._picture_entries)
        self.heading = TextBox(
            tr("Headline"),
            lambda text: self._change(typing_in="heading", heading=text),
            hint=tr("Headline: the page's one idea"),
            lines=1,
            limit=LONGEST_LINE,
        )
        self.picture_words = TextBox(
            tr("Words for the picture"),
            lambda text: self._change(typing_in="picture words", picture_words=text),
            hint=tr("What the picture shows, for those who cannot see it"),
            lines=2,
            limit=LONGEST_TEXT,
        )
        self._picture_form = boxed(column(label(tr("Words for the picture")), self.picture_words))
        self.doubts = DoubtsBox(self._keeper)
        self.faults = label(role="warning", wrap=True)
        insert = self._menu_button(tr("Insert"), lambda: insertions(self._workspace, self._insert), "link")
        self.beats = BeatForm(self._workspace, self._keeper, insert, self.faults)
        self.notes = TextBox(
            tr("Speaker's notes"),
            lambda text: self._change(typing_in="notes", notes=text),
            hint=tr("Speaker's notes, which the class does not see"),
            lines=3,
            limit=LONGEST_TEXT,
        )
        choices = row(self.layout_choice, self._show_button, picture, gap=0.25)
        return boxed(
            column(
                self.doubts, choices, self.heading, self._picture_form, self.beats, self.notes, None, gap=0.5
            )
        )

    @job
    async def add_view(self) -> None:
        """Add what is on screen to the lesson, with a built-in page's words unless a what-if belies them."""
        view, with_words = self._workspace.page(), not self._workspace.contradicts_page
        await self._keeper.change(lambda work: lesson_edits.with_view_added(work, view, with_words))
        if self.isVisible():  # While presenting the editor is hidden, and must not take the keys.
            self.beats.caption.setFocus()

    def refresh(self) -> None:
        if self._workspace.is_dragging:
            return
        work = self._keeper.work
        self.title.display(work.own_lesson.title)
        is_a_course = any(page.lesson.title for page in work.own_lesson.pages)
        self.title.setPlaceholderText(tr("The course's title") if is_a_course else tr("The lesson's title"))
        self.pages.refresh(self._appearance.theme)
        page_index = work.place.page if work.place and work.is_in_own_lesson else None
        self._form.setVisible(page_index is not None)
        self._advice.setVisible(page_index is None)
        self._delete.setEnabled(page_index is not None)
        self._earlier.setEnabled(page_index is not None and page_index > 0)
        self._later.setEnabled(page_index is not None and page_index + 1 < len(work.own_lesson.pages))
        if page_index is not None:
            self._show_page(page_index)

    def _show_page(self, page_index: int) -> None:
        work = self._keeper.work
        titles = {layout: tr(title) for layout, title in LAYOUT_TITLES.items()}
        self.layout_choice.offer(titles, work.page.layout)
        self._show_button.setEnabled(work.page.layout.has_plots)
        self.heading.display(work.page.heading)
        self.notes.display(work.page.notes)
        self.picture_words.display(work.page.picture_words)
        self._picture_form.setVisible(work.page.picture is not None)
        self.doubts.refresh()
        self.beats.setVisible(work.page.layout is not Layout.PICTURE)
        self.beats.refresh()
        sentences = faults(work.own_lesson, page_index, work.beat, self._workspace.analysis)
        self.faults.setText("\n".join(sentences))
        self.faults.setVisible(bool(self.faults.text()))

    def advance(self) -> None:
        """Follow the playhead to another step."""
        if self._form.isVisible():
            self.beats.advance()

    def _menu_button(self, text: str, entries: Callable[[], Iterable[Entry]], role: str = "") -> QPushButton:
        return menu_button(f"{text} ▾", self._commands, entries, role)

    def _remember_box(self, box: TextBox) -> None:
        self._last_box = box

    def _change(self, typing_in: str | None = None, **changes: Any) -> Job[bool]:
        """Change fields of the page. Keystrokes with the same `typing_in` are undone together."""
        edit = partial(lesson_edits.with_page_changed, change=lambda page: page.but(**changes))
        return self._keeper.change(edit, typing_in)

    def _take_title(self, title: str) -> None:
        self._keeper.change(lambda work: lesson_edits.with_title(work, title), "title")

    @job
    async def _delete_page(self) -> None:
        if await self._keeper.change(lesson_edits.without_page):
            self._keeper.told.emit(tr("The page is deleted. Undo brings it back."))

    def _insert(self, markup: str, is_latex: bool) -> None:
        box = self._last_box if self._last_box.isVisible() else self.beats.caption
        box.insert(markup, is_latex)

    def _move_by(self, places: int) -> None:
        self._keeper.change(lambda work: lesson_edits.with_page_moved(work, places))

    @job
    async def _add_pages(self, pages: Sequence[Page]) -> None:
        await self._keeper.change(lambda work: lesson_edits.with_pages_added(work, pages))
        self.heading.setFocus()

    def _show_entries(self) -> Iterator[Entry]:
        yield from ("panels", "overlays", "hidden")
        yield Submenu(tr("Controls in the hall"), lambda: map(self._control_command, Control))
        yield from (SEPARATOR, "own-table")

    def _control_command(self, control: Control) -> Command:
        offered = controls_of(self._keeper.work.shown)
        others = tuple(each for each in offered if each is not control)
        toggled = others if control in offered else (*others, control)[-MOST_CONTROLS:]
        toggle = partial(self._change, controls=toggled)
        return Command(
            tr(CONTROL_TITLES[control]),
            toggle,
            checked=lambda: control in offered,
            enabled=lambda: bool(toggled),
        )

    def _view_to_start_from(self) -> Page:
        """Return what is on screen. After a slide, go on from the last page of plots, or the user's scene."""
        work = self._keeper.work
        if not (work.place and work.page.layout is Layout.PICTURE):
            return self._workspace.page()
        earlier = (page for page in reversed(work.lesson.pages[: work.place.page]) if page.layout.has_plots)
        return Page(next(earlier, work.own_scene).scene)

    def _new_page_entries(self) -> Iterator[Entry]:
        work, view = self._keeper.work, self._view_to_start_from()
        plots = view.but(scene=view.scene.with_view(hidden=())).with_beat(0, callouts=(), quiz=None)
        yield Command(tr("Title page"), partial(self._add_pages, [Page(view.scene, layout=Layout.TITLE)]))
        yield Command(tr("Text page"), partial(self._add_pages, [Page(view.scene, layout=Layout.TEXT)]))
        yield Command(tr("Page of plots"), partial(self._add_pages, [plots]))
        yield "insert-deck"
        if work.place:
            copy = work.shown if work.is_in_own_lesson else translated(work.shown)
            yield Command(tr("Copy of the page on screen"), partial(self._add_pages, [copy]))
        yield SEPARATOR
        lessons = [
            Submenu(tr(built_in_title(name)), partial(self._copying_entries, name), lazy=True)
            for name in lesson_names()
        ]
        yield Submenu(tr("Copy from the course"), lambda: lessons)

    def _copying_entries(self, name: str) -> Iterator[Entry]:
        """Yield the commands that copy the built-in lesson of this name, whole or a page at a time."""
        pages = [translated(page) for page in self._keeper.work.built_in(name).pages]
        yield Command(tr("The whole lesson"), partial(self._copy_lesson, tr(built_in_title(name)), pages))
        yield SEPARATOR
        for number, page in enumerate(pages, 1):
            words = fill(page.heading, Analysis(page.scene), 0) or tr(LAYOUT_TITLES[page.layout])
            yield Command(literal(f"{number}.  {words}"), partial(self._add_pages, [page]))

    def _copy_lesson(self, title: str, pages: list[Page]) -> None:
        self._keeper.change(lambda work: lesson_edits.with_lesson_appended(work, title, pages))

    def _picture_entries(self) -> Iterator[Entry]:
        page = self._keeper.work.page
        yield Command(tr("From a file…"), self._open_picture)
        yield Command(tr("Paste"), self._paste_picture, enabled=_clipboard_has_picture)
        yield Command(tr("Remove"), partial(self._set_picture, None), enabled=lambda: bool(page.picture))

    def _set_picture(self, picture: bytes | None) -> Job[bool]:
        """Give the page another picture, of which the old one's words would be false."""
        return self._change(picture=picture, picture_words="")

    @job
    async def _open_picture(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in pictures.SUFFIXES)
        if path := prompts.path_to_open(self, [f"{tr('Pictures')} ({patterns})"], self._picture_folder):
            self._picture_folder = path.parent
            with prompts.reporting(self), naming(path.name):
                picture = await Task(lambda _: pictures.prepared_to_keep(read_bytes(path)), tr("Opening…"))
                await self._set_picture(picture)

    @job
    async def _paste_picture(self) -> None:
        image = QGuiApplication.clipboard().image()
        with prompts.reporting(self):
            picture = await Task(lambda _: pasted_picture(image), tr("Opening…"))
            await self._set_picture(picture)


def _clipboard_has_picture() -> bool:
    """Tell whether the clipboard offers a picture, without fetching it, which is slow for a large one."""
    contents = QGuiApplication.clipboard().mimeData()
    return contents is not None and contents.hasImage()
