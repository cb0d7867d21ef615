"""A descent, right or wrong, run for many α and starts at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.regression import Regression
from gdviz.core.gradient_descent import State, gradient_descent, one_at_a_time
from gdviz.core.methods.batches import Batches
from gdviz.core.methods.rules import Rule
from gdviz.core.methods.settings import Settings

FAR = 2.0**60  # a probe this far out shows a step's matrix, free of its constant
ROWS_LIKE_A_STEP = 1_500  # this many rows cost as much as the rest of one step


class Moment(NamedTuple):
    step: int
    alpha: Array
    start: Array


Slopes = Callable[[Array, Moment], Array]  # what the rule is given at θ
CostFunction = Callable[[Array], Array]


@dataclass(frozen=True, kw_only=True, eq=False)
class Descent:
    objective: Regression
    settings: Settings  # for the decay of α
    slopes: Slopes
    rule: Rule
    beta: float
    costs: tuple[CostFunction, ...]  # each J that the program may have printed
    steady: bool  # whether every step does the same to θ and the memory
    straight: bool = True  # whether it does nothing to θ but add multiples of the slopes
    recalls_start: bool = False
    calls: int = 1  # to the gradient, in one step

    @classmethod
    def correct(cls, objective: Regression, settings: Settings) -> Self:
        model, m = objective.model, objective.model.examples.m
        batches = Batches(m, settings.batch_size or m, settings.shuffle, settings.seed)

        def gradient(theta: Array, step: int) -> Array:
            if settings.stochastic(m):
                return model.batch_gradient(theta, batches.rows(step))
            return (
                objective.newton_direction(theta) if settings.rule.second_order else objective.gradient(theta)
            )

        def losses(theta: Array) -> Array:
            """Libraries print J without its penalty."""
            return objective.value(theta) - objective.penalty(theta)

        def slopes(theta: Array, now: Moment) -> Array:
            if settings.sequential:
                return one_at_a_time(gradient, lambda _: now.alpha[..., 0])(theta, now.step)
            return gradient(theta, now.step)

        return cls(
            objective=objective,
            settings=settings,
            slopes=slopes,
            rule=settings.rule,
            beta=settings.beta,
            costs=(objective.value, losses) if model.definition.l2 else (objective.value,),
            steady=settings.fixed_alpha and not settings.stochastic(m),
            calls=objective.size if settings.sequential else 1,
        )

    @property
    def jumps(self) -> bool:
        """Whether a step is one matrix, so that any step is a few squarings away."""
        return bool(self.steady and self.straight and self.objective.quadratic and self.rule.stability)

    @property
    def forgetful(self) -> bool:
        """Whether it can carry on from any θ, as if that were the start."""
        return self.steady and not (self.rule.memory or self.recalls_start)

    def effort(self, steps: int, count: int) -> float:
        """Of so many runs this long, in steps of one plain loop."""
        rows = 0 if self.objective.quadratic else self.objective.model.examples.m
        return self.calls * (1 if self.jumps else steps) * (1 + count * rows / ROWS_LIKE_A_STEP)

    def thetas(self, alphas: Array, starts: Array, steps: Indices) -> Array:
        """For each pair of an α and a start, θ at each of the steps, which must rise."""
        with quietly():
            return self._jump(alphas, starts, steps) if self.jumps else self._iterate(alphas, starts, steps)

    def _updates(self, alphas: Array, starts: Array, state: State) -> Iterator[tuple[Array, State]]:
        def alpha(step: int) -> Array:
            return alphas[:, None] * self.settings.alpha_at(1.0, step)

        def slopes(theta: Array, step: int) -> Array:
            return self.slopes(theta, Moment(step, alpha(step), starts))

        return gradient_descent(slopes, alpha, self.rule, state, self.beta)

    def _iterate(self, alphas: Array, starts: Array, steps: Indices) -> Array:
        state = State(0, starts, self.rule.start())
        updates = self._updates(alphas, starts, state)
        found = np.empty((len(starts), len(steps), starts.shape[1]))
        for place, step in enumerate(steps.tolist()):
            while state.step < step:
                _, state = next(updates)
            found[:, place] = state.theta
        return found

    def _jump(self, alphas: Array, starts: Array, steps: Indices) -> Array:
        matrix, size = self._matrix(alphas, starts), starts.shape[1]
        states = np.zeros((len(starts), len(steps), matrix.shape[-1]))
        states[..., :size], states[..., -1] = starts[:, None], 1.0
        for bit in range(int(steps[-1]).bit_length()):
            due = (steps >> bit) & 1 == 1
            states[:, due] = states[:, due] @ matrix
            matrix = matrix @ matrix
        return states[..., :size]

    def _matrix(self, alphas: Array, starts: Array) -> Array:
        """One for each α, that takes the row (θ, memory, 1) a step on. It is found by trying the step."""
        parts = 1 + len(self.rule.memory)
        width = parts * starts.shape[1]
        probes = np.repeat(FAR * np.eye(width + 1, width)[:, None], len(alphas), axis=1)  # the last is 0
        theta, *memory = np.split(probes, parts, axis=-1)
        _, after = next(self._updates(alphas, starts, State(0, theta, tuple(memory))))
        images = np.concatenate([after.theta, *after.memory], axis=-1).swapaxes(0, 1)
        images[:, :-1] = (images[:, :-1] - images[:, -1:]) / FAR
        return np.concatenate(
            [images, np.broadcast_to(np.eye(width + 1)[:, -1:], (*images.shape[:2], 1))], -1
        )
