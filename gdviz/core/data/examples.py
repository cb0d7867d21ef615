"""This module holds training examples, and makes the one pass over them after which nothing depends on m."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.base.arrays import LARGEST_VALUE, Array, Indices, Mask
from gdviz.core.base.caching import cached_property
from gdviz.core.data.terms import MOST_ITERATED_VALUES, expanded
from gdviz.errors import InputError
from gdviz.i18n import tr

ROWS_AT_ONCE = 8_192  # So many rows stay in the cache, and are done soon enough for the window to go on.
FIRST_ROWS = 50  # A look at so many rows rules out most columns that are not classes.
LEAST_RANGE = 1e-170  # A column that varies by less than this cannot be scaled without overflow.


class Examples:
    """Examples are features x (m by n) and targets y, in original units.

    `low`, `high`, `mean` and `std` describe each feature and, last, the target.
    `ones` says where columns of ones stood among the features. They are x₀, so x does not hold them.
    """

    def __init__(self, x: Array, y: Array, ones: tuple[int, ...] = ()) -> None:
        self.x = x
        self.y = y
        self.ones = ones
        self.m = len(x)
        self.n = len(x.T)
        statistics = [_statistics_of(column) for column in (*x.T, y)]
        self.low, self.high, self.mean, self.std = np.array(statistics).T
        self._terms_by_degree: dict[int, Examples] = {}

    def terms(self, degree: int) -> "Examples":
        """Return the same examples, with polynomial terms for their features."""
        if degree == 1:
            return self
        if degree not in self._terms_by_degree:
            x = expanded(self.x, degree)
            if not np.abs(x).max(initial=0.0) <= LARGEST_VALUE:
                raise InputError(tr("At this degree the powers of x pass 1e150. Use larger units."))
            kept_values = sum(terms.x.size for terms in self._terms_by_degree.values())
            if kept_values > MOST_ITERATED_VALUES:  # A sweep over the degrees must not fill the memory.
                self._terms_by_degree.clear()
            self._terms_by_degree[degree] = Examples(x, self.y)
        return self._terms_by_degree[degree]

    def part(self, rows: Indices) -> "Examples":
        """Return the examples in these rows."""
        return Examples(self.x[rows], self.y[rows], self.ones)

    def as_classes(self) -> "Examples":
        """Return the examples with the lesser of y's two values as 0, and the greater as 1."""
        low, high = self.low[-1], self.high[-1]
        if not self.has_two_classes:
            count = len(np.unique(self.y))
            raise InputError(
                tr(
                    "Logistic regression needs a y of two classes, but this y has {count} values.",
                    count=f"{count:,}",
                )
            )
        if (low, high) == (0, 1):
            return self
        return Examples(self.x, (self.y == high).astype(float), self.ones)

    @cached_property
    def has_two_classes(self) -> bool:
        low, high = self.low[-1], self.high[-1]

        def are_all_extreme(y: Array) -> bool:
            return bool(((y == low) | (y == high)).all())

        return bool(low < high) and are_all_extreme(self.y[:FIRST_ROWS]) and are_all_extreme(self.y)

    @property
    def constant_features(self) -> list[int]:
        """Return the places of the features that have the same value in every row."""
        if self.m == 0:
            return []
        return [j for j in range(self.n) if self.low[j] == self.high[j]]

    def features_in(self, values: ArrayLike) -> Array:
        """Return the features in values that the user wants a prediction for."""
        return features_in(values, self.n, self.ones)

    @cached_property
    def factor(self) -> Array:
        """Return the triangle R in [1, z(x), z(y)]/√m = QR, where z centres and scales a column.

        It holds all that least squares needs of the rows, and is built up from a block of them at a time.
        """
        width = self.n + 2
        factor = np.zeros((0, width))
        for first in range(0, self.m, ROWS_AT_ONCE):
            block = self._standardised_columns(slice(first, first + ROWS_AT_ONCE))
            factor = np.asarray(np.linalg.qr(np.hstack([factor.T, block]).T, mode="r"))
        missing_rows = width - len(factor)  # With few examples the triangle is not yet square.
        factor = np.vstack([factor, np.zeros((missing_rows, width))])
        # Columns that are orthogonal but for rounding, as centred ones are to 1, become exactly so.
        return np.where(np.abs(factor) < 1e-15, 0.0, factor)

    def _standardised_columns(self, rows: slice) -> Array:
        """Return these rows of [1, z(x), z(y)]/√m, transposed."""
        spread = np.where(self.std > 0, self.std, 1.0)
        columns = np.ones((self.n + 2, len(self.y[rows])))
        columns[1:-1] = self.x[rows].T
        columns[-1] = self.y[rows]
        columns[1:] = (columns[1:] - self.mean[:, None]) / spread[:, None]
        columns /= np.sqrt(self.m)
        return columns


def held_out_rows(m: int, share: float, seed: int) -> Mask:
    """Tell for each of m rows whether it is held out.

    NumPy promises that RandomState's stream never changes, so these are the same rows anywhere.
    """
    held = np.zeros(m, dtype=bool)
    shuffled = np.random.RandomState(seed).permutation(m)
    held[shuffled[: round(share * m)]] = True
    if m and held.all():
        raise InputError(tr("That would hold out every row, and leave none to train on."))
    return held


def features_in(values: ArrayLike, count: int, ones: tuple[int, ...]) -> Array:
    """Return the `count` features of one example, or of each row of examples.

    The user may give them with or without the 1 of each column of ones.
    """
    features = np.atleast_1d(np.asarray(values, dtype=float))
    if ones and features.shape[-1] == count + len(ones):
        if (features[..., list(ones)] != 1).any():
            raise InputError(tr("To predict, give 1 for the column of ones, or leave it out."))
        features = np.delete(features, ones, axis=-1)
    if features.shape[-1] != count or not np.isfinite(features).all():
        raise InputError(tr("To predict, give one number for each feature: {count}.", count=count))
    return features


class _Statistics(NamedTuple):
    """_Statistics describe the range, the centre and the spread of one column."""

    low: float
    high: float
    mean: float
    std: float


def _statistics_of(column: Array) -> _Statistics:
    """Describe a column. Raise InputError if its values are too large or too close to compute with."""
    if not len(column):
        return _Statistics(low=0.0, high=0.0, mean=0.0, std=0.0)
    low, high = float(column.min()), float(column.max())
    if not -LARGEST_VALUE <= low <= high <= LARGEST_VALUE:
        raise InputError(tr("Every value must be a number between −1e150 and 1e150."))
    if low == high:  # The computed mean of equal floats can differ from them.
        return _Statistics(low, high, mean=low, std=0.0)
    if high - low < LEAST_RANGE:
        raise InputError(tr("A column's values are too close together to compute with. Use smaller units."))
    mean = float(column.mean())
    return _Statistics(low, high, mean, std=_standard_deviation(column, mean, unit=high - low))


def _standard_deviation(column: Array, mean: float, unit: float) -> float:
    """Return σ. It is summed in parts that stay in the cache, and in a unit in which no square overflows."""
    total = total_of_squares = 0.0
    for first in range(0, len(column), ROWS_AT_ONCE):
        deviations = (column[first : first + ROWS_AT_ONCE] - mean) / unit
        total += deviations.sum()
        total_of_squares += np.square(deviations).sum()
    error_of_mean = total / len(column)  # This would be 0, were the mean not rounded.
    return math.sqrt(total_of_squares / len(column) - error_of_mean * error_of_mean) * unit
