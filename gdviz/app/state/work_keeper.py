"""This module holds the one owner of the user's work. Every change passes through it, into one history."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gdviz.analysis.page_analyses import PageAnalyses, PageScenes
from gdviz.app.state.checked_scenes import checked_on_new_data
from gdviz.app.state.history import History
from gdviz.app.state.jobs import job
from gdviz.app.state.lesson_edits import with_lesson_on_own_table_kept
from gdviz.app.state.needed_scenes import (
    beat_to_load,
    is_same_page,
    scenes_of_beat,
    scenes_to_load,
    scenes_to_show,
)
from gdviz.app.state.origin import KnownFile, Origin
from gdviz.app.state.signal import Signal
from gdviz.app.state.task import computed
from gdviz.app.state.work import Part, Place, Work
from gdviz.app.state.workspace import Workspace
from gdviz.edits.courses import with_course
from gdviz.edits.data import with_data_of
from gdviz.errors import InputError
from gdviz.files.unused_columns import ColumnName
from gdviz.i18n import tr
from gdviz.lessons.page import Document, Lesson, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.course import STANDARD, Course
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import Scene


class WorkKeeper:
    """The WorkKeeper keeps the user's Work and its undo history, and has the Workspace show that work.

    Each job first analyses what it will show. Only then does it change the work and the history.
    """

    def __init__(self, workspace: Workspace, course: Course = STANDARD) -> None:
        self.changed: Signal[[]] = Signal()
        self.told: Signal[[str]] = Signal()  # It tells of something done that the user did not spell out.
        self.jobs = workspace.jobs
        self._workspace = workspace
        self._history = History()
        self._work = Work(Origin(Document(workspace.page())), workspace.page(), course=course)
        self._is_presenting = False
        self._typing_in: Hashable = None  # The last edit was typed into this box.
        workspace.committed.connect(self._record_scene_edit)

    @property
    def work(self) -> Work:
        """Return the user's work, with the step and the zoom that are on screen."""
        return self._work.showing(self._workspace.page())

    @property
    def place(self) -> Place | None:
        return self._work.place

    @property
    def shows_proof(self) -> bool:
        return self._work.detour is not None

    @property
    def course(self) -> Course:
        return self._work.course

    @property
    def path(self) -> Path | None:
        """Return the file that Save would write to, if there is one yet."""
        return self._work.origin_of(self._work.part_in_hand).path

    @property
    def history(self) -> History:
        return self._history

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._work.unsaved_parts)

    # These act on the whole work.

    @job
    async def open(self, document: Document, origin: Origin, page: int = 0) -> None:
        """Replace everything, undo included. Whoever calls this has asked about unsaved work."""
        own_scene = document.own_scene or Page(with_course(sample_scene(), self.course))
        work = Work(origin, own_scene, own_lesson=document.lesson, course=self.course)
        if own_scene.scene.is_checked:
            work = work.but(unchosen_alpha=own_scene.scene.runs.current.alpha)
        if document.lesson.pages:
            # The file is the lesson's, so the scene needs an origin of its own. A recovered one is unsaved.
            scene_is_stored = origin.stored is not None or document.own_scene is None
            scene_origin = Origin(stored=Document(own_scene) if scene_is_stored else None)
            work = work.but(
                lesson_origin=origin, scene_origin=scene_origin, place=Place(lesson=None, page=page)
            )
        analyses = await self._analyses_to_load(work)
        self._history = History()
        self._load(work, analyses)

    @job
    async def start_from(self, page: Page) -> None:
        """Open a page that can be had again: from the command line, or from a script."""
        await self.open(Document(page), Origin(Document(page)))

    def with_shown_page(self) -> Work:
        """Return the work as Save takes it, with the page on screen, even if that is only a what-if."""
        work, view = self.work, self._workspace.page()
        if work.place is None or work.detour:  # A proof can be had again from the work that it is about.
            return work
        if work.is_on_own_table:
            return with_lesson_on_own_table_kept(work)
        is_all_there_is = not (self.path or self.has_unsaved_work or work.own_lesson.pages)
        has_new_zoom = work.is_in_own_lesson and _zoomed_cameras(view) != _zoomed_cameras(work.page)
        if is_all_there_is or has_new_zoom:  # Then the page is saved although its scene may be unchanged.
            work = work.but(changed=view)
        return work.with_page_kept()

    def note_saved(self, work: Work, part: Part, file: KnownFile, left_out: frozenset[ColumnName]) -> None:
        """Take on the work of which one part has just been written to a file."""
        for other in Part:
            if other is not part and work.origin_of(other).is_at(file.path):
                work.origin_of(other).note_overwritten()
        work.origin_of(part).note_saved(work.document_of(part), file, left_out)
        if work.document.lesson != self.work.document.lesson:
            self._history.record(self.work)
        self._work = work
        self.changed.emit()

    @job
    async def take_data(self, scene: Scene, can_be_loaded_again: bool) -> None:
        """Put other data in the user's own scene, and leave any lesson."""
        await self._workspace.end_drag()
        work = self.work.turned_to(None)
        own = work.own_scene.scene
        taken = await computed(
            lambda: checked_on_new_data(with_data_of(own, scene)),
            own.is_laborious or scene.is_laborious,
        )
        # It has an origin of its own, since Save must not put unrelated data over the old file.
        origin = Origin(stored=Document(Page(taken)) if can_be_loaded_again else None)
        work = work.but(own_scene=Page(taken), scene_origin=origin, unchosen_alpha=taken.runs.current.alpha)
        analyses = await self._analyses_to_load(work)
        self._history.record(self.work)
        self._load(work, analyses)

    @job
    async def change(self, edit: Callable[[Work], Work], typing_in: Hashable = None) -> bool:
        """Make one undoable edit of the work. Return whether it was accepted.

        Edits that are typed into the same box, one after another, count as one.
        """
        with self._refusing():
            work = edit(self.work)
            analyses = await self._analyses_to_show(work)
            if typing_in is None or typing_in != self._typing_in:
                self._history.record(self.work)
            self._show(work, analyses)
            self._typing_in = typing_in
            return True
        return False

    @job
    async def choose_course(self, course: Course) -> None:
        """Follow a course's conventions in the user's own scene, their lesson and the built-in ones."""
        await self._workspace.end_drag()
        before = self.work
        pages = before.own_scene, before.shown, *before.own_lesson.pages
        with self._refusing():
            is_laborious = any(page.scene.is_laborious for page in pages)
            work = await computed(lambda: before.in_course(course), is_laborious)
            if work.place:  # The user's scene must be refused now, and not when they come back to it.
                await self._workspace.analysed(PageScenes(work.own_scene.scene))
            await self.change(lambda _: work)

    @job
    async def undo(self) -> None:
        await self._workspace.end_drag()
        if self._history.past:
            with self._refusing():
                analyses = await self._analyses_to_show(self._history.past[-1])
                self._show(self._history.undo(self.work), analyses)

    @job
    async def redo(self) -> None:
        await self._workspace.end_drag()
        if self._history.future:
            with self._refusing():
                analyses = await self._analyses_to_show(self._history.future[-1])
                self._show(self._history.redo(self.work), analyses)

    # These go through the pages of a lesson.

    @job
    async def turn_to(self, place: Place | None, beat: int = 0) -> None:
        """Show another page. A what-if ends with its page, and stays within reach of undo."""
        await self._turn(lambda work: work.turned_to(place, beat))

    @job
    async def show_proof(self, proof: Lesson) -> None:
        """Turn to the first page of a proof. come_back() leads back to what is on screen now."""
        await self._turn(lambda work: work.on_detour_to(proof, self._workspace.playhead.step))

    @job
    async def come_back(self) -> None:
        """Leave a proof for the scene, and the step, that it was about."""
        if detour := self._work.detour:
            await self._turn(Work.back_from_detour)
            if self._work.detour is None and self._workspace.playhead.step != detour.step:
                self._workspace.playhead.go_to(detour.step)

    async def _turn(self, turn: Callable[[Work], Work]) -> None:
        await self._workspace.end_drag()
        before = self.work
        work = turn(before)
        with self._refusing():
            analyses = await self._analyses_to_load(work)
            is_kept_in_its_page = before.is_in_own_lesson and work.own_lesson != before.own_lesson
            is_kept_for_coming_back = work.detour is not None and before.detour is None
            if before.changed and not (is_kept_in_its_page or is_kept_for_coming_back):
                self._history.record(before)
            self._load(work, analyses)
            if len(work.own_lesson.pages) > len(before.own_lesson.pages):
                self.told.emit(tr("The page with your points was added to your lesson."))

    @job
    async def restore_page(self) -> None:
        """Show the page as its lesson has it. The change that is dropped stays within reach of undo."""
        await self._workspace.end_drag()
        work = self._work.restored()
        analyses = await self._analyses_to_load(work)
        if self._work.changed or self._work.is_on_own_table:
            self._history.record(self.work)
        self._load(work, analyses)

    @job
    async def set_beat(self, beat: int) -> bool:
        """Go to another beat of the page. Return False if its scene is refused."""
        await self._workspace.end_drag()
        work = self.work.at_beat(beat)
        with self._refusing():
            analyses = await self._workspace.analysed(scenes_of_beat(work))
            self._set_work(work)
            self._workspace.show_beat_scene(analyses)
            return True
        return False

    def set_presenting(self, is_presenting: bool) -> None:
        """Note whether a class is watching. What an author changed before then is kept, as no what-if."""
        is_starting = is_presenting and not self._is_presenting
        if is_starting and _is_being_written(self._work):
            self._work = self.work.with_page_kept()
        self._is_presenting = is_presenting

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """End the with block if a scene cannot be run, and tell the user why."""
        try:
            yield
        except InputError as error:
            self._workspace.refused.emit(str(error))

    async def _analyses_to_load(self, work: Work) -> PageAnalyses:
        """Analyse what _load() will need for this work."""
        return await self._workspace.analysed(scenes_to_load(work))

    async def _analyses_to_show(self, work: Work) -> PageAnalyses:
        """Analyse what _show() will need for this work."""
        return await self._workspace.analysed(scenes_to_show(work, on_screen=self._work))

    def _record_scene_edit(self) -> None:
        """Take in an edit that the workspace has made to the scene on screen."""
        self._history.record(self._work)
        self._set_work(self._work.edited_to(self._workspace.page(), self._is_presenting))
        self.changed.emit()

    def _show(self, work: Work, analyses: PageAnalyses) -> None:
        """Put another version of the work on screen. On the same page, the step and the zoom stay."""
        if not is_same_page(work, self._work):
            self._load(work, analyses)
            return
        before = self._work
        work = work.but(beat=before.beat)
        self._set_work(work)
        self._workspace.take_words_of(work.page)
        self._workspace.show_version(analyses)
        if work.place:
            callouts = work.page.beats[work.beat].callouts
            if callouts != before.page.beats[work.beat].callouts:
                self._workspace.playhead.set_callouts(callouts)
        self.changed.emit()

    def _load(self, work: Work, analyses: PageAnalyses) -> None:
        """Turn to the page of this work, at the step and with the zoom that the page has."""
        self._set_work(work.but(beat=beat_to_load(work)))
        self._workspace.load(work.shown, self._work.beat, analyses)
        self.changed.emit()

    def _set_work(self, work: Work) -> None:
        self._work = work
        self._typing_in = None
        self._workspace.is_being_written = _is_being_written(work)


def _is_being_written(work: Work) -> bool:
    """Tell whether a change to the page on screen is its author's, and not a what-if."""
    return work.is_in_own_lesson and not work.is_what_if


def _zoomed_cameras(page: Page) -> set[Camera]:
    return {camera for camera in page.cameras if camera.zoomed}
