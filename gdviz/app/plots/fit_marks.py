"""A hypothesis among the examples: its line, curve or boundary, its errors and a prediction."""

from typing import Any, TypeVar

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.analysis import data_marks
from gdviz.analysis.data_marks import Hypothesis, ScoreMap
from gdviz.app.plots.class_shading import paint_probability
from gdviz.app.plots.example_marks import dot_size
from gdviz.app.plots.trail import paint_edge_arrow, paint_run_marker
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.costs.model import Model
from gdviz.core.data.examples import Examples
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped, corners, crosses, inside, sampled
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.style import MARKERS, blend, faded, look_of
from gdviz.reports import words
from gdviz.scene.teaching import Callout, Phase, Thing
from gdviz.scene.view import Overlay
from gdviz.text.names import Names
from gdviz.text.numbers import number

MOST_RESIDUALS = 300
SAMPLED_RESIDUALS = 50
BOXES = 4  # that a line's footprint is made of
Marks = TypeVar("Marks", Hypothesis, ScoreMap)


class FitMarks:
    """For one set of axes and examples. The model may change under it, as while λ is dragged."""

    def __init__(self, workspace: Workspace, axes: Axes) -> None:
        self._workspace, self.axes = workspace, axes
        # The rows that get a residual
        self.sample = _sample(workspace.analysis.examples.m, workspace.scene.problem.plots_examples)
        self._made: dict[type, tuple[Model, Any]] = {}
        # With their places. They are written last, over the residuals.
        self._ideal_labels: list[tuple[str, list[QRectF]]] = []

    def lines(self, theta: Array, model: Model | None = None) -> list[Array]:
        """The pixels of the hypothesis or, on a map of classes, of each piece of the boundary."""
        if self._workspace.scene.problem.maps_classes:
            return [self.axes.to_pixels(line) for line in self._for_model(ScoreMap).boundary(theta)]
        hypothesis = Hypothesis(model, self.axes.box) if model else self._for_model(Hypothesis)
        return [self.axes.to_pixels_upright(hypothesis.at(theta))]

    def ends(self, rows: Indices, theta: Array, examples: Examples | None = None) -> tuple[Array, Array]:
        """The pixels of these examples' points, and of where they would be with no error."""
        errors = data_marks.errors(self._model, theta, rows, examples)
        points, ideals = self.axes.to_pixels(errors.points), self.axes.to_pixels(errors.ideals)
        ideals[:, 0] = points[:, 0]  # upright, however far away it ends
        return points, ideals

    def query_pixel(self, theta: Array) -> Array:
        """Never so far outside the plot that Qt would struggle."""
        workspace, rect = self._workspace, self.axes.rect
        point = np.array([workspace.analysis.query[0], workspace.analysis.predicted_by(theta)])
        return np.asarray(np.clip(self.axes.to_pixels_upright(point[None])[0], *corners(rect, rect.height())))

    def paint_names(self, canvas: Canvas) -> None:
        """Each class's name, among its own points and as far from the others as there is room."""
        analysis = self._workspace.analysis
        if (
            not (analysis.scene.problem.classifies and analysis.scene.problem.plots_examples)
            or self._workspace.moves_points
        ):
            return
        examples = analysis.rows.all
        some = (examples.part(np.flatnonzero(examples.y == kind)[:200]) for kind in (0, 1))
        classes = [self.axes.to_pixels(data_marks.positions(each)) for each in some]
        canvas.reserve_points(np.vstack(classes))
        for kind, name in enumerate(words.class_names(analysis)):
            own, others = classes[kind], classes[1 - kind]
            gaps = np.linalg.norm(own[:, None] - others, axis=2).min(axis=1, initial=np.inf)
            canvas.label(name, own[np.argsort(-gaps)[:60]], _text_colour(canvas, kind), bold=True, gap=1.0)

    def paint_ideals(self, canvas: Canvas) -> None:
        workspace, analysis, scene = self._workspace, self._workspace.analysis, self._workspace.scene
        ideals = []
        if not scene.problem.plots_examples:
            ideals = [(tr("perfect"), [self.axes.to_pixels(data_marks.perfect_line(self.axes.box))])]
        elif not analysis.empty and scene.view.shows(Overlay.BEST_FIT):
            squares = analysis.least_squares
            name = tr("least absolute") if squares else tr("best fit")
            ideals = [(name, self.lines(best)) for best in analysis.minima]
            ideals += (
                [(tr("least squares"), self.lines(best, squares.model)) for best in squares.minima]
                if squares
                else []
            )
        for place, (_, lines) in enumerate(ideals):
            for line in lines:
                colour = canvas.theme.accent if place else canvas.theme.muted
                canvas.line(line, colour, max(canvas.style.thin, canvas.em / 10), dashed=True)
        if workspace.reshaping:  # the labels would dance
            self._ideal_labels = []
        elif not workspace.dragging:
            for line in (line for _, lines in ideals for line in lines):
                canvas.reserve_line(line)
            self._ideal_labels = [(name, _places_beside(canvas, name, lines)) for name, lines in ideals]

    def paint(self, canvas: Canvas) -> None:
        workspace, scene = self._workspace, self._workspace.scene
        theta, shown = workspace.playhead.drawn_theta(0), scene.view.shows(Overlay.LINE)
        current: list[Array] = []
        if shown and scene.problem.classifies and scene.problem.plots_examples:
            paint_probability(
                canvas,
                self.axes,
                self._for_model(ScoreMap),
                theta,
                0.3 if scene.problem.maps_classes else 0.13,
            )
        if shown and not scene.problem.maps_classes:
            self._paint_errors(canvas, theta)
        if scene.problem.plots_examples and workspace.pointer.theta is not None:
            for line in self.lines(workspace.pointer.theta):
                canvas.line(line, faded(canvas.theme.ink, 0.45), canvas.style.thick)
        if shown and scene.problem.plots_examples and (what_if := workspace.what_if) and what_if.has_ghost:
            for line in self.lines(what_if.ghost_at(np.array([workspace.playhead.step]))[0]):
                canvas.line(line, canvas.theme.ghost, canvas.style.thick)
        for index in reversed(range(len(workspace.analysis.paths))):
            if not scene.problem.plots_examples:
                self._paint_predictions(canvas, index)
            elif shown:
                current = self.lines(workspace.playhead.drawn_theta(index))
                self._paint_lines(canvas, index, current)
        if shown and len(scene.last_fit.features) == 1 and scene.view.shows(Overlay.PREDICTION):
            self._paint_query(canvas, self.query_pixel(theta))
        self._label_ideals(canvas, current)
        for callout in workspace.callouts:
            for line in current:
                canvas.reserve_line(line)
            if callout.at is Thing.ERROR and (ends := self._ends_of(callout)) is not None:
                canvas.line(ends, canvas.theme.error, canvas.style.thick * 1.2)
                canvas.reserve_line(ends)

    def footprint(self, em: int) -> list[QRectF] | None:
        """Of one straight line in view: a few boxes along it, and the places of the labels."""
        workspace, scene, rect = self._workspace, self._workspace.scene, self.axes.rect
        is_alone = len(workspace.analysis.paths) == 1 and not workspace.what_if
        if not (scene.problem.draws_a_line and is_alone) or scene.view.shows(Overlay.SQUARES):
            return None
        (line,) = self.lines(workspace.playhead.drawn_theta(0))
        (left, start), (right, end) = line.tolist()
        if not rect.top() < (start + end) / 2 < rect.bottom() or abs(end - start) > 4 * rect.height():
            return None
        first, spill = QRectF(left, start, (right - left) / BOXES, (end - start) / BOXES), 0.7 * em
        box = first.normalized().adjusted(-spill, -spill, spill, spill)
        along = [box.translated(place * first.width(), place * first.height()) for place in range(BOXES)]
        labels = [room.adjusted(-spill, -1, spill, 1) for _, rooms in self._ideal_labels for room in rooms]
        return [*along, *labels, QRectF(rect.left(), rect.bottom() - 2 * em, rect.width(), 2 * em)]

    def place_of(self, callout: Callout) -> Array | None:
        theta, scene = self._workspace.playhead.drawn_theta(0), self._workspace.scene
        if callout.at is Thing.PREDICTION:
            return self.query_pixel(theta) if len(scene.last_fit.features) == 1 else None
        if callout.at is Thing.LINE:
            line = max(
                self.lines(theta) if scene.problem.plots_examples else [], key=len, default=np.empty((0, 2))
            )
            along = sampled(*clipped(line[:-1], line[1:], self.axes.rect), 4.0)
            return along[int(0.78 * len(along))] if len(along) else None
        ends = self._ends_of(callout)
        return None if ends is None else ends[0] if callout.at is Thing.EXAMPLE else ends.mean(axis=0)

    def _ends_of(self, callout: Callout) -> Array | None:
        row = self._workspace.analysis.rows.position_of(callout.row - 1)
        return (
            None
            if row < 0
            else np.vstack(self.ends(np.array([row]), self._workspace.playhead.drawn_theta(0)))
        )

    @property
    def _model(self) -> Model:
        return self._workspace.analysis.model_for(self._workspace.scene.runs.current.scaling)

    def _for_model(self, kind: type[Marks]) -> Marks:
        model = self._model
        if kind not in self._made or self._made[kind][0] is not model:
            self._made[kind] = model, kind(model, self.axes.box)
        made: Marks = self._made[kind][1]
        return made

    def _label_ideals(self, canvas: Canvas, current: list[Array]) -> None:
        """In the first of its places that the current line keeps clear of, or it would seem to name that."""
        for place, (name, rooms) in enumerate(self._ideal_labels):
            for room in rooms:
                crossed = any(crosses(line, room, canvas.em / 5) for line in current)
                if not crossed and canvas.is_free(room):
                    canvas.label_in(name, room, canvas.theme.accent if place else canvas.theme.muted)
                    break

    def _paint_errors(self, canvas: Canvas, theta: Array) -> None:
        scene, colour, rect = self._workspace.scene, canvas.theme.error, self.axes.rect
        stressed = self._workspace.playhead.phase is Phase.ERRORS
        squares = scene.view.shows(Overlay.SQUARES) and scene.last_fit.squares_errors
        if not (stressed or squares or scene.view.shows(Overlay.RESIDUALS)):
            return
        points, ideal = self.ends(self.sample, theta)
        if squares:
            fill = faded(colour, 0.22 if len(points) < 10 else 0.08)
            for (x, y), side in zip(points.tolist(), (ideal[:, 1] - points[:, 1]).tolist(), strict=True):
                width = abs(side) if x < rect.center().x() else -abs(side)  # towards the middle of the plot
                square = QRectF(x, y, width, side).normalized() & rect.adjusted(-2, -2, 2, 2)
                canvas.rectangle(square, fill, faded(colour, 0.55))
        if scene.view.shows(Overlay.RESIDUALS) or stressed:
            # The point is underneath, and should stay whole.
            rim = dot_size(canvas, self._model.examples.m) / 2
            points[:, 1] += np.clip(ideal[:, 1] - points[:, 1], -rim, rim)
            bold = stressed or len(points) < 10
            shade = colour if bold else blend(colour, canvas.theme.card, 0.55)
            ends = np.clip([points, ideal], *corners(rect, canvas.em))
            canvas.near_segments(ends[0], ends[1], shade, canvas.style.medium if bold else canvas.style.thin)

    def _paint_lines(self, canvas: Canvas, index: int, lines: list[Array]) -> None:
        analysis, rect = self._workspace.analysis, canvas.bounds
        run = analysis.runs[index]
        look = look_of(index, run)
        width = canvas.style.medium if index else canvas.style.thick * 1.15
        for line in lines:
            canvas.line(line, canvas.theme.runs[look], width, dashed=run.recorded)
        if not lines or (not analysis.compares and rect.top() <= lines[0][0, 1] <= rect.bottom()):
            return
        starts, stops = clipped(lines[0][:-1], lines[0][1:], rect)
        if not len(starts) and not analysis.scene.problem.maps_classes:
            above = np.array([rect.center().x() + 1.5 * index * canvas.em, lines[0][:, 1].mean()])
            pointer = paint_edge_arrow(canvas, look, above)
            if pointer is not None and not index:
                canvas.label(tr("The line is out of view"), [pointer], canvas.theme.current, gap=1.3)
        elif analysis.compares and len(along := sampled(starts, stops, canvas.em / 4)):
            paint_run_marker(canvas, look, along[int(len(along) * (0.96 - 0.045 * index))])

    def _paint_predictions(self, canvas: Canvas, index: int) -> None:
        analysis, theta = self._workspace.analysis, self._workspace.playhead.drawn_theta(index)
        points, size = self.ends(self.sample, theta)[0], dot_size(canvas, analysis.examples.m)
        look = look_of(index, analysis.runs[index])
        if not index and (held := analysis.rows.held_out):
            others = self.ends(_sample(held.m, False), theta, held)[0]
            canvas.markers(others, size, canvas.theme.card, canvas.theme.held_out)
        canvas.markers(
            points,
            size,
            canvas.theme.runs[look] if analysis.compares else canvas.theme.points,
            symbol=MARKERS[look],
        )
        if not inside(points, self.axes.rect).any():
            paint_edge_arrow(canvas, look, np.median(points, axis=0))

    def _paint_query(self, canvas: Canvas, at: Array) -> None:
        scene, query, theme = self._workspace.scene, self._workspace.analysis.query, canvas.theme
        foot = np.array([at[0], self.axes.rect.bottom()])
        canvas.line([foot, at], theme.ink, canvas.style.thin, dashed=True)  # so its dashes stand still
        canvas.markers(at, 0.8 * canvas.em, theme.ink, theme.card, "d")
        value = self._workspace.analysis.predicted_by(self._workspace.playhead.now[0].theta)
        at_x = scene.last_fit.data.column(scene.last_fit.features[0]).meaning(query[0]) or number(query[0], 6)
        canvas.label(f"{Names.of(scene).h}({at_x}) = {number(value)}", [foot], theme.ink)


def _sample(m: int, are_plotted: bool) -> Indices:
    most = m if m <= MOST_RESIDUALS else SAMPLED_RESIDUALS if are_plotted else MOST_RESIDUALS
    return np.linspace(0, m - 1, most).astype(np.int64)


def _text_colour(canvas: Canvas, kind: int) -> str:
    return (canvas.theme.accent, canvas.theme.good)[kind]


def _places_beside(canvas: Canvas, name: str, lines: list[Array]) -> list[QRectF]:
    """A few, from the right end of the longest line back."""
    line = max(lines, key=len, default=np.empty((0, 2)))
    along = sampled(*clipped(line[:-1], line[1:], canvas.bounds), canvas.em / 4)[::-1]
    shares = np.linspace(0.02, 0.92, 12).reshape(3, 4) if len(along) else ()
    return [room for few in shares if (room := canvas.room_for(name, along[(few * len(along)).astype(int)]))]
