"""Numbers and equations as people read them."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gdviz.i18n import tr

MOST_DIGITS = 8  # on a panel
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPT = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, digits: int = 4, longest: int = 9) -> str:
    """So many significant digits, and never nan or inf. Beyond the longest whole part, a power of ten."""
    if not math.isfinite(value):
        return tr("too large")
    if value == 0:
        return "0"
    return _nonzero(float(value), digits, longest)


@lru_cache(maxsize=512)  # a frame writes most numbers more than once
def _nonzero(value: float, digits: int, longest: int) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    if -4 <= int(exponent) < max(longest, digits):
        decimals = max(digits - 1 - int(exponent), 0)
        grouping = "," if int(exponent) >= 4 else ""
        return _trimmed(f"{value:{grouping}.{decimals}f}")
    mantissa = _trimmed(mantissa)
    factor = {"1": "", "−1": "−"}.get(mantissa, f"{mantissa}×")
    return factor + power_of_ten(int(exponent))


def is_exact(value: float, digits: int) -> bool:
    """Whether number() leaves nothing out, but for the arithmetic's own rounding."""
    kept = round(value) if 10**digits <= abs(value) < 1e9 else float(f"{value:.{digits - 1}e}")
    return math.isclose(kept, value, rel_tol=1e-12)


def unrounded(value: float, digits: int = 4) -> int:
    """As many digits as keep a number from looking rounder than it is: 199.9929 must not read 200."""
    for more in range(digits, MOST_DIGITS):
        if not f"{value:.{more - 1}e}".partition("e")[0].endswith("0") or is_exact(value, more):
            return more
    return digits


def digits_to_tell_apart(values: Sequence[float], digits: int = 4) -> int:
    def distinct(digits: int) -> int:
        return len({number(value, digits) for value in values})

    return next(more for more in range(digits, MOST_DIGITS + 1) if distinct(more) == distinct(MOST_DIGITS))


def cost_text(cost: float) -> str:
    return tr("undefined") if math.isnan(cost) else number(cost)


def brief(value: float, digits: int) -> str:
    """For ticks and contours, where a million is too long."""
    return number(value, digits, longest=6)


def power_of_ten(exponent: int) -> str:
    return raised("10", exponent)


def raised(base: str, exponent: int) -> str:
    return base + str(exponent).translate(_SUPERSCRIPT)


def count(value: int) -> str:
    return f"{value:,}" if value <= 10**15 else number(float(value), 3)


def typed(value: float, digits: int = 7) -> str:
    """A number as one would type it into a field."""
    return f"{value:.{digits}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e") if value else "0"


def exact(value: float) -> str:
    """Every digit, so that it reads back the same. A missing value is empty."""
    return "" if math.isnan(value) else repr(value).removesuffix(".0")


def vector(values: Iterable[float], digits: int = 4, most: int = 4) -> str:
    everything = list(values)
    shown = everything if len(everything) <= most else everything[: most - 1]
    # (340,302, 105,730) would read as four numbers.
    parts = [
        number(each, unrounded(each, digits)).replace(",", "\N{NARROW NO-BREAK SPACE}") for each in shown
    ]
    return "(" + ", ".join(parts if shown is everything else [*parts, "…"]) + ")"


def operand(value: float, digits: int = 4) -> str:
    """A number that follows an operator."""
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def indexed(symbol: str, index: int) -> str:
    return symbol + str(index).translate(_SUBSCRIPT)


def _trimmed(text: str) -> str:
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")
