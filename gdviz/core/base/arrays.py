"""Array types, and the floating-point care that the rest of the mathematics shares."""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]

EPSILON = float(np.finfo(np.float64).eps)
TINY = 1e-305
LARGEST_VALUE = 1e150  # its square, and so J, is still finite

# How near the minimum a run must be to have converged.
COST_WITHIN = 1e-6  # of Var(y)/2
THETA_WITHIN = 1e-3  # of its best value
EFFECT_WITHIN = 1e-6  # of σ(y), for a θ whose best value is about 0


def quietly() -> np.errstate:
    """Overflow is how a diverging run ends: it is looked for afterwards, not warned about."""
    return np.errstate(all="ignore")


def clean_affine(vectors: Array, matrix: Array, offset: Array | float = 0.0) -> Array:
    """vectors @ matrix + offset, where a sum that cancels down to rounding noise is exactly 0."""
    with quietly():
        result = vectors @ matrix + offset
        noise = 8 * EPSILON * (np.abs(vectors) @ np.abs(matrix) + np.abs(offset))
        return np.where(np.abs(result) < noise, 0.0, result)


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
