"""Which minimum each start on a landscape ends in."""

import time

import numpy as np

from gdviz.core.arrays import Indices, half_square, quietly
from gdviz.core.hills import Hills
from gdviz.core.run import Run
from gdviz.core.steps import update_direction

GRID = 110
MOST_STEPS = 1_000
ARRIVED_WITHIN = 0.25
NOWHERE = -1


class Basins:
    """A run's method, from a whole grid of starts at once."""

    def __init__(self, hills: Hills, run: Run) -> None:
        self._hills, self._run, self._rule = hills, run, run.settings.rule()
        spread = np.linspace(-1, 1, GRID)
        self.axis = hills.reach * (1.2 * spread + 3 * spread**7)  # fine on the map, coarse far beyond it
        self._thetas = np.stack(np.meshgrid(self.axis, self.axis), axis=-1)
        self._step = 0
        self.ready = False

    def work(self, seconds: float) -> None:
        deadline, settings = time.perf_counter() + seconds, self._run.settings
        with quietly():
            while not self.ready and time.perf_counter() < deadline:
                alpha = self._run.alpha_at(self._step)
                direction = update_direction(
                    self._hills.gradient, self._thetas, alpha, self._rule, settings.sequential, self._step
                )
                self._thetas = self._thetas - alpha * direction
                self._step += 1
                resting = not (np.abs(direction) > 1e-3).any()
                self.ready = resting or self._step >= min(settings.max_steps or MOST_STEPS, MOST_STEPS)

    def destinations(self) -> Indices:
        """For each start, the index of the minimum it reached, or NOWHERE."""
        gaps = half_square(self._thetas[..., None, :] - self._hills.minima)
        return np.where(gaps.min(axis=-1) < ARRIVED_WITHIN**2 / 2, gaps.argmin(axis=-1), NOWHERE)
