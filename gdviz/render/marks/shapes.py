"""These functions draw lines, points, arrows, regions, bars and errors."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.shapes import Arrow, Bars, Errors, Line, Points, Region, Rings, Squares, Upright
from gdviz.render.canvas.geometry import corners, grown, inside
from gdviz.render.marks.easel import Easel

MOST_AVOIDED_POINTS = 100
ARROWHEAD_ROOM = 0.7  # Labels keep out of a square of so many ems around an arrow's tip.


def draw_line(line: Line, easel: Easel) -> None:
    pixels = easel.pane.graph_pixels(line.points) if line.is_graph else easel.pixels(line.points)
    easel.canvas.line(pixels, easel.colour(line.colour), easel.width(line.width), line.dashed)
    if line.is_avoided and not easel.is_dragging:  # Labels are placed only at rest.
        easel.canvas.avoid_line(pixels)


def draw_upright(upright: Upright, easel: Easel) -> None:
    canvas, rect = easel.canvas, easel.canvas.bounds
    x = easel.pixels(np.array([upright.across, 1.0]))[0]
    ends = np.array([[x, rect.top()], [x, rect.bottom()]])
    canvas.line(ends, easel.colour(upright.colour), easel.width(upright.width))
    canvas.avoid_line(ends)


def draw_points(points: Points, easel: Easel) -> None:
    canvas, pixels = easel.canvas, easel.pixels(points.points).reshape(-1, 2)
    size, fill = points.size * canvas.em, easel.colour(points.colour)
    edge = easel.colour(points.edge) if points.edge else None
    if points.overhangs:
        in_view = pixels[inside(pixels, canvas.bounds, 1.0)]
        with canvas.within(grown(canvas.bounds, size)):
            canvas.markers(in_view, size, fill, edge, points.symbol)
    else:
        canvas.markers(pixels, size, fill, edge, points.symbol)
    if points.is_avoided:
        canvas.avoid_points(pixels[:MOST_AVOIDED_POINTS])


def draw_rings(rings: Rings, easel: Easel) -> None:
    size = rings.size * easel.canvas.em
    easel.canvas.ring(easel.pixels(rings.points), size, easel.colour(rings.colour), easel.width(rings.width))


def draw_arrow(arrow: Arrow, easel: Easel) -> None:
    canvas, ends = easel.canvas, easel.pixels(np.array([arrow.tail, arrow.tip]))
    canvas.arrow(ends[0], ends[1], easel.colour(arrow.colour), canvas.style.medium)
    if arrow.is_avoided:
        canvas.avoid_line(ends)
        canvas.reserve(ends[1], ARROWHEAD_ROOM * canvas.em)


def draw_region(region: Region, easel: Easel) -> None:
    easel.canvas.region(map(easel.pixels, region.outlines), easel.colour(region.colour), smooth=True)


def draw_bars(bars: Bars, easel: Easel) -> None:
    canvas, points = easel.canvas, bars.points.reshape(-1, 2)
    ends = points[~np.isnan(points).any(axis=1)]
    sideways, lengthways = (1, 0) if bars.are_horizontal else (0, 1)
    half = np.eye(2)[sideways] * bars.breadth / 2
    bases = ends - half
    bases[:, lengthways] = bars.baseline
    feet, heads = _corner_pixels(bases, easel), _corner_pixels(ends + half, easel)
    is_too_thin = np.abs(heads - feet)[:, sideways] < canvas.style.hairline
    heads[is_too_thin, sideways] = feet[is_too_thin, sideways] + canvas.style.hairline
    for foot, head in zip(feet.tolist(), heads.tolist(), strict=True):
        rect = QRectF(QPointF(*foot), QPointF(*head)).normalized()
        canvas.rectangle(rect, easel.colour(bars.colour))


def _corner_pixels(points: Array, easel: Easel) -> Array:
    """Return the pixels of corners of bars. One that lies beyond the plot is brought to its edge."""
    pane = easel.pane
    limits = pane.plot.scales.limits_of(pane.axes.box) if pane.plot else pane.axes.box
    return easel.pixels(np.clip(points, (limits.left, limits.bottom), (limits.right, limits.top)))


def draw_errors(errors: Errors, easel: Easel) -> None:
    canvas = easel.canvas
    points, ideals = easel.pixels(errors.points), easel.pixels(errors.ideals)
    ideals[:, 0] = points[:, 0]  # An error is upright, however far away it ends.
    rim = errors.point_size * canvas.em / 2
    points[:, 1] += np.clip(ideals[:, 1] - points[:, 1], -rim, rim)
    starts, ends = np.clip([points, ideals], *corners(canvas.bounds, canvas.em))
    canvas.near_segments(starts, ends, easel.colour(errors.colour), easel.width(errors.width))


def draw_squares(squares: Squares, easel: Easel) -> None:
    canvas, fill, edge = easel.canvas, easel.colour(squares.fill), easel.colour(squares.edge)
    points = easel.pixels(squares.points)
    heights = easel.pixels(squares.ideals)[:, 1] - points[:, 1]
    middle, visible = canvas.bounds.center().x(), grown(canvas.bounds, 2)
    for (x, y), height in zip(points.tolist(), heights.tolist(), strict=True):
        width = abs(height) if x < middle else -abs(height)  # It opens towards the middle of the plot.
        canvas.rectangle(QRectF(x, y, width, height).normalized() & visible, fill, edge)
