"""The Scene being shown, with its playhead, viewpoints and pointer."""

from collections.abc import Callable
from typing import Any, TypeVar

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.analysis.page_analyses import FIRST_SLICE, PageAnalyses, PageScenes
from gdviz.analysis.what_if import may_falsify
from gdviz.app.state.jobs import Job, Jobs, job
from gdviz.app.state.playhead import Playhead
from gdviz.app.state.pointer import Pointer
from gdviz.app.state.signal import Signal
from gdviz.app.state.task import Task
from gdviz.app.state.viewpoints import Viewpoints
from gdviz.core.methods.settings import most_steps
from gdviz.errors import CancelledError, InputError
from gdviz.i18n import tr
from gdviz.lessons.frames import scenes_of, viewfinder_for
from gdviz.lessons.own_words import callouts_in_language
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Angles
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout

DRAG_SLICE = 0.001  # seconds
LATER_SLICES = 0.015

T = TypeVar("T")
# Makes the new scene from the analysis of the one on screen. A task may call it, so it reads nothing else.
Change = Callable[[Analysis], Scene]


class Workspace:
    """An edit comes as a function, so that it can wait its turn, and so that one place refuses a bad one."""

    def __init__(self, page: Page) -> None:
        self.edited: Signal[[]] = Signal()  # everything must be redrawn
        self.moved: Signal[[]] = Signal()  # only what depends on the step or the pointer must
        self.refused: Signal[[str]] = Signal()
        self.committed: Signal[[]] = Signal()  # an edit or a whole drag has changed the scene
        self.loaded: Signal[[]] = Signal()  # another page is shown
        self.jobs = Jobs()  # every change to the scene or the user's work takes its turn here
        analyses = scenes_of(page, beat=0, written=None).analysed(known=())
        self._analysis = analyses.shown
        self._frame = Frame.of(self._analysis)  # This is the last one that was asked for.
        self._computed = self._frame  # It holds only what follows from the analysis.
        self._before_drag: Frame | None = None
        self._latest_move: Change | None = None  # of a drag, until it is shown
        self._written: Analysis | None = None  # of a lesson's page, as its author left it
        self._holds_axes = False
        self._loaded_page = page
        self.is_being_written = False  # whether a change is the author's, and not a what-if
        self.playhead = Playhead(self._analysis)
        self.viewpoints = Viewpoints(self._analysis)
        self.pointer = Pointer()
        self.playhead.quiz_toggled.connect(self.edited.emit)
        self.playhead.moved.connect(self.moved.emit)
        self.pointer.moved.connect(self.moved.emit)
        self.load(page, 0, analyses)

    @property
    def analysis(self) -> Analysis:
        return self._analysis

    @property
    def scene(self) -> Scene:
        return self._analysis.scene

    @property
    def scene_at_rest(self) -> Scene:
        """The scene as it was before the drag, if there is one."""
        return (self._before_drag or self._analysis).scene

    @property
    def frame(self) -> Frame:
        """Return all that is on screen as one value. It is the same object until something changes."""
        playhead, viewpoints, pointer = self.playhead, self.viewpoints, self.pointer
        frame = Frame(
            analysis=self._analysis,
            steps_in_view=self._computed.steps_in_view,
            revision=self._computed.revision,
            cameras=viewpoints.cameras,
            angles=viewpoints.angles,
            written=self._written,
            before_drag=self._before_drag,
            is_turning=viewpoints.turning,
            adds_points=pointer.adds_points,
            new_class=pointer.new_class,
            quiz=playhead.quiz,
            step=playhead.step,
            phase=playhead.phase,
            glide=playhead.glide,
            guess=playhead.guess,
            callouts=self.callouts,
            pointed=pointer.pointed,
        )
        if frame != self._frame:
            self._frame = frame
        return self._frame

    @property
    def is_on_a_page(self) -> bool:
        return self._written is not None

    @property
    def contradicts_page(self) -> bool:
        """Whether a what-if may have made the page's words false."""
        written = self._written
        return written is not None and not self.is_being_written and may_falsify(written.scene, self.scene)

    @property
    def callouts(self) -> tuple[Callout, ...]:
        return () if self.playhead.callouts and self.contradicts_page else self._callouts_in_language

    @property
    def _callouts_in_language(self) -> tuple[Callout, ...]:
        return callouts_in_language(self.playhead.callouts, self._loaded_page)

    # Showing other scenes. Analysing them comes first and changes nothing. Showing them then cannot fail.

    async def analysed(self, scenes: PageScenes) -> PageAnalyses:
        """Analyse a page's scenes, as a task if that may be slow. Raises InputError for a bad one."""
        known = [self._analysis, *filter(None, [self._written])]
        return await computed(lambda: scenes.analysed(known), scenes.is_laborious(known))

    def load(self, page: Page, beat: int, analyses: PageAnalyses) -> None:
        """Show another page, at the step and with the zoom that it has."""
        self._analysis, self._written = analyses.shown, analyses.written
        self._before_drag, self._holds_axes = None, False
        analyses.begin_computing()
        self._loaded_page = page
        self._note_computed()
        self.playhead.load(self._analysis, page.beats[beat])
        self.viewpoints.load(viewfinder_for(page, analyses), page.beats[beat].angles or Angles())
        self.pointer.forget()
        self.pointer.set_adds_points(not len(page.scene.last_fit.data))
        self.loaded.emit()
        self.edited.emit()

    def show_version(self, analyses: PageAnalyses) -> None:
        """Show another version of the page on screen, as after an undo. The step and the zoom stay."""
        self._written = analyses.written
        if analyses.shown is not self._analysis:
            self._take(analyses.shown)
        self._work_on_written()
        self._note_computed()
        self.edited.emit()

    def show_beat_scene(self, analyses: PageAnalyses) -> None:
        """Show the scene of another beat. Most beats have the same one, and then nothing is redrawn."""
        if analyses != PageAnalyses(self._analysis, self._written):
            self.show_version(analyses)

    def page(self) -> Page:
        """What is on screen, as a page."""
        playhead, angles = self.playhead, self.viewpoints.angles
        turned = None if angles == Angles() else angles
        beat = Beat(playhead.step, False, playhead.phase, playhead.quiz, turned)
        labelled = beat.but(callouts=self._callouts_in_language)
        return Page(self.scene_at_rest, (labelled,), self.viewpoints.cameras)

    # Editing

    @job
    async def edit(self, change: Change) -> bool:
        """Make one undoable change. Returns whether it was accepted."""
        await self.end_drag()
        before = self.scene
        if analysis := await self._changed(change, self._analysis):
            self._take(analysis)
        if self.scene != before:
            self.committed.emit()
        self.edited.emit()
        return analysis is not None

    def set(self, **fields: Any) -> Job[bool]:
        return self.edit(lambda shown: shown.scene.with_changes(**fields))

    def set_run(self, **fields: Any) -> Job[bool]:
        return self.edit(lambda shown: shown.scene.with_run(**fields))

    def preview(self, change: Change) -> None:
        """Show one move of a drag, as a change to the scene before the drag. end_drag() ends it."""
        self._latest_move = change
        self._show_latest_move()

    @job
    async def _show_latest_move(self) -> None:
        """A slow drag skips the moves that were made while it waited, and goes straight to the last."""
        change, self._latest_move = self._latest_move, None
        if change is None:
            return
        before_drag = self._before_drag or self.frame.without_motion
        analysis = await self._changed(change, before_drag.analysis, hurried=True)
        self._before_drag = before_drag
        if analysis and analysis is not self._analysis:
            self._take(analysis)
        self.edited.emit()

    @job
    async def end_drag(self) -> None:
        """End the drag, if there is one, and make all of it one undo entry."""
        if self._before_drag is None:
            return
        before = self._before_drag.scene
        unhurried = await self._changed(lambda shown: shown.scene, self._analysis)
        self._before_drag = None
        self._take(unhurried or self._analysis)
        if before != self.scene:
            self.committed.emit()
        self.edited.emit()

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    # Computing

    @job
    async def compute_to(self, step: int) -> None:
        """Go to a step, and let an iterated run go on that far if it would stop short."""
        run = self._analysis.run
        may_go_on = self.scene.is_iterated and run.length is None and not run.diverging
        if may_go_on and run.last_step < step <= most_steps(self.scene.problem.size):
            await self.set_run(max_steps=step)
        self.playhead.go_to(step)

    def work(self, seconds: float = LATER_SLICES) -> None:
        """Compute a little more, between two frames."""
        self._analysis.work(seconds)
        self.show_computed()

    def show_computed(self) -> None:
        """Bring the step and the axes up to date, after more of the analysis has been computed."""
        self._note_computed()
        self.viewpoints.follow(self._analysis, self.dragging or self._holds_axes)
        self.edited.emit()

    async def _changed(self, change: Change, base: Analysis, hurried: bool = False) -> Analysis | None:
        """Analyse the scene after a change, without showing it. Returns None if the change is refused."""
        before = self._analysis
        try:
            scene = await computed(lambda: change(base), base.scene.is_laborious)
            if hurried and scene == before.scene:
                return before
            if not scene.is_laborious:
                return Analysis(scene, before, hurried)
            return await Task(lambda _: Analysis(scene, before, hurried).with_runs_made(), tr("Computing…"))
        except InputError as error:
            self.refused.emit(str(error))
            return None
        except CancelledError:
            self._abandon_drag()
            raise

    def _abandon_drag(self) -> None:
        self._latest_move = None
        if before := self._before_drag:
            self._before_drag = None
            self._take(before.analysis)

    def _note_computed(self) -> None:
        """Make the next frame differ from the last, since more of the analysis has been computed."""
        self._computed = Frame.of(self._analysis, revision=self._computed.revision + 1)

    def _work_on_written(self) -> None:
        if self._written and self._written is not self._analysis:
            self._written.work(FIRST_SLICE)

    def _take(self, analysis: Analysis) -> None:
        """Put an analysis in the place of the one on screen. The caller announces it."""
        before, self._analysis = self._analysis, analysis
        analysis.work(DRAG_SLICE if self.dragging else FIRST_SLICE, hurried=self.dragging)
        self._note_computed()
        self.playhead.follow_edit(analysis, self.dragging)
        if self._written and self.scene != before.scene:
            self._written.run.work(DRAG_SLICE)
            self._holds_axes = self.scene.with_run(start=None) == before.scene.with_run(start=None)
        self.viewpoints.follow(analysis, self.dragging or self._holds_axes)
        self.pointer.forget(keep_example=analysis.examples is before.examples)


async def computed(compute: Callable[[], T], is_laborious: bool) -> T:
    """Call a pure function: as a task if it may take longer than a frame, and otherwise on the spot."""
    return await Task(lambda _: compute(), tr("Computing…")) if is_laborious else compute()
