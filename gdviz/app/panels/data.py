"""The examples and the hypothesis: y against x, the map of two classes, or predicted against actual."""

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gdviz.app.plots.data_gestures import DataGestures
from gdviz.app.plots.example_marks import MOST_MARKERS, ExampleMarks
from gdviz.app.plots.fit_marks import MOST_RESIDUALS, FitMarks
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.core.costs.model import Model
from gdviz.core.data.dataset import Column
from gdviz.i18n import phrase, tr
from gdviz.panels.scales import scale_of
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import inside
from gdviz.render.canvas.lettering import Written
from gdviz.render.plots.axes import Axes, Axis
from gdviz.reports import words
from gdviz.scene.teaching import Callout
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text.numbers import count, number


class DataPanel(Panel):
    name = PanelName.DATA
    self_evident = True
    menu_title = phrase("Data and hypothesis")
    tall = True
    zoomable = True
    options = (
        *(f"overlay-{o}" for o in ("line", "residuals", "squares", "best-fit", "prediction")),
        "-",
        *("edit-points", "other-class", "delete-point", "data-table", "name-columns"),
    )

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._examples = ExampleMarks()
        self._fit: FitMarks | None = None
        self._remarks: list[Written] = []

    @property
    def reshaping(self) -> bool:
        return self.workspace.moves_points

    def title(self) -> str:
        if self.scene.problem.maps_classes:
            return tr("Classes and boundary")
        return (
            tr("Data and hypothesis") if self.scene.problem.plots_examples else tr("Predicted against actual")
        )

    def notes(self) -> list[str]:
        """h in the units of θ and, if nothing else gives them, in those of the axes too."""
        scene, names = self.scene, self.names
        if self.analysis.empty or not scene.view.shows(Overlay.LINE):
            return []
        theta = self.playhead.now[0].theta
        forms = [names.hypothesis(theta, scaled=True)]
        if scene.problem.classifies:
            accuracy = tr("accuracy {share}", share=words.percentage(self._model.accuracy(theta)))
            return [f"{forms[0]};  {accuracy}", accuracy]
        in_the_readout = self.style.has_controls and not scene.view.hides(Hidden.READOUT)
        fit = scene.last_fit
        if scene.is_scaled and len(fit.features) == 1 and names.writes_terms_out and not in_the_readout:
            original = self._model.scaler.to_original(theta)
            also = (
                f";  {names.hypothesis(original)}" if names.y_prime else f" = {names.linear_form(original)}"
            )
            forms.insert(0, forms[0] + also)
        if fit.degree > 1:
            forms.append(tr("degree {degree}", degree=fit.degree))
        return forms

    def axis_columns(self) -> tuple[Column, Column]:
        scene = self.scene
        fit = scene.last_fit
        *features, y = (words.column_as_shown(fit.data, name) for name in (*fit.features[:2], fit.target))
        if scene.problem.classifies:
            y = Column(tr("probability of {name}", name=words.class_names(self.analysis)[1]))
        if scene.problem.plots_examples:
            return features[0], [*features, y][1]
        actual = Column(tr("class")) if scene.problem.classifies else y
        return actual, y.but(name=self.names.reword(tr("predicted h(x)")), unit="")

    def why_empty(self) -> str:
        return "" if self.scene.problem.plots_examples else super().why_empty()

    def still_key(self) -> object:
        return () if self.reshaping else (self.analysis.rows, self._scaling_notes())

    def draw_still(self, canvas: Canvas) -> None:
        of_x, of_y = self._scaling_notes()
        columns = zip(self.axis_columns(), ("" if canvas.style.has_controls else of_x, of_y), strict=True)
        across, up = (Axis(words.with_unit(column) + note, scale_of(column)) for column, note in columns)
        self.axes = Axes.draw(canvas, self.body, self.box, across, up)

    def draw_data(self, canvas: Canvas, axes: Axes) -> None:
        self._fit = FitMarks(self.workspace, axes)
        with canvas.within(axes.rect):
            if self.scene.problem.plots_examples:
                self._examples.paint(canvas, axes, self.analysis, rims=not self.reshaping)
            self._remarks = canvas.placed_footnotes(self._footnotes(len(self._fit.sample)), top=True)
            canvas.reserved += [line.rect for line in self._remarks]  # they are written last, over the line
            self._fit.paint_names(canvas)

    def draw_plan(self, canvas: Canvas) -> None:
        if self._fit and self.axes:
            with canvas.within(self.axes.rect):
                self._fit.paint_ideals(canvas)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._fit and self.axes:
            with canvas.within(self.axes.rect):
                if not self.analysis.empty:
                    self._fit.paint(canvas)
                    self._draw_rings(canvas, self._fit, self.playhead.drawn_theta(0))
                canvas.write_footnotes(self._remarks)

    def footprint(self) -> list[QRectF] | None:
        if self._fit is None or self.analysis.empty or self.analysis.run.batches:
            return None
        return self._fit.footprint(self.style.em)

    def place_of(self, callout: Callout) -> Array | None:
        return self._fit.place_of(callout) if self._fit and not self.analysis.empty else None

    def grab(self, pixel: Array) -> Drag | None:
        return (
            DataGestures(self.workspace, self._fit, self.style.em).grab(pixel)
            if self._can_be_edited and self._fit
            else None
        )

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        if self.axes is None or self._fit is None or pixel is None or not inside(pixel, self.axes.rect):
            self.pointer.point_at()
            return None
        gestures = DataGestures(self.workspace, self._fit, self.style.em)
        self.pointer.point_at(example=gestures.example_at(pixel))
        return gestures.cursor(pixel) if self._can_be_edited else None

    @property
    def _model(self) -> Model:
        return self.analysis.model_for(self.scene.runs.current.scaling)

    @property
    def _can_be_edited(self) -> bool:
        return self.axes is not None and self.scene.problem.plots_examples

    def _scaling_notes(self) -> tuple[str, str]:
        """For the axes' titles."""
        scene = self.scene
        if not (scene.is_scaled and scene.view.shows(Overlay.LINE)) or scene.view.hides(Hidden.HEADINGS):
            return "", ""
        if self.reshaping:  # the numbers would change with each frame
            return f";  {words.scaling_rule(scene)}", ""
        of_x = f";  {words.scaling_formula(self.analysis)}"
        if scene.is_y_scaled and scene.problem.plots_examples:
            return of_x, f";  {words.y_scaling_in_numbers(self._model.scaler)}"
        return of_x, ""

    def _footnotes(self, sampled: int) -> list[str]:
        scene, m, shown = self.scene, self.analysis.examples.m, count(sampled)
        if scene.problem.plots_examples and (self.pointer.adds_points or not m):
            adding = tr("Click to add a point. Drag to move it.")
            if scene.problem.maps_classes:
                name = words.class_names(self.analysis)[self.pointer.new_class]
                adding = tr("Click to add a point of class {name}. C switches.", name=name)
            return [adding, tr("Right-click a point to delete it.")]
        held = self.analysis.rows.held_out
        notes = [tr("Hollow: held out")] if held and not scene.view.hides(Hidden.HEADINGS) else []
        if held and self.analysis.rows.all.m > MOST_MARKERS and scene.problem.plots_examples:
            notes = [tr("Rows held out: {rows}", rows=count(held.m))]
        if sampled == m or scene.problem.maps_classes:
            return notes
        if not scene.problem.plots_examples:
            return [*notes, tr("Showing {shown} of {m} examples", shown=shown, m=count(m))]
        if scene.view.shows(Overlay.RESIDUALS) or scene.view.shows(Overlay.SQUARES):
            notes.append(tr("Errors of {shown} of {m} examples", shown=shown, m=count(m)))
        return notes

    def _draw_rings(self, canvas: Canvas, fit: FitMarks, theta: Array) -> None:
        """The rows of this update's batch, and the row under the pointer."""
        rows, pointed = self.playhead.now[0].rows, self.pointer.example
        if rows is not None:
            points = fit.ends(rows[:MOST_RESIDUALS], theta)[0]
            canvas.ring(points, 1.05 * canvas.em, canvas.theme.ink, canvas.style.medium)
        if pointed is not None:
            (point,), (ideal,) = fit.ends(np.array([pointed]), theta)
            if self.scene.view.shows(Overlay.LINE):
                canvas.line([point, ideal], canvas.theme.ink, canvas.style.medium)
            canvas.ring(point, 1.2 * canvas.em, canvas.theme.accent, canvas.style.thick)
            examples = self.analysis.examples
            values = ", ".join(number(value, 6) for value in (*examples.x[pointed, :3], examples.y[pointed]))
            canvas.tip(f"i = {count(int(self.analysis.row_numbers[pointed]) + 1)}:  ({values})", point)
