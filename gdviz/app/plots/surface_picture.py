"""The surface of J with its floor and axes, projected in numpy and painted back to front."""

import math

import numpy as np
from pyqtgraph.functions import ndarray_from_qpolygonf
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPaintEngine, QPainter, QPolygonF

from gdviz.app.plots.contour_map import paint_bands
from gdviz.core.base.arrays import Array, Mask
from gdviz.core.geometry.mesh import FLOOR, SurfaceMesh, Viewpoint
from gdviz.panels.scales import LINEAR
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped
from gdviz.render.canvas.lettering import CENTRE
from gdviz.render.canvas.shapes import brush, pen, polygon
from gdviz.render.plots.ticks import ticks_of
from gdviz.render.theme.style import Theme, blend, faded
from gdviz.scene.cameras import Angles

SHADES = 48
FADES_FROM = 62.0  # degrees of elevation above which the surface gives way to its contours
_SQUARE = QRectF(-0.5, -0.5, 1, 1)
_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]])


class SurfacePicture:
    """What does not depend on the viewpoint is worked out once, so that rotating stays quick."""

    def __init__(self, mesh: SurfaceMesh, theme: Theme) -> None:
        self.mesh, self.theme = mesh, theme
        outlines = [[mesh.to_unit(outline) for outline in contour.outlines] for contour in mesh.contours]
        self._bands = [[_within_floor(outline) for outline in each] for each in outlines]
        rings = [outline for each in outlines for outline in each] or [_CORNERS]
        self._lines = clipped(np.vstack([r[:-1] for r in rings]), np.vstack([r[1:] for r in rings]), _SQUARE)
        low, high, shadow = theme.surface
        shades = np.rint(np.array([np.sqrt(mesh.quad_heights), mesh.quad_shadows]).T * SHADES) / SHADES
        self._colours = [blend(blend(low, high, up), shadow, 0.5 * dark) for up, dark in shades.tolist()]
        self._brushes: list[QBrush] = [brush(colour) for colour in self._colours]
        self.view_from(Angles(), QRectF(0, 0, 9, 9))

    def view_from(self, angles: Angles, area: QRectF) -> None:
        self._view = Viewpoint(angles.azimuth, angles.elevation, max(area.width(), 9), max(area.height(), 9))
        self._centre = np.array(area.center().toTuple())
        self._solidity = min((90 - angles.elevation) / (90 - FADES_FROM), 1.0)

    def pixels(self, points: Array) -> Array:
        return np.asarray(self._centre + self._view.project(points))

    def on_floor(self, points: Array) -> Array:
        return np.asarray(self._centre + self._view.project_floor(points))

    def visible(self, points: Array) -> Mask:
        return self.mesh.visible(points, self._view) | (self._solidity < 0.5)

    def paint(self, canvas: Canvas) -> None:
        outline, thin = self.on_floor(_CORNERS), canvas.style.hairline
        canvas.region([outline], self.theme.peak)
        paint_bands(canvas, [[self.on_floor(outline) for outline in each] for each in self._bands])
        canvas.segments(
            self.on_floor(self._lines[0]), self.on_floor(self._lines[1]), self.theme.contour, thin
        )
        canvas.line(outline, self.theme.muted, thin)
        if self._solidity > 0.02:
            self._paint_mesh(canvas)

    def paint_axes(self, canvas: Canvas, across: str, up: str) -> None:
        """Each θ along its nearer edge of the floor, and J up from the leftmost corner."""
        box, corners = self.mesh.box, self.on_floor(_CORNERS)
        middle = corners[:4].mean(axis=0)
        for title, limits, edges in (
            (across, (box.left, box.right), [corners[[0, 1]], corners[[3, 2]]]),
            (up, (box.bottom, box.top), [corners[[0, 3]], corners[[1, 2]]]),
        ):
            ends = max(edges, key=lambda edge: edge[:, 1].sum() - 1e-3 * edge[:, 0].sum())
            outward = ends.mean(axis=0) - middle
            outward /= max(math.hypot(*outward), 1e-9)
            _paint_ticks(canvas, ends, outward, limits, spacing=4.5 if canvas.style.slide else 2.6)
            _paint_title(canvas, title, ends, outward, (0.5, 0.6, 0.4))
        if self._solidity > 0.6:
            x, y = _CORNERS[corners[:, 0].argmin()]
            post = self.pixels(np.array([[x, y, FLOOR], [x, y, 0.0], [x, y, 1.0]]))
            canvas.line(post[::2], self.theme.muted, canvas.style.thin)
            _paint_ticks(canvas, post[1:], np.array([-1.0, 0.0]), self.mesh.cost_range, spacing=1.5)
            _paint_title(canvas, "J", post[1:], np.array([-1.0, 0.0]), (1.2, 1.1, 0.5))

    def _paint_mesh(self, canvas: Canvas) -> None:
        mesh, painter, brushes = self.mesh, canvas.painter, self._brushes
        if self._solidity < 1:
            brushes = [brush(faded(colour, self._solidity)) for colour in self._colours]
        corners = polygon(self.pixels(mesh.quads.reshape(-1, 3)))
        # Smoothing opens seams, which an edge closes. That is slow, so on screen only the outline has both.
        is_vector = painter.paintEngine().type() is not QPaintEngine.Type.Raster
        may_smooth = self._solidity == 1 and not mesh.is_rough
        smooth = ((mesh.outline(self._view) | is_vector) & may_smooth).tolist()
        was_smooth = True
        for index in np.argsort(-self._view.depth(mesh.quads[:, 0] + mesh.quads[:, 2])).tolist():
            if smooth[index] or was_smooth:
                was_smooth = smooth[index]
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, was_smooth)
                painter.setPen(pen(self._colours[index], 1.5) if was_smooth else Qt.PenStyle.NoPen)
            painter.setBrush(brushes[index])
            painter.drawConvexPolygon(corners.mid(4 * index, 4))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wires = mesh.wires[mesh.visible(mesh.wires.sum(axis=1) / 2, self._view)]
        colour = faded(self.theme.surface[2], 0.3 * self._solidity)
        canvas.near_segments(
            self.pixels(wires[:, 0]), self.pixels(wires[:, 1]), colour, canvas.style.hairline
        )


