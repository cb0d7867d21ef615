"""This module declares the commands for going through a lesson, and for writing one."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gdviz.app.menus.parts import WindowParts
from gdviz.app.state.work import Place
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu, literal
from gdviz.files.built_in_lessons import built_in_title, lesson_names, lesson_week
from gdviz.i18n import tr
from gdviz.lessons.course import lessons_in
from gdviz.lessons.slide import title_at


def lesson_commands(window: WindowParts) -> CommandsByName:
    lesson_player, keeper = window.lesson_player, window.keeper

    def lessons_by_week() -> Iterator[Entry]:
        numbers = {name: number for number, name in enumerate(lesson_names(), 1)}
        for week, names in groupby(lesson_names(), key=lesson_week):
            starters = [start_command(numbers[name], name) for name in names]
            yield Submenu.of(tr("Week {number}", number=week), starters)

    def start_command(number: int, name: str) -> Command:
        return Command(f"{number}.  {tr(built_in_title(name))}", partial(lesson_player.start_course, name))

    def own_lessons_by_week() -> Iterator[Entry]:
        course = keeper.work.own_lesson
        for week, lessons in groupby(lessons_in(course), key=lambda lesson: lesson.name.week):
            yield Command(tr("Week {number}", number=week), lambda: None, enabled=lambda: False)
            for first in (lesson.pages.start for lesson in lessons):
                yield Command(literal(title_at(course, first)), partial(keeper.turn_to, Place(None, first)))

    async def toggle_sorting() -> None:
        if not (window.is_sorting or keeper.work.is_in_own_lesson):
            await keeper.turn_to(Place(None) if keeper.work.own_lesson.pages else None)
        window.set_sorting(not window.is_sorting)

    def is_in_lesson() -> bool:
        return lesson_player.is_active

    def toggle_writing() -> None:
        window.set_writing(not window.is_writing)
        if window.is_writing and keeper.work.own_lesson.pages and not lesson_player.is_active:
            keeper.turn_to(Place(None))

    return {
        "course": Submenu("", lessons_by_week),
        "start-course": Command(
            tr("Go to your place in the lessons"),
            lambda: keeper.turn_to(window.progress.place),
            short=tr("Start the lessons"),
        ),
        "practice": Command(tr("Practice"), window.practice.open, "Ctrl+P"),
        "advance": Command(
            tr("Go on in the lesson, or take a step"),
            lesson_player.advance,
            "PgDown Ctrl+Right",
            everywhere=True,
        ),
        "retreat": Command(
            tr("Go back in the lesson, or a step"), lesson_player.retreat, "PgUp Ctrl+Left", everywhere=True
        ),
        "answer": Command(
            tr("Answer the question"),
            lambda: window.main_area.question_bar.take_the_keys(),
            "A",
            enabled=lambda: is_in_lesson() or window.workspace.playhead.quiz is not None,
        ),
        "overview": Command(
            tr("Overview of the pages"),
            lambda: window.overview.open(window.appearance.theme),
            "O",
            enabled=is_in_lesson,
        ),
        "jump-back": Command(
            tr("Back to before the jump"),
            lesson_player.jump_back,
            "Backspace",
            enabled=is_in_lesson,
        ),
        "restore-page": Command(
            tr("Restore the page"),
            keeper.restore_page,
            "R",
            enabled=is_in_lesson,
            short=tr("Restore"),
        ),
        "leave-lesson": Command(
            tr("Leave the lesson"),
            lesson_player.leave,
            "Ctrl+L",
            enabled=is_in_lesson,
            short=tr("Leave"),
        ),
        "add-page": Command(
            tr("Add this scene to your lesson"), lambda: window.set_writing(True).add_view(), "Ctrl+D"
        ),
        "edit-lesson": Command(
            tr("Write your own lesson"),
            toggle_writing,
            "Ctrl+Shift+D",
            checked=lambda: window.is_writing,
        ),
        "add-deck": Command(
            tr("Add your slides (PDF)…"), window.material.choose_deck, short=tr("Add a PDF…")
        ),
        "insert-deck": Command(
            tr("Slides from a PDF…"), partial(window.material.choose_deck, as_lesson=False)
        ),
        "own-table": Command(
            tr("Put your table in this lesson…"),
            window.file_actions.choose_table,
            "Ctrl+Shift+T",
            enabled=lambda: is_in_lesson() and not lesson_player.shows_proof,
        ),
        "sort-pages": Command(
            tr("Sort your pages and lessons"),
            lambda: keeper.jobs.start(toggle_sorting()),
            "Ctrl+Shift+O",
            checked=lambda: window.is_sorting,
            enabled=lambda: not window.presenter.is_active,
            short=tr("Sort…"),
        ),
        "own-lessons": Submenu(
            tr("Your lessons"),
            own_lessons_by_week,
            enabled=lambda: len(lessons_in(keeper.work.own_lesson)) > 1,
        ),
        "own-lesson": Command(
            tr("Show your lesson"),
            lambda: keeper.turn_to(Place(None)),
            enabled=lambda: bool(keeper.work.own_lesson.pages),
        ),
    }
