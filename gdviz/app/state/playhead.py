"""Which step is shown, and how much of the next one has been revealed."""

from dataclasses import dataclass

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.what_if import FEWEST_BOUNCES
from gdviz.analysis.worked_step import WorkedStep
from gdviz.app.state.signal import Signal
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.runs.run import Run
from gdviz.core.runs.verdict import Status
from gdviz.lessons.page import Beat
from gdviz.scene.teaching import Callout, Phase, Quiz
from gdviz.scene.view import Hidden


@dataclass(frozen=True)
class Glide:
    origins: list[Array]  # where the runs were drawn
    from_step: int | None  # if it follows one step of the path
    share: float = 0.0


class Playhead:
    def __init__(self, analysis: Analysis) -> None:
        self.moved: Signal[[]] = Signal()
        self.quiz_toggled: Signal[[]] = Signal()  # a question hides the rest of the path, or no longer does
        self._analysis, self._beat = analysis, Beat()
        self._at_rest = analysis  # as it was before any drag
        self._guess: Array | None = None
        self._glide: Glide | None = None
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
    def callouts(self) -> tuple[Callout, ...]:
        return self._beat.callouts

    @property
    def glide(self) -> Glide | None:
        return self._glide

    @property
    def shows_future(self) -> bool:
        return self.quiz is not Quiz.ASK and not self._analysis.scene.view.hides(Hidden.FUTURE)

    def shows_outcome_of(self, run: Run) -> bool:
        """While the future is hidden, not until the run has been seen to go that way."""
        if self.shows_future or self.quiz is Quiz.ASK or not run.ready:
            return self.shows_future
        runs_away = run.trend in (Status.DIVERGING, Status.OSCILLATING)
        return self.step >= min(FEWEST_BOUNCES if runs_away else run.converges_at or run.end, run.end)

    @property
    def now(self) -> list[WorkedStep]:
        """Each run at the current step."""
        if self._now is None:
            self._now = [WorkedStep(run, self.step) for run in self._analysis.runs]
        return self._now

    def drawn_theta(self, index: int) -> Array:
        """Where to draw a run, in the current run's units."""
        run, theta = self._analysis.runs[index], self.now[index].theta
        theta, glide = self._analysis.in_view_units(run, theta), self._glide
        if glide is None or run.recorded:
            return theta
        with quietly():
            return glide.origins[index] * (1 - glide.share) + theta * glide.share

    def drawn_thetas(self) -> list[Array]:
        return [self.drawn_theta(index) for index in range(len(self._analysis.paths))]

    def reveals(self, phase: Phase) -> bool:
        """Whether this part of the next step may be shown."""
        usual = Phase.ERRORS if self._analysis.scene.view.hides(Hidden.GRADIENT) else Phase.MOVE
        limit = (
            Phase.GRADIENT if self.quiz is Quiz.ASK else self.phase or (Phase.MOVE if self.quiz else usual)
        )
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

    def set_callouts(self, callouts: tuple[Callout, ...]) -> None:
        self._beat = self._beat.but(callouts=callouts)
        self.moved.emit()

    def set_glide(self, glide: Glide | None) -> None:
        """Draw the runs part of the way from where they were. The numbers stay those of the real step."""
        self._glide = glide
        self.moved.emit()

    # For the workspace, which announces the change itself

    def load(self, analysis: Analysis, beat: Beat) -> None:
        self._at_rest = analysis
        self._show(analysis, beat)

    def follow_edit(self, analysis: Analysis, dragging: bool) -> None:
        """Keep the step, except that the last step becomes the new run's last step.

        So does a step that a shorter run would leave beyond its end.
        """
        before, step = self._at_rest, self.step
        was_at_the_end = _end_is_known(before) and 0 < step == before.end
        is_cut_off = not dragging and _end_is_known(analysis) and analysis.end < step <= before.end
        beat = self._beat.but(step="end") if was_at_the_end or is_cut_off else self._beat
        if dragging:
            self._show(analysis, beat)
        else:
            self.load(analysis, beat)

    def follow_computing(self) -> None:
        self._now = None

    def _show(self, analysis: Analysis, beat: Beat) -> None:
        self._analysis, self._beat = analysis, beat
        self._guess = self._glide = self._now = None


def _end_is_known(analysis: Analysis) -> bool:
    """Only the runs matter here, though a sweep or the basins may still be computing."""
    return all(run.ready for run in analysis.runs)
