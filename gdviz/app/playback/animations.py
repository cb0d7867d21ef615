"""This module holds the two short animations: the glide between steps, and the turning of the surface."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from gdviz.analysis.frame import Glide
from gdviz.app.state.playhead import Playhead
from gdviz.app.state.viewpoints import Viewpoints
from gdviz.scene.cameras import Angles

TURN_MS = 900
HIGHEST_ELEVATION = 90.0  # At this many degrees the surface is seen from straight above.


class GlideAnimation:
    """A GlideAnimation moves the runs smoothly from where they were drawn to the playhead's step."""

    def __init__(self, playhead: Playhead, parent: QObject) -> None:
        self._playhead = playhead
        self._animation = _from_0_to_1(QEasingCurve.Type.OutCubic, parent)
        self._animation.valueChanged.connect(self._show_share)

    def start(self, glide: Glide, milliseconds: int) -> None:
        self._animation.setCurrentTime(0)
        self._animation.setDuration(milliseconds)
        self._playhead.set_glide(glide)
        self._animation.start()

    def stop(self) -> None:
        self._animation.stop()

    def _show_share(self, share: float) -> None:
        if glide := self._playhead.glide:
            self._playhead.set_glide(replace(glide, share=share) if share < 1 else None)


class TurnAnimation:
    """A TurnAnimation turns the surface smoothly to other angles, by the shorter way round."""

    def __init__(self, viewpoints: Viewpoints, parent: QObject) -> None:
        self._viewpoints = viewpoints
        self._start = Angles()
        self._end = Angles()
        self._animation = _from_0_to_1(QEasingCurve.Type.InOutCubic, parent)
        self._animation.setDuration(TURN_MS)
        self._animation.valueChanged.connect(self._show_share)
        self._animation.stateChanged.connect(lambda *_: viewpoints.come_to_rest())

    @property
    def is_running(self) -> bool:
        return self._animation.state() is QVariantAnimation.State.Running

    @property
    def goal(self) -> Angles:
        """Return the angles at which the surface will come to rest."""
        return self._end if self.is_running else self._viewpoints.angles

    def start(self, angles: Angles) -> None:
        self.stop()
        if angles != self._viewpoints.angles:
            self._start = self._viewpoints.angles
            self._end = angles
            self._animation.start()

    def stop(self) -> None:
        """Leave the surface where it is."""
        self._animation.stop()

    def finish(self) -> None:
        """Jump to the angles that the surface was turning to."""
        if self.is_running:
            self._animation.setCurrentTime(TURN_MS)

    def _show_share(self, share: float) -> None:
        angles = self._end if share >= 1 else _angles_between(self._start, self._end, share)
        self._viewpoints.turn(angles, goes_on=self.is_running)


def _angles_between(start: Angles, end: Angles, share: float) -> Angles:
    swing = (end.azimuth - start.azimuth + 180) % 360 - 180  # This lies between −180° and 180°.
    rise = end.elevation - start.elevation
    return Angles(start.azimuth + swing * share, min(start.elevation + rise * share, HIGHEST_ELEVATION))


def _from_0_to_1(easing: QEasingCurve.Type, parent: QObject) -> QVariantAnimation:
    animation = QVariantAnimation(parent, startValue=0.0, endValue=1.0)
    animation.setEasingCurve(easing)
    return animation
