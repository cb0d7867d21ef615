"""The normal equation XᵀX θ = Xᵀy in numbers, for the θ that are free."""

from gdviz.core.base.arrays import Array, clean_affine
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Quadratic


class NormalEquation:
    """AᵀA is XᵀX but for a constant, so no row is needed."""

    def __init__(self, model: Model, quadratic: Quadratic) -> None:
        self._columns = quadratic.matrix[:, model.free]
        self._rows_worth = model.examples.m / model.weight
        self.size, self.rank = self._columns.shape[1], len(quadratic.roots)
        self.right_side = self._times(quadratic.target)

    def columns(self, which: list[int]) -> Array:
        """Of the matrix, one to a row. λ is added along its diagonal, but for θ₀."""
        return self._times(self._columns[:, which].T)

    def _times(self, vectors: Array) -> Array:
        return clean_affine(vectors, self._columns) * self._rows_worth
