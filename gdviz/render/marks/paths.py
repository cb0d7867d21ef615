"""These functions draw a run's path: faint where it is yet to go, and bold where it has been."""

from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.looks import MARKERS, STUDENT_LOOK
from gdviz.marks.runs import AvoidPath, NamesReached, PathAhead, PathLabel, PathSoFar, PlacesForNames, Route
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped, inside, thinned
from gdviz.render.canvas.shapes import Dash
from gdviz.render.marks.easel import Easel
from gdviz.render.theme.colours import blend, faded
from gdviz.render.theme.style import DASHES

MOST_DOTS = 24  # The current run's path has so many dots, and each other run a third as many.
BOLD_LENGTH = 6  # A path is thick for so many widths of the plot. An endless zigzag is thin before that.
EARLY_POINTS = 40  # A path's label stands beside one of its first so many points.
NAME_GAPS = 1.1, 1.8, 2.6  # A run's name tries so many ems from each point of its path.
SMALLEST_MOVE = 2.0  # Points closer than so many pixels are drawn as one.


class Trail:
    """A Trail is a route in pixels, without the points that are too close to be told apart."""

    def __init__(self, route: Route, easel: Easel) -> None:
        self.route, rect = route, easel.canvas.bounds  # Holding the route keeps its id from being reused.
        pixels = easel.pixels(route.points)
        kept = thinned(pixels, SMALLEST_MOVE)
        self.steps, self.pixels = route.steps[kept], pixels[kept]
        self.bold_length = BOLD_LENGTH * rect.width() / (3 if route.is_noisy else 1)
        starts, ends = self.pixels[:-1], self.pixels[1:]
        # Only the part in view counts, but a path that is short as a whole need not be clipped to tell.
        self.is_short = (
            _total_length(starts, ends) < self.bold_length
            or _total_length(*clipped(starts, ends, rect)) < self.bold_length
        )


class PlacedName(NamedTuple):
    """A PlacedName is a run's name, with the rectangle that has been kept free for it."""

    text: str
    look: int
    step: int  # The name stands beside this step of its run.
    rect: QRectF


def draw_path_ahead(path: PathAhead, easel: Easel) -> None:
    canvas, style, route, trail = easel.canvas, easel.canvas.style, path.route, _trail(path.route, easel)
    colour = canvas.theme.runs[route.look]
    width = max(style.thin, style.medium * 0.75) if trail.is_short else style.thin
    if route.is_recorded:
        width = style.medium if trail.is_short else style.medium / 2
        canvas.line(trail.pixels, faded(colour, 0.8), width, dashed=trail.is_short)
    elif dash := _dash(trail, canvas):
        canvas.dashed_line(trail.pixels, blend(colour, canvas.theme.card, 0.5), width, dash)
    else:
        canvas.line(trail.pixels, faded(colour, 0.42 if trail.is_short else 0.25), width)
    if trail.is_short:
        _draw_dots(canvas, route, trail.pixels, 0.3, blend(colour, canvas.theme.card, 0.35))


def draw_path_so_far(path: PathSoFar, easel: Easel) -> None:
    canvas, style, route, trail = easel.canvas, easel.canvas.style, path.route, _trail(path.route, easel)
    colour = canvas.theme.runs[route.look]
    pixels = np.vstack([trail.pixels[: np.searchsorted(trail.steps, path.before)], easel.pixels(path.then)])
    first_bold = 0
    if not trail.is_short or len(path.then) > 1:
        lengths_from_head = np.cumsum(_visible_lengths(pixels, canvas.bounds)[::-1])
        first_bold = len(pixels) - 1 - int(np.searchsorted(lengths_from_head, trail.bold_length))
    if first_bold:
        canvas.line(pixels[: first_bold + 1], faded(colour, 0.6), style.thin)
    bold = pixels[first_bold:]
    if dash := _dash(trail, canvas):
        canvas.dashed_line(bold, colour, style.thick, dash)
    else:
        stands_out = route.look == 0 and not route.is_noisy
        canvas.line(bold, colour, style.thick * 0.85 if stands_out else style.medium, route.is_recorded)
    latest_first = bold[-2::-1]  # The head has a marker of its own.
    _draw_dots(canvas, route, latest_first, 0.48, colour)


