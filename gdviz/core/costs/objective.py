"""What gradient descent can be run on. Callers ask an objective what it can do, never what it is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gdviz.core.base.arrays import COST_WITHIN, EFFECT_WITHIN, THETA_WITHIN, Array, Mask, half_square, quietly
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Quadratic


@dataclass(frozen=True)
class Formulas:
    """J and ∇J in symbols, with the arrays that they name."""

    value: Array
    gradient: Array
    constants: dict[str, Array]


class Objective(ABC):
    """A cost J(θ) that is never negative. A method that takes θ takes any array of them, except hessian()."""

    free: Mask  # which θ descent may change
    convex: bool  # so that every minimum is a global one
    scale: float  # J − J* of a useless θ
    steepest: float  # no curvature is above this; 0 where J is flat
    gentlest: float  # what descent must wait for: the smallest curvature that counts, or 0 if none is known
    typical_distance: float  # from a start to a minimum

    # What only some can do
    quadratic: Quadratic | None = None  # a closed form, a limit for α, and exact ellipses
    model: Model | None = None  # rows, batches and predictions
    region: float | None = None  # everything of interest lies within ± this
    flat_bottom: bool = False  # the minimum is a whole line or plane

    @abstractmethod
    def value(self, theta: Array) -> Array: ...

    @abstractmethod
    def gradient(self, theta: Array) -> Array:
        """It is 0 for a θ that is held."""

    @abstractmethod
    def hessian(self, theta: Array) -> Array: ...

    @property
    @abstractmethod
    def minima(self) -> Array:
        """A row for each, deepest first. There may be none. Of a flat bottom there is one point."""

    @abstractmethod
    def extent(self, start: Array) -> Array:
        """About half the width, along each θ, of the contour through the start, or of a typical one."""

    @abstractmethod
    def formulas(self, theta: Array) -> Formulas:
        """For a θ that is a symbol."""

    @property
    def size(self) -> int:
        return len(self.free)

    @cached_property
    def lowest(self) -> float:
        """J* or, without a minimum, 0."""
        return float(self.value(self.minima[0])) if len(self.minima) else 0.0

    def excess(self, theta: Array) -> Array:
        """J − J*."""
        return np.maximum(self.value(theta) - self.lowest, 0.0)

    def minimum_near(self, theta: Array) -> Array | None:
        if not len(self.minima):
            return None
        return np.asarray(self.minima[half_square(self.minima - theta[..., None, :]).argmin(axis=-1)])

    def has_arrived(self, theta: Array) -> Mask:
        """Whether both J and every θ, in original units, are as good as at a minimum."""
        best = self.minimum_near(theta)
        if best is None:
            return np.zeros(theta.shape[:-1], dtype=bool)
        with quietly():
            near = np.abs(self.change_to_original(theta - best)) <= self.theta_tolerances(best)
            low = self.excess(theta) - self.excess(best) <= self.cost_tolerance
        return np.asarray(near.all(axis=-1) & low)

    @property
    def cost_tolerance(self) -> float:
        return COST_WITHIN * self.scale

    def theta_tolerances(self, best: Array) -> Array:
        if self.model:
            return self.model.theta_tolerances(best)
        return np.maximum(THETA_WITHIN * np.abs(best), EFFECT_WITHIN)

    def to_original(self, theta: Array) -> Array:
        return self.model.scaler.to_original(theta) if self.model else theta

    def change_to_original(self, change: Array) -> Array:
        return self.model.scaler.change_to_original(change) if self.model else change
