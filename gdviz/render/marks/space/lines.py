"""These functions draw lines, paths and heads in three dimensions, dimmed where a surface hides them."""

from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array, Mask
from gdviz.marks.runs import Head, PathAhead, PathSoFar, Route
from gdviz.marks.shapes import Line
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.marks.easel import Easel
from gdviz.render.marks.runs import draw_run_marker
from gdviz.render.space.space import Space
from gdviz.render.space.viewpoint import FLOOR, is_over_floor
from gdviz.render.theme.colours import faded

HIDDEN_LINE_OPACITY, HIDDEN_HEAD_OPACITY = 0.22, 0.45
PLUMB_POINTS = 24  # A plumb line is looked at in so many places, to find where the surface covers it.
MOST_THICK_SEGMENTS = 900  # A path of more than so many is thin, or it would paint the valley over.


class ProjectedLine(NamedTuple):
    """A ProjectedLine is segments in pixels. One that leaves the floor is neither seen nor hidden."""

    starts: Array
    ends: Array
    is_seen: Mask
    is_hidden: Mask

    @classmethod
    def through(cls, points: Array, space: Space) -> "ProjectedLine":
        in_block = space.in_block(points)
        pixels, is_over, is_behind = (
            space.project(in_block),
            is_over_floor(in_block),
            space.is_hidden(in_block),
        )
        is_drawn, is_dimmed = is_over[:-1] & is_over[1:], is_behind[:-1] | is_behind[1:]
        return cls(pixels[:-1], pixels[1:], is_drawn & ~is_dimmed, is_drawn & is_dimmed)

    def first(self, count: int) -> "ProjectedLine":
        return ProjectedLine(
            self.starts[:count], self.ends[:count], self.is_seen[:count], self.is_hidden[:count]
        )

    def draw(self, canvas: Canvas, colour: str, opacity: float, width: float, dashed: bool = False) -> None:
        for chosen, share in (self.is_hidden, HIDDEN_LINE_OPACITY), (self.is_seen, 1.0):
            canvas.near_segments(
                self.starts[chosen], self.ends[chosen], faded(colour, share * opacity), width, dashed
            )


def draw_line(line: Line, easel: Easel) -> None:
    colour, width = easel.colour(line.colour), easel.width(line.width)
    ProjectedLine.through(line.points, easel.space).draw(
        easel.canvas, colour, line.colour.opacity, width, line.dashed
    )


def draw_path_ahead(path: PathAhead, easel: Easel) -> None:
    segments = _segments_of(path.route, easel)
    _draw_path(easel.canvas, path.route, segments, opacity=0.5, width=0.8 * easel.canvas.style.medium)


def draw_path_so_far(path: PathSoFar, easel: Easel) -> None:
    route, canvas = path.route, easel.canvas
    if points_passed := int(np.searchsorted(route.steps, path.before)):
        passed = _segments_of(route, easel).first(points_passed - 1)
        _draw_path(canvas, route, passed, opacity=1.0, width=canvas.style.thick)
    if len(path.then):
        onwards = np.vstack([route.points[:points_passed][-1:], path.then])
        _draw_path(
            canvas, route, ProjectedLine.through(onwards, easel.space), opacity=1.0, width=canvas.style.thick
        )


def draw_head(head: Head, easel: Easel) -> None:
    """Draw a run's marker with a plumb line, which ties its height to its place on the floor."""
    canvas, space = easel.canvas, easel.space
    in_block = space.in_block(head.point)
    if not is_over_floor(in_block):
        return
    upwards = np.linspace([*in_block[:2], FLOOR], in_block, PLUMB_POINTS)
    # What the surface covers is left out, or it would seem to lie on the surface.
    seen = space.project(upwards[np.cumsum(space.is_covered(upwards)) == 0])
    if len(seen):
        canvas.line(seen[[-1, 0]], faded(canvas.theme.ink, 0.6), canvas.style.thin, dashed=True)
        canvas.markers(seen[0], 0.4 * canvas.em, canvas.theme.runs[head.look])
    at = space.project(in_block)
    (is_hidden,) = space.is_hidden(in_block[None])
    draw_run_marker(canvas, head.look, at, opacity=HIDDEN_HEAD_OPACITY if is_hidden else 1.0)


def _segments_of(route: Route, easel: Easel) -> ProjectedLine:
    """Return a route's segments. They are kept until the route, the viewpoint or the surface changes."""
    space = easel.space
    return easel.memory.recall(
        (ProjectedLine, route.look),
        (route, space, space.solid),
        lambda: ProjectedLine.through(route.points, space),
    )


def _draw_path(canvas: Canvas, route: Route, segments: ProjectedLine, opacity: float, width: float) -> None:
    thin = canvas.style.thin
    is_crowded = route.is_noisy or len(segments.starts) >= MOST_THICK_SEGMENTS
    segments.draw(canvas, canvas.theme.runs[route.look], opacity, thin if is_crowded else max(width, thin))
