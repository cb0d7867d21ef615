"""The panels as SVG, in a still layer and a moving one."""

import re
from collections.abc import Callable
from functools import partial
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gdviz.app.export.svg import svg_of
from gdviz.app.panels import PANELS
from gdviz.app.state.workspace import Workspace
from gdviz.render.canvas.canvas import Canvas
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
        self._panels = [PANELS[name](workspace) for name in sorted(names, key=list(PANELS).index)]
        self._stills: list[str] = []
        self._shown: object = None
        self.sizes: list[Size] = []
        for panel in self._panels:
            panel.neighbours = names
            width = min((WIDTH_ALONE if len(names) == 1 else WIDTH) * max(panel.weight, 1.0), WIDEST)
            height = HEIGHT if len(names) <= 2 else HEIGHT - 3 if panel.tall else LOW
            self.sizes.append((round(width * style.em), height * style.em))

    def layers(self) -> list[tuple[str, str]]:
        workspace = self._workspace
        shown = (
            workspace.analysis,
            workspace.playhead.quiz,
            workspace.viewpoints.angles,
            workspace.viewpoints.cameras,
        )
        parts = list(zip(self._panels, self.sizes, strict=True))
        if shown != self._shown or any(panel.outgrown() for panel in self._panels):
            self._shown, self._stills = shown, [self._svg(panel.paint_still, size) for panel, size in parts]
        return list(
            zip(self._stills, (self._svg(panel.paint_moving, size) for panel, size in parts), strict=True)
        )

    def _svg(self, paint: Callable[[Canvas], object], size: Size) -> str:
        return _compact(svg_of(partial(self._paint, paint, size), size))

    def _paint(self, paint: Callable[[Canvas], object], size: Size, painter: QPainter) -> None:
        paint(Canvas(painter, self._style, QRectF(0, 0, *size)))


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
