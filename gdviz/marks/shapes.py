"""These marks are plain shapes: lines, points, arrows, bars, regions and images."""

from collections.abc import Sequence

from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour
from gdviz.marks.looks import CARD, INK, MEDIUM, Colour, Width
from gdviz.marks.mark import Mark


class Line(Mark, frozen=True):
    """A Line joins its points in order."""

    points: Array
    colour: Colour
    width: Width = MEDIUM
    dashed: bool = False
    is_graph: bool = False  # A graph of a function keeps its place across, however far up or down it goes.
    is_avoided: bool = False  # If so, later labels keep clear of it.


class Upright(Mark, frozen=True):
    """An Upright is a line from the bottom of the plot to the top. Labels keep clear of it."""

    across: float
    colour: Colour
    width: Width = MEDIUM


class Points(Mark, frozen=True):
    """Points are filled symbols, all alike."""

    points: Array
    size: float
    colour: Colour
    edge: Colour | None = None
    symbol: str = "o"
    is_avoided: bool = False
    overhangs: bool = False  # If so, a point on the plot's edge is drawn whole, and one beyond it not at all.


def stars(points: Array) -> Points:
    """Return the mark of some minima."""
    return Points(points, 1.35, INK, CARD, "star")


class Rings(Mark, frozen=True):
    """Rings are circles around points. Their size is their diameter."""

    points: Array
    size: float
    colour: Colour
    width: Width = MEDIUM


class Arrow(Mark, frozen=True):
    """An Arrow points from its tail to its tip. One that is too short to be seen is left out."""

    tail: Array
    tip: Array
    colour: Colour
    is_avoided: bool = False


class Region(Mark, frozen=True):
    """A Region fills what its outlines enclose."""

    outlines: Sequence[Array]
    colour: Colour


class Bars(Mark, frozen=True):
    """Bars stand on a baseline, or hang from it, and each ends at one of the points."""

    points: Array
    colour: Colour
    breadth: float = 0.7  # It is in the plot's units, but no bar is thinner than a hairline.
    baseline: float = 0.0
    are_horizontal: bool = False  # If so, they reach across from an upright baseline.


class Errors(Mark, frozen=True):
    """Errors are upright lines, each from an example to where that example would be with no error."""

    points: Array
    ideals: Array
    colour: Colour
    width: Width
    point_size: float = 0.0  # Each line begins at the rim of its point, which should stay whole.


class Squares(Mark, frozen=True):
    """Squares stand on the errors, and look square on the screen, so their areas show the squared errors."""

    points: Array
    ideals: Array
    fill: Colour
    edge: Colour


class Contours(Mark, frozen=True):
    """Contours shade the whole plot by the height of J, with a line at each level."""

    contours: Sequence[Contour]


class Density(Mark, frozen=True):
    """A Density shows too many points for symbols as an image, in which each outlier is still a dot."""

    across: Array
    up: Array
    colour: Colour


class Shading(Mark, frozen=True):
    """A Shading is an image over the whole plot, of the probability of the second of two classes.

    The probabilities are on an even grid from the bottom left corner to the top right, or on a single row.
    """

    probabilities: Array
    colours: tuple[Colour, Colour]
    opacity: float  # It has this opacity where a class is certain, and is clear where both are as likely.
