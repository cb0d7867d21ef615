"""This module cuts a path over a box into pieces short enough to be laid on a curved surface."""

import numpy as np

from gdviz.core.base.arrays import Array, Indices, length, quietly
from gdviz.core.geometry.box import Box

# These lengths are shares of the box's sides.
FAR_OFF = 1e3  # A point is never put further from the box than this.
REACH = 3  # A path is not followed further than this from the centre.
PIECE = 0.02  # The pieces are this long, unless that would make too many.
MOST_PIECES = 1_500
RESOLUTION = 300  # A step that stays within one cell of a grid this fine is left out.


def on_unit_square(box: Box, points: Array) -> Array:
    """Return the coordinates of points in which the box runs from −0.5 to 0.5. They are always finite."""
    with quietly():
        unit = (points - box.centre) / box.size
    return np.asarray(np.maximum(np.fmin(unit, FAR_OFF), -FAR_OFF))  # fmin passes over NaN.


def in_short_pieces(box: Box, steps: Indices, points: Array) -> tuple[Indices, Array]:
    """Cut up the path through the points of some steps.

    Return the step that each end of a piece leads to, and those ends.
    """
    unit = on_unit_square(box, points)
    has_moved = (np.diff(np.floor(unit * RESOLUTION), axis=0) != 0).any(axis=1)
    sets_out_nearby = (np.abs(unit[:-1]) < REACH).all(axis=1)
    is_kept = np.concatenate([[True], has_moved & sets_out_nearby])
    steps, unit = steps[is_kept], unit[is_kept]
    spans = np.minimum(length(np.diff(unit, axis=0)), REACH)
    piece = max(PIECE, spans.sum() / MOST_PIECES)
    pieces = np.ceil(spans / piece).clip(min=1).astype(int)
    # A place of 2.5 is half way from the path's point 2 to its point 3.
    places = np.concatenate([[0.0], np.cumsum(np.repeat(1 / pieces, pieces))])
    ends = np.column_stack([np.interp(places, np.arange(len(unit)), column) for column in unit.T])
    return np.concatenate([steps[:1], np.repeat(steps[1:], pieces)]), box.centre + ends * box.size
