"""The panels as SVG, in a still layer and a moving one."""

import re
from zlib import crc32

from PySide6.QtCore import QRectF

from gdviz.app.export.svg import svg_of
from gdviz.app.state.workspace import Workspace
from gdviz.panels.catalogue import PANELS
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.style import Style
from gdviz.scene.view import PanelName

# In ems. A panel is narrow, so that it can be read on a phone, where they stand one above another.
WIDTH, WIDTH_ALONE, WIDEST = 29, 36, 56
HEIGHT, LOW = 25, 17

Size = tuple[int, int]


class Pictures:
    """Of one page. A still layer is painted again only when something in it has changed."""

    def __init__(self, workspace: Workspace, names: tuple[PanelName, ...], style: Style) -> None:
        self._workspace, self._style = workspace, style
        self._names = names
        self._renderers = [Renderer(PANELS[name]) for name in sorted(names, key=list(PANELS).index)]
        self.sizes: list[Size] = []
        for panel in (renderer.panel for renderer in self._renderers):
            width = min((WIDTH_ALONE if len(names) == 1 else WIDTH) * max(panel.weight, 1.0), WIDEST)
            height = HEIGHT if len(names) <= 2 else HEIGHT - 3 if panel.is_tall else LOW
            self.sizes.append((round(width * style.em), height * style.em))

    def layers(self) -> list[tuple[str, str]]:
        layers = []
        for renderer, size in zip(self._renderers, self.sizes, strict=True):
            renderer.show(self._workspace.frame, Placement(self._style, QRectF(0, 0, *size), self._names))
            still, moving = (_compact(svg_of(each.paint, size)) for each in (renderer.still, renderer.moving))
            layers.append((still, moving))
        return layers


def _compact(svg: str) -> str:
    """What is inside the svg element, without the half of it that draws nothing."""
    body = svg.partition("</desc>")[2].rpartition("</svg>")[0]
    body = re.sub(r'<g [^>]*>\s*</g>\s*|(?<=") font-(?:family|style)="[^"]*"', "", body)
    body = re.sub(
        r' (?:d|points|cx|cy)="[^"<>]*"(?=[^<>]*>)',
        lambda at: re.sub(r"(\.\d)\d+(?![\de])", r"\1", at[0]),
        body,
    )
    # Several layers are in the document at once, and each numbers its clips from 1.
    return re.sub(r'(id="|url\(#)clipPath(?=[^<>]*>)', rf"\1c{crc32(body.encode())}-", body)
