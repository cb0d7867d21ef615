"""This module tells whether a point is a minimum of a typed function, from J and its slopes all round it."""

from collections.abc import Callable

import numpy as np

from gdviz.core.base.arrays import NOISE, Array, length, quietly
from gdviz.core.base.caching import cached_property

USUAL_RADIUS = 1e-3  # This is the circle's radius near the origin. It grows slowly further out.
SECTORS = 24  # The circle is searched in so many parts.
WIDER = 30  # A rise too slight for J's digits is sought again on a circle this many times as wide.
NARROWER = 1e-2, 1e-4, 1e-6  # These shares of the usual radius suit a minimum close to a pole or an edge.
INNER = 1e-4  # A second circle, close to the centre, has this share of the first one's radius.
MOST_INNER_RISE = 0.05  # If J makes more than this share of its rise within the inner circle, it has a pole.
ZOOMS = 18  # Each zoom finds the lowest point of a sector four times as exactly.


def usual_radius(centre: Array) -> float:
    """Return the distance from a point within which two minima cannot be told apart."""
    return float(USUAL_RADIUS * np.sqrt(1 + length(centre)))


class Surroundings:
    """Surroundings are J on a small circle, whose centre is a minimum if J is nowhere lower than there."""

    def __init__(
        self,
        value: Callable[[Array], Array],
        gradient: Callable[[Array], Array],
        centre: Array,
        share: float = 1.0,
    ) -> None:
        """Look on a circle that has this share of the usual radius."""
        self._value = value
        self._gradient = gradient
        self._centre = centre
        self._radius = share * usual_radius(centre)
        self._angles = np.linspace(0, 2 * np.pi, SECTORS, endpoint=False)
        # With one variable, the circle is just the two points either side.
        self._ways = _unit_vectors(self._angles) if len(centre) == 2 else np.array([[1.0], [-1.0]])
        # What differs between points as close as these is put down to rounding.
        self._neighbours = centre + 1e-12 * (1 + length(centre)) * self._ways

    @cached_property
    def is_minimum(self) -> bool:
        """Tell whether the centre is a minimum, alone or among many, and not a saddle, ledge or pole."""
        if not np.isfinite(self._value(self._centre)):
            return False
        with quietly():
            outer_rises = self._rises(self._ways)
            inner_rises = self._rises(INNER * self._ways)
            is_at_the_bottom = inner_rises.min() >= -self._rounding - INNER * outer_rises.min()
            last_digits = 2 * NOISE * abs(self._value(self._centre))
            inner_rise = max(inner_rises.max(), self._rounding)
            is_a_pole = inner_rise > MOST_INNER_RISE * outer_rises.max() + last_digits
            if is_a_pole or not is_at_the_bottom:
                return False
            return self._least_rise >= -self._rounding and not self._slopes_away

    @property
    def is_isolated(self) -> bool:
        """Tell whether J is higher all round, so that no valley runs through the point."""
        return self._least_rise > self._rounding

    @property
    def is_level(self) -> bool:
        """Tell whether J has no slope at all on the circle."""
        return not self._gradient(self._centre + self._radius * self._ways).any()

    @property
    def axis_ends(self) -> Array:
        """Return the points where the circle meets the axes: those after its centre, and those before."""
        offsets = self._radius * np.eye(len(self._centre))
        return np.asarray(self._centre + np.array([offsets, -offsets]))

    @cached_property
    def _rounding(self) -> float:
        """Return how much J can differ here by rounding alone."""
        values = self._value(np.vstack([self._neighbours, self._centre]))
        return float(np.ptp(values) + NOISE * np.abs(values).max())

    @cached_property
    def _least_rise(self) -> float:
        """Return J's least rise from the centre to the circle, or to a wider one if rounding hides it."""
        rise = self._least_rise_at(1.0)
        if abs(rise) > self._rounding:
            return rise
        further_out = self._least_rise_at(WIDER)
        return rise if np.isnan(further_out) else further_out

    def _least_rise_at(self, radii: float) -> float:
        """Return J's least rise at this many radii, searching each sector for a narrow valley."""
        if len(self._centre) == 1:
            return float(self._rises(radii * self._ways).min())
        angles, reach = self._angles, np.pi / SECTORS
        for _ in range(ZOOMS):
            tried = angles[:, None] + reach * np.linspace(-1, 1, 9)
            lowest = self._rises(radii * _unit_vectors(tried)).argmin(axis=1)
            angles, reach = tried[np.arange(SECTORS), lowest], reach / 4
        return float(self._rises(radii * _unit_vectors(angles)).min())

    @property
    def _slopes_away(self) -> bool:
        """Tell whether J still falls along an axis, by the slope, which shows what J's digits cannot."""
        ends_after, ends_before = self.axis_ends
        slopes_after = self._gradient(ends_after).diagonal()
        slopes_before = self._gradient(ends_before).diagonal()
        rounding = np.ptp(self._gradient(self._neighbours), axis=0)
        return bool(((slopes_after < -rounding) | (slopes_before > rounding)).any())

    def _rises(self, ways: Array) -> Array:
        """Return how much higher J is than at the centre, at each of these offsets in radii."""
        with quietly():
            return self._value(self._centre + self._radius * ways) - self._value(self._centre)


def surroundings_of(
    value: Callable[[Array], Array], gradient: Callable[[Array], Array], centre: Array
) -> Surroundings:
    """Look round a point on the usual circle, or on a narrower one if only that shows a strict minimum."""
    usual = Surroundings(value, gradient, centre)
    if usual.is_minimum:
        return usual
    for share in NARROWER:
        narrower = Surroundings(value, gradient, centre, share)
        if narrower.is_minimum and narrower.is_isolated:
            return narrower
    return usual


def _unit_vectors(angles: Array) -> Array:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)
