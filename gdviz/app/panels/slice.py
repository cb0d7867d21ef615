"""J along one θ, with its tangent and the hops of descent."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis import cost_marks
from gdviz.app.plots.contour_map import paint_minima
from gdviz.app.plots.descent_panel import DescentPanel
from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column
from gdviz.i18n import phrase, tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import around
from gdviz.render.plots.axes import Axes, Axis
from gdviz.reports import words
from gdviz.scene.teaching import Phase
from gdviz.scene.view import COST_VIEWS, Hidden, Overlay, PanelName
from gdviz.text.numbers import cost_text, number


class SlicePanel(DescentPanel):
    name = PanelName.SLICE
    alternatives = COST_VIEWS
    self_evident = True
    menu_title = phrase("Slice")
    options = ("hold-intercept", "overlay-path", "along", "quiz")

    def title(self) -> str:
        return words.cost_title(self.names, [self.scene.view.along])

    def components(self) -> list[int]:
        return [self.scene.view.along]

    def locate(self, axes: Axes, thetas: Array) -> Array:
        return axes.to_pixels(
            cost_marks.on_slice(self.analysis.objective.picture, thetas, self.scene.view.along)
        )

    def theta_at(self, axes: Axes, pixel: Array) -> Array:
        value = np.array(axes.to_round_data(pixel)[:1])
        return np.asarray(
            cost_marks.with_one_changed(self.playhead.now[0].theta, self.scene.view.along, value)[0]
        )

    def axis_columns(self) -> tuple[Column, Column]:
        return Column(self.names.parameter(self.scene.view.along)), Column("J")

    def draw_still(self, canvas: Canvas) -> None:
        self.axes = Axes.draw(
            canvas, self.body, self.box, Axis(self.names.parameter(self.scene.view.along)), Axis("J")
        )

    def still_key(self) -> object:
        return self.scene.view.along

    def draw_plan(self, canvas: Canvas) -> None:
        if self.axes:
            with canvas.within(self.axes.rect):
                self.draw_futures(canvas, self.axes)
                if self._curve_stays:
                    self._draw_curve(canvas, self.axes)

    def draw_moving(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        playhead, ink = self.playhead, canvas.theme.ink
        with canvas.within(axes.rect):
            if not self._curve_stays:
                self._draw_curve(canvas, axes)
            tangent = self._tangent(axes) if playhead.reveals(Phase.GRADIENT) else None
            if tangent is not None:
                canvas.line(tangent, ink, canvas.style.medium, dashed=True)
            head = self.draw_runs(canvas, axes)
            self.draw_answer(canvas, axes)
            if (
                playhead.reveals(Phase.TIMES_ALPHA)
                and self.scene.view.shows(Overlay.PATH)
                and not playhead.glide
            ):
                tip = axes.to_pixels(cost_marks.slice_move_tip(playhead.now[0], self.scene.view.along))
                canvas.arrow(head, np.array([tip[0], head[1]]), ink, canvas.style.medium)
            if tangent is not None:
                self._label_slope(canvas, tangent)
            if self.pointer.theta is not None:
                self._draw_tip(canvas, axes, self.pointer.theta)

    def footprint(self) -> list[QRectF] | None:
        if self.axes is None or not self._curve_stays or (paths := self.paths_so_far()) is None:
            return None
        tangent, em = self._tangent(self.axes), self.style.em
        return [*paths, around(_label_places(tangent, em)).adjusted(-5 * em, -em, 5 * em, em)]

    @property
    def _curve_stays(self) -> bool:
        """From step to step, since no other θ moves."""
        objective = self.analysis.objective
        return objective.free.sum() == 1 and objective.free[self.scene.view.along] and self.analysis.run.ready

    def _draw_curve(self, canvas: Canvas, axes: Axes) -> None:
        """With its minimum, and the notes on what it leaves out."""
        objective, theta = self.analysis.objective.picture, self.playhead.drawn_theta(0)
        curve = cost_marks.slice_curve(objective, theta, self.scene.view.along, axes.box)
        for piece in np.split(curve, np.flatnonzero(np.isnan(curve[:, 1]))):
            defined = piece[~np.isnan(piece[:, 1])]
            canvas.line(axes.to_pixels_upright(defined), canvas.theme.points, canvas.style.thick)
        best = self.analysis.minima if self.scene.problem.size == 1 else self.analysis.run.optimum_so_far
        if best is not None and not self.scene.view.hides(Hidden.MINIMUM):
            paint_minima(canvas, self.locate(axes, best))
        notes = [*words.landscape_notes(self.scene), *self._held(), *words.sample_notes(self.analysis)]
        canvas.footnotes(notes, top=True, centred=True)

    def _tangent(self, axes: Axes) -> Array:
        """The pixels of its two ends."""
        line = cost_marks.tangent(
            self.analysis.objective.picture, self.playhead.drawn_theta(0), self.scene.view.along
        )
        half = axes.heading(line.direction) * axes.rect.width() / 5
        return np.asarray(axes.to_pixels(line.point) + np.array([-half, half]))

    def _label_slope(self, canvas: Canvas, tangent: Array) -> None:
        now = self.playhead.now[0]
        text = tr("slope {slope}", slope=number(now.run.gradient(now.step)[self.scene.view.along], 3))
        canvas.label(text, _label_places(tangent, canvas.em), canvas.theme.ink, bold=True, gap=0)

    def _draw_tip(self, canvas: Canvas, axes: Axes, pointed: Array) -> None:
        along, objective = self.scene.view.along, self.analysis.objective
        theta = cost_marks.with_one_changed(self.playhead.drawn_theta(0), along, pointed[[along]])[0]
        cost = cost_text(float(objective.value(theta)))
        canvas.tip(
            f"{self.names.parameter(along)} = {number(theta[along])}   J = {cost}", self.locate(axes, theta)
        )

    def _held(self) -> list[str]:
        if self.scene.problem.size == 1:
            return []
        if self.scene.problem.size > 2:
            return [tr("The others are held at this step's values")]
        other = 1 - self.scene.view.along
        value = number(self.playhead.now[0].theta[other], 3)
        return [tr("{name} held at {value}", name=self.names.parameter(other), value=value)]


def _label_places(tangent: Array, em: int) -> Array:
    """Inside the bowl, which is empty, or else at the tangent's ends."""
    right, down = tangent[1] - tangent[0]
    inwards = np.array([down, -right]) * em / max(float(np.hypot(right, down)), 1.0)
    beside = tangent.mean(axis=0) + inwards * [2, 0]  # the label is wider than it is high
    return np.vstack([beside + np.outer([2, 3.5, 5], inwards), tangent])
