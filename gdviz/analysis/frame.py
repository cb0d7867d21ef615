"""A Frame is one moment of a scene. Every picture, on the screen or in an export, is a function of one."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.analysis import Analysis
from gdviz.analysis.step_effect import StepEffect, effect_of
from gdviz.analysis.what_if import FEWEST_BOUNCES, WhatIf
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.runs.run import Run
from gdviz.core.runs.verdict import Status
from gdviz.scene.cameras import Angles, Camera, camera_of
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Callout, Phase, Quiz, Symbol
from gdviz.scene.view import Hidden, PanelName
from gdviz.text.names import Names

Theta = tuple[float, ...]  # Unlike an array, it lets two frames be compared.
USUAL_PROBE = 55.0  # degrees


@dataclass(frozen=True, eq=False)
class Glide:
    """During a Glide the runs are drawn part of the way from where they were. The numbers do not glide."""

    origins: list[Array]  # Each run was drawn here.
    from_step: int | None  # This is None if the runs fly straight, and not along one step of their paths.
    share: float = 0.0


class Pointed(NamedTuple):
    """Pointed says what the pointer is over. Every panel that shows that thing marks it."""

    example: int | None = None  # It counts the training rows.
    theta: Theta | None = None
    step: int | None = None
    parameter: int | None = None  # It is the place of one θ.
    symbol: Symbol | None = None


class Frame(msgspec.Struct, frozen=True, dict=True):  # Its dict holds the cached properties.
    """A Frame holds all that a picture depends on. Frame.of() makes one, and but() makes others from it."""

    # These hold still while the steps are played.
    analysis: Analysis
    steps_in_view: int  # A plot against the step has room for so many, until the run goes beyond them.
    revision: int = 0  # It grows each time that more of the analysis has been computed.
    cameras: tuple[Camera, ...] = ()
    angles: Angles = Angles()
    written: Analysis | None = None  # On a lesson's page, this is the page as its author left it.
    before_drag: "Frame | None" = None  # It is None unless a drag is changing the scene.
    is_turning: bool = False  # While the surface turns, it is drawn roughly.
    adds_points: bool = False  # If so, a click on the data plot adds a point.
    new_class: int = 0  # A point that is added to a map of classes gets this class.
    quiz: Quiz | None = None
    # These may change from each frame to the next.
    step: int = 0
    phase: Phase | None = None
    glide: Glide | None = None
    guess: Theta | None = None  # The user thinks that the next step will land here.
    callouts: tuple[Callout, ...] = ()
    pointed: Pointed = Pointed()
    probe: float = USUAL_PROBE  # The user tries the direction at this angle from the steepest way down.

    @classmethod
    def of(cls, analysis: Analysis, **fields: Any) -> Self:
        return cls(analysis, max(curves.steps_in_view(analysis), 1), **fields)

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    @cached_property
    def without_motion(self) -> "Frame":
        """Return this frame without what changes from step to step. A still layer is drawn from it alone."""
        return self.but(
            steps_in_view=self.horizon,
            quiz=Quiz.ASK if self.is_asking else None,
            step=0,
            phase=None,
            glide=None,
            guess=None,
            callouts=(),
            pointed=Pointed(),
            probe=USUAL_PROBE,
        )

    # What is shown

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    @cached_property
    def names(self) -> Names:
        return Names.of(self.scene)

    @property
    def is_on_a_page(self) -> bool:
        return self.written is not None

    @cached_property
    def what_if(self) -> WhatIf | None:
        """Return the page's own run beside the one that is shown, if the two differ."""
        written = self.written
        if written is None or written.run is self.analysis.run or written.scene == self.scene:
            return None
        return WhatIf(written, self.analysis)

    @property
    def ghost(self) -> WhatIf | None:
        """Return the what-if, if the page's own run can be drawn in grey behind it."""
        return self.what_if if self.what_if and self.what_if.has_ghost else None

    @property
    def minima(self) -> Array:
        """Return the minima that get a star. There are none while the page hides them."""
        minima = self.analysis.minima
        return minima[:0] if self.scene.view.hides(Hidden.MINIMUM) else minima

    def camera(self, panel: PanelName, part: int = 0) -> Camera | None:
        return camera_of(self.cameras, panel, part)

    def own_camera(self, panel: PanelName) -> Camera:
        """Return the camera of a panel that always has one while it is in sight."""
        camera = self.camera(panel)
        assert camera is not None
        return camera

    # Where the runs are

    @cached_property
    def now(self) -> list[WorkedStep]:
        """Return each run at this frame's step."""
        return [WorkedStep(run, self.step) for run in self.analysis.runs]

    @cached_property
    def effect(self) -> StepEffect:
        """Return what the current run's step from here does."""
        run = self.analysis.run
        return effect_of(self.now[0], run.converges_at if run.ready else None)

    @cached_property
    def drawn_thetas(self) -> list[Array]:
        """Return where to draw each run that has a path, in the current run's units."""
        return [self._drawn_theta(index, run) for index, run in enumerate(self.analysis.paths)]

    @cached_property
    def prediction(self) -> float:
        """Return what the current run predicts for the query at this step, in original units."""
        return self.analysis.predicted_by(self.now[0].theta)

    @property
    def pointed_theta(self) -> Array | None:
        return None if self.pointed.theta is None else np.array(self.pointed.theta)

    @property
    def horizon(self) -> int:
        """Return the last step on an axis of steps. The axis doubles each time the step runs off its end."""
        if self.step <= self.steps_in_view:
            return self.steps_in_view
        doublings = math.ceil(math.log2(self.step / self.steps_in_view))
        return min(self.steps_in_view * 2**doublings, self.analysis.last_step)

    # What is kept back

    @property
    def is_asking(self) -> bool:
        return self.quiz is Quiz.ASK

    @property
    def shows_future(self) -> bool:
        return not (self.is_asking or self.scene.view.hides(Hidden.FUTURE))

    def shows_outcome_of(self, run: Run) -> bool:
        """Tell whether a run's verdict is shown. While the future is hidden, it must first have been seen."""
        if self.shows_future:
            return True
        if self.is_asking or not run.ready:
            return False
        if self.step >= run.end:
            return True
        if run.trend is Status.DIVERGING:
            return self.step >= FEWEST_BOUNCES
        if run.trend is Status.OSCILLATING:  # It may go downhill for a long way before it begins to.
            return self.step >= FEWEST_BOUNCES and curves.has_stalled_by(run, self.step)
        return self.step >= (run.converges_at or run.end)

    def reveals(self, phase: Phase) -> bool:
        """Tell whether this part of the next step may be shown."""
        if self.is_asking:
            return phase <= Phase.GRADIENT
        if self.phase:
            return phase <= self.phase
        if self.quiz is None and self.scene.view.hides(Hidden.GRADIENT):
            return phase <= Phase.ERRORS
        return True

    # What a drag is doing

    @property
    def is_dragging(self) -> bool:
        return self.before_drag is not None

    @property
    def moves_points(self) -> bool:
        """Tell whether a drag is changing the data."""
        if self.before_drag is None:
            return False
        return self.before_drag.scene.last_fit.data is not self.scene.last_fit.data

    @property
    def reshapes_cost(self) -> bool:
        """Tell whether a drag is changing J itself, and not only the runs on it."""
        if self.before_drag is None:
            return False
        before, now = self.before_drag.scene.last_fit, self.scene.last_fit
        return self.moves_points or (before.l2, before.degree) != (now.l2, now.degree)

    def _drawn_theta(self, index: int, run: Run) -> Array:
        theta = self.analysis.in_view_units(run, self.now[index].theta)
        if self.glide is None or run.recorded:
            return theta
        with quietly():
            return self.glide.origins[index] * (1 - self.glide.share) + theta * self.glide.share
