"""These functions draw the three axes of a plot that is seen in three dimensions."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt

from gdviz.core.base.arrays import Array
from gdviz.marks.scales import LINEAR
from gdviz.marks.space import SpaceAxes
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import CENTRE, LINE_HEIGHT
from gdviz.render.marks.easel import Easel
from gdviz.render.plots.axes import TICK_LENGTH
from gdviz.render.plots.ticks import ticks_of
from gdviz.render.space.space import FLOOR_OUTLINE
from gdviz.render.space.viewpoint import FLOOR
from gdviz.render.theme.fonts import metrics

# These lengths are in ems.
FLOOR_SPACING, FLOOR_SPACING_ON_A_SLIDE, POST_SPACING = 2.6, 4.5, 1.5  # Each tick is given so much room.
LABEL_GAP = 0.45
TITLE_GAPS = 1.7, 3, 0.4  # A title tries these distances from its axis.

LINES_AWAY = 0, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, -0.5  # A long title tries so many lines away from its place.
LONGEST_TITLE = 0.45  # A title that is longer than this share of the plot's width would run across it.
LEAST_ROOM = 2.6  # Even the shortest axis is taken to have room for so many ticks.
FLOOR_TITLE_SHARES, POST_TITLE_SHARES = (0.5, 0.6, 0.4), (1.2, 1.1, 0.5)  # It tries these places along it.
LEFTWARDS = np.array([-1.0, 0.0])


class Ruler(NamedTuple):
    """A Ruler is an axis as it lies on the screen."""

    start: Array
    end: Array
    outward: Array  # Its labels stand on this side of it. The vector is one pixel long.

    def at(self, share: float) -> Array:
        return np.asarray(self.start + (self.end - self.start) * share)


def draw_space_axes(_: SpaceAxes, easel: Easel) -> None:
    """Draw two axes along the nearer edges of the floor, and the third up from its leftmost corner."""
    canvas, space, plot = easel.canvas, easel.space, easel.pane.plot
    assert plot is not None
    corners, box = space.project(FLOOR_OUTLINE[:4]), space.box
    spacing = FLOOR_SPACING_ON_A_SLIDE if canvas.style.slide else FLOOR_SPACING

    across = _nearer_edge(corners, [0, 1], [3, 2])
    _draw_ticks(canvas, across, box.left, box.right, spacing)
    _draw_title(canvas, across, plot.across.title, FLOOR_TITLE_SHARES)
    along = _nearer_edge(corners, [0, 3], [1, 2])
    _draw_ticks(canvas, along, box.bottom, box.top, spacing)
    _draw_title(canvas, along, plot.up.title, FLOOR_TITLE_SHARES)

    if space.solidity > 0.6:  # From higher up, the third axis would be too short to read.
        x, y = FLOOR_OUTLINE[corners[:, 0].argmin()]
        foot, start, end = space.project(np.array([[x, y, FLOOR], [x, y, space.lowest_z], [x, y, 1.0]]))
        canvas.line([foot, end], canvas.theme.muted, canvas.style.thin)
        post = Ruler(start, end, LEFTWARDS)
        _draw_ticks(canvas, post, space.third_axis.low, space.third_axis.high, POST_SPACING)
        _draw_title(canvas, post, space.third_axis.title, POST_TITLE_SHARES)


def _nearer_edge(corners: Array, one: list[int], opposite: list[int]) -> Ruler:
    """Choose the lower on the screen of two edges, given by their corners, or the left one if they tie."""

    def nearness(ends: Array) -> float:
        right, down = ends.sum(axis=0)
        return float(down - 1e-3 * right)

    start, end = max(corners[one], corners[opposite], key=nearness)
    outward = (start + end) / 2 - corners.mean(axis=0)
    return Ruler(start, end, outward / max(math.hypot(*outward), 1e-9))


def _draw_ticks(canvas: Canvas, ruler: Ruler, low: float, high: float, spacing: float) -> None:
    room = math.dist(ruler.start, ruler.end) / (spacing * canvas.em)
    ticks = ticks_of(LINEAR, low, high, round(max(room, LEAST_ROOM), 1))  # Rounded, it is found in the cache.
    feet = np.array([ruler.at((tick.position - low) / (high - low)) for tick in ticks]).reshape(-1, 2)
    tips = feet + ruler.outward * TICK_LENGTH * canvas.em
    canvas.near_segments(feet, tips, canvas.theme.muted, canvas.style.thin)
    for foot, tick in zip(feet, ticks, strict=True):
        _write_beside(canvas, tick.label, foot, ruler.outward, LABEL_GAP, canvas.theme.muted)


def _draw_title(canvas: Canvas, ruler: Ruler, title: str, shares: Sequence[float]) -> None:
    """Write a title beside its axis. A long one, such as a column's name, may lean in, and go up or down."""
    title = metrics(round(canvas.em * canvas.style.small), False).elidedText(
        title, Qt.TextElideMode.ElideRight, LONGEST_TITLE * canvas.bounds.width()
    )
    for share, gap in product(shares, TITLE_GAPS):
        if _write_beside(canvas, title, ruler.at(share), ruler.outward, gap, canvas.theme.ink):
            return
    size, bounds = canvas.style.small, canvas.bounds.adjusted(canvas.em / 2, 0, -canvas.em / 2, 0)
    width, height = min(canvas.measure(title, size), bounds.width()), LINE_HEIGHT * canvas.em * size
    x, y = (ruler.at(shares[0]) + ruler.outward * canvas.em).tolist()
    left = min(max(x - width / 2, bounds.left()), bounds.right() - width)
    downwards = 1 if shares[0] <= 1 else -1  # A title beyond the top of the post goes on upwards.
    for lines in LINES_AWAY:
        middle = y + downwards * lines * height
        if canvas.is_free(QRectF(left, middle - height / 2, width, height)):
            canvas.text(title, (left, middle), canvas.theme.ink, size=size, room=width + 1)
            return


def _write_beside(canvas: Canvas, text: str, pixel: Array, outward: Array, gap: float, colour: str) -> bool:
    """Write so many ems out from a pixel if there is room, and tell whether there was."""
    size, (right, down) = canvas.style.small, outward.tolist()
    width, height = canvas.measure(text, size), LINE_HEIGHT * canvas.em * size
    distance = gap * canvas.em + (abs(right) * width + abs(down) * height) / 2
    x, y = (pixel + outward * distance).tolist()
    has_room = canvas.is_free(QRectF(x - width / 2, y - height / 2, width, height))
    if has_room:
        canvas.text(text, (x, y), colour, CENTRE, size=size)
    return has_room
