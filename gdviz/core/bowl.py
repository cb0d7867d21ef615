"""The least-squares cost J(θ) = 1/(2m) Σ (θᵀx − y)², held as J(θ) = ‖Aθ − b‖²/2 with a small A."""

from functools import cached_property

import numpy as np

from gdviz.core.arrays import (
    COST_WITHIN,
    EFFECT_WITHIN,
    EPSILON,
    THETA_WITHIN,
    TINY,
    Array,
    Indices,
    Mask,
    clean_affine,
    half_square,
    length,
    quietly,
)
from gdviz.core.examples import Examples
from gdviz.core.scaling import Scaler, Scaling

RANK_TOLERANCE = 1e-12


class Bowl:
    """The cost of one set of examples under one scaling. Only mini-batches go back to the rows.

    `curvatures` are the positive eigenvalues of H = XᵀX/m, largest first; `directions` are their vectors.
    """

    def __init__(
        self, examples: Examples, scaling: Scaling, sample_std: bool = False, intercept: bool = True
    ) -> None:
        self.examples = examples
        self.scaler = Scaler(examples, scaling, sample_std, shift=intercept)
        self.size = examples.n + 1
        self.free = np.array([intercept] + [True] * examples.n)
        self.matrix, self.target = self._unstandardise()
        self._rows, self._goal, self.lowest = self._drop_dependent_rows()
        self._mixing, self.roots, self.directions = self._decompose()
        with quietly():
            self.curvatures: Array = np.clip(self.roots**2, TINY, 1e308)
        # Constant y has no variance, so its own size stands in.
        self._y_spread = float(examples.std[-1] or abs(examples.mean[-1]) or 1.0)
        self.scale = max(self._y_spread**2 / 2, TINY)
        self.tolerance = COST_WITHIN * self.scale

    def value(self, theta: Array) -> Array:
        return half_square(clean_affine(theta, self.matrix.T, -self.target))

    def gradient(self, theta: Array) -> Array:
        return (self._rows @ theta - self._goal) @ self._free_rows

    def batch_gradient(self, theta: Array, rows: Indices) -> Array:
        x = self.design[rows]
        return np.asarray((x @ theta - self.examples.y[rows]) @ x * self.free / len(rows))

    def excess(self, theta: Array) -> Array:
        """J − J*, without subtracting one from the other."""
        return half_square(self._residual(theta))

    def has_arrived(self, theta: Array) -> Mask:
        """Whether both J and every θ, in original units, are as good as at the minimum."""
        best = self.minimum_near(theta)
        with quietly():
            near = np.abs(self.to_original(theta - best)) <= self.theta_tolerances(best)
        return np.asarray(near.all(axis=-1) & (self.excess(theta) <= self.tolerance))

    def theta_tolerances(self, best: Array) -> Array:
        """How far each θ, in original units, may be from this minimum."""
        sizes = np.abs(self.to_original(best))
        feature_sizes = np.array([1.0, *np.hypot(self.examples.mean, self.examples.std)[:-1]])
        with quietly():
            rounding = 16 * EPSILON * (sizes @ feature_sizes)[..., None]
            no_effect = np.maximum(EFFECT_WITHIN * self._y_spread, rounding) / feature_sizes
        return np.asarray(np.maximum(THETA_WITHIN * sizes, no_effect))

    def displaced(self, theta: Array) -> Mask:
        """Along which directions θ is away from the minimum by more than the data's own rounding."""
        return np.abs(self.amplitudes(theta)) > 32 * EPSILON * float(self.examples.std[-1])

    def amplitudes(self, theta: Array) -> Array:
        """How far θ is from the minimum along each direction, such that J − J* = ‖amplitudes‖²/2."""
        return clean_affine(self._residual(theta), self._mixing)

    def minimum_near(self, theta: Array) -> Array:
        """The minimum. Where that is a line or plane, the point of it that descent reaches from θ."""
        if self.full_rank:
            return self._only_minimum
        with quietly():
            return clean_affine(-self.amplitudes(theta) / self.roots, self.directions, theta)

    def predict(self, theta: Array, x: Array) -> Array:
        """h(x) for features in original units."""
        with quietly():
            return clean_affine(self.scaler.design(x), theta)

    def to_original(self, theta: Array) -> Array:
        return self.scaler.to_original(theta)

    @property
    def full_rank(self) -> bool:
        return len(self.roots) == int(self.free.sum())

    @property
    def steepest(self) -> float:
        """λmax, or 0 where J is flat."""
        return float(self.curvatures.max(initial=0.0))

    @property
    def condition_number(self) -> float | None:
        ratio = self.steepest / float(self.curvatures[-1]) if self.full_rank else np.inf
        return ratio if np.isfinite(ratio) else None

    @cached_property
    def axis_curvatures(self) -> Array:
        """The diagonal of H: how J curves along each θ alone."""
        return 2 * half_square(self._free_rows.T)

    @cached_property
    def steepest_row(self) -> float:
        """The largest curvature of any one row's cost."""
        return float(np.einsum("ij,ij,j->i", self.design, self.design, self.free).max(initial=0.0))

    @cached_property
    def design(self) -> Array:
        return self.scaler.design(self.examples.x)

    @cached_property
    def _free_rows(self) -> Array:
        return np.asarray(self._rows * self.free)

    @cached_property
    def _only_minimum(self) -> Array:
        theta = np.zeros(self.size)
        with quietly():
            theta[self.free] = np.linalg.solve(self._rows[:, self.free], self._goal)
            # A θ whose whole effect on the predictions is rounding noise is 0.
            effect = np.abs(theta) * length(self._rows.T)
            return np.where(effect < 4 * EPSILON * self.examples.std[-1], 0.0, theta)

    def _residual(self, theta: Array) -> Array:
        return clean_affine(theta, self._rows.T, -self._goal)

    def _unstandardise(self) -> tuple[Array, Array]:
        """A and b. Each scaled column is a multiple of its z-score plus a multiple of the ones."""
        examples, scaler = self.examples, self.scaler
        shift = np.array([1.0, *((examples.mean[:-1] - scaler.offset) * scaler.gain), examples.mean[-1]])
        stretch = np.array([0.0, *(examples.std[:-1] * scaler.gain), examples.std[-1]])
        columns = examples.factor[:, :1] * shift + examples.factor * stretch
        return columns[:, :-1], columns[:, -1]

    def _drop_dependent_rows(self) -> tuple[Array, Array, float]:
        """Rotate Aθ = b into the equations that θ can satisfy, and the rest, which make up J*.

        The rank is judged on columns of equal size, so that units cannot change it.
        """
        if self.free[0] and self.examples.m:
            kept, balanced = 1, self.examples.factor[1:, 1:-1]
        else:
            features = self.matrix[:, 1:]
            kept, balanced = 0, features / np.maximum(length(features.T), TINY)
        rotation, strengths, _ = np.linalg.svd(balanced)
        rank = kept + int((strengths > RANK_TOLERANCE).sum())
        system = np.column_stack([self.matrix, self.target])
        system[kept:] = rotation.T @ system[kept:]
        leftover = float(length(system[rank:, -1]))
        exact_fit = leftover <= 16 * EPSILON * float(length(self.target[kept:]))
        return system[:rank, :-1], system[:rank, -1], 0.0 if exact_fit else leftover * leftover / 2

    def _decompose(self) -> tuple[Array, Array, Array]:
        """The SVD of A. With the largest columns first it keeps small singular values accurate."""
        order = [j for j in np.argsort(-length(self._rows.T)) if self.free[j]]
        mixing, roots, vectors = np.linalg.svd(self._rows[:, order], full_matrices=False)
        directions = np.zeros((len(roots), self.size))
        directions[:, order] = vectors
        return mixing, np.maximum(roots, TINY), directions
