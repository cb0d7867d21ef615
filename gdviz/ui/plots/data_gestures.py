"""What the pointer does on a plot of y against x: move the prediction, a point or the line."""

import numpy as np
from PySide6.QtCore import Qt

from gdviz.analysis import data_marks
from gdviz.core.base.arrays import Array
from gdviz.editing import edits
from gdviz.scene.scene import Overlay, PanelName
from gdviz.state.workspace import Workspace
from gdviz.ui.canvas.geometry import corners, distance_to_line, inside
from gdviz.ui.plots.axes import Axes
from gdviz.ui.plots.panel import Drag

MOST_MARKERS = 2_000  # beyond this, points are drawn as a density and cannot be picked


class DataGestures:
    def __init__(self, workspace: Workspace, axes: Axes, em: float) -> None:
        self._workspace, self._axes = workspace, axes
        self._radius = 0.55 * em
        self._model = workspace.analysis.model_for(workspace.scene.run.scaling)

    def line_ends(self, theta: Array) -> Array:
        return self._axes.to_pixels_upright(data_marks.line(self._model, theta, self._axes.box))

    def query_pixel(self, theta: Array) -> Array:
        """Never so far outside the plot that Qt would struggle."""
        point = data_marks.prediction(self._model, theta, self._workspace.analysis.query)
        rect = self._axes.rect
        pixel = self._axes.to_pixels_upright(point[None])[0]
        return np.asarray(np.clip(pixel, *corners(rect, rect.height())))

    def nearest(self, points: Array, pixel: Array) -> int | None:
        gaps = np.hypot(*(points - pixel).T)
        return int(gaps.argmin()) if len(gaps) and gaps.min() <= self._radius else None

    def example_at(self, pixel: Array) -> int | None:
        examples = self._model.examples
        if examples.m > MOST_MARKERS:
            return None
        return self.nearest(self._axes.to_pixels(np.column_stack([examples.x[:, 0], examples.y])), pixel)

    def cursor(self, pixel: Array) -> Qt.CursorShape | None:
        if self._on_query(pixel):
            return Qt.CursorShape.SizeHorCursor
        if self.example_at(pixel) is not None:
            return Qt.CursorShape.OpenHandCursor
        if self._adding:
            return Qt.CursorShape.CrossCursor
        return Qt.CursorShape.SizeVerCursor if self._on_line(pixel) else None

    def grab(self, pixel: Array) -> Drag | None:
        workspace = self._workspace
        if not inside(pixel, self._axes.rect):
            return None
        if self._on_query(pixel):
            return lambda to: workspace.preview(
                lambda: workspace.scene.but(query=self._axes.to_round_data(to)[:1])
            )
        if (example := self.example_at(pixel)) is not None:
            return self._drag_point(int(workspace.analysis.row_numbers[example]))
        if self._adding:
            workspace.pointer.set_adds_points(True)
            drag = self._drag_point(len(workspace.scene.data))
            drag(pixel)
            return drag
        return self._drag_line(pixel) if self._on_line(pixel) else None

    @property
    def _adding(self) -> bool:
        return self._workspace.pointer.adds_points or self._workspace.analysis.empty

    def _on_query(self, pixel: Array) -> bool:
        scene = self._workspace.scene
        if self._adding or not (scene.shows(Overlay.PREDICTION) and scene.shows(Overlay.LINE)):
            return False
        x, y = self.query_pixel(self._workspace.playhead.now[0].theta)
        on_stem = pixel[1] > y and abs(pixel[0] - x) < self._radius / 2 and self.example_at(pixel) is None
        return bool(on_stem or np.hypot(*(pixel - [x, y])) < 1.2 * self._radius)

    def _on_line(self, pixel: Array) -> bool:
        ends = self.line_ends(self._workspace.playhead.now[0].theta)
        return self._workspace.scene.shows(Overlay.LINE) and distance_to_line(pixel, ends) <= self._radius

    def _drag_point(self, row: int) -> Drag:
        workspace, scene = self._workspace, self._workspace.scene

        def move(to: Array) -> None:
            if workspace.scene is scene:  # the plot must not move under the point
                workspace.viewpoints.zoom_to(PanelName.DATA, self._axes.box)
            cells = dict(zip((*scene.features, scene.target), self._axes.to_round_data(to), strict=False))
            workspace.preview(lambda: scene.but(data=scene.data.with_cells(row, cells)))

        return move

    def _drag_line(self, pixel: Array) -> Drag:
        workspace, axes = self._workspace, self._axes
        theta, (x, y) = workspace.playhead.now[0].theta, axes.to_data(pixel)

        def move(to: Array) -> None:
            dragged = data_marks.dragged_line(self._model, theta, axes.box, x, axes.to_data(to)[1] - y)
            start = np.array([float(f"{value:.5g}") for value in dragged])
            workspace.playhead.go_to(0)
            workspace.preview(lambda: edits.with_start(workspace.analysis, start))

        return move
