"""This module passes each change of the state on to the parts of the window that must show it."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QMainWindow

from gdviz.app.appearance.stylesheet import stylesheet
from gdviz.app.menus.parts import WindowParts
from gdviz.app.shell.recovery import Recovery
from gdviz.app.shell.speaker_view import SpeakerView
from gdviz.app.shell.walk_through import WalkThrough
from gdviz.app.widgets.toast import Toast
from gdviz.i18n import tr
from gdviz.render.theme.style import Style
from gdviz.reports.data_words import data_title
from gdviz.scene.view import PanelName


class RefreshedParts(WindowParts, Protocol):
    """The Refresher needs these parts of the window, besides those that the menus need."""

    toast: Toast
    recovery: Recovery
    speaker_view: SpeakerView
    walk_through: WalkThrough | None


class Refresher:
    """The Refresher listens to the state, and keeps the window's style, widgets and title in step with it."""

    def __init__(self, window: QMainWindow, parts: RefreshedParts) -> None:
        self._window = window
        self._parts = parts
        self._style: Style | None = None
        self._had_a_scene_to_set = True

    def listen(self) -> None:
        """Connect each signal of the state to what must follow it."""
        parts, workspace = self._parts, self._parts.workspace
        workspace.edited.connect(self._on_edited)
        workspace.moved.connect(self._on_moved)
        workspace.viewpoints.changed.connect(self._on_viewpoint_changed)
        workspace.refused.connect(parts.toast.say)
        workspace.jobs.cancelled.connect(self._on_cancelled)
        workspace.loaded.connect(parts.presenter.blank_screen.hide)
        workspace.loaded.connect(parts.presenter.ink.wipe)
        workspace.loaded.connect(self._clear_the_hall)
        workspace.loaded.connect(parts.overview.dismiss)
        workspace.loaded.connect(parts.practice.close)
        parts.practice.toggled.connect(self._on_practice_toggled)
        parts.recovery.failed.connect(parts.toast.say)
        # The main area is looked up each time, since a change of language replaces it.
        parts.player.changed.connect(lambda: parts.main_area.timeline.show_playing())
        parts.lesson_player.changed.connect(self._on_beat_changed)
        parts.keeper.changed.connect(self._on_work_changed)
        parts.keeper.told.connect(parts.toast.say)
        parts.appearance.restyled.connect(self.restyle)

    # These follow a change of size, of theme, or of what the window is being used for.

    def restyle(self) -> None:
        """Give everything the style that suits the window now, and refresh all of it."""
        window, parts = self._window, self._parts
        self._fit_walk_through()
        style = self._wanted_style()
        self._style, self._had_a_scene_to_set = style, parts.lesson_player.has_a_scene_to_set
        sheet = stylesheet(style)
        if sheet != window.styleSheet():  # Setting it is slow, even if it is the same.
            window.setStyleSheet(sheet)
        parts.player.glides = style.presenting
        parts.keeper.set_presenting(style.presenting)
        window.menuBar().setVisible(not (style.presenting or parts.practice.is_open))
        parts.main_area.setVisible(not parts.practice.is_open)
        self._fit_practice()
        parts.main_area.restyle(
            style, parts.presenter.shows_controls, self._shows_lesson_editor, parts.is_sorting
        )
        self._refresh_surroundings()

    def follow_resize(self) -> None:
        self._parts.presenter.fit_to_window()
        self._parts.overview.dismiss()
        self._parts.question_list.dismiss()
        self._fit_walk_through()
        self._fit_practice()
        self._restyle_if_needed()

    def _restyle_if_needed(self) -> None:
        if (self._style, self._had_a_scene_to_set) != (
            self._wanted_style(),
            self._parts.lesson_player.has_a_scene_to_set,
        ):
            self.restyle()

    def _wanted_style(self) -> Style:
        style = self._style_for(self._window.contentsRect().size(), self._parts.presenter.is_active)
        return replace(style, slide=True) if self._parts.lesson_player.is_active else style

    def _style_for(self, size: QSize, presenting: bool = False) -> Style:
        theme, scale = self._parts.appearance.theme, self._parts.preferences.text_scale
        return Style.for_window(theme, size.width(), size.height(), scale, presenting)

    @property
    def _shows_lesson_editor(self) -> bool:
        return self._parts.is_writing and not (self._parts.presenter.is_active or self._parts.is_sorting)

    def _fit_walk_through(self) -> None:
        """Place the walk-through, if one is open, and keep the rest of the window clear of it."""
        margins = QMargins()
        if walk_through := self._parts.walk_through:
            margins = walk_through.fit_to_window(self._style_for, self._shows_lesson_editor)
        self._window.setContentsMargins(margins)

    def _fit_practice(self) -> None:
        if (view := self._parts.practice.view) and self._parts.practice.is_open:
            view.fit_to_window(self._style_for(self._window.size()))

    def _on_practice_toggled(self) -> None:
        self.restyle()
        if not self._parts.practice.is_open:
            self._parts.main_area.panel_grid.setFocus()

    # These follow a change of the state.

    def _on_edited(self) -> None:
        self._parts.main_area.refresh()
        self._parts.dialogs.refresh()
        if not self._parts.workspace.is_dragging:
            self._refresh_surroundings()

    def _clear_the_hall(self) -> None:
        """Take a message about the last page off the new one, if a class is watching."""
        if self._parts.presenter.is_active:
            self._parts.toast.hide()

    def _on_cancelled(self) -> None:
        self._parts.toast.say(tr("Cancelled."))
        self._on_edited()  # A control may still show the value that was asked for.

    def _on_work_changed(self) -> None:
        self._restyle_if_needed()
        main_area = self._parts.main_area
        main_area.show_words()
        main_area.refresh_editor_and_sorter()
        main_area.what_if_strip.refresh()
        main_area.sidebar.course.refresh()
        self._refresh_surroundings()
        self._parts.recovery.schedule()

    def _on_moved(self) -> None:
        parts = self._parts
        parts.main_area.advance()
        parts.dialogs.advance()
        parts.speaker_view.refresh()
        # Only these commands depend on the step or the pointer.
        parts.commands.refresh(["delete-point", "quiz", "answer"])

    def _on_viewpoint_changed(self, panel: PanelName) -> None:
        self._parts.main_area.panel_grid.reframe(panel)
        self._parts.commands.refresh(["from-above"])

    def _on_beat_changed(self) -> None:
        parts = self._parts
        parts.presenter.blank_screen.hide()
        parts.main_area.show_words()
        parts.main_area.refresh_editor_and_sorter()
        self._refresh_surroundings()

    def _refresh_surroundings(self) -> None:
        """Refresh what lies outside the main area: the commands, the speaker's view and the title."""
        parts = self._parts
        parts.commands.refresh()
        parts.main_area.timeline.offer_lessons(parts.progress.has_begun_the_lessons)
        parts.speaker_view.show_on(
            parts.presenter.speakers_screen() if parts.lesson_player.is_active else None
        )
        parts.speaker_view.refresh()
        path = parts.keeper.path
        name = path.name if path else data_title(parts.workspace.scene.last_fit.data)
        # Qt puts its mark for unsaved work in place of [*], and shows a doubled [*] as plain text.
        escaped = name.replace("[*]", "[*][*]")
        self._window.setWindowTitle(f"{escaped}[*] — gdviz")
        self._window.setWindowModified(parts.keeper.has_unsaved_work)
