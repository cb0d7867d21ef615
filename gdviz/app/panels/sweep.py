"""The best fit's J on the training and the held-out rows, against the degree or λ."""

import numpy as np
from PySide6.QtCore import Qt

from gdviz.app.plots.callouts import paint_callout
from gdviz.app.plots.panel import Drag, Panel
from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.core.runs.sweep import Sweep
from gdviz.edits.models import with_degree
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.panels.scales import COUNT, LOG, Scales
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import inside
from gdviz.render.plots.axes import Axes, Axis
from gdviz.scene.teaching import Thing
from gdviz.scene.view import PanelName, Swept
from gdviz.text.numbers import number

TALLEST = 3  # decades above the training J, beyond which the held-out J leaves the picture


class SweepPanel(Panel):
    name = PanelName.SWEEP
    menu_title = phrase("Overfitting")
    zoomable = True
    buttons = options = ("sweep-degree", "sweep-l2")
    _box: Box | None = None

    def title(self) -> str:
        return tr("J of the best fit")

    def notes(self) -> list[str]:
        return (
            [tr("without the penalty")] if self.scene.last_fit.l2 or self.scene.view.swept is Swept.L2 else []
        )

    def still_key(self) -> object:
        return self.scene.view.swept

    def axis_columns(self) -> tuple[Column, Column]:
        across = tr("degree") if self.scene.view.swept is Swept.DEGREE else "λ"
        return Column(across), Column("J" if self.scene.last_fit.cost.averaged else tr("J per row"))

    def limits(self) -> Box | None:
        return self._scales.limits_of(self.axes.box) if self.axes else None

    def set_limits(self, limits: Box) -> None:
        if limits.bottom <= 0 or (self._scales.x is LOG and limits.left <= 0):
            raise InputError(tr("A logarithmic axis must begin above 0."))
        self.look_at(
            Box.around(self._scales.forward([limits.left, limits.right], [limits.bottom, limits.top])), True
        )

    def draw_still(self, canvas: Canvas) -> None:
        if self._box is None or not self.workspace.dragging:
            self._box = self.camera.box if self.camera else self._fitted_box()
        across, up = (column.name for column in self.axis_columns())
        self.axes = Axes.draw(canvas, self.body, self._box, Axis(across, self._scales.x), Axis(up, LOG))

    def draw_plan(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        sweep, theme, here = self._sweep, canvas.theme, self.scene.value_of(self.scene.view.swept)
        curves = (
            (sweep.training, tr("training"), theme.points),
            (sweep.held_out, tr("held out"), theme.held_out),
        )
        with canvas.within(axes.rect):
            x = axes.to_pixels(self._scales.forward([here], [1.0]))[0, 0]
            x = max(x, axes.rect.left() + 1) if here == 0 else x
            marker = np.array([(x, axes.rect.top()), (x, axes.rect.bottom())])
            canvas.line(marker, theme.runs[0], canvas.style.medium)
            canvas.footnotes(self._remarks(), top=True, centred=True)
            canvas.painter.setOpacity(0.35 if self.analysis.sweeps.is_stale else 1.0)
            lines = [
                self._draw_curve(canvas, axes, costs, colour, costs is sweep.held_out)
                for costs, _, colour in curves
            ]
            canvas.reserve_line(marker)
            self._point_at_best(canvas, axes)
            for points, (_, name, colour) in zip(lines, curves, strict=True):
                places = points[inside(points, axes.rect)][::-1]
                canvas.label(name, () if self.workspace.dragging else places, colour, bold=True)

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        over = self.axes is not None and pixel is not None and inside(pixel, self.axes.rect)
        return Qt.CursorShape.PointingHandCursor if over else None

    def grab(self, pixel: Array) -> Drag | None:
        axes, scene, values = self.axes, self.scene, self._values
        if axes is None or not inside(pixel, axes.rect):
            return None

        def go(to: Array) -> None:
            value = float(values[np.abs(self._scales.x.forward(values) - axes.to_data(to)[0]).argmin()])
            by_degree = scene.view.swept is Swept.DEGREE
            self.workspace.preview(
                lambda shown: (
                    with_degree(shown.scene, int(value)) if by_degree else shown.scene.with_fit(l2=value)
                )
            )

        go(pixel)
        return go

    @property
    def _sweep(self) -> Sweep:
        return self.analysis.sweeps.plotted

    @property
    def _scales(self) -> Scales:
        return Scales(COUNT if self.scene.view.swept is Swept.DEGREE else LOG, LOG)

    @property
    def _values(self) -> Array:
        """λ = 0 has no place on a logarithmic axis."""
        return np.asarray(self._sweep.values[self._sweep.values > 0])

    def _fitted_box(self) -> Box:
        sweep = self._sweep
        training, both = (
            costs[costs > 0] for costs in (sweep.training, np.append(sweep.training, sweep.held_out))
        )
        top = training.max() if len(training) else 1.0
        heights = np.clip(both if len(both) else [1.0], top / 10 ** (2 * TALLEST), top * 10**TALLEST)
        box = Box.around(self._scales.forward(self._values[[0, -1]], [heights.min(), heights.max()]), 0.05)
        return Box(box.left, box.right, box.bottom - 0.1 * box.height, box.top + 0.15 * box.height)

    def _draw_curve(self, canvas: Canvas, axes: Axes, costs: Array, colour: str, held: bool) -> Array:
        sweep = self._sweep
        known = np.isfinite(costs) & (sweep.values > 0)
        points = axes.to_pixels(self._scales.forward(sweep.values[known], costs[known]))
        if not self.camera:  # an exact fit rests on the floor
            points[:, 1] = np.minimum(points[:, 1], axes.rect.bottom() - 1)
        canvas.line(points, colour, canvas.style.medium, dashed=held)
        if self.scene.view.swept is Swept.DEGREE:
            canvas.markers(
                points, 0.45 * canvas.em, *((canvas.theme.card, colour) if held else (colour, None))
            )
        canvas.reserve_line(points)
        return points

    @property
    def _is_settled(self) -> bool:
        return self._sweep.ready and not self.analysis.sweeps.is_stale

    def _point_at_best(self, canvas: Canvas, axes: Axes) -> None:
        """Ring the lowest held-out J and name it there, wherever the marker of the scene's own value is."""
        sweep = self._sweep
        if not (self._is_settled and np.isfinite(sweep.held_out).any()):
            return
        best = int(np.nanargmin(sweep.held_out))
        value = float(sweep.values[best])
        x, y = axes.to_pixels(self._scales.forward([value], [sweep.held_out[best]]))[0]
        # λ = 0 stands at the left edge, and an exact fit rests on the floor.
        x = max(x, axes.rect.left() + 1) if value == 0 else x
        point = np.array([x, y if self.camera else min(y, axes.rect.bottom() - 1)])
        if inside(point, axes.rect):
            name = self.axis_columns()[0].name
            label = tr("Best held out: {name} = {value}", name=name, value=number(value))
            paint_callout(canvas, Thing.MINIMUM, point, (label,))

    def _remarks(self) -> list[str]:
        sweep = self._sweep
        if not self._is_settled:
            return []
        if self.analysis.rows.held_out is None:
            return [tr("Hold some rows out, under Model")]
        if np.isnan(sweep.held_out).all():
            return [tr("J has no minimum that can be found")]
        return [tr("Blank: no minimum")] if np.isnan(sweep.training[sweep.values > 0]).any() else []
