"""A loss is what one example costs, given its score z = θᵀx and its target y. J is their mean.

A loss's functions are its only definition: the formula on screen and "Copy as NumPy" are printed from them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.symbols import shown_as
from gdviz.i18n import phrase

PREDICTION = r"\hat{y}"  # This stands for h(x) in a typeset slope.


@dataclass(frozen=True, kw_only=True)
class Loss:
    """A Loss is a function of the score z and the target y. It must be convex in z, and never negative."""

    title: str
    value: Callable[[Array, Array], Array]
    slope: Callable[[Array, Array], Array]  # This is ∂value/∂z.
    curvature: Callable[[Array, Array], Array]  # This is ∂slope/∂z.
    steepest: float | None  # The curvature is never above this. It is None for a loss with a corner.
    link: Callable[[Array], Array]  # This turns the score z into the prediction h.
    classifies: bool  # If this is true, y is one of two classes, and h is the probability of class 1.
    written: str  # This writes out the sum of divisor × value, and has {h} and {y} in it.
    headings: tuple[str, str]  # The worksheet has these over the slope and over divisor × value.
    divisor: int  # The value is what `written` sums, divided by this: the 2 in e²/2.


def sigmoid(z: Array) -> Array:
    """Return the probability of class 1 that a score stands for."""
    probability: Array = shown_as(PREDICTION, 1 / (1 + np.exp(-z)))
    return probability


def log_loss(z: Array, y: Array) -> Array:
    """Return log(1 + eᶻ) − yz, written so that nothing overflows or cancels."""
    loss: Array = np.log1p(np.exp(-np.abs(z))) + np.maximum((1 - 2 * y) * z, 0)
    return loss


SQUARED = Loss(
    title=phrase("Squared error"),
    value=lambda z, y: (z - y) ** 2 / 2,
    slope=lambda z, y: z - y,
    curvature=lambda z, y: np.ones_like(z - y),
    steepest=1.0,
    link=lambda z: z,
    classifies=False,
    written="Σ({h} − {y})²",
    headings=(phrase("error"), phrase("error²")),
    divisor=2,
)
ABSOLUTE = Loss(
    title=phrase("Absolute error"),
    value=lambda z, y: np.abs(z - y),
    slope=lambda z, y: np.sign(z - y),
    curvature=lambda z, y: np.zeros_like(z - y),
    steepest=None,
    link=lambda z: z,
    classifies=False,
    written="Σ|{h} − {y}|",
    headings=(phrase("sign"), phrase("|error|")),
    divisor=1,
)
LOGISTIC = Loss(
    title=phrase("Logistic: two classes"),
    value=log_loss,
    slope=lambda z, y: sigmoid(z) - y,
    curvature=lambda z, y: sigmoid(z) * sigmoid(-z),
    steepest=0.25,
    link=sigmoid,
    classifies=True,
    written="−Σ[{y} ln {h} + (1 − {y}) ln(1 − {h})]",
    headings=(phrase("error"), phrase("loss")),
    divisor=1,
)
LOSSES = {"squared": SQUARED, "absolute": ABSOLUTE, "logistic": LOGISTIC}
