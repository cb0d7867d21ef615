"""The Scene being shown, with its playhead, viewpoints and pointer."""

import math
from collections.abc import Callable
from typing import Any

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.what_if import WhatIf
from gdviz.core.methods.settings import most_steps
from gdviz.errors import InputError
from gdviz.scene.page import Angles, Beat, Callout, Page
from gdviz.scene.scene import Scene
from gdviz.state.playhead import Playhead
from gdviz.state.pointer import Pointer
from gdviz.state.signal import Signal
from gdviz.state.viewpoints import Viewpoints

FIRST_SLICE = 0.012  # seconds of computing with an edit: enough for a run of the default length
BEATS_SLICE = 0.02  # for all of a page's beats together, however many they are
DRAG_SLICE = 0.001
LATER_SLICES = 0.015

Change = Callable[[], Scene]


class Workspace:
    """An edit comes as a function, so that a Scene which cannot be built is refused in one place."""

    def __init__(
        self, page: Page, beat: int = 0, known: Analysis | None = None, is_of_a_lesson: bool = False
    ) -> None:
        self.edited: Signal[[]] = Signal()  # everything must be redrawn
        self.moved: Signal[[]] = Signal()  # only what depends on the step or the pointer must
        self.refused: Signal[[str]] = Signal()
        self.committed: Signal[[]] = Signal()  # an edit or a whole drag has changed the scene
        self.loaded: Signal[[]] = Signal()  # another page is shown
        self._analysis = Analysis(page.scene_at(beat), known)
        self._before_drag: Scene | None = None
        # The window puts in its own, which keeps it alive. It is told whether to offer to cancel.
        self.wait_for: Callable[[Callable[[], Analysis], bool], Analysis] = lambda analyse, _: analyse()
        self._waiting = False
        self._written: Analysis | None = None  # of a lesson's page, as its author left it
        self._holds_axes = False
        self.is_being_written = False  # whether a change is the author's, and not a what-if
        self.playhead = Playhead(self._analysis)
        self.viewpoints = Viewpoints(self._analysis)
        self.pointer = Pointer()
        self.playhead.quiz_toggled.connect(self.edited.emit)
        self.playhead.moved.connect(self.moved.emit)
        self.pointer.moved.connect(self.moved.emit)
        self.load(page, beat, written=self.scene if is_of_a_lesson else None)

    @property
    def analysis(self) -> Analysis:
        return self._analysis

    @property
    def scene(self) -> Scene:
        return self._analysis.scene

    @property
    def scene_at_rest(self) -> Scene:
        """As it was before the drag, if there is one."""
        return self._before_drag or self.scene

    @property
    def what_if(self) -> WhatIf | None:
        written = self._written
        if written is None or written.scene == self.scene or written.run is self._analysis.run:
            return None
        return WhatIf(written, self._analysis)

    @property
    def is_on_a_page(self) -> bool:
        return self._written is not None

    @property
    def contradicts_page(self) -> bool:
        """Whether a what-if may have made the page's words false."""
        what_if = self.what_if
        return what_if is not None and not self.is_being_written and what_if.changes_outcome

    @property
    def callouts(self) -> tuple[Callout, ...]:
        return () if self.playhead.callouts and self.contradicts_page else self.playhead.callouts

    @property
    def is_undisturbed(self) -> bool:
        """Whether the plots show the runs at a step, with nothing dragged, pointed at or asked."""
        playhead, pointer = self.playhead, self.pointer
        pointed = pointer.theta is not None or pointer.example is not None or playhead.guess is not None
        return not (pointed or self.dragging or playhead.phase or playhead.quiz or playhead.callouts)

    def compare_with(self, written: Scene | None) -> None:
        self._written = self._as_written(written, self._analysis)

    def load(
        self, page: Page, beat: int = 0, known: Analysis | None = None, written: Scene | None = None
    ) -> None:
        """A lesson's page comes with its scene as it was written."""
        # The window may paint while these are made, so nothing changes until they all are.
        analysis = self.analyse(page.scene_at(beat), known or self._analysis)
        scenes = page.scenes
        others = [self.analyse(each, analysis) for each in scenes if len(scenes) > 1]
        analysis.work(FIRST_SLICE)
        for each in others:
            each.work(min(FIRST_SLICE, BEATS_SLICE / len(others)))
        self._written = self._as_written(written, analysis)
        self._analysis, self._before_drag, self._holds_axes = analysis, None, False
        self.playhead.load(self._analysis, page.beats[beat])
        self.viewpoints.load(self._analysis, others, page.cameras, page.beats[beat].angles)
        self.pointer.forget()
        self.pointer.set_adds_points(not len(page.scene.data))
        self.loaded.emit()
        self.edited.emit()

    def show_scene(self, scene: Scene) -> None:
        """Another version of the scene, as after an undo. The step and the zoom stay."""
        if scene != self.scene:
            self._become(lambda: scene)
        self.edited.emit()

    def show_next_beat(self, scene: Scene, written: Scene | None) -> None:
        if scene != self.scene:
            self._become(lambda: scene)
            self.compare_with(written)
            self.edited.emit()

    def page(self) -> Page:
        """What is on screen, as a page."""
        playhead, angles = self.playhead, self.viewpoints.angles
        beat = Beat(
            playhead.step, False, playhead.phase, playhead.quiz, None if angles == Angles() else angles
        )
        return Page(self.scene_at_rest, (beat.but(callouts=playhead.callouts),), self.viewpoints.cameras)

    # Editing

    def edit(self, change: Change) -> bool:
        """Make one undoable change. Returns whether it was accepted."""
        self.commit()
        before = self.scene
        accepted = self._become(change)
        if self.scene != before:
            self.committed.emit()
        self.edited.emit()
        return accepted

    def set(self, **fields: Any) -> None:
        self.edit(lambda: self.scene.but(**fields))

    def set_run(self, **fields: Any) -> None:
        self.edit(lambda: self.scene.with_run(**fields))

    def preview(self, change: Change) -> None:
        """Show one moment of a drag. commit() makes the whole drag one undo entry."""
        self._before_drag = self.scene_at_rest
        self._become(change)
        self.edited.emit()

    def commit(self) -> None:
        before, self._before_drag = self._before_drag, None
        if before is not None:
            self._become(lambda: self.scene)  # no longer in a hurry
            if before != self.scene:
                self.committed.emit()
            self.edited.emit()

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    @property
    def reshaping(self) -> bool:
        """Whether a drag is changing J."""
        before, scene = self._before_drag, self.scene
        return self.moves_points or (
            before is not None and (before.l2, before.degree) != (scene.l2, scene.degree)
        )

    @property
    def moves_points(self) -> bool:
        return self._before_drag is not None and self._before_drag.data is not self.scene.data

    # Computing

    def analyse(
        self, scene: Scene, known: Analysis, hurried: bool = False, may_cancel: bool = False
    ) -> Analysis:
        if not scene.is_laborious:
            return Analysis(scene, known, hurried)
        self._waiting = True
        try:
            return self.wait_for(lambda: Analysis(scene, known, hurried).with_runs_made(), may_cancel)
        finally:
            self._waiting = False

    def compute_to(self, step: int) -> None:
        """Go to a step, and let an iterated run go on that far if it would stop short."""
        run = self._analysis.run
        may_go_on = self.scene.iterated and run.length is None and not run.diverging
        if may_go_on and run.last_step < step <= most_steps(self.scene.size):
            self.set_run(max_steps=step)
        self.playhead.go_to(step)

    def work(self, seconds: float = LATER_SLICES) -> None:
        """Compute a little more, between two frames."""
        self._analysis.work(seconds)
        self.playhead.follow_computing()
        self.viewpoints.follow(self._analysis, self.dragging or self._holds_axes)
        self.edited.emit()

    def finish(self) -> None:
        """Compute everything now, as an export must."""
        self.work(math.inf)

    def _as_written(self, written: Scene | None, shown: Analysis) -> Analysis | None:
        if written is None or written == shown.scene:
            return shown if written else None
        if self._written and written == self._written.scene:
            return self._written
        analysis = self.analyse(written, shown)
        analysis.work(FIRST_SLICE)
        return analysis

    def _become(self, change: Change) -> bool:
        if self._waiting:  # a timer's edit, of a scene that is about to be replaced
            return False
        before = self._analysis
        try:
            self._analysis = self.analyse(change(), before, self.dragging, may_cancel=not self.dragging)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        self._analysis.work(DRAG_SLICE if self.dragging else FIRST_SLICE, hurried=self.dragging)
        self.playhead.follow_edit(self._analysis, self.dragging)
        if self._written and self.scene != before.scene:
            self._written.run.work(DRAG_SLICE)
            self._holds_axes = self.scene.with_run(start=None) == before.scene.with_run(start=None)
        self.viewpoints.follow(self._analysis, self.dragging or self._holds_axes)
        self.pointer.forget(keep_example=self._analysis.examples is before.examples)
        return True
