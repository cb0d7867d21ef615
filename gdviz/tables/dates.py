"""Dates as people write them."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache

import numpy as np

from gdviz.core.base.arrays import Array

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_TIME = (
    r"(?:[T ,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))? ?(?P<half>[ap]m)?"
    r" ?(?:Z|UTC|(?P<sign>[-+])(?P<zone_hours>\d\d):?(?P<zone_minutes>\d\d))?)?"
)
_FORMS = [
    form + _TIME  # compiled when first needed, which for most tables is never
    for form in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<next>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)",
        r"(?P<year>\d{4})年(?P<month>\d\d?)月(?:(?P<day>\d\d?)日)?",
        rf"(?P<day>\d\d?)[- ]{_MONTH}[-, ]+(?P<year>\d{{4}}|\d\d)",
        rf"{_MONTH}(?: (?P<day>\d\d?),?)?[- ](?P<year>\d{{4}})",
    )
]
_EPOCH = datetime(1970, 1, 1)


def looks_like_date(shape: str) -> bool:
    """In a cell's shape, every digit is a 9."""
    return bool(re.search(r"9999[-/年]|9[-/.]99?[-/.]9|[a-zA-Z]{3}.*99", shape)) and _parts(shape) is not None


def order_of(cells: Iterable[str]) -> str | None:
    """Whether 1/2/2024 is "dmy" or "mdy" in this column. None if nothing tells, and it matters."""
    matters = False
    for parts in filter(None, map(_parts, cells)):
        if "first" in parts:
            first, following = int(parts["first"]), int(parts["next"])
            if first > 12 or following > 12 or parts["mark"] == ".":  # no one writes month.day.year
                return "mdy" if following > 12 else "dmy"
            matters |= first != following
        elif not matters:
            break  # the year comes first, or the month has a name
    return None if matters else "dmy"


def seconds_of(cells: list[str], order: str) -> Array:
    """Since 1970, and NaN for what is not a date. Dates repeat, so each is worked out once."""
    known = {cell: _seconds(cell, order) for cell in set(cells)}
    return np.array([known[cell] for cell in cells])


def seconds_of_digits(values: Array) -> Array | None:
    """As seconds_of(), if every one of these numbers is a date written as 20240131."""
    known = np.unique(values[~np.isnan(values)])
    if not len(known) or known[0] < 10_000_000 or known[-1] > 30_000_000 or (known % 1).any():
        return None
    seconds = seconds_of([f"{n // 10_000}-{n // 100 % 100}-{n % 100}" for n in map(int, known)], "dmy")
    return None if np.isnan(seconds).any() else np.interp(values, known, seconds)


def moment_at(seconds: float) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [re.compile(form, re.IGNORECASE) for form in _FORMS]


def _parts(cell: str) -> dict[str, str] | None:
    cell = cell.strip()
    for form in _patterns():
        if match := form.fullmatch(cell):
            return {name: text for name, text in match.groupdict().items() if text}
    return None


def _seconds(cell: str, order: str) -> float:
    parts = _parts(cell)
    if parts is None:
        return np.nan
    year, day = int(parts["year"]), parts.get("day", 1)
    month = _MONTHS.index(parts["name"].lower()) + 1 if "name" in parts else parts.get("month", 1)
    if "first" in parts:
        day, month = (parts["first"], parts["next"]) if order == "dmy" else (parts["next"], parts["first"])
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900
    hour = int(parts.get("hour", 0))
    if "half" in parts:
        hour = hour % 12 + (12 if parts["half"].lower() == "pm" else 0)
    zone = 3600 * int(parts.get("zone_hours", 0)) + 60 * int(parts.get("zone_minutes", 0))
    try:
        moment = datetime(year, int(month), int(day), hour, int(parts.get("minute", 0)))
    except ValueError:
        return np.nan
    local = (moment - _EPOCH).total_seconds() + float(parts.get("second", 0))
    return local + zone if parts.get("sign") == "-" else local - zone
