"""An update rule turns a gradient g into the direction d of the update θ := θ − αd.

A rule's function is its only definition: the formula on screen and "Copy as NumPy" are printed from it.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.symbols import shown_as
from gdviz.i18n import phrase

GUARD = 1e-8  # This is the ε that keeps an adaptive rule from dividing by 0.
USUAL_BETA = 0.9

Memory = tuple[Array, ...]  # This is what a rule carries from one update to the next.


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A Rule is a way to update θ, with what is known of how it behaves.

    No field has a default, so a rule that leaves something out fails as soon as it is defined.
    """

    title: str
    # The step takes (g, t, β, *memory) and gives (d, memory). It counts the updates t from 1.
    step: Callable[..., tuple[Array, Memory]]
    memory: tuple[str, ...]  # Each part of the memory has its name here.
    has_beta: bool  # If this is false, β makes no difference.
    # On a quadratic J the rule is stable while α·λmax < stability(β). It is None if no such limit is known.
    stability: Callable[[float], float] | None
    second_order: bool  # A second-order rule is given H⁻¹∇J as its g, in place of ∇J.
    adaptive: bool  # In an adaptive rule the size of g cancels out of d, so that no step is long.
    # The automatic α is this share of plain descent's or, for an adaptive rule, of the distance to travel.
    pace: float

    def start(self) -> Memory:
        """Return the memory before the first update, in which every part is 0."""
        return tuple(np.zeros(()) for _ in self.memory)


def plain(g: Array, t: int, beta: float) -> tuple[Array, Memory]:
    """Follow the gradient as it is."""
    return g, ()


def momentum(g: Array, t: int, beta: float, v: Array) -> tuple[Array, Memory]:
    """Follow the velocity v, which is a fading sum of the gradients so far."""
    v = beta * v + g
    return v, (v,)


def adagrad(g: Array, t: int, beta: float, s: Array) -> tuple[Array, Memory]:
    """Divide each slope by the root of s, which is the sum of its squares so far."""
    s = s + g**2
    return g / (np.sqrt(s) + GUARD), (s,)


def rmsprop(g: Array, t: int, beta: float, s: Array) -> tuple[Array, Memory]:
    """Divide each slope by the root of s, which is a fading mean of its squares."""
    s = beta * s + (1 - beta) * g**2
    return g / (np.sqrt(s) + GUARD), (s,)


def adam(g: Array, t: int, beta: float, v: Array, s: Array) -> tuple[Array, Memory]:
    """Divide the fading mean v of each slope by the root of the fading mean s of its squares.

    Both means start at 0, and the hats correct for that.
    """
    v = beta * v + (1 - beta) * g
    s = 0.999 * s + 0.001 * g**2
    v_hat = shown_as(r"\hat{v}", v / (1 - beta**t))
    s_hat = shown_as(r"\hat{s}", s / (1 - 0.999**t))
    return v_hat / (np.sqrt(s_hat) + GUARD), (v, s)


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