def _within_floor(outline: Array) -> Array:
    if (np.abs(outline) <= 0.5).all():
        return outline
    # Qt's polygon clipping has a fixed tolerance, made for pixels.
    cut = polygon(1000 * outline).intersected(QPolygonF(QRectF(-500, -500, 1000, 1000)))
    return np.asarray(ndarray_from_qpolygonf(cut) / 1000) if cut.size() else np.empty((0, 2))


def _paint_ticks(
    canvas: Canvas, ends: Array, outward: Array, limits: tuple[float, float], spacing: float
) -> None:
    low, high = limits
    ticks = ticks_of(LINEAR, low, high, max(math.hypot(*(ends[1] - ends[0])) / (spacing * canvas.em), 2.6))
    spots = ends[0] + np.outer([(value - low) / (high - low) for value, _ in ticks], ends[1] - ends[0])
    canvas.segments(spots, spots + outward * 0.3 * canvas.em, canvas.theme.muted, canvas.style.thin)
    for spot, (_, label) in zip(spots, ticks, strict=True):
        _write_beside(canvas, label, spot, outward, 0.45, canvas.theme.muted)


def _paint_title(canvas: Canvas, title: str, ends: Array, outward: Array, shares: tuple[float, ...]) -> None:
    for share in shares:
        for gap in (1.7, 3, 0.4):
            if _write_beside(
                canvas, title, ends[0] + (ends[1] - ends[0]) * share, outward, gap, canvas.theme.ink
            ):
                return


def _write_beside(canvas: Canvas, text: str, spot: Array, outward: Array, gap: float, colour: str) -> bool:
    """Returns whether there was room."""
    size, (right, down) = canvas.style.small, outward.tolist()
    width, height = canvas.measure(text, size), 1.2 * canvas.em * size
    distance = gap * canvas.em + (abs(right) * width + abs(down) * height) / 2
    x, y = float(spot[0]) + right * distance, float(spot[1]) + down * distance
    free = canvas.is_free(QRectF(x - width / 2, y - height / 2, width, height))
    if free:
        canvas.text(text, (x, y), colour, CENTRE, size=size)
    return free
