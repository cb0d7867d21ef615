"""These functions draw shaded contours, and write J along them."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour
from gdviz.marks.labels import ContourLabels
from gdviz.marks.shapes import Contours
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import inside
from gdviz.render.canvas.lettering import CENTRE
from gdviz.render.marks.easel import Easel
from gdviz.render.theme.colours import Theme, blend
from gdviz.text.numbers import brief

SMOOTH_WIDTH = 1.1  # Qt draws a line of up to one pixel by a quicker method, which leaves it ragged.
MOST_DIGITS = 15
SHARPEST_BEND = 0.7  # Under a label, a contour may turn by so many radians.
MOST_PLACES_TRIED = 24
Cuttable = TypeVar("Cuttable", Array, list[Array])


class LevelLabel(NamedTuple):
    """A LevelLabel says at which pixel J is written along a contour, and at what angle."""

    contour: int
    at: Array
    degrees: float


def draw_contours(mark: Contours, easel: Easel) -> None:
    canvas = easel.canvas
    canvas.rectangle(canvas.bounds, canvas.theme.peak)
    outlines = [outline for contour in mark.contours for outline in contour.outlines]
    if not outlines:
        return
    # One call for all the outlines is much quicker than a call for each.
    pixels = easel.pixels(np.concatenate(outlines))
    in_pixels = _cut_up(pixels, [len(outline) for outline in outlines])
    if canvas.theme.peak != canvas.theme.valley:  # Paper has no shading, which would only fill the PDF.
        draw_bands(canvas, _cut_up(in_pixels, [len(contour.outlines) for contour in mark.contours]))
    starts = np.concatenate([outline[:-1] for outline in in_pixels])
    ends = np.concatenate([outline[1:] for outline in in_pixels])
    width = canvas.style.hairline if easel.is_dragging else max(canvas.style.hairline, SMOOTH_WIDTH)
    canvas.near_segments(starts, ends, canvas.theme.contour, width)


def draw_bands(canvas: Canvas, bands: list[list[Array]]) -> None:
    """Shade the inside of each contour's outlines. The background must have the theme's peak colour."""
    for index, outlines in enumerate(bands):
        canvas.region(outlines, _band_colour(canvas.theme, index, len(bands)))


def draw_contour_labels(mark: ContourLabels, easel: Easel) -> None:
    """Write J along some contours. A drag leaves the labels where they are, or they would dance."""
    labels: list[LevelLabel] = easel.since_edit.recall(ContourLabels, mark, list)
    if easel.is_dragging:
        for label in labels:
            _write(easel.canvas, mark.contours, label)
        return
    for index in _worth_labelling(mark.contours, easel.canvas.style.slide):
        if found := _find_place(easel, index, mark.contours[index]):
            labels.append(found)
            _write(easel.canvas, mark.contours, found)


def _cut_up(whole: Cuttable, lengths: list[int]) -> list[Cuttable]:
    """Cut an array or a list into consecutive pieces of these lengths."""
    return [whole[start:stop] for start, stop in pairwise(accumulate(lengths, initial=0))]


def _worth_labelling(contours: Sequence[Contour], is_slide: bool) -> list[int]:
    """Choose every other contour from the inside out or, on a slide, the roundest of each four."""
    inside_out = list(range(len(contours) - 2, -1, -1))
    if not is_slide:
        return inside_out[::2]
    fours = [inside_out[first : first + 4] for first in range(0, len(inside_out), 4)]
    return [min(four, key=lambda index: _digits(contours[index].level)) for four in fours]


def _write(canvas: Canvas, contours: Sequence[Contour], label: LevelLabel) -> None:
    canvas.text(
        _level_text(contours[label.contour].level),
        label.at,
        canvas.theme.ink,
        CENTRE,
        size=canvas.style.small,
        backing=_band_colour(canvas.theme, label.contour - 0.5, len(contours)),
        angle=label.degrees,
    )


def _find_place(easel: Easel, index: int, contour: Contour) -> LevelLabel | None:
    """Find a free and nearly straight stretch of a contour, near the top of the plot."""
    if not contour.outlines:
        return None
    canvas, rect = easel.canvas, easel.canvas.bounds
    width, height = canvas.measure(_level_text(contour.level), canvas.style.small), 1.4 * canvas.em
    outline = easel.pixels(max(contour.outlines, key=len))
    middles, segments = (outline[1:] + outline[:-1]) / 2, np.diff(outline, axis=0)
    angles, lengths = np.arctan2(segments[:, 1], segments[:, 0]), np.hypot(*segments.T)
    curvatures = np.abs(np.sin(angles - np.roll(angles, 1))) / np.maximum(lengths, 1e-9)
    is_straight = (curvatures * width < SHARPEST_BEND) & (lengths > 0.5)
    usable = np.flatnonzero(is_straight & inside(middles, rect, -width / 2))
    favourite = np.array([rect.center().x(), rect.top() + 0.3 * rect.height()])
    nearest_first = usable[np.argsort(np.hypot(*(middles[usable] - favourite).T))]
    for place in nearest_first[:: 1 + len(nearest_first) // MOST_PLACES_TRIED]:
        (x, y), angle = middles[place], angles[place]
        cosine, sine = abs(math.cos(angle)), abs(math.sin(angle))
        across, down = width * cosine + height * sine, width * sine + height * cosine
        if canvas.is_free(QRectF(x - across / 2, y - down / 2, across, down)):
            upright = (math.degrees(angle) + 90) % 180 - 90
            return LevelLabel(index, middles[place], upright)
    return None


def _band_colour(theme: Theme, index: float, count: int) -> str:
    return blend(theme.peak, theme.valley, (index + 1) / count)


def _level_text(level: float) -> str:
    return brief(level, _digits(level))


def _digits(level: float) -> int:
    """Return the fewest digits that give a level back. Levels are round, so those are all of it."""
    enough = (digits for digits in range(1, MOST_DIGITS) if float(f"{level:.{digits}g}") == level)
    return next(enough, MOST_DIGITS)
