"""The steps of a run without a closed form, as far as they have been computed."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np

from gdviz.core.arrays import EPSILON, Array, Mask, quietly
from gdviz.core.batches import Batches
from gdviz.core.bowl import Bowl
from gdviz.core.rates import Objective
from gdviz.core.rules import Rule
from gdviz.core.settings import Settings

STEPS_AT_ONCE = 2_000


def update_direction(
    gradient: Callable[[Array], Array], theta: Array, alpha: float, rule: Rule, sequential: bool, step: int
) -> Array:
    """The d of θ := θ − αd. θ may be a whole array of points."""
    if not sequential:
        return rule.direction(gradient(theta), step + 1)
    theta, direction = theta.copy(), np.empty_like(theta)
    for j in range(theta.shape[-1]):
        direction[..., j] = gradient(theta)[..., j]
        theta[..., j] -= alpha * direction[..., j]
    return direction


def finite_states(objective: Objective, thetas: Array) -> Mask:
    """Whether θ in both units and J are numbers, for each row of thetas."""
    finite = np.isfinite(objective.to_original(thetas)).all(axis=-1) & np.isfinite(thetas).all(axis=-1)
    return np.asarray(finite & np.isfinite(objective.value(thetas)))


class Steps:
    """Each array has a row for every step up to `last`, and no more."""

    def __init__(
        self, objective: Objective, settings: Settings, start: Array, alpha: float, batches: Batches | None
    ) -> None:
        self._objective, self._settings, self._alpha, self._batches = objective, settings, alpha, batches
        self._rule, self._next = settings.rule(), start
        # On the minimum there is no slope, and rounding must not invent one for a large α to amplify.
        self._resting = not objective.excess(start) and not (batches and objective.lowest)
        size = objective.size
        with quietly():
            self._below_rounding = np.nan_to_num(objective.gradient(np.zeros(size))) * EPSILON / 7
        self._fields = [("theta", float, size), ("direction", float, size), ("excess", float), ("near", bool)]
        self._table = np.empty(0, np.dtype(self._fields, align=True))
        self.last = -1
        self.overflowed = False  # at the step after the last

    @property
    def thetas(self) -> Array:
        return self._table["theta"][: self.last + 1]

    @property
    def directions(self) -> Array:
        return self._table["direction"][: self.last + 1]

    @property
    def excesses(self) -> Array:
        return self._table["excess"][: self.last + 1]

    def covers(self, step: int) -> bool:
        """Whether computing further would tell nothing more about the steps up to this one."""
        return self.overflowed or self.last >= step

    def arrival(self, step: int) -> int | None:
        """The first step from which θ stays on the minimum up to this one."""
        away = np.flatnonzero(~self._table["near"][: step + 1])
        first = int(away[-1]) + 1 if len(away) else 0
        return first if first <= step else None

    def extend(self, goal: int, deadline: float) -> None:
        """Take at least one step towards the goal, and stop when the clock reaches the deadline."""
        self._make_room(goal + 1)
        first = self.last + 1
        new = self._table[first : self._iterate(min(first + STEPS_AT_ONCE, goal + 1), deadline)]
        thetas = new["theta"]
        new["excess"], new["near"] = self._objective.excess(thetas), self._objective.has_arrived(thetas)
        finite = finite_states(self._objective, thetas)
        self.overflowed = not finite.all()
        self.last += int(finite.argmin()) if self.overflowed else len(new)

    def _iterate(self, stop: int, deadline: float) -> int:
        """Returns the step at which it stopped."""
        settings, theta, sequential = self._settings, self._next, self._settings.sequential
        thetas, directions = self._table["theta"], self._table["direction"]
        with quietly():
            for step in range(self.last + 1, stop):
                alpha = self._alpha / (1 + settings.decay * step)
                direction = update_direction(self._gradient(step), theta, alpha, self._rule, sequential, step)
                thetas[step], directions[step] = theta, direction
                theta = theta - alpha * direction
                if time.perf_counter() >= deadline:
                    break
        self._next = theta
        return step + 1

    def _gradient(self, step: int) -> Callable[[Array], Array]:
        if self._resting:
            return np.zeros_like
        if self._batches and isinstance(self._objective, Bowl):
            return partial(self._objective.batch_gradient, rows=self._batches.rows(step))
        return self._never_zero if self._settings.rule.adaptive() else self._objective.gradient

    def _never_zero(self, theta: Array) -> Array:
        """The true minimum lies between two floats. Were rounding to give a slope of exactly 0, an adaptive
        rule would stick there, where in exact arithmetic it blows the tiny slope up and leaves."""
        return self._objective.gradient(theta) + self._below_rounding

    def _make_room(self, rows: int) -> None:
        if rows > len(self._table):
            table = np.empty(max(rows, len(self._table) * 3 // 2), self._table.dtype)
            table[: self.last + 1] = self._table[: self.last + 1]
            self._table = table
