"""Everything that moves by itself: playback, the glide between steps, and the turning surface."""

import time
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, Qt, QTimer, QVariantAnimation, Signal

from gdviz.analysis.frame import Glide
from gdviz.analysis.pacing import SINGLE_STEPS, Pacing
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.lessons.beat_steps import bounded, goal_of
from gdviz.lessons.page import Beat
from gdviz.scene.cameras import Angles
from gdviz.scene.teaching import Phase, Quiz

FRAME_MS = 16
GLIDE_MS, BEAT_GLIDE_MS = 170, 550
TURN_MS = 900
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Player(QObject):
    changed = Signal()  # whether it is playing

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.speed = 1.0
        self.glides = False
        self._goal = Beat("end")
        self._position = self._last_tick = 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._glide = self._animation(GLIDE_MS, QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._glide_to)
        self._turn = self._animation(TURN_MS, QEasingCurve.Type.InOutCubic)
        self._turn_ends = (Angles(),) * 2
        self._turn.valueChanged.connect(self._turn_to)
        self._turn.stateChanged.connect(lambda *_: workspace.viewpoints.come_to_rest())
        workspace.loaded.connect(self.stop)
        workspace.committed.connect(lambda: QTimer.singleShot(0, self, self._come_back))  # after the redraw

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def animating(self) -> bool:
        """The glide of one step is too short to count."""
        return self.playing or self._turning

    @property
    def _turning(self) -> bool:
        return self._turn.state() is QVariantAnimation.State.Running

    @property
    def turning_to(self) -> Angles:
        return self._turn_ends[1] if self._turning else self._workspace.viewpoints.angles

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        workspace = self._workspace
        if workspace.playhead.step >= goal_of(Beat("end"), workspace.frame) and workspace.analysis.ready:
            workspace.playhead.go_to(0)
        self._play(Beat("end"))

    def pause(self) -> None:
        if self.playing:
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
        self.pause()
        self._glide.stop()
        self._workspace.playhead.go_to(step)

    def step_by(self, steps: int) -> None:
        self.pause()
        self._arrive(
            Beat(max(0, min(self._workspace.playhead.step + steps, self._workspace.analysis.last_step)))
        )

    def next_phase(self) -> None:
        """Reveal the step bit by bit; after the last phase, take it."""
        self.pause()
        workspace = self._workspace
        if workspace.playhead.quiz is Quiz.ASK:
            workspace.playhead.show_beat(Beat(workspace.playhead.step, quiz=Quiz.REVEAL))
        elif workspace.playhead.phase is Phase.MOVE or workspace.playhead.quiz:
            self.step_by(1)
        else:
            workspace.playhead.show_beat(
                Beat(workspace.playhead.step, phase=Phase((workspace.playhead.phase or 0) + 1))
            )

    def toggle_quiz(self) -> None:
        self.pause()
        self._workspace.playhead.show_beat(
            Beat(self._workspace.playhead.step, quiz=None if self._workspace.playhead.quiz else Quiz.ASK)
        )

    def perform(self, beat: Beat, forward: bool, origins: list[Array]) -> None:
        """Go to a beat of a lesson, from where the runs were drawn. Only going forward plays."""
        self.pause()
        self._glide.stop()
        self.turn(beat.angles or Angles())
        playhead, origin = self._workspace.playhead, self._workspace.playhead.step
        if forward and beat.play:
            playhead.go_to(0 if beat.changes_run else origin)
            self._play(beat)
            return
        playhead.show_beat(bounded(beat, self._workspace.frame))
        if not np.array_equal(origins, self._workspace.frame.drawn_thetas):
            along_path = abs(playhead.step - origin) == 1 and not beat.changes_run
            self._start_glide(Glide(origins, origin if along_path else None), BEAT_GLIDE_MS)

    def finish(self) -> None:
        """Jump to where playback and the surface were heading."""
        if self._turning:
            self._turn.setCurrentTime(TURN_MS)
        if self.playing:
            self.pause()
            self._workspace.playhead.show_beat(bounded(self._goal, self._workspace.frame))

    def turn(self, angles: Angles) -> None:
        self._turn.stop()
        if angles != self._workspace.viewpoints.angles:
            self._turn_ends = self._workspace.viewpoints.angles, angles
            self._turn.start()

    def _come_back(self) -> None:
        """From where a what-if has made the numbers astronomical."""
        here = Beat(self._workspace.playhead.step)
        if (earlier := bounded(here, self._workspace.frame)) != here:
            self._workspace.playhead.show_beat(earlier)

    def _play(self, goal: Beat) -> None:
        self._goal = goal
        self._position = self._workspace.playhead.step
        self._last_tick = time.perf_counter()
        self._workspace.playhead.go_to(self._workspace.playhead.step)
        self._timer.start()
        self.changed.emit()

    def _tick(self) -> None:
        workspace, now = self._workspace, time.perf_counter()
        analysis = workspace.analysis
        elapsed, self._last_tick = min(now - self._last_tick, 0.25), now
        last = goal_of(self._goal, self._workspace.frame)
        if int(self._position) != workspace.playhead.step:  # an edit moved it
            self._position = workspace.playhead.step
        pacing = Pacing(last)
        self._position = pacing.step_at(pacing.time_of(self._position) + elapsed * self.speed)
        if self._position >= last and analysis.ready:
            self.pause()
            self._arrive(
                bounded(self._goal, self._workspace.frame)
                if workspace.playhead.step <= last
                else Beat(workspace.playhead.step)
            )
        elif int(self._position) > workspace.playhead.step:
            self._arrive(Beat(int(self._position)))

    def _arrive(self, beat: Beat) -> None:
        self._glide.stop()
        playhead, origin = self._workspace.playhead, self._workspace.playhead.step
        glides = self.glides and (not self.playing or (origin < SINGLE_STEPS and self.speed <= 1))
        origins = self._workspace.frame.drawn_thetas if glides else []
        playhead.show_beat(beat)
        if glides and abs(playhead.step - origin) == 1:
            self._start_glide(Glide(origins, origin), GLIDE_MS)

    def _start_glide(self, glide: Glide, milliseconds: int) -> None:
        self._glide.setCurrentTime(0)
        self._glide.setDuration(milliseconds)
        self._workspace.playhead.set_glide(glide)
        self._glide.start()

    def _glide_to(self, share: float) -> None:
        if glide := self._workspace.playhead.glide:
            self._workspace.playhead.set_glide(replace(glide, share=share) if share < 1 else None)

    def _turn_to(self, share: float) -> None:
        start, end = self._turn_ends
        swing = (end.azimuth - start.azimuth + 180) % 360 - 180
        elevation = min(start.elevation + (end.elevation - start.elevation) * share, 90.0)
        self._workspace.viewpoints.turn(
            end if share >= 1 else Angles(start.azimuth + swing * share, elevation), goes_on=self._turning
        )

    def _animation(self, milliseconds: int, easing: QEasingCurve.Type) -> QVariantAnimation:
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=milliseconds)
        animation.setEasingCurve(easing)
        return animation
