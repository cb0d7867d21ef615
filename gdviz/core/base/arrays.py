"""This module has the array types, and the floating-point care that the rest of the mathematics shares."""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)
NOISE = 8 * EPSILON  # The rounding error of a sum is within this share of the sizes of its terms.
TINY = 1e-305  # This stands in for 0 where a number is to be divided by.
HUGE = 1e308  # This stands in for infinity where a number must stay finite.
LARGEST_VALUE = 1e150  # The square of this, and so J, is still finite.

# These say how near the minimum a run must be to have converged.
COST_WITHIN = 1e-6  # J is within this share of Var(y)/2.
THETA_WITHIN = 1e-3  # Each θ is within this share of its best value.
EFFECT_WITHIN = 1e-6  # A θ whose best value is about 0 moves the predictions by less than this share of σ(y).


def quietly() -> np.errstate:
    """Return a context in which NumPy gives no floating-point warnings.

    Overflow is how a diverging run ends, so it is looked for afterwards and not warned about.
    """
    return np.errstate(all="ignore")


class CleanMatrix:
    """A CleanMatrix gives products in which a sum that cancels down to rounding noise is exactly 0."""

    def __init__(self, matrix: Array) -> None:
        self._matrix = matrix
        self._noise = NOISE * np.abs(matrix)

    def applied_to(self, vectors: Array, offset: Array | None = None) -> Array:
        """Return vectors @ matrix + offset."""
        with quietly():
            result = vectors @ self._matrix
            noise = np.abs(vectors) @ self._noise
            if offset is not None:
                result = result + offset
                noise = noise + NOISE * np.abs(offset)
            return np.where(np.abs(result) < noise, 0.0, result)


def clean_affine(vectors: Array, matrix: Array, offset: Array | None = None) -> Array:
    """Return vectors @ matrix + offset, with 0 wherever a sum cancels down to rounding noise."""
    return CleanMatrix(matrix).applied_to(vectors, offset)


def half_square(vectors: Array) -> Array:
    """Return ‖v‖²/2 along the last axis."""
    with quietly():
        return np.asarray((0.5 * vectors * vectors).sum(axis=-1))


def length(vectors: Array) -> Array:
    """Return ‖v‖ along the last axis, without the overflow of squaring."""
    with quietly():
        return np.asarray(np.hypot.reduce(vectors, axis=-1, initial=0.0))


def square_grid(axis: Array, dimensions: int = 2) -> Array:
    """Return every point whose coordinates are all taken from this axis. The first varies along each row."""
    axes = [axis for _ in range(dimensions)]
    return np.stack(np.meshgrid(*axes), axis=-1)


def degrees_between(first: Array, second: Array) -> float:
    """Return the angle between two vectors. It is 90° if one of them is 0."""
    with quietly():
        cosine = np.nan_to_num((first / length(first)) @ (second / length(second)))
    return math.degrees(math.acos(np.clip(cosine, -1, 1)))


def round_down(value: float, digits: int = 1) -> float:
    """Return the largest number with so many significant digits that does not exceed a positive value."""
    value = min(max(value, 1e-300), 1e300)
    value = value * (1 + 1e-9)  # 0.9999999999999999 is meant as 1.
    exponent = math.floor(math.log10(value)) - digits + 1
    leading_digits = math.floor(value / 10.0**exponent)
    return float(f"{leading_digits}e{exponent}")


def ever_sparser(length: int, most: int) -> Indices:
    """Return at most so many places of a list, with the first and the last. The early ones lie closest."""
    return np.asarray(np.unique(np.geomspace(1, length, most).round().astype(np.int64)) - 1)
