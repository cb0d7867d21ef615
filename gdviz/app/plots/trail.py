"""A run's path on a plot: faint where it is yet to go, bold where it has been."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array, Indices
from gdviz.core.runs.run import Run
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import around, clipped, corners, inside, thinned
from gdviz.render.theme.style import DASHES, MARKERS, blend, faded, look_of

RECENT_STEPS = 12  # always drawn one by one, however long the run
MOST_DOTS = 24
BOLD_INK = 6  # plot widths of thick line; an endless zigzag is drawn thin before that


class Trail:
    def __init__(
        self,
        index: int,
        run: Run,
        until: int,
        locate: Callable[[Indices], Array],
        rect: QRectF,
        since: int | None = None,
    ) -> None:
        """`locate` gives the pixels of steps. Those since a given one are drawn in more detail."""
        self.index, self.look, self.run, self._locate = index, look_of(index, run), run, locate
        until = min(until, run.last_computed)
        steps = run.steps_to_draw(until)
        if since is not None:
            steps = np.union1d(steps, run.steps_between(min(since, until), until))
        points = locate(steps)
        kept = thinned(points, 2.0)
        self.steps, self.points = steps, points
        self._steps, self._points = steps[kept], points[kept]
        self._ink = BOLD_INK * rect.width() / (3 if run.batches else 1)
        starts, ends = clipped(self._points[:-1], self._points[1:], rect)
        self._short = np.hypot(*(ends - starts).T).sum() < self._ink

    @property
    def start(self) -> Array:
        return np.asarray(self._points[0])

    def at(self, step: int) -> Array:
        early = step < len(self.steps) and self.steps[step] == step
        return np.asarray(self.points[step] if early else self._locate(np.array([step]))[0])

    def extent(self, step: int) -> QRectF | None:
        """Around the path up to this step, if each step so far is one of its points."""
        if step >= len(self.steps) or self.steps[step] != step:
            return None
        return around(self.points[: step + 1])

    def paint_future(self, canvas: Canvas, dots: bool = True) -> None:
        colour = canvas.theme.runs[self.look]
        short = self._short
        width = max(canvas.style.thin, canvas.style.medium * 0.75) if short else canvas.style.thin
        if self.run.recorded:  # dashed, so that the right run shows through
            canvas.line(
                self._points, faded(colour, 0.8), canvas.style.medium * (1 if short else 0.5), dashed=short
            )
        elif dash := self._dash(canvas):
            canvas.dashed_as(self._points, blend(colour, canvas.theme.card, 0.5), width, dash)
        else:
            canvas.line(self._points, faded(colour, 0.42 if short else 0.25), width)
        if dots and short:
            self._paint_dots(canvas, self._points, 0.3, blend(colour, canvas.theme.card, 0.35))

    def paint_name(self, canvas: Canvas, name: str, colour: str) -> None:
        """Beside its early steps, where runs are furthest apart."""
        places = self._points[1:40] if len(self._points) > 1 else self._points
        canvas.label(name, places[inside(places, canvas.bounds)], colour, bold=True, gap=0.9)

    def reserve(self, canvas: Canvas) -> None:
        canvas.reserve_line(self._points)
        canvas.reserve(self.start, 1.6 * canvas.em)

    def paint_past(self, canvas: Canvas, step: int, head: Array, dots: bool = True) -> None:
        """Up to, but without, this step; then on to the head."""
        style, colour = canvas.style, canvas.theme.runs[self.look]
        gone = step > self.steps[-1] and self.run.diverging  # later bounces would only scribble
        points = self._points if gone else np.vstack([self._before(min(step, self.run.last_computed)), head])
        bold = 0
        if not self._short or step > self.steps[-1]:
            spent = np.cumsum(_lengths(points, canvas.bounds)[::-1])
            bold = len(points) - 1 - int(np.searchsorted(spent, self._ink))
        if bold:
            canvas.line(points[: bold + 1], faded(colour, 0.6), style.thin)
        width = style.medium if self.run.batches or self.index else style.thick * 0.85
        if dash := self._dash(canvas):
            canvas.dashed_as(points[bold:], colour, style.thick, dash)
        else:
            canvas.line(points[bold:], colour, width, dashed=self.run.recorded)
        if dots:
            self._paint_dots(canvas, points[bold:][::-1][1:], 0.48, colour)

    def paint_head(self, canvas: Canvas, head: Array) -> None:
        paint_run_marker(canvas, self.look, head)
        canvas.reserve(head, 1.2 * canvas.em)

    def end_in(self, rect: QRectF, step: int | None) -> Array:
        """Where it is last seen, by this step if one is given."""
        points = self.points if step is None else np.vstack([self.points[self.steps < step], self.at(step)])
        _, ends = clipped(points[:-1], points[1:], rect)
        return np.asarray(ends[-1] if len(ends) else np.clip(points[-1], *corners(rect)))

    def _dash(self, canvas: Canvas) -> tuple[float, float] | None:
        """A noisy path is known by its noise, which dashes would blur."""
        return DASHES[self.look] if canvas.style.slide and self._short and not self.run.batches else None

    def _before(self, step: int) -> Array:
        known = int(np.searchsorted(self.steps, step))
        if known == step or self.run.recorded:  # no step so far lies between the milestones
            return self._points[: np.searchsorted(self._steps, step)]
        first = max(step - RECENT_STEPS, 0)
        return np.vstack(
            [self._points[: np.searchsorted(self._steps, first)], self._locate(np.arange(first, step))]
        )

    def _paint_dots(self, canvas: Canvas, points: Array, size: float, colour: str) -> None:
        """Only where steps are far enough apart to be told apart."""
        if not self.run.batches and len(points) > 1:
            gaps = _lengths(points, canvas.bounds)
            apart = points[np.concatenate([gaps, gaps[-1:]]) > 1.3 * size * canvas.em]
            canvas.markers(
                apart[: MOST_DOTS // (3 if self.index else 1)],
                size * canvas.em,
                colour,
                symbol=MARKERS[self.look],
            )


def paint_run_marker(canvas: Canvas, index: int, at: Array) -> None:
    canvas.markers(at, 0.85 * canvas.em, canvas.theme.runs[index], canvas.theme.card, MARKERS[index])


def paint_start(canvas: Canvas, index: int, at: Array) -> None:
    size = canvas.em * (0.7 if index else 1.2)
    canvas.markers(at, size, canvas.theme.card)
    canvas.ring(at, size, canvas.theme.runs[index], canvas.style.medium * (1 if index else 1.3))


def paint_edge_arrow(canvas: Canvas, index: int, target: Array) -> Array | None:
    """If the target is out of view, point at it from the edge, and return where from."""
    rect = canvas.bounds
    if rect.adjusted(-1, -1, 1, 1).contains(*target.tolist()):
        return None
    centre = np.array([[rect.center().x(), rect.center().y()]])
    _, tips = clipped(centre, target[None], rect, -min(0.3 * canvas.em, rect.width() / 4, rect.height() / 4))
    if not len(tips):
        return None
    along = (tips[0] - centre[0]) / max(float(np.hypot(*(tips[0] - centre[0]))), 1e-9)
    places = tips[0] - np.outer([0, 1.5, 3], along * canvas.em)  # further in, if a note runs along the edge
    tip = next((each for each in places if not canvas.has_text_at(each - along * canvas.em / 2)), tips[0])
    tail: Array = tip - along * 2.2 * canvas.em
    canvas.arrow(tail, tip, canvas.theme.runs[index], canvas.style.thick)
    paint_run_marker(canvas, index, tail)
    canvas.reserve(tip - along * canvas.em, 2 * canvas.em)
    return tail


def _lengths(points: Array, rect: QRectF) -> Array:
    """Of each segment, as far as it can be seen."""
    return np.asarray(np.minimum(np.hypot(*(points[1:] - points[:-1]).T), rect.width()))


def name_checked_runs(canvas: Canvas, trails: Sequence[Trail]) -> None:
    """If a student's run is among them, say which is which."""
    if any(trail.run.recorded for trail in trails):
        for trail in trails:
            if trail.run.recorded:
                trail.paint_name(canvas, tr("yours"), canvas.theme.yours)
            elif not trail.index:
                trail.paint_name(canvas, tr("expected"), canvas.theme.current)
