"""This module turns any data into a few rows of small numbers, with which a student can compute by hand."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.scene import Scene

ROWS = 4  # So many rows are picked from larger data.
MOST_ROWS = 5  # Data with no more rows than these may be used as it is.
LARGEST_X, LARGEST_Y = 6, 40  # The rounded values reach about so far.


@dataclass(frozen=True)
class Unit:
    """A Unit says that a value of the data is about zero + size × the whole number on the sheet."""

    zero: float = 0.0
    size: float = 1.0

    def whole_numbers(self, values: Array) -> Array:
        return np.round((values - self.zero) / self.size) + 0.0  # Adding 0 turns −0 into 0.


class Units(NamedTuple):
    x: Unit
    y: Unit


class SmallRows:
    """SmallRows gives a few rows of a lecturer's data for each problem. Simple ones are kept as they are."""

    def __init__(self, source: Scene) -> None:
        self._points = points_of(source)
        self.units = None if are_simple(self._points) else units_for(self._points)
        if self.units:
            x, y = self._points.T
            self._points = np.column_stack([self.units.x.whole_numbers(x), self.units.y.whole_numbers(y)])

    def pick(self, random: np.random.RandomState) -> Array:
        return self._points if self.units is None else _few_of(self._points, random)


def points_of(source: Scene) -> Array:
    """Return a row of x and y for each example. Raise InputError if no line can be fitted to them."""
    examples = Analysis(source).rows.all
    x = examples.x[:, 0]
    if examples.m == 0 or np.ptp(x) == 0:
        raise InputError(tr("Homework needs at least two different values of x."))
    return np.column_stack([x, examples.y])


def are_simple(points: Array) -> bool:
    """Tell whether points are so few, and their numbers so small and short, that they need no rounding."""
    if len(points) > MOST_ROWS:
        return False
    x, y = points.T
    have_three_digits = all(float(f"{value:.3g}") == value for value in points.flat)
    x_suits = np.abs(x).max() <= 10 and np.ptp(x) >= 0.5
    y_suits = 1 <= np.abs(y).max() < 1000
    return bool(have_three_digits and x_suits and y_suits)


def units_for(points: Array) -> Units:
    x, y = points.T
    return Units(_round_unit(x, LARGEST_X), _round_unit(y, LARGEST_Y))


def _few_of(points: Array, random: np.random.RandomState) -> Array:
    """Pick a few points, in the order of x. Their x differ, as far as that is possible."""
    shuffled = points[random.permutation(len(points))]
    _, first_of_each_x = np.unique(shuffled[:, 0], return_index=True)
    early_rows = np.arange(min(len(shuffled), 2 * ROWS))  # These are enough to make up for any lack.
    repeats = np.setdiff1d(early_rows, first_of_each_x)
    picked = shuffled[np.concatenate([random.permutation(first_of_each_x), repeats])[:ROWS]]
    return np.asarray(picked[np.argsort(picked[:, 0], kind="stable")])


def _round_unit(values: Array, largest: int) -> Unit:
    """Find a round unit in which the values become small whole numbers that still differ."""
    low, high = float(values.min()), float(values.max())
    reach, spread = max(-low, high), high - low
    is_far_from_zero = 0 < spread < reach / 2  # Years are, for example. They are counted from a new zero.
    to_cover = spread if is_far_from_zero else reach
    size = _round_up((to_cover or 1.0) / (largest + 0.49))  # Up to 0.49 more still rounds to the largest.
    zero = math.floor(low / size) * size if is_far_from_zero else 0.0
    return Unit(float(f"{zero:.15g}"), float(f"{size:.1g}"))  # Printing removes the errors of rounding.


def _round_up(value: float) -> float:
    """Round up to 1, 2 or 5 times a power of ten."""
    decade = 10.0 ** math.floor(math.log10(value))
    return next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= value)
