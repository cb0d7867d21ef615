"""The view of a scene says which panels are shown, and what they draw. It changes no number."""

import math
from collections.abc import Hashable
from enum import StrEnum
from typing import Self

from gdviz.core.base.record import Record
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.comparison import Compared, Value, check_values


class PanelName(StrEnum):
    """Each name is that of a file in gdviz/panels. Panels stand on screen, and in menus, in this order."""

    DATA = "data"
    CONTOUR = "contour"
    SURFACE = "surface"
    SLICE = "slice"
    SCALINGS = "scalings"
    COMPARE = "compare"
    DIRECTIONS = "directions"
    STEEPEST = "steepest"
    COST = "cost"
    SWEEP = "sweep"
    LOSS = "loss"
    WEIGHTS = "weights"
    NORMAL = "normal"
    STEP = "step"
    WORKSHEET = "worksheet"
    CODE = "code"
    EXAMPLES = "examples"
    RUNS = "runs"
    CHECK = "check"


IN_COLUMNS = {PanelName.SCALINGS, PanelName.COMPARE}  # Each shows several runs, none of them the current one.
COST_VIEWS = PanelName.SURFACE, PanelName.SLICE, PanelName.CONTOUR
NEED_DATA = {
    PanelName.DATA,
    PanelName.SCALINGS,
    PanelName.WORKSHEET,
    PanelName.EXAMPLES,
    PanelName.SWEEP,
    PanelName.LOSS,
}


class Overlay(StrEnum):
    """An overlay is drawn over the data, or over a picture of J, if the user wants it."""

    LINE = "line"
    RESIDUALS = "residuals"
    SQUARES = "squares"
    BEST_FIT = "best-fit"
    PREDICTION = "prediction"
    PATH = "path"
    BASINS = "basins"
    TRIED = "tried"  # Each start that has been tried leaves a dot, and the bowl waits for enough of them.


class Hidden(StrEnum):
    """A page of a lesson can keep these things back until their time."""

    MINIMUM = "minimum"
    FUTURE = "future"  # the path and the curve to come, and the verdict
    READOUT = "readout"
    GRADIENT = "gradient"
    HEADINGS = "headings"  # above the plots
    NAMES = "names"  # of the runs, which get letters


GIVE_THE_BOWL_AWAY = Hidden.MINIMUM, Hidden.FUTURE, Hidden.GRADIENT
ENOUGH_TRIED = 7  # The bowl shows after so many tries.
MOST_TRIED = 60  # Only so many of the latest are kept.


class Curve(StrEnum):
    """The cost panel can plot one of these quantities against the steps."""

    COST = "cost"
    EXCESS = "excess"
    STEP_LENGTH = "step-length"
    THETA = "theta"


class Swept(StrEnum):
    """The held-out J can be plotted against one of these fields of a Fit."""

    DEGREE = "degree"
    L2 = "l2"


class Notation(StrEnum):
    """A course writes either θ and h, or w, b and f."""

    THETA = "theta"
    WB = "wb"


# A line's contour has its axes in the order in which its pair is written: (θ₀, θ₁), but (w, b).
AXES_OF_A_LINE = {Notation.THETA: (0, 1), Notation.WB: (1, 0)}


class View(Record, frozen=True):
    """A View holds the panels, what is drawn and hidden in them, and what their axes show."""

    # The most important come first, since a small screen presents only the first two.
    panels: tuple[PanelName, ...] = (PanelName.DATA, PanelName.CONTOUR, PanelName.COST, PanelName.STEP)
    maximised: PanelName | None = None
    overlays: tuple[Overlay, ...] = (
        Overlay.LINE,
        Overlay.RESIDUALS,
        Overlay.BEST_FIT,
        Overlay.PREDICTION,
        Overlay.PATH,
    )
    hidden: tuple[Hidden, ...] = ()
    notation: Notation = Notation.THETA

    against_actual: bool = False  # whether two features get predicted against actual, and not a plane
    tried: tuple[tuple[float, ...], ...] = ()  # the starts that have been left, in original units

    pair: tuple[int, int] = (0, 1)  # the θ across the contour, and the θ up it
    along: int = 1  # the θ of the slice
    equal_units: bool | None = None  # with None, they are equal whenever the contour stays readable

    curve: Curve = Curve.COST
    against_rows: bool = False  # whether progress is counted in the rows that have been read
    log_steps: bool | None = None  # with None, long runs get a logarithmic axis
    log_values: bool = True
    swept: Swept = Swept.DEGREE

    step_parts: bool = False  # whether the directions panel charts each step's parts, and not the distances

    compared: Compared = Compared.ALPHA  # the setting that stands side by side
    compared_values: tuple[Value, ...] = ()  # with none, some are chosen around the scene's own

    def __post_init__(self) -> None:
        check_values(self.compared, self.compared_values)
        if len(self.tried) > MOST_TRIED or not all(math.isfinite(x) for theta in self.tried for x in theta):
            raise InputError(tr("At most {most} tried starts are kept, all of them finite.", most=MOST_TRIED))

    def shows(self, overlay: Overlay) -> bool:
        return overlay in self.overlays

    def hides(self, thing: Hidden) -> bool:
        return thing in self.hidden or (thing in GIVE_THE_BOWL_AWAY and self.withholds_bowl)

    @property
    def withholds_bowl(self) -> bool:
        """Tell whether J is drawn only as the dots of the starts that have been tried."""
        return len(self.tried) < ENOUGH_TRIED and self.shows(Overlay.TRIED)

    @property
    def theta_axes(self) -> Hashable:
        """Return a value that is equal for two views whose pictures of J have the same axes."""
        return self.pair, self.along, self.equal_units

    @property
    def curve_axes(self) -> Hashable:
        """Return a value that is equal for two views whose cost curves have the same axes."""
        return self.curve, self.against_rows, self.log_values, self.swept

    def without_presentation(self) -> Self:
        """Blank out the fields that only choose what is in sight and how it is written."""
        return self.but(
            panels=(),
            maximised=None,
            overlays=(),
            hidden=(),
            notation=Notation.THETA,
            tried=(),
            log_steps=None,
            log_values=True,
        )
