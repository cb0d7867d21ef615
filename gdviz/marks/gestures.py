"""A panel answers the pointer with values that say what should happen. The window makes it happen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Pointed, Theta
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.scene.cameras import Angles
from gdviz.scene.scene import Scene


class Spot(NamedTuple):
    """A Spot says where the pointer is on a panel."""

    at: Array  # This is its position along the plot's axes.
    rounded: Array  # This is the roundest position within a pixel, which one could have typed.
    row: int | None = None  # On a table, it is over this row.


class Cursor(Enum):
    """A Cursor is a shape of the pointer, which hints at what a press would do."""

    ARROW = auto()
    CROSS = auto()
    OPEN_HAND = auto()
    POINTING_HAND = auto()
    LEFT_AND_RIGHT = auto()
    UP_AND_DOWN = auto()


class Hover(NamedTuple):
    """A Hover says how the pointer looks at a spot, and what it is over there."""

    cursor: Cursor = Cursor.ARROW
    pointed: Pointed = Pointed()


@dataclass(frozen=True)
class Edit:
    """An Edit makes a new scene from the analysis as it was before the drag, which is undone as a whole."""

    change: Callable[[Analysis], Scene]


@dataclass(frozen=True)
class GoToStep:
    """GoToStep shows another step of the runs."""

    step: int


@dataclass(frozen=True)
class Answer:
    """An Answer is the user's guess at where the next step lands."""

    theta: Theta
    reveals: bool  # If so, the true place is then shown. If not, the user may guess again.


@dataclass(frozen=True)
class HoldView:
    """HoldView keeps the plot on a box, so that it does not move under a point that is being dragged."""

    box: Box


@dataclass(frozen=True)
class KeepAddingPoints:
    """After KeepAddingPoints, every click on the data plot adds a point."""


@dataclass(frozen=True)
class Turn:
    """A Turn shows a plot in three dimensions from other angles."""

    angles: Angles


@dataclass(frozen=True)
class AimProbe:
    """AimProbe turns the probe to so many degrees from the steepest way down."""

    angle: float


Action = Edit | GoToStep | Answer | HoldView | KeepAddingPoints | Turn | AimProbe


class Drag(NamedTuple):
    """A Drag says what a press of the left button does at once, and what each later move does."""

    at_once: Sequence[Action]
    on_move: Callable[[Spot], Sequence[Action]]
