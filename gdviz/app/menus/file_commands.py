"""This module declares the commands that bring data in, that save, and that export."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QGuiApplication

from gdviz.app.menus.parts import WindowParts
from gdviz.app.state.checked_scenes import with_check_ended
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu, literal
from gdviz.i18n import tr
from gdviz.lessons.course import lessons_in
from gdviz.scene.generators import Classes, NoisyLine, Wave


def file_commands(window: WindowParts) -> CommandsByName:
    file_actions, exports, dialogs = window.file_actions, window.exports, window.dialogs

    def recent_files() -> Iterator[Entry]:
        for path in map(Path, window.preferences.recent):
            yield Command(literal(f"{path.name}  —  {path.parent}"), partial(file_actions.open, path))

    def paste(preview: bool = False) -> None:
        file_actions.receive(QGuiApplication.clipboard().mimeData(), preview=preview)

    def end_check() -> None:
        course, alpha = window.keeper.course, window.keeper.work.chosen_alpha
        window.workspace.edit(lambda shown: with_check_ended(shown.scene, course, alpha))

    def has_data() -> bool:
        return window.workspace.scene.fit is not None

    def has_lesson() -> bool:
        return window.lesson_player.is_active or bool(window.keeper.work.own_lesson.pages)

    return {
        "open": Command(tr("Open…"), file_actions.choose_and_open, "Ctrl+O"),
        "import": Command(
            tr("Import with preview…"), lambda: file_actions.choose_and_open(preview=True), "Ctrl+I"
        ),
        "recent": Submenu(tr("Open recent"), recent_files, enabled=lambda: bool(window.preferences.recent)),
        "empty-plot": Command(tr("Start from an empty plot"), dialogs.start_empty, "Ctrl+N"),
        "generate-line": Command(tr("Generate a noisy line…"), partial(dialogs.generate, NoisyLine)),
        "generate-wave": Command(tr("Generate a noisy curve…"), partial(dialogs.generate, Wave)),
        "generate-classes": Command(tr("Generate two classes…"), partial(dialogs.generate, Classes)),
        "function": Command(tr("Any function…"), dialogs.type_function),
        "data-table": Command(
            tr("Edit the data as a table…"), dialogs.edit_table, "Ctrl+T", enabled=has_data
        ),
        "name-columns": Command(tr("Names and units…"), dialogs.name_columns, enabled=has_data),
        "check": Command(tr("Check my run…"), file_actions.check_run, "Ctrl+K", enabled=has_data),
        "end-check": Command(
            tr("End the check"),
            end_check,
            enabled=lambda: window.workspace.scene.runs.printout is not None,
            short=tr("Close"),
        ),
        "save": Command(tr("Save"), window.saving.save, "Ctrl+S", everywhere=True),
        "save-as": Command(
            tr("Save as…"), lambda: window.saving.save(ask_where=True), "Ctrl+Shift+S", everywhere=True
        ),
        "export-figure": Command(tr("Figure (PNG, SVG, PDF)…"), exports.figure, "Ctrl+E"),
        "export-animation": Command(tr("Animation (GIF, MP4)…"), exports.animation),
        "export-handout": Command(tr("Lesson as a PDF handout…"), exports.handout, enabled=has_lesson),
        "export-course": Command(
            tr("Your whole course as a PDF handout…"),
            exports.course_handout,
            enabled=lambda: len(lessons_in(window.keeper.work.own_lesson)) > 1,
        ),
        "export-web": Command(tr("Web page…"), exports.web_page),
        "export-homework": Command(
            tr("Homework…"),
            window.homework.export,
        ),
        "mark-homework": Command(tr("Mark homework…"), window.homework.mark),
        "export-steps": Command(tr("Steps as CSV…"), exports.steps),
        "export-data": Command(tr("Data as CSV…"), exports.data, enabled=has_data),
        "copy": Command(tr("Copy the figure"), exports.copy_figure, "Ctrl+C"),
        "copy-numpy": Command(tr("Copy as NumPy"), exports.copy_script, "Ctrl+Shift+C"),
        "paste": Command(tr("Paste data, or a run to check"), paste, "Ctrl+V"),
        "paste-preview": Command(tr("Paste with preview…"), partial(paste, preview=True), "Ctrl+Shift+V"),
        "quit": Command(
            tr("Quit"),
            window.close,
            "Ctrl+Q",
            everywhere=True,
            in_practice=True,
            role=QAction.MenuRole.QuitRole,
        ),
    }
