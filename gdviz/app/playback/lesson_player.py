"""This module goes through lessons, beat by beat."""

from typing import NamedTuple

from gdviz.app.playback.player import Player
from gdviz.app.state.jobs import job
from gdviz.app.state.signal import Signal
from gdviz.app.state.work import PROOF, Place
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.files.built_in_lessons import lesson_names
from gdviz.i18n import tr
from gdviz.lessons.course import lesson_around
from gdviz.lessons.page import Layout, Lesson
from gdviz.lessons.slide import Slide, quiz_slide, slide_shown
from gdviz.scene.teaching import Quiz


class Bookmark(NamedTuple):
    """A Bookmark names one beat of one page."""

    place: Place
    beat: int


class LessonPlayer:
    """The LessonPlayer decides where Next, Back and a jump lead. Outside a lesson, Next takes a step."""

    def __init__(self, workspace: Workspace, keeper: WorkKeeper, player: Player) -> None:
        self.changed: Signal[[]] = Signal()  # Another beat of the same page is shown.
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._keeper = keeper
        self._player = player
        self._jumped_from: Bookmark | None = None
        workspace.playhead.quiz_toggled.connect(self._follow_answer)

    @property
    def place(self) -> Place | None:
        return self._keeper.place

    @property
    def pages(self) -> list[tuple[Place, Lesson]]:
        """Return each page of the proof, of the user's lesson, or of the whole built-in course."""
        work = self._keeper.work
        lessons: dict[str | None, Lesson] = {None: work.own_lesson}
        if work.detour:
            lessons = {PROOF: work.detour.proof}
        elif not work.is_in_own_lesson:
            lessons = {name: work.built_in(name) for name in lesson_names()}
        pages = []
        for name, lesson in lessons.items():
            pages += [(Place(name, index), lesson) for index in range(len(lesson.pages))]
        return pages

    @property
    def is_active(self) -> bool:
        """Tell whether a lesson's page is on screen."""
        return self._keeper.place is not None

    @property
    def shows_proof(self) -> bool:
        return self._keeper.shows_proof

    @property
    def has_a_scene_to_set(self) -> bool:
        """Tell whether the controls are of any use, as they are not in a proof or on a slide."""
        return not self.shows_proof and self._keeper.work.page.layout is not Layout.PICTURE

    @property
    def is_at_end_of_proof(self) -> bool:
        return self.shows_proof and self._neighbour(1) is None

    @property
    def is_on_last_page_of_built_in(self) -> bool:
        place, pages = self.place, self._keeper.work.lesson.pages
        return place is not None and place.lesson in lesson_names() and place.page == len(pages) - 1

    @property
    def is_altered(self) -> bool:
        """Tell whether the scene on screen differs from the one that the page's author wrote."""
        return self.is_active and self._workspace.scene != self._keeper.work.written

    @property
    def what_restoring_does(self) -> str:
        """Say what the key R would bring back, or return "" if nothing has been changed."""
        if self.is_altered:
            return tr("changed; R restores the page")
        return tr("your table; R restores the lesson") if self._keeper.work.is_on_own_table else ""

    @property
    def slide(self) -> Slide[str] | None:
        """Return the slide of the page or the question on screen, with its placeholders still in it."""
        place, frame = self._keeper.place, self._workspace.frame
        if place is None:
            return quiz_slide(frame.quiz) if frame.quiz else None
        work, is_contradicted = self._keeper.work, self._workspace.contradicts_page
        return slide_shown(work.lesson, place.page, work.beat, frame, is_contradicted=is_contradicted)

    @property
    def upcoming(self) -> tuple[Lesson, int, int] | None:
        """Return the lesson, the page and the beat that the next press leads to, if there are any."""
        work = self._keeper.work
        if work.place is None:
            return None
        if work.beat + 1 < len(work.page.beats):
            return work.lesson, work.place.page, work.beat + 1
        following = self._neighbour(1)
        if following is None:
            return None
        lesson_at = dict(self.pages)
        return lesson_at[following.place], following.place.page, 0

    def start_course(self, name: str) -> None:
        """Turn to the first page of a built-in lesson."""
        self._keeper.turn_to(Place(name))

    def leave(self) -> None:
        """Leave a proof for what it was about, or a lesson for the user's own scene."""
        if self.shows_proof:
            self._keeper.come_back()
        else:
            self._keeper.turn_to(None)

    def advance(self) -> None:
        """Finish what is moving, or else go to the next beat or page."""
        work = self._keeper.work
        if not self.is_active:
            self._step_outside_lesson(1)
        elif self._player.is_animating:
            self._player.finish()
        elif work.beat + 1 < len(work.page.beats):
            self._perform(work.beat + 1, forward=True)
        elif following := self._neighbour(1):
            self._keeper.turn_to(following.place)
        else:
            self._keeper.come_back()  # It does nothing unless a proof has ended.

    def retreat(self) -> None:
        """Go to the beat before, which may be the last of the previous page."""
        beat = self._keeper.work.beat
        if not self.is_active:
            self._step_outside_lesson(-1)
        elif beat > 0:
            self._perform(beat - 1, forward=False)
        elif previous := self._neighbour(-1):
            self._keeper.turn_to(previous.place, previous.beat)

    @job
    async def jump_to(self, place: Place, beat: int = 0) -> None:
        """Turn to another page, and remember where the jump began."""
        if place != self.place:
            here = Bookmark(self.place, self._keeper.work.beat) if self.place else None
            await self._keeper.turn_to(place, beat)
            self._jumped_from = here

    def jump_to_number(self, number: int) -> bool:
        """Jump to a page of this lesson, counting from 1. Return whether it has such a page."""
        if self.place is None:
            return False
        _, pages = lesson_around(self._keeper.work.lesson, self.place.page)
        if not 1 <= number <= len(pages):
            return False
        self.jump_to(Place(self.place.lesson, pages[number - 1]))
        return True

    def jump_back(self) -> None:
        """Go to where the last jump began, if that page is still there."""
        if self._jumped_from is None:
            return
        place, beat = self._jumped_from
        lesson = dict(self.pages).get(place)
        if lesson is not None:
            self.jump_to(place, min(beat, _last_beat(lesson, place)))

    @job
    async def _follow_answer(self) -> None:
        """Go on to the beat that reveals the answer, when a click has answered the page's question."""
        if not self.is_active or self._workspace.playhead.quiz is not Quiz.REVEAL:
            return
        work = self._keeper.work
        this_and_next = work.page.beats[work.beat : work.beat + 2]
        is_reveal_next = [beat.quiz for beat in this_and_next] == [Quiz.ASK, Quiz.REVEAL]
        if is_reveal_next and await self._keeper.set_beat(work.beat + 1):
            self._workspace.playhead.set_callouts(work.page.beats[work.beat + 1].callouts)
            self.changed.emit()

    def _neighbour(self, way: int) -> Bookmark | None:
        """Return the last beat of the next page if the way is 1, or of the previous page if it is −1."""
        pages = self.pages
        places = [place for place, _ in pages]
        index = places.index(self.place or Place(lesson=None)) + way
        if not 0 <= index < len(pages):
            return None
        place, lesson = pages[index]
        return Bookmark(place, _last_beat(lesson, place))

    def _step_outside_lesson(self, steps: int) -> None:
        """Take a step forward or back. Forward, a step that is being revealed goes on bit by bit."""
        if steps > 0 and (self._workspace.playhead.phase or self._workspace.playhead.quiz):
            self._player.next_phase()
        else:
            self._player.step_by(steps)

    @job
    async def _perform(self, beat: int, forward: bool) -> None:
        """Go to another beat of this page, with the movement that leads there."""
        origins = self._workspace.frame.drawn_thetas
        if await self._keeper.set_beat(beat):
            self._player.perform(self._keeper.work.page.beats[beat], forward, origins)
            self.changed.emit()


def _last_beat(lesson: Lesson, place: Place) -> int:
    return len(lesson.pages[place.page].beats) - 1
