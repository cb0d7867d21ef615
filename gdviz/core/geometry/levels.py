"""This module chooses the values of J at which contours are drawn."""

import math

import numpy as np

from gdviz.core.base.arrays import HUGE, Array

LEVELS = 12


def spacing(power: float) -> Array:
    """Return a share between 0 and 1 for each level. A power above 1 puts the low ones closer together."""
    return np.asarray((np.arange(1, LEVELS + 1) / (LEVELS + 0.5)) ** power)


def round_levels(levels: Array) -> list[float]:
    """Return rising levels with as few digits as keep their spacing even, and the highest first."""
    rounded = set()
    for level, gap in zip(levels.tolist(), np.gradient(levels).tolist(), strict=True):
        if 0 < gap < math.inf and abs(level) < HUGE / 10:
            # The last digit is worth about a quarter of the gap at most, since 0.6 is about log₁₀ 4.
            places = -math.floor(math.log10(gap) - 0.6)
            rounder = round(level, places - 1)  # This has one digit less, and is taken if it is close enough.
            is_close_enough = abs(rounder - level) < gap / 7
            rounded.add(rounder if is_close_enough else round(level, places))
    return sorted(rounded, reverse=True)
