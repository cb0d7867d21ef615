"""Which step is shown, and how much of the next one has been revealed."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import Array, quietly
from gdviz.scene.page import Beat, Phase, Quiz
from gdviz.state.signal import Signal


class Playhead:
    def __init__(self, analysis: Analysis) -> None:
        self.moved: Signal[[]] = Signal()
        self.quiz_toggled: Signal[[]] = Signal()  # a question hides the rest of the path, or no longer does
        self._analysis, self._beat = analysis, Beat()
        self._guess: Array | None = None
        self._glide: tuple[int, float] | None = None
        self._now: list[WorkedStep] | None = None

    @property
    def step(self) -> int:
        """The one asked for, as soon as it has been computed."""
        wanted = self._analysis.end if self._beat.step == "end" else self._beat.step
        return min(wanted, max(run.last_computed for run in self._analysis.runs))

    @property
    def phase(self) -> Phase | None:
        return self._beat.phase

    @property
    def quiz(self) -> Quiz | None:
        return self._beat.quiz

    @property
    def guess(self) -> Array | None:
        """Where the user thinks that the next step will land."""
        return self._guess

    @property
    def glide(self) -> tuple[int, float] | None:
        """The step left behind, and the share of the way from it."""
        return self._glide

    @property
    def now(self) -> list[WorkedStep]:
        """Each run at the current step."""
        if self._now is None:
            self._now = [WorkedStep(run, self.step) for run in self._analysis.runs]
        return self._now

    def drawn_theta(self, index: int) -> Array:
        """Where to draw a run, in the current run's units."""
        run, theta = self._analysis.runs[index], self.now[index].theta
        if self._glide and not run.recorded:
            origin, share = self._glide
            with quietly():
                theta = (
                    run.thetas(np.array([min(origin, run.last_computed)]))[0] * (1 - share) + theta * share
                )
        return self._analysis.in_view_units(run, theta)

    def reveals(self, phase: Phase) -> bool:
        """Whether this part of the next step may be shown."""
        limit = Phase.GRADIENT if self.quiz is Quiz.ASK else self.phase or Phase.MOVE
        return phase <= limit

    def go_to(self, step: int | None) -> None:
        """None is the end, wherever that turns out to be."""
        self.show_beat(Beat("end" if step is None else max(0, min(step, self._analysis.last_step))))

    def show_beat(self, beat: Beat) -> None:
        toggled = (self.quiz is Quiz.ASK) != (beat.quiz is Quiz.ASK)
        self._guess = self._guess if beat.quiz is Quiz.REVEAL else None
        self._beat, self._glide, self._now = beat, None, None
        (self.quiz_toggled if toggled else self.moved).emit()

    def set_guess(self, theta: Array) -> None:
        self._guess = theta
        self.moved.emit()

    def set_glide(self, origin: int, share: float) -> None:
        """Draw the runs part of the way from another step. The numbers stay those of the real one."""
        self._glide = (origin, share) if share < 1 else None
        self.moved.emit()

    # For the workspace, which announces the change itself

    def load(self, analysis: Analysis, beat: Beat) -> None:
        self._analysis, self._beat = analysis, beat
        self._guess = self._glide = self._now = None

    def follow_edit(self, analysis: Analysis, dragging: bool) -> None:
        """The step stays, unless that would leave it far beyond the end of a shorter run."""
        step = self.step
        if analysis.ready and not dragging and analysis.end < step <= self._analysis.end:
            self.load(analysis, self._beat.but(step=analysis.end))
        else:
            self.load(analysis, self._beat.but(step=step) if self._beat.step == "end" else self._beat)

    def follow_computing(self) -> None:
        self._now = None
