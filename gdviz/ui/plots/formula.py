"""Typeset formulas, put together from the SVG outlines that scripts/typeset.py made ahead of time."""

import json
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QByteArray, QRectF, QSizeF
from PySide6.QtSvg import QSvgRenderer

from gdviz.text.formulas import Formula
from gdviz.ui.canvas.canvas import Canvas

TYPESET_SIZE = 24  # pixels of text in the outlines
SPACE = 5  # between pieces and between lines, in the same pixels


def formula_height(formula: Formula, em: float) -> float:
    return _laid_out(formula)[1].height() * em / TYPESET_SIZE


def paint_formula(canvas: Canvas, formula: Formula, area: QRectF, em: float) -> None:
    """Centred in the area, with text of this height unless that is too large."""
    places, natural = _laid_out(formula)
    scale = min(em / TYPESET_SIZE, area.width() / natural.width(), area.height() / natural.height())
    if scale > 0:
        whole = QRectF(area.topLeft(), natural * scale)
        whole.moveCenter(area.center())
        for piece, place in places:
            target = QRectF(whole.topLeft() + place.topLeft() * scale, place.size() * scale)
            _renderer(piece, canvas.theme.ink).render(canvas.painter, target)


@lru_cache(maxsize=32)
def _laid_out(formula: Formula) -> tuple[list[tuple[str, QRectF]], QSizeF]:
    """Where each piece goes. In its outline, the baseline is at y = 0."""
    places, top, width = [], 0.0, 0.0
    for line in formula:
        boxes = [_renderer(piece, "black").viewBoxF() for piece in line]
        baseline, left = top - min(box.top() for box in boxes), 0.0
        for piece, box in zip(line, boxes, strict=True):
            places.append((piece, QRectF(left, baseline + box.top(), box.width(), box.height())))
            left += box.width() + SPACE
        top, width = baseline + max(box.bottom() for box in boxes) + SPACE, max(width, left - SPACE)
    return places, QSizeF(width, top - SPACE)


@lru_cache(maxsize=64)
def _renderer(piece: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(_outlines()[piece].replace("black", colour).encode()))


@cache
def _outlines() -> dict[str, str]:
    outlines: dict[str, str] = json.loads(files("gdviz.resources").joinpath("formulas.json").read_bytes())
    return outlines
