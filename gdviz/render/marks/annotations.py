"""This module draws a label that points at a thing, from wherever the label covers least."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.labels import Annotation
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import corners, inside, visible_samples
from gdviz.render.marks.easel import Easel
from gdviz.render.paragraphs.layout import legible_paragraph
from gdviz.render.theme.colours import faded

WIDEST = 11  # ems
RING_RADIUS = 0.85
DISTANCES = 2, 3.5, 5.5, 8
ALONG_A_LINE = 0.78  # On a line, it points this share of the way along the part that is in view.
DIRECTIONS = [np.array([np.cos(angle), -np.sin(angle)]) for angle in np.radians(np.arange(30, 390, 30))]


def draw_annotation(annotation: Annotation, easel: Easel) -> None:
    canvas, em, colour = easel.canvas, easel.canvas.em, easel.colour(annotation.colour)
    target = _target(annotation, easel)
    if target is None:
        return
    radius = RING_RADIUS * em if annotation.has_ring else 0.0
    if annotation.has_ring:
        canvas.ring(target, 2 * radius, colour, canvas.style.medium)
    if not annotation.words:
        return
    words = legible_paragraph(annotation.words, min(WIDEST * em, canvas.bounds.width() - em), em, bold=True)
    if words is None:
        return
    canvas.avoid_points(easel.under.avoided)
    canvas.reserve(target, 2 * radius + em)
    size = np.array([words.width, words.height])
    tried = (_rect_beside(canvas, size, target, way, ems * em) for ems in DISTANCES for way in DIRECTIONS)
    best = min(tried, key=canvas.crowding)
    nearest = np.clip(target, *corners(best, 0.2 * em))
    length = float(np.hypot(*(nearest - target)))
    if length > radius:
        on_ring = target + (nearest - target) * radius / length
        canvas.line([on_ring, nearest], colour, canvas.style.medium * 0.7)
    canvas.rectangle(best.adjusted(-em / 5, 0, em / 5, 0), faded(canvas.theme.card, 0.85), radius=em / 4)
    words.paint(canvas, best.left(), best.top(), colour)


def _target(annotation: Annotation, easel: Easel) -> Array | None:
    """Return the pixel to point at, or None if the thing is out of view."""
    rect = easel.canvas.bounds
    if annotation.at.ndim == 1:
        pixel = easel.pixels(annotation.at)
        return pixel if inside(pixel, rect, 1.0) else None
    places = visible_samples(easel.pane.graph_pixels(annotation.at), rect, spacing=4.0)
    return places[int(ALONG_A_LINE * len(places))] if len(places) else None


def _rect_beside(canvas: Canvas, size: Array, target: Array, direction: Array, distance: float) -> QRectF:
    """Return a rectangle that lies this far from the target, or as near to that as the plot allows."""
    nearest_point = target + direction * distance
    to_middle = direction / np.abs(direction).max() * size / 2
    corner = nearest_point + to_middle - size / 2
    low, high = corners(canvas.bounds, -0.3 * canvas.em)
    return QRectF(*np.clip(corner, low, np.maximum(high - size, low)), *size)
