"""These marks are words on a plot. The renderer finds each a place where it covers nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from gdviz.core.base.arrays import Array
from gdviz.core.geometry.contours import Contour
from gdviz.marks.looks import INK, Colour
from gdviz.marks.mark import Mark
from gdviz.text.typesetting.markup import Text


class Label(Mark, frozen=True):
    """A Label stands beside the first of its places that has room. If none has, it is left out."""

    text: str
    places: Array
    colour: Colour = INK
    bold: bool = False
    gaps: tuple[float, ...] = (0.7,)  # These distances are tried in turn. With 0 it stands on the place.


class LineLabel(Mark, frozen=True):
    """A LineLabel stands beside a line, as near to the line's end as there is room."""

    text: str
    line: Array
    colour: Colour


class GuideLabel(Mark, frozen=True):
    """A GuideLabel names a line that stays still, at a place that the moving lines keep clear of.

    It would otherwise seem to name one of those. Each line comes as a list of its pieces.
    """

    text: str
    guide: Sequence[Array]
    moving: Sequence[Array]
    colour: Colour
    key: str = ""  # If there is one, a plot that is crowded with lines writes it as a footnote instead.


class ContourLabels(Mark, frozen=True):
    """ContourLabels write the value of J along some of the contours."""

    contours: Sequence[Contour]


class Level(Mark, frozen=True):
    """A Level is a dashed line across the whole plot, with its name near one end."""

    value: float
    text: str
    has_line: bool = True
    is_named_at_left: bool = False


class Footnotes(Mark, frozen=True):
    """Footnotes are remarks along the lower edge of the plot, or along the upper one."""

    lines: Sequence[str]
    at_top: bool = False
    centred: bool = False


class Caption(Mark, frozen=True):
    """A Caption stands in the `caption_lines` above its plot, with a value at its right end."""

    forms: Sequence[str]  # Of these ever shorter forms of the words, the first to fit is used.
    colour: Colour
    value: str = ""
    working: str = ""  # It says where the value comes from, if the plot has a second line for that.


class Tip(Mark, frozen=True):
    """A Tip rings what the pointer is over, and gives its values. A class sees only the ring."""

    text: str
    point: Array


class Annotation(Mark, frozen=True):
    """An Annotation points at a thing, with words that stand wherever they cover least."""

    words: Text
    at: Array  # It is one point, or the points of a line, of which a place in view is chosen.
    colour: Colour
    has_ring: bool = True


class CurveEnd(NamedTuple):
    """A CurveEnd holds the words that stand at the end of one curve."""

    name: str
    outcome: str
    colour: Colour
    curve: Array  # The name stands where this is last seen.


class CurveNames(Mark, frozen=True):
    """CurveNames stand at the ends of their curves, and may reach into the plot's right margin."""

    ends: Sequence[CurveEnd]


class Message(Mark, frozen=True):
    """A Message is a sentence or two in the middle of a panel that has no plot."""

    text: str
    colour: Colour = INK


class KeepClear(Mark, frozen=True):
    """KeepClear draws nothing. It keeps later labels out of a square around each of its points."""

    points: Array
    size: float


class AvoidPoints(Mark, frozen=True):
    """AvoidPoints draws nothing. It keeps later labels off some points."""

    points: Array


class AvoidLine(Mark, frozen=True):
    """AvoidLine draws nothing. It keeps later labels off a line."""

    points: Array


class KeepRoomFor(Mark, frozen=True):
    """KeepRoomFor draws nothing. It keeps later labels out of the place that another mark will take."""

    mark: Mark
