"""The buttons in a panel's header, and its menu."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gdviz.app.dialogs.limits import LimitsDialog
from gdviz.app.panels import PANELS
from gdviz.app.plots.panel import Panel
from gdviz.app.widgets.basics import CommandButton, button
from gdviz.app.widgets.commands import Command, Commands, Entry
from gdviz.app.widgets.layout import row
from gdviz.edits.panels import with_panel, with_panel_swapped
from gdviz.i18n import tr
from gdviz.render.theme.style import Style
from gdviz.scene.view import PanelName

TITLE_ROOM = 10.5  # ems


class PanelHeader(QWidget):
    def __init__(
        self, panel: Panel, commands: Commands, more: Callable[[Panel], list[Entry]], view: QWidget
    ) -> None:
        super().__init__(view)
        self._panel, self._workspace, self._more = panel, panel.workspace, more
        self.menu = commands.popup(self._entries, view)
        self._reset = button(tr("Reset view"), self._reset_view, "link")
        self._restore = button(tr("Show all panels"), self.toggle_maximised, "link")
        self._own = [CommandButton(commands, name, "tab") for name in panel.buttons]
        self._tabs = {
            name: button(tr(PANELS[name].menu_title), partial(self._swap_for, name), "tab", checkable=True)
            for name in panel.alternatives
        }
        options = button("⋯", lambda: None, "tab", tip=tr("Options of this panel"))
        options.setMenu(self.menu)
        self.setLayout(row(self._reset, self._restore, *self._own, *self._tabs.values(), options, gap=0))

    def fit(self, width: int, style: Style) -> None:
        """Buttons that would crowd out the title stay in the menu."""
        em = style.em
        groups: list[tuple[list[QPushButton], bool]] = [
            ([self._restore], self._workspace.scene.view.maximised is not None),
            ([self._reset], self._workspace.viewpoints.is_zoomed(self._panel.name)),
            ([*self._tabs.values()], self._has_alternatives),
            ([*self._own], True),
        ]
        room = width - TITLE_ROOM * em
        for buttons, wanted in groups:
            needed = sum(each.sizeHint().width() for each in buttons)
            shown = wanted and needed <= room
            if shown:
                room -= needed
            for each in buttons:
                each.setVisible(shown)
        for name, tab in self._tabs.items():
            tab.setChecked(name is self._panel.name)
        self.setVisible(not style.presenting)
        self.adjustSize()
        self.move(width - self.width() - em // 2, round(1.2 * em) - self.height() // 2)
        self._panel.buttons_width = 0 if style.presenting else self.width()

    def toggle_maximised(self) -> None:
        self._workspace.set(maximised=None if self._workspace.scene.view.maximised else self._panel.name)

    def ask_for_limits(self) -> None:
        if limits := self._panel.limits():
            LimitsDialog(self, self._panel, limits).accepted_by_user()

    @property
    def _has_alternatives(self) -> bool:
        return all(map(self._workspace.scene.offers, self._panel.alternatives))

    def _entries(self) -> Iterator[Entry]:
        panel, workspace = self._panel, self._workspace
        yield from (*panel.options, "-")
        for other in panel.alternatives if self._has_alternatives else ():
            title, is_this = tr(PANELS[other].menu_title), partial(panel.name.__eq__, other)
            yield Command(title, partial(self._swap_for, other), checked=is_this)
        yield "-"
        if panel.zoomable:
            yield Command(tr("Axis limits…"), self.ask_for_limits)
            yield Command(tr("Reset view"), self._reset_view)
        yield Command(
            tr("Maximise"), self.toggle_maximised, checked=lambda: bool(workspace.scene.view.maximised)
        )
        yield Command(tr("Hide"), self._hide_panel)
        yield from ("-", *self._more(panel))

    def _reset_view(self) -> None:
        self._workspace.viewpoints.reset(self._panel.name)

    def _hide_panel(self) -> None:
        self._workspace.edit(lambda shown: with_panel(shown.scene, self._panel.name, False))

    def _swap_for(self, other: PanelName) -> None:
        self._workspace.edit(lambda shown: with_panel_swapped(shown.scene, self._panel.name, other))
