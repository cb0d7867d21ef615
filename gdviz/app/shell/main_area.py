"""This module lays out the window's contents: the controls, the caption, the panels and the timeline."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdviz.app.appearance.appearance import Appearance
from gdviz.app.checking.bar import CheckBar
from gdviz.app.controls.caption import CaptionBar
from gdviz.app.controls.sidebar import Sidebar
from gdviz.app.controls.timeline import Timeline
from gdviz.app.controls.what_if_strip import WhatIfStrip
from gdviz.app.grid.panel_grid import PanelGrid
from gdviz.app.lesson_editor.lesson_editor import LessonEditor
from gdviz.app.playback.asking import Asker
from gdviz.app.playback.lesson_player import LessonPlayer
from gdviz.app.playback.player import Player
from gdviz.app.practice.question_bar import QuestionBar
from gdviz.app.shell.full_picture import FullPicture
from gdviz.app.sorter.sorter import Sorter
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.commands import Commands, Entry
from gdviz.app.widgets.layout import boxed, column, rescale, row
from gdviz.app.widgets.symbol_tip import SymbolTip
from gdviz.core.base.caching import cached_property
from gdviz.lessons.slide import YOUR_TURN, with_numbers
from gdviz.render.canvas.canvas import painting
from gdviz.render.theme.style import Style
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName


class PageCard(QWidget):
    """A PageCard lies under the caption and the panels. It shows only for a page that is not presented."""

    style_ = Style()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.style_.slide and not self.style_.presenting:
            with QPainter(self) as painter, painting(painter, self.style_, QRectF(self.rect())) as canvas:
                canvas.card()


class MainArea(QWidget):
    """The MainArea holds no state of its own, so a change of language can simply replace it."""

    def __init__(
        self,
        workspace: Workspace,
        keeper: WorkKeeper,
        player: Player,
        lesson_player: LessonPlayer,
        asker: Asker,
        commands: Commands,
        take_data: Callable[[Scene], object],
        panel_entries: Callable[[PanelName], list[Entry]],
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._style = Style()
        self._workspace = workspace
        self._lesson_player = lesson_player
        self.sidebar = Sidebar(workspace, keeper, asker, commands, take_data)
        self.caption = CaptionBar(lesson_player, commands)
        self.question_bar = QuestionBar(workspace, keeper, lesson_player)
        self.check_bar = CheckBar(workspace, keeper, commands)
        self.panel_grid = PanelGrid(workspace, commands, panel_entries)
        self.panel_grid.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.timeline = Timeline(workspace, player, asker, commands)
        self.what_if_strip = WhatIfStrip(workspace, keeper)
        self._shows_lesson_editor = False
        self._make_lesson_editor = partial(LessonEditor, workspace, keeper, commands, appearance)
        self._shows_sorter = False
        self._make_sorter = partial(Sorter, workspace, keeper, commands, appearance)
        self._page = column(self.caption, self.check_bar, self.panel_grid, self.question_bar)
        self._card = PageCard()
        self._card.setLayout(self._page)
        self._upper = row(self.sidebar, self._card)
        self._left = column(self._upper, self.what_if_strip, self.timeline)
        self._stage = boxed(self._left)
        self._whole = row(self._stage)  # The lesson editor and the sorter join this row.
        self.setLayout(self._whole)
        self.symbol_tip = SymbolTip(workspace, self)
        self.full_picture = FullPicture(self, lesson_player)

    def restyle(
        self, style: Style, shows_controls: bool, shows_lesson_editor: bool, shows_sorter: bool
    ) -> None:
        """Show the parts that are wanted, space them for this style, and refresh them all.

        In a lesson and in the hall, the controls are away unless they are asked for.
        """
        self._style = style
        has_sidebar = self._lesson_player.has_a_scene_to_set and not style.presenting
        is_put_away = self._lesson_player.is_active and not shows_lesson_editor
        self.sidebar.setVisible(has_sidebar and (shows_controls or not is_put_away))
        self.what_if_strip.setVisible(shows_controls and style.presenting)
        if shows_lesson_editor != self._shows_lesson_editor:
            self.lesson_editor.setVisible(shows_lesson_editor)
            self._shows_lesson_editor = shows_lesson_editor
        if shows_sorter != self._shows_sorter:
            self._stage.setVisible(not shows_sorter)
            self.sorter.setVisible(shows_sorter)
            self._shows_sorter = shows_sorter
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
        self.what_if_strip.setViewportMargins(round(1.3 * style.em), 0, style.em, 0)
        self._card.style_ = style
        self._card.update()
        self.timeline.restyle(style, offers_controls=style.presenting or (has_sidebar and is_put_away))
        self.refresh()

    def refresh(self) -> None:
        """Bring everything up to date, as after an edit."""
        self.sidebar.refresh()
        self.what_if_strip.refresh()
        self.show_words()
        self.check_bar.refresh()
        self.panel_grid.refresh(self._style)
        self.timeline.refresh()
        self.symbol_tip.follow()
        self.refresh_editor_and_sorter()

    def refresh_editor_and_sorter(self) -> None:
        if self._shows_lesson_editor:
            self.lesson_editor.refresh()
        if self._shows_sorter:
            self.sorter.refresh()

    def advance(self) -> None:
        """Bring up to date only what depends on the step or the pointer."""
        self.sidebar.data.advance()
        self.show_words()
        self.panel_grid.advance()
        self.timeline.advance()
        self.symbol_tip.follow()
        if self._shows_lesson_editor:
            self.lesson_editor.advance()

    def show_words(self) -> None:
        """Show the words of the page or the question, with the numbers of the step on screen."""
        workspace = self._workspace
        typed = self._lesson_player.slide
        if typed or not self.question_bar.isHidden():
            self.question_bar.refresh()
        has_headline = typed is not None and bool(typed.heading) and not typed.is_question
        if typed and has_headline and self.question_bar.is_asking and not workspace.is_being_written:
            typed = replace(typed, heading=YOUR_TURN)  # The page's own headline may be the answer.
        slide = with_numbers(typed, workspace.analysis, workspace.playhead.step) if typed else None
        if slide is None and self.caption.isHidden():
            return
        self.caption.show_slide(slide)
        self.full_picture.show_slide(slide)
        self.panel_grid.show_slide(slide)
        self.timeline.set_blank(slide is not None and not slide.layout.has_plots)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.full_picture.setGeometry(self.rect())

    @cached_property
    def lesson_editor(self) -> LessonEditor:
        """Return the lesson editor, which takes the whole right side. It is made when it is first wanted.

        It starts hidden. Showing a widget sends events, whose handlers could ask for a second editor here.
        """
        lesson_editor = self._make_lesson_editor()
        lesson_editor.hide()
        self._whole.addWidget(lesson_editor)
        return lesson_editor

    @cached_property
    def sorter(self) -> Sorter:
        """Return the sorter, which is made when it is first wanted, and starts hidden."""
        sorter = self._make_sorter()
        sorter.hide()
        self._whole.addWidget(sorter)
        return sorter
