"""These functions give the geometry of a fit to two features, whose points are (x₁, x₂, y)."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, square_grid
from gdviz.core.costs.model import Model
from gdviz.core.geometry.box import FARTHEST, Box

FLAT_CELLS, CURVED_CELLS = 1, 18  # A hypothesis has so many cells along each side of the floor.
# The upright axis reaches for the start and the best fit, by at most these shares of the range of y.
REACH_FOR_START, REACH_FOR_BEST = 1.0, 0.4
REACH_FOR_ZERO = 0.4
MARGIN = 0.04


class HypothesisGrid:
    """A HypothesisGrid gives h of two features, on an even grid over a box, from the bottom up."""

    def __init__(self, model: Model, box: Box) -> None:
        cells = FLAT_CELLS if model.definition.degree == 1 else CURVED_CELLS
        self._model = model
        self._places = box.corner + square_grid(np.linspace(0, 1, cells + 1)) * box.size
        self._design = model.design_of(self._places)

    def at(self, theta: Array) -> Array:
        heights = np.nan_to_num(self._model.predict_rows(theta, self._design), nan=FARTHEST)
        return np.dstack([self._places, np.clip(heights, -FARTHEST, FARTHEST)])


def height_range(analysis: Analysis, floor: Box) -> tuple[float, float]:
    """Return the ends of the upright axis. It holds every y, and the first and best h if those are near."""
    examples, grid = analysis.rows.all, HypothesisGrid(analysis.current_model, floor)
    low, high = float(examples.low[-1]), float(examples.high[-1])
    span = high - low or abs(high) or 1.0
    heights = [low, high]
    fits = [(analysis.run.start, REACH_FOR_START), *((best, REACH_FOR_BEST) for best in analysis.minima)]
    for theta, reach in fits:
        near = np.clip(grid.at(theta)[..., 2], low - reach * span, high + reach * span)
        heights += [float(near.min()), float(near.max())]
    is_near_zero = 0 < min(heights) < REACH_FOR_ZERO * span  # From 0, a point stands as high as its y.
    bottom = 0.0 if is_near_zero else min(heights) - MARGIN * span
    return bottom, max(heights) + MARGIN * span
