"""These functions draw a surface, and the contours on the floor under it.

Whatever does not depend on the viewpoint is kept in the easel's memory, so that turning stays quick.
"""

from typing import NamedTuple

import numpy as np
from pyqtgraph.functions import ndarray_from_qpolygonf
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPolygonF

from gdviz.core.base.arrays import Array
from gdviz.marks.shapes import Contours
from gdviz.marks.space import Surface
from gdviz.render.canvas.geometry import clipped, grown
from gdviz.render.canvas.shapes import polygon
from gdviz.render.canvas.strokes import brush, pen
from gdviz.render.marks.contours import draw_bands
from gdviz.render.marks.easel import Easel
from gdviz.render.space.mesh import Mesh
from gdviz.render.space.space import FLOOR_OUTLINE, Space
from gdviz.render.theme.colours import Theme, blend, faded

SHADES = 48  # Heights and shadows are rounded to so many levels, so that quads share their brushes.
SEAM_WIDTH = 1.5  # An edge of so many pixels closes the seams that smoothing opens between quads.
UNIT_FLOOR = QRectF(-0.5, -0.5, 1, 1)


class Floor(NamedTuple):
    """A Floor holds contours in the unit block, cut off at its edges."""

    bands: list[list[Array]]  # Each contour has the outlines to fill.
    starts: Array  # Each piece of a contour's line runs from one of the starts to one of the ends.
    ends: Array


def draw_floor(mark: Contours, easel: Easel) -> None:
    canvas, space, theme = easel.canvas, easel.space, easel.canvas.theme
    floor = easel.memory.recall(Floor, (mark, space.box), lambda: _floor_of(mark, space))
    edge = space.project(FLOOR_OUTLINE)
    canvas.region([edge], theme.peak)
    draw_bands(canvas, [[space.project(outline) for outline in band] for band in floor.bands])
    starts, ends = space.project(floor.starts), space.project(floor.ends)
    canvas.near_segments(starts, ends, theme.contour, canvas.style.hairline)
    canvas.line(edge, theme.muted, canvas.style.hairline)


def _floor_of(mark: Contours, space: Space) -> Floor:
    bands = [[space.in_block(outline) for outline in contour.outlines] for contour in mark.contours]
    outlines = [outline for band in bands for outline in band] or [FLOOR_OUTLINE]
    starts = np.vstack([outline[:-1] for outline in outlines])
    ends = np.vstack([outline[1:] for outline in outlines])
    cut_bands = [[_within_floor(outline) for outline in band] for band in bands]
    return Floor(cut_bands, *clipped(starts, ends, UNIT_FLOOR))


def _within_floor(outline: Array) -> Array:
    if (np.abs(outline) <= 0.5).all():
        return outline
    enlargement = 1000  # Qt's polygon clipping has a fixed tolerance, which is made for pixels.
    cut = polygon(enlargement * outline).intersected(polygon(enlargement * FLOOR_OUTLINE))
    return np.asarray(ndarray_from_qpolygonf(cut) / enlargement) if cut.size() else np.empty((0, 2))


def draw_surface(surface: Surface, easel: Easel) -> None:
    canvas, space, theme = easel.canvas, easel.space, easel.canvas.theme
    shape = surface, space.third_axis.low, space.third_axis.high
    mesh = space.solid = easel.memory.recall(Mesh, shape, lambda: Mesh(space.z_of(surface.heights)))
    if space.solidity <= 0.02:  # It is too faint to be seen.
        return
    colours = easel.memory.recall(_quad_colours, (mesh, theme), lambda: _quad_colours(mesh, theme))
    if space.solidity < 1:
        colours = [faded(colour, space.solidity) for colour in colours]
    may_smooth = space.solidity == 1 and not surface.is_rough
    silhouette = mesh.silhouette(space.viewpoint).tolist() if may_smooth else None
    corners = polygon(space.project(mesh.quads.reshape(-1, 3)))
    order = mesh.back_to_front(space.viewpoint).tolist()
    canvas.add(_paint_quads, grown(corners.boundingRect(), SEAM_WIDTH), corners, colours, order, silhouette)

    wires = mesh.wires[~mesh.hides(mesh.wires.sum(axis=1) / 2, space.viewpoint)]
    colour = faded(theme.surface.shadow, 0.3 * space.solidity)
    starts, ends = space.project(wires[:, 0]), space.project(wires[:, 1])
    canvas.near_segments(starts, ends, colour, canvas.style.hairline)


def _quad_colours(mesh: Mesh, theme: Theme) -> list[str]:
    low, high, shadow = theme.surface
    heights = np.sqrt(mesh.quads[:, :, 2].mean(axis=1).clip(0, 1))  # The root gives a valley more shades.
    shades = np.rint(np.column_stack([heights, mesh.shadows]) * SHADES) / SHADES
    return [blend(blend(low, high, height), shadow, 0.5 * darkness) for height, darkness in shades.tolist()]


def _paint_quads(
    painter: QPainter, corners: QPolygonF, colours: list[str], order: list[int], silhouette: list[bool] | None
) -> None:
    """Fill each four corners in turn. With no silhouette, nothing is smoothed.

    Smoothing is slow, so on a screen only the silhouette has it. A vector file has it everywhere.
    """
    if silhouette is None:
        is_smooth = [False] * len(order)
    elif painter.paintEngine().type() is QPaintEngine.Type.Raster:
        is_smooth = silhouette
    else:
        is_smooth = [True] * len(order)
    quads = ndarray_from_qpolygonf(corners).reshape(-1, 4, 2)
    # The same four points are moved to each quad, since making them all would take as long as painting.
    reused = PrimitiveArray(QPointF, nfields=2)
    reused.resize(4)
    points, coordinates = reused.instances(), reused.ndarray()
    was_smooth = True
    for quad in order:
        if is_smooth[quad] or was_smooth:
            was_smooth = is_smooth[quad]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, was_smooth)
            painter.setPen(pen(colours[quad], SEAM_WIDTH) if was_smooth else Qt.PenStyle.NoPen)
        painter.setBrush(brush(colours[quad]))
        coordinates[:] = quads[quad]
        painter.drawConvexPolygon(points)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
