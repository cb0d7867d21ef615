"""This module finds which pixels must be repainted when one layer takes the place of another.

Sending pixels to the screen is a third of a step's time, so it pays to leave the others alone.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QRegion

from gdviz.core.base.arrays import Array
from gdviz.render.canvas.geometry import around, grown
from gdviz.render.canvas.shapes import Segments, segments_of
from gdviz.render.canvas.strokes import Stroke

NEAR = 24  # Changes within so many pixels are joined, as Qt is slow with a region of many pieces.
LARGE = 100  # A change of lines that is wider or higher than this is worth covering more closely.
PIECES = 4  # It is then covered by so many rectangles.


def changed_region(before: Sequence[Stroke], after: Sequence[Stroke]) -> QRegion:
    """Return a region outside which two lists of strokes paint the same pixels."""
    areas: list[QRectF] = []
    joined = QRectF()  # It holds the latest changes, which lie near one another.
    for old, new in zip_longest(before, after):
        if old == new:
            continue
        area = _reach(old) | _reach(new)
        if max(area.width(), area.height()) > LARGE and (pieces := _pieces_of_change(old, new)):
            areas += pieces
        elif grown(joined, NEAR).intersects(area):
            joined |= area
        else:
            areas.append(joined)
            joined = area
    region = QRegion(joined.toAlignedRect())
    for area in areas:
        region += area.toAlignedRect()
    return region


def _reach(stroke: Stroke | None) -> QRectF:
    if stroke is None:
        return QRectF()
    return stroke.reach if stroke.clip is None else stroke.reach & stroke.clip.toRectF()


def _pieces_of_change(old: Stroke | None, new: Stroke | None) -> list[QRectF]:
    """Cover closely a path that has grown, a line that has moved or lines that have stretched, or nothing."""
    if old is None or new is None or old.clip != new.clip:
        return []
    was, now = segments_of(old), segments_of(new)
    if not (was and now and (was.colour, was.width, was.dashed) == (now.colour, now.width, now.dashed)):
        return []
    if len(was.ends) == len(now.ends):
        if _only_stretch(was, now):
            return list(_areas_between(was.ends, now.ends, now.width))
        if len(now.ends) == 2:
            return list(_areas_along(was.ends, now.ends, now.width))
    return _area_of_last_segments(was.ends, now.ends, now.width)


def _area_of_last_segments(was: Array, now: Array, width: float) -> list[QRectF]:
    """Cover the ends of two paths that are the same up to the shorter one's last segment, or nothing."""
    shared = min(len(was), len(now)) - 2
    if was[:shared].tobytes() != now[:shared].tobytes():
        return []
    across, down = zip(*was[shared:].tolist(), *now[shared:].tolist(), strict=True)
    return [around(across, down, width + 1)]


def _only_stretch(was: Segments, now: Segments) -> bool:
    """Tell whether the segments are all upright, and only grow or shrink, as the errors of a line do."""
    across = was.ends[:, 0]
    if not ((across == now.ends[:, 0]).all() and (across[::2] == across[1::2]).all()):
        return False
    # Dashes are counted from a segment's start, so they all shift if that moves.
    return not now.dashed or bool((was.ends[::2] == now.ends[::2]).all())


def _areas_between(was: Array, now: Array, width: float) -> Iterator[QRectF]:
    """Cover the way of each end that has moved up or down."""
    moved = np.flatnonzero(was[:, 1] != now[:, 1])
    from_left = moved[np.argsort(was[moved, 0])]
    ways = np.column_stack([was[from_left], now[from_left, 1]]).tolist()
    size = max(math.ceil(len(ways) / PIECES), 1)
    for first in range(0, len(ways), size):
        across, up_before, up_now = zip(*ways[first : first + size], strict=True)
        yield around(across, up_before + up_now, width + 1)


def _areas_along(was: Array, now: Array, width: float) -> Iterator[QRectF]:
    """Cover a straight line before and after its move, piece by piece."""
    cuts = [_cuts(*line.tolist()) for line in (was, now)]
    for old_piece, new_piece in zip(*map(pairwise, cuts), strict=True):
        across, up = zip(*old_piece, *new_piece, strict=True)
        yield around(across, up, width + 1)


def _cuts(start: list[float], end: list[float]) -> list[tuple[float, float]]:
    shares = (piece / PIECES for piece in range(PIECES + 1))
    return [
        (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])) for share in shares
    ]
