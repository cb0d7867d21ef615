"""This module declares the commands for going through a lesson, and for writing one."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gdviz.app.menus.parts import WindowParts
from gdviz.app.state.work import Place
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu
from gdviz.files.built_in_lessons import built_in_title, lesson_names, lesson_week
from gdviz.i18n import tr


def lesson_commands(window: WindowParts) -> CommandsByName:
    lesson_player, keeper = window.lesson_player, window.keeper

    def lessons_by_week() -> Iterator[Entry]:
        numbers = {name: number for number, name in enumerate(lesson_names(), 1)}
        for week, names in groupby(lesson_names(), key=lesson_week):
            starters = [start_command(numbers[name], name) for name in names]
            yield Submenu.of(tr("Week {number}", number=week), starters)

    def start_command(number: int, name: str) -> Command:
        return Command(f"{number}.  {tr(built_in_title(name))}", partial(lesson_player.start_course, name))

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
        "own-lesson": Command(
            tr("Show your lesson"),
            lambda: keeper.turn_to(Place(None)),
            enabled=lambda: bool(keeper.work.own_lesson.pages),
        ),
    }
