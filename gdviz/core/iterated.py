"""Runs without a closed form: computed step by step, a slice of time at once, and judged by those steps."""

import math
import time
from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from gdviz.core.arrays import Array, Indices, quietly
from gdviz.core.batches import Batches
from gdviz.core.bowl import Bowl
from gdviz.core.rates import Objective
from gdviz.core.rules import Rule
from gdviz.core.run import EVERY_STEP_UP_TO, Run, Status, finite_states
from gdviz.core.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import tr

STAYS_FOR = 20  # steps within the tolerance that tell arriving from passing through
STEPS_AT_ONCE = 2_000


def update_direction(
    gradient: Callable[[Array], Array], theta: Array, alpha: float, rule: Rule, sequential: bool, step: int
) -> Array:
    """The d of θ := θ − αd. θ may be a whole array of points."""
    if not sequential:
        return rule.direction(gradient(theta), step + 1)
    theta, direction = theta.copy(), np.empty_like(theta)
    for j in range(theta.shape[-1]):
        direction[..., j] = gradient(theta)[..., j]
        theta[..., j] -= alpha * direction[..., j]
    return direction


class IteratedRun(Run):
    def __init__(self, objective: Objective, settings: Settings) -> None:
        super().__init__(objective, settings)
        if isinstance(objective, Bowl) and settings.batch_size and settings.stochastic(objective.examples.m):
            self.batches = Batches(objective.examples.m, settings.batch_size, settings.shuffle, settings.seed)
        self._rule = settings.rule()
        self._thetas = np.empty((settings.max_steps + 2, objective.size))
        self._directions = np.empty((settings.max_steps + 1, objective.size))
        self._excesses, self._remoteness = np.empty((2, settings.max_steps + 1))
        self._thetas[0] = self.start
        self._known = 0  # steps whose θ, direction and cost are stored
        self._overflowed = False
        self.work(0)

    def thetas(self, steps: Indices) -> Array:
        return self._thetas[steps]

    def excesses(self, steps: Indices) -> Array:
        return np.asarray(self._excesses[steps])

    def directions(self, steps: Indices) -> Array:
        return self._directions[steps]

    def _gradient_of_update(self, step: int) -> Callable[[Array], Array]:
        if self.batches and isinstance(self.objective, Bowl):
            return partial(self.objective.batch_gradient, rows=self.batches.rows(step))
        return self.objective.gradient

    @property
    def ready(self) -> bool:
        return self._overflowed or self._known > self.settings.max_steps

    @property
    def reach(self) -> int:
        return self._known - 1

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.ready:
            self._judge_up_to(self._iterate(deadline))
            if time.perf_counter() >= deadline:
                return

    def clamp(self, step: int) -> int:
        while step > self.reach and not self.ready:
            self.work(0.005)
        if step > self.reach and not self._overflowed:
            raise InputError(tr("This run stops at step {last}. Raise max_steps.", last=self.reach))
        return min(step, self.reach)

    def milestones(self, until: int) -> Indices:
        if until <= 4 * EVERY_STEP_UP_TO:
            return np.arange(until + 1)
        edges = np.geomspace(EVERY_STEP_UP_TO, until, 60), np.linspace(EVERY_STEP_UP_TO, until, 90)
        cuts = np.unique(np.concatenate(edges).astype(int))
        steps = [*range(EVERY_STEP_UP_TO), until]
        for first, stop in pairwise(cuts):
            for series in (self._excesses[first:stop], *self._thetas[first:stop, :2].T):
                steps += [first + series.argmin(), first + series.argmax()]
        return np.unique(steps)

    @cached_property
    def converges_at(self) -> int | None:
        """The first step that begins a stay within the tolerance: momentum can pass through and leave."""
        self.work(math.inf)
        if self._overflowed or self.known_trend:
            return None
        stay = min(STAYS_FOR, self._known)
        outside = np.cumsum(np.append(0, self._remoteness[: self._known] > self.objective.tolerance))
        begins = np.flatnonzero(outside[stay:] == outside[:-stay])
        return int(begins[0]) if len(begins) else None

    def status(self, step: int) -> Status:
        """Adam, for one, can be thrown out again long after it has converged."""
        status = super().status(step)
        thrown_out = self._remoteness[self.clamp(step)] > self.objective.tolerance
        return Status.NOISY if status is Status.CONVERGED and thrown_out else status

    @cached_property
    def trend(self) -> Status:
        if self.known_trend:
            return self.known_trend
        self.work(math.inf)
        if self._overflowed:
            return Status.DIVERGING
        if self.zones or self.converges_at is not None or self._known < 8:
            return Status.CONVERGING
        _, earlier, _, latest = np.array_split(self._excesses[: self._known], 4)
        with quietly():
            falling = np.median(latest) < 0.5 * np.median(earlier) or (np.diff(latest) <= 0).all()
            if not falling and np.median(latest) > max(self._excesses[0], self.objective.scale) * 2:
                return Status.DIVERGING
        jittery = self.batches is not None or self.settings.rule.stability is None
        near = not isinstance(self.objective, Bowl) or latest.min() <= 0.1 * self.objective.scale
        return Status.NOISY if jittery and near and not falling else Status.CONVERGING

    @property
    def optimum(self) -> Array:
        last = self._thetas[self.reach]
        wandered = self._overflowed or self._excesses[self.reach] > self._excesses[0]
        return self.objective.minimum_near(self.start if wandered else last)

    @property
    def end(self) -> int:
        return self.converges_at if self.ready and self.converges_at is not None else self.reach

    def _iterate(self, deadline: float) -> int:
        """Take at least one step, and return how many are now stored."""
        step, theta, sequential = self._known, self._thetas[self._known], self.settings.sequential
        stop = min(step + STEPS_AT_ONCE, self.settings.max_steps + 1)
        with quietly():
            while True:
                alpha, gradient = self.alpha_at(step), self._gradient_of_update(step)
                direction = update_direction(gradient, theta, alpha, self._rule, sequential, step)
                self._directions[step] = direction
                step += 1
                self._thetas[step] = theta = theta - alpha * direction
                if step == stop or time.perf_counter() >= deadline:
                    return step

    def _judge_up_to(self, stop: int) -> None:
        new = slice(self._known, stop)
        thetas = self._thetas[new]
        self._excesses[new] = self.objective.excess(thetas)
        self._remoteness[new] = self.objective.remoteness(thetas)
        finite = finite_states(self.objective, thetas)
        self._overflowed = not finite.all()
        self._known = self._known + int(finite.argmin()) if self._overflowed else stop
