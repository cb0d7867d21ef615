"""This is gradient descent, as your notes have it. Here it fits a line to three points:

    >>> from gdviz.core.methods.rules import RULES
    >>> X, y = np.array([[1, 1], [1, 2], [1, 3]]), np.array([3, 5, 7])
    >>> def gradient(theta, step):
    ...     return (X @ theta - y) @ X / len(y)
    >>> rule = RULES["gd"]
    >>> steps = gradient_descent(gradient, lambda step: 0.1, rule, State(0, np.zeros(2), rule.start()))
    >>> for direction, state in steps:
    ...     if state.step == 2000:
    ...         break
    >>> state.theta.round(3)
    array([1., 2.])

The folders beside this file hold the data, the costs J, the update rules, and runs that can be asked about
any step. A plain run on least squares skips this loop, since a formula gives its steps exactly.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.methods.rules import USUAL_BETA, Memory, Rule

# A Gradient takes θ and the step, and gives ∇J at θ over the rows that this step sees.
Gradient = Callable[[Array, int], Array]
# A Rate takes the step, and gives its α. Where many points descend at once, it may give one α for each.
Rate = Callable[[int], float | Array]


class State(NamedTuple):
    """A State is all that a descent needs in order to carry on from a step."""

    step: int
    theta: Array
    memory: Memory


def gradient_descent(
    gradient: Gradient, alpha: Rate, rule: Rule, start: State, beta: float = USUAL_BETA
) -> Iterator[tuple[Array, State]]:
    """Yield each update's direction, and the state that it leads to. θ may be a whole array of points."""
    step, theta, memory = start
    while True:
        g = gradient(theta, step)
        direction, memory = rule.step(g, step + 1, beta, *memory)  # In plain descent it is g.
        theta = theta - alpha(step) * direction
        step += 1
        yield direction, State(step, theta, memory)


def one_at_a_time(gradient: Gradient, alpha: Rate) -> Gradient:
    """Return the slopes of the sequential update, where each θ waits until those before it have moved."""

    def slopes(theta: Array, step: int) -> Array:
        theta = theta.copy()
        found = np.empty_like(theta)
        for j in range(theta.shape[-1]):
            found[..., j] = gradient(theta, step)[..., j]
            theta[..., j] -= alpha(step) * found[..., j]
        return found

    return slopes
