"""Typeset formulas: the SVG outlines that scripts/typeset.py made ahead of time."""

from functools import lru_cache
from importlib.resources import files

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtSvg import QSvgRenderer

from gdviz.ui.canvas.canvas import Canvas

TYPESET_SIZE = 24  # pixels of text in the files


def formula_height(name: str, em: float) -> float:
    return _renderer(name, "black").viewBoxF().height() * em / TYPESET_SIZE


def paint_formula(canvas: Canvas, name: str, area: QRectF, em: float) -> None:
    """Centred in the area, with text of this height unless that is too large."""
    renderer = _renderer(name, canvas.theme.ink)
    natural = renderer.viewBoxF().size()
    scale = min(em / TYPESET_SIZE, area.width() / natural.width(), area.height() / natural.height())
    if scale > 0:
        target = QRectF(area.topLeft(), natural * scale)
        target.moveCenter(area.center())
        renderer.render(canvas.painter, target)


@lru_cache(maxsize=32)
def _renderer(name: str, colour: str) -> QSvgRenderer:
    svg = files("gdviz.resources").joinpath(f"formulas/{name}.svg").read_text("utf-8")
    return QSvgRenderer(QByteArray(svg.replace("black", colour).encode()))
