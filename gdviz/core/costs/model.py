"""This module holds the hypothesis h(x) = link(θᵀx′), on one set of examples under one scaling."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from gdviz.core.base.arrays import (
    EFFECT_WITHIN,
    EPSILON,
    LARGEST_VALUE,
    THETA_WITHIN,
    Array,
    Indices,
    clean_affine,
    quietly,
)
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import Loss
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaler, Scaling
from gdviz.core.data.terms import expanded, term_count


@dataclass(frozen=True, kw_only=True)
class Definition:
    """A Definition is all that it takes, besides the examples, to write J down."""

    scaling: Scaling
    sample_std: bool
    scale_y: bool
    intercept: bool
    loss: Loss
    cost: Cost
    degree: int
    l2: float

    @staticmethod
    def plain(loss: Loss, cost: Cost, l2: float, intercept: bool = True) -> "Definition":
        """Return the J of the columns as they are, with no scaling and no powers."""
        return Definition(
            scaling=Scaling.NONE,
            sample_std=False,
            scale_y=False,
            intercept=intercept,
            loss=loss,
            cost=cost,
            degree=1,
            l2=l2,
        )


def summed_gradient(loss: Loss, design: Array, y: Array, theta: Array) -> Array:
    """Return the sum of these rows' gradients."""
    total: Array = loss.slope(theta.dot(design.T), y).dot(design)  # On a few rows, dot is quicker than @.
    return total


