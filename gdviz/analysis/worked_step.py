"""One update with every number in it, as a student would work it by hand."""

from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array, Indices, clean_affine, half_square, quietly
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.model import Model
from gdviz.core.runs.gradients import gradient_of_rows
from gdviz.core.runs.run import Run


class WorkedStep:
    """The update that leaves a step: next_theta = theta − alpha·direction."""

    def __init__(self, run: Run, step: int) -> None:
        self.run, self.step = run, run.shown_at(step)
        self.theta, self._after = run.thetas(np.array([self.step, min(self.step + 1, run.last_computed)]))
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
        with quietly():
            return np.asarray(self._after) if self.step < self.run.last_computed else self.theta + self.move

    @cached_property
    def rows(self) -> Indices | None:
        """The examples that this update sees, if not all."""
        return self.run.batches.rows(self.step) if self.run.batches else None

    @cached_property
    def gradient(self) -> Array:
        """The gradient that goes into the rule. Under plain descent it is the direction itself."""
        if self.run.settings.follows_gradient:
            return self.direction
        with quietly():
            return gradient_of_rows(self.run.objective, self.run.batches)(self.theta, self.step)

    @cached_property
    def penalties(self) -> Array:
        """The penalty's share of the gradient is each θ times its number here."""
        model = self.run.objective.model
        if model is None:
            return np.zeros(len(self.theta))
        return model.penalties if self.rows is None else model.penalties_of(len(self.rows))

    @cached_property
    def data_gradient(self) -> Array:
        """The gradient without the penalty's share."""
        if not self.penalties.any():
            return self.gradient
        return clean_affine(-self.theta, np.diag(self.penalties), self.gradient)

    @property
    def thetas_used(self) -> Array:
        """Row j is the θ at which component j of the gradient is taken."""
        size = len(self.theta)
        updated = np.tri(size, k=-1, dtype=bool) & self.run.settings.sequential
        return np.where(updated, self.next_theta, self.theta)


@dataclass(frozen=True)
class WorksheetRows:
    examples: Indices
    x: Array
    scaled: Array
    y: Array  # as descent sees it, like h
    h: Array
    errors: Array  # the loss's slopes; column j is the one that θⱼ's update uses
    products: Array  # errors times (1, x′₁, …)
    losses: Array


class Worksheet:
    """The rows behind a step's sums. Only the rows asked for are computed."""

    def __init__(self, model: Model, worked: WorkedStep) -> None:
        self._model, self._worked = model, worked
        self.count = model.examples.m if worked.rows is None else len(worked.rows)
        self._weight = model.weight_of(self.count)

    def rows(self, first: int, stop: int) -> WorksheetRows:
        positions = np.arange(first, min(stop, self.count))
        return self._work(positions if self._worked.rows is None else self._worked.rows[positions])

    def position_of(self, example: int) -> int | None:
        if self._worked.rows is None:
            return example
        return next(iter(np.flatnonzero(self._worked.rows == example).tolist()), None)

    @property
    def gradient(self) -> Array:
        """Of the losses alone. It has θ₀'s slope too, even where θ₀ is held."""
        model, worked = self._model, self._worked
        if model.free[0]:
            return worked.data_gradient
        with quietly():
            if worked.rows is None and worked.run.objective.quadratic:  # the mean row has the mean error
                error = model.scaler.design(model.terms.mean[:-1]) @ worked.theta - model.y_mean
            else:
                error = self.rows(0, self.count).errors[:, 0].mean()
            return np.array([error * self._weight, *worked.data_gradient[1:]])

    @property
    def cost(self) -> float:
        """J of these rows, which may be only a batch, without the penalty."""
        if self._worked.rows is None:
            return max(self._worked.cost - self.penalty, 0.0)
        with quietly():
            return float(self._work(self._worked.rows).losses.mean() * self._weight)

    @property
    def penalty(self) -> float:
        with quietly():
            return float(half_square(self._worked.theta * np.sqrt(self._worked.penalties)))

    @property
    def product_sums(self) -> Array:
        with quietly():
            return self.gradient * (self.count / self._weight)

    @property
    def loss_sum(self) -> float:
        return self.cost * (self.count / self._weight)

    def _work(self, examples: Indices) -> WorksheetRows:
        model, loss = self._model, self._model.loss
        x, y = model.examples.x[examples], model.scaler.scaled_y(model.examples.y[examples])
        design, thetas = model.design_of(x), self._worked.thetas_used.T
        with quietly():
            # A score that differs from y only by rounding is y.
            on_target = clean_affine(design, thetas, -y[:, None]) == 0
            scores = np.where(on_target & (not loss.classifies), y[:, None], clean_affine(design, thetas))
            errors, losses = loss.slope(scores, y[:, None]), loss.value(scores[:, 0], y)
            h = model.hypothesis(self._worked.theta, x)
            return WorksheetRows(examples, x, design[:, 1:], y, h, errors, errors * design, losses)
