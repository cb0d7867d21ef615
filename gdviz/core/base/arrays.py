"""Array types, and the floating-point care that the rest of the mathematics shares."""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)
NOISE = 8 * EPSILON  # in a sum, as a share of the sizes of its terms
TINY = 1e-305
LARGEST_VALUE = 1e150  # its square, and so J, is still finite

# How near the minimum a run must be to have converged.
COST_WITHIN = 1e-6  # of Var(y)/2
THETA_WITHIN = 1e-3  # of its best value
EFFECT_WITHIN = 1e-6  # of σ(y), for a θ whose best value is about 0


def quietly() -> np.errstate:
    """Overflow is how a diverging run ends: it is looked for afterwards, not warned about."""
    return np.errstate(all="ignore")


class CleanMatrix:
    """In its products, a sum that cancels down to rounding noise is exactly 0."""

    def __init__(self, matrix: Array) -> None:
        self._matrix, self._noise = matrix, NOISE * np.abs(matrix)

    def applied_to(self, vectors: Array, offset: Array | None = None) -> Array:
        """vectors @ matrix + offset."""
        with quietly():
            result, noise = vectors @ self._matrix, np.abs(vectors) @ self._noise
            if offset is not None:
                result, noise = result + offset, noise + NOISE * np.abs(offset)
            return np.where(np.abs(result) < noise, 0.0, result)


def clean_affine(vectors: Array, matrix: Array, offset: Array | None = None) -> Array:
    """The same, for a matrix that is used only once."""
    return CleanMatrix(matrix).applied_to(vectors, offset)


def half_square(vectors: Array) -> Array:
    """‖v‖²/2 along the last axis."""
    with quietly():
        return np.asarray((0.5 * vectors * vectors).sum(axis=-1))


def length(vectors: Array) -> Array:
    """‖v‖ along the last axis, without the overflow of squaring."""
    with quietly():
        return np.asarray(np.hypot.reduce(vectors, axis=-1, initial=0.0))


def round_down(value: float, digits: int = 1) -> float:
    """The largest number with so many significant digits that does not exceed a positive value."""
    value = min(max(value, 1e-300), 1e300) * (1 + 1e-9)  # 0.9999999999999999 is 1
    exponent = math.floor(math.log10(value)) - digits + 1
    return float(f"{math.floor(value / 10.0**exponent)}e{exponent}")
