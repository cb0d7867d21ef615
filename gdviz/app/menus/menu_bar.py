"""This module gathers all the commands, and says where each stands in the menu bar."""

from gdviz.app.menus.comparison_commands import comparison_commands
from gdviz.app.menus.edit_commands import edit_commands
from gdviz.app.menus.file_commands import file_commands
from gdviz.app.menus.lesson_commands import lesson_commands
from gdviz.app.menus.parts import WindowParts
from gdviz.app.menus.presenting_commands import presenting_commands
from gdviz.app.menus.run_commands import run_commands
from gdviz.app.menus.view_commands import view_commands
from gdviz.app.menus.window_commands import window_commands
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu
from gdviz.i18n import tr
from gdviz.scene.view import Curve


def menus() -> list[Submenu]:
    """Return the menus of the menu bar. The strings list commands by name, with a dash for a separator."""
    export = _menu(
        tr("Export"),
        "export-figure export-animation -",
        "export-web export-handout export-course export-homework -",
        "export-steps export-data",
    )
    curve = _menu(tr("Curve"), *(f"curve-{each}" for each in Curve), "- against-rows log-steps log-values")
    zoom = _menu(
        tr("Zoom"),
        "zoom-in zoom-out limits reset-view -",
        "zoom-in-across zoom-out-across zoom-in-up zoom-out-up -",
        "pan-left pan-right pan-up pan-down",
    )
    return [
        _menu(
            tr("&File"),
            "open import recent -",
            "empty-plot generate-line generate-wave generate-classes function -",
            "save save-as",
            export,
            "- quit",
        ),
        _menu(
            tr("&Edit"),
            "undo redo -",
            "copy copy-numpy paste paste-preview -",
            "edit-points other-class data-table name-columns",
        ),
        _menu(
            tr("&View"),
            "panels overlays hidden",
            curve,
            zoom,
            "pair along equal-units against-actual from-above worksheet -",
            "larger-text smaller-text dark language -",
            "present display speaker-view what-if spotlight blank pen highlighter wipe",
        ),
        _menu(
            tr("&Run"),
            "play forward back forward-ten back-ten first last go-to-step run-for speed -",
            "start-over -",
            "next-phase quiz break-it -",
            "alpha-up alpha-down pin alpha-family compare-scalings unpin-all side-by-side -",
            "check end-check numbers -",
            "adjust-course hold-intercept sample-std",
        ),
        _menu(
            tr("&Lessons"),
            "course start-course practice -",
            "advance retreat answer overview jump-back restore-page leave-lesson -",
            "add-deck own-table add-page edit-lesson sort-pages own-lesson own-lessons -",
            "export-homework mark-homework",
        ),
        _menu(tr("&Help"), "ask - for-students for-lecturers - keys about"),
    ]


def command_table(window: WindowParts) -> CommandsByName:
    """Return every command and named submenu of the window."""
    return {
        "play": Command(tr("Play or pause"), window.press_space, "Space S"),
        **run_commands(window.workspace, window.keeper, window.player),
        **comparison_commands(window),
        **lesson_commands(window),
        **presenting_commands(window),
        **view_commands(window.workspace, window.player),
        **window_commands(window),
        **edit_commands(window.workspace, window.keeper),
        **file_commands(window),
    }


def _menu(title: str, *parts: str | Submenu) -> Submenu:
    """Make a menu from submenus, and from strings of names that are separated by spaces."""
    entries: list[Entry] = []
    for part in parts:
        if isinstance(part, str):
            entries.extend(part.split())
        else:
            entries.append(part)
    return Submenu.of(title, entries)
