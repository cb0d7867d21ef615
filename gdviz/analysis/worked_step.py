"""This module gives every number in one update, as a student would work it by hand."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array, Indices, clean_affine, half_square, length, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.model import Model
from gdviz.core.runs.gradients import gradient_of_rows
from gdviz.core.runs.run import Run

NUDGES = 1e-9, 1e-11  # A corner of J is looked for within these shares of θ.
BEND = 0.02  # At a corner, the gradient jumps by more than this share of its length.


class WorkedStep:
    """A WorkedStep is the update that leaves a step: next_theta = theta − alpha·direction."""

    def __init__(self, run: Run, step: int) -> None:
        self.run, self.step = run, run.shown_at(step)
        following = min(self.step + 1, run.last_computed)
        self.theta, self._following_theta = run.thetas(np.array([self.step, following]))
        self.alpha = run.alpha_at(self.step)

    @cached_property
    def cost(self) -> float:
        return float(self.run.costs(np.array([self.step]))[0])

    @cached_property
    def direction(self) -> Array:
        return np.asarray(self.run.directions(np.array([self.step]))[0])

    @property
    def move(self) -> Array:
        with quietly():
            return -self.alpha * self.direction

    @property
    def next_theta(self) -> Array:
        """Return the run's own next θ. After the run's last step, work out what it would be."""
        if self.step < self.run.last_computed:
            return np.asarray(self._following_theta)
        with quietly():
            return np.asarray(self.theta + self.move)

    @cached_property
    def rows(self) -> Indices | None:
        """Return the examples of this update's batch, or None if it sees them all."""
        return self.run.batches.rows(self.step) if self.run.batches else None

    @cached_property
    def gradient(self) -> Array:
        """Return the gradient that goes into the rule. Under plain descent it is the direction itself."""
        if self.run.settings.follows_gradient:
            return self.direction
        with quietly():
            return gradient_of_rows(self.run.objective, self.run.batches)(self.theta, self.step)

    @property
    def uses_whole_gradient(self) -> bool:
        """Tell whether the update uses ∇J itself, and not a batch's or one taken at several θ in turn."""
        return self.rows is None and not self.run.settings.sequential

    @cached_property
    def whole_gradient(self) -> Array:
        """Return ∇J at this θ, over all the rows."""
        return self.gradient if self.uses_whole_gradient else self.run.gradient(self.step)

    @cached_property
    def is_at_a_corner(self) -> bool:
        """Tell whether ∇J jumps at this θ, so that no one gradient gives J's change in every direction."""
        objective = self.run.objective
        if objective.model and objective.smooth:
            return False
        # The nudges are askew, so that they do not run along a crease.
        askew = np.cos(np.arange(objective.size)) * objective.free
        nudges = np.outer(NUDGES, askew * (1 + np.abs(self.theta)))
        with quietly():
            ahead, behind = objective.gradient(self.theta + nudges), objective.gradient(self.theta - nudges)
            wide, narrow = length(ahead - behind)
        # A mere bend would shrink with the nudge.
        return bool(narrow > max(wide / 2, BEND * length(ahead[0])))

    @cached_property
    def penalties(self) -> Array:
        """Return the number by which each θ is multiplied to give the penalty's share of its slope."""
        model = self.run.objective.model
        if model is None:
            return np.zeros(len(self.theta))
        return model.penalties if self.rows is None else model.penalties_of(len(self.rows))

    @cached_property
    def data_gradient(self) -> Array:
        """Return the gradient without the penalty's share."""
        if not self.penalties.any():
            return self.gradient
        return clean_affine(-self.theta, np.diag(self.penalties), self.gradient)

    @property
    def thetas_used(self) -> Array:
        """Return a matrix whose row j is the θ at which component j of the gradient is taken."""
        size = len(self.theta)
        if not self.run.settings.sequential:
            return np.tile(self.theta, (size, 1))
        has_moved_already = np.tri(size, k=-1, dtype=bool)
        return np.where(has_moved_already, self.next_theta, self.theta)


@dataclass(frozen=True)
class WorksheetRows:
    """WorksheetRows hold the working for some examples. Each array has one row for each of them."""

    examples: Indices
    x: Array
    scaled: Array  # These are the terms that descent sees, without the leading 1.
    y: Array  # This is scaled if descent sees it so, and so is h.
    h: Array
    errors: Array  # These are the slopes of the loss. Column j has those that the update of θⱼ uses.
    products: Array  # These are the errors times (1, x′₁, …).
    losses: Array


class Worksheet:
    """A Worksheet gives the rows behind a step's sums. It computes only the rows that are asked for."""

    def __init__(self, model: Model, worked: WorkedStep) -> None:
        self._model, self._worked = model, worked
        self.count = model.examples.m if worked.rows is None else len(worked.rows)
        self._weight = model.weight_of(self.count)

    def rows(self, first: int, stop: int) -> WorksheetRows:
        """Return the working from one place of the sheet up to another, or up to the sheet's end."""
        positions = np.arange(first, min(stop, self.count))
        return self._working_for(positions if self._worked.rows is None else self._worked.rows[positions])

    def position_of(self, example: int) -> int | None:
        """Return the place of a training example on the sheet, or None if it is not in this batch."""
        if self._worked.rows is None:
            return example
        places = np.flatnonzero(self._worked.rows == example)
        return int(places[0]) if len(places) else None

    @property
    def gradient(self) -> Array:
        """Return the gradient of the losses alone. It has the slope for θ₀ even where θ₀ is held."""
        model, worked = self._model, self._worked
        if model.free[0]:
            return worked.data_gradient
        with quietly():
            if worked.rows is None and worked.run.objective.quadratic:
                # The mean of the errors is the error of the mean row, so no row need be read.
                error = model.scaler.design(model.terms.mean[:-1]) @ worked.theta - model.y_mean
            else:
                error = self.rows(0, self.count).errors[:, 0].mean()
            return np.array([error * self._weight, *worked.data_gradient[1:]])

    @property
    def cost(self) -> float:
        """Return J of these rows, which may be only a batch, without the penalty."""
        if self._worked.rows is None:
            return max(self._worked.cost - self.penalty, 0.0)
        with quietly():
            return float(self._working_for(self._worked.rows).losses.mean() * self._weight)

    @property
    def penalty(self) -> float:
        """Return what the penalty adds to J."""
        with quietly():
            return float(half_square(self._worked.theta * np.sqrt(self._worked.penalties)))

    @property
    def product_sums(self) -> Array:
        """Return the sum of each column of products, found from the gradient so that no row is read."""
        with quietly():
            return self.gradient * (self.count / self._weight)

    @property
    def loss_sum(self) -> float:
        """Return the sum of the rows' losses, found from J so that no row is read."""
        return self.cost * (self.count / self._weight)

    def _working_for(self, examples: Indices) -> WorksheetRows:
        model, loss = self._model, self._model.loss
        x, y = model.examples.x[examples], model.scaler.scaled_y(model.examples.y[examples])
        design, thetas = model.design_of(x), self._worked.thetas_used.T
        with quietly():
            scores = clean_affine(design, thetas)
            if not loss.classifies:  # A score that differs from y only by rounding is taken to be y.
                is_on_target = clean_affine(design, thetas, -y[:, None]) == 0
                scores = np.where(is_on_target, y[:, None], scores)
            errors, losses = loss.slope(scores, y[:, None]), loss.value(scores[:, 0], y)
            h = model.hypothesis(self._worked.theta, x)
            products = errors * design
        return WorksheetRows(
            examples, x=x, scaled=design[:, 1:], y=y, h=h, errors=errors, products=products, losses=losses
        )
