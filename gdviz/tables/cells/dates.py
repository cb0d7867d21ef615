"""This module reads dates as people write them, and gives each as the seconds since 1970 began."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache

import numpy as np

from gdviz.core.base.arrays import Array

DAY_FIRST, MONTH_FIRST = "dmy", "mdy"

_EPOCH = datetime(1970, 1, 1)
_FIRST_SHORT_YEAR_OF_THE_1900S = 69  # As in POSIX, '68 is 2068 and '69 is 1969.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_MONTH_NAME = rf"(?P<month_name>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"  # This matches Jan, Jan. and January.
_DATE_FORMS = (
    # This matches 2024-01-31.
    r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
    # This matches 31/01/2024 and 1/31/24, in which either the left or the middle number is the day.
    r"(?P<left>\d\d?)(?P<mark>[-/.])(?P<middle>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
    # This matches 2024-01.
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)",
    # This matches 2024年1月31日.
    r"(?P<year>\d{4})年(?P<month>\d\d?)月(?:(?P<day>\d\d?)日)?",
    # This matches 31 Jan 2024.
    rf"(?P<day>\d\d?)[- ]{_MONTH_NAME}[-, ]+(?P<year>\d{{4}}|\d\d)",
    # This matches Jan 31, 2024 and Jan 2024.
    rf"{_MONTH_NAME}(?: (?P<day>\d\d?),?)?[- ](?P<year>\d{{4}})",
)
# This matches 9:30 pm and 21:30:15.5.
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))? ?(?P<half_of_day>[ap]m)?"
_ZONE = r"Z|UTC|(?P<zone_sign>[-+])(?P<zone_hours>\d\d):?(?P<zone_minutes>\d\d)"  # This matches Z and +02:00.
_TIME_IF_ANY = rf"(?:[T ,]+{_CLOCK} ?(?:{_ZONE})?)?"  # This matches T09:30+02:00, and nothing at all.
# This finds what every date's shape has, such as 9999- or 9/99/9 or Jan 99. It is a quick first test.
_HINT_OF_A_DATE = re.compile(r"9999[-/年]|9[-/.]99?[-/.]9|[a-zA-Z]{3}.*99")

DateParts = dict[str, str]  # This has the text of each part of a date, under its name in the patterns above.


def looks_like_date(shape: str) -> bool:
    """Tell whether a cell's shape, in which every digit is a 9, is that of a date."""
    return _HINT_OF_A_DATE.search(shape) is not None and _parts_of(shape) is not None


def order_of(cells: Iterable[str]) -> str | None:
    """Work out from a column's cells whether 1/2/2024 has its day or its month first.

    Return None if nothing tells and it makes a difference.
    """
    order_matters = False
    for cell in cells:
        parts = _parts_of(cell)
        if parts is None:
            continue
        if "left" in parts:
            left, middle = int(parts["left"]), int(parts["middle"])
            if middle > len(_MONTHS):
                return MONTH_FIRST
            if left > len(_MONTHS) or parts["mark"] == ".":  # No one writes month.day.year.
                return DAY_FIRST
            if left != middle:
                order_matters = True
        elif not order_matters:
            break  # In this column the year comes first, or the month has a name.
    return None if order_matters else DAY_FIRST


def seconds_of(cells: list[str], order: str) -> Array:
    """Return each cell's date in seconds since 1970, and NaN for a cell that is not a date."""
    known = {cell: _seconds(cell, order) for cell in set(cells)}  # Dates repeat, so each is read only once.
    return np.array([known[cell] for cell in cells])


def seconds_of_digits(values: Array) -> Array | None:
    """Read numbers such as 20240131 as dates, in seconds since 1970. Return None unless every one is."""
    numbers = np.unique(values[~np.isnan(values)])
    if len(numbers) == 0 or (numbers % 1).any():
        return None
    if numbers.min() < 1000_00_00 or numbers.max() > 3000_00_00:  # The years run from 1000 to 2999.
        return None
    written = [f"{digits[:4]}-{digits[4:6]}-{digits[6:]}" for digits in map(str, numbers.astype(int))]
    seconds = seconds_of(written, DAY_FIRST)
    if np.isnan(seconds).any():
        return None
    return np.interp(values, numbers, seconds)  # This looks each value up, and leaves NaN as it is.


def moment_at(seconds: float) -> datetime:
    """Return the date and time that is so many seconds after 1970 began."""
    return _EPOCH + timedelta(seconds=seconds)


@cache
def _date_patterns() -> list[re.Pattern[str]]:
    """Compile the forms of a date when they are first needed, which for most tables is never."""
    return [re.compile(form + _TIME_IF_ANY, re.IGNORECASE) for form in _DATE_FORMS]


def _parts_of(cell: str) -> DateParts | None:
    cell = cell.strip()
    for pattern in _date_patterns():
        if match := pattern.fullmatch(cell):
            return {name: text for name, text in match.groupdict().items() if text}
    return None


def _seconds(cell: str, order: str) -> float:
    parts = _parts_of(cell)
    if parts is None:
        return np.nan
    month, day = _month_and_day(parts, order)
    try:
        moment = datetime(_year(parts), month, day, _hour(parts), int(parts.get("minute", 0)))
    except ValueError:  # There is no such day, as with 31 February.
        return np.nan
    local = (moment - _EPOCH).total_seconds() + float(parts.get("second", 0))
    return local - _seconds_ahead_of_utc(parts)


def _year(parts: DateParts) -> int:
    year = int(parts["year"])
    if len(parts["year"]) > 2:
        return year
    century = 2000 if year < _FIRST_SHORT_YEAR_OF_THE_1900S else 1900
    return century + year


def _month_and_day(parts: DateParts, order: str) -> tuple[int, int]:
    """Return the numbers of the month and the day. A month by itself stands for its first day."""
    if "left" in parts:
        left, middle = int(parts["left"]), int(parts["middle"])
        return (middle, left) if order == DAY_FIRST else (left, middle)
    day = int(parts.get("day", 1))
    if "month_name" in parts:
        return _MONTHS.index(parts["month_name"].lower()) + 1, day
    return int(parts["month"]), day


def _hour(parts: DateParts) -> int:
    """Return the hour on a clock of 24 hours, on which 12 am is 0."""
    hour = int(parts.get("hour", 0))
    if "half_of_day" not in parts:
        return hour
    if parts["half_of_day"].lower() == "pm":
        return hour % 12 + 12
    return hour % 12


def _seconds_ahead_of_utc(parts: DateParts) -> int:
    if "zone_sign" not in parts:
        return 0
    seconds = 3600 * int(parts["zone_hours"]) + 60 * int(parts["zone_minutes"])
    return -seconds if parts["zone_sign"] == "-" else seconds
