"""The normal equation XᵀX θ = Xᵀy in numbers, for the θ that are free."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array, clean_affine
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Quadratic


@dataclass(frozen=True)
class NormalEquation:
    matrix: Array  # with λ added along its diagonal, but for θ₀
    right_side: Array
    rank: int

    @classmethod
    def of(cls, model: Model, quadratic: Quadratic) -> "NormalEquation":
        """AᵀA is XᵀX but for a constant, so no row is needed."""
        columns, rows_worth = quadratic.matrix[:, model.free], model.examples.m / model.weight
        products = clean_affine(columns.T, np.column_stack([columns, quadratic.target])) * rows_worth
        return cls(products[:, :-1], products[:, -1], len(quadratic.roots))
