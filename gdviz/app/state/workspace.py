"""This module holds the Scene that is on screen, and is the one place where that Scene is replaced."""

from collections.abc import Callable
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.analysis.page_analyses import FIRST_SLICE, PageAnalyses, PageScenes
from gdviz.analysis.what_if import FEWEST_BOUNCES, may_falsify
from gdviz.app.state.jobs import Job, Jobs, job
from gdviz.app.state.playhead import Playhead
from gdviz.app.state.pointer import Pointer
from gdviz.app.state.signal import Signal
from gdviz.app.state.task import Task, computed
from gdviz.app.state.viewpoints import Viewpoints
from gdviz.core.methods.settings import most_steps
from gdviz.errors import CancelledError, InputError
from gdviz.i18n import tr
from gdviz.lessons.frames import scenes_of, viewfinder_for
from gdviz.lessons.own_words import callouts_to_show
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Angles
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout

DRAG_SLICE = 0.001  # Each move of a drag computes for this many seconds before it is drawn.

# A Change makes a scene from the analysis of the one on screen. A task may call it, so it reads nothing else.
Change = Callable[[Analysis], Scene]


class Workspace:
    """The Workspace holds the Scene on screen with its analysis, playhead, viewpoints and pointer.

    An edit comes as a function, so that it can wait its turn, and so that one place refuses a bad one.
    The Workspace knows nothing of undo or of files. The WorkKeeper listens to it, and sees to those.
    """

    def __init__(self, page: Page) -> None:
        self.edited: Signal[[]] = Signal()  # Everything must be redrawn.
        self.moved: Signal[[]] = Signal()  # Only what depends on the step or the pointer must be redrawn.
        self.refused: Signal[[str]] = Signal()  # An edit was turned down, for this reason.
        self.committed: Signal[[]] = Signal()  # An edit or a whole drag has changed the scene.
        self.loaded: Signal[[]] = Signal()  # Another page is shown.
        self.jobs = Jobs()  # Every change to the scene or to the user's work takes its turn here.
        analyses = scenes_of(page, beat=0, written=None).analysed(known=())
        self._analysis = analyses.shown
        self._frame = Frame.of(self._analysis)  # This is the last frame that was asked for.
        self._bare_frame = self._frame  # This one holds only what follows from the analysis.
        self._before_drag: Frame | None = None  # This is set only while a drag is under way.
        self._latest_move: Change | None = None  # This move of a drag has yet to be shown.
        self._written: Analysis | None = None  # This is a lesson's page as its author left it.
        self._holds_axes = False  # On a page, the axes stay put after an edit that moves only the start.
        self._loaded_page = page
        self.is_being_written = False  # This is true if a change is the author's, and not a what-if.
        self.playhead = Playhead(self._analysis)
        self.viewpoints = Viewpoints(self._analysis)
        self.pointer = Pointer()
        self.playhead.quiz_toggled.connect(self.edited.emit)
        self.playhead.moved.connect(self.moved.emit)
        self.pointer.moved.connect(self.moved.emit)
        self.load(page, beat=0, analyses=analyses)

    @property
    def analysis(self) -> Analysis:
        return self._analysis

    @property
    def scene(self) -> Scene:
        return self._analysis.scene

    @property
    def scene_at_rest(self) -> Scene:
        """Return the scene on screen or, during a drag, the scene as it was before that."""
        return self._before_drag.scene if self._before_drag else self.scene

    @property
    def frame(self) -> Frame:
        """Return all that is on screen as one value. It is the same object until something changes."""
        playhead, viewpoints, pointer = self.playhead, self.viewpoints, self.pointer
        frame = Frame(
            analysis=self._analysis,
            steps_in_view=self._bare_frame.steps_in_view,
            revision=self._bare_frame.revision,
            cameras=viewpoints.cameras,
            angles=viewpoints.angles,
            written=self._written,
            before_drag=self._before_drag,
            is_turning=viewpoints.is_turning,
            adds_points=pointer.adds_points,
            new_class=pointer.new_class,
            quiz=playhead.quiz,
            step=playhead.step,
            phase=playhead.phase,
            glide=playhead.glide,
            guess=playhead.guess,
            callouts=self.callouts,
            pointed=pointer.pointed,
            probe=pointer.probe,
        )
        if frame != self._frame:
            self._frame = frame
        return self._frame

    @property
    def is_on_a_page(self) -> bool:
        """Tell whether a lesson's page is shown, and not the user's own scene."""
        return self._written is not None

    @property
    def contradicts_page(self) -> bool:
        """Tell whether a what-if may have made the page's words false."""
        if self._written is None or self.is_being_written:
            return False
        return may_falsify(self._written.scene, self.scene)

    @property
    def callouts(self) -> tuple[Callout, ...]:
        """Return the beat's callouts, or none if a what-if may have made them false."""
        if self.playhead.callouts and self.contradicts_page:
            return ()
        return self._callouts_to_show

    @property
    def _callouts_to_show(self) -> tuple[Callout, ...]:
        return callouts_to_show(self.playhead.callouts, self._loaded_page)

    # These show other scenes. Analysing them comes first and changes nothing. Showing them then cannot fail.

    async def analysed(self, scenes: PageScenes) -> PageAnalyses:
        """Analyse a page's scenes, as a task if that may be slow. Raise InputError for a bad one."""
        known = [self._analysis]
        if self._written:
            known.append(self._written)
        return await computed(lambda: scenes.analysed(known), scenes.is_laborious(known))

    def load(self, page: Page, beat: int, analyses: PageAnalyses) -> None:
        """Show another page, at the step and with the zoom that it has."""
        self._analysis = analyses.shown
        self._written = analyses.written
        self._before_drag = None
        self._holds_axes = False
        analyses.begin_computing()
        self._loaded_page = page
        self._note_computed()
        self.playhead.load(self._analysis, page.beats[beat])
        self.viewpoints.load(viewfinder_for(page, analyses), page.beats[beat].angles or Angles())
        self.pointer.forget()
        self.pointer.set_adds_points(len(page.scene.last_fit.data) == 0)
        self.loaded.emit()
        self.edited.emit()

    def show_version(self, analyses: PageAnalyses) -> None:
        """Show another version of the page on screen, as after an undo. The step and the zoom stay."""
        self._written = analyses.written
        if analyses.shown is not self._analysis:
            self._replace_analysis(analyses.shown)
        self._begin_computing_written()
        self._note_computed()
        self.edited.emit()

    def take_words_of(self, page: Page) -> None:
        """Note the page's latest words, which tell what labels to translate and what labels to hide."""
        self._loaded_page = page

    def show_beat_scene(self, analyses: PageAnalyses) -> None:
        """Show the scene of another beat. Most beats have the same one, and then nothing is redrawn."""
        if analyses != PageAnalyses(self._analysis, self._written):
            self.show_version(analyses)

    def page(self) -> Page:
        """Return what is on screen as a page with one beat."""
        playhead, angles = self.playhead, self.viewpoints.angles
        beat = Beat(
            step=playhead.step,
            phase=playhead.phase,
            quiz=playhead.quiz,
            angles=None if angles == Angles() else angles,
            callouts=self._callouts_to_show,
        )
        return Page(self.scene_at_rest, beats=(beat,), cameras=self.viewpoints.cameras)

    # These edit the scene.

    @job
    async def edit(self, change: Change) -> bool:
        """Make one undoable change. Return whether it was accepted."""
        await self.end_drag()
        before = self.scene
        if analysis := await self._analysis_after(change, self._analysis):
            self._replace_analysis(analysis)
        if self.scene != before:
            self.committed.emit()
        self.edited.emit()
        return analysis is not None

    def set(self, **fields: Any) -> Job[bool]:
        """Edit fields of the scene's problem, runs or view, by their names."""
        return self.edit(lambda shown: shown.scene.with_changes(**fields))

    def set_run(self, **fields: Any) -> Job[bool]:
        """Edit settings of the current run, by their names."""
        return self.edit(lambda shown: shown.scene.with_run(**fields))

    def preview(self, change: Change) -> None:
        """Show one move of a drag, as a change to the scene before the drag. end_drag() ends it."""
        self._latest_move = change
        self._show_latest_move()

    @job
    async def _show_latest_move(self) -> None:
        """Show the last move of the drag. A slow drag thus skips the moves that were made while it waited."""
        change = self._latest_move
        self._latest_move = None
        if change is None:
            return
        before_drag = self._before_drag or self.frame.without_motion
        analysis = await self._analysis_after(change, before_drag.analysis, hurried=True)
        self._before_drag = before_drag
        if analysis and analysis is not self._analysis:
            self._replace_analysis(analysis)
        self.edited.emit()

    @job
    async def end_drag(self) -> None:
        """End the drag, if there is one, and make all of it one undo entry."""
        if self._before_drag is None:
            return
        before = self._before_drag.scene
        # The moves were analysed in a hurry, so the scene that they led to is analysed again in full.
        unhurried = await self._analysis_after(lambda shown: shown.scene, self._analysis)
        self._before_drag = None
        self._replace_analysis(unhurried or self._analysis)
        if before != self.scene:
            self.committed.emit()
        self.edited.emit()

    @property
    def is_dragging(self) -> bool:
        return self._before_drag is not None

    # These compute more of the scene on screen.

    @job
    async def compute_to(self, step: int) -> None:
        """Go to a step, and let an iterated run go on that far if it would stop short."""
        run = self._analysis.run
        may_go_on = self.scene.is_iterated and run.length is None and not run.diverging
        if may_go_on and run.last_step < step <= most_steps(self.scene.problem.size):
            await self.set_run(max_steps=step)
        self.playhead.go_to(step)

    def compute_for(self, seconds: float) -> None:
        """Compute more of the analysis between two frames, and show what has come of it."""
        self._analysis.compute_for(seconds)
        self.show_computed()

    def show_computed(self) -> None:
        """Bring the step and the axes up to date, after more of the analysis has been computed."""
        self._note_computed()
        self.viewpoints.follow(self._analysis, self.is_dragging or self._holds_axes)
        self.edited.emit()

    async def _analysis_after(self, change: Change, base: Analysis, hurried: bool = False) -> Analysis | None:
        """Analyse the scene after a change, without showing it. Return None if the change is refused."""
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
        """Go back to the scene before the drag, if there is one."""
        self._latest_move = None
        if before := self._before_drag:
            self._before_drag = None
            self._replace_analysis(before.analysis)

    def _note_computed(self) -> None:
        """Make the next frame differ from the last, since more of the analysis has been computed."""
        self._bare_frame = Frame.of(self._analysis, revision=self._bare_frame.revision + 1)

    def _begin_computing_written(self) -> None:
        if self._written and self._written is not self._analysis:
            self._written.compute_for(FIRST_SLICE)

    def _replace_analysis(self, analysis: Analysis) -> None:
        """Put an analysis in the place of the one on screen. The caller announces it."""
        before = self._analysis
        self._analysis = analysis
        analysis.compute_for(DRAG_SLICE if self.is_dragging else FIRST_SLICE, hurried=self.is_dragging)
        self._note_computed()
        self.playhead.follow_edit(analysis, self.is_dragging)
        if self._written and self.scene != before.scene:
            self._written.run.compute_for(DRAG_SLICE)
            self._holds_axes = _without_starts(self.scene) == _without_starts(before.scene)
        self.viewpoints.follow(analysis, self.is_dragging or self._holds_axes)
        if self._written and self.contradicts_page and not self.is_dragging and not analysis.is_empty:
            # After a new start, the map moves only if that start is off it.
            self.viewpoints.keep_run_in_view(self._written, 0 if self._holds_axes else FEWEST_BOUNCES)
        self.pointer.forget(keep_example=analysis.examples is before.examples)


def _without_starts(scene: Scene) -> Scene:
    return scene.with_changes(start=None, tried=())
