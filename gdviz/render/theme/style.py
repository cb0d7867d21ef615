"""A Theme gives the colours, and a Style the sizes. Every length is a multiple of the text's height, `em`."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from gdviz.core.methods.rates import Zone
from gdviz.marks.looks import Colour, Role, Width

# On a slide, runs differ by their dashes too. Each has a length and a period, in widths of the line.
DASHES = (None, (3.0, 6.0), (0.1, 2.6), (7.0, 10.5), (1.2, 4.5), (0.1, 5.0), (12.0, 15.5), (3.0, 6.0))
PRESENTED_WIDTH = 51  # While presenting, the window is at least so many ems wide.
WORKING_WIDTH, WORKING_HEIGHT = 76, 56  # Otherwise it has at least so many, unless the text would be tiny.
SMALLEST_EM = 12  # pixels


class SurfaceColours(NamedTuple):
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


@dataclass(frozen=True)
class Style:
    """A Style says how a picture is drawn: in what colours, how large, and for whom. Sizes are in pixels."""

    theme: Theme = THEMES["light"]
    em: int = 15
    presenting: bool = False
    slide: bool = False  # A slide is one sheet, with no cards and few ticks.
    printed: bool = False  # Nothing can be scrolled in an export.

    @classmethod
    def for_window(cls, theme: str, width: int, height: int, scale: float, presenting: bool) -> "Style":
        """Return a style whose text follows a window's size. While presenting, it is 28 pixels at 1080p."""
        if presenting:
            em = min(height * 28 / 1080, width / PRESENTED_WIDTH)
        else:
            em = max(min(height / WORKING_HEIGHT, width / WORKING_WIDTH), SMALLEST_EM)
        return cls(THEMES[theme], round(em * scale), presenting=presenting, slide=presenting)

    @property
    def small(self) -> float:
        """Return the size of ticks and notes, in ems. Nothing is small while presenting."""
        return 1.0 if self.presenting else 0.92

    @property
    def is_on_paper(self) -> bool:
        return self.printed and not self.presenting

    @property
    def background(self) -> str:
        return self.theme.card if self.slide else self.theme.window

    @property
    def hairline(self) -> float:
        """Return the width of axes and contours, which should not compete with the run."""
        return max(1.0, self.em / 14) if self.presenting else self.thin

    @property
    def gap(self) -> int:
        """Return the distance between two cards."""
        return round(self.em * (0.3 if self.presenting else 0.55))

    @property
    def thin(self) -> float:
        return self.em * 3 / 28 if self.presenting else max(1.0, self.em // 20)

    @property
    def medium(self) -> float:
        return self.em / 8

    @property
    def thick(self) -> float:
        return self.em / 5.2

    @property
    def guide(self) -> float:
        """Return the width of a dashed line to compare with, such as the best fit."""
        return max(self.thin, self.em / 10)

    def width_of(self, width: Width) -> float:
        """Return the width of a mark's line in pixels."""
        plain: float = getattr(self, width.weight)
        return plain * width.factor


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
