"""This module paints typeset mathematics in a theme's colours."""

import re
from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from gdviz.render.theme.colours import Theme
from gdviz.text.typesetting.outline import Outline, definitions

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_PAINT = re.compile(r'(?P<attribute>fill|stroke)="(?!none)(?P<colour>[^"]*)"')


def colours_of(theme: Theme) -> dict[str, str]:
    """Return the colour for each name that a formula may use. Each is that of a thing in the plots."""
    return {
        "orange": theme.runs[0],
        "blue": theme.points,
        "purple": theme.error,
        "green": theme.held_out,
        "red": theme.bad,
        "grey": theme.ghost,
    }


def coloured(outline: Outline, ink: str, theme: Theme) -> str:
    """Return an outline's SVG with the theme's colours for the named ones, and the ink for all else."""
    colours = colours_of(theme)

    def repainted(match: re.Match[str]) -> str:
        colour = colours.get(match["colour"], ink)
        return f'{match["attribute"]}="{colour}"'

    return _PAINT.sub(repainted, outline.body)


def paint_outline(painter: QPainter, outline: Outline, place: QRectF, ink: str, theme: Theme) -> None:
    _svg_renderer(outline, ink, theme).render(painter, place)


@lru_cache(maxsize=256)
def _svg_renderer(outline: Outline, ink: str, theme: Theme) -> QSvgRenderer:
    svg = outline.svg(definitions(outline.glyphs) + coloured(outline, ink, theme), NAMESPACES)
    return QSvgRenderer(QByteArray(svg.encode()))
