"""J along one θ, with its tangent and the hops of descent."""

import math

import numpy as np

from gdviz.core.arrays import Array, quietly
from gdviz.i18n import phrase, tr
from gdviz.scene import framing, words
from gdviz.scene.numbers import indexed, number
from gdviz.scene.page import Phase
from gdviz.scene.scene import COST_VIEWS, Overlay, PanelName
from gdviz.ui.plot.axes import Axes, Axis
from gdviz.ui.plot.canvas import Canvas
from gdviz.ui.plot.contour_map import paint_minima
from gdviz.ui.plot.descent_panel import DescentPanel


class SlicePanel(DescentPanel):
    name = PanelName.SLICE
    alternatives = COST_VIEWS
    menu_title = phrase("Slice")
    options = ("hold-intercept", "overlay-path", "along", "quiz")

    def title(self) -> str:
        return words.cost_title([self.scene.along])

    def components(self) -> list[int]:
        return [self.scene.along]

    def locate(self, axes: Axes, thetas: Array) -> Array:
        return axes.to_pixels(
            np.stack([thetas[..., self.scene.along], self.analysis.objective.value(thetas)], -1)
        )

    def theta_at(self, axes: Axes, pixel: Array) -> Array:
        return np.asarray(
            self._through(self.workspace.now[0].theta, np.array(axes.to_round_data(pixel)[:1]))[0]
        )

    def draw_still(self, canvas: Canvas) -> None:
        box = self.frame(framing.slice_frame(self.analysis))
        self.axes = Axes.draw(canvas, self.body, box, Axis(indexed("θ", self.scene.along)), Axis("J"))

    def ground(self) -> object:
        return ()

    def draw_plan(self, canvas: Canvas) -> None:
        if self.axes:
            with canvas.within(self.axes.rect):
                self.draw_futures(canvas, self.axes)

    def draw_moving(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        workspace, theme = self.workspace, canvas.theme
        theta = workspace.drawn_theta(0)
        with canvas.within(axes.rect):
            curve = self._through(theta, np.linspace(axes.box.left, axes.box.right, 120))
            canvas.line(self.locate(axes, curve), theme.points, canvas.style.thick)
            paint_minima(canvas, self.locate(axes, self.analysis.run.optimum_so_far))
            tangent = self._tangent(canvas, axes, theta)
            canvas.footnotes([*words.landscape_notes(self.scene), self._held()], top=True, centred=True)
            head = self.draw_runs(canvas, axes)
            self.draw_answer(canvas, axes)
            if (
                workspace.reveals(Phase.TIMES_ALPHA)
                and self.scene.shows(Overlay.PATH)
                and not workspace.glide
            ):
                tip = np.array([self.locate(axes, workspace.now[0].next_theta)[0], head[1]])
                canvas.arrow(head, tip, theme.ink, canvas.style.medium)
            if workspace.reveals(Phase.GRADIENT):
                slope = workspace.now[0].run.gradient(workspace.now[0].step)[self.scene.along]
                text = tr("slope {slope}", slope=number(slope, 3))
                right, down = (tangent[1] - tangent[0]) / max(math.dist(*tangent), 1e-9)
                inwards = np.array([down, -right]) * canvas.em  # the inside of the bowl is empty
                above = [head + ems * inwards for ems in (2, 3.5, 5)]
                canvas.label(text, [*above, *tangent], theme.ink, bold=True, gap=0)
            if (ghost := workspace.ghost) is not None:
                point = self._through(theta, ghost[[self.scene.along]])[0]
                name, cost = indexed("θ", self.scene.along), float(self.analysis.objective.value(point))
                canvas.tip(
                    f"{name} = {number(point[self.scene.along])}   J = {number(cost)}",
                    self.locate(axes, point),
                )

    def _through(self, theta: Array, values: Array) -> Array:
        thetas = np.tile(theta, (len(values), 1))
        thetas[:, self.scene.along] = values
        return thetas

    def _tangent(self, canvas: Canvas, axes: Axes, theta: Array) -> Array:
        along, head = self.scene.along, self.locate(axes, theta)
        with quietly():
            slope = self.analysis.objective.gradient(theta)[along] / axes.box.height * axes.box.width
            angle = np.arctan(np.nan_to_num(slope) * axes.rect.height() / axes.rect.width())
        ends: Array = head + np.array([[-1], [1]]) * [np.cos(angle), -np.sin(angle)] * axes.rect.width() / 5
        if self.workspace.reveals(Phase.GRADIENT):
            canvas.line(ends, canvas.theme.ink, canvas.style.medium, dashed=True)
        return ends

    def _held(self) -> str:
        if self.scene.size > 2:
            return tr("The other θ are held at this step's values")
        other = 1 - self.scene.along
        value = number(self.workspace.now[0].theta[other], 3)
        return tr("{name} held at {value}", name=indexed("θ", other), value=value)
