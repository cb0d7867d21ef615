"""A Viewpoint projects points of a unit block onto the screen.

The block's x and y run from −0.5 to 0.5 over the plot's box, and its z from 0 to 1 along the third axis.
"""

import math

import numpy as np

from gdviz.core.base.arrays import Array, Mask
from gdviz.scene.cameras import Angles

FLOOR = -0.32  # The floor lies at this z.
TALLNESS = 0.6  # The third axis is drawn this tall, where the floor is 1 wide.
MOST_STRETCH = 0.35  # The block may stretch by this share to fill its picture, except from overhead.
NEARLY_OVERHEAD = 60  # From this elevation on, the picture grows until the floor fills it.


class Viewpoint:
    """A Viewpoint is an orthographic camera whose picture fits a width and a height."""

    def __init__(self, angles: Angles, width: float, height: float) -> None:
        turn, tilt = math.radians(angles.azimuth), math.radians(angles.elevation)
        right = np.array([math.cos(turn), -math.sin(turn), 0.0])
        away = np.array([math.sin(turn), math.cos(turn), 0.0])
        up = away * math.sin(tilt) + [0, 0, TALLNESS * math.cos(tilt)]
        self._forward = away * math.cos(tilt) - [0, 0, TALLNESS * math.sin(tilt)]
        self.towards_eye: Array = -away * math.cos(tilt) + [0, 0, math.sin(tilt) / TALLNESS]
        # There is room for the floor's diagonal, so that turning does not zoom. As the camera rises
        # overhead, the room shrinks to just what is seen.
        overhead = max(angles.elevation - NEARLY_OVERHEAD, 0) / (90 - NEARLY_OVERHEAD)
        seen_width = abs(right[0]) + abs(right[1])
        room_across = math.sqrt(2) * (1 - overhead) + seen_width * overhead
        room_up = room_across * math.sin(tilt) + (1 - FLOOR) * up[2]
        scale = min(width / room_across, height / room_up)
        to_fill = np.array([width / room_across, height / room_up]) / scale
        stretch = np.minimum(to_fill, 1 + MOST_STRETCH * (1 - overhead))
        self._matrix = np.column_stack([right, -up]) * stretch * scale
        self._middle = np.array([0, 0, (1 + FLOOR) / 2])

    def project(self, points: Array) -> Array:
        """Return where points appear, in pixels right of and below the centre of the picture.

        Points that have no z lie on the floor.
        """
        if points.shape[-1] == 2:
            return np.asarray(points @ self._matrix[:2] + (FLOOR - self._middle[2]) * self._matrix[2])
        return np.asarray((points - self._middle) @ self._matrix)

    def depth(self, points: Array) -> Array:
        """Return a number for each point that is greater the further it is from the eye."""
        return np.asarray(points @ self._forward)


def is_over_floor(points: Array) -> Mask:
    """Tell whether each point of the block is over the floor, or within rounding of its edge."""
    return np.asarray((np.abs(points[..., :2]) <= 0.501).all(axis=-1))
