"""These functions serve a line that is fitted to two classes as if they were the numbers 0 and 1."""

import numpy as np

from gdviz.analysis.frame import Frame
from gdviz.i18n import tr
from gdviz.marks.labels import Label
from gdviz.marks.looks import BAD, HAIRLINE, MUTED
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room
from gdviz.marks.shapes import Line, Region
from gdviz.scene.view import Overlay
from gdviz.text.columns import column_as_shown

NAME_SHARES = np.array([0.5, 0.3, 0.7])  # The name of a band tries these shares of the plot's width.


def words_of_target(frame: Frame) -> tuple[str, str] | None:
    """Return the words for 0 and 1, if y has such words and yet is fitted as a number."""
    fit = frame.scene.last_fit
    if fit.classifies or not fit.plots_examples:
        return None
    return column_as_shown(fit.data, fit.target).words or None


def bands(frame: Frame, room: Room) -> list[Mark]:
    """Return a rule at 0 and at 1 and, with the line, a tint over the heights that no probability has."""
    if not words_of_target(frame):
        return []
    box = room.box
    marks: list[Mark] = []
    for level, edge, name in (0, min(box.bottom, 0), tr("below 0")), (1, max(box.top, 1), tr("above 1")):
        corners = np.array([[box.left, level], [box.right, level], [box.right, edge], [box.left, edge]])
        marks.append(Line(corners[:2], MUTED, HAIRLINE))
        if frame.scene.view.shows(Overlay.LINE):
            across = box.left + NAME_SHARES * box.width
            places = np.column_stack([across, np.full_like(across, (level + edge) / 2)])
            marks += [Region([corners], BAD.faded(0.1)), Label(name, places, BAD, bold=True, gaps=(0.0,))]
    return marks
