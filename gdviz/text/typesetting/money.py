"""This module tells the dollar signs of prices and units from those around a formula."""

import re

_OPENING, _CLOSING = ("(", "[", "（"), (")", "]", "）")
_CHARACTERS_SEARCHED = 4  # before a dollar sign; they hold the longest currency and what precedes it

_CURRENCY = r"(?<![A-Za-z])(?:US|HK|AU|CA|NZ|NT|SG|MX|[ACRSkKM]|bn)"  # matches the US of US$ and the k of k$
_ENDS_IN_AMOUNT_OR_CURRENCY = re.compile(rf"(?:\d|{_CURRENCY})$")  # is found in "costs 5" and in "in US"
_INTERVAL = re.compile(r"\][^,\s]+ ?, ?[^,\s]+\[")  # matches ]0, 1[, as the French write an open interval
_AMOUNT = re.compile(r"[\d{]")  # matches the start of 50, and of a live number such as {cost}
_CHINESE = r"[\u2e80-\ud7ff]"  # matches 元, or any other character of Chinese, Japanese or Korean
_PUNCTUATION = re.compile(
    rf"[-–/,.;:)\]，。、；）]|{_CHINESE}"
)  # matches what follows the $ in 5$/kg and 5$的
_PROSE = re.compile(
    rf" (?!log|ln|sin|cos|tan|exp|max|min|mod)[a-z]{{2,}} |{_CHINESE}"
)  # finds " is ", not " ln "
_ALGEBRA = re.compile(r"[=+−^_<>*]| - ")  # is found in x^2 and in "a - b", but not in 5-6


def is_money(before: str, between: str) -> bool:
    """Tell whether two dollar signs are money, given the words before the first and those between them."""
    if "\\" in between:  # only a formula has commands
        return False
    brackets = [letter for letter in between if letter in _OPENING + _CLOSING]
    if brackets and brackets[0] in _CLOSING and brackets[-1] in _OPENING:  # as in Rent ($) against price ($)
        return not _INTERVAL.fullmatch(between)
    if _ALGEBRA.search(between):
        return False
    second_opens_a_unit = between.endswith(_OPENING)  # as in $5 for a price ($)
    if not (second_opens_a_unit or ends_in_money(between)):
        return False
    begins_with_punctuation = _PUNCTUATION.match(between) is not None
    if begins_with_punctuation and ends_in_money(before):  # as in US$/HK$ and 5$-6$
        return True
    if not (begins_with_punctuation or _AMOUNT.match(between)):
        return False
    return second_opens_a_unit or _PROSE.search(between) is not None  # as in $5 is 39 in HK$


def ends_in_money(words: str) -> bool:
    """Tell whether a dollar sign straight after these words would be a currency's, as in 5$ and US$."""
    return _ENDS_IN_AMOUNT_OR_CURRENCY.search(words[-_CHARACTERS_SEARCHED:]) is not None
