"""Shaded, labelled contours."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.arrays import Array
from gdviz.core.contours import Contour, Plane
from gdviz.scene.numbers import number
from gdviz.ui.plot.axes import Axes
from gdviz.ui.plot.canvas import CENTRE, Canvas
from gdviz.ui.plot.geometry import inside
from gdviz.ui.style import blend


def paint_bands(canvas: Canvas, contours: list[Contour], to_pixels: Callable[[Array], Array]) -> None:
    """The shading, over a background of the theme's peak colour."""
    for index, contour in enumerate(contours):
        canvas.region(map(to_pixels, contour.outlines), _band(canvas, index, len(contours)))


def paint_lines(canvas: Canvas, contours: list[Contour], to_pixels: Callable[[Array], Array]) -> None:
    if outlines := [outline for contour in contours for outline in contour.outlines]:
        starts, ends = np.vstack([o[:-1] for o in outlines]), np.vstack([o[1:] for o in outlines])
        canvas.segments(to_pixels(starts), to_pixels(ends), canvas.theme.contour, canvas.style.thin)


def paint_contours(canvas: Canvas, axes: Axes, plane: Plane) -> list[Contour]:
    contours = plane.contours(axes.box)
    canvas.rectangle(axes.rect, canvas.theme.peak)
    paint_bands(canvas, contours, axes.to_pixels)
    paint_lines(canvas, contours, axes.to_pixels)
    return contours


def label_contours(canvas: Canvas, axes: Axes, contours: list[Contour]) -> None:
    """Write J along every other contour, near the top of the plot, where there is room."""
    em, size = canvas.em, canvas.style.small
    middle = np.array([axes.rect.center().x(), axes.rect.top() + 0.3 * axes.rect.height()])
    for index in range(len(contours) - 2, -1, -2):
        if not contours[index].outlines:
            continue
        text = _level_text(contours[index].level)
        width = canvas.measure(text, size)
        outline = axes.to_pixels(max(contours[index].outlines, key=len))
        spots, tangents = (outline[1:] + outline[:-1]) / 2, np.diff(outline, axis=0)
        # On a tight bend a straight label would leave its line.
        angles = np.arctan2(tangents[:, 1], tangents[:, 0])
        lengths = np.hypot(*tangents.T)
        bends = np.abs(np.sin(angles - np.roll(angles, 1))) / np.maximum(lengths, 1e-9)
        usable = np.flatnonzero(
            inside(spots, axes.rect, -width / 2) & (bends * width < 0.7) & (lengths > 0.5)
        )
        for at in usable[np.argsort(np.hypot(*(spots[usable] - middle).T))][:40:2]:
            across, up = abs(math.cos(angles[at])), abs(math.sin(angles[at]))
            wide, high = width * across + 1.6 * em * up, width * up + 1.6 * em * across
            if canvas.is_free(QRectF(spots[at, 0] - wide / 2, spots[at, 1] - high / 2, wide, high)):
                angle = (math.degrees(angles[at]) + 90) % 180 - 90
                backing = _band(canvas, index - 0.5, len(contours))
                canvas.text(
                    text, spots[at], canvas.theme.ink, CENTRE, size=size, backing=backing, angle=angle
                )
                break


def paint_minima(canvas: Canvas, points: Array) -> None:
    canvas.markers(points, 1.35 * canvas.em, canvas.theme.ink, canvas.theme.card, "star")


def _band(canvas: Canvas, index: float, count: int) -> str:
    return blend(canvas.theme.peak, canvas.theme.valley, (index + 1) / count)


def _level_text(level: float) -> str:
    """Levels are round, so the fewest digits that give one back are all of it."""
    return number(level, next((d for d in range(1, 15) if float(f"{level:.{d}g}") == level), 15))