class Model:
    """A Model has the rows as descent sees them, makes predictions, and gives the gradient of any rows."""

    def __init__(self, examples: Examples, definition: Definition, scaler: Scaler | None = None) -> None:
        """Scale the terms of these examples by their own statistics, unless a scaler is given."""
        self.examples = examples
        self.definition = definition
        self.loss = definition.loss
        self._sets_the_scaling = scaler is None
        self.scaler = scaler or Scaler(
            self.terms,
            definition.scaling,
            sample_std=definition.sample_std,
            shift=definition.intercept,
            scale_y=definition.scale_y,
        )
        size = 1 + term_count(examples.n, definition.degree)
        self.free = np.ones(size, dtype=bool)  # Descent may change these θ.
        self.free[0] = definition.intercept
        self.weight = self.weight_of(examples.m)
        # This is the share of J that each row has in a batch of so many. Every step asks, so it is kept.
        self._share_of_a_row_among = cache(lambda rows: definition.cost.weight(definition.loss, rows) / rows)
        # The penalty adds these to J's curvature along each θ. It spares θ₀.
        self.penalties: Array = np.full(size, definition.l2 * self.weight / max(examples.m, 1))
        self.penalties[0] = 0.0
        self.y_mean = float(self.scaler.scaled_y(examples.mean[-1:])[0])
        self.y_std = float(examples.std[-1]) / self.scaler.y_span

    @cached_property
    def y_spread(self) -> float:
        """Return the size of a large error in y, as descent sees it. It is never 0."""
        if self.loss.classifies:
            return 1.0
        # Constant y has no variance, so its own size stands in.
        return float(self.examples.std[-1] or abs(self.examples.mean[-1]) or 1.0) / self.scaler.y_span

    @cached_property
    def terms(self) -> Examples:
        """Return the examples with their polynomial terms as features, not yet scaled."""
        return self.examples.terms(self.definition.degree)

    @cached_property
    def has_vast_terms(self) -> bool:
        """Tell whether a term, scaled or not, is too large to square, as that of a held-out row can be."""
        if self._sets_the_scaling:
            return False
        farthest = np.maximum(-self.examples.low, self.examples.high)[:-1]
        with quietly():
            terms = expanded(farthest, self.definition.degree)
            scaled = (terms + np.abs(self.scaler.offset)) * self.scaler.gain
        return not (np.maximum(terms, scaled) <= LARGEST_VALUE).all()

    def on(self, examples: Examples) -> "Model":
        """Return the same hypothesis on these rows, with J per row and no penalty, so that sets compare."""
        definition = replace(self.definition, l2=0.0, cost=self.definition.cost.per_row)
        return Model(examples, definition, self.scaler)

    def sampled(self, count: int) -> "Model":
        """Return a stand-in that has about the same J, from only so many rows."""
        rows = np.sort(np.random.RandomState(0).permutation(self.examples.m)[:count])
        model = Model(self.examples.part(rows), self.definition, self.scaler)
        model.weight, model.penalties = self.weight, self.penalties
        return model

    @cached_property
    def design(self) -> Array:
        """Return the rows (1, x′₁, …, x′ₙ), stored column by column, which halves the time of a step."""
        if self.has_vast_terms:  # `terms` would refuse them.
            return np.asfortranarray(self.design_of(self.examples.x))
        return np.asfortranarray(self.scaler.design(self.terms.x))

    def design_of(self, x: Array) -> Array:
        """Return the rows (1, x′₁, …, x′ₙ) of scaled terms for any plain features in original units."""
        with quietly():
            return self.scaler.design(expanded(x, self.definition.degree))

    @cached_property
    def y(self) -> Array:
        """Return the targets as descent sees them, which may be scaled."""
        return self.scaler.scaled_y(self.examples.y)

    def weight_of(self, rows: int) -> int:
        """Return J over so many rows, divided by their mean loss."""
        return self.definition.cost.weight(self.loss, rows)

    def hypothesis(self, theta: Array, x: Array) -> Array:
        """Return h(x) for features in original units, in the units of y as descent sees it."""
        with quietly():
            return self.loss.link(clean_affine(self.design_of(x), theta))

    def predict(self, theta: Array, x: Array) -> Array:
        """Return h(x), with both x and h in original units."""
        return self.predict_rows(theta, self.design_of(x))

    def predict_rows(self, theta: Array, design: Array) -> Array:
        """Return h in original units, for rows that are scaled already."""
        with quietly():
            return self.scaler.original_y(self.loss.link(clean_affine(design, theta)))

    def theta_for(self, original: Array) -> tuple[float, ...]:
        """Return the scaled θ of the line that has this θ in original units."""
        theta = np.nan_to_num(self.scaler.from_original(original))
        return tuple(np.where(self.free, theta, 0.0).tolist())

    def batch_gradient(self, theta: Array, rows: Indices) -> Array:
        """Return ∇J as a batch of these rows sees it."""
        design = self.design.T.take(rows, axis=1).T  # Taking along the stored columns is quickest.
        penalties = self.penalties_of(len(rows)) if self.definition.l2 else self.penalties
        return self.gradient_over(
            design, self.y[rows], self._share_of_a_row_among(len(rows)), penalties, theta
        )

    def gradient_over(self, design: Array, y: Array, share: float, penalties: Array, theta: Array) -> Array:
        """Return ∇J over rows that each have this share of J.

        Every step comes through here, so it skips the arithmetic for what the model lacks.
        """
        gradient = summed_gradient(self.loss, design, y, theta) * share
        if self.definition.l2:
            gradient += penalties * theta
        return gradient if self.definition.intercept else gradient * self.free

    def penalties_of(self, rows: int) -> Array:
        """Return the penalties that go with a batch of so many rows. A sum over it gets only its share."""
        return self.penalties * (self.weight_of(rows) / self.weight)

    def accuracy(self, theta: Array) -> float:
        """Return the share of the rows whose class is predicted rightly. h ≥ 0.5 predicts class 1."""
        with quietly():
            return float(np.mean((self.design @ theta >= 0) == (self.y == 1)))

    @cached_property
    def steepest_row(self) -> float:
        """Return the largest curvature of any one row's loss."""
        squared_lengths = np.einsum("ij,ij,j->i", self.design, self.design, self.free)
        curvature = self.loss.steepest or 1 / self.y_spread  # A loss with a corner needs a stand-in.
        return curvature * float(squared_lengths.max(initial=0.0))

    def theta_tolerances(self, best: Array) -> Array:
        """Return how far each θ, in original units, may be from this minimum in a run that has converged.

        A θ may be off by a share of its best value, or by as much as has no effect on the predictions.
        """
        sizes = np.abs(self.scaler.to_original(best))
        root_mean_squares = np.hypot(self.terms.mean, self.terms.std)[:-1]
        feature_sizes = np.array([1.0, *root_mean_squares])
        with quietly():
            rounding = 16 * EPSILON * (sizes @ feature_sizes)[..., None]
            negligible_effect = np.maximum(EFFECT_WITHIN * self.y_spread * self.scaler.y_span, rounding)
            return np.asarray(np.maximum(THETA_WITHIN * sizes, negligible_effect / feature_sizes))
