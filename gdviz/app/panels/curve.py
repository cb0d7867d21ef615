"""J, or another quantity, against the step."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt

from gdviz.analysis import curves
from gdviz.app.plots.curve_frame import CurveFrame
from gdviz.app.plots.end_labels import EndLabel, margin_for, paint_end_labels
from gdviz.app.plots.legend import paint_legend
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.trail import Trail, name_checked_runs
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import TINY, Array, Indices
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import FARTHEST, Box
from gdviz.core.methods.settings import MAX_STEP
from gdviz.core.runs.run import Run
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.lessons.page import Beat
from gdviz.panels.scales import LINEAR, LOG
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped, inside, sampled
from gdviz.render.plots.axes import Axes, Axis
from gdviz.reports.run_names import curve_names, run_names
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import Curve, Hidden, PanelName
from gdviz.text import verdicts
from gdviz.text.formulas import cost_formula
from gdviz.text.numbers import count, number

MOST_THETAS = 6


class CurvePanel(Panel):
    name = PanelName.COST
    self_evident = True
    menu_title = phrase("Cost by step")
    zoomable = True
    buttons = ("log-values",)
    options = (*(f"curve-{curve}" for curve in Curve), "-", "against-rows", "log-steps", "log-values")

    _frame: CurveFrame  # once it has axes

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lines: list[tuple[Trail, int]] = []  # with the column of the curve that each shows
        self._margin = 0.0  # for the curves' names, if they stand at their ends
        self._hovered: int | None = None

    def title(self) -> str:
        if self.scene.view.curve is Curve.COST and not self.scene.view.against_rows:
            return tr("Cost by step")
        return tr(curves.CURVE_TITLES[self.scene.view.curve])

    def notes(self) -> list[str]:
        if self.scene.problem.is_landscape or self.scene.view.curve not in (Curve.COST, Curve.EXCESS):
            return []
        forms = [cost_formula(self.scene), cost_formula(self.scene, briefly=True)]
        return [*forms, tr("with the penalty")] if self.scene.problem.is_penalised else forms

    def note_colour(self) -> str:
        return self.style.theme.ink

    def outgrown(self) -> bool:
        if self.axes is None or self.workspace.dragging:
            return False
        return self._frame.horizon != self._frame.horizon_at(self.analysis, self.camera, self.playhead.step)

    def draw_still(self, canvas: Canvas) -> None:
        if (
            self.axes is None
            or not self.workspace.dragging
            or self.scene.last_fit.degree != self._frame.degree
        ):
            self._frame = self._new_frame()
        self._margin = self._margin_for_names(canvas)
        area = self.body.adjusted(0, 0, -self._margin, 0)
        if self._has_legend and not self._margin:
            area = paint_legend(canvas, self.analysis, area)
        across, up = (
            Axis(column.name, scale)
            for column, scale in zip(self.axis_columns(), self._frame.scales, strict=True)
        )
        self.axes = Axes.draw(canvas, area, self._frame.box, across, up)

    def still_key(self) -> object:
        return self.scene.last_fit.degree, run_names(
            self.analysis
        ) if self._has_legend or self._margin else ()

    def moving_area(self) -> QRectF:
        return self.body if self._margin else super().moving_area()

    def footprint(self) -> list[QRectF] | None:
        labelled = self._margin or self._hovered is not None or self.scene.view.curve is Curve.THETA
        extents = [trail.extent(trail.run.shown_at(self.playhead.step)) for trail, _ in self._lines]
        if labelled or self.analysis.held_out or any(extent is None for extent in extents):
            return None
        em = self.style.em
        return [each.adjusted(-em, -em, em, em) for each in extents if each is not None]

    def place_of(self, callout: Callout) -> Array | None:
        step = 0 if callout.at is Thing.START else self.playhead.now[0].step
        return self._lines[-1][0].at(step) if self._lines else None

    def draw_plan(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        scene = self.scene
        columns = (
            [0]
            if scene.view.curve is not Curve.THETA
            else [j for j in range(scene.problem.size) if j < MOST_THETAS or j in scene.view.pair]
        )
        self._lines = [
            (self._trail(axes, index, run, column), column)
            for index, run in reversed(list(enumerate(curves.runs_with_curve(self.analysis))))
            for column in columns
        ]
        with canvas.within(axes.rect):
            if self.playhead.shows_future:
                for trail, _ in self._lines:
                    trail.paint_future(canvas, dots=False)
                self._draw_held_out(canvas, axes)
            if scene.view.curve is Curve.COST and len(self.minima):
                self._draw_minimum(canvas, axes)
            if scene.is_checked and not self.workspace.dragging:
                for trail, _ in self._lines:
                    trail.reserve(canvas)
                name_checked_runs(canvas, [trail for trail, column in self._lines if column == columns[-1]])

    def draw_moving(self, canvas: Canvas) -> None:
        if (axes := self.axes) is None:
            return
        heads = []
        with canvas.within(axes.rect):
            for trail, _ in self._lines:
                step = self.playhead.now[trail.index].step
                heads.append(trail.at(step))
                if step:
                    trail.paint_past(canvas, step, heads[-1], dots=False)
        for (trail, column), head in zip(self._lines, heads, strict=True):
            if inside(head, axes.rect, 1.0):
                trail.paint_head(canvas, head)
                if self.workspace.callouts:
                    trail.reserve(canvas)
                if self.scene.view.curve is Curve.THETA and not trail.index:
                    with canvas.within(axes.rect):
                        canvas.label(self.names.parameter(column), [head], canvas.theme.ink, gap=1.2)
        if self.analysis.held_out:
            points = self._pixels(
                axes, curves.held_out_points(self.analysis, np.array([self.playhead.now[0].step]))
            )
            in_view = points[inside(points, axes.rect, 1.0)]
            canvas.markers(in_view, 0.6 * canvas.em, canvas.theme.card, canvas.theme.held_out)
        if self._margin:
            self._draw_names(canvas, axes)
        if self._hovered is not None:
            self._draw_hover(canvas, axes, min(self._hovered, self.analysis.run.last_computed))

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        over = self.axes is not None and pixel is not None and inside(pixel, self.axes.rect)
        self._hovered = self._step_at(pixel) if over and pixel is not None else None
        return Qt.CursorShape.PointingHandCursor if over else None

    def grab(self, pixel: Array) -> Drag | None:
        if self.axes is None or not inside(pixel, self.axes.rect):
            return None

        def go(to: Array) -> None:
            self._hovered = None
            self.playhead.show_beat(Beat(self._step_at(to)))

        go(pixel)
        return go

    def look_at(self, box: Box, stretch: bool) -> None:
        """The camera holds plain numbers, which mean the same on a logarithmic axis and a linear one."""
        left = max(box.left, 0.0)  # there is nothing before the start
        x, y = self._frame.scales
        across, up = (
            (x.backward(left), x.backward(left + box.width)),
            (y.backward(box.bottom), y.backward(box.top)),
        )
        if across[0] < across[1] <= MAX_STEP**2 and self._floor <= up[0] < up[1] and up[1] - up[0] < FARTHEST:
            self.set_limits(Box(*across, *up))

    def limits(self) -> Box | None:
        return self._frame.scales.limits_of(self.axes.box) if self.axes else None

    def set_limits(self, limits: Box) -> None:
        if limits.left < 0:
            raise InputError(tr("The steps begin at 0."))
        if limits.bottom < self._floor:
            raise InputError(tr("A logarithmic axis must begin above 0. Turn Log off to begin at 0."))
        self.axes = self.axes and self.axes.showing(self._frame.along_axes(limits))
        self.workspace.viewpoints.zoom_to(self.name, limits)

    def axis_columns(self) -> tuple[Column, Column]:
        titles = {Curve.COST: "J", Curve.THETA: "θ", Curve.EXCESS: "J − J*", Curve.STEP_LENGTH: "‖Δθ‖"}
        up = (
            tr("J per row")
            if curves.is_per_row(self.scene)
            else self.names.reword(titles[self.scene.view.curve])
        )
        return Column(curves.across_title(self.scene)), Column(up)

    @property
    def _floor(self) -> float:
        return TINY if self._frame.scales.y is LOG else -math.inf

    @property
    def _has_legend(self) -> bool:
        """Unless the table of runs names them."""
        return bool(self.scene.runs.pinned) and PanelName.RUNS not in self.neighbours

    def _new_frame(self) -> CurveFrame:
        em = self.style.em
        label_share = 1.9 * em / max(self.body.height() - 5 * em, 1)
        return CurveFrame(self.analysis, self.camera, self.playhead.step, label_share)

    def _locate(self, axes: Axes, run: Run, steps: Indices, column: int) -> Array:
        points = self._frame.scales.forward(*curves.curve_points(run, self.scene, steps, column).T)
        if not self.camera:  # an exact 0 has no place on a log axis, and rests on its floor
            points[:, 1] = np.maximum(points[:, 1], axes.box.bottom)
        return axes.to_pixels(points)

    def _trail(self, axes: Axes, index: int, run: Run, column: int) -> Trail:
        def locate(steps: Indices) -> Array:
            return self._locate(axes, run, steps, column)

        since = max(curves.step_at(run, self.scene, self.camera.box.left) - 1, 0) if self.camera else None
        return Trail(index, run, self._frame.horizon, locate, axes.rect, since)

    def _step_at(self, pixel: Array) -> int:
        if self.axes is None:
            return 0
        position = self._frame.scales.x.backward(max(float(self.axes.to_data(pixel)[0]), 0.0))
        step = curves.step_at(self.analysis.run, self.scene, position)
        return min(step, self._frame.horizon, self.analysis.last_step)

    def _pixels(self, axes: Axes, points: Array) -> Array:
        return axes.to_pixels(self._frame.scales.forward(*points.T))

    def _draw_held_out(self, canvas: Canvas, axes: Axes) -> None:
        """Under a penalty, the training J without it is drawn too, since that is what compares."""
        if self.analysis.held_out is None or self.scene.view.curve is not Curve.COST:
            return
        trail, theme, width = self._lines[-1][0], canvas.theme, canvas.style.medium * 0.8
        held_out = self._pixels(axes, curves.held_out_points(self.analysis, trail.steps))
        canvas.line(held_out, theme.held_out, width, dashed=True)
        labels = [(tr("held out"), held_out, theme.good)]
        if self.scene.problem.is_penalised:
            training = self._pixels(axes, curves.unpenalised_points(self.analysis, trail.steps))
            canvas.line(training, theme.points, width)
            labels.append((tr("training"), training, theme.points))
        labels.append(
            (
                tr("with the penalty") if self.scene.problem.is_penalised else tr("training"),
                trail.points,
                theme.current,
            )
        )
        if not self.workspace.dragging:
            for _, line, _ in labels[:-1]:
                canvas.reserve_line(line)
            trail.reserve(canvas)
            for text, line, colour in labels:
                along = sampled(*clipped(line[:-1], line[1:], axes.rect), 2 * canvas.em)
                canvas.label(text, along[::-1], colour, bold=True)

    def _draw_minimum(self, canvas: Canvas, axes: Axes) -> None:
        lowest = curves.lowest_cost(self.analysis)
        y = axes.to_pixels(self._frame.scales.forward([0], [lowest]))[0, 1]
        y = y if self.camera else min(y, axes.rect.bottom() - 1)
        if lowest or self._frame.scales.y is LINEAR:
            ends = [(axes.rect.left(), y), (axes.rect.right(), y)]
            canvas.line(ends, canvas.theme.muted, max(canvas.style.thin, canvas.em / 12), dashed=True)
        text = (
            tr("minimum {cost}")
            if self.analysis.objective.minima_are_all
            else tr("lowest minimum found {cost}")
        )
        text = text.format(cost=number(lowest))
        inset = canvas.measure(text, canvas.style.small) / 2 + 0.6 * canvas.em
        x = axes.rect.left() + inset if self._margin else axes.rect.right() - inset
        canvas.label(
            text, [(x, y + ems * canvas.em) for ems in (0.95, -0.95, -2.2, -3.5)], canvas.theme.muted, gap=0
        )

    def _draw_hover(self, canvas: Canvas, axes: Axes, step: int) -> None:
        run = self.analysis.run
        at = self._locate(axes, run, np.array([step]), 0)[0]
        values = curves.curve_values(run, self.scene, np.array([step]))[0]
        value = self.names.vector(values) if len(values) > 1 else number(values[0])
        with canvas.within(axes.rect):
            canvas.line(
                [(at[0], axes.rect.top()), (at[0], axes.rect.bottom())], canvas.theme.muted, canvas.style.thin
            )
            canvas.tip(tr("step {step}: {value}", step=count(step), value=value), at)

    def _margin_for_names(self, canvas: Canvas) -> float:
        if not (canvas.style.slide and self.scene.runs.pinned) or self.scene.view.curve is Curve.THETA:
            return 0.0
        outcomes = map(self._outcome, self.analysis.runs)
        labels = list(zip(curve_names(self.analysis), outcomes, strict=True))
        return margin_for(canvas, labels, self.body.width())

    def _outcome(self, run: Run) -> str:
        return "" if self.scene.view.hides(Hidden.NAMES) else verdicts.outcome_in_words(run)

    def _draw_names(self, canvas: Canvas, axes: Axes) -> None:
        playhead, names, labels = self.playhead, curve_names(self.analysis), []
        for trail, _ in reversed(self._lines):
            step = None if playhead.shows_future else playhead.now[trail.index].step
            outcome = self._outcome(trail.run) if playhead.shows_outcome_of(trail.run) else ""
            colour, end = canvas.theme.name_of(trail.look), trail.end_in(axes.rect, step)
            labels.append(EndLabel(names[trail.index], outcome, colour, end))
        area = QRectF(axes.rect.topLeft(), QPointF(self.body.right(), axes.rect.bottom()))
        paint_end_labels(canvas, labels, area, self._margin)
