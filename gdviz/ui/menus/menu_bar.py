"""The menu bar, and the commands that concern files, lessons and the window itself."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from gdviz.editing import checks
from gdviz.files.lessons import lesson_names, lesson_title, lesson_week
from gdviz.i18n import tr
from gdviz.scene.generators import Classes, Line, Wave
from gdviz.scene.scene import Curve
from gdviz.state.work import Place
from gdviz.ui.dialogs import help as help_dialogs
from gdviz.ui.grid.panel_view import Zoom
from gdviz.ui.menus.parts import WindowParts
from gdviz.ui.menus.scene_commands import Table, editing_commands, run_commands, view_commands
from gdviz.ui.shell.ink import HIGHLIGHTER, PEN, Tool
from gdviz.ui.theme.language import LANGUAGES
from gdviz.ui.widgets.commands import Command, Entry, Role, Submenu, literal


def menus() -> list[Submenu]:
    def named(text: str, *names: Entry) -> Submenu:
        return Submenu(text, lambda: names, changing=False)

    exports = (
        "export-figure",
        "export-animation",
        "-",
        "export-web",
        "export-handout",
        "export-homework",
        "-",
        "export-steps",
        "export-data",
    )
    zooms = (
        *("zoom-in", "zoom-out", "limits", "reset-view", "-"),
        *("zoom-in-across", "zoom-out-across", "zoom-in-up", "zoom-out-up", "-"),
        *("pan-left", "pan-right", "pan-up", "pan-down"),
    )
    curves = *(f"curve-{curve}" for curve in Curve), "-", "against-rows", "log-steps", "log-values"
    bar: dict[str, list[Entry]] = {
        tr("&File"): [
            *(
                "open",
                "import",
                "recent",
                "-",
                "empty-plot",
                "generate-line",
                "generate-wave",
                "generate-classes",
                "function",
                "-",
                "save",
                "save-as",
            ),
            *(named(tr("Export"), *exports), "-", "quit"),
        ],
        tr("&Edit"): [
            "undo",
            "redo",
            "-",
            "copy",
            "copy-numpy",
            "paste",
            "paste-preview",
            "-",
            "edit-points",
            "other-class",
            "data-table",
            "name-columns",
        ],
        tr("&View"): [
            *("panels", "overlays", "hidden"),
            named(tr("Curve"), *curves),
            named(tr("Zoom"), *zooms),
            *("pair", "along", "equal-units", "from-above", "worksheet", "-"),
            *("larger-text", "smaller-text", "dark", "language", "-"),
            *(
                "present",
                "display",
                "speaker-view",
                "what-if",
                "spotlight",
                "blank",
                "pen",
                "highlighter",
                "wipe",
            ),
        ],
        tr("&Run"): [
            *(
                "play",
                "forward",
                "back",
                "forward-ten",
                "back-ten",
                "first",
                "last",
                "go-to-step",
                "run-for",
                "speed",
                "-",
            ),
            *(
                "next-phase",
                "quiz",
                "-",
                "alpha-up",
                "alpha-down",
                "pin",
                "alpha-family",
                "compare-scalings",
                "unpin-all",
                "-",
            ),
            *("check", "end-check", "numbers", "-", "adjust-course", "hold-intercept", "sample-std"),
        ],
        tr("&Lessons"): [
            *(
                "course",
                "-",
                "advance",
                "retreat",
                "overview",
                "jump-back",
                "restore-page",
                "leave-lesson",
                "-",
            ),
            *("add-page", "edit-lesson", "own-lesson"),
        ],
        tr("&Help"): ["keys", "about"],
    }
    return [named(title, *entries) for title, entries in bar.items()]


def command_table(window: WindowParts) -> Table:
    return {
        "play": Command(tr("Play or pause"), window.press_space, "Space S"),
        **run_commands(window.workspace, window.player),
        **_lesson_commands(window),
        **_presenting_commands(window),
        **view_commands(window.workspace, window.player),
        **_window_commands(window),
        **editing_commands(window.workspace, window.editor),
        **_file_commands(window),
    }


def _file_commands(window: WindowParts) -> Table:
    file_actions, exports, editors = window.file_actions, window.exports, window.dialogs

    def recent() -> Iterator[Entry]:
        for path in map(Path, window.preferences.recent):
            yield Command(literal(f"{path.name}  —  {path.parent}"), partial(file_actions.open, path))

    def has_data() -> bool:
        return window.workspace.scene.has_data

    def has_lesson() -> bool:
        return window.lesson_player.active or bool(window.editor.work.own_lesson.pages)

    return {
        "open": Command(tr("Open…"), file_actions.choose_and_open, "Ctrl+O"),
        "import": Command(
            tr("Import with preview…"), lambda: file_actions.choose_and_open(preview=True), "Ctrl+I"
        ),
        "recent": Submenu(tr("Open recent"), recent, lambda: bool(window.preferences.recent)),
        "empty-plot": Command(tr("Start from an empty plot"), editors.start_empty, "Ctrl+N"),
        "generate-line": Command(tr("Generate a noisy line…"), partial(editors.generate, Line)),
        "generate-wave": Command(tr("Generate a noisy curve…"), partial(editors.generate, Wave)),
        "generate-classes": Command(tr("Generate two classes…"), partial(editors.generate, Classes)),
        "function": Command(tr("Any function…"), editors.type_function),
        "data-table": Command(
            tr("Edit the data as a table…"), editors.edit_table, "Ctrl+T", enabled=has_data
        ),
        "name-columns": Command(tr("Names and units…"), editors.name_columns, enabled=has_data),
        "check": Command(tr("Check my run…"), file_actions.check_run, "Ctrl+K", enabled=has_data),
        "end-check": Command(
            tr("End the check"),
            lambda: window.workspace.edit(lambda: checks.without_printout(window.workspace.scene)),
            enabled=lambda: window.workspace.scene.printout is not None,
            short=tr("Close"),
        ),
        "save": Command(tr("Save"), file_actions.save, "Ctrl+S", everywhere=True),
        "save-as": Command(
            tr("Save as…"), lambda: file_actions.save(ask_where=True), "Ctrl+Shift+S", everywhere=True
        ),
        "export-figure": Command(tr("Figure (PNG, SVG, PDF)…"), exports.figure, "Ctrl+E"),
        "export-animation": Command(tr("Animation (GIF, MP4)…"), exports.animation),
        "export-handout": Command(tr("Lesson as a PDF handout…"), exports.handout, enabled=has_lesson),
        "export-web": Command(tr("Web page…"), exports.web_page),
        "export-homework": Command(
            tr("Homework…"),
            exports.homework,
            enabled=lambda: has_data() and not window.workspace.scene.classifies,
        ),
        "export-steps": Command(tr("Steps as CSV…"), exports.steps),
        "export-data": Command(tr("Data as CSV…"), exports.data, enabled=has_data),
        "copy": Command(tr("Copy the figure"), exports.copy_figure, "Ctrl+C"),
        "copy-numpy": Command(tr("Copy as NumPy"), exports.copy_script, "Ctrl+Shift+C"),
        "paste": Command(
            tr("Paste data, or a run to check"),
            lambda: file_actions.receive(QGuiApplication.clipboard().mimeData()),
            "Ctrl+V",
        ),
        "paste-preview": Command(
            tr("Paste with preview…"),
            lambda: file_actions.receive(QGuiApplication.clipboard().mimeData(), preview=True),
            "Ctrl+Shift+V",
        ),
        "quit": Command(tr("Quit"), window.close, "Ctrl+Q", everywhere=True, role=Role.QuitRole),
    }


def _lesson_commands(window: WindowParts) -> Table:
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
            tr("Next beat, or next step"), lesson_player.advance, "PgDown Ctrl+Right", everywhere=True
        ),
        "retreat": Command(
            tr("Previous beat, or previous step"), lesson_player.retreat, "PgUp Ctrl+Left", everywhere=True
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


def _presenting_commands(window: WindowParts) -> Table:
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
            lambda: presenter.active,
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


def _window_commands(window: WindowParts) -> Table:
    appearance, closer, farther = window.appearance, 1.5, 1 / 1.5

    def languages() -> Iterator[Entry]:
        for code, name in {"system": tr("As the system"), **LANGUAGES}.items():
            yield Command(
                name,
                partial(appearance.set_language, code),
                checked=partial(code.__eq__, appearance.language),
            )

    def camera(text: str, keys: str, zoom: Zoom = (1, 1), right: float = 0.0, up: float = 0.0) -> Command:
        return Command(text, lambda: window.main_area.panel_grid.move_camera(zoom, right, up), keys)

    return {
        "go-to-step": Command(tr("Go to step"), lambda: window.main_area.timeline.ask_for_step(), "Ctrl+G"),
        "zoom-in": camera(tr("Zoom in"), "+ =", zoom=(closer, closer)),
        "zoom-out": camera(tr("Zoom out"), "-", zoom=(farther, farther)),
        "zoom-in-across": camera(tr("Zoom in, across only"), "X", zoom=(closer, 1)),
        "zoom-out-across": camera(tr("Zoom out, across only"), "Shift+X", zoom=(farther, 1)),
        "zoom-in-up": camera(tr("Zoom in, up only"), "Y", zoom=(1, closer)),
        "zoom-out-up": camera(tr("Zoom out, up only"), "Shift+Y", zoom=(1, farther)),
        "limits": Command(
            tr("Axis limits…"), lambda: window.main_area.panel_grid.ask_for_limits(), "Shift+A"
        ),
        "run-for": Command(tr("Run for N steps…"), lambda: window.main_area.sidebar.ask_for_length()),
        "numbers": Command(
            tr("Every digit, and the table of steps…"), window.dialogs.show_numbers, "F", short=tr("Digits")
        ),
        "adjust-course": Command(tr("My course…"), lambda: window.main_area.sidebar.course.adjust()),
        "pan-left": camera(tr("Pan left"), "Alt+Left", right=-0.15),
        "pan-right": camera(tr("Pan right"), "Alt+Right", right=0.15),
        "pan-up": camera(tr("Pan up"), "Alt+Up", up=0.15),
        "pan-down": camera(tr("Pan down"), "Alt+Down", up=-0.15),
        "reset-view": Command(
            tr("Reset the views"), lambda: window.main_area.panel_grid.reset_cameras(), "0"
        ),
        "larger-text": Command(tr("Larger text"), lambda: appearance.scale_text(+0.1), "Ctrl++ Ctrl+="),
        "smaller-text": Command(tr("Smaller text"), lambda: appearance.scale_text(-0.1), "Ctrl+-"),
        "dark": Command(tr("Dark theme"), appearance.toggle_theme, "D", lambda: appearance.theme == "dark"),
        "language": Submenu("Language / 语言", languages),
        "keys": Command(
            tr("Keys and mouse"), lambda: help_dialogs.show_keys(window.main_area, window.commands), "F1 ?"
        ),
        "about": Command(
            tr("About gdviz"), lambda: help_dialogs.show_about(window.main_area), role=Role.AboutRole
        ),
    }
