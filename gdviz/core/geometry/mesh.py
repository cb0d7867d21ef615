"""This module makes J into a surface over a box, drapes paths on it, and tells what it hides from the eye.

Points are (x, y, z), with the box as −0.5…0.5 and J's range over it as 0…1.
"""

import math

import numpy as np

from gdviz.core.base.arrays import TINY, Array, Indices, Mask, length, quietly, square_grid
from gdviz.core.geometry.box import FARTHEST, Box
from gdviz.core.geometry.contours import Plane

CELLS, ROUGH_CELLS = 49, 28  # The mesh has so many cells along a side.
WIRES = 7  # The wires cut each side into so many strips.
FLOOR = -0.32  # The floor, on which the contours are drawn, lies at this z.
TALLNESS = 0.6  # The range of J is drawn this tall, where the floor is 1 wide.
MOST_STRETCH = 0.35  # A wide picture may stretch the surface sideways by this share, except from overhead.
LIGHT = np.array([-0.45, -0.35, 0.82])  # The light comes from this direction.
LOWEST_Z, HIGHEST_Z = -0.1, 2.0  # A point off the box is kept between these heights.
FAR_OFF = 1e3  # A point is never put further from the box than this.

# A path is draped in pieces of this length or, if that would make too many, in longer ones.
PIECE, MOST_PIECES = 0.02, 1_500
PATH_RESOLUTION = 300  # A step that stays within one cell of a grid this fine is left out of a path.
PATH_REACH = 3  # A path is not followed further than this from the centre.

SIGHT_LINE = np.linspace(0.04, 1.3, 12)  # The line from a point to the eye is tested at these distances.
GRAZING = 0.03  # That line may dip so far under the mesh, or the mesh would hide what lies on it.


class Viewpoint:
    """A Viewpoint is an orthographic camera whose picture fits a width and a height."""

    def __init__(self, azimuth: float, elevation: float, width: float, height: float) -> None:
        """Place the camera. Its angles are in degrees."""
        turn, tilt = math.radians(azimuth), math.radians(elevation)
        right = np.array([math.cos(turn), -math.sin(turn), 0.0])
        away = np.array([math.sin(turn), math.cos(turn), 0.0])
        up = away * math.sin(tilt) + [0, 0, TALLNESS * math.cos(tilt)]
        self._forward = away * math.cos(tilt) - [0, 0, TALLNESS * math.sin(tilt)]
        self.towards_eye: Array = -away * math.cos(tilt) + [0, 0, math.sin(tilt) / TALLNESS]
        # There is room for the floor's diagonal, so that rotating does not zoom. As the camera rises from 60°
        # to overhead, the room shrinks to just what is seen.
        overhead = max(elevation - 60, 0) / 30
        seen_width = abs(right[0]) + abs(right[1])
        room_across = math.sqrt(2) * (1 - overhead) + seen_width * overhead
        room_up = room_across * math.sin(tilt) + (1 - FLOOR) * up[2]
        scale = min(width / room_across, height / room_up)
        stretch = min(width / room_across / scale, 1 + MOST_STRETCH * (1 - overhead))
        self._matrix = np.column_stack([right * stretch, -up]) * scale
        self._middle = np.array([0, 0, (1 + FLOOR) / 2])

    def project(self, points: Array) -> Array:
        """Return where points appear, in pixels from the centre of the picture, with y downwards."""
        return np.asarray((points - self._middle) @ self._matrix)

    def project_floor(self, points: Array) -> Array:
        """Return where points (x, y) of the floor appear, in pixels from the centre of the picture."""
        return np.asarray(points @ self._matrix[:2] + (FLOOR - self._middle[2]) * self._matrix[2])

    def depth(self, points: Array) -> Array:
        """Return a number for each point that is greater the further it is from the eye."""
        return np.asarray(points @ self._forward)


