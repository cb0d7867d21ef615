"""Batch descent on a bowl, where any step is one evaluation away.

Along eigenvector i of H, each step multiplies the distance from the minimum by ρᵢ = 1 − αλᵢ.
"""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from gdviz.core.arrays import EPSILON, TINY, Array, Indices, Mask, clean_affine, half_square, quietly
from gdviz.core.bowl import Bowl
from gdviz.core.rates import AT_THE_LIMIT
from gdviz.core.run import EVERY_STEP_UP_TO, UNENDING_STEPS, Run, Status, finite_states
from gdviz.core.settings import MAX_STEP, Settings
from gdviz.errors import InputError
from gdviz.i18n import tr


class ClosedFormRun(Run):
    def __init__(self, bowl: Bowl, settings: Settings) -> None:
        super().__init__(bowl, settings)
        self.bowl = bowl
        amplitudes = bowl.amplitudes(self.start)
        moving = amplitudes != 0
        self._amplitudes, self._roots = amplitudes[moving], bowl.roots[moving]
        self._directions = bowl.directions[moving]
        with quietly():
            rate = np.clip(self.alpha * bowl.curvatures[moving], TINY, 1e308)
            rate[np.abs(rate - 1) <= 4 * EPSILON] = 1
            rate[np.abs(rate / 2 - 1) <= AT_THE_LIMIT] = 2
            self._rate = rate
            self._flips = rate > 1
            # log|ρ|, kept finite at ρ = 0 so that ρ⁰ = 1
            self._log_rho = np.maximum(np.where(self._flips, np.log(rate - 1), np.log1p(-rate)), -800)

    def thetas(self, steps: Indices) -> Array:
        """θ(k) = θ(0) − α Σᵢ vᵢ (vᵢ·g) (1 − ρᵢᵏ)/(αλᵢ)."""
        with quietly():
            shrunk = np.expm1(steps[:, None] * self._log_rho)  # |ρ|ᵏ − 1
            progress = np.where(self._negative(steps), 2 + shrunk, -shrunk)
            moves = self.alpha * (progress / self._rate) * (self._roots * self._amplitudes)
            return clean_affine(-moves, self._directions, self.start)

    def excesses(self, steps: Indices) -> Array:
        return half_square(self._amplitudes_at(steps))

    def directions(self, steps: Indices) -> Array:
        with quietly():
            return clean_affine(self._amplitudes_at(steps) * self._roots, self._directions)

    def gradient(self, step: int) -> Array:
        return np.array(self.directions(self._at(step))[0])

    def milestones(self, until: int) -> Indices:
        if until <= EVERY_STEP_UP_TO:
            return np.arange(until + 1)
        spread = [np.geomspace(EVERY_STEP_UP_TO, until, 120), np.linspace(0, until, 60)]
        later = np.concatenate(spread).astype(np.int64)
        # Neighbouring steps keep both sides of a zigzag.
        steps = np.concatenate([np.arange(EVERY_STEP_UP_TO), later, later + 1, [until]])
        return np.unique(np.minimum(steps, until))

    @cached_property
    def trend(self) -> Status:
        return self.known_trend or Status.CONVERGING

    @cached_property
    def converges_at(self) -> int | None:
        if self.trend is not Status.CONVERGING:
            return None
        modes = list(zip(self._amplitudes.tolist(), self._log_rho.tolist(), strict=True))

        def converged(step: int) -> bool:
            remaining = (amplitude * math.exp(step * log_rho) for amplitude, log_rho in modes)
            return sum(0.5 * part * part for part in remaining) <= self.bowl.tolerance

        return _first_step(converged, 2**1020)

    @cached_property
    def optimum(self) -> Array:
        return self.bowl.minimum_near(self.start)

    @cached_property
    def end(self) -> int:
        if self.trend is Status.CONVERGING:
            return MAX_STEP if self.converges_at is None else min(self.converges_at, MAX_STEP)
        return self.reach if self.reach < MAX_STEP else UNENDING_STEPS

    @cached_property
    def reach(self) -> int:
        if self.trend is not Status.DIVERGING:
            return MAX_STEP
        overflow = _first_step(lambda step: step > 0 and not self._is_finite(step), MAX_STEP)
        return MAX_STEP if overflow is None else overflow - 1

    def clamp(self, step: int) -> int:
        if step > self.reach == MAX_STEP:
            raise InputError(tr("The last step is 10^15."))
        return min(step, self.reach)

    def _negative(self, steps: Indices) -> Mask:
        return np.asarray(self._flips & (steps[:, None] % 2 == 1))

    def _amplitudes_at(self, steps: Indices) -> Array:
        with quietly():
            size = self._amplitudes * np.exp(steps[:, None] * self._log_rho)
        return np.asarray(np.where(self._negative(steps), -size, size))

    def _is_finite(self, step: int) -> bool:
        at = np.array([step])
        with quietly():
            finite = np.isfinite(self.costs(at)[0]) and np.isfinite(self.directions(at)).all()
        return bool(finite and finite_states(self.bowl, self.thetas(at))[0])


def _first_step(holds: Callable[[int], bool], limit: int) -> int | None:
    """The first step up to the limit from which something holds, by doubling and then bisection."""
    low, high = -1, 1
    while not holds(high):
        if high == limit:
            return None
        low, high = high, min(high * 4, limit)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
