"""A Style gives the sizes of a picture. Every length is a multiple of the text's height, `em`."""

from dataclasses import dataclass

from gdviz.marks.looks import Width
from gdviz.render.theme.colours import THEMES, Theme

# On a slide, runs differ by their dashes too. Each has a length and a period, in widths of the line.
DASHES = (None, (3.0, 6.0), (0.1, 2.6), (7.0, 10.5), (1.2, 4.5), (0.1, 5.0), (12.0, 15.5), (3.0, 6.0))
PRESENTED_WIDTH = 51  # While presenting, the window is at least so many ems wide.
WORKING_WIDTH, WORKING_HEIGHT = 76, 56  # Otherwise it has at least so many, unless the text would be tiny.
SMALLEST_EM = 12  # pixels


@dataclass(frozen=True)
class Style:
    """A Style says how a picture is drawn: in what colours, how large, and for whom. Sizes are in pixels."""

    theme: Theme = THEMES["light"]
    em: int = 15
    presenting: bool = False
    slide: bool = False  # A slide is one sheet, with no cards and few ticks.
    printed: bool = False  # Nothing can be scrolled in an export.
    bare: bool = False  # A bare export has only its panels, with no page around them.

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
