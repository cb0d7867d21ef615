"""This module finds which minimum each start on a map ends in."""

import threading
import time
from functools import partial

import numpy as np

from gdviz.core.base.arrays import Array, Indices, Mask, half_square, length, quietly, square_grid
from gdviz.core.costs.objective import Objective
from gdviz.core.gradient_descent import State, gradient_descent
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.gradients import gradient_for

GRID = 110  # The grid has so many starts along each axis.
MOST_STEPS = 1_000  # No start is followed for longer than this.
ARRIVED_WITHIN = 0.25  # A θ within this distance of a minimum has ended there.
AT_REST = 1e-3  # Once no direction has a part larger than this, further steps change no destination.
NOWHERE = -1


class Basins:
    """Basins follow a run's method from a whole grid of starts at once."""

    def __init__(self, objective: Objective, settings: Settings, steps: int | None, region: float) -> None:
        """Lay out the starts in and around ±region. The settings must have an α."""
        spread = np.linspace(-1, 1, GRID)
        self.axis = region * (1.2 * spread + 3 * spread**7)  # It is fine on the map, and coarse far beyond.
        self.ready = False
        self._objective = objective
        self._minima = objective.minima
        self._thetas = square_grid(self.axis)
        self._last = min(steps or MOST_STEPS, MOST_STEPS)
        self._computing = threading.Lock()  # An export may go on with what the window has begun.
        alpha = partial(settings.alpha_at, settings.alpha or 0.0)
        gradient = gradient_for(objective, settings, alpha, batches=None)
        start = State(step=0, theta=self._thetas, memory=settings.rule.start())
        self._updates = gradient_descent(gradient, alpha, settings.rule, start, settings.beta)

    def compute_for(self, seconds: float) -> None:
        """Compute for about this long, towards being ready."""
        deadline = time.perf_counter() + seconds
        with self._computing, quietly():
            while not self.ready and time.perf_counter() < deadline:
                direction, state = next(self._updates)
                self._thetas = state.theta
                is_moving = (np.abs(direction) > AT_REST).any()
                self.ready = not is_moving or state.step >= self._last

    def destinations(self) -> Indices:
        """Return for each start the index of the minimum that it reached, or NOWHERE."""
        if not len(self._minima):
            return np.full(self._thetas.shape[:-1], NOWHERE)
        gaps = np.nan_to_num(half_square(self._thetas[..., None, :] - self._minima), nan=np.inf)
        for index, minimum in enumerate(self._minima):
            if not self._objective.is_isolated(minimum):
                gaps[self._is_near_floor(minimum), index] = 0.0
        has_arrived = gaps.min(axis=-1) < ARRIVED_WITHIN**2 / 2  # A gap is half a squared distance.
        return np.where(has_arrived, gaps.argmin(axis=-1), NOWHERE)

    def _is_near_floor(self, minimum: Array) -> Mask:
        """Tell for each θ whether it has arrived on the floor of a valley as deep as this minimum."""
        objective = self._objective
        with quietly():
            heights = np.abs(objective.value(self._thetas) - objective.value(minimum))
            # On a parabola, the distance to the bottom is twice the height over the slope.
            distances = 2 * heights / length(objective.gradient(self._thetas))
        return np.asarray((heights <= objective.cost_tolerance) | (distances < ARRIVED_WITHIN))
