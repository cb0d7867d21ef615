"""An objective is what gradient descent can be run on. Callers ask what it can do, never what it is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import COST_WITHIN, EFFECT_WITHIN, THETA_WITHIN, Array, Mask, half_square, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.model import Model
from gdviz.core.costs.newton import inverse_times
from gdviz.core.costs.quadratic import Quadratic


@dataclass(frozen=True)
class Formulas:
    """Formulas are J, ∇J and the Hessian in symbols, with the arrays that they name."""

    value: Array
    gradient: Array
    hessian: Array
    constants: dict[str, Array]


class Objective(ABC):
    """An Objective is a cost J(θ). A method that takes θ takes any array of them, unless it says "one θ"."""

    free: Mask  # Descent may change these θ, and holds the others at 0.
    convex: bool  # If J is convex, every minimum is a global one.
    scale: float  # This is the J − J* of a useless θ.
    gentlest = 0.0  # Descent must wait for this smallest curvature. It is 0 if none is known.
    smooth = True  # A smooth J has no corners, and its `steepest` is a true bound.
    minima_are_all = True  # If this is true, there is no minimum but those listed, and nothing is lower.
    # With a quadratic, there are a closed form, a limit for α and exact ellipses.
    quadratic: Quadratic | None = None
    model: Model | None = None  # With a model, there are rows, batches and predictions.

    @property
    @abstractmethod
    def steepest(self) -> float:
        """Return a curvature that none is above. It is 0 where J is flat."""

    @property
    @abstractmethod
    def typical_distance(self) -> float:
        """Estimate how far it is from a start to a minimum."""

    @property
    def region(self) -> float | None:
        """Return the r for which everything of interest lies within ±r, if J has such a fixed map."""
        return None

    @property
    def flat_bottom(self) -> bool:
        """Tell whether the minimum is a whole line or plane."""
        return False

    @property
    def ill_conditioned(self) -> bool:
        """Tell whether the valley is so narrow that floating point cannot find its minimum."""
        return False

    @property
    def separable(self) -> bool:
        """Tell whether the classes can be parted, so that J falls for ever."""
        return False

    @property
    def never_negative(self) -> bool:
        """Tell whether J is at least 0 everywhere."""
        return True

    @abstractmethod
    def value(self, theta: Array) -> Array:
        """Return J."""

    @abstractmethod
    def gradient(self, theta: Array) -> Array:
        """Return ∇J, with 0 for a θ that is held."""

    @abstractmethod
    def hessian(self, theta: Array) -> Array:
        """Return H, the matrix of J's second derivatives."""

    @property
    @abstractmethod
    def minima(self) -> Array:
        """Return a row for each minimum, deepest first. There may be none. A flat bottom gives one point."""

    @abstractmethod
    def extent(self, start: Array) -> Array:
        """Estimate half the width, along each θ, of the contour through the start, or of a typical one."""

    @abstractmethod
    def formulas(self, theta: Array) -> Formulas:
        """Return J, ∇J and H as formulas of a θ that is a symbol."""

    @property
    def size(self) -> int:
        """Count the θ, with any that is held."""
        return len(self.free)

    @cached_property
    def lowest(self) -> float:
        """Return J*, which is J at the deepest minimum. Without a minimum it is 0."""
        return float(self.value(self.minima[0])) if len(self.minima) else 0.0

    @cached_property
    def steepest_at_minimum(self) -> float:
        """Return the largest curvature at the deepest minimum, or 0 if there is no minimum."""
        return float(np.linalg.eigvalsh(self.hessian(self.minima[0]))[-1]) if len(self.minima) else 0.0

    @property
    def picture(self) -> "Objective":
        """Return the J to draw, which is this one or, where every value is slow, that of a sample."""
        return self

    @property
    def unpenalised_per_row(self) -> "Objective":
        """Return J per row and without the penalty, as for held-out rows. Without rows, it is J itself."""
        return self

    def excess(self, theta: Array, costs: Array | None = None) -> Array:
        """Return J − J*. Whoever has J already can pass it."""
        with quietly():
            if costs is None:
                costs = self.value(theta)
            return np.maximum(costs - self.lowest, 0.0)

    def steepest_below(self, start: Array | None) -> float:
        """Return the largest curvature that descent from this start may meet."""
        return self.steepest

    def newton_direction(self, theta: Array) -> Array:
        """Return H⁻¹∇J. Where H has no inverse, it leaves the flat directions alone."""
        return inverse_times(self.hessian(theta), self.gradient(theta))

    def minimum_near(self, theta: Array) -> Array | None:
        """Return the minimum that is nearest to θ, if there is any."""
        if not len(self.minima):
            return None
        nearest = half_square(self.minima - theta[..., None, :]).argmin(axis=-1)
        return np.asarray(self.minima[nearest])

    def minimum_below(self, theta: Array) -> Array | None:
        """Return the minimum that lies downhill from one θ, if there is one."""
        return self.minimum_near(theta)

    def is_isolated(self, minimum: Array) -> bool:
        """Tell whether this minimum is a single point, and not one of a valley or a plain of them."""
        return not self.flat_bottom

    def is_same_minimum(self, known: Array, other: Array) -> bool:
        """Tell whether two minima are one point, or two points of one flat bottom."""
        return self.convex or bool((known == other).all())

    def has_arrived(self, theta: Array, excess: Array | None = None, best: Array | None = None) -> Mask:
        """Tell whether J and every θ, in original units, are as good as at this minimum, or the nearest."""
        if best is None:
            best = self.minimum_near(theta)
        if best is None:
            return np.zeros(theta.shape[:-1], dtype=bool)
        if excess is None:
            excess = self.excess(theta)
        excess_at_best = 0.0 if self.convex else self.excess(best)  # A local minimum lies above J*.
        with quietly():
            is_near = np.abs(self.change_to_original(theta - best)) <= self.theta_tolerances(best)
            is_low = np.abs(excess - excess_at_best) <= self.cost_tolerance
        return np.asarray(is_near.all(axis=-1) & is_low)

    def is_stationary_at(self, theta: Array) -> bool:
        """Tell whether the slope is so slight, for the curvature, that it is 0 at or right beside this θ."""
        with quietly():
            reach = EFFECT_WITHIN * (1 + np.abs(theta))
            curvatures = np.nan_to_num(np.abs(self.hessian(theta)), posinf=0)
            return bool((np.abs(self.gradient(theta)) <= curvatures @ reach).all())

    def is_too_flat_at(self, theta: Array) -> bool:
        """Tell whether a slope round this θ is 0 only because it is too small for floating point."""
        return False

    def is_outside_domain(self, theta: Array) -> bool:
        """Tell whether J, which is no number at this θ, is undefined there and has not just overflowed."""
        return False

    @property
    def cost_tolerance(self) -> float:
        """Return how far J may be above a minimum in a run that has converged."""
        return COST_WITHIN * self.scale

    def theta_tolerances(self, best: Array) -> Array:
        """Return how far each θ, in original units, may be from this minimum in a run that has converged."""
        if self.model:
            return self.model.theta_tolerances(best)
        return np.maximum(THETA_WITHIN * np.abs(best), EFFECT_WITHIN)

    def to_original(self, theta: Array) -> Array:
        """Return θ in the units of the data as given."""
        return self.model.scaler.to_original(theta) if self.model else theta

    def change_to_original(self, change: Array) -> Array:
        """Return a difference of two θ in the units of the data as given."""
        return self.model.scaler.change_to_original(change) if self.model else change
