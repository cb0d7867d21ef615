"""A camera says which part of a plot is in view, and angles say where the surface is seen from."""

import math

from gdviz.core.base.record import Record
from gdviz.core.geometry.box import Box
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.view import PanelName


class Camera(Record, frozen=True):
    panel: PanelName
    box: Box
    zoomed: bool = False  # chosen by the user, so that edits leave it alone
    stretched: bool = False  # its axes were set apart, so they need not have equal units
    part: int = 0  # which of the three scalings, in the panel that compares them

    def __post_init__(self) -> None:
        if self.part not in range(3 if self.panel is PanelName.SCALINGS else 1):
            raise InputError(tr("The panel “{name}” has no part {part}.", name=self.panel, part=self.part))


class Angles(Record, frozen=True):
    """Where the surface is seen from, in degrees."""

    azimuth: float = -28.0
    elevation: float = 32.0

    def __post_init__(self) -> None:
        if not (math.isfinite(self.azimuth) and 0 <= self.elevation <= 90):
            raise InputError(tr("The surface is seen from an elevation of 0° to 90°."))

    def turned(self, right: float, up: float) -> "Angles":
        return Angles(self.azimuth + right, min(max(self.elevation + up, 5.0), 90.0))


FROM_ABOVE = Angles(0.0, 90.0)
