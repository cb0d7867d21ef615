"""Typeset formulas, put together from the SVG outlines that scripts/typeset.py made ahead of time."""

from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
from PySide6.QtCore import QRectF, QSizeF

from gdviz.text.formulas import Formula
from gdviz.text.outline import Outline, StoredOutlines
from gdviz.text.typeset import SIZE
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.slides.outlines import paint_outline

SPACE = 5  # between pieces and between lines, in the outlines' pixels


def formula_height(formula: Formula, em: float) -> float:
    return _laid_out(formula)[1].height() * em / SIZE


def paint_formula(canvas: Canvas, formula: Formula, area: QRectF, em: float) -> None:
    """Centred in the area, with text of this height unless that is too large."""
    places, natural = _laid_out(formula)
    scale = min(em / SIZE, area.width() / natural.width(), area.height() / natural.height())
    if scale > 0:
        whole = QRectF(area.topLeft(), natural * scale)
        whole.moveCenter(area.center())
        for piece, place in places:
            target = QRectF(whole.topLeft() + place.topLeft() * scale, place.size() * scale)
            paint_outline(canvas.painter, _outlines()[piece], target, canvas.theme.ink, canvas.theme)


@lru_cache(maxsize=32)
def _laid_out(formula: Formula) -> tuple[list[tuple[str, QRectF]], QSizeF]:
    """Where each piece goes. In its outline, the baseline is at y = 0."""
    places, top, width = [], 0.0, 0.0
    for line in formula:
        boxes = [QRectF(*_outlines()[piece].box) for piece in line]
        baseline, left = top - min(box.top() for box in boxes), 0.0
        for piece, box in zip(line, boxes, strict=True):
            places.append((piece, QRectF(left, baseline + box.top(), box.width(), box.height())))
            left += box.width() + SPACE
        top = baseline + max(box.bottom() for box in boxes) + SPACE
        width = max(width, left - SPACE)
    return places, QSizeF(width, top - SPACE)


@cache
def _outlines() -> dict[str, Outline]:
    content = files("gdviz.resources").joinpath("formulas.json").read_bytes()
    stored = msgspec.json.decode(content, type=StoredOutlines)
    return {outline.latex: replace(outline, paths=stored.paths) for outline in stored.outlines}
