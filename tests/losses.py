"""Losses that gdviz does not offer, to show that nothing in it takes least squares for granted."""

import numpy as np

from gdviz.core.costs.losses import Loss

SMOOTH_ABSOLUTE = Loss(
    title="Smooth absolute error",
    value=lambda z, y: np.sqrt(1 + (z - y) ** 2) - 1,
    slope=lambda z, y: (z - y) / np.sqrt(1 + (z - y) ** 2),
    curvature=lambda z, y: (1 + (z - y) ** 2) ** -1.5,
    steepest=1.0,
    link=lambda z: z,
    written="loss({h}, {y})",
    headings=("slope", "loss"),
    divisor=1,
)
LOG = Loss(
    title="Log loss",
    value=lambda z, y: np.logaddexp(0, z) - y * z,
    slope=lambda z, y: (1 + np.tanh(z / 2)) / 2 - y,
    curvature=lambda z, y: (1 - np.tanh(z / 2) ** 2) / 4,
    steepest=0.25,
    link=lambda z: (1 + np.tanh(z / 2)) / 2,
    written="loss({h}, {y})",
    headings=("error", "loss"),
    divisor=1,
)
OTHER_LOSSES = {"smooth": SMOOTH_ABSOLUTE, "log": LOG}
