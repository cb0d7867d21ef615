"""A loss that gdviz does not offer, to show that nothing in it takes its own three for granted."""

import numpy as np

from gdviz.core.costs.losses import Loss

SMOOTH_ABSOLUTE = Loss(
    title="Smooth absolute error",
    value=lambda z, y: np.sqrt(1 + (z - y) ** 2) - 1,
    slope=lambda z, y: (z - y) / np.sqrt(1 + (z - y) ** 2),
    curvature=lambda z, y: (1 + (z - y) ** 2) ** -1.5,
    steepest=1.0,
    link=lambda z: z,
    classifies=False,
    written="Σ loss({h}, {y})",
    headings=("slope", "loss"),
    divisor=1,
)
OTHER_LOSSES = {"smooth": SMOOTH_ABSOLUTE}
