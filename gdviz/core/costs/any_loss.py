"""This module has the cost of a model, J(θ) = weight/m · (Σ loss(θᵀx′, y) + λ/2 Σ θⱼ²), for any loss.

Each built-in loss has a subclass in a file of its own, and regression.py chooses among them.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import EPSILON, TINY, Array, half_square, length, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.base.symbols import symbol
from gdviz.core.costs.model import Model, summed_gradient
from gdviz.core.costs.newton import bottoms_below, inverse_times
from gdviz.core.costs.objective import Formulas, Objective
from gdviz.core.costs.quadratic import Quadratic
from gdviz.core.costs.squares import squared_errors
from gdviz.core.data.terms import true_rank

SCORES_AT_ONCE = 30_000  # So many scores stay in the cache.
MOST_PICTURE_ROWS = 1_000  # Of a longer table, J is drawn from a sample of so many rows.
MOST_ROUNDS = 500  # A loss that is nearly straight on most rows takes many rounds of Newton's method.
CORNER = 5.0  # This, divided by σ(y), is the curvature that stands in for a corner.
CONFIDENT_SCORE = 3.0  # A classifier with this score is 95% sure.


class Whitened(NamedTuple):
    """Whitened rows are in coordinates c in which the columns are orthogonal and equally long.

    That keeps Newton's method exact whatever the units. The cost is Σ loss(rows·c, y) + cᵀ·penalty·c/2,
    and θ = c·basis.
    """

    rows: Array
    penalty: Array
    basis: Array


class Regression(Objective):
    """A Regression is the cost of a model with any loss. Each of its values goes over every row.

    The squared errors of the same model tell it the proportions of its bowl.
    """

    model: Model
    convex = True

    def __init__(self, model: Model) -> None:
        self.model = model
        self.free = model.free
        self.smooth = model.loss.steepest is not None
        self.scale = max(model.weight * self._loss_of_guessing(), TINY)
        self._share_of_a_row = model.weight / max(model.examples.m, 1)
        self._loss_curvature = model.loss.steepest or CORNER / model.y_spread

    @cached_property
    def ill_conditioned(self) -> bool:
        """Tell whether floating point has lost a direction that the terms have in exact arithmetic."""
        model = self.model
        if model.definition.degree == 1 or self._squares.full_rank or not model.examples.m:
            return False
        exact_rank = true_rank(model.examples.x, model.definition.degree)
        if not model.definition.intercept:
            exact_rank -= 1
        return len(self._squares.roots) < exact_rank

    @property
    def flat_bottom(self) -> bool:
        return not (self._squares.full_rank or self.ill_conditioned)

    @property
    def steepest(self) -> float:
        return self._loss_curvature * self._squares.steepest

    @property
    def typical_distance(self) -> float:
        """Return how far θ must go along the steepest direction to give scores of the size of y."""
        model = self.model
        size_of_y = math.hypot(model.y_mean, model.y_std) or 1.0
        score = CONFIDENT_SCORE if model.loss.classifies else size_of_y
        size_of_x = math.sqrt(self._squares.steepest / model.weight) or 1.0
        return score / size_of_x

    def value(self, theta: Array) -> Array:
        model = self.model
        losses = self._over_rows(lambda z: model.loss.value(z, model.y).sum(axis=-1), theta)
        return losses + self.penalty(theta) if model.definition.l2 else losses

    def penalty(self, theta: Array) -> Array:
        """Return the part of J that is the penalty."""
        with quietly():
            return half_square(theta * np.sqrt(self.model.penalties))

    def gradient(self, theta: Array) -> Array:
        model = self.model
        if theta.ndim == 1:  # Every step of a run comes here, and splitting would take longer than the sum.
            return model.gradient_over(model.design, model.y, self._share_of_a_row, model.penalties, theta)
        slopes = self._over_rows(lambda z: model.loss.slope(z, model.y) @ model.design, theta)
        return np.asarray((slopes + model.penalties * theta) * self.free)

    def hessian(self, theta: Array) -> Array:
        model = self.model
        rows = model.design * self.free
        with quietly():
            curvatures = model.loss.curvature(theta @ model.design.T, model.y)[..., None, :]
            return np.asarray((rows.T * curvatures) @ rows * self._share_of_a_row + np.diag(model.penalties))

    def newton_direction(self, theta: Array) -> Array:
        """Return H⁻¹∇J, found in coordinates where the columns are alike, so that units hide no direction."""
        basis = self._basis
        return inverse_times(basis @ self.hessian(theta) @ basis.T, self.gradient(theta) @ basis.T) @ basis

    @cached_property
    def minima(self) -> Array:
        best = self._minimum() if self.model.examples.m and not self.ill_conditioned else None
        return np.empty((0, self.size)) if best is None else best[None]

    def minimum_near(self, theta: Array) -> Array | None:
        """Return the minimum or, of a flat bottom, the point that is nearest to θ."""
        best = super().minimum_near(theta)
        if best is None or not self.flat_bottom:
            return best
        sloping = self._squares.directions
        return theta + (best - theta) @ sloping.T @ sloping

    def extent(self, start: Array) -> Array:
        height = max(float(self.excess(start)), self.scale)
        radius = math.sqrt(2) * math.sqrt(height / self._loss_curvature)
        with quietly():
            extent = np.nan_to_num(radius * self._half_widths)
        widest = extent.max(initial=0.0) or 1.0
        return np.where(extent > 0, extent, widest)  # A θ that makes no difference to J gets the widest.

    @cached_property
    def picture(self) -> Objective:
        if self.model.examples.m <= MOST_PICTURE_ROWS:
            return self
        return Regression(self.model.sampled(MOST_PICTURE_ROWS))

    @cached_property
    def unpenalised_per_row(self) -> "Regression":
        return type(self)(self.model.on(self.model.examples))

    def formulas(self, theta: Array) -> Formulas:
        loss, cost = self.model.loss, self.model.definition.cost
        design, y, m = symbol("X"), symbol("y"), symbol("m")
        batch_size, penalties = symbol("len(y[rows])"), symbol("penalties")
        losses = loss.value(design @ theta, y)
        value = np.mean(losses, axis=0) if cost.averaged else np.sum(losses, axis=0)
        gradient = summed_gradient(loss, symbol("X[rows]"), symbol("y[rows]"), theta)
        hessian = design.T * loss.curvature(design @ theta, y) @ design
        if self.model.definition.l2:
            divisor = 2 * m if cost.averaged else 2
            value = value + penalties @ theta**2 / divisor
            gradient = gradient + batch_size / m * penalties * theta
            hessian = hessian + np.diag(penalties)
        if cost.averaged:
            gradient, hessian = gradient / batch_size, hessian / m
        multiple = cost.multiple(loss)
        if multiple != 1:
            value, gradient, hessian = multiple * value, multiple * gradient, multiple * hessian
        return Formulas(value, gradient, hessian, constants={})

    @cached_property
    def _squares(self) -> Quadratic:
        """Return the squared errors of the model, whose Hessian times the loss's curvature bounds J's."""
        return squared_errors(self.model, self.model.penalties / self._loss_curvature)

    @cached_property
    def _basis(self) -> Array:
        """Return rows along each of which the squared errors curve by 1."""
        return np.asarray(self._squares.directions / self._squares.roots[:, None])

    @cached_property
    def _half_widths(self) -> Array:
        """Return the half width, along each θ, of the contour on which the squared errors have risen by ½."""
        return length(self._basis.T)

    def _whitened(self) -> Whitened:
        model = self.model
        basis = self._basis * math.sqrt(model.weight)
        penalties_on_the_sum = model.penalties / self._share_of_a_row
        penalty = (basis * penalties_on_the_sum) @ basis.T
        return Whitened(rows=model.design @ basis.T, penalty=penalty, basis=basis)

    def _minimum(self) -> Array | None:
        """Search for the minimum from that of the squared errors, in coordinates c along the basis."""
        origin = self._squares.minimum_near(np.zeros(self.size))
        basis = self._basis * math.sqrt(self.scale)
        if not len(basis):
            return origin
        (bottom,) = bottoms_below(
            value=lambda c: self.value(origin + c @ basis),
            gradient=lambda c: self.gradient(origin + c @ basis) @ basis.T,
            hessian=lambda c: basis @ self.hessian(origin + c @ basis) @ basis.T,
            starts=np.zeros((1, len(basis))),
            reach=1.0,
            rounds=MOST_ROUNDS,
        )
        return np.asarray(origin + bottom @ basis)

    def _loss_of_guessing(self) -> float:
        """Return the mean loss of giving every row the mean of y as its score. It is never 0."""
        y = self.model.y
        losses = self.model.loss.value(np.full_like(y, self.model.y_mean), y)
        return float(losses.sum() / max(len(y), 1)) or self.model.y_spread**2 / 2

    def _over_rows(self, total: Callable[[Array], Array], theta: Array) -> Array:
        """Return a sum over the rows for each θ, weighted as J is.

        `total` makes the sums. It is given a row of scores for each of a few θ at a time.
        """
        design = self.model.design
        thetas = theta.reshape(-1, self.size)
        at_once = max(SCORES_AT_ONCE // max(len(design), 1), 1)
        firsts = range(0, max(len(thetas), 1), at_once)  # With no θ, one empty piece gives the shape.
        with quietly():
            pieces = [total(thetas[first : first + at_once] @ design.T) for first in firsts]
            results = np.concatenate(pieces) * self._share_of_a_row
        return results.reshape(theta.shape[:-1] + results.shape[1:])


class BoundedSlopes(Regression):
    """This is the cost of a loss whose slope is between −1 and 1, so that the rounding of ∇J is known."""

    def gradient(self, theta: Array) -> Array:
        """Return ∇J. Slopes that cancel, as on symmetric data, leave 0 and not their rounding."""
        gradient = super().gradient(theta)
        # At nearly every step no slope is so small, and plain Python sees that sooner than NumPy does.
        if theta.ndim == 1 and min(map(abs, gradient.tolist())) > self._most_rounding:
            return gradient
        return np.where(np.abs(gradient) < self._rounding, 0.0, gradient)

    @cached_property
    def _most_rounding(self) -> float:
        return float(self._rounding.max())

    @cached_property
    def _rounding(self) -> Array:
        """Return the most that rounding can add to the slope along each θ."""
        return np.asarray(4 * EPSILON * self._share_of_a_row * np.abs(self.model.design).sum(axis=0))
