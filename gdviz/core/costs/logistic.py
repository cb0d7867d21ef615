"""This module has the cost of logistic regression, and finds its minimum if it has one.

A row's margin is its score, with the sign turned so that a margin above 0 is a right answer.
"""

from itertools import islice

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.costs.any_loss import BoundedSlopes
from gdviz.core.costs.newton import inverse_times, newton, solve

MOST_ROUNDS = 150
WARM_UP_ROWS = 2_000  # A long table's search starts from the minimum of a sample of so many rows.
TIE = 1e-7  # A row whose margin is within this share of the largest one lies on the boundary.
LAST_MOVE = 1e-7  # After a Newton move that changes no margin by this much, only rounding is left.


class Logistic(BoundedSlopes):
    """This is the cost of two classes under the log loss. It has no minimum if they can be separated."""

    @property
    def separable(self) -> bool:
        return self.model.examples.m > 0 and len(self.minima) == 0 and not self.ill_conditioned

    def newton_direction(self, theta: Array) -> Array:
        """Return H⁻¹∇J, which keeps its size as the classes part, although ∇J and H fade to nothing.

        So each row's part is found from its margin, where h − y would round to 0, and in units of the
        largest curvature, where it would underflow.
        """
        model, basis = self.model, self._basis
        signs = 2 * model.y - 1
        penalties = model.penalties / self._share_of_a_row
        with quietly():
            margins = (theta @ model.design.T) * signs
            log_errors = -np.logaddexp(0, margins)
            log_curvatures = 2 * log_errors + margins
            if not penalties.any():  # With a penalty, H cannot fade.
                log_unit = log_curvatures.max(axis=-1, keepdims=True, initial=-np.inf)
                log_errors, log_curvatures = log_errors - log_unit, log_curvatures - log_unit
            errors, curvatures = np.exp(log_errors), np.exp(log_curvatures)
            rows = model.design @ basis.T
            gradient = -(signs * errors) @ rows + (penalties * theta) @ basis.T
            hessian = (rows.T * curvatures[..., None, :]) @ rows + (basis * penalties) @ basis.T
            return inverse_times(hessian, gradient) @ basis

    def _minimum(self) -> Array | None:
        rows, penalty, basis = self._whitened()
        if not len(basis):  # No θ makes any difference.
            return np.zeros(self.size)
        best = _logistic_minimum(rows, self.model.y, penalty)
        return None if best is None else best @ basis

    def _loss_of_guessing(self) -> float:
        """Return ½, as if the classes were a y with a variance of 1."""
        return 0.5


def _logistic_minimum(rows: Array, y: Array, penalty: Array) -> Array | None:
    """Find the minimum for whitened rows.

    There is none if the classes can be separated, perhaps but for ties. Newton's moves then head that way.
    """
    signed_rows = rows * (2 * y - 1)[:, None]
    has_one_class = y.min() == y.max()

    def value(points: Array) -> Array:
        margins = points @ signed_rows.T
        losses = np.log1p(np.exp(-np.abs(margins))) - np.minimum(margins, 0)
        return np.asarray(losses.sum(axis=-1) + (points @ penalty * points).sum(axis=-1) / 2)

    def move_from(point: Array) -> Array:
        errors = 1 / (1 + np.exp(signed_rows @ point))
        gradient = penalty @ point - errors @ signed_rows
        hessian = (signed_rows.T * (errors * (1 - errors))) @ signed_rows + penalty
        return solve(hessian, -gradient)

    def separates(direction: Array) -> bool:
        """Tell whether J falls for ever in this direction. It may do so only where nothing is penalised."""
        margins = signed_rows @ direction
        is_never_wrong = margins.min() >= -TIE * margins.max()
        return bool(is_never_wrong and margins.max() > 0 and direction @ penalty @ direction <= 0)

    with quietly():
        for step in islice(newton(value, move_from, _warm_start(rows, y, penalty)), MOST_ROUNDS):
            if np.abs(signed_rows @ step.move).max() < LAST_MOVE:
                return step.before + step.move
            if has_one_class or separates(step.move) or separates(step.before):
                return None
    return step.after


def _warm_start(rows: Array, y: Array, penalty: Array) -> Array:
    """Return where to start the search: at 0 or, for a long table, at the minimum of a sample of it."""
    if len(y) > 4 * WARM_UP_ROWS:
        stride = len(y) // WARM_UP_ROWS
        best = _logistic_minimum(rows[::stride], y[::stride], penalty / stride)
        if best is not None:
            return best
    return np.zeros(rows.shape[1])
