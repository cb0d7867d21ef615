"""A PanelHeader holds the buttons at the top of a panel, and the panel's menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton, button
from gdviz.app.widgets.commands import SEPARATOR, Command, Commands, Entry
from gdviz.app.widgets.layout import row
from gdviz.edits.panels import with_panel, with_panel_swapped
from gdviz.i18n import tr
from gdviz.panels.catalogue import PANELS
from gdviz.render.theme.style import Style
from gdviz.scene.view import PanelName

TITLE_ROOM = 10.5  # ems


class PanelHeader(QWidget):
    """A PanelHeader lies over the right end of a heading, and shows as many buttons as fit."""

    def __init__(
        self,
        name: PanelName,
        workspace: Workspace,
        commands: Commands,
        more_entries: Callable[[PanelName], list[Entry]],
        ask_for_limits: Callable[[], None],
        view: QWidget,
    ) -> None:
        super().__init__(view)
        self._name, self._panel, self._workspace = name, PANELS[name], workspace
        self._more_entries, self._ask_for_limits = more_entries, ask_for_limits
        self.menu = commands.popup(self._entries, view)
        self._reset = button(tr("Reset view"), self._reset_view, "link")
        self._restore = button(tr("Show all panels"), self.toggle_maximised, "link")
        self._own = [CommandButton(commands, command, "tab") for command in self._panel.buttons]
        self._tabs = {
            other: button(tr(PANELS[other].menu_title), partial(self._swap_for, other), "tab", checkable=True)
            for other in self._panel.alternatives
        }
        options = button("⋯", lambda: None, "tab", tip=tr("Options of this panel"))
        options.setMenu(self.menu)
        self.setLayout(row(self._reset, self._restore, *self._own, *self._tabs.values(), options, gap=0))

    def fit(self, width: int, style: Style) -> None:
        """Show the buttons that apply. Those that would crowd out the title stay in the menu."""
        groups: list[tuple[Sequence[QPushButton], bool]] = [
            ([self._restore], self._is_maximised()),
            ([self._reset], self._workspace.viewpoints.is_zoomed(self._name)),
            (list(self._tabs.values()), self._has_alternatives),
            (self._own, True),
        ]
        room = width - TITLE_ROOM * style.em
        for buttons, applies in groups:
            needed = sum(each.sizeHint().width() for each in buttons)
            is_shown = applies and needed <= room
            if is_shown:
                room -= needed
            for each in buttons:
                each.setVisible(is_shown)
        for name, tab in self._tabs.items():
            tab.setChecked(name is self._name)
        self.setVisible(not style.presenting)
        self.adjustSize()
        self.move(width - self.width() - style.em // 2, round(1.2 * style.em) - self.height() // 2)

    def toggle_maximised(self) -> None:
        self._workspace.set(maximised=None if self._is_maximised() else self._name)

    def _is_maximised(self) -> bool:
        return self._workspace.scene.view.maximised is not None

    @property
    def _has_alternatives(self) -> bool:
        return all(map(self._workspace.scene.offers, self._panel.alternatives))

    def _entries(self) -> Iterator[Entry]:
        yield from self._panel.options
        yield SEPARATOR
        if self._has_alternatives:
            for other in self._panel.alternatives:
                is_this_one = partial(self._name.__eq__, other)
                yield Command(
                    tr(PANELS[other].menu_title), partial(self._swap_for, other), checked=is_this_one
                )
        yield SEPARATOR
        if self._panel.is_zoomable:
            yield Command(tr("Axis limits…"), self._ask_for_limits)
            yield Command(tr("Reset view"), self._reset_view)
        yield Command(tr("Maximise"), self.toggle_maximised, checked=self._is_maximised)
        yield Command(tr("Hide"), self._hide_panel)
        yield SEPARATOR
        yield from self._more_entries(self._name)

    def _reset_view(self) -> None:
        self._workspace.viewpoints.reset(self._name)

    def _hide_panel(self) -> None:
        self._workspace.edit(lambda shown: with_panel(shown.scene, self._name, shown=False))

    def _swap_for(self, other: PanelName) -> None:
        self._workspace.edit(lambda shown: with_panel_swapped(shown.scene, self._name, other))
