"""The examples as points: by class if they have one, hollow if held out, as a density if many."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gdviz.analysis import data_marks
from gdviz.analysis.analysis import Analysis
from gdviz.app.plots.density import Density
from gdviz.core.base.arrays import Array
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.plots.axes import Axes
from gdviz.render.theme.style import Theme

MOST_MARKERS = 2_000  # beyond this, points are drawn as a density and cannot be picked
CLASS_SYMBOLS = "o", "t1"


class Group(NamedTuple):
    across: Array
    up: Array
    colour: str
    symbol: str
    is_held_out: bool


def class_colours(theme: Theme) -> tuple[str, str]:
    return theme.points, theme.runs[1]


def dot_size(canvas: Canvas, m: int) -> float:
    return canvas.em * (0.8 if m < 10 else 0.52 if m <= 300 else 0.3)


class ExampleMarks:
    def __init__(self) -> None:
        self._densities: list[Density] = []
        self._densities_of: object = None

    def paint(self, canvas: Canvas, axes: Axes, analysis: Analysis, rims: bool) -> None:
        """Rims part the points that overlap, and double the time."""
        m = analysis.rows.all.m
        if m > MOST_MARKERS:
            self._paint_densities(canvas, axes, analysis)
            return
        size, card = dot_size(canvas, m), canvas.theme.card
        rim = card if rims and m < 200 else None
        for group in _groups(analysis, canvas.theme):
            pixels = axes.to_pixels(np.column_stack([group.across, group.up]))
            fill, edge = (card, group.colour) if group.is_held_out else (group.colour, rim)
            canvas.markers(pixels, size, fill, edge, group.symbol)
            canvas.reserve_points(pixels[:100])

    def _paint_densities(self, canvas: Canvas, axes: Axes, analysis: Analysis) -> None:
        if (key := (analysis.rows, axes.box, axes.rect, canvas.style)) != self._densities_of:
            groups = _groups(analysis, canvas.theme)
            self._densities = [
                Density(each.across, each.up, axes, canvas.em / 6, each.colour) for each in groups
            ]
            self._densities_of = key
        for density in self._densities:
            density.paint(canvas)


def _groups(analysis: Analysis, theme: Theme) -> Iterator[Group]:
    for examples, held in ((analysis.examples, False), (analysis.rows.held_out, True)):
        if examples is None:
            continue
        across, up = data_marks.coordinates(examples)
        if not analysis.scene.problem.classifies:
            yield Group(across, up, theme.held_out if held else theme.points, "o", held)
            continue
        for kind, colour in enumerate(class_colours(theme)):
            rows = np.flatnonzero(examples.y == kind)
            yield Group(across[rows], up[rows], colour, CLASS_SYMBOLS[kind], held)
