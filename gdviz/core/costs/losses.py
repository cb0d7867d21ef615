"""Losses: what one example costs, given its score z = θᵀx and its target y. J is their mean.

A loss's functions are its only definition: the formula on screen and "Copy as NumPy" are printed from them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.i18n import phrase


@dataclass(frozen=True, kw_only=True)
class Loss:
    """It must be convex in z, and never negative."""

    title: str
    value: Callable[[Array, Array], Array]
    slope: Callable[[Array, Array], Array]  # ∂value/∂z
    curvature: Callable[[Array, Array], Array]  # ∂slope/∂z
    steepest: float  # the curvature is never above this
    link: Callable[[Array], Array]  # the prediction h, from z
    written: str  # divisor × value, with {h} and {y} in it
    # The worksheet's columns for the slope and for divisor × value
    headings: tuple[str, str]
    divisor: int


SQUARED = Loss(
    title=phrase("Squared error"),
    value=lambda z, y: (z - y) ** 2 / 2,
    slope=lambda z, y: z - y,
    curvature=lambda z, y: np.ones_like(z - y),
    steepest=1.0,
    link=lambda z: z,
    written="({h} − {y})²",
    headings=(phrase("error"), phrase("error²")),
    divisor=2,
)

LOSSES = {"squared": SQUARED}
