"""A Theme gives the colour of each role. This module has the themes, and mixes their colours."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from gdviz.core.methods.rates import Zone
from gdviz.marks.looks import Colour, Role


class SurfaceColours(NamedTuple):
    """SurfaceColours holds the colours of a surface at its lowest, at its highest, and in shadow."""

    low: str
    high: str
    shadow: str


@dataclass(frozen=True)
class Theme:
    """A Theme has a colour for each job, written as "#RRGGBB"."""

    window: str
    card: str
    border: str
    highlight: str
    # These are for text. Each has a contrast of 7:1 on `window` and on `card`.
    ink: str
    muted: str
    accent: str
    current: str
    good: str
    bad: str
    yours: str  # Text about a student's own run has this.
    # These are for marks.
    points: str
    error: str
    held_out: str
    runs: tuple[str, ...]  # They follow Okabe and Ito's palette for colour-blind readers.
    valley: str
    peak: str
    contour: str
    surface: SurfaceColours

    @property
    def ghost(self) -> str:
        """Return the colour of a page's own run, behind a what-if."""
        return blend(self.muted, self.card, 0.4)

    def name_of(self, look: int) -> str:
        """Return the colour of a run's name, which is the run's own made dark enough for text."""
        return blend(self.runs[look], self.ink, 0.3)

    def resolve(self, colour: Colour) -> str:
        """Return the colour that this theme gives to a mark's role."""
        if colour.role is Role.RUN:
            plain = self.runs[colour.look]
        elif colour.role is Role.RUN_NAME:
            plain = self.name_of(colour.look)
        else:
            plain = getattr(self, colour.role)
        if colour.paleness:
            plain = blend(plain, self.card, colour.paleness)
        return plain if colour.opacity == 1 else faded(plain, colour.opacity)

    def zone(self, zone: Zone) -> str:
        """Return the colour of a zone of learning rates."""
        amber, red, green = "#E8B33A", "#D9544D", "#3FAF92"
        warnings = {Zone.SLOW: self.border, Zone.OVERSHOOTING: amber, Zone.DIVERGING: red}
        return warnings.get(zone, green)


THEMES = {
    "light": Theme(
        window="#F3F5F8",
        card="#FFFFFF",
        border="#CBD3DD",
        highlight="#FFF3D6",
        ink="#17202E",
        muted="#465162",
        accent="#005289",
        current="#8C3700",
        good="#005C3F",
        bad="#A01616",
        yours="#832366",
        points="#0072B2",
        error="#A8408A",
        held_out="#00805D",
        runs=("#D55E00", "#009E73", "#B5528C", "#003F7D", "#E69F00", "#2B9BDD", "#222222", "#A8408A"),
        valley="#F4F9FD",
        peak="#9CC5E3",
        contour="#6C9BBD",
        surface=SurfaceColours("#F2F8FD", "#4F9BD0", "#0B3558"),
    ),
    "dark": Theme(
        window="#0E1319",
        card="#171E27",
        border="#3B4757",
        highlight="#3A3318",
        ink="#F1F4F8",
        muted="#B9C4D2",
        accent="#86C8F5",
        current="#FFA766",
        good="#6FDDB5",
        bad="#FF9E96",
        yours="#F2A7DA",
        points="#56B4E9",
        error="#E79AC8",
        held_out="#2FD0A2",
        runs=("#FF8A3D", "#2FD0A2", "#E79AC8", "#9DB4FF", "#F0E442", "#56B4E9", "#FFFFFF", "#F2A7DA"),
        valley="#111B26",
        peak="#284B69",
        contour="#4F7FA6",
        surface=SurfaceColours("#2C5F8A", "#B5DDF7", "#08131F"),
    ),
}
# A sheet that will be photocopied has only black and greys.
PAPER = Theme(
    **dict.fromkeys(("window", "card", "border", "valley", "peak"), "#FFFFFF"),
    **dict.fromkeys(
        ("ink", "accent", "current", "good", "bad", "yours", "points", "error", "held_out"), "#000000"
    ),
    highlight="#EDEDED",
    muted="#333333",
    contour="#555555",
    runs=("#000000",) * 8,
    surface=SurfaceColours("#FFFFFF", "#999999", "#000000"),
)


@lru_cache(maxsize=1024)
def blend(first: str, second: str, share: float) -> str:
    """Return the colour that lies this share of the way from the first to the second."""
    channels = zip(_red_green_blue(first), _red_green_blue(second), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in channels)


def faded(colour: str, opacity: float) -> str:
    """Return a colour with this opacity in place of its own, written as Qt reads it: "#AARRGGBB"."""
    return f"#{round(255 * opacity):02x}{colour[-6:]}"


def _red_green_blue(colour: str) -> tuple[int, int, int]:
    parsed = QColor(colour)
    return parsed.red(), parsed.green(), parsed.blue()
