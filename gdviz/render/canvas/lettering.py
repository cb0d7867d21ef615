"""Lines of text, measured and given their places. Nothing here paints."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTextLayout

from gdviz.render.canvas.shapes import Pixel
from gdviz.render.theme.fonts import font, metrics
from gdviz.render.theme.style import Style
from gdviz.text.printable import printable

LINE_HEIGHT = 1.2
SMALLEST_SHRINK = 0.72
MOST_LETTERS = 1_000
# An anchor is the share of a text's width and height that lies left of and above its position.
Anchor = tuple[float, float]
LEFT, CENTRE, RIGHT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5)


class Written(NamedTuple):
    text: str
    rect: QRectF
    pixels: int
    colour: str = ""
    bold: bool = False

    @property
    def reach(self) -> QRectF:
        """Return the line's rectangle, grown to hold the parts of letters that stick out."""
        spill = self.pixels / 4
        return self.rect.adjusted(-spill, -spill, spill, spill)


def placed(
    style: Style, text: str, at: Pixel, colour: str, anchor: Anchor, size: float, bold: bool, room: float
) -> Written:
    """Too wide for the room, it shrinks a little, unless presenting, and is cut short."""
    text, pixels = _drawable(text), round(style.em * size)
    width = advance(text, pixels, bold)
    if width > max(room, 0):
        smallest = min(pixels, style.em) if style.presenting else pixels * SMALLEST_SHRINK
        pixels = max(int(max(pixels * room / width, smallest)), 1)
        text = metrics(pixels, bold).elidedText(text, Qt.TextElideMode.ElideRight, max(room, 0) + 1)
        width = advance(text, pixels, bold)
    height = pixels * LINE_HEIGHT
    rect = QRectF(at[0] - anchor[0] * width, at[1] - anchor[1] * height, width, height)
    return Written(text, rect, pixels, colour, bold)


def _drawable(text: str) -> str:
    """Cut off what no line could show, since measuring it is slow, and replace what no font has."""
    text = text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]}…"
    return text if text.isprintable() else printable(text)


@lru_cache(maxsize=64)
def wrapped(text: str, width: float, pixels: int, bold: bool = False) -> list[str]:
    """The lines of a paragraph."""
    layout, lines = QTextLayout(text, font(pixels, bold)), []
    units = text.encode("utf-16-le", "replace")  # which Qt counts in
    layout.beginLayout()
    while text and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append(units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le").rstrip())
    layout.endLayout()
    return lines


@lru_cache(maxsize=4096)
def advance(text: str, pixels: int, bold: bool) -> float:
    return metrics(pixels, bold).horizontalAdvance(text)
