"""Feature scaling, x′ = (x − offset)/span, and what it does to θ."""

import math
from enum import StrEnum

import numpy as np

from gdviz.core.base.arrays import Array, clean_affine
from gdviz.core.data.examples import Examples


class Scaling(StrEnum):
    NONE = "none"
    MINMAX = "minmax"
    ZSCORE = "zscore"


def offset_and_span(
    scaling: Scaling, low: Array, high: Array, mean: Array, std: Array
) -> tuple[Array, Array]:
    """Of a scaling other than none. Captions and "Copy as NumPy" pass symbols."""
    return (low, high - low) if scaling is Scaling.MINMAX else (mean, std)


class Scaler:
    """Without a shift it only divides, so that a line through the origin stays one."""

    def __init__(self, examples: Examples, scaling: Scaling, sample_std: bool, shift: bool) -> None:
        self.scaling = scaling
        m, n = examples.m, examples.n
        if scaling is Scaling.NONE:
            self.offset, span = np.zeros(n), np.ones(n)
        else:
            std = examples.std * (math.sqrt(m / (m - 1)) if sample_std and m > 1 else 1.0)
            self.offset, span = offset_and_span(
                scaling, examples.low[:n], examples.high[:n], examples.mean[:n], std[:n]
            )
        if not shift:
            self.offset, span = np.zeros(n), np.where(span > 0, span, np.abs(examples.low[:n]))
        self.span: Array = span
        # Shifted, a constant feature has no span, and scales to 0.
        self.gain: Array = np.divide(1.0, span, out=np.zeros(n), where=span > 0)
        self._to_original = _affine(-self.offset * self.gain, self.gain)
        self._from_original = _affine(self.offset, span)

    def design(self, x: Array) -> Array:
        """Rows of original features as rows (1, x′₁, …, x′ₙ)."""
        rows = np.ones((*x.shape[:-1], x.shape[-1] + 1))
        rows[..., 1:] = (x - self.offset) / np.where(self.span > 0, self.span, np.inf)
        return rows

    def to_original(self, theta: Array) -> Array:
        return clean_affine(theta, self._to_original)

    def from_original(self, theta: Array) -> Array:
        return clean_affine(theta, self._from_original)


def _affine(into_intercept: Array, diagonal: Array) -> Array:
    matrix = np.diag(np.concatenate([[1.0], diagonal]))
    matrix[1:, 0] = into_intercept
    return matrix
