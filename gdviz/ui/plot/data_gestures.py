"""What the pointer does on a plot of y against x: move the prediction, a point or the line."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from PySide6.QtCore import Qt

from gdviz.core.arrays import Array, quietly
from gdviz.scene import edits
from gdviz.scene.scene import Overlay
from gdviz.state.workspace import Workspace
from gdviz.ui.plot.axes import Axes
from gdviz.ui.plot.geometry import distance_to_line, inside, tamed
from gdviz.ui.plot.panel import Drag

MOST_MARKERS = 2_000  # beyond this, points are drawn as a density and cannot be picked


class DataGestures:
    def __init__(self, workspace: Workspace, axes: Axes, em: float, hold_view: Callable[[], None]) -> None:
        self._workspace, self._axes, self._hold_view = workspace, axes, hold_view
        self._reach = 0.55 * em
        self._bowl = workspace.analysis.bowl_for(workspace.scene.run.scaling)

    def line_ends(self, theta: Array) -> Array:
        """The pixels at which a hypothesis meets the plot's sides. A steep one keeps where it crosses."""
        box, rect = self._axes.box, self._axes.rect
        with quietly():
            left, right = tamed((self._sides @ theta - box.bottom) / box.height).tolist()
        return np.array(
            [
                [rect.left(), rect.bottom() - left * rect.height()],
                [rect.right(), rect.bottom() - right * rect.height()],
            ]
        )

    def query_pixel(self, line: Array) -> Array:
        """The prediction marker, on the line with these ends."""
        (left, first), (right, second) = line.tolist()
        box, rect = self._axes.box, self._axes.rect
        share = min(max((float(self._workspace.analysis.query[0]) - box.left) / box.width, -1.0), 2.0)
        y = min(
            max(first + (second - first) * share, rect.top() - rect.height()), rect.bottom() + rect.height()
        )
        return np.array([left + (right - left) * share, y])

    def nearest(self, points: Array, pixel: Array) -> int | None:
        gaps = np.hypot(*(points - pixel).T)
        return int(gaps.argmin()) if len(gaps) and gaps.min() <= self._reach else None

    def example_at(self, pixel: Array) -> int | None:
        examples = self._bowl.examples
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
            workspace.editing_points = True
            drag = self._drag_point(len(workspace.scene.data))
            drag(pixel)
            return drag
        return self._drag_line(pixel) if self._on_line(pixel) else None

    @cached_property
    def _sides(self) -> Array:
        return self._bowl.scaler.design(np.array([[self._axes.box.left], [self._axes.box.right]]))

    @property
    def _adding(self) -> bool:
        return self._workspace.editing_points or self._workspace.analysis.empty

    def _on_query(self, pixel: Array) -> bool:
        scene = self._workspace.scene
        if self._adding or not (scene.shows(Overlay.PREDICTION) and scene.shows(Overlay.LINE)):
            return False
        x, y = self.query_pixel(self.line_ends(self._workspace.now[0].theta))
        on_stem = pixel[1] > y and abs(pixel[0] - x) < self._reach / 2 and self.example_at(pixel) is None
        return bool(on_stem or np.hypot(*(pixel - [x, y])) < 1.2 * self._reach)

    def _on_line(self, pixel: Array) -> bool:
        ends = self.line_ends(self._workspace.now[0].theta)
        return self._workspace.scene.shows(Overlay.LINE) and distance_to_line(pixel, ends) <= self._reach

    def _drag_point(self, row: int) -> Drag:
        workspace, scene = self._workspace, self._workspace.scene

        def move(to: Array) -> None:
            self._hold_view()
            cells = dict(zip((*scene.features, scene.target), self._axes.to_round_data(to), strict=False))
            workspace.preview(lambda: scene.but(data=scene.data.with_cells(row, cells)))

        return move

    def _drag_line(self, pixel: Array) -> Drag:
        """The middle of the line lifts it; either end tilts it about the other."""
        workspace, axes, scaler = self._workspace, self._axes, self._bowl.scaler
        theta, (x, y) = workspace.now[0].theta, axes.to_data(pixel)
        share = (x - axes.box.left) / axes.box.width
        pivot = axes.box.left + axes.box.width * (0.9 if share < 0.5 else 0.1)
        held, fixed = scaler.design(np.array([[x], [pivot]]))[:, 1]
        if not self._bowl.free[0]:
            fixed = 0.0
        lifts = self._bowl.free[0] and (abs(share - 0.5) < 0.17 or held == fixed)
        per_rise = np.array([1.0, 0.0]) if lifts else np.array([-fixed, 1.0]) / ((held - fixed) or np.inf)

        def move(to: Array) -> None:
            start = np.array([float(f"{v:.5g}") for v in theta + per_rise * (axes.to_data(to)[1] - y)])
            workspace.go_to(0)
            workspace.preview(lambda: edits.with_start(workspace.analysis, start))

        return move
