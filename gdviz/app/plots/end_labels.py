"""The names of curves, each where its curve ends."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from gdviz.core.base.arrays import Array
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.lettering import LINE_HEIGHT, wrapped
from gdviz.render.theme.style import faded

GAP = 0.9  # ems from the curve's end
ON_ONE_LINE, WIDEST = 0.3, 0.42  # shares of the panel's width


@dataclass(frozen=True)
class EndLabel:
    name: str
    outcome: str
    colour: str
    end: Array


def margin_for(canvas: Canvas, labels: list[tuple[str, str]], width: float) -> float:
    """The room that these names and outcomes need, to the right of the plot."""
    whole = max(canvas.measure(_joined(name, outcome), bold=True) for name, outcome in labels)
    parts = max(canvas.measure(text, bold=True) for label in labels for text in label)
    return min(whole if whole <= ON_ONE_LINE * width else parts, WIDEST * width) + GAP * canvas.em


def paint_end_labels(canvas: Canvas, labels: list[EndLabel], area: QRectF, margin: float) -> None:
    """Those that would collide are moved apart, and stay in their order."""
    line, gap = LINE_HEIGHT * canvas.em, GAP * canvas.em
    labels = sorted(labels, key=lambda label: label.end[1])
    texts = [_lines(canvas, label, margin - gap) for label in labels]
    if sum(map(len, texts)) * line > area.height():
        texts = [[label.name] for label in labels]
    heights = [(len(lines) + 0.15) * line for lines in texts]
    tops, floor = [], area.top()
    for label, height in zip(labels, heights, strict=True):
        tops.append(max(label.end[1] - line / 2, floor))
        floor = tops[-1] + height
    ceiling = area.bottom()
    for index in reversed(range(len(labels))):
        ceiling = tops[index] = min(tops[index], ceiling - heights[index])
    for label, lines, top in zip(labels, texts, tops, strict=True):
        left, backing = label.end[0] + gap, faded(canvas.theme.card, 0.8)
        for place, text in enumerate(lines):
            at, room = (left, top + (place + 0.5) * line), area.right() - left + canvas.em / 2
            canvas.text(text, at, label.colour, bold=text != label.outcome, room=room, backing=backing)


def _lines(canvas: Canvas, label: EndLabel, room: float) -> list[str]:
    whole = _joined(label.name, label.outcome)
    if canvas.measure(whole, bold=True) <= room + 1:
        return [whole]
    return [*wrapped(label.name, room + 1, canvas.em, bold=True), *filter(None, [label.outcome])]


def _joined(name: str, outcome: str) -> str:
    return f"{name}: {outcome}" if outcome else name
