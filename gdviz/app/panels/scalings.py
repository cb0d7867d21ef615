"""The three scalings side by side: the same line, in three very different valleys."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis import framing
from gdviz.app.plots.contour_map import ContourMap, paint_minima
from gdviz.app.plots.panel import Panel
from gdviz.app.plots.trail import Trail, paint_start
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.contours import Plane
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.lessons.placeholders import condition_number
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, RIGHT
from gdviz.render.plots.axes import Axes, Axis
from gdviz.reports import words
from gdviz.scene.cameras import Camera
from gdviz.scene.view import PanelName
from gdviz.text import verdicts
from gdviz.text.numbers import number


class ScalingsPanel(Panel):
    name = PanelName.SCALINGS
    menu_title = phrase("Scalings side by side")
    tall = True
    zoomable = True
    weight = 3.0
    options = ("pair",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._plots: list[tuple[Axes, Trail]] = []
        self._part = 0  # the map that the pointer was last over, which zooms

    def title(self) -> str:
        cameras = self.workspace.viewpoints.cameras
        if any(camera.stretched for camera in cameras if camera.panel is self.name):
            return tr("One line, three scalings")
        return tr("One line, three scalings (equal units on each map)")

    def still_key(self) -> object:
        return self.analysis.version

    def draw_still(self, canvas: Canvas) -> None:
        width = (self.body.width() - 2 * canvas.em) / 3
        self._plots = []
        for place, (scaling, run) in enumerate(self.analysis.by_scaling.items()):
            left = self.body.left() + place * (width + canvas.em)
            self._draw_column(canvas, QRectF(left, self.body.top(), width, self.body.height()), scaling, run)
        self.axes = self._plots[self._part][0]

    def moving_area(self) -> QRectF:
        return self.body

    def hover(self, pixel: Array | None) -> None:
        if pixel is not None and self.axes:
            self._part = int(np.clip(3 * (pixel[0] - self.body.left()) // self.body.width(), 0, 2))
            self.axes = self._plots[self._part][0]

    def look_at(self, box: Box, stretch: bool) -> None:
        self.axes = self.axes and self.axes.showing(box)
        self.workspace.viewpoints.zoom_to(self.name, box, stretch, self._part)

    def draw_moving(self, canvas: Canvas) -> None:
        for axes, trail in self._plots:
            step = min(self.playhead.step, trail.run.last_computed)
            head = axes.to_pixels(trail.run.theta(step)[list(self.scene.view.pair)])
            with canvas.within(axes.rect):
                trail.paint_past(canvas, step, head)
                paint_start(canvas, 0, trail.start)
                trail.paint_head(canvas, head)
                if (best := trail.run.optimum_so_far) is not None and len(self.minima):
                    paint_minima(canvas, axes.to_pixels(best[list(self.scene.view.pair)]))

    def _draw_column(self, canvas: Canvas, area: QRectF, scaling: Scaling, run: Run) -> None:
        em, theme, pair = canvas.em, canvas.theme, self.scene.view.pair
        title = tr(words.SCALING_TITLES[scaling])
        canvas.text(title, (area.center().x(), area.top() + 0.6 * em), theme.accent, CENTRE, bold=True)
        facts = {
            tr("good α"): number(run.alpha),
            tr("condition"): condition_number(run),
            tr("steps"): verdicts.outcome(run),
        }
        for line, (label, value) in enumerate(facts.items()):
            y = area.bottom() - (2.5 - line) * 1.4 * em
            used = canvas.text(label, (area.left() + 0.5 * em, y), theme.muted, room=area.width() / 2).width()
            room = area.width() - used - 1.5 * em
            canvas.text(value, (area.right() - 0.3 * em, y), theme.ink, RIGHT, bold=line == 2, room=room)
        across, up = (Axis(self.names.parameter(j)) for j in pair)
        plot = area.adjusted(0, 1.4 * em, 0, -4.4 * em)
        camera = self.workspace.viewpoints.camera(self.name, len(self._plots))
        camera = camera or Camera(self.name, framing.run_frame(run, pair))
        axes = Axes.draw(canvas, plot, camera.box, across, up, equal_units=not camera.stretched)
        trail = Trail(0, run, run.end, lambda steps: axes.to_pixels(run.thetas(steps)[:, pair]), axes.rect)
        with canvas.within(axes.rect):
            plane = Plane.through_minimum(run.objective, pair, run.start)
            ContourMap(axes, plane.contours(axes.box, roughly=not run.objective.quadratic)).paint(canvas)
            if self.playhead.shows_future:
                trail.paint_future(canvas)
        self._plots.append((axes, trail))
