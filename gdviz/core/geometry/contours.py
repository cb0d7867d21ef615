"""Contours of J on the plane of two θ, for whatever part of the plane is in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Self

import numpy as np

from gdviz.core.base.arrays import TINY, Array, Mask, length, quietly
from gdviz.core.costs.objective import Objective
from gdviz.core.costs.quadratic import Quadratic
from gdviz.core.geometry.box import Box
from gdviz.core.methods.rates import rows_of

LEVELS = 12
FINE = 110  # points along a side of the grid
MOST_SCORES, ROUGH_SCORES = 2_000_000, 100_000  # points times rows
SAMPLES, ROUGH_SAMPLES = 32, 14  # along each axis of an ellipse
FEWEST_ROWS = 100  # with fewer, tracing takes longer than J does
_BEYOND = 0.75  # from the centre of a unit square, past its corners
_PROBES = np.stack(np.meshgrid(*[np.linspace(-0.5, 0.5, 9)] * 2), axis=-1)


@dataclass(frozen=True)
class Contour:
    """The region where J is below a level. Its outlines are closed, and may run outside the view."""

    level: float
    outlines: list[Array]


@dataclass(frozen=True, eq=False)
class Plane:
    """J over two of the θ, with the rest held."""

    objective: Objective
    pair: tuple[int, int]
    held: Array

    @classmethod
    def through_minimum(cls, objective: Objective, pair: tuple[int, int], start: Array) -> Self:
        """Or through the start, if there is no minimum."""
        best = objective.minimum_near(start)
        return cls(objective.picture, pair, start if best is None else best)

    @property
    def key(self) -> object:
        """Equal for planes with the same J."""
        others = tuple(value for j, value in enumerate(self.held.tolist()) if j not in self.pair)
        return self.objective, self.pair, others

    def thetas(self, points: Array) -> Array:
        thetas = np.tile(self.held, (*points.shape[:-1], 1))
        thetas[..., self.pair] = points
        return thetas

    def value(self, points: Array) -> Array:
        return self.objective.value(self.thetas(points))

    def contours(self, box: Box, roughly: bool = False) -> list[Contour]:
        """Highest first, so that each can be painted over the one before. Rough ones keep up with a drag."""
        with quietly():
            if self.objective.quadratic:
                return self._ellipses(self.objective.quadratic, box, roughly)
            return self._traced(box, roughly)

    def _ellipses(self, quadratic: Quadratic, box: Box, roughly: bool) -> list[Contour]:
        """Exact at any zoom: on the view's own principal axes, 2J = floor + (s₀w + c₀)² + (s₁u + c₁)²."""
        matrix = quadratic.matrix[:, self.pair] * box.size
        residual = quadratic.matrix @ self.thetas(box.centre) - quadratic.target
        unit = max(float(np.abs(matrix).max()), float(np.abs(residual).max()), TINY)
        if not unit < 1e153:  # J overflows in this view
            return []
        mixing, slopes, axes = np.linalg.svd(matrix / unit, full_matrices=False)
        offsets = residual / unit @ mixing
        floor = float(length(residual / unit - mixing @ offsets)) ** 2
        radii = length(_PROBES @ axes.T * slopes + offsets)
        spread = radii.max() - radii.min()
        nearest = 0.0 if radii.min() < 0.15 * spread else radii.min()
        wanted = nearest + (radii.max() - nearest) * _spacing(1.5 if nearest == 0 else 1.0)
        levels = np.array(_round_levels((floor + wanted**2) / 2 * unit * unit))
        levels = levels[2 * levels / unit / unit > floor]
        radii = np.sqrt(2 * levels / unit / unit - floor)[:, None]
        outlines, distinct = _outlines(radii, slopes, offsets, ROUGH_SAMPLES if roughly else SAMPLES)
        outlines = box.centre + outlines @ axes * box.size
        found = zip(levels.tolist(), outlines, distinct, strict=True)
        return [Contour(level, [outline[kept]]) for level, outline, kept in found if kept.any()]

    def _traced(self, box: Box, roughly: bool) -> list[Contour]:
        """On a grid as fine as the rows leave time for. A coarser one is filled in by cubics."""
        budget = (ROUGH_SCORES if roughly else MOST_SCORES) / max(rows_of(self.objective), FEWEST_ROWS)
        coarse = int(np.clip(math.sqrt(budget), 16, FINE))
        fine = min((3 if roughly else 4) * coarse, FINE)
        values = self.value(_grid(box, coarse))
        if not np.isfinite(values).any():
            return []
        known = values[np.isfinite(values)]
        if len(known) == values.size and fine > coarse:
            values = _cubics(coarse, fine) @ values @ _cubics(coarse, fine).T
        values = np.where(np.isfinite(values), values, known.max())  # undefined, so outside every contour
        levels = known.min() + np.ptp(known) * _spacing(1.25)
        if np.median(known) < levels[2]:  # steep walls would take all the contours from the valley
            levels = np.quantile(known, _spacing(1.7))
        rounded = _round_levels(levels)[:: 2 if roughly else 1]
        return list(map(Contour, rounded, outlines_below(_grid(box, len(values)), values, rounded)))


