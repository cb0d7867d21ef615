"""Ticks for columns whose numbers stand for dates or for two words."""

import math
from datetime import datetime, timedelta

from gdviz.core.data.dataset import Column
from gdviz.render.plots.scales import LINEAR, Count, Linear, Ticks

_MINUTES = (1, 5, 15, 30, 60, 180, 360, 720)
_DAYS = (1, 2, 7, 14)
_MONTHS = (1, 2, 3, 6)
_DAY = timedelta(days=1)


def scale_of(column: Column) -> Linear:
    return Dates(column) if column.day_zero else Words(column.words) if column.words else LINEAR


class Words(Linear):
    def __init__(self, words: tuple[str, str]) -> None:
        self._words = words

    def ticks(self, low: float, high: float, most: float) -> Ticks:
        return [(value, word[:14]) for value, word in enumerate(self._words) if low <= value <= high]


class Dates(Linear):
    """Ticks fall on whole years, months, days or minutes: the finest of these that has room."""

    def __init__(self, column: Column) -> None:
        self._column = column

    def ticks(self, low: float, high: float, most: float) -> Ticks:
        zero, first, last = map(self._column.date_at, (0.0, low, high))
        if zero is None or first is None or last is None or not 1 < first.year <= last.year < 9999:
            return super().ticks(low, high, most)  # zoomed out beyond the calendar
        moments, form = _round_moments(first, last, (high - low) / max(most, 2))
        ticks = [((moment - zero) / _DAY, moment.strftime(form)) for moment in moments]
        return [tick for tick in ticks if low <= tick[0] <= high] or super().ticks(low, high, most)


def _round_moments(first: datetime, last: datetime, days_apart: float) -> tuple[list[datetime], str]:
    """From about the first to about the last, and how to write them."""
    midnight = datetime(first.year, first.month, first.day)
    steps = [*(timedelta(minutes=minutes) for minutes in _MINUTES), *(days * _DAY for days in _DAYS)]
    if step := next((step for step in steps if step / _DAY >= days_apart), None):
        counts = range(int((first - midnight) / step), math.ceil((last - midnight) / step) + 1)
        return [midnight + count * step for count in counts], "%Y-%m-%d" if step >= _DAY else "%m-%d %H:%M"
    years = range(first.year, last.year + 1)
    if months := next((months for months in _MONTHS if 30.5 * months >= days_apart), None):
        return [datetime(year, month, 1) for year in years for month in range(1, 13, months)], "%Y-%m"
    ticks = Count().ticks(first.year, last.year + 0.5, 1 + (last - first) / _DAY / days_apart)
    return [datetime(round(year), 1, 1) for year, _ in ticks], "%Y"
