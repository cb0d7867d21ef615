"""J(θ) = weight/m Σ loss(θᵀx′, y), for any loss, and its exact special case of least squares."""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from gdviz.core.base.arrays import TINY, Array, length, quietly
from gdviz.core.base.symbols import symbol
from gdviz.core.costs.losses import SQUARED
from gdviz.core.costs.model import Model, summed_gradient
from gdviz.core.costs.newton import newton
from gdviz.core.costs.objective import Formulas, Objective
from gdviz.core.costs.squares import squared_errors

SCORES_AT_ONCE = 1_000_000


def regression(model: Model) -> "Regression":
    return LeastSquares(model) if model.loss is SQUARED else Regression(model)


class Regression(Objective):
    """Each value goes over every row. The squared errors of the same model give its proportions."""

    model: Model
    convex = True

    def __init__(self, model: Model) -> None:
        self.model, self.free = model, model.free
        self._share_of_a_row = model.weight / max(model.examples.m, 1)
        self._squares = squares = squared_errors(model)
        self.flat_bottom = not squares.full_rank
        self.steepest = model.loss.steepest * squares.steepest
        self.gentlest = model.loss.steepest * float(squares.curvatures.min(initial=squares.steepest))
        y_size = math.hypot(model.y_mean, model.y_std) or 1.0
        self.typical_distance = y_size / math.sqrt(squares.steepest / model.weight or 1.0)
        self.scale = max(model.weight * self._loss_of_guessing(), TINY)

    def value(self, theta: Array) -> Array:
        model = self.model
        return self._over_rows(lambda z: model.loss.value(z, model.y).sum(axis=-1), theta)

    def gradient(self, theta: Array) -> Array:
        model = self.model
        slopes = self._over_rows(lambda z: model.loss.slope(z, model.y) @ model.design, theta)
        return slopes * self.free

    def hessian(self, theta: Array) -> Array:
        model, rows = self.model, self.model.design * self.free
        with quietly():
            curvatures = model.loss.curvature(model.design @ theta, model.y)
            return np.asarray(rows.T * curvatures @ rows * self._share_of_a_row)

    @cached_property
    def minima(self) -> Array:
        squares = self._squares
        start = squares.minimum_near(np.zeros(self.size))
        best = newton(self, start, basis=squares.directions / squares.roots[:, None])
        # Where J falls for ever, the search ends far out, and twice as far is no worse.
        far_out = squares.excess(best) > self.model.weight * self.model.y_spread**2
        no_minimum = far_out and self.value(2 * best) - self.value(best) < self.cost_tolerance
        return np.empty((0, self.size)) if no_minimum else best[None]

    def minimum_near(self, theta: Array) -> Array | None:
        best, directions = super().minimum_near(theta), self._squares.directions
        if best is None or not self.flat_bottom:
            return best
        return theta + (best - theta) @ directions.T @ directions

    def extent(self, start: Array) -> Array:
        squares = self._squares
        radius = math.sqrt(2) * math.sqrt(
            max(float(self.excess(start)), self.scale) / self.model.loss.steepest
        )
        with quietly():
            extent = np.nan_to_num(radius * length((squares.directions / squares.roots[:, None]).T))
        return np.where(extent > 0, extent, extent.max(initial=0.0) or 1.0)

    def formulas(self, theta: Array) -> Formulas:
        loss, cost = self.model.loss, self.model.definition.cost
        losses = loss.value(symbol("X") @ theta, symbol("y"))
        value = np.mean(losses, axis=0) if cost.averaged else np.sum(losses, axis=0)
        gradient = summed_gradient(loss, symbol("X[rows]"), symbol("y[rows]"), theta)
        gradient = gradient / symbol("len(y[rows])") if cost.averaged else gradient
        if (multiple := cost.multiple(loss)) != 1:
            value, gradient = multiple * value, multiple * gradient
        return Formulas(value, gradient, {})

    def _loss_of_guessing(self) -> float:
        """The mean loss of the same score for every row."""
        y = self.model.y
        cost = self.model.loss.value(np.full_like(y, self.model.y_mean), y).sum() / max(len(y), 1)
        return float(cost) or self.model.y_spread**2 / 2

    def _over_rows(self, total: Callable[[Array], Array], theta: Array) -> Array:
        """`total` sums something over the rows, given a row of their scores for each θ."""
        design, thetas = self.model.design, theta.reshape(-1, self.size)
        pieces = np.array_split(thetas, 1 + len(thetas) * len(design) // SCORES_AT_ONCE)
        with quietly():
            results = np.concatenate([total(piece @ design.T) for piece in pieces]) * self._share_of_a_row
        return results.reshape(theta.shape[:-1] + results.shape[1:])


class LeastSquares(Regression):
    """Only mini-batches go back to the rows."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.quadratic = self._squares

    def value(self, theta: Array) -> Array:
        return self._squares.value(theta)

    def gradient(self, theta: Array) -> Array:
        return self._squares.gradient(theta)

    def hessian(self, theta: Array) -> Array:
        return self._squares.hessian

    def excess(self, theta: Array) -> Array:
        return self._squares.excess(theta)

    @cached_property
    def lowest(self) -> float:
        return self._squares.lowest

    @cached_property
    def minima(self) -> Array:
        return self.minimum_near(np.zeros(self.size))[None]

    def minimum_near(self, theta: Array) -> Array:
        return self._squares.minimum_near(theta)

    def _loss_of_guessing(self) -> float:
        return self.model.y_spread**2 / 2
