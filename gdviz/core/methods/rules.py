"""Update rules. Each turns a gradient g into the direction d of the update θ := θ − αd.

A rule's function is its only definition: the formula on screen and "Copy as NumPy" are printed from it.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.symbols import shown_as
from gdviz.i18n import phrase

EPS = 1e-8
USUAL_BETA = 0.9

Memory = tuple[Array, ...]  # what a rule carries from one update to the next


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Nothing has a default, so a rule that leaves something out fails as soon as it is defined."""

    title: str
    step: Callable[..., tuple[Array, Memory]]  # (g, t, β, *memory) → (d, memory), with t counted from 1
    memory: tuple[str, ...]  # the name of each part, which starts at 0
    has_beta: bool  # whether β makes a difference
    # From β: on a quadratic J it is stable while α·λmax is below this, if that is known
    stability: Callable[[float], float] | None
    second_order: bool  # whether its g is H⁻¹∇J in place of ∇J
    adaptive: bool  # whether the size of g cancels out of d, so that no step is long
    pace: float  # the automatic α: a share of plain descent's or, if adaptive, of the distance to travel

    def start(self) -> Memory:
        return tuple(np.zeros(()) for _ in self.memory)


def plain(g: Array, t: int, beta: float) -> tuple[Array, Memory]:
    return g, ()


def momentum(g: Array, t: int, beta: float, v: Array) -> tuple[Array, Memory]:
    v = beta * v + g
    return v, (v,)


def adagrad(g: Array, t: int, beta: float, s: Array) -> tuple[Array, Memory]:
    s = s + g**2
    return g / (np.sqrt(s) + EPS), (s,)


def rmsprop(g: Array, t: int, beta: float, s: Array) -> tuple[Array, Memory]:
    s = beta * s + (1 - beta) * g**2
    return g / (np.sqrt(s) + EPS), (s,)


def adam(g: Array, t: int, beta: float, v: Array, s: Array) -> tuple[Array, Memory]:
    v = beta * v + (1 - beta) * g
    s = 0.999 * s + 0.001 * g**2
    v_hat = shown_as(r"\hat{v}", v / (1 - beta**t))
    s_hat = shown_as(r"\hat{s}", s / (1 - 0.999**t))
    return v_hat / (np.sqrt(s_hat) + EPS), (v, s)


RULES = {
    "gd": Rule(
        title=phrase("Gradient descent"),
        step=plain,
        memory=(),
        has_beta=False,
        stability=lambda beta: 2.0,
        second_order=False,
        adaptive=False,
        pace=1.0,
    ),
    "momentum": Rule(
        title=phrase("Momentum"),
        step=momentum,
        memory=("v",),
        has_beta=True,
        stability=lambda beta: 2 * (1 + beta),
        second_order=False,
        adaptive=False,
        pace=0.15,
    ),
    "adagrad": Rule(
        title=phrase("AdaGrad"),
        step=adagrad,
        memory=("s",),
        has_beta=False,
        stability=None,
        second_order=False,
        adaptive=True,
        pace=0.5,
    ),
    "rmsprop": Rule(
        title=phrase("RMSProp"),
        step=rmsprop,
        memory=("s",),
        has_beta=True,
        stability=None,
        second_order=False,
        adaptive=True,
        pace=0.02,
    ),
    "adam": Rule(
        title=phrase("Adam"),
        step=adam,
        memory=("v", "s"),
        has_beta=True,
        stability=None,
        second_order=False,
        adaptive=True,
        pace=0.08,
    ),
    "newton": Rule(
        title=phrase("Newton's method"),
        step=plain,
        memory=(),
        has_beta=False,
        stability=None,
        second_order=True,
        adaptive=False,
        pace=1.0,
    ),
}
