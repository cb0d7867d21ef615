"""This module holds the class from which every kind of mark is derived."""

from dataclasses import dataclass
from typing import dataclass_transform

import numpy as np

from gdviz.core.geometry.contours import Contour


@dataclass_transform(frozen_default=True)
class Mark:
    """Each subclass of Mark is a frozen dataclass. Two marks are equal if all their fields are.

    The renderer keeps a layer for as long as its marks are equal, so arrays are compared by their values.
    Points are rows of (across, up) in the data's own units. Sizes are in ems, which are heights of the text.
    """

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False)(cls)

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(self) is type(other) and are_same([*vars(self).values()], [*vars(other).values()])


def are_same(first: object, second: object) -> bool:
    """Tell whether two values are equal. They may be arrays, or lists, tuples and contours that hold some."""
    if first is second:
        return True
    if isinstance(first, np.ndarray) and isinstance(second, np.ndarray):
        return first.shape == second.shape and first.tobytes() == second.tobytes()
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(are_same, first, second))
    if isinstance(first, Contour) and isinstance(second, Contour):
        return first.level == second.level and are_same(first.outlines, second.outlines)
    return type(first) is type(second) and first == second
