"""Numbers and equations as people read them."""

import math
from collections.abc import Iterable
from functools import lru_cache

from gdviz.i18n import tr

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


def brief(value: float, digits: int) -> str:
    """For ticks and contours, where a million is too long."""
    return number(value, digits, longest=6)


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(_SUPERSCRIPT)


def count(value: int) -> str:
    return f"{value:,}" if value <= 10**15 else number(float(value), 3)


def typed(value: float, digits: int = 7) -> str:
    """A number as one would type it into a field."""
    return f"{value:.{digits}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e") if value else "0"


def exact(value: float) -> str:
    """Every digit, so that it reads back the same. A missing value is empty."""
    return "" if math.isnan(value) else repr(value).removesuffix(".0")


def vector(values: Iterable[float], digits: int = 4, most: int = 4) -> str:
    # (340,302, 105,730) would read as four numbers.
    parts = [number(value, digits).replace(",", "\N{NARROW NO-BREAK SPACE}") for value in values]
    return "(" + ", ".join(parts if len(parts) <= most else [*parts[: most - 1], "…"]) + ")"


def operand(value: float, digits: int = 4) -> str:
    """A number that follows an operator."""
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def indexed(symbol: str, index: int) -> str:
    return symbol + str(index).translate(_SUBSCRIPT)


def hypothesis(theta: Iterable[float], prime: str = "") -> str:
    return f"h(x) = {linear_form(theta, prime)}"


def linear_form(theta: Iterable[float], prime: str = "") -> str:
    """θᵀx written out. The prime marks x as scaled."""
    intercept, *slopes = theta
    if len(slopes) > 2:
        return f"θᵀx{prime}"
    names = ["x"] if len(slopes) == 1 else ["x₁", "x₂"]
    terms = (
        f"{'−' if slope < 0 else '+'} {number(abs(slope))} {name}{prime}"
        for slope, name in zip(slopes, names, strict=True)
    )
    return f"{number(intercept)} {' '.join(terms)}"


def _trimmed(text: str) -> str:
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")