def avoid_path(mark: AvoidPath, easel: Easel) -> None:
    pixels = _trail(mark.route, easel).pixels
    easel.canvas.avoid_line(pixels)
    easel.canvas.reserve(pixels[0], 1.6 * easel.canvas.em)


def draw_path_label(label: PathLabel, easel: Easel) -> None:
    canvas, pixels = easel.canvas, _trail(label.route, easel).pixels
    places = pixels[1:EARLY_POINTS] if len(pixels) > 1 else pixels
    colour = canvas.theme.yours if label.route.look == STUDENT_LOOK else canvas.theme.current
    canvas.label(label.text, places[inside(places, canvas.bounds)], colour, bold=True, gap=0.9)


def keep_places_for_names(mark: PlacesForNames, easel: Easel) -> None:
    canvas, paths = easel.canvas, [easel.pixels(route.points[:200]) for route in mark.routes]
    for route, name, path in zip(mark.routes, mark.names, paths, strict=True):
        others = np.vstack([other for other in paths if other is not path])
        in_view = np.flatnonzero(inside(path[:60], canvas.bounds))
        if len(in_view) > 1 and (others == path[0]).all(axis=1).any():
            in_view = in_view[in_view > 0]  # At a start that it shares, a name could belong to any run.
        gaps = np.linalg.norm(path[in_view, None] - others, axis=2).min(axis=1)
        # Of the points that are well clear of the other runs, the earliest comes first.
        clearest_first = in_view[np.argsort(-np.minimum(gaps, 3 * canvas.em), kind="stable")]
        for point, gap in product(clearest_first[:12], NAME_GAPS):
            if rect := canvas.find_free_rect(name, [path[point]], bold=True, gap=gap):
                canvas.reserved.append(rect)
                _placed_names(easel).append(PlacedName(name, route.look, int(route.steps[point]), rect))
                break


def draw_names_reached(mark: NamesReached, easel: Easel) -> None:
    for name in _placed_names(easel):
        if mark.step is None or mark.step >= name.step:
            easel.canvas.label_in(name.text, name.rect, easel.canvas.theme.name_of(name.look), bold=True)


def _placed_names(easel: Easel) -> list[PlacedName]:
    return easel.since_edit.recall(PlacesForNames, None, list)


def _trail(route: Route, easel: Easel) -> Trail:
    """Return a route's trail. It is made once, and kept until another still layer lies under the easel."""
    trails: dict[int, Trail] = easel.memory.recall(Trail, easel.under, dict)
    if id(route) not in trails:
        trails[id(route)] = Trail(route, easel)
    return trails[id(route)]


def _dash(trail: Trail, canvas: Canvas) -> Dash | None:
    """Return the dashes that tell a run from the others on a slide, if they would not blur its path."""
    has_dashes = canvas.style.slide and trail.is_short and not trail.route.is_noisy
    return DASHES[trail.route.look] if has_dashes else None


def _draw_dots(canvas: Canvas, route: Route, pixels: Array, size: float, colour: str) -> None:
    """Put a dot on each of the first few points that is far enough from the next to be told apart."""
    if route.has_dots and not route.is_noisy and len(pixels) > 1:
        gaps = _visible_lengths(pixels, canvas.bounds)
        apart = pixels[np.append(gaps, gaps[-1]) > 1.3 * size * canvas.em]
        most = MOST_DOTS if route.look == 0 else MOST_DOTS // 3
        canvas.markers(apart[:most], size * canvas.em, colour, symbol=MARKERS[route.look])


def _total_length(starts: Array, ends: Array) -> float:
    return float(np.hypot(*(ends - starts).T).sum())


def _visible_lengths(pixels: Array, rect: QRectF) -> Array:
    """Return the length of each segment, but no more than the plot could show."""
    return np.asarray(np.minimum(np.hypot(*(pixels[1:] - pixels[:-1]).T), rect.width()))
