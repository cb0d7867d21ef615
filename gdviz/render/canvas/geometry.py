"""Geometry in pixels, which keeps what is handed to Qt small and finite."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdviz.core.base.arrays import Array, Indices, Mask, quietly

FAR = 1e12


def pulled_in(points: Array) -> Array:
    """Points far beyond any screen are pulled in along their own direction."""
    if np.abs(points).max(initial=0.0) < FAR:
        return points
    points = np.nan_to_num(points, nan=FAR)
    return np.asarray(points / np.maximum(np.abs(points).max(axis=-1, keepdims=True) / FAR, 1.0))


def corners(rect: QRectF, margin: float = 0.0) -> tuple[Array, Array]:
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    return np.array([left - margin, top - margin]), np.array([right + margin, bottom + margin])


def around(points: Array) -> QRectF:
    return QRectF(QPointF(*points.min(axis=0).tolist()), QPointF(*points.max(axis=0).tolist()))


def holds(outer: QRectF, inner: QRectF) -> bool:
    """Unlike QRectF.contains, also if the inner one has no width or height."""
    return outer.contains(inner.topLeft()) and outer.contains(inner.bottomRight())


def inside(points: Array, rect: QRectF, margin: float = 0.0) -> Mask:
    low, high = corners(rect, margin)
    return np.asarray(((low <= points) & (points <= high)).all(axis=-1))


def clipped(starts: Array, ends: Array, rect: QRectF, margin: float = 0.0) -> tuple[Array, Array]:
    """The part of each segment that is inside the rectangle (Liang and Barsky)."""
    low, high = corners(rect, margin)
    if ((low <= np.minimum(starts, ends)) & (np.maximum(starts, ends) <= high)).all():
        return starts, ends
    along = ends - starts
    with quietly():
        first, second = (low - starts) / along, (high - starts) / along
    enter = np.maximum(np.fmin(first, second).max(axis=1), 0)
    leave = np.minimum(np.fmax(first, second).min(axis=1), 1)
    seen = enter < leave
    starts, along = starts[seen], along[seen]
    return starts + enter[seen, None] * along, starts + leave[seen, None] * along


def crosses(line: Array, rect: QRectF, margin: float) -> bool:
    if len(line) == 2:  # most straight lines pass clear of all four corners, which is quick to see
        (x, y), (right, down) = line[0].tolist(), (line[1] - line[0]).tolist()
        across, up = (
            (rect.left() - margin, rect.right() + margin),
            (rect.top() - margin, rect.bottom() + margin),
        )
        if len({right * (v - y) > down * (u - x) for u in across for v in up}) == 1:
            return False
    return len(clipped(line[:-1], line[1:], rect, margin)[0]) > 0


def thinned(points: Array, cell: float) -> Indices:
    """The points of a line that a grid of this cell size can tell from the one before, and both ends."""
    cells = np.floor(points / cell)
    keep = np.ones(len(points), dtype=bool)
    keep[1:-1] = (cells[1:-1] != cells[:-2]).any(axis=1)
    return np.flatnonzero(keep)


def sampled(starts: Array, ends: Array, spacing: float, most: int = 2_000) -> Array:
    """Points along the segments, about this far apart."""
    lengths = np.hypot(*(ends - starts).T)
    pieces = np.ceil(lengths / max(spacing, lengths.sum() / most)).astype(int)
    owner = np.repeat(np.arange(len(starts)), pieces)
    shares = (np.arange(len(owner)) - (np.cumsum(pieces) - pieces)[owner]) / pieces[owner]
    return np.asarray(starts[owner] + (ends - starts)[owner] * shares[:, None])


def dashes(starts: Array, ends: Array, dash: float, period: float, most: int = 3_000) -> tuple[Array, Array]:
    """The ends of short strokes along a line's segments."""
    lengths = np.hypot(*(ends - starts).T)
    travelled = np.cumsum(lengths)
    period = max(period, travelled[-1] / most)
    firsts = np.arange(0, travelled[-1], period)
    # Dashes bend too, so they are also cut at each corner.
    cuts = np.unique(np.minimum(np.concatenate([firsts, firsts + dash, travelled]), travelled[-1]))
    middles = (cuts[:-1] + cuts[1:]) / 2
    inked = middles % period < dash
    owners = np.searchsorted(travelled, middles[inked])
    along = (ends - starts)[owners] / lengths[owners, None]
    tails, tips = (
        ends[owners] - along * (travelled[owners] - at[inked])[:, None] for at in (cuts[:-1], cuts[1:])
    )
    return tails, tips


def distance_to_line(point: Array, ends: Array) -> float:
    (dx, dy), (px, py) = ends[1] - ends[0], point - ends[0]
    return float(abs(dx * py - dy * px) / max(np.hypot(dx, dy), 1e-9))
