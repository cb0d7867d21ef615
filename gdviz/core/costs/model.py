"""The hypothesis h(x) = link(θᵀx′), on one set of examples under one scaling."""

from functools import cached_property

import numpy as np

from gdviz.core.base.arrays import EFFECT_WITHIN, EPSILON, THETA_WITHIN, Array, Indices, clean_affine, quietly
from gdviz.core.costs.losses import Loss
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaler, Scaling


def mean_gradient(loss: Loss, design: Array, y: Array, m: int, theta: Array) -> Array:
    """∇J over m rows."""
    return loss.slope(design @ theta, y) @ design / m


class Model:
    def __init__(
        self, examples: Examples, scaling: Scaling, sample_std: bool, intercept: bool, loss: Loss
    ) -> None:
        self.examples, self.loss = examples, loss
        self.scaler = Scaler(examples, scaling, sample_std, shift=intercept)
        self.free = np.array([intercept] + [True] * examples.n)
        # Constant y has no variance, so its own size stands in.
        self.y_spread = float(examples.std[-1] or abs(examples.mean[-1]) or 1.0)

    @cached_property
    def design(self) -> Array:
        """The rows (1, x′₁, …, x′ₙ)."""
        return self.scaler.design(self.examples.x)

    def predict(self, theta: Array, x: Array) -> Array:
        """h(x) for features in original units."""
        with quietly():
            return self.loss.link(clean_affine(self.scaler.design(x), theta))

    def batch_gradient(self, theta: Array, rows: Indices) -> Array:
        gradient = mean_gradient(self.loss, self.design[rows], self.examples.y[rows], len(rows), theta)
        return np.asarray(gradient * self.free)

    @cached_property
    def steepest_row(self) -> float:
        """The largest curvature of any one row's loss."""
        squares = np.einsum("ij,ij,j->i", self.design, self.design, self.free)
        return self.loss.steepest * float(squares.max(initial=0.0))

    def theta_tolerances(self, best: Array) -> Array:
        """How far each θ, in original units, may be from this minimum."""
        sizes = np.abs(self.scaler.to_original(best))
        feature_sizes = np.array([1.0, *np.hypot(self.examples.mean, self.examples.std)[:-1]])
        with quietly():
            rounding = 16 * EPSILON * (sizes @ feature_sizes)[..., None]
            no_effect = np.maximum(EFFECT_WITHIN * self.y_spread, rounding) / feature_sizes
        return np.asarray(np.maximum(THETA_WITHIN * sizes, no_effect))
