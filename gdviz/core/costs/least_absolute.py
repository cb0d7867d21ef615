"""This module has the cost of a fit by absolute errors, and finds its minimum."""

from itertools import islice

import numpy as np

from gdviz.core.base.arrays import Array, length, quietly
from gdviz.core.costs.any_loss import BoundedSlopes
from gdviz.core.costs.newton import newton, solve

MOST_ROUNDS = 150
# The search rounds the corner of |e| off to √(e² + ε²). It shrinks ε from the first of these
# until it is below the second.
FIRST_SOFTNESS = 0.1
LAST_SOFTNESS = 1e-11
ALMOST_1 = 1 - 1e-14  # A slope of exactly ±1 would leave a row with no curvature at all.
LEVEL = 1e-12  # A θ whose J − J* is within this share of a useless one's is itself a minimum.
NO_EFFECT = 1e-9  # A θ that moves the predictions by less than this share of σ(y) is 0.


class LeastAbsolute(BoundedSlopes):
    """This is the cost of absolute errors. It is made of flat faces, which meet in corners."""

    def minimum_near(self, theta: Array) -> Array | None:
        """Return the minimum, or θ itself if that is as low, since J may be level between its corners."""
        best = super().minimum_near(theta)
        if best is None:
            return None
        is_as_low = self.excess(theta) <= LEVEL * self.scale
        return np.where(is_as_low[..., None], theta, best)

    def _minimum(self) -> Array:
        rows, penalty, basis = self._whitened()
        if not len(basis):  # No θ makes any difference.
            return np.zeros(self.size)
        unit = self.model.y_spread  # In this unit nothing overflows.
        theta = _absolute_minimum(rows, self.model.y / unit, penalty * unit) @ basis * unit
        effects = np.abs(theta) * length(self.model.design.T)
        return np.where(effects < NO_EFFECT * unit, 0.0, theta)


class _SoftenedErrors:
    """This is Σ √(e² + ε²) over whitened rows, plus the penalty. ε is its `softness`.

    Plain Newton moves would overshoot as the corners sharpen. So it keeps an estimate of each row's slope
    at the minimum, and takes the curvature from that. This is the primal-dual form of Newton's method.
    """

    def __init__(self, rows: Array, y: Array, penalty: Array) -> None:
        self._rows = rows
        self._y = y
        self._penalty = penalty
        self._final_slopes = np.zeros(len(y))
        self.softness = FIRST_SOFTNESS
        self.expected_fall = np.inf  # The latest move would lower the cost by this, if the slope held.

    def value(self, points: Array) -> Array:
        sizes = np.sqrt((points @ self._rows.T - self._y) ** 2 + self.softness**2)
        return np.asarray(sizes.sum(axis=-1) + (points @ self._penalty * points).sum(axis=-1) / 2)

    def move_from(self, point: Array) -> Array:
        """Return Newton's move, and bring the estimates of the final slopes up to date."""
        rows = self._rows
        errors = rows @ point - self._y
        sizes = np.sqrt(errors**2 + self.softness**2)
        slopes = errors / sizes
        curvatures = (1 - self._final_slopes * errors / sizes) / sizes
        gradient = slopes @ rows + self._penalty @ point
        move = solve((rows.T * curvatures) @ rows + self._penalty, -gradient)
        self._final_slopes = np.clip(slopes + curvatures * (rows @ move), -ALMOST_1, ALMOST_1)
        self.expected_fall = float(-gradient @ move)
        return move


def _absolute_minimum(rows: Array, y: Array, penalty: Array) -> Array:
    """Find the minimum for whitened rows and a y whose spread is 1, by sharpening the corners in stages."""
    cost = _SoftenedErrors(rows, y, penalty)
    point = y @ rows / len(y)  # On whitened rows, this is about the least-squares fit.
    rounds_left = MOST_ROUNDS
    with quietly():
        while rounds_left:
            for step in islice(newton(cost.value, cost.move_from, point), rounds_left):
                point = step.after
                rounds_left -= 1
                if cost.expected_fall < cost.softness:
                    break
            if cost.softness < LAST_SOFTNESS:
                break
            cost.softness /= 10
    return point
