"""J along one θ, with its tangent and the hops of descent."""

import numpy as np

from gdviz.analysis import cost_marks
from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column
from gdviz.i18n import phrase, tr
from gdviz.scene.page import Phase
from gdviz.scene.scene import COST_VIEWS, Hidden, Overlay, PanelName
from gdviz.text import words
from gdviz.text.numbers import cost_text, number
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.plots.axes import Axes, Axis
from gdviz.ui.plots.contour_map import paint_minima
from gdviz.ui.plots.descent_panel import DescentPanel


class SlicePanel(DescentPanel):
    name = PanelName.SLICE
    alternatives = COST_VIEWS
    self_evident = True
    menu_title = phrase("Slice")
    options = ("hold-intercept", "overlay-path", "along", "quiz")

    def title(self) -> str:
        return words.cost_title(self.names, [self.scene.along])

    def components(self) -> list[int]:
        return [self.scene.along]

    def locate(self, axes: Axes, thetas: Array) -> Array:
        return axes.to_pixels(cost_marks.on_slice(self.analysis.objective.picture, thetas, self.scene.along))

    def theta_at(self, axes: Axes, pixel: Array) -> Array:
        value = np.array(axes.to_round_data(pixel)[:1])
        return np.asarray(cost_marks.with_one_changed(self.playhead.now[0].theta, self.scene.along, value)[0])

    def axis_columns(self) -> tuple[Column, Column]:
        return Column(self.names.parameter(self.scene.along)), Column("J")

    def draw_still(self, canvas: Canvas) -> None:
        self.axes = Axes.draw(
            canvas, self.body, self.box, Axis(self.names.parameter(self.scene.along)), Axis("J")
        )

    def still_key(self) -> object:
        return self.scene.along

    def draw_plan(self, canvas: Canvas) -> None:
        if self.axes:
            with canvas.within(self.axes.rect):
                self.draw_futures(canvas, self.axes)

    def draw_moving(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        objective, along = self.analysis.objective.picture, self.scene.along
        theta, ink = self.playhead.drawn_theta(0), canvas.theme.ink
        tangent = cost_marks.tangent(objective, theta, along)
        heading, touching = axes.heading(tangent.direction), axes.to_pixels(tangent.point)
        tangent_ends = touching + np.outer([-1, 1], heading) * axes.rect.width() / 5
        with canvas.within(axes.rect):
            curve = cost_marks.slice_curve(objective, theta, along, axes.box)
            for piece in np.split(curve, np.flatnonzero(np.isnan(curve[:, 1]))):
                defined = piece[~np.isnan(piece[:, 1])]
                canvas.line(axes.to_pixels_upright(defined), canvas.theme.points, canvas.style.thick)
            best = self.analysis.minima if self.scene.size == 1 else self.analysis.run.optimum_so_far
            if best is not None and not self.scene.hides(Hidden.MINIMUM):
                paint_minima(canvas, self.locate(axes, best))
            if self.playhead.reveals(Phase.GRADIENT):
                canvas.line(tangent_ends, ink, canvas.style.medium, dashed=True)
            notes = [*words.landscape_notes(self.scene), *self._held(), *words.sample_notes(self.analysis)]
            canvas.footnotes(notes, top=True, centred=True)
            head = self.draw_runs(canvas, axes)
            self.draw_answer(canvas, axes)
            if (
                self.playhead.reveals(Phase.TIMES_ALPHA)
                and self.scene.shows(Overlay.PATH)
                and not self.playhead.glide
            ):
                tip = cost_marks.slice_move_tip(self.playhead.now[0], along)
                canvas.arrow(head, np.array([axes.to_pixels(tip)[0], head[1]]), ink, canvas.style.medium)
            if self.playhead.reveals(Phase.GRADIENT):
                self._label_slope(canvas, head, heading, tangent_ends)
            if self.pointer.theta is not None:
                hovered = cost_marks.with_one_changed(theta, along, self.pointer.theta[[along]])[0]
                value, _ = point = cost_marks.on_slice(objective, hovered, along)
                cost = cost_text(float(self.analysis.objective.value(hovered)))
                canvas.tip(
                    f"{self.names.parameter(along)} = {number(value)}   J = {cost}", axes.to_pixels(point)
                )

    def _label_slope(self, canvas: Canvas, head: Array, heading: Array, tangent_ends: Array) -> None:
        now = self.playhead.now[0]
        text = tr("slope {slope}", slope=number(now.run.gradient(now.step)[self.scene.along], 3))
        right, down = heading
        inwards = np.array([down, -right]) * canvas.em  # the inside of the bowl is empty
        places = [*(head + ems * inwards for ems in (2, 3.5, 5)), *tangent_ends]
        canvas.label(text, places, canvas.theme.ink, bold=True, gap=0)

    def _held(self) -> list[str]:
        if self.scene.size != 2:
            return [tr("The others are held at this step's values")] * (self.scene.size > 2)
        other = 1 - self.scene.along
        value = number(self.playhead.now[0].theta[other], 3)
        return [tr("{name} held at {value}", name=self.names.parameter(other), value=value)]