class SurfaceMesh:
    """A SurfaceMesh is J over a box, as four-cornered `quads` to fill and `wires` to draw over them."""

    def __init__(self, plane: Plane, box: Box, roughly: bool = False) -> None:
        """Work the surface out. A rough one is quick enough to keep up with a drag."""
        self.plane = plane
        self.box = box
        self.is_rough = roughly
        self.contours = plane.contours(box, roughly)
        self._cells = ROUGH_CELLS if roughly else CELLS
        grid = square_grid(np.linspace(-0.5, 0.5, self._cells + 1))
        costs = np.clip(plane.value(box.centre + grid * box.size), -FARTHEST, FARTHEST)
        highest = np.fmax.reduce(costs, axis=None, initial=0.0)
        costs = np.nan_to_num(costs, nan=highest)  # Where J is undefined, the surface is drawn high.
        self.cost_range = _range_of(costs)
        self._heights = self._height(costs)
        corners = np.dstack([grid, self._heights])
        self.quads = _quads_between(corners)
        self.quad_heights = self.quads[:, :, 2].mean(axis=1)
        self.wires = _wires_along(corners, every=self._cells // WIRES)
        as_drawn = self.quads * [1, 1, TALLNESS]
        normals = np.cross(as_drawn[:, 2] - as_drawn[:, 0], as_drawn[:, 3] - as_drawn[:, 1])
        self.quad_shadows = np.clip(1 - normals @ LIGHT / length(normals), 0, 1)
        # These normals belong to the quads as they are kept, and not as they are drawn.
        self._normals = normals * [1, 1, TALLNESS]

    def to_unit(self, points: Array) -> Array:
        """Return the (x, y) of points of the plane, in which the box is −0.5…0.5."""
        with quietly():
            unit = (points - self.box.centre) / self.box.size
            return np.clip(np.nan_to_num(unit, nan=FAR_OFF), -FAR_OFF, FAR_OFF)

    def lift(self, points: Array) -> Array:
        """Put points of the plane on the surface."""
        return self._lift_unit(self.to_unit(points))

    def covers(self, points: Array) -> Mask:
        """Tell whether each point is over the box, or within rounding of its edge."""
        return np.asarray((np.abs(points[..., :2]) <= 0.501).all(axis=-1))

    def drape(self, steps: Indices, points: Array) -> tuple[Indices, Array]:
        """Cut a path into pieces short enough to lie on the surface.

        Return the step that each of its points leads to, and those points.
        """
        unit = self.to_unit(points)
        has_moved = (np.diff(np.floor(unit * PATH_RESOLUTION), axis=0) != 0).any(axis=1)
        sets_out_nearby = (np.abs(unit[:-1]) < PATH_REACH).all(axis=1)
        is_kept = np.concatenate([[True], has_moved & sets_out_nearby])
        steps, unit = steps[is_kept], unit[is_kept]
        spans = np.minimum(length(np.diff(unit, axis=0)), PATH_REACH)
        piece = max(PIECE, spans.sum() / MOST_PIECES)
        pieces = np.ceil(spans / piece).clip(min=1).astype(int)
        # A place of 2.5 is half way from the path's point 2 to its point 3.
        places = np.concatenate([[0.0], np.cumsum(np.repeat(1 / pieces, pieces))])
        path = np.column_stack([np.interp(places, np.arange(len(unit)), column) for column in unit.T])
        return np.concatenate([steps[:1], np.repeat(steps[1:], pieces)]), self._lift_unit(path)

    def visible(self, points: Array, viewpoint: Viewpoint) -> Mask:
        """Tell whether the line from each point to the eye stays above the surface."""
        rays = points[:, None] + SIGHT_LINE[:, None] * viewpoint.towards_eye
        nearest = np.rint((np.clip(rays[..., :2], -0.5, 0.5) + 0.5) * self._cells).astype(int)
        is_below = rays[..., 2] + GRAZING < self._heights[nearest[..., 1], nearest[..., 0]]
        return ~np.asarray((is_below & self.covers(rays)).any(axis=1))

    def outline(self, viewpoint: Viewpoint) -> Mask:
        """Tell whether each quad is on the rim, or lies where the surface turns away from the eye."""
        facing = np.sign(self._normals @ viewpoint.towards_eye).reshape(self._cells, self._cells)
        padded = np.pad(facing, 1, constant_values=np.nan)  # NaN differs from all, which marks the rim.
        neighbours = np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
        return np.asarray((neighbours != facing).any(axis=0).ravel())

    def _lift_unit(self, unit: Array) -> Array:
        with quietly():
            heights = self._height(self.plane.value(self.box.centre + unit * self.box.size))
        return np.concatenate([unit, heights[..., None]], axis=-1)

    def _height(self, costs: Array) -> Array:
        low, high = self.cost_range
        with quietly():
            heights = (costs - low) / max(high - low, TINY)
            return np.clip(np.nan_to_num(heights, nan=HIGHEST_Z), LOWEST_Z, HIGHEST_Z)


def _range_of(costs: Array) -> tuple[float, float]:
    """Return the J at the bottom and at the top of the picture, which always differ."""
    low, high = float(costs.min()), float(costs.max())
    if 0 < low < high / 10:  # It takes little room to give the axis its zero.
        low = 0.0
    return low, max(high, low + abs(low) * 1e-9, 1e-290)


def _quads_between(corners: Array) -> Array:
    """Return the four corners of each cell of a grid, going round it."""
    going_round = [corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1]]
    return np.stack(going_round, axis=2).reshape(-1, 4, 3)


def _wires_along(corners: Array, every: int) -> Array:
    """Return the two ends of each short piece of wire, along every so many rows and columns of a grid."""
    rows, columns = corners[::every], corners.swapaxes(0, 1)[::every]
    lines = np.concatenate([rows, columns])
    return np.stack([lines[:, :-1], lines[:, 1:]], axis=2).reshape(-1, 2, 3)
