"""A what-if is a change to a lesson's page, which is shown beside the page as it was written."""

import math
from dataclasses import dataclass

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, Indices
from gdviz.scene.scene import Scene

FEWEST_BOUNCES = 5  # A class must see so many steps of a run to believe that it diverges.


def may_falsify(written: Scene, shown: Scene) -> bool:
    """Tell whether words and formulas that are true of the written scene may be false of the one shown.

    What a sentence claims cannot be told from its text: even "after {steps} steps it is still far off"
    fails with another α. So every change counts, except those that are known to be harmless.
    """
    shown_steps, written_steps = shown.runs.current.max_steps, written.runs.current.max_steps
    if (shown_steps or math.inf) > (written_steps or math.inf):  # It is the same run, seen further.
        shown = shown.with_run(max_steps=written_steps)
    return shown.without_presentation() != written.without_presentation()


@dataclass(frozen=True)
class WhatIf:
    """A WhatIf holds a page's own analysis and the changed one. The page's own run is called the ghost."""

    own: Analysis
    changed: Analysis

    @property
    def has_ghost(self) -> bool:
        """Tell whether the page's own run can be drawn on the changed plots."""
        if self.own.is_empty or self.changed.is_empty:
            return False
        return self.own.scene.problem.meaning_of_theta == self.changed.scene.problem.meaning_of_theta

    @property
    def last_step(self) -> int | None:
        """Return where to stop a run that has been made to diverge, since a few bounces show it all."""
        run = self.changed.run
        return curves.last_step_in_view(run, growth=4, least=FEWEST_BOUNCES) if run.diverging else None

    def ghost_at(self, steps: Indices) -> Array:
        """Return the ghost's θ at some steps, in the units of the changed run."""
        run = self.own.run
        return self.changed.in_view_units(run, run.thetas(np.minimum(steps, run.last_computed)))

    def ghost_path(self) -> Array:
        run = self.own.run
        return self.ghost_at(run.steps_to_draw(min(curves.path_end(self.own, run), run.last_computed)))

    def ghost_minima(self) -> Array:
        return self.changed.in_view_units(self.own.run, self.own.minima)
