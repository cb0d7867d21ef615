"""A Mesh is a surface in the unit block. It is made once, and can then be seen from anywhere."""

import numpy as np

from gdviz.core.base.arrays import Array, Indices, Mask, length
from gdviz.render.space.viewpoint import TALLNESS, Viewpoint, is_over_floor

STRIPS = 7  # The wires cut each side into so many strips.
LIGHT = np.array([-0.45, -0.35, 0.82])  # The light comes from this direction.
SIGHT_LINE = np.linspace(0.04, 1.3, 12)  # The line from a point to the eye is tested at these distances.
FROM_BELOW = np.linspace(0, 2.4, 60)  # From under the mesh, that line has further to go.
GRAZING = 0.03  # That line may dip so far under the mesh, or the mesh would hide what lies on it.


class Mesh:
    """A Mesh has four-cornered `quads` to fill, and `wires` to draw over them."""

    def __init__(self, heights: Array) -> None:
        """Make the mesh whose corners have the z on a square grid."""
        self._heights, self._cells = heights, len(heights) - 1
        side = np.linspace(-0.5, 0.5, len(heights))
        corners = np.dstack([*np.meshgrid(side, side), heights])
        self.quads = quads_between(corners)
        self.wires = wires_along(corners, every=max(self._cells // STRIPS, 1))
        flattening = np.array([1, 1, TALLNESS])
        as_drawn = self.quads * flattening
        normals = np.cross(as_drawn[:, 2] - as_drawn[:, 0], as_drawn[:, 3] - as_drawn[:, 1])
        self.shadows = np.clip(1 - normals @ LIGHT / length(normals), 0, 1)  # A quad facing the light has 0.
        self._normals = normals * flattening  # These belong to the quads as they are kept, not as drawn.

    def back_to_front(self, viewpoint: Viewpoint) -> Indices:
        """Return the order in which to paint the quads."""
        return np.argsort(-viewpoint.depth(self.quads[:, 0] + self.quads[:, 2]))

    def hides(self, points: Array, viewpoint: Viewpoint) -> Mask:
        """Tell whether the line from each point to the eye passes under the surface."""
        rays = points[:, None] + SIGHT_LINE[:, None] * viewpoint.towards_eye
        is_below = rays[..., 2] + GRAZING < self._heights_at(rays)
        return np.asarray((is_below & is_over_floor(rays)).any(axis=1))

    def covers(self, points: Array, viewpoint: Viewpoint) -> Mask:
        """Tell whether the line to the eye from each point under the surface comes up through it."""
        rays = points[:, None] + FROM_BELOW[:, None] * viewpoint.towards_eye
        return np.asarray(((rays[..., 2] >= self._heights_at(rays)) & is_over_floor(rays)).any(axis=1))

    def silhouette(self, viewpoint: Viewpoint) -> Mask:
        """Tell whether each quad is on the rim, or lies where the surface turns away from the eye."""
        facing = np.sign(self._normals @ viewpoint.towards_eye).reshape(self._cells, self._cells)
        padded = np.pad(facing, 1, constant_values=np.nan)  # NaN differs from all, which marks the rim.
        neighbours = np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
        return np.asarray((neighbours != facing).any(axis=0).ravel())

    def _heights_at(self, points: Array) -> Array:
        nearest = np.rint((np.clip(points[..., :2], -0.5, 0.5) + 0.5) * self._cells).astype(int)
        return np.asarray(self._heights[nearest[..., 1], nearest[..., 0]])


def quads_between(corners: Array) -> Array:
    """Return the four corners of each cell of a grid, going round it."""
    going_round = [corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1]]
    return np.stack(going_round, axis=2).reshape(-1, 4, 3)


def wires_along(corners: Array, every: int) -> Array:
    """Return the two ends of each short piece of wire, along every so many rows and columns of a grid."""
    rows, columns = corners[::every], corners.swapaxes(0, 1)[::every]
    lines = np.concatenate([rows, columns])
    return np.stack([lines[:, :-1], lines[:, 1:]], axis=2).reshape(-1, 2, 3)
