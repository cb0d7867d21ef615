"""The examples and the hypothesis: y against x or, with several features, predicted against actual."""

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gdviz.analysis import data_marks
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.costs.model import Model
from gdviz.core.data.dataset import Column
from gdviz.i18n import phrase, tr
from gdviz.scene.page import Phase
from gdviz.scene.scene import Overlay, PanelName
from gdviz.state.workspace import Workspace
from gdviz.text import words
from gdviz.text.numbers import count, number
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.canvas.geometry import clipped, corners, inside
from gdviz.ui.plots.axes import Axes, Axis
from gdviz.ui.plots.column_scales import scale_of
from gdviz.ui.plots.data_gestures import MOST_MARKERS, DataGestures
from gdviz.ui.plots.density import Density
from gdviz.ui.plots.panel import Drag, Panel
from gdviz.ui.plots.trail import paint_edge_arrow, paint_run_marker
from gdviz.ui.theme.style import MARKERS, blend, faded, look_of

MOST_RESIDUALS = 300
SAMPLED_RESIDUALS = 50


class DataPanel(Panel):
    name = PanelName.DATA
    menu_title = phrase("Data and hypothesis")
    tall = True
    zoomable = True
    options = (
        *(f"overlay-{o}" for o in ("line", "residuals", "squares", "best-fit", "prediction")),
        "-",
        *("edit-points", "delete-point", "data-table", "name-columns"),
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._gestures: DataGestures | None = None
        self._density: tuple[object, Density] | None = None
        self._sample: Indices = np.arange(0)  # the examples that get a residual
        self._ideal_label: list[tuple[str, QRectF]] = []  # places for it; written last, over the residuals

    @property
    def _model(self) -> Model:
        return self.analysis.model_for(self.scene.run.scaling)

    @property
    def _one_feature(self) -> bool:
        return len(self.scene.features) == 1

    def title(self) -> str:
        return tr("Data and hypothesis") if self._one_feature else tr("Predicted against actual")

    def notes(self) -> list[str]:
        """h in the units of θ and, if there is room, in those of the axes too."""
        if self.analysis.empty or not self.scene.shows(Overlay.LINE):
            return []
        theta = self.playhead.now[0].theta
        names, original = self.names, self._model.scaler.to_original(theta)
        with_theta = names.hypothesis(theta, scaled=True)
        if not (self.scene.scaled and self._one_feature):
            return [with_theta]
        also = f";  {names.hypothesis(original)}" if names.y_prime else f" = {names.linear_form(original)}"
        return [with_theta + also, with_theta]

    def axis_columns(self) -> tuple[Column, Column]:
        scene = self.scene
        x, y = (
            scene.data.column(name).but(name=words.column_title(scene.data, name))
            for name in (scene.features[0], scene.target)
        )
        return (x, y) if self._one_feature else (y, y.but(name=self._predicted))

    @property
    def _predicted(self) -> str:
        return self.names.reword(tr("predicted h(x)"))

    def why_empty(self) -> str:
        return "" if self._one_feature else super().why_empty()

    def draw_still(self, canvas: Canvas) -> None:
        scene = self.scene
        x, y = (words.column_title(scene.data, name, True) for name in (scene.features[0], scene.target))
        across, up = (x, y) if self._one_feature else (y, self._predicted)
        if scene.scaled and scene.shows(Overlay.LINE):  # a slide has no sidebar to say what x′ is
            changing = self.workspace.reshaping  # and with the data, the formula's numbers
            across += f";  {words.scaling_rule(scene) if changing else words.scaling_formula(self.analysis)}"
        if scene.y_scaled and self._one_feature and not self.workspace.reshaping:
            up += f";  {words.y_scaling_in_numbers(self._model.scaler)}"
        of_x, of_y = (scale_of(scene.data.column(name)) for name in (scene.features[0], scene.target))
        axes = Axis(across, of_x if self._one_feature else of_y), Axis(up, of_y)
        self.axes = Axes.draw(canvas, self.body, self.box, *axes)

    def draw_data(self, canvas: Canvas, axes: Axes) -> None:
        scene, m, box = self.scene, self.analysis.examples.m, axes.box
        most = m if m <= MOST_RESIDUALS else SAMPLED_RESIDUALS if self._one_feature else MOST_RESIDUALS
        self._sample = np.linspace(0, m - 1, most).astype(np.int64)
        self._ideal_label = []
        self._gestures = DataGestures(self.workspace, axes, canvas.em)
        with canvas.within(axes.rect):
            if self._one_feature:
                self._draw_examples(canvas, axes)
            canvas.footnotes(self._footnotes(), top=True)
            if not self._one_feature:
                diagonal = axes.to_pixels(data_marks.perfect_line(box))
                self._draw_ideal(canvas, diagonal, tr("perfect"))
            elif m and scene.shows(Overlay.BEST_FIT):
                for best in self.analysis.minima:
                    self._draw_ideal(canvas, self._gestures.line_ends(best), tr("best fit"))

    def draw_moving(self, canvas: Canvas) -> None:
        axes, gestures = self.axes, self._gestures
        if axes is None or gestures is None or self.analysis.empty:
            return
        theta, line = self.playhead.drawn_theta(0), None
        with canvas.within(axes.rect):
            if self.scene.shows(Overlay.LINE):
                self._draw_errors(canvas, axes, theta)
            if not self._one_feature:
                for index in reversed(range(len(self.analysis.paths))):
                    self._draw_predictions(canvas, axes, index)
            else:
                if self.pointer.theta is not None:
                    canvas.line(
                        gestures.line_ends(self.pointer.theta),
                        faded(canvas.theme.ink, 0.45),
                        canvas.style.thick,
                    )
                if self.scene.shows(Overlay.LINE):
                    for index in reversed(range(len(self.analysis.paths))):
                        line = gestures.line_ends(self.playhead.drawn_theta(index))
                        self._draw_line(canvas, index, line)
                    if line is not None and self.scene.shows(Overlay.PREDICTION):
                        self._draw_query(canvas, axes, gestures.query_pixel(theta))
            self._label_ideal(canvas, line)
            self._draw_rings(canvas, axes, theta)

    def grab(self, pixel: Array) -> Drag | None:
        return self._gestures.grab(pixel) if self._gestures and self.axes and self._one_feature else None

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        axes, gestures = self.axes, self._gestures
        if axes is None or gestures is None or pixel is None or not inside(pixel, axes.rect):
            self.pointer.point_at()
            return None
        if self._one_feature:
            self.pointer.point_at(example=gestures.example_at(pixel))
            return gestures.cursor(pixel)
        nearest = gestures.nearest(self._ends(axes, self._sample, self.playhead.now[0].theta)[0], pixel)
        self.pointer.point_at(example=None if nearest is None else int(self._sample[nearest]))
        return None

    def _ends(self, axes: Axes, rows: Indices, theta: Array) -> tuple[Array, Array]:
        """The pixels of these examples' points, and of where they would be with no error."""
        errors = data_marks.errors(self._model, theta, rows)
        points, ideals = axes.to_pixels(errors.points), axes.to_pixels(errors.ideals)
        ideals[:, 0] = points[:, 0]  # upright, however far away it ends
        return points, ideals

    def _dot(self, canvas: Canvas) -> float:
        m = self.analysis.examples.m
        return canvas.em * (0.8 if m < 10 else 0.52 if m <= MOST_RESIDUALS else 0.3)

    def _footnotes(self) -> list[str]:
        m, shown = self.analysis.examples.m, count(len(self._sample))
        if self._one_feature and (self.pointer.adds_points or not m):
            return [tr("Click to add a point. Drag to move it."), tr("Right-click a point to delete it.")]
        if len(self._sample) == m:
            return []
        if not self._one_feature:
            return [tr("Showing {shown} of {m} examples", shown=shown, m=count(m))]
        with_errors = self.scene.shows(Overlay.RESIDUALS) or self.scene.shows(Overlay.SQUARES)
        return [tr("Errors of {shown} of {m} examples", shown=shown, m=count(m))] if with_errors else []

    def _draw_examples(self, canvas: Canvas, axes: Axes) -> None:
        examples, theme = self.analysis.examples, canvas.theme
        if examples.m <= MOST_MARKERS:
            points = axes.to_pixels(np.column_stack([examples.x[:, 0], examples.y]))
            canvas.markers(points, self._dot(canvas), theme.points, theme.card if examples.m < 200 else None)
            canvas.reserve_points(points[: MOST_RESIDUALS // 3])
            return
        key = examples, axes.box, axes.rect, canvas.style
        if self._density is None or self._density[0] != key:
            self._density = key, Density(examples.x[:, 0], examples.y, axes, canvas.em / 6, theme.points)
        self._density[1].paint(canvas)

    def _draw_ideal(self, canvas: Canvas, ends: Array, name: str) -> None:
        canvas.line(ends, canvas.theme.muted, max(canvas.style.thin, canvas.em / 10), dashed=True)
        if self.workspace.reshaping:  # the label would dance
            return
        canvas.reserve_line(ends)
        for start, end in zip(*clipped(ends[:1], ends[1:], canvas.bounds), strict=True):
            for shares in np.linspace(0.02, 0.92, 12).reshape(3, 4):
                if room := canvas.room_for(name, [end + (start - end) * share for share in shares]):
                    self._ideal_label.append((name, room))

    def _label_ideal(self, canvas: Canvas, line: Array | None) -> None:
        """In the first of its places that the current line keeps clear of, or it would seem to name that."""
        for name, room in self._ideal_label:
            crossed = line is not None and len(clipped(line[:1], line[1:], room, canvas.em / 5)[0])
            if not crossed and canvas.is_free(room):
                canvas.label_in(name, room, canvas.theme.muted)
                return

    def _draw_errors(self, canvas: Canvas, axes: Axes, theta: Array) -> None:
        scene, colour = self.scene, canvas.theme.runs[0]
        stressed = self.playhead.phase is Phase.ERRORS
        points, ideal = self._ends(axes, self._sample, theta)
        if scene.shows(Overlay.SQUARES):
            fill = faded(colour, 0.22 if len(points) < 10 else 0.08)
            for (x, y), side in zip(points.tolist(), (ideal[:, 1] - points[:, 1]).tolist(), strict=True):
                # Squares open towards the middle of the plot.
                width = abs(side) if x < axes.rect.center().x() else -abs(side)
                square = QRectF(x, y, width, side).normalized() & axes.rect.adjusted(-2, -2, 2, 2)
                canvas.rectangle(square, fill, faded(colour, 0.55))
        if scene.shows(Overlay.RESIDUALS) or stressed:
            rim = self._dot(canvas) / 2  # the point is underneath, and should stay whole
            points[:, 1] += np.clip(ideal[:, 1] - points[:, 1], -rim, rim)
            bold = stressed or len(points) < 10
            shade = colour if bold else blend(colour, canvas.theme.card, 0.55)
            ends = np.clip([points, ideal], *corners(axes.rect, canvas.em))
            canvas.near_segments(ends[0], ends[1], shade, canvas.style.medium if bold else canvas.style.thin)

    def _draw_line(self, canvas: Canvas, index: int, ends: Array) -> None:
        run = self.analysis.runs[index]
        look, width = look_of(index, run), canvas.style.medium if index else canvas.style.thick * 1.15
        canvas.line(ends, canvas.theme.runs[look], width, dashed=run.recorded)
        if not self.analysis.compares and canvas.bounds.top() < ends[0, 1] < canvas.bounds.bottom():
            return
        starts, stops = clipped(ends[:1], ends[1:], canvas.bounds)
        if not len(starts):
            above = np.array([canvas.bounds.center().x() + 1.5 * index * canvas.em, ends[:, 1].mean()])
            pointer = paint_edge_arrow(canvas, look, above)
            if pointer is not None and not index:
                canvas.label(tr("The line is out of view"), [pointer], canvas.theme.current, gap=1.3)
        elif self.analysis.compares:
            paint_run_marker(canvas, look, stops[0] + (starts[0] - stops[0]) * (0.04 + 0.045 * index))

    def _draw_predictions(self, canvas: Canvas, axes: Axes, index: int) -> None:
        points = self._ends(axes, self._sample, self.playhead.drawn_theta(index))[0]
        look = look_of(index, self.analysis.runs[index])
        colour = canvas.theme.runs[look] if self.analysis.compares else canvas.theme.points
        canvas.markers(points, self._dot(canvas), colour, symbol=MARKERS[look])
        if not inside(points, axes.rect).any():
            paint_edge_arrow(canvas, look, np.median(points, axis=0))

    def _draw_query(self, canvas: Canvas, axes: Axes, at: Array) -> None:
        query, theme = self.analysis.query, canvas.theme
        foot = np.array([at[0], axes.rect.bottom()])
        canvas.line([at, foot], theme.ink, canvas.style.thin, dashed=True)
        canvas.markers(at, 0.8 * canvas.em, theme.ink, theme.card, "d")
        _, value = data_marks.prediction(self._model, self.playhead.now[0].theta, query)
        at_x = self.scene.data.column(self.scene.features[0]).meaning(query[0]) or number(query[0], 6)
        canvas.label(f"{self.names.h}({at_x}) = {number(value)}", [foot], theme.ink)

    def _draw_rings(self, canvas: Canvas, axes: Axes, theta: Array) -> None:
        """The rows of this update's batch, and the row under the pointer."""
        rows, pointed = self.playhead.now[0].rows, self.pointer.example
        if rows is not None:
            points = self._ends(axes, rows[:MOST_RESIDUALS], theta)[0]
            canvas.ring(points, 1.05 * canvas.em, canvas.theme.ink, canvas.style.medium)
        if pointed is not None:
            (point,), (ideal,) = self._ends(axes, np.array([pointed]), theta)
            if self.scene.shows(Overlay.LINE):
                canvas.line([point, ideal], canvas.theme.ink, canvas.style.medium)
            canvas.ring(point, 1.2 * canvas.em, canvas.theme.accent, canvas.style.thick)
            examples = self.analysis.examples
            values = ", ".join(number(value, 6) for value in (*examples.x[pointed, :3], examples.y[pointed]))
            canvas.tip(f"i = {count(int(self.analysis.row_numbers[pointed]) + 1)}:  ({values})", point)
