"""A panel on which the runs travel and the start can be placed: the contour and the slice."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gdviz.analysis import cost_marks, curves
from gdviz.app.plots.callouts import theta_of
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.plots.trail import MOST_DOTS, Trail, name_checked_runs, paint_edge_arrow, paint_start
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.runs.run import Run
from gdviz.edits.runs import with_start_at
from gdviz.i18n import tr
from gdviz.lessons.page import Beat
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import holds, inside
from gdviz.render.plots.axes import Axes
from gdviz.reports.run_names import curve_names
from gdviz.scene.teaching import Callout, Phase, Quiz
from gdviz.scene.view import Hidden, Overlay, PanelName


class DescentPanel(Panel):
    tall = True
    zoomable = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._trails: list[Trail] = []
        self._names: list[tuple[Trail, str, int, QRectF]] = []  # each with the step that it stands beside

    def components(self) -> Sequence[int]:
        """The θ that a position on this panel stands for."""
        raise NotImplementedError

    def locate(self, axes: Axes, thetas: Array) -> Array:
        """The pixels of θ, given in the current run's units."""
        raise NotImplementedError

    def theta_at(self, axes: Axes, pixel: Array) -> Array:
        raise NotImplementedError

    def draw_futures(self, canvas: Canvas, axes: Axes) -> None:
        def trail(index: int, run: Run) -> Trail:
            def locate(steps: Indices) -> Array:
                return self.locate(axes, cost_marks.path(self.analysis, run, steps))

            return Trail(index, run, curves.path_end(self.analysis, run), locate, axes.rect)

        self._trails = [trail(index, run) for index, run in enumerate(self.analysis.paths)][::-1]
        self._draw_ghost(canvas, axes)
        if self.scene.view.shows(Overlay.PATH) and self.playhead.shows_future:
            for each in self._trails:
                each.paint_future(canvas)
        self._names = []
        if not self.workspace.dragging:  # labels are placed only at rest
            for each in self._trails:
                each.reserve(canvas)
            name_checked_runs(canvas, self._trails)
            if canvas.style.slide and self.scene.runs.pinned and not self.scene.is_checked:
                self._place_names(canvas)

    def paths_so_far(self) -> list[QRectF] | None:
        """A footprint, with room for the arrow to the next step and its label."""
        glide, across, up = self.playhead.glide, 5 * self.style.em, 3 * self.style.em
        if self.axes is None or self._names or (glide and glide.from_step is None):
            return None
        step = max(self.playhead.step + 1, (glide and glide.from_step) or 0)
        extents = [trail.extent(step) for trail in self._trails]
        areas = [each.adjusted(-across, -up, across, up) for each in extents if each is not None]
        in_view = all(each is not None and holds(self.axes.rect, each) for each in extents)
        return areas if in_view else None

    def place_of(self, callout: Callout) -> Array | None:
        theta = theta_of(callout.at, self.workspace)
        return None if theta is None or self.axes is None else self.locate(self.axes, theta)

    def _place_names(self, canvas: Canvas) -> None:
        """Where each run is furthest from the others, unless another panel names them."""
        if {PanelName.COST, PanelName.RUNS} & {*self.neighbours} or not self.scene.view.shows(Overlay.PATH):
            return
        if len({run.but(start=None) for run in self.scene.runs.all}) == 1:  # their starts can be seen
            return
        for trail, name in zip(self._trails[::-1], curve_names(self.analysis), strict=False):
            others = np.vstack([each.points[:200] for each in self._trails if each is not trail])
            seen = np.flatnonzero(inside(trail.points[:60], canvas.bounds))
            gaps = np.linalg.norm(trail.points[seen, None] - others, axis=2).min(axis=1)
            for at in seen[np.argsort(-np.minimum(gaps, 3 * canvas.em), kind="stable")[:12]]:
                if room := canvas.room_for(name, [trail.points[at]], bold=True, gap=1.1):
                    canvas.reserved.append(room)
                    self._names.append((trail, name, int(trail.steps[at]), room))
                    break

    def _draw_ghost(self, canvas: Canvas, axes: Axes) -> None:
        if (what_if := self.workspace.what_if) is None or not what_if.has_ghost:
            return
        grey = canvas.theme.ghost
        if self.scene.view.shows(Overlay.PATH) and self.playhead.quiz is not Quiz.ASK:
            path = self.locate(axes, what_if.ghost_path())
            canvas.line(path, grey, canvas.style.medium)
            canvas.markers(path[1:MOST_DOTS], 0.5 * canvas.em, grey)  # the line may lie under J's own curve
            canvas.ring(path[0], 0.7 * canvas.em, grey, canvas.style.medium)
        if not self.scene.view.hides(Hidden.MINIMUM):
            canvas.markers(self.locate(axes, what_if.ghost_minima()), 1.1 * canvas.em, grey, symbol="star")

    def draw_runs(self, canvas: Canvas, axes: Axes) -> Array:
        """Returns where the current run is."""
        heads = [
            self.locate(axes, self.playhead.drawn_theta(trail.index))
            if self.playhead.glide
            else trail.at(self.playhead.now[trail.index].step)
            for trail in self._trails
        ]
        glide = self.playhead.glide
        flies = glide is not None and glide.from_step is None  # straight there, and not along its path
        step = max(self.playhead.step, (glide and glide.from_step) or 0)
        for trail, head in zip(self._trails, heads, strict=True):
            if step and self.scene.view.shows(Overlay.PATH):
                trail.paint_past(
                    canvas, step, trail.at(self.playhead.now[trail.index].step) if flies else head
                )
        for trail, head in zip(self._trails, heads, strict=True):
            paint_start(canvas, trail.look, head if flies and not step else trail.start)
        for trail, name, since, room in self._names:
            if step >= since or self.playhead.shows_future:
                canvas.label_in(name, room, canvas.theme.name_of(trail.look), bold=True)
        for trail, head in zip(self._trails, heads, strict=True):
            trail.paint_head(canvas, head)
            pointer = paint_edge_arrow(canvas, trail.look, head)
            if pointer is not None and not trail.index:
                canvas.label(
                    self.names.reword(tr("θ is out of view")), [pointer], canvas.theme.current, gap=1.3
                )
        return heads[-1]

    def draw_answer(self, canvas: Canvas, axes: Axes) -> None:
        """Where the next step lands, once that is revealed, beside any guess."""
        if (
            self.playhead.quiz is not Quiz.REVEAL
            and self.playhead.phase is not Phase.MOVE
            and self.playhead.guess is None
        ):
            return
        landing = self.locate(axes, self.playhead.now[0].next_theta)
        canvas.reserve(landing, 1.2 * canvas.em)
        if self.playhead.guess is not None:
            guess = self.locate(axes, self.playhead.guess)
            if self.playhead.quiz is Quiz.REVEAL:
                canvas.line([guess, landing], canvas.theme.ink, canvas.style.thin, dashed=True)
            canvas.markers(guess, 0.9 * canvas.em, canvas.theme.accent, canvas.theme.card, "x")
            canvas.label(tr("your guess"), [guess], canvas.theme.accent, gap=1.1)
        if self.playhead.quiz is not Quiz.ASK:
            canvas.ring(landing, canvas.em, canvas.theme.ink, canvas.style.medium)
            canvas.label(tr("next step"), [landing], canvas.theme.ink, gap=1.1)

    def nudge_guess(self, shares: Array) -> None:
        """Move the guess by these shares of the plot, as the keyboard does."""
        if self.axes:
            pixel = self.locate(
                self.axes, self.playhead.now[0].theta if self.playhead.guess is None else self.playhead.guess
            )
            self.playhead.set_guess(
                self.theta_at(self.axes, pixel + shares * [1, -1] * self.axes.rect.height())
            )

    def grab(self, pixel: Array) -> Drag | None:
        axes, workspace = self.axes, self.workspace
        if axes is None or not inside(pixel, axes.rect):
            return None
        if self.playhead.quiz is Quiz.ASK:
            self.pointer.point_at()
            self.playhead.set_guess(self.theta_at(axes, pixel))
            self.playhead.show_beat(Beat(self.playhead.step, quiz=Quiz.REVEAL))
            return lambda _: None
        which = self.components()

        def move_start(to: Array) -> None:
            values = axes.to_round_data(to)[: len(which)]
            workspace.preview(lambda shown: with_start_at(shown, which, values))

        move_start(pixel)
        return move_start

    def hover(self, pixel: Array | None) -> Qt.CursorShape | None:
        if self.axes is None or pixel is None or not inside(pixel, self.axes.rect):
            self.pointer.point_at()
            return None
        answered = self.playhead.quiz is Quiz.REVEAL  # the pointer is on the guess, and would cover it
        self.pointer.point_at(theta=None if answered else self.theta_at(self.axes, pixel))
        on_ring = self._trails and np.hypot(*(pixel - self._trails[-1].start)) < self.axes.rect.height() / 25
        return Qt.CursorShape.OpenHandCursor if on_ring else Qt.CursorShape.CrossCursor
