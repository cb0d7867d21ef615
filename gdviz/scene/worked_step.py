"""One update with every number in it, as a student would work it by hand."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gdviz.core.arrays import Array, Indices, clean_affine, quietly
from gdviz.core.bowl import Bowl
from gdviz.core.run import Run


class WorkedStep:
    """The update that leaves a step: next_theta = theta − alpha·direction."""

    def __init__(self, run: Run, step: int) -> None:
        self.run, self.step = run, min(step, run.reach)
        self.theta, self._after = run.thetas(np.array([self.step, min(self.step + 1, run.reach)]))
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
            return np.asarray(self._after) if self.step < self.run.reach else self.theta + self.move

    @cached_property
    def rows(self) -> Indices | None:
        """The examples that this update sees, if not all."""
        return self.run.batches.rows(self.step) if self.run.batches else None

    @cached_property
    def gradient(self) -> Array:
        """The gradient that goes into the rule. Under plain descent it is the direction itself."""
        objective = self.run.objective
        if self.run.settings.method == "gd":
            return self.direction
        with quietly():
            if self.rows is not None and isinstance(objective, Bowl):
                return objective.batch_gradient(self.theta, self.rows)
            return objective.gradient(self.theta)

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
    y: Array
    h: Array
    errors: Array  # column j is the error that θⱼ's update uses
    products: Array  # errors times (1, x′₁, …)
    squares: Array


class Worksheet:
    """The rows behind a step's sums. Only the rows asked for are computed."""

    def __init__(self, bowl: Bowl, worked: WorkedStep) -> None:
        self._bowl, self._worked = bowl, worked
        self.count = bowl.examples.m if worked.rows is None else len(worked.rows)

    def rows(self, first: int, stop: int) -> WorksheetRows:
        positions = np.arange(first, min(stop, self.count))
        return self._work(positions if self._worked.rows is None else self._worked.rows[positions])

    def position_of(self, example: int) -> int | None:
        if self._worked.rows is None:
            return example
        return next(iter(np.flatnonzero(self._worked.rows == example).tolist()), None)

    @property
    def means(self) -> Array:
        """The mean of each column of products, θ₀'s included even where θ₀ is held."""
        bowl, worked = self._bowl, self._worked
        if bowl.free[0]:
            return worked.gradient
        with quietly():
            if worked.rows is None:
                error = bowl.predict(worked.theta, bowl.examples.mean[:-1]) - bowl.examples.mean[-1]
            else:
                error = self._work(worked.rows).errors[:, 0].mean()
        return np.array([error, *worked.gradient[1:]])

    @property
    def cost(self) -> float:
        """Half the mean square of these rows' errors: J, unless they are only a batch."""
        if self._worked.rows is None:
            return self._worked.cost
        with quietly():
            return float(self._work(self._worked.rows).squares.mean() / 2)

    def _work(self, examples: Indices) -> WorksheetRows:
        x, y = self._bowl.examples.x[examples], self._bowl.examples.y[examples]
        design = self._bowl.scaler.design(x)
        with quietly():
            errors = clean_affine(design, self._worked.thetas_used.T, -y[:, None])
            h = clean_affine(design, self._worked.theta)
            return WorksheetRows(examples, x, design[:, 1:], y, h, errors, errors * design, errors[:, 0] ** 2)
