"""This module lays a panel's plots out in its body, and draws their axes and what stands around them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.marks.panel import Plot
from gdviz.marks.room import UNIT_SQUARE, Memory, Room
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.marks.curve_names import margin_for
from gdviz.render.marks.easel import Pane
from gdviz.render.marks.runs import draw_run_marker
from gdviz.render.plots.axes import Axes


def draw_panes(
    canvas: Canvas, body: QRectF, plots: Sequence[Plot], room: Room, memories: dict[int, Memory]
) -> list[Pane]:
    """Draw the plots side by side, and return a pane for each. Each part has a memory of its own."""
    if not plots:
        return [Pane(body, Axes(body, UNIT_SQUARE), room)]
    width = (body.width() - (len(plots) - 1) * canvas.em) / len(plots)
    panes = []
    for part, plot in enumerate(plots):
        area = QRectF(body.left() + part * (width + canvas.em), body.top(), width, body.height())
        axes = _draw_plot(canvas, area, plot)
        inside = replace(
            room,
            width=axes.rect.width() / canvas.em,
            height=axes.rect.height() / canvas.em,
            box=axes.box,
            part=part,
            memory=memories.setdefault(part, Memory()),
        )
        panes.append(Pane(area, axes, inside, plot))
    return panes


def _draw_plot(canvas: Canvas, area: QRectF, plot: Plot) -> Axes:
    area = area.adjusted(0, 0, -margin_for(canvas, plot.margin_for, area.width()), 0)
    if plot.legend:
        area = _draw_legend(canvas, area, plot.legend)
    return Axes.draw(canvas, area, plot.box, plot.across, plot.up, plot.equal_units)


def _draw_legend(canvas: Canvas, area: QRectF, legend: Sequence[tuple[str, int]]) -> QRectF:
    """Draw the key to the runs at the top of an area, in half of it at most, and return what is left."""
    em, size = canvas.em, canvas.style.small
    marker_room = line_height = 1.3 * em
    x, y = area.left(), area.top() + 0.6 * em
    for name, look in legend:
        width = min(canvas.measure(name, size), area.width() - marker_room)
        if x + marker_room + width > area.right() + 1:
            x, y = area.left(), y + line_height
        if y > area.center().y():
            break
        draw_run_marker(canvas, look, np.array([x + 0.5 * em, y]))
        canvas.text(name, (x + marker_room, y), canvas.theme.ink, size=size, room=width + 1)
        x += marker_room + width + em
    bottom = min(y, area.center().y()) + 0.9 * em
    return area.adjusted(0, bottom - area.top(), 0, 0)
