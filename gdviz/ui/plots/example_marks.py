"""The examples as points: by class if they have one, hollow if held out, as a density if many."""

import numpy as np

from gdviz.analysis import data_marks
from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.plots.axes import Axes
from gdviz.ui.plots.density import Density
from gdviz.ui.theme.style import Theme

MOST_MARKERS = 2_000  # beyond this, points are drawn as a density and cannot be picked
CLASS_SYMBOLS = "o", "t1"


def class_colours(theme: Theme) -> tuple[str, str]:
    return theme.points, theme.runs[1]


def dot_size(canvas: Canvas, m: int) -> float:
    return canvas.em * (0.8 if m < 10 else 0.52 if m <= 300 else 0.3)


class ExampleMarks:
    def __init__(self) -> None:
        self._densities: tuple[object, list[Density]] = None, []

    def paint(self, canvas: Canvas, axes: Axes, analysis: Analysis) -> None:
        m = analysis.rows.all.m
        if m > MOST_MARKERS:
            key = analysis.rows, axes.box, axes.rect, canvas.style
            if self._densities[0] != key:
                groups = self._groups(analysis, canvas.theme)
                pictures = [
                    Density(points[:, 0], points[:, 1], axes, canvas.em / 6, colour)
                    for points, colour, _, _ in groups
                ]
                self._densities = key, pictures
            for density in self._densities[1]:
                density.paint(canvas)
            return
        size, card = dot_size(canvas, m), canvas.theme.card
        for points, colour, symbol, hollow in self._groups(analysis, canvas.theme):
            pixels = axes.to_pixels(points)
            fill, edge = (card, colour) if hollow else (colour, card if m < 200 else None)
            canvas.markers(pixels, size, fill, edge, symbol)
            canvas.reserve_points(pixels[:100])

    @staticmethod
    def _groups(analysis: Analysis, theme: Theme) -> list[tuple[Array, str, str, bool]]:
        """Each has its points, colour and symbol, and says whether it is held out."""
        groups = []
        for examples, held in ((analysis.examples, False), (analysis.rows.held_out, True)):
            if examples is None:
                continue
            points = data_marks.positions(examples)
            if not analysis.scene.classifies:
                groups.append((points, theme.held_out if held else theme.points, "o", held))
                continue
            for kind, (colour, symbol) in enumerate(zip(class_colours(theme), CLASS_SYMBOLS, strict=True)):
                groups.append((points[np.flatnonzero(examples.y == kind)], colour, symbol, held))
        return groups
