"""What the pointer does on a plot of y against x: move the prediction, a point or the line."""

import numpy as np
from PySide6.QtCore import Qt

from gdviz.analysis import data_marks
from gdviz.app.plots.example_marks import MOST_MARKERS
from gdviz.app.plots.fit_marks import FitMarks
from gdviz.app.plots.panel import Drag
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.core.data.examples import Examples
from gdviz.edits.runs import with_start
from gdviz.render.canvas.geometry import distance_to_line, inside
from gdviz.scene.view import Overlay, PanelName


class DataGestures:
    def __init__(self, workspace: Workspace, fit: FitMarks, em: float) -> None:
        self._workspace, self._fit, self._axes = workspace, fit, fit.axes
        self._radius = 0.55 * em
        self._model = workspace.analysis.model_for(workspace.scene.runs.current.scaling)

    def example_at(self, pixel: Array) -> int | None:
        """Of the training rows."""
        if self._workspace.scene.problem.plots_examples:
            return self._among(self._model.examples, pixel)
        sample = self._fit.sample
        nearest = self._nearest(self._fit.ends(sample, self._workspace.playhead.now[0].theta)[0], pixel)
        return None if nearest is None else int(sample[nearest])

    def cursor(self, pixel: Array) -> Qt.CursorShape | None:
        if self._on_query(pixel):
            return Qt.CursorShape.SizeHorCursor
        if self._row_at(pixel) is not None:
            return Qt.CursorShape.OpenHandCursor
        if self._adding:
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.SizeVerCursor if self._on_line(pixel) else None

    def grab(self, pixel: Array) -> Drag | None:
        workspace = self._workspace
        if not inside(pixel, self._axes.rect):
            return None
        if self._on_query(pixel):
            return self._move_query
        if (row := self._row_at(pixel)) is not None:
            return self._drag_point(row)
        if self._adding:
            workspace.pointer.set_adds_points(True)
            drag = self._drag_point(len(workspace.scene.last_fit.data))
            drag(pixel)
            return drag
        return self._drag_line(pixel) if self._on_line(pixel) else None

    @property
    def _adding(self) -> bool:
        return self._workspace.pointer.adds_points or self._workspace.analysis.empty

    def _nearest(self, points: Array, pixel: Array) -> int | None:
        gaps = np.hypot(*(points - pixel).T)
        return int(gaps.argmin()) if len(gaps) and gaps.min() <= self._radius else None

    def _among(self, examples: Examples, pixel: Array) -> int | None:
        if self._workspace.analysis.rows.all.m > MOST_MARKERS:
            return None
        return self._nearest(self._axes.to_pixels(data_marks.positions(examples)), pixel)

    def _row_at(self, pixel: Array) -> int | None:
        """Of the data set. It may be held out."""
        rows = self._workspace.analysis.rows
        example = self._among(rows.all, pixel)
        return None if example is None else int(rows.numbers[example])

    def _on_query(self, pixel: Array) -> bool:
        scene = self._workspace.scene
        if (
            self._adding
            or scene.problem.maps_classes
            or not (scene.view.shows(Overlay.PREDICTION) and scene.view.shows(Overlay.LINE))
        ):
            return False
        x, y = self._fit.query_pixel(self._workspace.playhead.now[0].theta)
        on_stem = pixel[1] > y and abs(pixel[0] - x) < self._radius / 2 and self._row_at(pixel) is None
        return bool(on_stem or np.hypot(*(pixel - [x, y])) < 1.2 * self._radius)

    def _on_line(self, pixel: Array) -> bool:
        scene, theta = self._workspace.scene, self._workspace.playhead.now[0].theta
        if not (scene.problem.draws_a_line and scene.view.shows(Overlay.LINE)):
            return False
        return distance_to_line(pixel, self._fit.lines(theta)[0]) <= self._radius

    def _move_query(self, to: Array) -> None:
        query = self._axes.to_round_data(to)[:1]
        self._workspace.preview(lambda shown: shown.scene.with_fit(query=query))

    def _drag_point(self, row: int) -> Drag:
        workspace = self._workspace
        scene = self._workspace.scene
        classes = self._workspace.analysis.rows.classes

        fit = scene.last_fit

        def move(to: Array) -> None:
            if workspace.scene is scene:  # the plot must not move under the point
                workspace.viewpoints.zoom_to(PanelName.DATA, self._axes.box)
            cells = dict(zip((*fit.features, fit.target), self._axes.to_round_data(to), strict=False))
            if scene.problem.maps_classes and row == len(fit.data):
                cells[fit.target] = classes[workspace.pointer.new_class]
            elif scene.problem.classifies and not scene.problem.maps_classes:
                cells[fit.target] = classes[cells[fit.target] >= 0.5]
            workspace.preview(
                lambda shown: shown.scene.with_fit(data=shown.scene.last_fit.data.with_cells(row, cells))
            )

        return move

    def _drag_line(self, pixel: Array) -> Drag:
        workspace, axes = self._workspace, self._axes
        theta, (x, y) = workspace.playhead.now[0].theta, axes.to_data(pixel)

        def move(to: Array) -> None:
            dragged = data_marks.dragged_line(self._model, theta, axes.box, x, axes.to_data(to)[1] - y)
            start = np.array([float(f"{value:.5g}") for value in dragged])
            workspace.playhead.go_to(0)
            workspace.preview(lambda shown: with_start(shown, start))

        return move
