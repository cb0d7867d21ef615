"""J over two θ, with the path across it."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis import cost_marks, framing
from gdviz.app.plots.contour_map import ContourMap, label_star, paint_minima
from gdviz.app.plots.descent_panel import DescentPanel
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour, blurred, outlines_below
from gdviz.core.runs.basins import Basins
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import corners, inside
from gdviz.render.plots.axes import Axes, Axis
from gdviz.render.theme.style import MARKERS, blend, faded
from gdviz.reports import words
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import COST_VIEWS, Overlay, PanelName
from gdviz.text.numbers import cost_text


class ContourPanel(DescentPanel):
    name = PanelName.CONTOUR
    alternatives = COST_VIEWS
    menu_title = phrase("Contour")
    options = ("equal-units", "overlay-path", "overlay-basins", "pair", "quiz")

    _map: ContourMap | None = None
    _traced: tuple[object, list[Contour]] = None, []
    _equal = True

    def title(self) -> str:
        return words.cost_title(self.names, self.scene.view.pair)

    def components(self) -> tuple[int, int]:
        return self.scene.view.pair

    def locate(self, axes: Axes, thetas: Array) -> Array:
        return axes.to_pixels(thetas[..., self.scene.view.pair])

    def theta_at(self, axes: Axes, pixel: Array) -> Array:
        return self.analysis.plane.thetas(np.array(axes.to_round_data(pixel)))

    def draw_still(self, canvas: Canvas) -> None:
        scene, box = self.scene, self.box
        self._equal = self.camera is not None and framing.has_equal_units(scene, self.camera)
        across, up = (Axis(self.names.parameter(j)) for j in scene.view.pair)
        self.axes = Axes.draw(canvas, self.body, box, across, up, self._equal)

    def draw_data(self, canvas: Canvas, axes: Axes) -> None:
        """A drag keeps the map and its labels. One that reshapes the bowl has none: they would dance."""
        key, dragging = (self.analysis.plane.key, axes.box, self.reshaping), self.workspace.dragging
        is_new = key != self._traced[0]
        if is_new:
            self._traced = key, self.analysis.plane.contours(axes.box, roughly=self.reshaping)
        if self._map is None or is_new or not dragging or axes.rect != self._map.axes.rect:
            self._map = ContourMap(axes, self._traced[1], labelled=not dragging)
        with canvas.within(axes.rect):
            self._map.paint(canvas)
            self._draw_constraints(canvas, axes)

    def draw_plan(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None or self._map is None:
            return
        analysis = self.analysis
        with canvas.within(axes.rect):
            if analysis.basins and analysis.basins.ready:
                self._draw_basins(canvas, axes, analysis.basins)
            self._draw_penalty_path(canvas, axes)
            self.draw_futures(canvas, axes)
            canvas.footnotes(self._footnotes())
            for point in self.locate(axes, self.minima):
                canvas.reserve(point, 2 * canvas.em)
            self._label_minimum(canvas, axes)
            self._map.paint_labels(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        with canvas.within(axes.rect):
            head = self.draw_runs(canvas, axes)
            paint_minima(canvas, self.locate(axes, self.minima))
            # From far outside the view, the arrow would only be a stray line across it.
            if self.scene.view.shows(Overlay.PATH) and not self.playhead.glide and inside(head, axes.rect):
                self._draw_move(canvas, axes, head)
            self.draw_answer(canvas, axes)
            if (pointed := self.pointer.theta) is not None:
                cost = float(self.analysis.objective.value(pointed))
                text = f"{self.names.some(pointed.tolist(), self.scene.view.pair)}   J = {cost_text(cost)}"
                canvas.tip(text, self.locate(axes, pointed))

    def footprint(self) -> list[QRectF] | None:
        return self.paths_so_far()

    def _footnotes(self) -> list[str]:
        notes, basins = words.plane_notes(self.analysis), self.analysis.basins
        if not self._equal:
            notes.append(tr("Axes stretched"))
        if basins and not basins.ready:
            notes.append(tr("Trying every start…"))
        return notes

    def _draw_move(self, canvas: Canvas, axes: Axes, head: Array) -> None:
        now = self.playhead.now[0]
        explained = (
            self.playhead.phase in (Phase.GRADIENT, Phase.TIMES_ALPHA) or self.playhead.quiz is Quiz.REVEAL
        )
        if explained and now.gradient[list(self.scene.view.pair)].any():
            tip = head + axes.heading(cost_marks.uphill(now, self.scene.view.pair)) * 3 * canvas.em
            canvas.arrow(head, tip, canvas.theme.muted, canvas.style.medium)
            canvas.reserve_line(np.array([head, tip]))
            canvas.label(tr("∇J: uphill"), [tip, (head + tip) / 2], canvas.theme.muted, gap=1.0)
        if self.playhead.reveals(Phase.TIMES_ALPHA):
            tip = self.locate(axes, now.next_theta)
            if np.hypot(*(tip - head)) > 0.7 * canvas.em:
                canvas.arrow(head, tip, canvas.theme.ink, canvas.style.medium)
                canvas.reserve_line(np.array([head, tip]))
                settings = now.run.settings
                text = "−α∇J" if settings.follows_gradient and not settings.sequential else tr("move")
                canvas.label(text, [(head + tip) / 2, tip, head], canvas.theme.ink, gap=1.0)

    def _label_minimum(self, canvas: Canvas, axes: Axes) -> None:
        """During a drag the label would dance, and paths would cross it. A lesson has its own labels."""
        if not (self.workspace.dragging or self.workspace.is_on_a_page):
            for point in self.locate(axes, self.minima[:1]):
                objective = self.analysis.objective
                text = (
                    tr("global minimum")
                    if objective.minima_are_all and not objective.convex
                    else tr("minimum")
                )
                label_star(canvas, text, point)

    def _draw_penalty_path(self, canvas: Canvas, axes: Axes) -> None:
        if len(path := self.locate(axes, cost_marks.penalty_path(self.analysis))) < 2:
            return
        canvas.line(path, canvas.theme.ink, canvas.style.medium * 0.8, dashed=True)
        if not self.workspace.dragging and (sweep := self.analysis.sweeps.penalty_path) and sweep.ready:
            canvas.reserve_line(path)
            ends = [(path[-1], tr("large λ"))]
            if sweep.minima[0] is not None:
                ends.append((path[0], "λ = 0"))
            for point, text in ends:
                canvas.markers(point, 0.4 * canvas.em, canvas.theme.ink)
                label_star(canvas, text, point)

    def _draw_constraints(self, canvas: Canvas, axes: Axes) -> None:
        if line := cost_marks.line_of_minima(self.analysis):
            far = axes.heading(line.direction) * 1e3 * axes.rect.width()
            through = axes.to_pixels(line.point)
            canvas.line([through - far, through + far], canvas.theme.ink, canvas.style.medium, dashed=True)

    def _draw_basins(self, canvas: Canvas, axes: Axes, basins: Basins) -> None:
        grid = np.stack(np.meshgrid(basins.axis, basins.axis), axis=-1)
        destinations = basins.destinations()
        probes = _lattice(axes.rect, 2.2 * canvas.em)
        columns, rows = np.searchsorted(
            basins.axis[:-1], axes.to_data(probes)[:, np.argsort(self.scene.view.pair)]
        ).T
        looks = cost_marks.basin_looks(self.analysis)
        for index in range(len(self.analysis.minima)):
            look = looks[index]
            colour = canvas.theme.runs[look]
            (outlines,) = outlines_below(grid, -blurred(destinations == index), [-0.5])
            borders = [self.locate(axes, outline) for outline in outlines]
            canvas.region(borders, faded(blend(colour, canvas.theme.card, 0.55), 0.6), smooth=True)
            for border in borders:
                canvas.line(border, blend(colour, canvas.theme.card, 0.25), canvas.style.hairline)
            # A pattern of symbols tells the basins apart without their colours.
            mine = probes[destinations[rows, columns] == index]
            canvas.markers(mine, 0.35 * canvas.em, colour, symbol=MARKERS[look])


def _lattice(rect: QRectF, spacing: float) -> Array:
    across, down = (
        np.arange(low + spacing / 2, high, spacing) for low, high in zip(*corners(rect), strict=True)
    )
    return np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
