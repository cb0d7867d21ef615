"""J as a surface over a box: its mesh, paths draped on it, and what it hides from a viewpoint.

Points are (x, y, z), with the box as −0.5…0.5 and J's range over it as 0…1.
"""

import math

import numpy as np

from gdviz.core.base.arrays import TINY, Array, Indices, Mask, length, quietly
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.contours import Plane

CELLS, ROUGH_CELLS = 49, 28
WIRES = 7  # strips along a side
FLOOR = -0.32
TALLNESS = 0.6  # of the range of J, against the width of the floor
MOST_PIECES = 1_500
_LIGHT = np.array([-0.45, -0.35, 0.82])


class Viewpoint:
    """An orthographic camera whose picture fits a width and a height."""

    def __init__(self, azimuth: float, elevation: float, width: float, height: float) -> None:
        turn, tilt = math.radians(azimuth), math.radians(elevation)
        right = np.array([math.cos(turn), -math.sin(turn), 0.0])
        away = np.array([math.sin(turn), math.cos(turn), 0.0])
        up = away * math.sin(tilt) + [0, 0, TALLNESS * math.cos(tilt)]
        self._forward = away * math.cos(tilt) - [0, 0, TALLNESS * math.sin(tilt)]
        self.towards_eye: Array = -away * math.cos(tilt) + [0, 0, math.sin(tilt) / TALLNESS]
        # Room for the floor's diagonal, so that rotating does not zoom; from above, for just what is seen.
        overhead = max(elevation - 60, 0) / 30
        across = math.sqrt(2) * (1 - overhead) + (abs(right[0]) + abs(right[1])) * overhead
        tall = across * math.sin(tilt) + (1 - FLOOR) * up[2]
        scale = min(width / across, height / tall)
        stretch = min(width / across / scale, 1.35 - 0.35 * overhead)
        self._matrix = np.column_stack([right * stretch, -up]) * scale
        self._middle = np.array([0, 0, (1 + FLOOR) / 2])

    def project(self, points: Array) -> Array:
        """Pixels from the centre of the picture, y downwards."""
        return np.asarray((points - self._middle) @ self._matrix)

    def project_floor(self, points: Array) -> Array:
        return np.asarray(points @ self._matrix[:2] + (FLOOR - self._middle[2]) * self._matrix[2])

    def depth(self, points: Array) -> Array:
        return np.asarray(points @ self._forward)


class SurfaceMesh:
    def __init__(self, plane: Plane, box: Box, roughly: bool = False) -> None:
        self.plane, self.box, self.is_rough = plane, box, roughly
        self.contours = plane.contours(box, roughly)
        self._cells = cells = ROUGH_CELLS if roughly else CELLS
        axis = np.linspace(-0.5, 0.5, cells + 1)
        grid = np.stack(np.meshgrid(axis, axis), axis=-1)
        costs = np.clip(plane.value(box.centre + grid * box.size), -1e304, 1e304)
        costs = np.nan_to_num(costs, nan=np.fmax.reduce(costs, axis=None, initial=0.0))  # undefined is high
        low = float(costs.min())
        low = 0.0 if 0 < low < costs.max() / 10 else low  # so that the axis has its zero
        self.cost_range = low, max(float(costs.max()), low + abs(low) * 1e-9, 1e-290)
        mesh = np.dstack([grid, self._height(costs)])
        self.quads = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], 2).reshape(
            -1, 4, 3
        )
        self.quad_heights = self.quads[:, :, 2].mean(axis=1)
        tall = self.quads * [1, 1, TALLNESS]
        normals = np.cross(tall[:, 2] - tall[:, 0], tall[:, 3] - tall[:, 1])
        self.quad_shadows = np.clip(1 - normals @ _LIGHT / length(normals), 0, 1)
        self._normals = normals * [1, 1, TALLNESS]  # of the mesh as it is kept, before it is made less tall
        lines = np.concatenate([mesh[:: cells // WIRES], mesh.swapaxes(0, 1)[:: cells // WIRES]])
        self.wires = np.stack([lines[:, :-1], lines[:, 1:]], 2).reshape(-1, 2, 3)
        self._heights = mesh[..., 2]

    def to_unit(self, points: Array) -> Array:
        with quietly():
            return np.clip(np.nan_to_num((points - self.box.centre) / self.box.size, nan=1e3), -1e3, 1e3)

    def lift(self, points: Array) -> Array:
        """Points of the plane, put on the surface."""
        return self._lift_unit(self.to_unit(points))

    def covers(self, points: Array) -> Mask:
        return np.asarray((np.abs(points[..., :2]) <= 0.501).all(axis=-1))

    def drape(self, steps: Indices, points: Array) -> tuple[Indices, Array]:
        """A path in pieces short enough to lie on the surface, each with the step that it leads to."""
        unit = self.to_unit(points)
        moved = np.concatenate([[True], (np.diff(np.floor(unit * 300), axis=0) != 0).any(axis=1)])
        near = np.concatenate([[True], (np.abs(unit[:-1]) < 3).all(axis=1)])
        steps, unit = steps[moved & near], unit[moved & near]
        spans = np.minimum(length(np.diff(unit, axis=0)), 3)
        pieces = np.ceil(spans / max(0.02, spans.sum() / MOST_PIECES)).clip(min=1).astype(int)
        at = np.concatenate([[0.0], np.cumsum(np.repeat(1 / pieces, pieces))])
        path = np.column_stack([np.interp(at, np.arange(len(unit)), column) for column in unit.T])
        return np.concatenate([steps[:1], np.repeat(steps[1:], pieces)]), self._lift_unit(path)

    def visible(self, points: Array, viewpoint: Viewpoint) -> Mask:
        """Whether the line from each point to the eye stays above the surface."""
        rays = points[:, None] + np.linspace(0.04, 1.3, 12)[:, None] * viewpoint.towards_eye
        cells = np.rint((np.clip(rays[..., :2], -0.5, 0.5) + 0.5) * self._cells).astype(int)
        below = rays[..., 2] + 0.03 < self._heights[cells[..., 1], cells[..., 0]]
        return ~np.asarray((below & self.covers(rays)).any(axis=1))

    def outline(self, viewpoint: Viewpoint) -> Mask:
        """Which quads are on the rim, or where the surface turns away from the eye."""
        facing = np.pad(
            np.sign(self._normals @ viewpoint.towards_eye).reshape(self._cells, -1), 1, constant_values=2
        )
        middle = facing[1:-1, 1:-1]
        beside = facing[:-2, 1:-1], facing[2:, 1:-1], facing[1:-1, :-2], facing[1:-1, 2:]
        return np.asarray(np.any([each != middle for each in beside], axis=0).ravel())

    def _lift_unit(self, unit: Array) -> Array:
        with quietly():
            heights = self._height(self.plane.value(self.box.centre + unit * self.box.size))
        return np.concatenate([unit, heights[..., None]], axis=-1)

    def _height(self, costs: Array) -> Array:
        low, high = self.cost_range
        with quietly():
            return np.clip(np.nan_to_num((costs - low) / max(high - low, TINY), nan=2.0), -0.1, 2.0)
