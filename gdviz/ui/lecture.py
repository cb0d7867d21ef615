"""Going through lessons, beat by beat, while the user's own work waits."""

from PySide6.QtCore import QObject, Signal

from gdviz.i18n import phrase, tr
from gdviz.scene.history import History
from gdviz.scene.page import Lesson, Page, Quiz
from gdviz.ui.player import Player
from gdviz.ui.workspace import Workspace

QUIZ_CAPTIONS = {
    Quiz.ASK: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Click where the next step will land."
    ),
    Quiz.REVEAL: phrase(
        "The move is {move}, so θ lands on {next_theta}. A step follows the slope underfoot, "
        "wherever the minimum may be."
    ),
}


class Lecture(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._player = workspace, player
        self.lessons: list[Lesson] = []
        self._pages: list[tuple[Lesson, int]] = []
        self.index = self.beat = 0
        self._waiting: tuple[Page, History] | None = None

    @property
    def active(self) -> bool:
        return self._waiting is not None

    @property
    def desk(self) -> Page:
        """The user's own scene, whether it is on screen or waiting."""
        return self._waiting[0] if self._waiting else self._workspace.page()

    @property
    def lesson(self) -> Lesson:
        return self._pages[self.index][0]

    @property
    def page(self) -> Page:
        lesson, number = self._pages[self.index]
        return lesson.pages[number]

    @property
    def altered(self) -> bool:
        return self.active and self._workspace.scene != self.page.scene

    @property
    def heading(self) -> str:
        if not self.active:
            return tr("Predict, then reveal")
        return page_heading(*self._pages[self.index])

    @property
    def caption(self) -> str:
        """With its placeholders still in it."""
        quiz = self._workspace.quiz
        if self.active and not (quiz and self.page.beats[self.beat].quiz is None):
            return self.page.caption_at(self.beat - self._on_the_way)
        return QUIZ_CAPTIONS[quiz] if quiz else ""

    def enter(self, lessons: list[Lesson], lesson: int = 0, page: int = 0, beat: int = 0) -> None:
        self._waiting = self._waiting or (self._workspace.page(), self._workspace.history)
        self._take(lessons)
        self._open(sum(len(each.pages) for each in lessons[:lesson]) + page, beat)

    def revise(self, lesson: Lesson, page: int) -> None:
        """The lesson was edited. New words alone leave the scene on screen as it is."""
        before = self.page
        self._take([lesson])
        if (
            page == self.index
            and self.page.scene == before.scene
            and len(self.page.beats) >= len(before.beats)
        ):
            self.changed.emit()
        else:
            self._open(page)

    def leave(self) -> None:
        if self._waiting:
            (page, history), self._waiting = self._waiting, None
            self.lessons = []
            self._player.stop()
            self._workspace.load(page, history=history)
            self.changed.emit()

    def restore(self) -> None:
        """Take back every change to the page."""
        if self.active:
            self._open(self.index, self.beat)

    def advance(self) -> None:
        if not self.active:
            self._step_outside_lesson(1)
        elif self.beat + 1 < len(self.page.beats):
            self._player.finish()
            self._perform(self.beat + 1, forward=True)
        elif self.index + 1 < len(self._pages):
            self._open(self.index + 1)
        else:
            self._player.finish()

    def retreat(self) -> None:
        if not self.active:
            self._step_outside_lesson(-1)
        elif self.beat:
            self._perform(self.beat - 1, forward=False)
        elif self.index:
            lesson, number = self._pages[self.index - 1]
            self._open(self.index - 1, len(lesson.pages[number].beats) - 1)

    def follow_answer(self) -> None:
        """A click that answers the page's question is the same as going on to its reveal."""
        if self.active and self._workspace.quiz is Quiz.REVEAL:
            quizzes = [beat.quiz for beat in self.page.beats[self.beat : self.beat + 2]]
            if quizzes == [Quiz.ASK, Quiz.REVEAL]:
                self.beat += 1

    @property
    def _on_the_way(self) -> bool:
        """A played beat's caption tells how it ends, so it waits until then."""
        beat, analysis = self.page.beats[self.beat], self._workspace.analysis
        goal = analysis.end if beat.step == "end" else min(beat.step, analysis.reach)
        return self.beat > 0 and beat.play and self._workspace.step < goal

    def _take(self, lessons: list[Lesson]) -> None:
        self.lessons = lessons
        self._pages = [(each, number) for each in lessons for number in range(len(each.pages))]

    def _step_outside_lesson(self, steps: int) -> None:
        if steps > 0 and (self._workspace.phase or self._workspace.quiz):
            self._player.next_phase()
        else:
            self._player.step_by(steps)

    def _open(self, index: int, beat: int = 0) -> None:
        self.index, self.beat = index, beat
        self._player.stop()
        self._workspace.load(self.page, beat)
        self.changed.emit()

    def _perform(self, beat: int, forward: bool) -> None:
        self.beat = beat
        self._player.perform(self.page.beats[beat], forward)
        self.changed.emit()


def page_heading(lesson: Lesson, index: int) -> str:
    return f"{tr(lesson.title) if lesson.title else tr('Your lesson')}  ·  {index + 1}/{len(lesson.pages)}"
