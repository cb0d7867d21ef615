"""Training examples, and the one pass over them after which nothing depends on m."""

import math

import numpy as np
from numpy.typing import ArrayLike

from gdviz.core.base.arrays import LARGEST_VALUE, Array
from gdviz.errors import InputError
from gdviz.i18n import tr

ROWS_AT_ONCE = 8_192


class Examples:
    """Features x (m by n) and targets y, in original units.

    `low`, `high`, `mean` and `std` describe each feature and, last, the target.
    `factor` is the triangle R in [1, z(x), z(y)]/√m = QR, where z centres and scales a column.
    `ones` says where columns of ones stood among the features. They are x₀, so x does not hold them.
    """

    def __init__(self, x: Array, y: Array, ones: tuple[int, ...] = ()) -> None:
        self.x, self.y, self.ones = x, y, ones
        self.m, self.n = len(x), len(x.T)
        described = [_describe(column) for column in (*x.T, y)]
        self.low, self.high, self.mean, self.std = np.array(described).T
        self.factor = self._factorise()

    @property
    def constant_features(self) -> list[int]:
        return [j for j in range(self.n) if self.m and self.low[j] == self.high[j]]

    def features_in(self, values: ArrayLike) -> Array:
        return features_in(values, self.n, self.ones)

    def _factorise(self) -> Array:
        width = self.n + 2
        spread = np.where(self.std > 0, self.std, 1.0)
        factor = np.zeros((0, width))
        for first in range(0, self.m, ROWS_AT_ONCE):
            rows = slice(first, first + ROWS_AT_ONCE)
            block = np.ones((width, len(self.y[rows])))
            block[1:-1], block[-1] = self.x[rows].T, self.y[rows]
            block[1:] = (block[1:] - self.mean[:, None]) / spread[:, None]
            block /= np.sqrt(self.m)
            factor = np.asarray(np.linalg.qr(np.hstack([factor.T, block]).T, mode="r"))
        factor = np.vstack([factor, np.zeros((width - len(factor), width))])
        # Columns that are orthogonal but for rounding, as centred ones are to 1, become exactly so.
        return np.where(np.abs(factor) < 1e-15, 0.0, factor)


def features_in(values: ArrayLike, count: int, ones: tuple[int, ...]) -> Array:
    """One example's features, or rows of them, given with or without the 1 of each column of ones."""
    features = np.atleast_1d(np.asarray(values, dtype=float))
    if ones and features.shape[-1] == count + len(ones):
        if (features[..., list(ones)] != 1).any():
            raise InputError(tr("To predict, give 1 for the column of ones, or leave it out."))
        features = np.delete(features, ones, axis=-1)
    if features.shape[-1] != count or not np.isfinite(features).all():
        raise InputError(tr("To predict, give one number for each feature: {count}.", count=count))
    return features


def _describe(column: Array) -> tuple[float, float, float, float]:
    if not len(column):
        return 0.0, 0.0, 0.0, 0.0
    low, high = float(column.min()), float(column.max())
    if not -LARGEST_VALUE <= low <= high <= LARGEST_VALUE:
        raise InputError(tr("Every value must be a number between −1e150 and 1e150."))
    if low == high:  # the mean of equal floats can differ from them
        return low, high, low, 0.0
    if high - low < 1e-170:
        raise InputError(tr("A column's values are too close together to compute with. Use smaller units."))
    mean = float(column.mean())
    # In parts that stay in the cache, and in units of the range so that no square overflows.
    parts = (
        (column[at : at + ROWS_AT_ONCE] - mean) / (high - low) for at in range(0, len(column), ROWS_AT_ONCE)
    )
    drift, square = np.sum([(part.sum(), np.square(part).sum()) for part in parts], axis=0) / len(column)
    return low, high, mean, math.sqrt(square - drift * drift) * (high - low)
