"""Brackets around a live number in a formula, wherever the formula would otherwise say something else."""

import re

_SCIENTIFIC = re.compile(r"−?([0-9.]+×)?10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_NEGATIVE = re.compile(r"−[0-9]")
_POWER = re.compile(r"\s*[\^⁰¹²³⁴⁵⁶⁷⁸⁹]")
_DIVISION = re.compile(r"(/|÷|\\div)\s*$")
# After any of these a minus sign can only be the sign of the number.
_BEFORE_A_TERM = re.compile(
    r"(^|[=≈≠<>≤≥→←(\[{|,;:&]|\\[ ;\\]|\\text\{[^{}]*\}"
    r"|\\(approx|[lg]eq?|neq?|to|gets|\w*arrow|coloneqq?|q?quad|begin\{\w+\*?\}))\s*$"
)


def bracketed(value: str, before: str, after: str) -> str:
    """Return a number as it must be written between these two parts of a formula.

    The square of −3 is (−3)², since −3² is −9. Twice it is 2(−3), since 2−3 is a difference.
    """
    is_negative, is_scientific = bool(_NEGATIVE.match(value)), bool(_SCIENTIFIC.fullmatch(value))
    needs_brackets = (
        ((is_negative or is_scientific) and _POWER.match(after))
        or (is_negative and not _BEFORE_A_TERM.search(before))
        or (is_scientific and _DIVISION.search(before))
    )
    return f"({value})" if needs_brackets else value
