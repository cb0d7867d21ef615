"""A panel's typeset formula, of one or more lines."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF

from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.outlines import paint_outline
from gdviz.text.formulas import LatexLines
from gdviz.text.typesetting.outline import EM, Outline
from gdviz.text.typesetting.typeset import outline

LINE_GAP = 0.25 * EM


def formula_height(formula: LatexLines, em: float) -> float:
    return _laid_out(formula)[1].height() * em / EM


def paint_formula(canvas: Canvas, formula: LatexLines, area: QRectF, em: float) -> None:
    """Paint it centred in the area, with text of this height unless that is too large."""
    places, natural = _laid_out(formula)
    scale = min(em / EM, area.width() / natural.width(), area.height() / natural.height())
    if scale > 0:
        whole = QRectF(area.topLeft(), natural * scale)
        whole.moveCenter(area.center())
        for line, place in places:
            target = QRectF(whole.topLeft() + place.topLeft() * scale, place.size() * scale)
            paint_outline(canvas.painter, line, target, canvas.theme.ink, canvas.theme)


@lru_cache(maxsize=32)
def _laid_out(formula: LatexLines) -> tuple[list[tuple[Outline, QRectF]], QSizeF]:
    """Return each line with its place, and the size of the whole."""
    places, top = [], 0.0
    for line in map(outline, formula):
        _, _, width, height = line.box
        places.append((line, QRectF(0, top, width, height)))
        top += height + LINE_GAP
    return places, QSizeF(max(place.width() for _, place in places), top - LINE_GAP)
