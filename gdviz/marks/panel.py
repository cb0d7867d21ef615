"""A Panel is a set of pure functions that say what one picture shows, and what the pointer does to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gdviz.analysis.frame import Frame, Theta
from gdviz.core.base.arrays import Array
from gdviz.core.data.dataset import Column
from gdviz.core.geometry.box import Box
from gdviz.i18n import tr
from gdviz.marks.gestures import Drag, Hover, Spot
from gdviz.marks.looks import CURRENT, Colour
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room
from gdviz.marks.scales import LINEAR, Scale, Scales
from gdviz.scene.cameras import Angles
from gdviz.scene.view import PanelName


class Heading(NamedTuple):
    """A Heading is the line above a panel. Of its notes, which get ever shorter, the first to fit is used."""

    title: str
    notes: Sequence[str] = ()
    note_colour: Colour = CURRENT


class Axis(NamedTuple):
    """An Axis says what one side of a plot is called, and how values lie along it."""

    title: str
    scale: Scale = LINEAR
    column: Column | None = None  # If the axis shows a column of the data, limits are typed as its cells are.


class ThirdAxis(NamedTuple):
    """A ThirdAxis stands upright on a plot, whose other two axes then lie along the edges of a floor."""

    title: str
    low: float
    high: float
    angles: Angles  # The plot is seen from here.
    starts_at_floor: bool = False  # Otherwise it starts higher up, so that a surface does not hide the floor.


class Fact(NamedTuple):
    """A Fact is a named value that is written below a plot."""

    name: str
    value: str
    bold: bool = False


class Plot(NamedTuple):
    """A Plot is a pair of axes, and what stands around them. A panel may have several."""

    across: Axis
    up: Axis
    box: Box  # These positions must be in view.
    equal_units: bool = False
    lifts_low_points: bool = False  # If so, one too low to be seen, as 0 on a log axis, rests on the bottom.
    legend: tuple[tuple[str, int], ...] = ()  # Each run's name and look stand above the plot.
    margin_for: tuple[tuple[str, str], ...] = ()  # These names and outcomes need room on the right.
    title: str = ""  # It stands above the plot, to tell it from its neighbours.
    facts: tuple[Fact, ...] = ()  # They stand below the plot, one on each line.
    foot_height: float = 0.0  # So many ems below the plot are kept free for a Foot (see marks/foot.py).
    caption_lines: int = 0  # So many lines above the plot are kept free for a Caption.
    is_stacked: bool = False  # If so, the panel's plots stand one above another.
    third_axis: ThirdAxis | None = None  # With one, the plot is in three dimensions (see marks/space.py).

    @property
    def scales(self) -> Scales:
        return Scales(self.across.scale, self.up.scale)


def _no_marks(frame: Frame, room: Room) -> list[Mark]:
    return []


def _no_plots(frame: Frame, room: Room) -> list[Plot]:
    return []


def _no_hover(frame: Frame, room: Room, spot: Spot) -> Hover:
    return Hover()


def _no_drag(frame: Frame, room: Room, spot: Spot) -> None:
    return None


def _without_motion(frame: Frame) -> Frame:
    return frame.without_motion


def _same_box(frame: Frame, box: Box) -> Box:
    return box


def no_points_yet(frame: Frame) -> str:
    return tr("No points yet. Click on the data plot to add some.") if frame.analysis.is_empty else ""


@dataclass(frozen=True, kw_only=True)
class Panel:
    """A Panel needs only a title, a description, and one function that gives marks."""

    menu_title: str
    describe: Callable[[Frame], str]  # It says in a sentence what the picture shows, for a screen reader.

    # What it shows. still() and moving() are called once for each plot, or once if there is none.
    heading: Callable[[Frame, Room], Heading] | None = None  # With None, the heading is the menu's title.
    why_empty: Callable[[Frame], str] = no_points_yet  # If it gives a reason, that is all that is shown.
    still_frame: Callable[[Frame], Frame] = _without_motion  # It gives the frame for plots() and still().
    plots: Callable[[Frame, Room], Sequence[Plot]] = _no_plots
    # Its frame has no step. The marks that a drag is least likely to change should come first.
    still: Callable[[Frame, Room], Sequence[Mark]] = _no_marks
    moving: Callable[[Frame, Room], Sequence[Mark]] = _no_marks

    # What the pointer and the keys do. They reach a panel with plots only inside a plot.
    hover: Callable[[Frame, Room, Spot], Hover] = _no_hover
    grab: Callable[[Frame, Room, Spot], Drag | None] = _no_drag  # Without a drag, the plot pans.
    nudge_guess: Callable[[Frame, Room, Array], Theta] | None = None  # It moves the guess by so many ems.
    has_symbols: bool = False  # If so, the θ, α, J and so on in its text explain themselves.
    # These give the box for the panel's camera: after a zoom to some positions, and for typed limits.
    box_for_zoom: Callable[[Frame, Box], Box | None] = _same_box  # None refuses the zoom.
    box_for_limits: Callable[[Frame, Box], Box] = _same_box  # It raises InputError for impossible ones.

    # How it stands among the other panels
    is_zoomable: bool = False
    is_tall: bool = False  # A tall panel belongs in the upper row.
    weight: float = 1.0  # It sets the panel's share of a row's width.
    is_self_evident: bool = False  # If so, a lesson's page does without its title.
    alternatives: tuple[PanelName, ...] = ()  # Its tabs swap it for these panels.
    tab_title: str = ""  # Without one, its tab has the menu's title.
    buttons: tuple[str, ...] = ()  # These commands are in its header.
    options: tuple[str, ...] = ()  # These commands are in its menu.
