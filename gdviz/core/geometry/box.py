"""This module has the rectangle of the plane that a plot shows."""

import math
from typing import Self

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.record import Record
from gdviz.errors import InputError
from gdviz.i18n import tr

FARTHEST = 1e304  # Sums of a few numbers this large still do not overflow.


class Box(Record, frozen=True):
    """A Box is a rectangle in data coordinates, whose width and height are positive and finite."""

    left: float
    right: float
    bottom: float
    top: float

    def __post_init__(self) -> None:
        if not (0 < self.width < math.inf and 0 < self.height < math.inf):
            raise InputError(tr("A view must have a positive, finite width and height."))

    @classmethod
    def centred(cls, centre: Array, size: Array) -> Self:
        """Return the box with this centre and size.

        It is never so large that it overflows, nor so small that floats cannot tell its sides apart.
        """
        centre = np.clip(np.nan_to_num(centre), -FARTHEST, FARTHEST)
        smallest = np.maximum(np.abs(centre) * 1e-12, 1e-300)
        size = np.clip(np.nan_to_num(size), smallest, FARTHEST)
        left, bottom = (centre - size / 2).tolist()
        right, top = (centre + size / 2).tolist()
        return cls(left, right, bottom, top)

    @classmethod
    def around(cls, points: Array, margin: float = 0.0) -> Self:
        """Return the box that holds the points, with a share of its size spare on each side."""
        points = np.clip(np.nan_to_num(points), -FARTHEST, FARTHEST)
        low, high = points.min(axis=0), points.max(axis=0)
        size_of_one_value = np.where(high != 0, np.abs(high), 1.0)
        size = np.where(high > low, high - low, size_of_one_value)
        return cls.centred((low + high) / 2, size * (1 + 2 * margin))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def size(self) -> Array:
        return np.array([self.width, self.height])

    @property
    def corner(self) -> Array:
        """Return the bottom left corner."""
        return np.array([self.left, self.bottom])

    @property
    def centre(self) -> Array:
        return self.corner + self.size / 2

    def holds(self, other: "Box", slack: float = 0.0) -> bool:
        """Tell whether the other box fits inside, give or take a share of its size."""
        overhang = np.abs(other.centre - self.centre) + (other.size - self.size) / 2
        return bool((overhang <= slack * other.size).all())

    def with_aspect(self, aspect: float) -> Self:
        """Return the box widened or heightened until width/height is the aspect."""
        height = max(self.height, self.width / aspect)
        return self.centred(self.centre, np.array([height * aspect, height]))
