"""The commands for going through a lesson, and for presenting."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from PySide6.QtGui import QGuiApplication

from gdviz.app.menus.parts import WindowParts
from gdviz.app.shell.ink import HIGHLIGHTER, PEN, Tool
from gdviz.app.state.work import Place
from gdviz.app.widgets.commands import Command, Entry, Submenu, Table, literal
from gdviz.files.built_in_lessons import lesson_names, lesson_title, lesson_week
from gdviz.i18n import tr
from gdviz.lessons.page import Layout


def lesson_commands(window: WindowParts) -> Table:
    lesson_player, editor = window.lesson_player, window.editor

    def lessons() -> Iterator[Entry]:
        for week, numbered in groupby(enumerate(lesson_names(), 1), key=lambda each: lesson_week(each[1])):
            entries = [
                Command(f"{number}.  {tr(lesson_title(name))}", partial(lesson_player.start_course, name))
                for number, name in numbered
            ]
            yield Submenu(tr("Week {number}", number=week), entries.copy, changing=False)

    def toggle_editor() -> None:
        window.set_writing(not window.is_writing)
        if window.is_writing and editor.work.own_lesson.pages and not lesson_player.active:
            editor.turn_to(Place(None))

    return {
        "course": Submenu("", lessons),
        "start-course": Command(tr("Start the lessons"), lesson_player.start_course),
        "advance": Command(
            tr("Go on in the lesson, or take a step"),
            lesson_player.advance,
            "PgDown Ctrl+Right",
            everywhere=True,
        ),
        "retreat": Command(
            tr("Go back in the lesson, or a step"), lesson_player.retreat, "PgUp Ctrl+Left", everywhere=True
        ),
        "overview": Command(
            tr("Overview of the pages"),
            lambda: window.overview.open(window.appearance.theme),
            "O",
            enabled=lambda: lesson_player.active,
        ),
        "jump-back": Command(
            tr("Back to before the jump"),
            lesson_player.jump_back,
            "Backspace",
            enabled=lambda: lesson_player.active,
        ),
        "restore-page": Command(
            tr("Restore the page"),
            editor.restore_page,
            "R",
            enabled=lambda: lesson_player.active,
            short=tr("Restore"),
        ),
        "leave-lesson": Command(
            tr("Leave the lesson"),
            lesson_player.leave,
            "Ctrl+L",
            enabled=lambda: lesson_player.active,
            short=tr("Leave"),
        ),
        "add-page": Command(
            tr("Add this scene to your lesson"), lambda: window.set_writing(True).add_view(), "Ctrl+D"
        ),
        "edit-lesson": Command(
            tr("Write your own lesson"),
            toggle_editor,
            "Ctrl+Shift+D",
            lambda: window.is_writing,
        ),
        "own-lesson": Command(
            tr("Show your lesson"),
            lambda: editor.turn_to(Place(None)),
            enabled=lambda: bool(editor.work.own_lesson.pages),
        ),
    }


def presenting_commands(window: WindowParts) -> Table:
    presenter = window.presenter

    def displays() -> Iterator[Entry]:
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            text = literal(f"{number}.  {screen.name()}  {screen.size().width()}×{screen.size().height()}")
            chosen = screen is presenter.screen()
            yield Command(text, partial(presenter.choose, screen), checked=partial(bool, chosen))

    def ink(text: str, tool: Tool, key: str) -> Command:
        return Command(
            text,
            partial(presenter.take, tool),
            key,
            lambda: presenter.ink.tool is tool,
            lambda: presenter.active,
        )

    return {
        "pen": ink(tr("Pen"), PEN, "I"),
        "highlighter": ink(tr("Highlighter"), HIGHLIGHTER, "H"),
        "wipe": Command(tr("Wipe the ink"), presenter.ink.wipe, "U", enabled=lambda: presenter.active),
        "present": Command(tr("Present"), presenter.start, "F5 Shift+F5"),
        "escape": Command(tr("Stop presenting"), window.escape, "Esc"),
        "display": Submenu(tr("Present on"), displays),
        "speaker-view": Command(
            tr("Presenter's view on the other screen"),
            presenter.toggle_speaker_view,
            "V",
            lambda: window.preferences.speaker_view,
        ),
        "what-if": Command(
            tr("What if? (α and the start)"),
            presenter.toggle_what_if,
            "W",
            lambda: presenter.what_if,
            lambda: (
                presenter.active and (presenter.what_if or window.editor.work.page.layout is Layout.PLOTS)
            ),
            short=tr("What if?"),
        ),
        "blank": Command(
            tr("Blank the screen"), presenter.toggle_blank, "B .", enabled=lambda: presenter.active
        ),
        "spotlight": Command(
            tr("Highlight the pointer when presenting"),
            presenter.toggle_spotlight,
            "L",
            lambda: window.preferences.spotlight,
        ),
    }
