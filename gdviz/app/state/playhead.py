"""This module keeps the place in the run that the window shows."""

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Glide, Theta
from gdviz.app.state.signal import Signal
from gdviz.lessons.beat_steps import step_reached
from gdviz.lessons.page import Beat
from gdviz.scene.teaching import Callout, Phase, Quiz


class Playhead:
    """The Playhead knows which step is shown, and how much of the next one has been revealed."""

    def __init__(self, analysis: Analysis) -> None:
        self.moved: Signal[[]] = Signal()
        self.quiz_toggled: Signal[[]] = Signal()  # A question hides the rest of the path, or no longer does.
        self._analysis = analysis
        self._beat = Beat()
        self._before_drag = analysis
        self._guess: Theta | None = None
        self._glide: Glide | None = None

    @property
    def step(self) -> int:
        """Return the step that was asked for, or the last one that has been computed on the way there."""
        return step_reached(self._beat, self._analysis)

    @property
    def phase(self) -> Phase | None:
        return self._beat.phase

    @property
    def quiz(self) -> Quiz | None:
        return self._beat.quiz

    @property
    def guess(self) -> Theta | None:
        """Return where the user thinks that the next step will land."""
        return self._guess

    @property
    def callouts(self) -> tuple[Callout, ...]:
        return self._beat.callouts

    @property
    def glide(self) -> Glide | None:
        return self._glide

    def go_to(self, step: int | None) -> None:
        """Show a step. None stands for the end, wherever that turns out to be."""
        if step is None:
            self.show_beat(Beat("end"))
        else:
            self.show_beat(Beat(max(0, min(step, self._analysis.last_step))))

    def show_beat(self, beat: Beat) -> None:
        """Show a beat's step, phase and question. The user's guess stays only for the answer to it."""
        was_asking = self.quiz is Quiz.ASK
        is_asking = beat.quiz is Quiz.ASK
        if beat.quiz is not Quiz.REVEAL:
            self._guess = None
        self._beat = beat
        self._glide = None
        if was_asking == is_asking:
            self.moved.emit()
        else:
            self.quiz_toggled.emit()

    def reveal(self) -> None:
        """Show where the step that is being asked about lands."""
        self.show_beat(Beat(self.step, quiz=Quiz.REVEAL))

    def set_guess(self, theta: Theta) -> None:
        self._guess = theta
        self.moved.emit()

    def set_callouts(self, callouts: tuple[Callout, ...]) -> None:
        self._beat = self._beat.but(callouts=callouts)
        self.moved.emit()

    def set_glide(self, glide: Glide | None) -> None:
        self._glide = glide
        self.moved.emit()

    # The workspace calls these, and announces the change itself.

    def load(self, analysis: Analysis, beat: Beat) -> None:
        self._before_drag = analysis
        self._show(analysis, beat)

    def follow_edit(self, analysis: Analysis, is_dragging: bool) -> None:
        """Keep the step, except that the last step becomes the new run's last step.

        So does a step that a shorter run would leave beyond its end.
        """
        before, step = self._before_drag, self.step
        was_at_the_end = _end_is_known(before) and 0 < step == before.end
        is_cut_off = not is_dragging and _end_is_known(analysis) and analysis.end < step <= before.end
        beat = self._beat.but(step="end") if was_at_the_end or is_cut_off else self._beat
        if is_dragging:
            self._show(analysis, beat)
        else:
            self.load(analysis, beat)

    def _show(self, analysis: Analysis, beat: Beat) -> None:
        self._analysis = analysis
        self._beat = beat
        self._guess = self._glide = None


def _end_is_known(analysis: Analysis) -> bool:
    """Tell whether every run has been computed. A sweep or the basins may still be under way."""
    return all(run.ready for run in analysis.runs)
