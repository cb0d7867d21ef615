"""Telling the dollar signs of prices and units from those around a formula."""

import re

_CURRENCY = r"(?<![A-Za-z])(?:US|HK|AU|CA|NZ|NT|SG|MX|[ACRSkKM]|bn)"  # as in US$ and k$
_AMOUNT_OR_CURRENCY = re.compile(rf"(?:\d|{_CURRENCY})$")
_OPENING, _CLOSING = ("(", "[", "（"), (")", "]", "）")
_INTERVAL = re.compile(r"\][^,\s]+ ?, ?[^,\s]+\[")  # as the French write ]0, 1[
_AMOUNT = re.compile(r"[\d{]")  # a brace begins a live number
_PUNCTUATION = re.compile(r"[-–/,.;:)\]，。、；）]|[\u2e80-\ud7ff]")
_PROSE = re.compile(r" (?!log|ln|sin|cos|tan|exp|max|min|mod)[a-z]{2,} |[\u2e80-\ud7ff]")
_ALGEBRA = re.compile(r"[=+−^_<>*]| - ")


def is_money(before: str, between: str) -> bool:
    """Tell whether two dollar signs are money, given the words before the first and those between them."""
    if "\\" in between:
        return False
    brackets = [letter for letter in between if letter in _OPENING + _CLOSING]
    if brackets and brackets[0] in _CLOSING and brackets[-1] in _OPENING:  # Rent ($) against price ($)
        return not _INTERVAL.fullmatch(between)
    ends_with_bracket = between.endswith(_OPENING)
    if _ALGEBRA.search(between) or not (ends_with_bracket or ends_in_money(between)):
        return False
    if ends_in_money(before) and _PUNCTUATION.match(between):  # US$/HK$, or 5$-6$
        return True
    if not (_AMOUNT.match(between) or _PUNCTUATION.match(between)):
        return False
    return ends_with_bracket or bool(_PROSE.search(between))  # $5 is 39 in HK$


def ends_in_money(words: str) -> bool:
    """Tell whether a dollar sign straight after these words would be a currency's, as in 5$ and US$."""
    return bool(_AMOUNT_OR_CURRENCY.search(words[-4:]))
