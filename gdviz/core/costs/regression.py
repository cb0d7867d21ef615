"""This module is the way in to the cost of a model. It chooses the kind of Regression that suits it."""

import numpy as np

from gdviz.core.base.arrays import Array, quietly
from gdviz.core.costs.any_loss import Regression
from gdviz.core.costs.least_absolute import LeastAbsolute
from gdviz.core.costs.least_squares import LeastSquares
from gdviz.core.costs.logistic import Logistic
from gdviz.core.costs.losses import ABSOLUTE, LOGISTIC, SQUARED
from gdviz.core.costs.model import Model

__all__ = ["Regression", "regression"]


def regression(model: Model) -> Regression:
    """Return the cost J of a model. A loss with no class of its own gets the general one."""
    if model.has_vast_terms:
        return VastRows(model)
    kinds = {SQUARED: LeastSquares, ABSOLUTE: LeastAbsolute, LOGISTIC: Logistic}
    return kinds.get(model.loss, Regression)(model)


class VastRows(Regression):
    """This is the J of held-out rows so far beyond the training rows that their terms may overflow."""

    def value(self, theta: Array) -> Array:
        model = self.model

        def mean_loss(one_theta: Array) -> float:
            used = one_theta != 0  # An overflowed term with no weight adds 0, and not NaN.
            return float(model.loss.value(model.design[:, used] @ one_theta[used], model.y).mean())

        with quietly():
            costs = model.weight * np.apply_along_axis(mean_loss, -1, theta)
        return np.where(np.isnan(costs), np.inf, costs)
