"""These functions show a fit to two features in three dimensions: the points, the plane and the errors.

With polynomial terms the plane is a curved sheet.
"""

import numpy as np

from gdviz.analysis.data_geometry import ErrorEnds
from gdviz.analysis.frame import Frame
from gdviz.analysis.plane_geometry import HypothesisGrid, height_range
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.marks.labels import Footnotes, KeepRoomFor
from gdviz.marks.looks import (
    CARD,
    GHOST,
    GUIDE,
    HELD_OUT,
    INK,
    MEDIUM,
    MUTED,
    POINTS,
    THIN,
    look_of,
    run_colour,
)
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room, holds_still
from gdviz.marks.shapes import Errors, Points
from gdviz.marks.space import FloorGrid, Sheet, SpaceAxes
from gdviz.panels.data.earlier import earlier_key, earlier_theta
from gdviz.panels.data.errors import error_marks
from gdviz.panels.data.examples import error_ends, held_out_ends
from gdviz.panels.shared.points import (
    point_size,
    sampled_rows,
)
from gdviz.scene.view import Overlay, PanelName

UNDER_PALENESS = 0.4  # A point under the plane is so much paler than one above it.
MOST_STEMS = 100  # More stems than this would hide their points.


def heights(frame: Frame) -> tuple[float, float]:
    """Return the ends of the upright axis, which holds still during a drag."""
    steady = frame.before_drag or frame
    return height_range(steady.analysis, frame.own_camera(PanelName.DATA).box)


def floor_and_guides(frame: Frame, room: Room) -> list[Mark]:
    best_fits = [Sheet(grid(frame, room).at(best), MUTED, GUIDE, dashed=True) for best in _best_fits(frame)]
    marks: list[Mark] = [KeepRoomFor(Footnotes(_key(frame))), FloorGrid(), SpaceAxes(), *best_fits]
    if (earlier := earlier_theta(frame)) is not None:
        marks.append(Sheet(grid(frame, room).at(earlier), INK, GUIDE, dashed=True))
    return marks


def fit_marks(frame: Frame, room: Room) -> list[Mark]:
    """Return the points under the plane, then the plane, and then the points above it."""
    theta, size = frame.drawn_thetas[0], point_size(frame.analysis.rows.all.m)
    ends = error_ends(frame, sampled_rows(frame.analysis.examples.m, errors_only=False), theta)
    held_out = held_out_ends(frame, theta)
    hollow = [Points(held_out.points, size, CARD, HELD_OUT)] if held_out else []
    if not frame.scene.view.shows(Overlay.LINE):
        return [*_stems(ends.points), Points(ends.points, size, POINTS, CARD), *hollow]
    is_under = ends.points[:, 2] < ends.ideals[:, 2]
    return [
        Points(ends.points[is_under], size, POINTS.paled(UNDER_PALENESS), CARD),
        *_other_planes(frame, room),
        Sheet(grid(frame, room).at(theta), run_colour(0), MEDIUM, is_filled=True),
        *error_marks(frame, _in_view(frame, room, ends), held_out and _in_view(frame, room, held_out)),
        Points(ends.points[~is_under], size, POINTS, CARD),
        *hollow,
        _notes(frame, room),
    ]


def _stems(points: Array) -> list[Mark]:
    """Tie each point to its place on the floor. Without a plane, nothing else shows where it stands."""
    if len(points) > MOST_STEMS:
        return []
    feet = points[:, :2]
    return [Errors(points, feet, POINTS.faded(0.35), THIN), Points(feet, 0.25, MUTED)]


def _key(frame: Frame) -> list[str]:
    return earlier_key(frame) + ([tr("Dashed: best fit")] if len(_best_fits(frame)) else [])


def _notes(frame: Frame, room: Room) -> Footnotes:
    """Say what the dashed rim is, and if no part of the plane is to be seen."""
    lines = _key(frame)
    h, (low, high) = grid(frame, room).at(frame.drawn_thetas[0])[..., 2], _heights(frame, room)
    if h.max() < low:
        lines.append(tr("The hypothesis is far below the points"))
    if h.min() > high:
        lines.append(tr("The hypothesis is far above the points"))
    return Footnotes(lines)


def middle_of_plane(frame: Frame) -> Array:
    """Return the point of the current hypothesis over the middle of the floor."""
    middle = frame.own_camera(PanelName.DATA).box.centre
    return np.append(middle, frame.analysis.current_model.predict(frame.drawn_thetas[0], middle))


@holds_still
def grid(frame: Frame, room: Room) -> HypothesisGrid:
    return HypothesisGrid(frame.analysis.current_model, room.box)


@holds_still
def _heights(frame: Frame, room: Room) -> tuple[float, float]:
    return heights(frame)


def _best_fits(frame: Frame) -> Array:
    minima, view = frame.analysis.minima, frame.scene.view
    return minima if view.shows(Overlay.BEST_FIT) and not view.withholds_bowl else minima[:0]


def _in_view(frame: Frame, room: Room, ends: ErrorEnds) -> ErrorEnds:
    """Cut errors off where the upright axis ends, as the plane is."""
    places, h = np.hsplit(ends.ideals, [2])
    return ErrorEnds(ends.points, np.hstack([places, np.clip(h, *_heights(frame, room))]))


def _other_planes(frame: Frame, room: Room) -> list[Mark]:
    """Return the rims of the other runs, of the θ under the pointer, and of the page's own run."""
    others = [
        (frame.drawn_thetas[place], run_colour(look_of(place, run)))
        for place, run in enumerate(frame.analysis.paths)
        if place > 0
    ]
    if (pointed := frame.pointed_theta) is not None:
        others.append((pointed, INK.faded(0.45)))
    if frame.ghost:
        others.append((frame.ghost.ghost_at(np.array([frame.step]))[0], GHOST))
    return [Sheet(grid(frame, room).at(theta), colour, MEDIUM) for theta, colour in others]
