"""Landscapes have several valleys. They are not linear regression; they show what a bowl spares us."""

from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.base.symbols import symbol
from gdviz.core.costs.newton import bottoms_below
from gdviz.core.costs.objective import Formulas, Objective
from gdviz.i18n import phrase

RIM = 0.16  # Under the bumps lies a shallow bowl with this curvature, which keeps descent on the map.


class Bump(NamedTuple):
    """A Bump is a hill with the shape of a bell. A negative height digs a valley."""

    centre: tuple[float, float]
    height: float
    width: float


# These four functions take symbols as well as arrays, so that "Copy as NumPy" prints the same mathematics.


def _bumps(offsets: Array, heights: Array, widths: Array) -> Array:
    """Return how much each bump adds to J, a row for each. `offsets` is θ − centre."""
    bumps: Array = heights * np.exp(-np.sum(offsets**2, axis=-1, keepdims=True) / (2 * widths**2))
    return bumps


def _value(theta: Array, bumps: Array) -> Array:
    value: Array = 3 + RIM * np.sum(theta**2, axis=-1) / 2 + np.sum(bumps, axis=(-2, -1))
    return value


def _gradient(theta: Array, offsets: Array, bumps: Array, widths: Array) -> Array:
    gradient: Array = RIM * theta - np.sum(bumps / widths**2 * offsets, axis=-2)
    return gradient


def _hessian(offsets: Array, bumps: Array, widths: Array, identity: Array) -> Array:
    rim = (RIM - np.sum(bumps / widths**2, axis=-2, keepdims=True)) * identity
    hessian: Array = rim + np.swapaxes(offsets, -1, -2) @ (bumps / widths**4 * offsets)
    return hessian


class Landscape(Objective):
    """A Landscape is the cost J(θ) = 3 + RIM·‖θ‖²/2 + Σ height·exp(−‖θ − centre‖²/(2·width²))."""

    convex = False
    region: float = 4.0
    scale = 1.0
    steepest = 3.0  # The tests check that this is a true bound.
    typical_distance = 2.0

    def __init__(self, title: str, start: tuple[float, float], bumps: list[Bump]) -> None:
        self.title = title
        self.start = start
        self.free = np.array([True, True])
        self._centres = np.array([bump.centre for bump in bumps])
        self._heights = np.array([[bump.height] for bump in bumps])
        self._widths = np.array([[bump.width] for bump in bumps])

    def value(self, theta: Array) -> Array:
        with quietly():
            _, bumps = self._offsets_and_bumps(theta)
            return _value(theta, bumps)

    def gradient(self, theta: Array) -> Array:
        offsets, bumps = self._offsets_and_bumps(theta)
        return _gradient(theta, offsets, bumps, self._widths)

    def hessian(self, theta: Array) -> Array:
        offsets, bumps = self._offsets_and_bumps(theta)
        return _hessian(offsets, bumps, self._widths, np.eye(2))

    @cached_property
    def minima(self) -> Array:
        valleys = self._centres[self._heights[:, 0] < 0]
        bottoms = bottoms_below(self.value, self.gradient, self.hessian, valleys, reach=self.region)
        # Rounding keeps valleys of equal depth in the order of their bumps.
        return bottoms[np.argsort(self.value(bottoms).round(9), kind="stable")]

    def extent(self, start: Array) -> Array:
        return np.full(2, self.region)

    def formulas(self, theta: Array) -> Formulas:
        constants = {"centres": self._centres, "heights": self._heights, "widths": self._widths}
        centres, heights, widths = map(symbol, constants)
        offsets = theta - centres
        bumps = _bumps(offsets, heights, widths)
        hessian = _hessian(offsets, bumps, widths, symbol("np.eye(2)"))
        return Formulas(_value(theta, bumps), _gradient(theta, offsets, bumps, widths), hessian, constants)

    def _offsets_and_bumps(self, theta: Array) -> tuple[Array, Array]:
        offsets = theta[..., None, :] - self._centres
        return offsets, _bumps(offsets, self._heights, self._widths)


LANDSCAPES = {
    "valleys": Landscape(
        phrase("Three valleys"),
        start=(0.6, 3.3),
        bumps=[
            Bump(centre=(-1.9, -1.4), height=-2.9, width=1.15),
            Bump(centre=(2.1, 1.5), height=-2.1, width=1.0),
            Bump(centre=(-1.7, 2.2), height=-1.6, width=0.9),
            Bump(centre=(1.2, -1.5), height=1.5, width=1.0),
        ],
    ),
    "saddle": Landscape(
        phrase("A saddle"),
        start=(0.05, 3.4),
        bumps=[
            Bump(centre=(-2.0, 0.0), height=-2.4, width=1.15),
            Bump(centre=(2.0, 0.0), height=-2.4, width=1.15),
        ],
    ),
}
