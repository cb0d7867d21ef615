"""This module assembles the sorter, and makes the edits that its buttons, keys and drags ask for."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.sorter.lesson_name_dialog import LessonNameDialog
from gdviz.app.sorter.sorter_list import SorterList
from gdviz.app.state import lesson_edits
from gdviz.app.state.jobs import job
from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.basics import CommandButton, button, label
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import column, row
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons import course
from gdviz.lessons.course import Arranged, Gap
from gdviz.lessons.page import Layout, Lesson, LessonName, Page
from gdviz.lessons.page_search import plain_heading
from gdviz.lessons.slide import title_at
from gdviz.scene.samples import sample_scene

COMMANDS_THAT_STILL_WORK = "undo", "redo", "save", "save-as", "open", "quit", "present", "sort-pages", "keys"


class Sorter(QFrame):
    """The Sorter takes the place of the page. Each of its edits is one entry of the window's undo."""

    def __init__(
        self, workspace: Workspace, keeper: WorkKeeper, commands: Commands, appearance: Appearance
    ) -> None:
        super().__init__()
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._keeper = keeper
        self._commands = commands
        self._appearance = appearance
        self._shown: object = None  # While this stays the same, so does the list.
        self._copied = Lesson()  # It has a title only if a whole lesson was copied by its name.
        self.list = SorterList(workspace)
        self.list.installEventFilter(self)
        self.list.dropped.connect(self._drop)
        self.list.itemDoubleClicked.connect(lambda: self._open_chosen())
        self.list.itemSelectionChanged.connect(self._enable_buttons)
        self._keys = self._actions_by_key()

        self._split = button(tr("Start a lesson here…"), self._start_lesson_here)
        self._for_the_chosen = [
            button(tr("Rename the lesson…"), self._rename),
            button(tr("Duplicate"), self._duplicate),
            button(tr("Delete"), self._delete),
        ]
        buttons = row(
            button(tr("New lesson…"), self._add_lesson),
            CommandButton(commands, "add-deck"),
            self._split,
            *self._for_the_chosen,
            CommandButton(commands, "undo"),
            None,
            button(tr("Done"), self._close, "primary"),
        )
        how = tr(
            "Drag pages to move them, or press Alt+← and Alt+→. Shift and Ctrl choose several. "
            "Ctrl+X, Ctrl+C and Ctrl+V cut, copy and paste. Enter opens a page."
        )
        self.setProperty("role", "card")
        self.setLayout(column(buttons, self.list, label(how, "note", wrap=True), gap=0.5, margin=0.6))
        self.setFocusProxy(self.list)

    def refresh(self) -> None:
        """Show the course. If it has changed, select the page that the change has turned to."""
        self.list.ensurePolished()
        wanted = self._course, self._appearance.theme, self.list.font()
        if wanted != self._shown:
            self._shown = wanted
            self.list.end_drag()
            self.list.show_course(self._course, self._appearance.theme)
            self.select_page_on_screen()

    def select_page_on_screen(self) -> None:
        work = self._keeper.work
        self.list.select_pages([work.place.page] if work.place and work.is_in_own_lesson else [])
        self._enable_buttons()

    @property
    def _course(self) -> Lesson:
        return self._keeper.work.document.lesson

    def _enable_buttons(self) -> None:
        chosen = self.list.chosen_pages
        for each in self._for_the_chosen:
            each.setEnabled(bool(chosen))
        self._split.setEnabled(bool(chosen) and course.page_number(self._course, chosen[0]) > 1)

    # The keys

    def _actions_by_key(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {
            "Alt+Left Alt+Up": partial(self._move_by, -1),
            "Alt+Right Alt+Down": partial(self._move_by, 1),
            "Del Backspace": self._delete,
            "Ctrl+D": self._duplicate,
            "Ctrl+C": self._copy,
            "Ctrl+X": self._cut,
            "Ctrl+V": self._paste,
            "Return Enter": self._open_chosen,
            "F2": self._rename,
            "Esc": self._escape,
        }
        return {key: action for keys, action in actions.items() for key in keys.split()}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Act on the sorter's own keys, and keep every other from the page that is out of sight."""
        if not isinstance(event, QKeyEvent):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        key = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key())))
        if event.type() is QEvent.Type.ShortcutOverride:
            actions = (self._commands.actions[name] for name in COMMANDS_THAT_STILL_WORK)
            event.setAccepted(not any(key in action.shortcuts() for action in actions))
            return True
        if event.type() is QEvent.Type.KeyPress and (action := self._keys.get(key.toString())):
            with contained():
                action()
            return True
        return False

    def _escape(self) -> None:
        if self.list.is_dragging:
            self.list.end_drag()
        else:
            self._close()

    def _close(self) -> None:
        self._commands.actions["sort-pages"].trigger()

    @job
    async def _open_chosen(self) -> None:
        if self.list.chosen_lesson:
            await self._rename()
        elif chosen := self.list.chosen_pages:
            await self._keeper.turn_to(Place(None, chosen[0]))
            self._close()

    # The edits of pages

    async def _take(self, arranged: Arranged | None, is_a_lesson: bool = False) -> None:
        """Make an edit, unless it changes nothing, and select what it has moved or added."""
        if arranged is None:
            return
        if arranged.course != self._course:
            await self._keeper.change(lambda work: lesson_edits.rearranged(work, arranged))
        if self._course != arranged.course:  # It was refused.
            return
        if is_a_lesson:
            self.list.select_lesson_of(arranged.pages.start)
        else:
            self.list.select_pages(arranged.pages)

    @job
    async def _drop(self, gap: Gap, copies: bool) -> None:
        chosen = self.list.chosen_pages
        if copies and chosen:
            await self._take(course.with_pages_at(self._course, self._chosen_pages, gap))
        elif self.list.chosen_lesson:
            await self._move_lesson_past(
                next(each for each in course.lessons_in(self._course) if each.name == gap.lesson)
            )
        elif chosen:
            await self._take(course.with_pages_moved(self._course, chosen, gap))

    @job
    async def _move_by(self, way: int) -> None:
        chosen, lessons = self.list.chosen_pages, course.lessons_in(self._course)
        if lesson := self.list.chosen_lesson:
            place = lessons.index(lesson) + way
            if 0 <= place < len(lessons):
                await self._move_lesson_past(lessons[place])
        elif chosen and (gap := course.gap_beside(self._course, chosen, way)):
            await self._take(course.with_pages_moved(self._course, chosen, gap))

    async def _move_lesson_past(self, other: course.Stretch) -> None:
        if lesson := self.list.chosen_lesson:
            try:
                await self._take(course.with_lesson_moved(self._course, lesson, other), is_a_lesson=True)
            except InputError as error:
                self._workspace.refused.emit(str(error))

    @property
    def _chosen_pages(self) -> list[Page]:
        return [self._course.pages[index] for index in self.list.chosen_pages]

    @job
    async def _copy(self) -> None:
        if chosen := self.list.chosen_pages:
            title = title_at(self._course, chosen[0]) if self.list.chosen_lesson else ""
            self._copied = Lesson(title, tuple(self._chosen_pages))

    @job
    async def _cut(self) -> None:
        await self._copy()
        await self._delete()

    @job
    async def _paste(self) -> None:
        if self._copied.title:
            await self._add_as_a_lesson(self._copied.title, self._copied.pages)
        else:
            await self._add_after_the_chosen(self._copied.pages)

    @job
    async def _duplicate(self) -> None:
        if lesson := self.list.chosen_lesson:
            await self._add_as_a_lesson(title_at(self._course, lesson.pages.start), self._chosen_pages)
        else:
            await self._add_after_the_chosen(self._chosen_pages)

    @property
    def _gap_after_the_chosen(self) -> Gap:
        return course.gap_after(self._course, max(self.list.chosen_pages, default=None))

    async def _add_as_a_lesson(self, title: str, pages: Sequence[Page]) -> None:
        old = course.with_titles_spelled_out(self._course)
        name = course.unused_name(title, self._gap_after_the_chosen.lesson.week, old)
        await self._take(course.with_lesson_added(old, pages, name), is_a_lesson=True)

    async def _add_after_the_chosen(self, pages: Sequence[Page]) -> None:
        if pages:
            await self._take(course.with_pages_at(self._course, pages, self._gap_after_the_chosen))

    @job
    async def _delete(self) -> None:
        chosen = self.list.chosen_pages
        if chosen and await self._keeper.change(lambda work: lesson_edits.without_pages(work, chosen)):
            self._keeper.told.emit(tr("Pages deleted: {count}. Undo brings them back.", count=len(chosen)))

    # The edits of lessons

    @job
    async def _add_lesson(self) -> None:
        def with_title_page(name: LessonName) -> Arranged:
            return course.with_lesson_added(self._course, [Page(sample_scene(), layout=Layout.TITLE)], name)

        week = self._gap_after_the_chosen.lesson.week
        await self._take(LessonNameDialog(self, LessonName("", week), with_title_page).run())

    @job
    async def _rename(self) -> None:
        if chosen := self.list.chosen_pages:
            name, pages = course.lesson_around(self._course, chosen[0])
            await self._ask_name(pages, name.but(title=title_at(self._course, chosen[0])))

    @job
    async def _start_lesson_here(self) -> None:
        first = self.list.chosen_pages[0]
        name, pages = course.lesson_around(self._course, first)
        await self._ask_name(range(first, pages.stop), name.but(title=plain_heading(self._course, first)))

    async def _ask_name(self, pages: range, suggestion: LessonName) -> None:
        dialog = LessonNameDialog(self, suggestion, partial(course.with_pages_named, self._course, pages))
        await self._take(dialog.run(), is_a_lesson=True)
