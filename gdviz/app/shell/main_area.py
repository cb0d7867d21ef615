"""The window's contents: controls, caption, panels and timeline. It holds no state of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.checking.bar import CheckBar
from gdviz.app.controls.caption import CaptionBar
from gdviz.app.controls.sidebar import Sidebar, WhatIf
from gdviz.app.controls.timeline import Timeline
from gdviz.app.grid.panel_grid import PanelGrid
from gdviz.app.lesson_editor.lesson_editor import LessonEditor
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.playback.player import Player
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Commands, Entry
from gdviz.app.widgets.layout import column, rescale, row
from gdviz.core.base.caching import cached_property
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import with_numbers
from gdviz.render.canvas.canvas import painting
from gdviz.render.theme.style import Style
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName


class Sheet(QWidget):
    """What a lesson's page lies on."""

    style_ = Style()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.style_.slide and not self.style_.presenting:
            with QPainter(self) as painter, painting(painter, self.style_, QRectF(self.rect())) as canvas:
                canvas.card()


class MainArea(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        editor: Editor,
        player: Player,
        lesson_player: LessonPlayer,
        commands: Commands,
        take_data: Callable[[Scene], object],
        panel_entries: Callable[[PanelName], list[Entry]],
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._style, self._workspace, self._lesson_player = Style(), workspace, lesson_player
        self.sidebar = Sidebar(workspace, editor, commands, take_data)
        self.caption = CaptionBar(lesson_player, commands)
        self.check_bar = CheckBar(workspace, commands)
        self.panel_grid = PanelGrid(workspace, commands, panel_entries)
        self.panel_grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.timeline = Timeline(workspace, player, commands)
        self.what_if = WhatIf(workspace)
        self._writing = False
        self._make_editor = partial(LessonEditor, workspace, editor, commands, appearance)
        self._page = column(self.caption, self.check_bar, self.panel_grid)
        self._sheet = Sheet()
        self._sheet.setLayout(self._page)
        self._upper = row(self.sidebar, self._sheet)
        self._left = column(self._upper, self.what_if, self.timeline)
        self._whole = row(self._left)  # the lesson editor joins it
        self.setLayout(self._whole)

    def restyle(self, style: Style, what_if: bool, writing: bool) -> None:
        self._style = style
        self.sidebar.setVisible(not style.presenting)
        self.what_if.setVisible(what_if)
        if writing != self._writing:
            self._writing = writing
            self.lesson_editor.setVisible(writing)
        rescale(self, style)
        for layout in (self._page, self._upper, self._left, self._whole):
            layout.setSpacing(style.gap)
        self._whole.setContentsMargins(style.gap, style.gap, style.gap, style.gap)
        self._left.setContentsMargins(0, 0, 0, 0)
        if style.presenting:
            self._page.setContentsMargins(style.em, style.em // 3, style.em, 0)
        else:
            margin = style.gap if style.slide else 0
            self._page.setContentsMargins(margin, margin, margin, margin)
        self.what_if.setViewportMargins(round(1.3 * style.em), 0, style.em, 0)
        self._sheet.style_ = style
        self._sheet.update()
        self.timeline.restyle(style)
        self.refresh()

    def refresh(self) -> None:
        self.sidebar.refresh()
        self.what_if.refresh()
        self.show_words()
        self.check_bar.refresh()
        self.panel_grid.refresh(self._style)
        self.timeline.refresh()
        self.refresh_editor()

    def refresh_editor(self) -> None:
        if self._writing:
            self.lesson_editor.refresh()

    def advance(self) -> None:
        self.sidebar.data.advance()
        self.show_words()
        self.panel_grid.advance()
        self.timeline.advance()
        if self._writing:
            self.lesson_editor.advance()

    def show_words(self) -> None:
        typed, workspace = self._lesson_player.slide, self._workspace
        slide = with_numbers(typed, workspace.analysis, workspace.playhead.step) if typed else None
        if slide is None and self.caption.isHidden():
            return
        self.caption.show_slide(slide)
        self.panel_grid.show_slide(slide)
        self.timeline.set_blank(slide is not None and slide.layout is not Layout.PLOTS)

    @cached_property
    def lesson_editor(self) -> LessonEditor:
        """Along the whole of the right side. It is made when it is first wanted."""
        editor = self._make_editor()
        self._whole.addWidget(editor)
        editor.setVisible(self._writing)
        return editor
