"""The Dice draw the small numbers from which exercises are made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from typing import NamedTuple, TypeVar

import numpy as np

from gdviz.core.base.arrays import Array, round_down
from gdviz.practice.conventions import Conventions
from gdviz.practice.small_rows import SmallRows

T = TypeVar("T")
TIDY_ALPHAS = 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001


class OwnRun(NamedTuple):
    """An OwnRun is the start that a lecturer has set for their own rows, and perhaps an α."""

    start: tuple[float, ...]
    alpha: float | None


@dataclass(frozen=True)
class Dice:
    """Dice hold a stream of random numbers, and what a problem must take from the course or its data."""

    random: np.random.RandomState
    conventions: Conventions
    data: SmallRows | None = None  # With None, the rows are made up.
    own_run: OwnRun | None = None
    extra_reach: int = 0  # Once the usual starts are used up, they reach so much further.

    def whole(self, low: int, high: int) -> int:
        """Draw a whole number, which may be either of the limits."""
        return int(self.random.randint(low, high + 1))

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.random.randint(len(choices))]

    def different(self, choices: Sequence[int], count: int) -> Array:
        """Draw some of the choices, in rising order."""
        return np.sort(self.random.permutation(choices)[:count]).astype(float)

    def rows(self, count: int = 3) -> Array:
        """Draw rows of x and y: a few of the data's, or else so many that lie near a rising line."""
        if self.data:
            return self.data.pick(self.random)
        x = self.different(range(1, count + 2), count)
        y = self.whole(1, 4) + self.whole(1, 3) * x + self.random.randint(-2, 3, count)
        return np.column_stack([x, y])

    def start(self, rows: Array) -> tuple[float, ...]:
        """Draw a round θ that suits the size of y, and has no 0. If it can, it gives whole slopes."""
        starts = _starts(rows.shape[1], 4 + self.extra_reach) * round_size(rows)
        design = _design(rows)
        slopes = (starts @ design.T - rows[:, -1]) @ design * self.conventions.slope_factor(len(rows))
        are_whole = (np.abs(slopes - slopes.round()) < 1e-9).all(axis=1)
        return tuple(self.one_of(starts[are_whole].tolist() or starts.tolist()))

    def line_among(self, rows: Array) -> tuple[float, ...]:
        """Draw a round θ₀ and θ₁ whose line passes among the rows, so that its errors are small."""
        (x, y), size, reach = rows.T, round_size(rows), 1 + self.extra_reach
        rise = (y[-1] - y[0]) / (x[-1] - x[0] or 1.0)
        weight = size * (round(rise / size) + self.whole(-reach - 1, reach + 1))
        weight = weight or size  # With 0, x would have no part in the problem.
        intercept = size * (round((y - weight * x).mean() / size) + self.whole(-reach, reach))
        return intercept, weight

    def descent(self, rows: Array, penalty: float = 0.0) -> tuple[tuple[float, ...], float]:
        """Draw a start, and return it with a tidy α. The lecturer's own take their place."""
        return self.own_run_or(self.start(rows), tidy_alpha(steepest(rows, self.conventions, penalty)))

    def own_run_or(self, start: tuple[float, ...], alpha: float) -> tuple[tuple[float, ...], float]:
        """Return the lecturer's own start and α where they were set, and otherwise these."""
        return (self.own_run.start, self.own_run.alpha or alpha) if self.own_run else (start, alpha)


def round_size(rows: Array) -> float:
    """Return 1, or a power of ten if y is in the hundreds or more."""
    digits_of_y = math.floor(math.log10(np.abs(rows[:, -1]).max() or 1.0))
    return 10.0 ** max(digits_of_y - 1, 0)


def steepest(rows: Array, conventions: Conventions, penalty: float = 0.0) -> float:
    """Return the greatest curvature of the squared error's J. Descent diverges if α times it is above 2."""
    design = _design(rows)
    penalties = penalty * np.diag(np.arange(rows.shape[1]) > 0)
    greatest = np.linalg.eigvalsh(design.T @ design + penalties).max()
    return conventions.slope_factor(len(rows)) * float(greatest)


def tidy_alpha(curvature: float) -> float:
    """Return the largest round α that does not overshoot."""
    return next((alpha for alpha in TIDY_ALPHAS if alpha * curvature < 1), round_down(1 / curvature))


def _design(rows: Array) -> Array:
    return np.column_stack([np.ones(len(rows)), rows[:, :-1]])


@cache
def _starts(size: int, reach: int) -> Array:
    """List every θ of different whole numbers other than 0, which would hide some slips."""
    return np.array(list(permutations([whole for whole in range(1 - reach, reach + 1) if whole != 0], size)))
