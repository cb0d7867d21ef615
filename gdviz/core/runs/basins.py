"""Which minimum each start on a landscape ends in."""

import time

import numpy as np

from gdviz.core.base.arrays import Array, Indices, half_square, quietly
from gdviz.core.gradient_descent import State, gradient_descent, one_at_a_time
from gdviz.core.runs.run import Run

GRID = 110
MOST_STEPS = 1_000
ARRIVED_WITHIN = 0.25
NOWHERE = -1


class Basins:
    """A run's method, from a whole grid of starts at once."""

    def __init__(self, run: Run, region: float) -> None:
        objective, settings = run.objective, run.settings
        spread = np.linspace(-1, 1, GRID)
        self.axis = region * (1.2 * spread + 3 * spread**7)  # fine on the map, coarse far beyond it
        self._thetas = np.stack(np.meshgrid(self.axis, self.axis), axis=-1)
        self._minima, self._last = objective.minima, min(run.last_step, MOST_STEPS)

        def gradient(thetas: Array, step: int) -> Array:
            return objective.gradient(thetas)

        slopes = one_at_a_time(gradient, run.alpha_at) if settings.sequential else gradient
        start = State(0, self._thetas, settings.rule.start())
        self._updates = gradient_descent(slopes, run.alpha_at, settings.rule, start, settings.beta)
        self.ready = False

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        with quietly():
            while not self.ready and time.perf_counter() < deadline:
                direction, (step, self._thetas, _) = next(self._updates)
                resting = not (np.abs(direction) > 1e-3).any()
                self.ready = resting or step >= self._last

    def destinations(self) -> Indices:
        """For each start, the index of the minimum it reached, or NOWHERE."""
        gaps = half_square(self._thetas[..., None, :] - self._minima)
        return np.where(gaps.min(axis=-1) < ARRIVED_WITHIN**2 / 2, gaps.argmin(axis=-1), NOWHERE)
