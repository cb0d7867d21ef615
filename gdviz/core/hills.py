"""Landscapes with several valleys. They are not linear regression; they show what a bowl spares us."""

from functools import cached_property

import numpy as np

from gdviz.core.arrays import COST_WITHIN, EFFECT_WITHIN, THETA_WITHIN, Array, Mask, half_square, quietly
from gdviz.i18n import phrase

RIM = 0.16  # the curvature of the shallow bowl under the bumps, which keeps descent on the map


class Hills:
    """J(θ) = base + RIM·‖θ‖²/2 + Σ height·exp(−‖θ − centre‖²/(2·width²))."""

    size = 2
    reach = 4.0  # everything of interest lies within ±reach
    scale = 1.0
    steepest = 3.0  # a bound on the curvature, which the tests check

    def __init__(
        self, title: str, start: tuple[float, float], bumps: list[tuple[float, float, float, float]]
    ) -> None:
        """Each bump is (θ₀, θ₁, height, width); a negative height digs a valley."""
        self.title, self.start = title, start
        self.free = np.array([True, True])
        table = np.array(bumps)
        self.centres, self.heights, self.widths = table[:, :2], table[:, 2], table[:, 3]

    def value(self, theta: Array) -> Array:
        with quietly():
            return np.asarray(3 + RIM * half_square(theta) + self._bumps(theta)[1].sum(axis=-1))

    def gradient(self, theta: Array) -> Array:
        offsets, heights = self._bumps(theta)
        return np.asarray(RIM * theta - np.einsum("...b,...bj->...j", heights / self.widths**2, offsets))

    def excess(self, theta: Array) -> Array:
        return np.maximum(self.value(theta) - self.lowest, 0.0)

    def has_arrived(self, theta: Array) -> Mask:
        """At the bottom of any valley."""
        best = self.minimum_near(theta)
        with quietly():
            near = np.abs(theta - best) <= np.maximum(THETA_WITHIN * np.abs(best), EFFECT_WITHIN)
            return np.asarray(near.all(axis=-1) & (self.value(theta) - self.value(best) <= COST_WITHIN))

    def minimum_near(self, theta: Array) -> Array:
        return np.asarray(self.minima[half_square(self.minima - theta[..., None, :]).argmin(axis=-1)])

    def to_original(self, theta: Array) -> Array:
        return theta

    @cached_property
    def minima(self) -> Array:
        """The bottom of each valley, deepest first."""
        bottoms = self.centres[self.heights < 0]
        for _ in range(300):
            bottoms = bottoms - self.gradient(bottoms) / self.steepest
        return bottoms[np.argsort(self.value(bottoms))]

    @cached_property
    def lowest(self) -> float:
        return float(self.value(self.minima[0]))

    def _bumps(self, theta: Array) -> tuple[Array, Array]:
        offsets = theta[..., None, :] - self.centres
        squares = np.einsum("...j,...j->...", offsets, offsets)
        return offsets, self.heights * np.exp(-squares / (2 * self.widths**2))


LANDSCAPES = {
    "valleys": Hills(
        phrase("Three valleys"),
        start=(0.6, 3.3),
        bumps=[(-1.9, -1.4, -2.9, 1.15), (2.1, 1.5, -2.1, 1.0), (-1.7, 2.2, -1.6, 0.9), (1.2, -1.5, 1.5, 1)],
    ),
    "saddle": Hills(
        phrase("A saddle"),
        start=(0.05, 3.4),
        bumps=[(-2.0, 0.0, -2.4, 1.15), (2.0, 0.0, -2.4, 1.15)],
    ),
}
