"""The window's contents: controls, caption, panels and timeline. It holds no state of its own."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from gdviz.scene.scene import Scene
from gdviz.state.editor import Editor
from gdviz.state.workspace import Workspace
from gdviz.ui.controls.caption import CaptionBar
from gdviz.ui.controls.check_bar import CheckBar
from gdviz.ui.controls.sidebar import Sidebar, WhatIf
from gdviz.ui.controls.timeline import Timeline
from gdviz.ui.grid.panel_grid import PanelGrid
from gdviz.ui.playback.lesson_player import LessonPlayer
from gdviz.ui.playback.player import Player
from gdviz.ui.plots.panel import Panel
from gdviz.ui.theme.style import Style
from gdviz.ui.widgets.basics import column, rescale, row
from gdviz.ui.widgets.commands import Commands, Entry


class MainArea(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        editor: Editor,
        player: Player,
        lesson_player: LessonPlayer,
        commands: Commands,
        take_data: Callable[[Scene], object],
        panel_entries: Callable[[Panel], list[Entry]],
    ) -> None:
        super().__init__()
        self._style = Style()
        self.sidebar = Sidebar(workspace, editor, commands, take_data)
        self.caption = CaptionBar(workspace, lesson_player, commands)
        self.check_bar = CheckBar(workspace, commands)
        self.panel_grid = PanelGrid(workspace, commands, panel_entries)
        self.panel_grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.timeline = Timeline(workspace, player, commands)
        self.what_if = WhatIf(workspace)
        middle = column(self.caption, self.check_bar, self.panel_grid)
        upper = row(self.sidebar, middle)
        self._layouts = middle, upper, column(upper, self.what_if, self.timeline)
        self.setLayout(self._layouts[-1])

    def restyle(self, style: Style, what_if: bool) -> None:
        self._style = style
        self.sidebar.setVisible(not style.presenting)
        self.what_if.setVisible(what_if)
        rescale(self, style)
        for layout in self._layouts:
            layout.setSpacing(style.gap)
        self._layouts[-1].setContentsMargins(style.gap, style.gap, style.gap, style.gap)
        self.timeline.restyle(style)
        self.refresh()

    def refresh(self) -> None:
        self.sidebar.refresh()
        self.what_if.refresh()
        self.caption.refresh()
        self.check_bar.refresh()
        self.panel_grid.refresh(self._style)
        self.timeline.refresh()

    def advance(self) -> None:
        self.sidebar.data.advance()
        self.caption.refresh()
        self.panel_grid.advance()
        self.timeline.advance()
