"""How far a descent is from the printed lines, in units of what their digits and rounding allow."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from gdviz.checking.descent import Descent
from gdviz.checking.readings import Reading
from gdviz.core.base.arrays import Array, Indices, quietly

MOST_DRIFT = 5_000  # steps; or guessing at enough of them would excuse any line
NO_MATCH = 1e9  # the misfit of a line that overflows on one side only


@dataclass(frozen=True)
class Observed:
    """Some lines of several readings. Each array is by reading and line, and then by θ and J."""

    steps: Indices  # from the origin, of θ and of J; below 0 for a J from before it
    values: Array
    tolerances: Array
    noise: Array  # the share of y's size that rounding may have added to each prediction
    huge: Array  # for a line that has overflowed, the size that it must have reached; else 0

    @classmethod
    def of(cls, readings: Sequence[Reading], lines: Indices) -> Self:
        parts = zip(*(_observed(reading, lines) for reading in readings), strict=True)
        return cls(*map(np.stack, parts))

    def part(self, readings: Indices, lines: int) -> Self:
        return type(self)(*(getattr(self, each.name)[readings, :lines] for each in fields(self)))

    @property
    def last_step(self) -> int:
        return int(self.steps.max())

    def predicted(self, descent: Descent, alphas: Array, starts: Array) -> Array:
        """By the descent's J and by run, and then like `values`."""
        steps, places = np.unique(np.maximum(self.steps, 0), return_inverse=True)
        places, thetas = places.reshape(self.steps.shape), descent.thetas(alphas, starts, steps)
        found = np.empty((len(descent.costs), len(alphas), *self.values.shape))
        found[..., :-1] = thetas[:, places[..., 0]]
        with quietly():
            found[..., -1] = np.stack([cost(thetas) for cost in descent.costs])[:, :, places[..., 1]]
        return found

    def allowed(self, descent: Descent) -> Array:
        """The tolerances, with what the noise in the predictions does to J."""
        model, tolerances = descent.objective.model, self.tolerances.copy()
        size = self.noise * np.hypot(model.y_mean, model.y_std) * np.sqrt(model.weight)
        with quietly():
            tolerances[..., -1] += size * (size + 2 * np.sqrt(np.abs(self.values[..., -1])))
        return tolerances

    def misfits(self, predicted: Array, allowed: Array) -> Array:
        """Above 1 where a number differs. What was not printed has 0."""
        with quietly():
            ratios = np.nan_to_num(np.abs(predicted - self.values) / allowed, nan=NO_MATCH, posinf=NO_MATCH)
        return self._with_overflow(ratios, predicted, NO_MATCH)

    def residuals(self, predicted: Array, allowed: Array) -> tuple[Array, Array]:
        """Signed differences that grow like a logarithm, and what turns the small ones into misfits."""
        typical = np.abs(self.values[:, :2][:, -1:])
        with quietly():
            unit = np.where(np.isfinite(typical), typical, 0) + allowed
            gaps = np.arcsinh(predicted / unit) - np.arcsinh(self.values / unit)
            weights = np.nan_to_num(np.hypot(self.values, unit) / allowed, nan=1.0, posinf=1.0)
        return self._with_overflow(
            np.nan_to_num(gaps, nan=800, posinf=800, neginf=-800), predicted, 9
        ), weights

    def _with_overflow(self, measures: Array, predicted: Array, miss: float) -> Array:
        measures = np.where(np.isnan(self.values), 0.0, measures)
        if not self.huge.any():
            return measures
        too_tame = (np.abs(predicted) < self.huge[..., None] / 1e4).all(axis=-1, keepdims=True)
        return np.where(self.huge[..., None] > 0, miss * too_tame, measures)


def _observed(reading: Reading, lines: Indices) -> tuple[Indices, Array, Array, Array, Array]:
    printed, steps = reading.printed, reading.steps[lines]
    values = printed.values[lines].copy()
    largest = printed.largest[lines]
    blown = printed.blown[lines]
    both = np.column_stack([steps, steps - reading.lag]) - reading.origin
    values[both[:, 1] < 0, -1] = np.nan
    # Each step rounds θ again, and a small update may be lost altogether.
    steps = np.minimum(steps, MOST_DRIFT) if reading.guessed else steps
    drift = printed.rounding * (4 + steps[:, None])
    noise = printed.rounding * (16 + 4 * np.sqrt(steps))
    with quietly():
        of_theta = drift * largest + (noise * largest.max(axis=1))[:, None]
        of_cost = (2 * drift + noise[:, None]) * np.abs(values[:, -1:])
        tolerances = printed.errors[lines] + np.hstack([of_theta, of_cost])
    return both, values, tolerances, noise, np.where(blown, printed.huge, 0.0)
