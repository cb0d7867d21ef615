"""A run that some other program made, of which only the printed steps are known."""

import numpy as np

from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.run import EVERY_STEP_UP_TO, Run
from gdviz.core.runs.verdict import Evidence, Status, Verdict

GROWTH = 100  # of J − J*, beyond which it is drawn as a diverging run is


class RecordedRun(Run):
    """Between its steps a line is drawn straight, but no number is shown."""

    recorded = True

    def __init__(
        self, objective: Objective, alpha: float, steps: Indices, thetas: Array | None, costs: Array
    ) -> None:
        """The steps must rise, and every number must be finite. Without θ, it has only its curve of J."""
        super().__init__(objective, Settings(alpha), int(steps[-1]))
        self.has_path, self.zones, self.bounds = thetas is not None, None, None
        self._steps, self._printed_costs = steps, costs
        self._path = np.zeros((len(steps), objective.size)) if thetas is None else thetas
        self.start = self._path[0]

    def shown_at(self, step: int) -> int:
        return int(self._steps[max(int(np.searchsorted(self._steps, step, "right")) - 1, 0)])

    def verdict(self, step: int | None = None) -> Verdict:
        first, last = self._excesses(self._steps[[0, -1]])
        grows = last / GROWTH > max(first, self.objective.scale)
        return Verdict(Status.DIVERGING if grows else Status.UNSETTLED, Evidence.STEPS, self.end)

    def steps_to_draw(self, until: int) -> Indices:
        return self.steps_between(0, until)

    def steps_between(self, first: int, last: int) -> Indices:
        steps = self._steps[(self._steps >= self.shown_at(first)) & (self._steps <= self.shown_at(last))]
        spread = np.linspace(0, len(steps) - 1, EVERY_STEP_UP_TO).astype(np.int64)
        places = np.concatenate([np.arange(EVERY_STEP_UP_TO), spread, spread + 1])
        return np.unique(steps[np.minimum(places, len(steps) - 1)])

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
        """The mean move of the steps up to the next printed one."""
        leaving = np.minimum(steps, self.end - 1)
        with quietly():
            return (self._thetas(leaving) - self._thetas(leaving + 1)) / self.alpha
