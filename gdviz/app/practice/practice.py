"""This module opens and closes the exercises. They are loaded only when they are first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gdviz.app.playback.player import Player
from gdviz.app.playback.progress_keeper import ProgressKeeper
from gdviz.app.state.signal import Signal
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.practice.conventions import Conventions

if TYPE_CHECKING:
    from gdviz.app.practice.practice_view import PracticeView


class Practice:
    def __init__(self, window: QWidget, keeper: WorkKeeper, player: Player, progress: ProgressKeeper) -> None:
        self.toggled: Signal[[]] = Signal()
        self.view: PracticeView | None = None
        self.is_open = False
        self._window, self._keeper, self._player, self._progress = window, keeper, player, progress

    def open(self, name: str | None = None) -> None:
        """Open an exercise. Without a name, that is the one of the lesson on screen, or the next to do."""
        from gdviz.app.practice.practice_view import PracticeView
        from gdviz.practice.exercises.catalogue import exercise_after

        self._player.pause()
        place = self._keeper.place
        self.view = self.view or PracticeView(self._window, self._progress, self.close)
        self.is_open = True
        self.toggled.emit()
        of_the_lesson = exercise_after(place.lesson) if place and place.lesson else None
        self.view.open(name or of_the_lesson, Conventions.of_course(self._keeper.course))

    def close(self) -> None:
        if self.view and self.is_open:
            self.is_open = False
            self.view.hide()
            self.toggled.emit()

    def discard_view(self) -> None:
        """Drop the view, whose words are in a language that is no longer wanted."""
        self.close()
        if self.view:
            self.view.deleteLater()
        self.view = None
