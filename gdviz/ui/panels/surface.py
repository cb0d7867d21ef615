"""J over two θ as a surface, projected in numpy and painted back to front."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gdviz.core.arrays import Array, Indices, Mask
from gdviz.core.relief import FLOOR, Relief, Viewpoint
from gdviz.i18n import phrase
from gdviz.scene import curves, framing, words
from gdviz.scene.numbers import indexed
from gdviz.scene.page import Angles, Quiz
from gdviz.scene.scene import COST_VIEWS, Overlay, PanelName
from gdviz.ui.plot.canvas import CENTRE, Canvas, brush, polygon
from gdviz.ui.plot.contour_map import paint_bands, paint_lines, paint_minima
from gdviz.ui.plot.panel import Drag, Panel
from gdviz.ui.plot.scales import LINEAR
from gdviz.ui.plot.trail import paint_run_marker, paint_start
from gdviz.ui.style import blend, faded
from gdviz.ui.workspace import Workspace

DEGREES_A_WIDTH = 220
SHADES = 24
FADES_FROM = 62.0  # degrees of elevation above which the surface gives way to its contours
_FLOOR_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]])


class SurfacePanel(Panel):
    name = PanelName.SURFACE
    alternatives = COST_VIEWS
    menu_title = phrase("Surface")
    tall = True
    buttons = ("from-above",)
    options = ("from-above", "overlay-path", "pair")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._relief: Relief | None = None
        self._draped_for: object = None
        self._draped: list[tuple[Indices, Array]] = []  # each run's steps and its path on the surface
        self._paths: list[tuple[Array, Mask]] = []  # their pixels, and which of them can be seen

    def title(self) -> str:
        return words.cost_title(self.scene.pair)

    def draw_still(self, canvas: Canvas) -> None:
        relief, angles = self._prepare(), self.workspace.angles
        plot = self.body.adjusted(4.6 * canvas.em, 0.6 * canvas.em, -1.8 * canvas.em, -2.6 * canvas.em)
        self._view = Viewpoint(angles.azimuth, angles.elevation, max(plot.width(), 9), max(plot.height(), 9))
        self._centre = np.array([plot.center().x(), plot.center().y()])
        self._solidity = min((90 - angles.elevation) / (90 - FADES_FROM), 1.0)
        with canvas.within(self.body):
            self._draw_floor(canvas, relief)
            self._draw_mesh(canvas, relief)
            canvas.footnotes(words.plane_notes(self.analysis), top=True)
            self._draw_axes(canvas, relief)
            self._paths = [(self._pixels(path), relief.visible(path, self._view)) for _, path in self._draped]
            if self.scene.shows(Overlay.PATH) and self.workspace.quiz is not Quiz.ASK:
                for index, (steps, _) in enumerate(self._draped):
                    self._draw_path(canvas, index, len(steps), 0.5, canvas.style.medium * 0.8)

    def draw_moving(self, canvas: Canvas) -> None:
        if (relief := self._relief) is None:
            return
        workspace, pair = self.workspace, list(self.scene.pair)
        with canvas.within(self.body):
            minima = relief.lift(self.analysis.minima[:, pair])
            paint_minima(canvas, self._pixels(minima[relief.covers(minima)]))
            for index, (steps, path) in reversed(list(enumerate(self._draped))):
                if self.scene.shows(Overlay.PATH):
                    taken = min(workspace.step, workspace.glide[0]) if workspace.glide else workspace.step
                    self._draw_path(
                        canvas, index, int(np.searchsorted(steps, taken, "right")), 1, canvas.style.thick
                    )
                if relief.covers(path[0]):
                    paint_start(canvas, index, self._paths[index][0][0])
                head = relief.lift(workspace.drawn_theta(index)[None, pair])
                if relief.covers(head[0]):
                    self._draw_head(canvas, relief, index, head)
            if workspace.ghost is not None and relief.covers(ghost := relief.lift(workspace.ghost[pair])):
                canvas.ring(self._pixels(ghost), 0.7 * canvas.em, canvas.theme.ink, canvas.style.medium)

    def grab(self, pixel: Array) -> Drag:
        origin, rate = self.workspace.angles, DEGREES_A_WIDTH / max(self.body.width(), 1)

        def rotate(to: Array) -> None:
            right, down = ((to - pixel) * rate).tolist()
            self.workspace.turn(Angles(origin.azimuth + right, min(max(origin.elevation + down, 5.0), 90.0)))

        return rotate

    def hover(self, pixel: Array | None) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def _prepare(self) -> Relief:
        """Rotating redraws the picture, but changes neither the mesh nor the paths."""
        analysis = self.analysis
        box = self.frame(framing.theta_frame(analysis))
        if framing.wants_equal_units(box) if self.scene.equal_units is None else self.scene.equal_units:
            box = box.with_aspect(1.0)
        key = analysis, box, [run.reach for run in analysis.runs]
        if self._relief is None or key != self._draped_for:
            self._relief, self._draped_for, self._draped = Relief(analysis.plane, box), key, []
            for run in analysis.runs:
                steps = run.milestones(curves.path_end(analysis, run))
                points = analysis.in_view_units(run, run.thetas(steps))[:, self.scene.pair]
                self._draped.append(self._relief.drape(steps, points))
        return self._relief

    def _pixels(self, points: Array) -> Array:
        return np.asarray(self._centre + self._view.project(points))

    def _on_floor(self, points: Array) -> Array:
        return self._pixels(np.column_stack([points, np.full(len(points), FLOOR)]))

    def _draw_floor(self, canvas: Canvas, relief: Relief) -> None:
        outline, clip = self._on_floor(_FLOOR_CORNERS), QPainterPath()
        clip.addPolygon(polygon(outline))
        canvas.region([outline], canvas.theme.peak)
        canvas.painter.save()
        canvas.painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
        for paint in (paint_bands, paint_lines):
            paint(canvas, relief.contours, lambda points: self._on_floor(relief.to_unit(points)))
        canvas.painter.restore()
        canvas.line(outline, canvas.theme.muted, canvas.style.thin)

    def _draw_mesh(self, canvas: Canvas, relief: Relief) -> None:
        if self._solidity < 0.02:
            return
        theme, painter = canvas.theme, canvas.painter
        order = np.argsort(-self._view.depth(relief.quads.mean(axis=1)))
        heights = np.rint(np.sqrt(relief.quad_heights[order]) * SHADES).tolist()
        shadows = np.rint(relief.quad_shadows[order] * SHADES).tolist()
        high = blend(theme.peak, theme.points, 0.6)
        low = blend(theme.valley, theme.points, 0.12)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # smoothing would open seams
        painter.setPen(Qt.PenStyle.NoPen)
        corners = polygon(self._pixels(relief.quads[order]).reshape(-1, 2))
        for index, (height, shadow) in enumerate(zip(heights, shadows, strict=True)):
            colour = blend(blend(low, high, height / SHADES), "#06223A", 0.42 * shadow / SHADES)
            painter.setBrush(brush(colour if self._solidity == 1 else faded(colour, self._solidity)))
            painter.drawConvexPolygon(corners.mid(4 * index, 4))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wires = relief.wires[relief.visible(relief.wires.mean(axis=1), self._view)]
        colour = faded(theme.ink, 0.3 * self._solidity)
        canvas.segments(self._pixels(wires[:, 0]), self._pixels(wires[:, 1]), colour, canvas.style.thin)

    def _draw_axes(self, canvas: Canvas, relief: Relief) -> None:
        """Each θ along its nearer edge of the floor, and J up from the leftmost corner."""
        box, middle = relief.box, self._on_floor(np.zeros((1, 2)))[0]
        for axis, limits in enumerate([(box.left, box.right), (box.bottom, box.top)]):
            edges = [np.roll([[-0.5, side], [0.5, side]], axis, axis=1) for side in (-0.5, 0.5)]
            ends = max(map(self._on_floor, edges), key=lambda e: e[:, 1].mean() - 1e-3 * e[:, 0].mean())
            outward = ends.mean(axis=0) - middle
            self._draw_axis(canvas, ends, outward, limits, indexed("θ", self.scene.pair[axis]))
        if self._solidity > 0.6:
            corner = _FLOOR_CORNERS[self._on_floor(_FLOOR_CORNERS)[:, 0].argmin()]
            foot, low, high = self._pixels(np.array([[*corner, FLOOR], [*corner, 0.0], [*corner, 1.0]]))
            canvas.line([foot, high], canvas.theme.muted, canvas.style.thin)
            self._draw_axis(canvas, np.array([low, high]), np.array([-1.0, 0.0]), relief.cost_range, "J")

    def _draw_axis(
        self, canvas: Canvas, ends: Array, outward: Array, limits: tuple[float, float], title: str
    ) -> None:
        em, size, (low, high) = canvas.em, canvas.style.small, limits
        outward = outward / max(float(np.hypot(*outward)), 1e-9)

        def write(text: str, at: Array, gap: float, colour: str) -> bool:
            half = np.array([canvas.measure(text, size), 1.2 * em * size]) / 2
            centre = at + outward * (gap * em + float(np.abs(outward) @ half))
            free = canvas.is_free(QRectF(*(centre - half), *(2 * half)))
            if free:
                canvas.text(text, centre, colour, CENTRE, size=size)
            return free

        most = np.hypot(*(ends[1] - ends[0])) / (em * (1.5 if title == "J" else 2.6))
        for value, label in LINEAR.ticks(low, high, max(most, 2.6)):
            at = ends[0] + (ends[1] - ends[0]) * (value - low) / (high - low)
            canvas.line([at, at + outward * 0.3 * em], canvas.theme.muted, canvas.style.thin)
            write(label, at, 0.45, canvas.theme.muted)
        places = (
            (ends[0] + (ends[1] - ends[0]) * t, gap)
            for t in ((1.2, 1.1, 0.5) if title == "J" else (0.5, 0.6, 0.4))
            for gap in (1.7, 3, 0.4)
        )
        any(write(title, at, gap, canvas.theme.ink) for at, gap in places)

    def _draw_path(self, canvas: Canvas, index: int, stop: int, opacity: float, width: float) -> None:
        points, seen = self._paths[index][0][:stop], self._paths[index][1][:stop]
        covered = self._relief.covers(self._draped[index][1][:stop]) if self._relief else seen
        drawn, seen = covered[1:] & covered[:-1], (seen[1:] & seen[:-1]) | (self._solidity < 0.5)
        colour = canvas.theme.runs[index]
        if self.analysis.runs[index].batches or len(points) > 900:
            width = min(width, canvas.style.thin * 1.5)
        bright = colour if opacity == 1 else faded(colour, opacity)
        for mask, shade, across in (
            (~seen, faded(colour, 0.22 * opacity), width * 0.8),
            (seen, bright, width),
        ):
            canvas.segments(
                points[:-1][drawn & mask], points[1:][drawn & mask], shade, max(across, canvas.style.thin)
            )

    def _draw_head(self, canvas: Canvas, relief: Relief, index: int, head: Array) -> None:
        """With a plumb line to the floor, which ties the height to its place on the contour."""
        at, below = self._pixels(head)[0], self._on_floor(head[:, :2])[0]
        canvas.line([at, below], faded(canvas.theme.ink, 0.6), canvas.style.thin, dashed=True)
        canvas.markers(below, 0.4 * canvas.em, canvas.theme.runs[index])
        canvas.painter.setOpacity(
            1.0 if relief.visible(head, self._view)[0] or self._solidity < 0.5 else 0.45
        )
        paint_run_marker(canvas, index, at)
        canvas.painter.setOpacity(1.0)
