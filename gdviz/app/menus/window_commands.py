"""This module declares the commands that move the cameras, that set the window's look, and that give help."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction

from gdviz.app.dialogs import help as help_dialogs
from gdviz.app.grid.plot_box import Zoom
from gdviz.app.menus.parts import WindowParts
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu
from gdviz.i18n import tr
from gdviz.qt.language import LANGUAGES

_CLOSER = 1.5  # One press zooms by this factor.
_FARTHER = 1 / _CLOSER
_PAN = 0.15  # One press pans by this share of the plot.


def window_commands(window: WindowParts) -> CommandsByName:
    appearance = window.appearance

    def languages() -> Iterator[Entry]:
        yield language_command("system", tr("As the system"))
        for code, name in LANGUAGES.items():
            yield language_command(code, name)

    def language_command(code: str, name: str) -> Command:
        return Command(
            name, partial(appearance.set_language, code), checked=lambda: appearance.language == code
        )

    def camera_command(
        text: str, keys: str, zoom: Zoom = (1, 1), right: float = 0.0, up: float = 0.0
    ) -> Command:
        return Command(text, lambda: window.main_area.panel_grid.move_camera(zoom, right, up), keys)

    def has_controls() -> bool:
        """Tell whether the fields are on screen, since a hidden field must not take the keys."""
        return not window.presenter.is_active

    def has_sidebar() -> bool:
        return has_controls() and not window.keeper.shows_proof

    def walk_through_command(text: str, name: str) -> Command:
        return Command(text, partial(window.show_walk_through, name))

    return {
        "go-to-step": Command(
            tr("Go to step"), lambda: window.main_area.timeline.ask_for_step(), "Ctrl+G", enabled=has_controls
        ),
        "zoom-in": camera_command(tr("Zoom in"), "+ =", zoom=(_CLOSER, _CLOSER)),
        "zoom-out": camera_command(tr("Zoom out"), "-", zoom=(_FARTHER, _FARTHER)),
        "zoom-in-across": camera_command(tr("Zoom in, across only"), "X", zoom=(_CLOSER, 1)),
        "zoom-out-across": camera_command(tr("Zoom out, across only"), "Shift+X", zoom=(_FARTHER, 1)),
        "zoom-in-up": camera_command(tr("Zoom in, up only"), "Y", zoom=(1, _CLOSER)),
        "zoom-out-up": camera_command(tr("Zoom out, up only"), "Shift+Y", zoom=(1, _FARTHER)),
        "limits": Command(
            tr("Axis limits…"), lambda: window.main_area.panel_grid.ask_for_limits(), "Shift+A"
        ),
        "run-for": Command(
            tr("Run for N steps…"), lambda: window.main_area.sidebar.ask_for_length(), enabled=has_sidebar
        ),
        "numbers": Command(tr("Every digit, and the table of steps…"), window.dialogs.show_numbers, "F"),
        "ask": Command(tr("Ask why…"), window.question_list.open, "?", short=tr("Other questions")),
        "adjust-course": Command(
            tr("My course…"), lambda: window.main_area.sidebar.course.adjust(), enabled=has_sidebar
        ),
        "pan-left": camera_command(tr("Pan left"), "Alt+Left", right=-_PAN),
        "pan-right": camera_command(tr("Pan right"), "Alt+Right", right=_PAN),
        "pan-up": camera_command(tr("Pan up"), "Alt+Up", up=_PAN),
        "pan-down": camera_command(tr("Pan down"), "Alt+Down", up=-_PAN),
        "reset-view": Command(
            tr("Reset the views"), lambda: window.main_area.panel_grid.reset_cameras(), "0"
        ),
        "larger-text": Command(
            tr("Larger text"), lambda: appearance.scale_text(+0.1), "Ctrl++ Ctrl+=", in_practice=True
        ),
        "smaller-text": Command(
            tr("Smaller text"), lambda: appearance.scale_text(-0.1), "Ctrl+-", in_practice=True
        ),
        "dark": Command(
            tr("Dark theme"), appearance.toggle_theme, "D", checked=lambda: appearance.theme == "dark"
        ),
        "language": Submenu("Language / 语言", languages),
        "for-students": walk_through_command(tr("Walk-through for students"), "student"),
        "for-lecturers": walk_through_command(tr("Walk-through for lecturers"), "lecturer"),
        "keys": Command(
            tr("Keys and mouse"), lambda: help_dialogs.show_keys(window.main_area, window.commands), "F1"
        ),
        "about": Command(
            tr("About gdviz"),
            lambda: help_dialogs.show_about(window.main_area),
            role=QAction.MenuRole.AboutRole,
        ),
    }
