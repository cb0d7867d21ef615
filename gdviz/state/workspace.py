"""The Scene being shown, and what lives beside it: the step, the cameras and the pointer."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from gdviz.core.arrays import Array, quietly
from gdviz.core.settings import most_steps
from gdviz.errors import InputError
from gdviz.scene.analysis import Analysis
from gdviz.scene.page import Angles, Beat, Camera, Page, Phase, Quiz
from gdviz.scene.scene import PanelName, Scene
from gdviz.scene.worked_step import WorkedStep
from gdviz.state.signal import Signal

FIRST_SLICE = 0.012  # seconds of computing with an edit: enough for a run of the default length
LATER_SLICES = 0.025

Change = Callable[[], Scene]


class Workspace:
    """An edit comes as a function, so that a Scene which cannot be built is refused in one place."""

    def __init__(self, page: Page, known: Analysis | None = None) -> None:
        self.edited: Signal[[]] = Signal()  # everything must be redrawn
        self.moved: Signal[[]] = Signal()  # only what depends on the step or the pointer must
        self.reframed: Signal[[PanelName]] = Signal()  # one panel's camera changed
        self.refused: Signal[[str]] = Signal()
        self.committed: Signal[[]] = Signal()  # an edit or a whole drag has changed the scene
        self.loaded: Signal[[]] = Signal()  # another page is shown
        self.analysis = Analysis(page.scene, known)
        self.glide: tuple[int, float] | None = None  # the step left behind, and the share of the way
        self._now: list[WorkedStep] | None = None
        self.load(page)

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    def load(self, page: Page, beat: int = 0, known: Analysis | None = None) -> None:
        self.analysis = Analysis(page.scene, known or self.analysis)
        self.analysis.work(FIRST_SLICE)
        self.editing_points = not len(page.scene.data)
        self.cameras = {camera.panel: camera for camera in page.cameras}
        self._before_drag: Scene | None = None
        self.lit: int | None = None  # the example under the pointer
        self.ghost: Array | None = None  # the θ under the pointer
        self.guess: Array | None = None
        self.angles = page.beats[beat].angles or Angles()
        self._take(page.beats[beat])
        self.loaded.emit()
        self._announce()

    def show_scene(self, scene: Scene) -> None:
        """Another version of the scene, as after an undo. The step and the zoom stay."""
        if scene != self.scene:
            self._become(lambda: scene)
        self._announce()

    def page(self) -> Page:
        """What is on screen, as a page."""
        angles = None if self.angles == Angles() else self.angles
        beat = Beat(self.step, phase=self.phase, quiz=self.quiz, angles=angles)
        return Page(self._before_drag or self.scene, (beat,), tuple(self.cameras.values()))

    # Editing

    def edit(self, change: Change) -> bool:
        """Make one undoable change. Returns whether it was accepted."""
        self.commit()
        before = self.scene
        accepted = self._become(change)
        if self.scene != before:
            self.committed.emit()
        self._announce()
        return accepted

    def set(self, **fields: Any) -> None:
        self.edit(lambda: self.scene.but(**fields))

    def set_run(self, **fields: Any) -> None:
        self.edit(lambda: self.scene.with_run(**fields))

    def preview(self, change: Change) -> None:
        """Show one moment of a drag. commit() makes the whole drag one undo entry."""
        self._before_drag = self._before_drag or self.scene
        self._become(change)
        self._announce()

    def commit(self) -> None:
        before, self._before_drag = self._before_drag, None
        if before is not None:
            if before != self.scene:
                self.committed.emit()
            self._announce()

    @property
    def dragging(self) -> bool:
        return self._before_drag is not None

    @property
    def reshaping(self) -> bool:
        """Whether a drag is changing the data, and with it the bowl."""
        return self._before_drag is not None and self._before_drag.data is not self.scene.data

    # Time

    @property
    def step(self) -> int:
        """The step shown: the one asked for, as soon as it has been computed."""
        wanted = self.analysis.end if self._step is None else self._step
        return min(wanted, max(run.reach for run in self.analysis.runs))

    def go_to(self, step: int | None) -> None:
        """None is the end, wherever that turns out to be."""
        self.show_beat(Beat("end" if step is None else max(0, min(step, self.analysis.reach))))

    def compute_to(self, step: int) -> None:
        """Go to a step, and let an iterated run go on that far if it would stop short."""
        run = self.analysis.run
        if self.scene.iterated and run.last_step < step <= most_steps(self.scene.size) and not run.diverging:
            self.set_run(max_steps=step)
        self.go_to(step)

    def show_beat(self, beat: Beat) -> None:
        hidden = self.quiz is Quiz.ASK
        self._take(beat)
        self._now = None
        (self.moved if hidden == (self.quiz is Quiz.ASK) else self.edited).emit()

    def set_glide(self, origin: int, share: float) -> None:
        """Draw the runs part of the way from another step. The numbers stay those of the real one."""
        self.glide = (origin, share) if share < 1 else None
        self.moved.emit()

    @property
    def now(self) -> list[WorkedStep]:
        """Each run at the current step."""
        if self._now is None:
            self._now = [WorkedStep(run, self.step) for run in self.analysis.runs]
        return self._now

    def drawn_theta(self, index: int) -> Array:
        """Where to draw a run, in the current run's units."""
        run, theta = self.analysis.runs[index], self.now[index].theta
        if self.glide:
            origin, share = self.glide
            with quietly():
                theta = run.thetas(np.array([min(origin, run.reach)]))[0] * (1 - share) + theta * share
        return self.analysis.in_view_units(run, theta)

    def reveals(self, phase: Phase) -> bool:
        """Whether this part of the next step may be shown."""
        limit = Phase.GRADIENT if self.quiz is Quiz.ASK else self.phase or Phase.MOVE
        return phase <= limit

    def finish(self) -> None:
        """Compute everything now, as an export must."""
        self.analysis.work(math.inf)
        self._announce()

    def work(self) -> None:
        """Compute a little more, between two frames."""
        self.analysis.work(LATER_SLICES)
        self._announce()

    # Looking and pointing

    def point_at(self, lit: int | None = None, ghost: Array | None = None) -> None:
        if lit != self.lit or ghost is not None or self.ghost is not None:
            self.lit, self.ghost = lit, ghost
            self.moved.emit()

    def set_camera(self, panel: PanelName, camera: Camera | None) -> None:
        self.cameras.pop(panel, None)
        if camera:
            self.cameras[panel] = camera
        self.reframed.emit(panel)

    def turn(self, angles: Angles) -> None:
        self.angles = angles
        self.reframed.emit(PanelName.SURFACE)

    def _take(self, beat: Beat) -> None:
        self._step = None if beat.step == "end" else beat.step
        self.phase, self.quiz = beat.phase, beat.quiz
        self.guess = self.guess if beat.quiz is Quiz.REVEAL else None
        self.glide = None

    def _become(self, change: Change) -> bool:
        before, step = self.analysis, self.step
        try:
            self.analysis = Analysis(change(), before)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        if _data_axes(self.scene) != _data_axes(before.scene):
            self.cameras = {}
        elif _theta_axes(self.scene) != _theta_axes(before.scene):
            self.cameras = {name: camera for name, camera in self.cameras.items() if name is PanelName.DATA}
        if self.analysis.examples is not before.examples:
            self.lit = None
        self.ghost = self.guess = self.glide = None
        if self._step is None:
            self._step = step
        self.analysis.work(FIRST_SLICE)
        # A step inside the old run should not be left far beyond the end of the new one.
        if self.analysis.ready and not self.dragging and self.analysis.end < step <= before.end:
            self._step = self.analysis.end
        return True

    def _announce(self) -> None:
        self._now = None
        self.edited.emit()


def _data_axes(scene: Scene) -> object:
    return scene.data.name, scene.features, scene.target, scene.landscape


def _theta_axes(scene: Scene) -> object:
    return scene.run.scaling, scene.intercept, scene.pair, scene.along, scene.equal_units
