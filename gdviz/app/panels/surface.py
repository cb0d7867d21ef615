"""J over two θ as a surface, with the runs on it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt

from gdviz.analysis import cost_marks, curves, framing
from gdviz.app.plots.callouts import theta_of
from gdviz.app.plots.contour_map import paint_minima
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.surface_picture import SurfacePicture
from gdviz.app.plots.trail import paint_run_marker, paint_start
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array, Indices, Mask
from gdviz.core.geometry.box import Box
from gdviz.core.geometry.mesh import SurfaceMesh
from gdviz.i18n import phrase
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.theme.style import faded, look_of
from gdviz.reports import words
from gdviz.scene.teaching import Callout, Quiz
from gdviz.scene.view import COST_VIEWS, Overlay, PanelName

DEGREES_A_WIDTH = 220


@dataclass(frozen=True)
class Route:
    """A run's path over the surface, as seen now."""

    steps: Indices
    pixels: Array
    on_surface: Mask
    visible: Mask


class SurfacePanel(Panel):
    name = PanelName.SURFACE
    menu_title = phrase("Surface")
    tall = True
    weight = 1.3
    zoomable = True
    alternatives = COST_VIEWS
    buttons = ("from-above",)
    options = ("from-above", "overlay-path", "pair")

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        # Rotating changes neither of these, so each is kept with what it was made for.
        self._picture: tuple[object, SurfacePicture] | None = None
        self._draped: tuple[object, list[tuple[Indices, Array]]] = None, []
        self._routes: list[Route] = []

    def title(self) -> str:
        return words.cost_title(self.names, self.scene.view.pair)

    def shown_box(self) -> Box | None:
        return None if self.body.isEmpty() else self._floor

    @property
    def _floor(self) -> Box:
        equal = self.camera is not None and framing.has_equal_units(self.scene, self.camera)
        return self.box.with_aspect(1.0) if equal else self.box

    def draw_still(self, canvas: Canvas) -> None:
        analysis, em, scene = self.analysis, canvas.em, self.scene
        box = self._floor
        roughly = self.reshaping or self.workspace.viewpoints.turning
        key = analysis.plane.key, box, canvas.theme, roughly
        if self._picture is None or self._picture[0] != key:
            self._picture = key, SurfacePicture(SurfaceMesh(analysis.plane, box, roughly), canvas.theme)
        picture = self._picture[1]
        picture.view_from(
            self.workspace.viewpoints.angles, self.body.adjusted(4.6 * em, 0.6 * em, -1.8 * em, -3.2 * em)
        )
        with canvas.within(self.body):
            picture.paint(canvas)
            canvas.footnotes(words.plane_notes(analysis), top=True)
            picture.paint_axes(canvas, *map(self.names.parameter, scene.view.pair))

    def draw_plan(self, canvas: Canvas) -> None:
        if self._picture is None:
            return
        analysis, picture = self.analysis, self._picture[1]
        if self._draped[0] != (analysis.version, picture):
            self._draped = (analysis.version, picture), []
            for run in analysis.paths:
                steps = run.steps_to_draw(curves.path_end(analysis, run))
                points = cost_marks.path(analysis, run, steps)[:, self.scene.view.pair]
                self._draped[1].append(picture.mesh.drape(steps, points))
        self._routes = [
            Route(steps, picture.pixels(path), picture.mesh.covers(path), picture.visible(path))
            for steps, path in self._draped[1]
        ]
        self._draw_ghost(canvas, picture)
        if self.scene.view.shows(Overlay.PATH) and self.playhead.shows_future:
            with canvas.within(self.body):
                for index, route in enumerate(self._routes):
                    self._draw_route(canvas, index, len(route.steps), 0.5, canvas.style.medium * 0.8)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._picture is None:
            return
        picture, pair = self._picture[1], list(self.scene.view.pair)
        mesh = picture.mesh
        glide, step = self.playhead.glide, self.playhead.step
        taken = step if glide is None or glide.from_step is None else min(step, glide.from_step)
        with canvas.within(self.body):
            minima = mesh.lift(self.minima[:, pair])
            paint_minima(canvas, picture.pixels(minima[mesh.covers(minima)]))
            for index, route in reversed(list(enumerate(self._routes))):
                if self.scene.view.shows(Overlay.PATH):
                    stop = int(np.searchsorted(route.steps, taken, "right"))
                    self._draw_route(canvas, index, stop, 1.0, canvas.style.thick)
                look = look_of(index, self.analysis.runs[index])
                if route.on_surface[0] and (step or not glide):
                    paint_start(canvas, look, route.pixels[0])
                if mesh.covers(head := mesh.lift(self.playhead.drawn_theta(index)[pair])):
                    _draw_head(canvas, picture, look, head)
            if self.pointer.theta is not None and mesh.covers(pointed := mesh.lift(self.pointer.theta[pair])):
                canvas.ring(picture.pixels(pointed), 0.7 * canvas.em, canvas.theme.ink, canvas.style.medium)

    def place_of(self, callout: Callout) -> Array | None:
        theta = theta_of(callout.at, self.workspace)
        if theta is None or self._picture is None:
            return None
        picture = self._picture[1]
        point = picture.mesh.lift(theta[list(self.scene.view.pair)])
        return picture.pixels(point) if picture.mesh.covers(point) else None

    def grab(self, pixel: Array) -> Drag:
        origin, rate = self.workspace.viewpoints.angles, DEGREES_A_WIDTH / max(self.body.width(), 1)
        return lambda to: self.workspace.viewpoints.turn(
            origin.turned(*((to - pixel) * rate).tolist()), goes_on=True
        )

    def hover(self, pixel: Array | None) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor

    def _draw_ghost(self, canvas: Canvas, picture: SurfacePicture) -> None:
        what_if = self.workspace.what_if
        if (
            what_if
            and what_if.has_ghost
            and self.scene.view.shows(Overlay.PATH)
            and self.playhead.quiz is not Quiz.ASK
        ):
            thetas = what_if.ghost_path()[:, self.scene.view.pair]
            _, path = picture.mesh.drape(np.arange(len(thetas)), thetas)
            with canvas.within(self.body):
                canvas.line(
                    picture.pixels(path[picture.mesh.covers(path)]), canvas.theme.ghost, canvas.style.medium
                )

    def _draw_route(self, canvas: Canvas, index: int, stop: int, opacity: float, width: float) -> None:
        """Dimmed where the surface hides it."""
        route, thin = self._routes[index], canvas.style.thin
        colour = canvas.theme.runs[look_of(index, self.analysis.runs[index])]
        points, covered, seen = route.pixels[:stop], route.on_surface[:stop], route.visible[:stop]
        drawn, seen = covered[1:] & covered[:-1], seen[1:] & seen[:-1]
        width = thin if self.analysis.runs[index].batches or stop > 900 else max(width, thin)
        canvas.segments(
            points[:-1][drawn & ~seen], points[1:][drawn & ~seen], faded(colour, 0.22 * opacity), width
        )
        bright = colour if opacity == 1 else faded(colour, opacity)
        canvas.segments(points[:-1][drawn & seen], points[1:][drawn & seen], bright, width)


def _draw_head(canvas: Canvas, picture: SurfacePicture, index: int, head: Array) -> None:
    """With a plumb line to the floor, which ties the height to its place on the contour."""
    at, below = picture.pixels(head), picture.on_floor(head[:2])
    canvas.line([at, below], faded(canvas.theme.ink, 0.6), canvas.style.thin, dashed=True)
    canvas.markers(below, 0.4 * canvas.em, canvas.theme.runs[index])
    canvas.painter.setOpacity(1.0 if picture.visible(head[None])[0] else 0.45)
    paint_run_marker(canvas, index, at)
    canvas.painter.setOpacity(1.0)
