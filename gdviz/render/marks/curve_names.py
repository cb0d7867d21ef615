"""These functions write the name of each curve where the curve ends."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdviz.core.base.arrays import Array
from gdviz.marks.labels import CurveEnd, CurveNames
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped, corners, grown
from gdviz.render.canvas.lettering import LINE_HEIGHT
from gdviz.render.marks.easel import Easel
from gdviz.render.paragraphs.layout import paragraph
from gdviz.render.theme.colours import faded

GAP = 0.9  # A name stands so many ems from its curve's end.
# The margin takes the first share of the panel's width to keep names on one line, and the second at most.
ON_ONE_LINE, WIDEST = 0.3, 0.42


def margin_for(canvas: Canvas, labels: Sequence[tuple[str, str]], width: float) -> float:
    """Return the room that some names and their outcomes need, to the right of a plot."""
    if not labels:
        return 0.0
    needed = max(canvas.measure(_joined(name, outcome), bold=True) for name, outcome in labels)
    if needed > ON_ONE_LINE * width:
        needed = max(canvas.measure(text, bold=True) for label in labels for text in label)
    return min(needed, WIDEST * width) + GAP * canvas.em


def draw_curve_names(names: CurveNames, easel: Easel) -> None:
    canvas, pane, plot = easel.canvas, easel.pane, easel.canvas.bounds
    line_height, gap = LINE_HEIGHT * canvas.em, GAP * canvas.em
    area = QRectF(plot.topLeft(), QPointF(pane.area.right(), plot.bottom()))
    margin = margin_for(canvas, pane.plot.margin_for if pane.plot else (), pane.area.width())
    placed = [(end, _last_seen(easel.pixels(end.curve), plot)) for end in names.ends]
    placed.sort(key=lambda pair: pair[1][1])
    texts = [_lines(canvas, end, margin - gap) for end, _ in placed]
    if sum(map(len, texts)) * line_height > area.height():
        texts = [[end.name] for end, _ in placed]
    heights = [(len(lines) + 0.15) * line_height for lines in texts]
    tops = _moved_apart([pixel[1] - line_height / 2 for _, pixel in placed], heights, area)
    with canvas.within(grown(area, canvas.em)):
        for (end, pixel), lines, top in zip(placed, texts, tops, strict=True):
            left = pixel[0] + gap
            for index, text in enumerate(lines):
                canvas.text(
                    text,
                    (left, top + (index + 0.5) * line_height),
                    easel.colour(end.colour),
                    bold=text != end.outcome,
                    room=area.right() - left + canvas.em / 2,
                    backing=faded(canvas.theme.card, 0.8),
                )


def _last_seen(pixels: Array, rect: QRectF) -> Array:
    _, ends = clipped(pixels[:-1], pixels[1:], rect)
    return np.asarray(ends[-1] if len(ends) else np.clip(pixels[-1], *corners(rect)))


def _moved_apart(wanted_tops: list[float], heights: list[float], area: QRectF) -> list[float]:
    """Push labels down until none overlap, and then up until all are inside. They keep their order."""
    tops, highest_free = [], area.top()
    for wanted, height in zip(wanted_tops, heights, strict=True):
        tops.append(max(wanted, highest_free))
        highest_free = tops[-1] + height
    lowest_free = area.bottom()
    for index in reversed(range(len(tops))):
        tops[index] = min(tops[index], lowest_free - heights[index])
        lowest_free = tops[index]
    return tops


def _lines(canvas: Canvas, end: CurveEnd, room: float) -> list[str]:
    whole = _joined(end.name, end.outcome)
    if canvas.measure(whole, bold=True) <= room + 1:
        return [whole]
    # A number that is cut in two would read as two numbers, so a long word shrinks instead.
    name = paragraph((end.name,), room + 1, canvas.em, bold=True, cuts_words=False)
    lines = [line.text for line in name.lines]
    return [*lines, end.outcome] if end.outcome else lines


def _joined(name: str, outcome: str) -> str:
    return f"{name}: {outcome}" if outcome else name
