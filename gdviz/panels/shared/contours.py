"""This module traces the contours of J for the panels that show them, and keeps them between frames."""

from gdviz.core.geometry.contours import Contour, Plane
from gdviz.marks.room import Room


def contours_in_view(plane: Plane, room: Room, roughly: bool) -> list[Contour]:
    """Return the contours within a plot's box. They are kept while only the runs or the angles change."""
    return room.memory.recall(
        Contour, (plane.key, room.box, roughly), lambda: plane.contours(room.box, roughly)
    )
