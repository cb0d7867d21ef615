"""Scaling, x′ = (x − offset)/span and perhaps the same for y, and what it does to θ."""

import math
from enum import StrEnum

import numpy as np

from gdviz.core.base.arrays import Array, CleanMatrix
from gdviz.core.data.examples import Examples


class Scaling(StrEnum):
    NONE = "none"
    MINMAX = "minmax"
    MEAN = "mean"
    ZSCORE = "zscore"


def offset_and_span(
    scaling: Scaling, low: Array, high: Array, mean: Array, std: Array
) -> tuple[Array, Array]:
    """Of a scaling other than none. Captions and "Copy as NumPy" pass symbols."""
    offset = low if scaling is Scaling.MINMAX else mean
    return offset, std if scaling is Scaling.ZSCORE else high - low


class Scaler:
    """Without a shift it only divides, so that a line through the origin stays one."""

    def __init__(
        self, examples: Examples, scaling: Scaling, sample_std: bool, shift: bool, scale_y: bool
    ) -> None:
        m, n = examples.m, examples.n
        offsets, spans = np.zeros(n + 1), np.ones(n + 1)  # of each feature and, last, of y
        if scaling is not Scaling.NONE:
            std = examples.std * (math.sqrt(m / (m - 1)) if sample_std and m > 1 else 1.0)
            offsets, spans = offset_and_span(scaling, examples.low, examples.high, examples.mean, std)
        if not shift:
            offsets, spans = np.zeros(n + 1), np.where(spans > 0, spans, np.abs(examples.low))
        self.offset: Array = offsets[:n]
        self.span: Array = spans[:n]
        self.y_offset, self.y_span = (float(offsets[n]), float(spans[n]) or 1.0) if scale_y else (0.0, 1.0)
        # Shifted, a constant feature has no span, and scales to 0.
        self.gain: Array = np.divide(1.0, self.span, out=np.zeros(n), where=self.span > 0)
        self._to_original = CleanMatrix(_affine(-self.offset * self.gain, self.gain) * self.y_span)
        self._from_original = CleanMatrix(_affine(self.offset, self.span) / self.y_span)
        self._lift = np.array([self.y_offset, *np.zeros(n)])

    def design(self, x: Array) -> Array:
        """Rows of original features as rows (1, x′₁, …, x′ₙ)."""
        rows = np.ones((*x.shape[:-1], x.shape[-1] + 1))
        rows[..., 1:] = (x - self.offset) / np.where(self.span > 0, self.span, np.inf)
        return rows

    def scaled_y(self, y: Array) -> Array:
        return y if (self.y_offset, self.y_span) == (0, 1) else (y - self.y_offset) / self.y_span

    def original_y(self, scaled: Array) -> Array:
        return scaled * self.y_span + self.y_offset

    def to_original(self, theta: Array) -> Array:
        return self._to_original.applied_to(theta, self._lift)

    def change_to_original(self, change: Array) -> Array:
        """The same for a difference of two θ, in which y's offset cancels."""
        return self._to_original.applied_to(change)

    def from_original(self, theta: Array) -> Array:
        return self._from_original.applied_to(theta, -self._lift / self.y_span)


def _affine(into_intercept: Array, diagonal: Array) -> Array:
    matrix = np.diag(np.concatenate([[1.0], diagonal]))
    matrix[1:, 0] = into_intercept
    return matrix
