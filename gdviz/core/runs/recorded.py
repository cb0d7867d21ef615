"""This module holds a run that some other program made, of which only the printed steps are known."""

import numpy as np

from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.run import EVERY_STEP_UP_TO, Run, with_next_steps
from gdviz.core.runs.verdict import Evidence, Status, Verdict

GROWTH = 100  # Once J − J* has grown so many times, the run is drawn as a diverging one.


class RecordedRun(Run):
    """A RecordedRun joins its printed steps by straight lines, along which no number is shown."""

    recorded = True

    def __init__(
        self, objective: Objective, alpha: float, steps: Indices, thetas: Array | None, costs: Array
    ) -> None:
        """Keep what was printed. The steps must rise, and every number must be finite.

        Without θ, the run has only its curve of J.
        """
        super().__init__(objective, Settings(alpha=alpha), length=int(steps[-1]))
        self.has_path = thetas is not None
        self.zones = self.bounds = None  # Theory says nothing of a program that may be wrong.
        self._steps = steps
        self._printed_costs = costs
        self._path = np.zeros((len(steps), objective.size)) if thetas is None else thetas
        self.start = self._path[0]

    def shown_at(self, step: int) -> int:
        """Return the last printed step up to this one, or else the first that was printed."""
        printed_so_far = int(np.searchsorted(self._steps, step, side="right"))
        return int(self._steps[max(printed_so_far - 1, 0)])

    def verdict(self, step: int | None = None) -> Verdict:
        first, last = self._excesses(self._steps[[0, -1]])
        grows = last / GROWTH > max(first, self.objective.scale)
        return Verdict(Status.DIVERGING if grows else Status.UNSETTLED, Evidence.STEPS, self.end)

    def steps_to_draw(self, until: int) -> Indices:
        return self.steps_between(0, until)

    def steps_between(self, first: int, last: int) -> Indices:
        steps = self._steps[(self._steps >= self.shown_at(first)) & (self._steps <= self.shown_at(last))]
        spread = np.linspace(0, len(steps) - 1, EVERY_STEP_UP_TO).astype(np.int64)
        return np.union1d(steps[:EVERY_STEP_UP_TO], steps[with_next_steps(spread, len(steps) - 1)])

    @property
    def optimum(self) -> Array | None:
        return self.objective.minimum_near(self.start)

    @property
    def end(self) -> int:
        return int(self._steps[-1])

    @property
    def last_computed(self) -> int:
        return self.end

    def clamp(self, step: int) -> int:
        return min(step, self.end)

    def _thetas(self, steps: Indices) -> Array:
        return np.column_stack([np.interp(steps, self._steps, column) for column in self._path.T])

    def _costs(self, steps: Indices) -> Array:
        return np.asarray(np.interp(steps, self._steps, self._printed_costs))

    def _excesses(self, steps: Indices) -> Array:
        if self.has_path:
            return self.objective.excess(self._thetas(steps))
        return np.maximum(self._costs(steps) - self.objective.lowest, 0.0)

    def _directions(self, steps: Indices) -> Array:
        """Return the mean direction of the steps up to the next printed one."""
        leaving = np.minimum(steps, self.end - 1)
        with quietly():
            return (self._thetas(leaving) - self._thetas(leaving + 1)) / self.alpha
