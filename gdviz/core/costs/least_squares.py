"""This module has the cost of linear regression, in which J is a quadratic."""

import numpy as np

from gdviz.core.base.arrays import Array, clean_affine
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.any_loss import Regression
from gdviz.core.costs.model import Model
from gdviz.core.costs.objective import Objective


class LeastSquares(Regression):
    """LeastSquares answers every question from its Quadratic. Only mini-batches go back to the rows."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.quadratic = self._squares
        self.gentlest = float(self._squares.curvatures.min(initial=self.steepest))

    def value(self, theta: Array) -> Array:
        return self._squares.value(theta)

    def gradient(self, theta: Array) -> Array:
        return self._squares.gradient(theta)

    def hessian(self, theta: Array) -> Array:
        return self._squares.hessian

    def newton_direction(self, theta: Array) -> Array:
        """Return H⁻¹∇J, which on a quadratic J is the way from the minimum to θ."""
        return clean_affine(self._squares.amplitudes(theta) / self._squares.roots, self._squares.directions)

    def excess(self, theta: Array, costs: Array | None = None) -> Array:
        return self._squares.excess(theta)

    @cached_property
    def lowest(self) -> float:
        return self._squares.lowest

    @cached_property
    def minima(self) -> Array:
        best = self.minimum_near(np.zeros(self.size))
        return np.empty((0, self.size)) if best is None else best[None]

    def minimum_near(self, theta: Array) -> Array | None:
        return None if self.ill_conditioned else self._squares.minimum_near(theta)

    @cached_property
    def picture(self) -> Objective:
        return self

    def _loss_of_guessing(self) -> float:
        return self.model.y_spread**2 / 2
