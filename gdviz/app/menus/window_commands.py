"""The commands that change how the window shows things, and Help."""

from collections.abc import Iterator
from functools import partial

from gdviz.app.dialogs import help as help_dialogs
from gdviz.app.grid.plot_box import Zoom
from gdviz.app.menus.parts import WindowParts
from gdviz.app.widgets.commands import Command, Entry, Role, Submenu, Table
from gdviz.i18n import tr
from gdviz.qt.language import LANGUAGES


def window_commands(window: WindowParts) -> Table:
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

    def has_controls() -> bool:
        """A hidden field must not take the keys."""
        return not window.presenter.active

    def walk_through(text: str, name: str) -> Command:
        return Command(text, partial(window.show_walk_through, name))

    return {
        "go-to-step": Command(
            tr("Go to step"), lambda: window.main_area.timeline.ask_for_step(), "Ctrl+G", enabled=has_controls
        ),
        "zoom-in": camera(tr("Zoom in"), "+ =", zoom=(closer, closer)),
        "zoom-out": camera(tr("Zoom out"), "-", zoom=(farther, farther)),
        "zoom-in-across": camera(tr("Zoom in, across only"), "X", zoom=(closer, 1)),
        "zoom-out-across": camera(tr("Zoom out, across only"), "Shift+X", zoom=(farther, 1)),
        "zoom-in-up": camera(tr("Zoom in, up only"), "Y", zoom=(1, closer)),
        "zoom-out-up": camera(tr("Zoom out, up only"), "Shift+Y", zoom=(1, farther)),
        "limits": Command(
            tr("Axis limits…"), lambda: window.main_area.panel_grid.ask_for_limits(), "Shift+A"
        ),
        "run-for": Command(
            tr("Run for N steps…"), lambda: window.main_area.sidebar.ask_for_length(), enabled=has_controls
        ),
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
        "for-students": walk_through(tr("Walk-through for students"), "student"),
        "for-lecturers": walk_through(tr("Walk-through for lecturers"), "lecturer"),
        "keys": Command(
            tr("Keys and mouse"), lambda: help_dialogs.show_keys(window.main_area, window.commands), "F1 ?"
        ),
        "about": Command(
            tr("About gdviz"), lambda: help_dialogs.show_about(window.main_area), role=Role.AboutRole
        ),
    }
