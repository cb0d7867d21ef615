"""A label that points at a thing, from wherever it covers least."""

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import corners
from gdviz.render.slides.paragraph import paragraph
from gdviz.render.theme.style import Theme, faded
from gdviz.scene.teaching import Thing
from gdviz.scene.view import PanelName
from gdviz.text.typesetting.markup import Text

WIDEST = 11  # ems
_OF_COST = PanelName.CONTOUR, PanelName.SLICE, PanelName.SURFACE
# The first of these that is on screen has the label.
PANELS_WITH = {
    **dict.fromkeys((Thing.EXAMPLE, Thing.ERROR, Thing.LINE, Thing.PREDICTION), (PanelName.DATA,)),
    **dict.fromkeys((Thing.THETA, Thing.START), (*_OF_COST, PanelName.COST)),
    Thing.MINIMUM: _OF_COST,
}
_WAYS = [np.array([np.cos(angle), -np.sin(angle)]) for angle in np.radians(np.arange(30, 390, 30))]


def panel_with(thing: Thing, shown: tuple[PanelName, ...]) -> PanelName | None:
    return next((name for name in PANELS_WITH[thing] if name in shown), None)


def theta_of(thing: Thing, workspace: Workspace) -> Array | None:
    """Of a thing on a picture of J."""
    if thing is Thing.MINIMUM:
        return next(iter(workspace.analysis.minima), None)
    return workspace.analysis.run.start if thing is Thing.START else workspace.playhead.drawn_theta(0)


def paint_callout(canvas: Canvas, thing: Thing, at: Array, label: Text) -> None:
    em, colour = canvas.em, _colour(canvas.theme, thing)
    radius = 0.0 if thing in (Thing.ERROR, Thing.LINE) else 0.85 * em
    if radius:
        canvas.ring(at, 2 * radius, colour, canvas.style.medium)
    if not label:
        return
    words = paragraph(label, min(WIDEST * em, canvas.bounds.width() - em), em, bold=True)
    size = np.array([words.width, words.height])

    def room(way: Array, distance: float) -> QRectF:
        """Moved inside the plot, if need be."""
        low, high = corners(canvas.bounds, -0.3 * em)
        corner = at + way * distance + (way / np.abs(way).max() - 1) * size / 2
        return QRectF(*np.clip(corner, low, np.maximum(high - size, low)), *size)

    canvas.reserve(at, 2 * radius + em)
    best = min((room(way, ems * em) for ems in (2, 3.5, 5.5, 8) for way in _WAYS), key=canvas.crowding)
    nearest = np.clip(at, *corners(best, 0.2 * em))
    if (span := float(np.hypot(*(nearest - at)))) > radius:
        canvas.line([at + (nearest - at) * radius / span, nearest], colour, canvas.style.medium * 0.7)
    canvas.rectangle(best.adjusted(-em / 5, 0, em / 5, 0), faded(canvas.theme.card, 0.85), radius=em / 4)
    words.paint(canvas, best.left(), best.top(), colour)


def _colour(theme: Theme, thing: Thing) -> str:
    colours = {Thing.EXAMPLE: theme.accent, Thing.ERROR: theme.yours, Thing.PREDICTION: theme.ink}
    return theme.ink if thing is Thing.MINIMUM else colours.get(thing, theme.current)
