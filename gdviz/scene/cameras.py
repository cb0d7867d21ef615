"""A camera says which part of a plot is in view, and angles say where the surface is seen from."""

import math
from collections.abc import Iterable

from gdviz.core.base.record import Record
from gdviz.core.geometry.box import Box
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.view import PanelName

SCALINGS_SIDE_BY_SIDE = 3
LOWEST_TURN = 5.0  # dragging turns the surface no nearer to edge-on than this elevation
OVERHEAD = 90.0


class Camera(Record, frozen=True):
    """A Camera is the box of one plot that is in view."""

    panel: PanelName
    box: Box
    zoomed: bool = False  # whether the user chose it, so that edits leave it alone
    stretched: bool = False  # whether its axes were set apart, so that they need not have equal units
    part: int = 0  # which of the three scalings, in the panel that compares them

    def __post_init__(self) -> None:
        parts = SCALINGS_SIDE_BY_SIDE if self.panel is PanelName.SCALINGS else 1
        if self.part not in range(parts):
            raise InputError(tr("The panel “{name}” has no part {part}.", name=self.panel, part=self.part))


def camera_of(cameras: Iterable[Camera], panel: PanelName, part: int) -> Camera | None:
    """Return the camera that is on one of a panel's plots, if any is."""
    return next((each for each in cameras if each.panel is panel and each.part == part), None)


class Angles(Record, frozen=True):
    """Angles say where the surface is seen from, in degrees."""

    azimuth: float = -28.0
    elevation: float = 32.0

    def __post_init__(self) -> None:
        if not (math.isfinite(self.azimuth) and 0 <= self.elevation <= OVERHEAD):
            raise InputError(tr("The surface is seen from an elevation of 0° to 90°."))

    def turned(self, right: float, up: float) -> "Angles":
        """Turn by these many degrees, as far as the surface can be tilted."""
        elevation = min(max(self.elevation + up, LOWEST_TURN), OVERHEAD)
        return Angles(self.azimuth + right, elevation)


FROM_ABOVE = Angles(azimuth=0.0, elevation=OVERHEAD)
