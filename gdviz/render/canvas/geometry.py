"""These functions work on points in pixels, and keep what is handed to Qt small and finite."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array, Indices, Mask, quietly

FAR = 1e12


def pulled_in(points: Array) -> Array:
    """Pull the points that are far beyond any screen nearer, each along its own direction."""
    if np.abs(points).max(initial=0.0) < FAR:
        return points
    points = np.nan_to_num(points, nan=FAR)
    return np.asarray(points / np.maximum(np.abs(points).max(axis=-1, keepdims=True) / FAR, 1.0))


def grown(rect: QRectF, margin: float) -> QRectF:
    """Return a rectangle that is larger by a margin on every side."""
    return rect.adjusted(-margin, -margin, margin, margin)


def around(across: Sequence[float], down: Sequence[float], margin: float) -> QRectF:
    """Return the rectangle that holds some points, given by their two coordinates, and a margin."""
    left, top = min(across) - margin, min(down) - margin
    return QRectF(left, top, max(across) + margin - left, max(down) + margin - top)


def corners(rect: QRectF, margin: float = 0.0) -> tuple[Array, Array]:
    """Return the top left and the bottom right corner of a rectangle, with a margin around it."""
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    return np.array([left - margin, top - margin]), np.array([right + margin, bottom + margin])


def inside(points: Array, rect: QRectF, margin: float = 0.0) -> Mask:
    """Tell for each point whether it is inside a rectangle, or within a margin of it."""
    low, high = corners(rect, margin)
    return np.asarray(((low <= points) & (points <= high)).all(axis=-1))


def clipped(starts: Array, ends: Array, rect: QRectF, margin: float = 0.0) -> tuple[Array, Array]:
    """Return the part of each segment that is inside a rectangle, by the method of Liang and Barsky."""
    low, high = corners(rect, margin)
    if ((low <= np.minimum(starts, ends)) & (np.maximum(starts, ends) <= high)).all():
        return starts, ends
    along = ends - starts
    with quietly():
        to_low, to_high = (low - starts) / along, (high - starts) / along
    # These are the shares of each segment at which it enters and leaves the rectangle.
    enter = np.maximum(np.fmin(to_low, to_high).max(axis=1), 0)
    leave = np.minimum(np.fmax(to_low, to_high).min(axis=1), 1)
    seen = enter < leave
    starts, along = starts[seen], along[seen]
    return starts + enter[seen, None] * along, starts + leave[seen, None] * along


def crosses(line: Array, rect: QRectF, margin: float) -> bool:
    """Tell whether a line through some points comes within a margin of a rectangle."""
    if len(line) == 2 and _passes_by(line, grown(rect, margin)):  # This is the usual case, and is quick.
        return False
    starts, _ = clipped(line[:-1], line[1:], rect, margin)
    return len(starts) > 0


def _passes_by(ends: Array, rect: QRectF) -> bool:
    """Tell whether all four corners of a rectangle lie on one side of a straight line."""
    (x, y), (end_x, end_y) = ends.tolist()
    sides = {
        (end_x - x) * (corner_y - y) > (end_y - y) * (corner_x - x)
        for corner_x in (rect.left(), rect.right())
        for corner_y in (rect.top(), rect.bottom())
    }
    return len(sides) == 1


def thinned(points: Array, cell: float) -> Indices:
    """Choose both ends of a line, and each point that is in another cell of a grid than the one before."""
    cells = np.floor(points / cell)
    keep = np.ones(len(points), dtype=bool)
    keep[1:-1] = (cells[1:-1] != cells[:-2]).any(axis=1)
    return np.flatnonzero(keep)


def sampled(starts: Array, ends: Array, spacing: float, most: int = 2_000) -> Array:
    """Return points along some segments, about this far apart."""
    lengths = np.hypot(*(ends - starts).T)
    counts = np.ceil(lengths / max(spacing, lengths.sum() / most)).astype(int)
    segment_of = np.repeat(np.arange(len(starts)), counts)
    first_of_segment = np.cumsum(counts) - counts
    shares = (np.arange(len(segment_of)) - first_of_segment[segment_of]) / counts[segment_of]
    return np.asarray(starts[segment_of] + (ends - starts)[segment_of] * shares[:, None])


def visible_samples(line: Array, rect: QRectF, spacing: float) -> Array:
    """Return points about this far apart, along the part of a line that is inside a rectangle."""
    return sampled(*clipped(line[:-1], line[1:], rect), spacing)


def dashes(starts: Array, ends: Array, dash: float, period: float, most: int = 3_000) -> tuple[Array, Array]:
    """Return where each dash of a dashed line begins and ends, given the line's segments."""
    lengths = np.hypot(*(ends - starts).T)
    travelled = np.cumsum(lengths)
    total = travelled[-1]
    period = max(period, total / most)
    beginnings = np.arange(0, total, period)
    # Dashes bend too, so they are also cut at each corner.
    cuts = np.unique(np.minimum(np.concatenate([beginnings, beginnings + dash, travelled]), total))
    middles = (cuts[:-1] + cuts[1:]) / 2
    is_inked = middles % period < dash
    segments = np.searchsorted(travelled, middles[is_inked])
    directions = (ends - starts)[segments] / lengths[segments, None]

    def points_at(distances: Array) -> Array:
        return np.asarray(ends[segments] - directions * (travelled[segments] - distances[is_inked])[:, None])

    return points_at(cuts[:-1]), points_at(cuts[1:])
