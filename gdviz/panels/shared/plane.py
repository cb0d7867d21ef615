"""This module has what is shared by the panels that show J over the plane of two θ."""

import numpy as np

from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour, Plane
from gdviz.core.geometry.level_lines import LevelLines
from gdviz.marks.panel import Heading
from gdviz.marks.room import Room, holds_still
from gdviz.reports.cost_words import cost_title
from gdviz.text.numbers import number

SAME_LEVEL = 1e-3  # Two costs that differ by less than this share are on one contour.
ENDLESS = 1_000  # A line that runs for so many widths of the plot seems to have no end.


@holds_still
def heading(frame: Frame, room: Room) -> Heading:
    return Heading(cost_title(frame.names, frame.scene.view.pair))


def description_fields(frame: Frame) -> dict[str, str]:
    """Return the name of the cost, and the run's θ and J, for the blanks of a panel's description."""
    now, names, pair = frame.now[0], frame.names, frame.scene.view.pair
    return {
        "cost": cost_title(names, pair),
        "theta": names.some(now.theta.tolist(), pair),
        "value": number(now.cost),
    }


def contours_in_view(plane: Plane, room: Room, roughly: bool) -> list[Contour]:
    """Return the contours within a plot's box. They are kept while only the runs or the angles change."""
    return room.memory.recall(
        Contour, (plane.key, room.box, roughly), lambda: plane.contours(room.box, roughly)
    )


def contour_of_the_starts(frame: Frame, room: Room) -> list[Array]:
    """Return the pieces of the contour that joins a page's starts, if it has several with the same J."""
    analysis = frame.analysis
    if not frame.is_on_a_page or frame.reshapes_cost or not fills_the_plane(frame):
        return []
    thetas = np.array([analysis.in_view_units(run, run.start) for run in analysis.paths])
    starts = np.unique(thetas[:, frame.scene.view.pair], axis=0)
    costs = np.asarray(analysis.plane.value(starts))
    if len(starts) < 2 or not np.allclose(costs, costs[0], rtol=SAME_LEVEL, atol=0):
        return []
    return list(LevelLines(analysis.plane, room.box).through(starts[0]))


def fills_the_plane(frame: Frame) -> bool:
    """Tell whether every θ that descent may change is one of the two on the plane."""
    return set(np.flatnonzero(frame.analysis.objective.free).tolist()) <= set(frame.scene.view.pair)


def endless_line(room: Room, point: Array, direction: Array) -> Array:
    """Return the ends of a line through a point, which lie far beyond the plot."""
    far = room.from_ems(ENDLESS * room.width * room.one_em_along(direction))
    return np.array([point - far, point + far])
