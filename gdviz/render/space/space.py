"""A Space maps points in the data's units to pixels, on a plot that is seen in three dimensions."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import TINY, Array, Mask, quietly
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.draping import on_unit_square
from gdviz.marks.panel import ThirdAxis
from gdviz.render.canvas.geometry import FAR
from gdviz.render.space.mesh import Mesh
from gdviz.render.space.viewpoint import FLOOR, Viewpoint, is_over_floor

LOWEST_Z, HIGHEST_Z = -0.1, 2.0  # A point beyond the third axis is kept between these heights.
FADES_FROM = 62.0  # Above this elevation a surface fades away, to show the floor.
SMALLEST_PICTURE = 9  # pixels
FLOOR_OUTLINE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]])


class Space:
    """A Space takes a point from the data's units into the Viewpoint's unit block, and then to a pixel."""

    def __init__(self, area: QRectF, em: float, box: Box, third_axis: ThirdAxis) -> None:
        self.box, self.third_axis = box, third_axis
        picture = area.adjusted(4.6 * em, 0.9 * em, -1.8 * em, -3.2 * em)  # The rest is for the axes' labels.
        width, height = max(picture.width(), SMALLEST_PICTURE), max(picture.height(), SMALLEST_PICTURE)
        self.viewpoint = Viewpoint(third_axis.angles, width, height)
        self._centre = np.array(picture.center().toTuple())
        self.solidity = min((90 - third_axis.angles.elevation) / (90 - FADES_FROM), 1.0)
        self.lowest_z = FLOOR if third_axis.starts_at_floor else 0.0  # The third axis starts here.
        self.solid: Mesh | None = None  # Once a surface has been drawn, it hides what lies behind it.

    def pixels(self, points: Array) -> Array:
        """Return the pixels of points in the data's units. Those off the floor are put far out of view."""
        in_block = self.in_block(points)
        return np.where(is_over_floor(in_block)[..., None], self.project(in_block), FAR)

    def in_block(self, points: Array) -> Array:
        """Return where points in the data's units lie in the unit block."""
        on_floor = on_unit_square(self.box, points[..., :2])
        if points.shape[-1] == 2:
            return on_floor
        return np.concatenate([on_floor, self.z_of(points[..., 2:])], axis=-1)

    def z_of(self, heights: Array) -> Array:
        """Return the z of some values along the third axis. An undefined one is put high up."""
        low, high = self.third_axis.low, self.third_axis.high
        with quietly():
            shares = (heights - low) / max(high - low, TINY)
        shares = np.maximum(np.fmin(shares, HIGHEST_Z), LOWEST_Z)  # fmin passes over NaN.
        return np.asarray(self.lowest_z + shares * (1 - self.lowest_z))

    def project(self, in_block: Array) -> Array:
        """Return the pixels of points of the unit block."""
        return np.asarray(self._centre + self.viewpoint.project(in_block))

    def is_covered(self, in_block: Array) -> Mask:
        """Tell whether a surface covers each of some points that lie under it."""
        if (solid := self._opaque_solid) is None:
            return np.zeros(len(in_block), dtype=bool)
        return solid.covers(in_block, self.viewpoint)

    def is_hidden(self, in_block: Array) -> Mask:
        """Tell whether a surface hides each of some points."""
        if (solid := self._opaque_solid) is None or in_block.shape[-1] == 2:
            return np.zeros(len(in_block), dtype=bool)
        return solid.hides(in_block, self.viewpoint)

    @property
    def _opaque_solid(self) -> Mesh | None:
        """Return the surface that can hide things. One that has half faded away hides nothing."""
        return self.solid if self.solidity >= 0.5 else None