def _grid(box: Box, count: int) -> Array:
    across = np.linspace(-0.52, 0.52, count)
    return np.asarray(box.centre + np.stack(np.meshgrid(across, across), axis=-1) * box.size)


@cache
def _cubics(coarse: int, fine: int) -> Array:
    """The matrix that gives each fine point from the cubic through its four nearest coarse ones."""
    places, matrix = np.linspace(0, coarse - 1, fine), np.zeros((fine, coarse))
    first = np.clip(places.astype(int) - 1, 0, coarse - 4)
    weights = np.vander(places - first, 4) @ np.linalg.inv(np.vander(np.arange(4.0)))
    np.put_along_axis(matrix, first[:, None] + np.arange(4), weights, axis=1)
    return matrix


def outlines_below(points: Array, values: Array, levels: Sequence[float]) -> list[list[Array]]:
    """For each level, the outlines of where a grid's values are below it."""
    import contourpy  # least squares does not need it

    tracer = contourpy.contour_generator(points[..., 0], points[..., 1], values, fill_type="OuterOffset")
    lowest = float(values.min())

    def outlines(level: float) -> list[Array]:
        pieces = zip(*tracer.filled(-np.inf, max(level, lowest))[:2], strict=True)
        return [shape[start:stop] for shape, at in pieces for start, stop in pairwise(at)]

    return list(map(outlines, levels))


def blurred(mask: Mask) -> Array:
    """A region of a grid with its steps smoothed away. Its edge is at one half."""
    values = mask.astype(float)
    for _ in range(2):
        padded = np.pad(values, 1, mode="edge")
        across = (padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]) / 4
        values = (across[:-2] + 2 * across[1:-1] + across[2:]) / 4
    return values


def lines_at(points: Array, values: Array, level: float) -> list[Array]:
    """Where a grid's values equal a level."""
    import contourpy

    tracer = contourpy.contour_generator(points[..., 0], points[..., 1], values, line_type="Separate")
    return [np.asarray(line) for line in tracer.lines(level)]


def _spacing(power: float) -> Array:
    return np.asarray((np.arange(1, LEVELS + 1) / (LEVELS + 0.5)) ** power)


def _round_levels(levels: Array) -> list[float]:
    """Each level with as few digits as keep the spacing even, highest first."""
    rounded = set()
    for level, gap in zip(levels.tolist(), np.gradient(levels).tolist(), strict=True):
        if 0 < gap < math.inf and abs(level) < 1e307:
            places = -math.floor(math.log10(gap) - 0.6)
            rounder = round(level, places - 1)
            rounded.add(rounder if abs(rounder - level) < gap / 7 else round(level, places))
    return sorted(rounded, reverse=True)


def _outlines(radii: Array, slopes: Array, offsets: Array, samples: int) -> tuple[Array, Mask]:
    """For each radius, the outline of (s₀w + c₀)² + (s₁u + c₁)² ≤ radius², cut off outside the view.

    Returns rows of points (w, u), and which of them are worth keeping.
    """
    (steep, gentle), (across, along) = np.maximum(slopes, 1e-100), offsets
    dense_at_ends = (1 - np.cos(np.linspace(0, np.pi, samples))) / 2

    def visible(slope: float, offset: float) -> Array:
        low, high = np.clip((np.array([-radii, radii]) - offset) / slope, -_BEYOND, _BEYOND)
        return np.asarray(low + (high - low) * dense_at_ends)

    def half_chord(position: Array) -> Array:
        return np.asarray(np.sqrt(np.maximum((radii - position) * (radii + position), 0)))

    u, w = visible(gentle, along), visible(steep, across)
    in_view = (u[:, :1] < u[:, -1:]) & (w[:, :1] < w[:, -1:])
    # Samples spread along w as well keep a tip sharp when the view is zoomed in on it.
    chord = half_chord(steep * w + across)
    extra = np.hstack([chord - along, -chord - along]) / gentle
    u = np.sort(np.hstack([u, np.clip(extra, u[:, :1], u[:, -1:])]))
    chord = half_chord(gentle * u + along)
    w = np.clip((np.hstack([chord, -chord[:, ::-1], chord[:, :1]]) - across) / steep, -_BEYOND, _BEYOND)
    points = np.dstack([w, np.hstack([u, u[:, ::-1], u[:, :1]])])
    return points, in_view & (np.diff(points, axis=1, prepend=np.inf) != 0).any(axis=2)
