"""What is drawn over the examples, in the data's own units.

With one feature a point is (x, y). With several it is (y, h(x)): actual against predicted.
"""

from dataclasses import dataclass

import numpy as np

from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.costs.model import Model
from gdviz.core.geometry.box import Box

MIDDLE = 0.17  # of the plot's width, to either side of its centre


@dataclass(frozen=True)
class Errors:
    """Each runs straight up or down from a point to where that point would be with no error."""

    points: Array
    ideals: Array


def line(model: Model, theta: Array, box: Box) -> Array:
    """The hypothesis of one feature, from the box's left side to its right."""
    sides = np.array([box.left, box.right])
    return np.column_stack([sides, model.predict(theta, sides[:, None])])


def perfect_line(box: Box) -> Array:
    """Where predicted equals actual."""
    return np.array([[box.left, box.left], [box.right, box.right]])


def prediction(model: Model, theta: Array, query: Array) -> Array:
    return np.array([query[0], model.predict(theta, query)])


def errors(model: Model, theta: Array, rows: Indices) -> Errors:
    x, y = model.examples.x[rows], model.examples.y[rows]
    h = model.predict(theta, x)
    if model.examples.n == 1:
        return Errors(np.column_stack([x, y]), np.column_stack([x, h]))
    return Errors(np.column_stack([y, h]), np.column_stack([y, y]))


def dragged_line(model: Model, theta: Array, box: Box, x: float, rise: float) -> Array:
    """The θ of the line once it has been lifted by so much at x.

    Held by its middle it stays parallel. Held by an end it tilts about the other, or about the origin.
    """
    share, rise = (x - box.left) / box.width, rise / model.scaler.y_span
    far_end = box.left + box.width * (0.9 if share < 0.5 else 0.1)
    held, pivot = map(float, model.scaler.design(np.array([[x], [far_end]]))[:, 1])
    if not model.free[0]:
        pivot = 0.0
    elif abs(share - 0.5) < MIDDLE or held == pivot:
        return np.asarray(theta + np.array([rise, 0.0]))
    if held == pivot:
        return theta
    with quietly():
        return np.asarray(theta + np.array([-pivot, 1.0]) * rise / (held - pivot))
