"""This module declares the commands for presenting to a class."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QGuiApplication, QScreen

from gdviz.app.menus.parts import WindowParts
from gdviz.app.shell.ink import HIGHLIGHTER, PEN, Tool
from gdviz.app.widgets.commands import Command, CommandsByName, Entry, Submenu, literal
from gdviz.i18n import tr


def presenting_commands(window: WindowParts) -> CommandsByName:
    presenter = window.presenter

    def is_presenting() -> bool:
        return presenter.is_active

    def screens() -> Iterator[Entry]:
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            yield screen_command(number, screen)

    def screen_command(number: int, screen: QScreen) -> Command:
        size = screen.size()
        text = literal(f"{number}.  {screen.name()}  {size.width()}×{size.height()}")
        return Command(text, partial(presenter.choose, screen), checked=lambda: screen is presenter.screen())

    def ink_command(text: str, tool: Tool, key: str) -> Command:
        take = partial(presenter.take, tool)
        return Command(text, take, key, checked=lambda: presenter.ink.tool is tool, enabled=is_presenting)

    def can_toggle_what_if() -> bool:
        """Tell whether the controls can be put away, or have plots beside which to open."""
        is_on_a_page = window.lesson_player.is_active and not window.lesson_player.shows_proof
        has_plots = window.keeper.work.page.layout.has_plots
        return (is_presenting() or is_on_a_page) and (presenter.shows_controls or has_plots)

    return {
        "pen": ink_command(tr("Pen"), PEN, "I"),
        "highlighter": ink_command(tr("Highlighter"), HIGHLIGHTER, "H"),
        "wipe": Command(tr("Wipe the ink"), presenter.ink.wipe, "U", enabled=is_presenting),
        "present": Command(tr("Present"), presenter.start, "F5 Shift+F5", in_practice=True),
        "escape": Command(tr("Stop presenting"), window.escape, "Esc"),
        "display": Submenu(tr("Present on"), screens),
        "speaker-view": Command(
            tr("Presenter's view on the other screen"),
            presenter.toggle_speaker_view,
            "V",
            checked=lambda: window.preferences.speaker_view,
        ),
        "what-if": Command(
            tr("What if? (show the controls)"),
            presenter.toggle_what_if,
            "W",
            checked=lambda: presenter.shows_controls,
            enabled=can_toggle_what_if,
            short=tr("What if?"),
        ),
        "blank": Command(tr("Blank the screen"), presenter.toggle_blank, "B .", enabled=is_presenting),
        "spotlight": Command(
            tr("Highlight the pointer when presenting"),
            presenter.toggle_spotlight,
            "L",
            checked=lambda: window.preferences.spotlight,
        ),
    }
