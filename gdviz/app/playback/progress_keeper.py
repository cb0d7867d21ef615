"""This module remembers a student's progress from one launch to the next."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from gdviz.app.state.work import Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.system.home import home
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.files.progress import load_progress, save_progress

REST_MS = 1_000  # A page is written down once it has been shown so long, so that turning it never waits.


class ProgressKeeper(QObject):
    def __init__(self, keeper: WorkKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._home = keeper, home()
        self._progress = load_progress(self._home)
        self._timer = QTimer(self, singleShot=True, interval=REST_MS)
        self._timer.timeout.connect(self._save)
        keeper.changed.connect(self._note_place)

    @property
    def solved(self) -> frozenset[str]:
        return self._progress.solved

    @property
    def has_begun_the_lessons(self) -> bool:
        name, page = self._progress.lesson, self._progress.page
        return name in lesson_names() and (name, page) != (lesson_names()[0], 0)

    @property
    def place(self) -> Place:
        """Return the page of the built-in lessons that was shown last, or else the first of all."""
        if not self.has_begun_the_lessons:
            return Place(lesson_names()[0])
        name, page = self._progress.lesson, self._progress.page
        return Place(name, page if 0 <= page < len(lesson(name).pages) else 0)  # A release may shorten it.

    def note_solved(self, exercise: str) -> None:
        if exercise not in self.solved:
            self._progress = replace(self._progress, solved=self.solved | {exercise})
            self._save()

    def finish(self) -> None:
        """Write down a page that is still waiting for that."""
        if self._timer.isActive():
            self._save()

    def _note_place(self) -> None:
        place = self._keeper.place
        if place and place.lesson and place.lesson in lesson_names():
            self._progress = replace(self._progress, lesson=place.lesson, page=place.page)
            self._timer.start()

    def _save(self) -> None:
        self._timer.stop()
        save_progress(self._progress, self._home)
