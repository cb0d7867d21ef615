"""Going through lessons, beat by beat."""

from gdviz.app.playback.player import Player
from gdviz.app.state.editor import Editor
from gdviz.app.state.jobs import job
from gdviz.app.state.signal import Signal
from gdviz.app.state.work import Place
from gdviz.app.state.workspace import Workspace
from gdviz.files.built_in_lessons import lesson_names
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import Slide, quiz_slide, slide_shown
from gdviz.scene.teaching import Quiz


class LessonPlayer:
    def __init__(self, workspace: Workspace, editor: Editor, player: Player) -> None:
        self.changed: Signal[[]] = Signal()  # the beat
        self.jobs = workspace.jobs
        self._workspace, self._editor, self._player = workspace, editor, player
        self._jumped_from: tuple[Place, int] | None = None  # with its beat
        workspace.playhead.quiz_toggled.connect(self._follow_answer)

    @property
    def place(self) -> Place | None:
        return self._editor.place

    @property
    def pages(self) -> list[tuple[Place, Lesson]]:
        """Those of the user's own lesson, or of all the built-in ones, which follow one another."""
        work = self._editor.work
        series = (
            {None: work.own_lesson}
            if work.in_own_lesson
            else {name: work.built_in(name) for name in lesson_names()}
        )
        return [
            (Place(name, index), each) for name, each in series.items() for index in range(len(each.pages))
        ]

    @property
    def active(self) -> bool:
        return self._editor.place is not None

    @property
    def altered(self) -> bool:
        return self.active and self._workspace.scene != self._editor.work.written

    @property
    def slide(self) -> Slide[str] | None:
        """Return the slide of the page or the question on screen, with its placeholders still in it."""
        work, frame = self._editor.work, self._workspace.frame
        if work.place is None:
            return quiz_slide(frame.quiz) if frame.quiz else None
        is_contradicted = self._workspace.contradicts_page
        return slide_shown(work.lesson, work.place.page, work.beat, frame, is_contradicted=is_contradicted)

    @property
    def upcoming(self) -> tuple[Lesson, int, int] | None:
        """The lesson, page and beat that the next press leads to."""
        work = self._editor.work
        if work.place and work.beat + 1 < len(work.page.beats):
            return work.lesson, work.place.page, work.beat + 1
        following = self._neighbour(1) if work.place else None
        return following and (dict(self.pages)[following[0]], following[0].page, 0)

    def start_course(self, name: str | None = None) -> None:
        self._editor.turn_to(Place(name or lesson_names()[0]))

    def leave(self) -> None:
        self._editor.turn_to(None)

    def advance(self) -> None:
        work = self._editor.work
        if not self.active:
            self._step_outside_lesson(1)
        elif self._player.animating:
            self._player.finish()
        elif work.beat + 1 < len(work.page.beats):
            self._perform(work.beat + 1, forward=True)
        elif following := self._neighbour(1):
            self._editor.turn_to(following[0])

    def retreat(self) -> None:
        beat = self._editor.work.beat
        if not self.active:
            self._step_outside_lesson(-1)
        elif beat:
            self._perform(beat - 1, forward=False)
        elif previous := self._neighbour(-1):
            self._editor.turn_to(*previous)

    @job
    async def jump_to(self, place: Place, beat: int = 0) -> None:
        if self.place and place != self.place:
            here = self.place, self._editor.work.beat
            await self._editor.turn_to(place, beat)
            self._jumped_from = here

    def jump_to_number(self, number: int) -> bool:
        """Returns whether this lesson has such a page."""
        if self.place is None or not 1 <= number <= len(self._editor.work.lesson.pages):
            return False
        self.jump_to(Place(self.place.lesson, number - 1))
        return True

    def jump_back(self) -> None:
        """To where the last jump began, if that page is still there."""
        for place, lesson in self.pages:
            if self._jumped_from and place == self._jumped_from[0]:
                self.jump_to(place, min(self._jumped_from[1], len(lesson.pages[place.page].beats) - 1))
                return

    @job
    async def _follow_answer(self) -> None:
        """A click that answers the page's question is the same as going on to its reveal."""
        if self.active and self._workspace.playhead.quiz is Quiz.REVEAL:
            work = self._editor.work
            quizzes = [beat.quiz for beat in work.page.beats[work.beat : work.beat + 2]]
            if quizzes == [Quiz.ASK, Quiz.REVEAL] and await self._editor.set_beat(work.beat + 1):
                self._workspace.playhead.set_callouts(work.page.beats[work.beat + 1].callouts)
                self.changed.emit()

    def _neighbour(self, way: int) -> tuple[Place, int] | None:
        """The next or the previous page, and its last beat."""
        pages = [(place, len(lesson.pages[place.page].beats) - 1) for place, lesson in self.pages]
        at = [place for place, _ in pages].index(self.place or Place(None)) + way
        return pages[at] if 0 <= at < len(pages) else None

    def _step_outside_lesson(self, steps: int) -> None:
        if steps > 0 and (self._workspace.playhead.phase or self._workspace.playhead.quiz):
            self._player.next_phase()
        else:
            self._player.step_by(steps)

    @job
    async def _perform(self, beat: int, forward: bool) -> None:
        origins = self._workspace.frame.drawn_thetas
        if await self._editor.set_beat(beat):
            self._player.perform(self._editor.work.page.beats[beat], forward, origins)
            self.changed.emit()
