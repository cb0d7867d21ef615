"""This module turns a frame's panels into SVG. Each has a still layer and a moving one."""

import re
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QRectF

from gdviz.analysis.frame import Frame
from gdviz.export.svg import svg_of
from gdviz.panels.catalogue import PANELS
from gdviz.render.arrangement import size_on_the_web
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.figure_page import Size
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.style import Style
from gdviz.scene.view import PanelName

_EMPTY_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")
_BETWEEN_TAGS = re.compile(r">\n+<")
_FONT = re.compile(r'(?<=") font-(?:family|style)="[^"]*"')  # The page's style sheet sets the font.
# The ending (?=[^<>]*>) makes sure that a match is inside a tag, and not in the user's text.
_COORDINATES = re.compile(r' (?:d|points|cx|cy)="[^"<>]*"(?=[^<>]*>)')
_CLIP_NAME = re.compile(r'(id="|url\(#)clipPath(?=[^<>]*>)')
_DECIMALS = re.compile(r"(\.\d)\d+(?![\de])")  # It keeps the first decimal, unless an exponent follows.


class SvgLayers(NamedTuple):
    """SvgLayers holds the two layers of a panel's picture, as SVG."""

    still: str
    moving: str


class SvgPanel:
    """An SvgPanel draws one panel of a page. It writes a still layer only when that has changed."""

    def __init__(self, name: PanelName, neighbours: tuple[PanelName, ...], style: Style) -> None:
        self._size = size_on_the_web(name, len(neighbours), style)
        self._placement = Placement(style, QRectF(0, 0, *self._size), neighbours)
        self._renderer = Renderer(PANELS[name])
        self._still: Canvas | None = None
        self._still_svg = ""

    def layers(self, frame: Frame) -> SvgLayers:
        self._renderer.show(frame, self._placement)
        if self._renderer.still is not self._still:
            self._still = self._renderer.still
            self._still_svg = _compact_svg(self._still, self._size)
        return SvgLayers(self._still_svg, _compact_svg(self._renderer.moving, self._size))


def _compact_svg(layer: Canvas, size: Size) -> str:
    """Return what is inside the layer's svg element, without the half of it that draws nothing."""
    svg = svg_of(layer.paint, size)
    body = svg.partition("</desc>")[2].rpartition("</svg>")[0]
    while _EMPTY_GROUP.search(body):  # A group that held only empty ones becomes empty itself.
        body = _EMPTY_GROUP.sub("", body)
    body = _FONT.sub("", body)
    body = _COORDINATES.sub(lambda attribute: _DECIMALS.sub(r"\1", attribute[0]), body)
    body = _BETWEEN_TAGS.sub("><", body)
    # Several layers are in the document at once, and each numbers its clips from 1.
    return _CLIP_NAME.sub(rf"\1c{crc32(body.encode())}-", body)
