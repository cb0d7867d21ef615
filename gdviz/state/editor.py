"""The one owner of the user's work. Every change passes through here, into one undo history."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from gdviz.analysis.analysis import Analysis
from gdviz.editing import checks, edits
from gdviz.editing.courses import with_course
from gdviz.errors import InputError
from gdviz.files.disk import Runner, at_once
from gdviz.i18n import tr
from gdviz.scene.course import STANDARD, Course
from gdviz.scene.page import Document, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.scene import Scene
from gdviz.state.history import History
from gdviz.state.origin import Origin
from gdviz.state.signal import Signal
from gdviz.state.work import Place, Work
from gdviz.state.workspace import Workspace


class Editor:
    def __init__(self, workspace: Workspace, course: Course = STANDARD) -> None:
        self.changed: Signal[[]] = Signal()
        self.told: Signal[[str]] = Signal()  # of something done that the user did not spell out
        self._workspace, self._history = workspace, History()
        self._work = Work(Origin(Document(workspace.page())), workspace.page(), course=course)
        self._presenting = False
        self._typing_in: Hashable = None
        workspace.committed.connect(self._take_scene)

    @property
    def work(self) -> Work:
        """With the step and the zoom that are on screen."""
        return self._work.showing(self._workspace.page())

    @property
    def place(self) -> Place | None:
        return self._work.place

    @property
    def course(self) -> Course:
        return self._work.course

    @property
    def path(self) -> Path | None:
        return self._work.origin.path

    @property
    def history(self) -> History:
        return self._history

    @property
    def unsaved(self) -> bool:
        return not self._work.origin.holds(self._work.document)

    # The whole document

    def open(self, document: Document, origin: Origin, page: int = 0) -> None:
        """Replace everything, undo included. Whoever calls this has asked about unsaved work."""
        own_scene = document.own_scene or Page(with_course(sample_scene(), self.course))
        loaded = None if origin.path or not origin.holds(document) else own_scene.scene.data
        place = Place(None, page) if document.lesson.pages else None
        self._history = History()
        self._load(Work(origin, own_scene, document.lesson, loaded, place, course=self.course))

    def start_from(self, page: Page) -> None:
        """A page that can be had again: from the command line, or from a script."""
        self.open(Document(page), Origin(Document(page)))

    def save(self, path: Path, with_shown_page: bool = False, run: Runner = at_once) -> None:
        """The page on screen may be only a what-if, which is saved on request."""
        self._workspace.commit()
        work = before = self.work
        if with_shown_page and work.place:
            view = self._workspace.page()
            nothing_else = not (work.origin.path or self.unsaved or work.own_lesson.pages)
            zoomed = work.in_own_lesson and _zooms(view) != _zooms(work.page)
            work = work.but(changed=view if nothing_else or zoomed else work.changed).with_page_kept()
        run(partial(work.origin.save, work.document, path))
        if work.document != before.document:
            self._history.record(before)
        self._work = work
        self.changed.emit()

    def take_data(self, scene: Scene, can_be_loaded_again: bool) -> None:
        """Put other data in the user's own scene, and leave any lesson."""
        self._workspace.commit()
        work = self.work.turned_to(None)
        page = Page(checks.checked_again(work.own_scene.scene, lambda own: edits.with_data_of(own, scene)))
        # A scene is refused before anything is touched.
        analysis = self._workspace.analyse(page.scene, self._workspace.analysis)
        if not work.own_lesson.pages:  # Save must not put unrelated data over the old file
            work = work.but(origin=Origin(Document(page) if can_be_loaded_again else None))
        self._history.record(self.work)
        self._load(work.but(own_scene=page, loaded=scene.data if can_be_loaded_again else None), analysis)

    def change(self, work: Work, typing_in: Hashable = None) -> None:
        """One undoable edit. Those that are typed into the same box, one after another, count as one."""
        if typing_in is None or typing_in != self._typing_in:
            self._history.record(self.work)
        self._show(work)
        self._typing_in = typing_in

    def choose_course(self, course: Course) -> None:
        """For the user's own scene, their lesson and the built-in ones."""
        self._workspace.commit()
        try:
            work = self.work.in_course(course)
            # A scene is refused before anything is touched.
            self._workspace.analyse(work.own_scene.scene, self._workspace.analysis)
        except InputError as error:
            self._workspace.refused.emit(str(error))
        else:
            self.change(work)

    def undo(self) -> None:
        self._workspace.commit()
        if self._history.past:
            self._show(self._history.undo(self.work))

    def redo(self) -> None:
        self._workspace.commit()
        if self._history.future:
            self._show(self._history.redo(self.work))

    # Lessons

    def turn_to(self, place: Place | None, beat: int = 0) -> None:
        """A what-if ends with its page, and stays within reach of undo."""
        self._workspace.commit()
        before = self.work
        work = before.turned_to(place, beat)
        if before.changed and not (before.in_own_lesson and work.own_lesson != before.own_lesson):
            self._history.record(before)
        self._load(work)
        if len(work.own_lesson.pages) > len(before.own_lesson.pages):
            self.told.emit(tr("The page with your points was added to your lesson."))

    def restore_page(self) -> None:
        self._workspace.commit()
        if self._work.changed:
            self._history.record(self.work)
        self._load(self._work.but(changed=None))

    def set_beat(self, beat: int) -> None:
        self._workspace.commit()
        self._take(work := self.work.at_beat(beat))
        self._workspace.show_next_beat(work.shown.scene_at(beat), work.written)

    def set_presenting(self, presenting: bool) -> None:
        """What was changed before a class came in must not be taken for a what-if."""
        if presenting and not self._presenting and self._work.in_own_lesson and not self._work.what_if:
            self._work = self.work.with_page_kept()
        self._presenting = presenting

    def _take_scene(self) -> None:
        self._history.record(self._work)
        self._take(self.work.but(what_if=self._presenting))
        self.changed.emit()

    def _show(self, work: Work) -> None:
        """On the same page, the step and the zoom stay."""
        if not _is_same_page(work, self._work):
            self._load(work)
            return
        before, workspace = self._work, self._workspace
        work = work.but(beat=before.beat)
        self._take(work)
        workspace.compare_with(work.written)
        workspace.show_scene(work.shown.scene_at(work.beat))
        if (
            work.place
            and (callouts := work.page.beats[work.beat].callouts) != before.page.beats[work.beat].callouts
        ):
            workspace.playhead.set_callouts(callouts)
        self.changed.emit()

    def _load(self, work: Work, known: Analysis | None = None) -> None:
        self._take(work if work.place else work.but(beat=0))
        self._workspace.load(work.shown, self._work.beat, known, work.written)
        self.changed.emit()

    def _take(self, work: Work) -> None:
        self._work, self._typing_in = work, None
        self._workspace.is_being_written = work.in_own_lesson and not work.what_if


def _is_same_page(work: Work, before: Work) -> bool:
    """But for its words, and a change that has been made to it or written into it."""
    if work.place is None or work.place != before.place:
        return work.place == before.place
    if work.beat != before.beat and (work.in_own_lesson or len(work.page.scenes) > 1):
        return False
    return _plan(work.page) == _plan(before.page) or _plan(work.shown) == _plan(before.shown)


def _plan(page: Page) -> object:
    return page.scene, [beat.but(caption="", text="", callouts=()) for beat in page.beats]


def _zooms(page: Page) -> object:
    return {camera for camera in page.cameras if camera.zoomed}
