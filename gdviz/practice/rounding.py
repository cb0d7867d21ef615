"""This module says which roundings of a number count as that number."""

import math
from functools import lru_cache

NOISE = 1e-9  # Floats differ from exact arithmetic by less than this share.
USUAL_DECIMALS = 2
MOST_DECIMALS = 9
EXACT_DECIMALS = 4  # A key or a solution gives a number whole if it ends within so many decimals.


def fewest_decimals(value: float) -> int:
    """Return how far a value may be rounded: to 2 decimals below 1, to 1 below 100, and then to 3 digits."""
    size = abs(value)
    if size < 100:
        return USUAL_DECIMALS if size < 1 else 1
    return 2 - math.floor(math.log10(size))


def is_rounding_of(written: float, value: float) -> bool:
    """Tell whether a number is the value with enough of its digits. From two decimals on, it may be cut off.

    Only the number counts and not its text, since a spreadsheet saves 2.00 as 2.
    """
    if written == value or not math.isfinite(value):
        return written == value
    decimals = max(fewest_decimals(value), decimals_of(written))
    unit, noise = 10.0**-decimals, NOISE * max(abs(value), 1.0)
    shortfall = (value - written) * math.copysign(1.0, value)
    is_cut_off = decimals >= USUAL_DECIMALS and 0 <= shortfall < unit - noise
    return is_cut_off or abs(shortfall) <= unit / 2 + noise


def is_rounded_too_far(written: float, value: float) -> bool:
    """Tell whether a number is the value with a digit too few, as 2 is for 2.33."""
    return math.isfinite(value) and written != 0 and written == round(value, fewest_decimals(value) - 1)


def are_apart(first: float, second: float) -> bool:
    """Tell whether two values are so far apart that no rounding of one counts as the other."""
    coarsest = min(fewest_decimals(first), fewest_decimals(second))
    return abs(first - second) > 1.5 * 10.0**-coarsest


def are_equal(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=NOISE, abs_tol=NOISE)


@lru_cache(maxsize=256)  # Each answer is held against many values.
def decimals_of(value: float) -> int:
    """Count the decimals that a number needs. For 1500 that is −2."""
    enough = (decimals for decimals in range(-6, MOST_DECIMALS) if ends_within(value, decimals))
    return next(enough, MOST_DECIMALS)


def half_unit(written: float) -> float:
    """Return half of 1 in the last place that a number needs."""
    return 0.5 * 10.0 ** -decimals_of(written)


def ends_within(value: float, decimals: int) -> bool:
    return math.isclose(round(value, decimals), value, rel_tol=1e-12, abs_tol=1e-12)


def with_needed_digits(value: float) -> float:
    """Return a short number whole, and any other to four digits or two decimals, whichever is more."""
    if not math.isfinite(value) or ends_within(value, EXACT_DECIMALS):
        return round(value, EXACT_DECIMALS) + 0.0  # Adding 0 turns −0 into 0.
    return round(value, max(USUAL_DECIMALS, 3 - math.floor(math.log10(abs(value)))))
