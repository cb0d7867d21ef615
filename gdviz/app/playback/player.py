"""This module plays a run, and steps through it."""

import time

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gdviz.analysis.frame import Glide
from gdviz.analysis.pacing import SINGLE_STEPS, Pacing
from gdviz.app.playback.animations import GlideAnimation, TurnAnimation
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.lessons.beat_steps import bounded, goal_of
from gdviz.lessons.page import Beat
from gdviz.scene.cameras import Angles
from gdviz.scene.teaching import Phase, Quiz

FRAME_MS = 16
STEP_GLIDE_MS = 170
BEAT_GLIDE_MS = 550
LONGEST_TICK = 0.25  # After a stall, playback moves on by no more than this many seconds.
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Player(QObject):
    """The Player moves the playhead, either on command or by itself as time passes."""

    changed = Signal()  # Playback has begun or ended.

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.speed = 1.0
        self.glides = False  # If this is true, a single step is shown as a smooth movement.
        self._goal = Beat("end")  # Playback ends here.
        self._position = 0.0  # Playback has come to this step, with a fraction.
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._glide = GlideAnimation(workspace.playhead, self)
        self._turn = TurnAnimation(workspace.viewpoints, self)
        workspace.loaded.connect(self.stop)
        # The timer lets the edit be drawn first.
        workspace.committed.connect(lambda: QTimer.singleShot(0, self, self._come_back_within_bounds))

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_animating(self) -> bool:
        """Tell whether a run is playing or the surface is turning. A glide is too short to count."""
        return self.is_playing or self._turn.is_running

    @property
    def turning_to(self) -> Angles:
        """Return the angles at which the surface will come to rest."""
        return self._turn.goal

    def toggle(self) -> None:
        """Pause, or else play to the end. From the end, play the run again."""
        if self.is_playing:
            self.pause()
            return
        workspace = self._workspace
        if workspace.playhead.step >= goal_of(Beat("end"), workspace.frame) and workspace.analysis.ready:
            workspace.playhead.go_to(0)
        self._play(Beat("end"))

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self.changed.emit()

    def stop(self) -> None:
        """End all motion, as when another page is shown."""
        self.pause()
        self._glide.stop()
        self._turn.stop()

    def set_speed(self, speed: float) -> None:
        self.speed = speed

    def go_to(self, step: int | None) -> None:
        """Pause, and jump to a step. None stands for the end."""
        self.pause()
        self._glide.stop()
        self._workspace.playhead.go_to(step)

    def step_by(self, steps: int) -> None:
        """Pause, and go this many steps on or, if the number is negative, back."""
        self.pause()
        wanted = self._workspace.playhead.step + steps
        self._arrive(Beat(max(0, min(wanted, self._workspace.analysis.last_step))))

    def next_phase(self) -> None:
        """Reveal the next bit of the step, or the answer to a question. After the last bit, take the step."""
        self.pause()
        playhead = self._workspace.playhead
        if playhead.quiz is Quiz.ASK:
            playhead.reveal()
        elif playhead.phase is Phase.MOVE or playhead.quiz:
            self.step_by(1)
        else:
            phases_shown = playhead.phase or 0
            playhead.show_beat(Beat(playhead.step, phase=Phase(phases_shown + 1)))

    def toggle_quiz(self) -> None:
        """Ask where the next step will land, or take that question away."""
        self.pause()
        playhead = self._workspace.playhead
        playhead.show_beat(Beat(playhead.step, quiz=None if playhead.quiz else Quiz.ASK))

    def perform(self, beat: Beat, forward: bool, origins: list[Array]) -> None:
        """Go to a beat of a lesson, from the θ at which the runs were drawn. Only going forward plays."""
        self.pause()
        self._glide.stop()
        self.turn(beat.angles or Angles())
        playhead = self._workspace.playhead
        step_before = playhead.step
        if forward and beat.play:
            playhead.go_to(0 if beat.changes_run else step_before)
            self._play(beat)
            return
        playhead.show_beat(bounded(beat, self._workspace.frame))
        if not np.array_equal(origins, self._workspace.frame.drawn_thetas):
            is_along_path = abs(playhead.step - step_before) == 1 and not beat.changes_run
            self._glide.start(Glide(origins, step_before if is_along_path else None), BEAT_GLIDE_MS)

    def finish(self) -> None:
        """Jump to where playback and the surface were heading."""
        self._turn.finish()
        if self.is_playing:
            self.pause()
            self._workspace.playhead.show_beat(bounded(self._goal, self._workspace.frame))

    def turn(self, angles: Angles) -> None:
        """Turn the surface smoothly to these angles."""
        self._turn.start(angles)

    def _come_back_within_bounds(self) -> None:
        """Go back to an earlier step, if a what-if has made the numbers at this one astronomical."""
        here = Beat(self._workspace.playhead.step)
        allowed = bounded(here, self._workspace.frame)
        if allowed != here:
            self._workspace.playhead.show_beat(allowed)

    def _play(self, goal: Beat) -> None:
        self._goal = goal
        self._position = self._workspace.playhead.step
        self._last_tick = time.perf_counter()
        self._workspace.playhead.go_to(self._workspace.playhead.step)  # This ends any phase or question.
        self._timer.start()
        self.changed.emit()

    def _tick(self) -> None:
        """Move on by the time that has passed since the last tick."""
        workspace, playhead = self._workspace, self._workspace.playhead
        now = time.perf_counter()
        elapsed = min(now - self._last_tick, LONGEST_TICK)
        self._last_tick = now
        last_step = goal_of(self._goal, workspace.frame)
        if int(self._position) != playhead.step:  # An edit has moved the playhead.
            self._position = playhead.step
        pacing = Pacing(last_step)
        self._position = pacing.step_at(pacing.time_of(self._position) + elapsed * self.speed)
        if self._position >= last_step and workspace.analysis.ready:
            self.pause()
            is_past_the_goal = playhead.step > last_step
            self._arrive(Beat(playhead.step) if is_past_the_goal else bounded(self._goal, workspace.frame))
        elif int(self._position) > playhead.step:
            self._arrive(Beat(int(self._position)))

    def _arrive(self, beat: Beat) -> None:
        """Show a beat. If it is one step away, and there is time to see that, glide there."""
        self._glide.stop()
        playhead = self._workspace.playhead
        step_before = playhead.step
        is_slow = not self.is_playing or (step_before < SINGLE_STEPS and self.speed <= 1)
        may_glide = self.glides and is_slow
        origins = self._workspace.frame.drawn_thetas if may_glide else []
        playhead.show_beat(beat)
        if may_glide and abs(playhead.step - step_before) == 1:
            self._glide.start(Glide(origins, step_before), STEP_GLIDE_MS)
