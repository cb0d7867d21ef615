"""These subclasses of pyqtgraph's axes choose round numbers and round dates for ticks.

They never join a scene, and do not build the Qt half of a graphics item. That half is safe only in
the main thread, and exports are drawn in others. The methods that choose ticks are plain Python,
and read only the settings that each `__init__` gives them.

Wherever pyqtgraph passes the `size` of an axis, it is counted here in labels and not in pixels.
"""

import math

from pyqtgraph import AxisItem, DateAxisItem
from pyqtgraph.graphicsItems.DateAxisItem import (
    DAY_SPACING,
    MINUTE_SPACING,
    MONTH_SPACING,
    SECOND_SPACING,
    YEAR_SPACING,
    TickSpec,
    ZoomLevel,
    makeMStepper,
    makeSStepper,
    makeYStepper,
    utcfromtimestamp,
)

from gdviz.text.numbers import brief

FEWEST_INTERVALS = 2.25  # AxisItem divides even the shortest axis into at least so many intervals.
WIDEST_JUMP = 2.5  # Among the round spacings 1, 2, 5, 10 and so on, each is at most this times the last.
WIDEST_SPACING = 1e307  # AxisItem's arithmetic overflows beyond this.
MOST_DIGITS = 15  # A float has no more.


class NumberAxisItem(AxisItem):  # type: ignore[misc]
    """A NumberAxisItem puts ticks at the multiples of a round spacing, which is never below `finest`."""

    def __init__(self, finest: float) -> None:
        self.scale, self.logMode, self.style = 1.0, False, {"maxTickLevel": 0}
        self._tickSpacing, self._tickDensity = None, 1.0
        self._finest = finest

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        """Return the finest spacing that leaves room for the labels, yet gives at least two ticks.

        AxisItem's own choice takes no account of the labels, so it crowds a small plot with large text.
        """
        needed = max((high - low) / size, self._finest) * 0.999  # Rounding must not reject an exact fit.
        spacing = self._round_down(needed * WIDEST_JUMP)
        while (finer := self._round_down(0.9 * spacing)) >= self._finest:
            has_two_ticks = math.floor(high / spacing) > math.ceil(low / spacing)
            if finer < needed and has_two_ticks:
                break
            spacing = finer
        return [(spacing, 0.0)]

    def tickStrings(self, values: list[float], _scale: float, spacing: float) -> list[str]:
        """Write the values as gdviz writes any number, with enough digits to tell them apart."""
        largest_multiple = round(max(map(abs, values), default=0.0) / spacing)
        digits = min(len(str(largest_multiple)) + 1, MOST_DIGITS)
        return [brief(value, digits) for value in values]

    def _round_down(self, spacing: float) -> float:
        """Return the largest round spacing that is no larger than this one."""
        span = min(spacing, WIDEST_SPACING) * FEWEST_INTERVALS
        ((rounded, _offset),) = super().tickSpacing(0.0, span, size=1)
        return float(rounded)


def _next_month(seconds: float, months: int, first: bool) -> float:
    """Return the next tick that is a multiple of so many months after a January.

    pyqtgraph counts from the first month in view, which would move the ticks as the plot is panned.
    """
    months_past_a_tick = (utcfromtimestamp(seconds).month - 1) % months
    return float(makeMStepper(1)(seconds, months - months_past_a_tick, first))


# The formats are all digits, which read the same in every language. `autoSkip` lists the round multiples.
# Hours are counted in minutes, because pyqtgraph shifts its hours by the computer's time zone.
_UNITS_WITHIN_A_YEAR = (
    TickSpec(SECOND_SPACING, makeSStepper(SECOND_SPACING), "%H:%M:%S", autoSkip=[1, 5, 15, 30]),
    TickSpec(
        MINUTE_SPACING,
        makeSStepper(MINUTE_SPACING),
        "%m-%d %H:%M",
        autoSkip=[1, 5, 15, 30, 60, 180, 360, 720],
    ),
    TickSpec(DAY_SPACING, makeSStepper(DAY_SPACING), "%Y-%m-%d", autoSkip=[1, 2, 7, 14]),
    TickSpec(MONTH_SPACING, _next_month, "%Y-%m", autoSkip=[1, 2, 3, 6]),
)
_YEARS = TickSpec(YEAR_SPACING, makeYStepper(1), "%Y", autoSkip=[1, 2, 5])


class CalendarAxisItem(DateAxisItem):  # type: ignore[misc]
    """A CalendarAxisItem puts ticks on whole seconds, minutes, days, months or years.

    Its values are seconds since 1970 began, in no time zone.
    """

    def __init__(self) -> None:
        self.utcOffset = 0

    def setZoomLevelForDensity(self, seconds_per_label: float) -> None:
        """Choose the finest unit that has a round multiple with room for a label."""
        roomy = (
            unit for unit in _UNITS_WITHIN_A_YEAR if unit.spacing * unit.autoSkip[-1] > seconds_per_label
        )
        self.zoomLevel = ZoomLevel([next(roomy, _YEARS)], exampleText="")
        self.zoomLevel.utcOffset = self.utcOffset
        self.minSpacing = seconds_per_label
