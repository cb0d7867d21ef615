"""This module puts a live number in brackets wherever a formula would otherwise say something else."""

import re

_SCIENTIFIC = re.compile(r"−?([0-9.]+×)?10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")  # matches 1.5×10⁻⁷
_NEGATIVE = re.compile(r"−[0-9]")  # matches the start of −3.5
_POWER = re.compile(r"\s*[\^⁰¹²³⁴⁵⁶⁷⁸⁹]")  # matches the start of ^2 and of ²
_DIVISION = re.compile(r"(/|÷|\\div)\s*$")  # is found at the end of "1 / "
# This is found at the end of "x = ", "f(" and "\approx", after which a minus can only be the number's sign.
_BEFORE_A_TERM = re.compile(
    r"(^|[=≈≠<>≤≥→←(\[{|,;:&]|\\[ ;\\]|\\text\{[^{}]*\}"
    r"|\\(approx|[lg]eq?|neq?|to|gets|\w*arrow|coloneqq?|q?quad|begin\{\w+\*?\}))\s*$"
)


def bracketed(value: str, before: str, after: str) -> str:
    """Return a number as it must be written between these two parts of a formula.

    The square of −3 is (−3)², since −3² is −9. Twice it is 2(−3), since 2−3 is a difference.
    """
    is_negative = _NEGATIVE.match(value) is not None
    is_scientific = _SCIENTIFIC.fullmatch(value) is not None
    would_lose_its_power = (is_negative or is_scientific) and _POWER.match(after)
    would_be_subtracted = is_negative and not _BEFORE_A_TERM.search(before)
    would_split_a_divisor = is_scientific and _DIVISION.search(before)  # as in 1 / 2×10⁹
    if would_lose_its_power or would_be_subtracted or would_split_a_divisor:
        return f"({value})"
    return value
