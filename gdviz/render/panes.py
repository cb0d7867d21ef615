"""This module lays a panel's plots out in its body, and draws their axes and what stands around them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF

from gdviz.marks.panel import Fact, Plot
from gdviz.marks.room import UNIT_SQUARE, Room
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.marks.curve_names import margin_for
from gdviz.render.marks.easel import Pane
from gdviz.render.marks.runs import draw_run_marker
from gdviz.render.plots.axes import TITLE_WIDTH, Axes
from gdviz.render.space.space import Space

LINE_SPACING = 1.4  # A plot's title and each of its facts take so many ems.
CAPTION_GAP = 0.3  # So many ems keep a caption clear of the label of the highest tick.


def draw_panes(canvas: Canvas, body: QRectF, plots: Sequence[Plot], room: Room) -> list[Pane]:
    """Draw the plots, and return a pane for each. Each part has a memory of its own."""
    if not plots:
        return [Pane(body, Axes(body, UNIT_SQUARE), room)]
    panes = []
    for part, (plot, area) in enumerate(zip(plots, _areas(body, plots, canvas.em), strict=True)):
        axes = _draw_plot(canvas, area, plot)
        space = Space(axes.rect, canvas.em, axes.box, plot.third_axis) if plot.third_axis else None
        inside = replace(
            room,
            width=axes.rect.width() / canvas.em,
            height=axes.rect.height() / canvas.em,
            box=axes.box,
            part=part,
            memory=room.memory.of_part(part),
        )
        panes.append(Pane(area, axes, inside, plot, space))
    return panes


def _areas(body: QRectF, plots: Sequence[Plot], em: float) -> list[QRectF]:
    """Share the body out so that the plots are equally large, whether or not an upright axis has a title."""
    if plots[0].is_stacked:
        height = body.height() / len(plots)
        return [QRectF(body.left(), body.top() + k * height, body.width(), height) for k in range(len(plots))]
    for_titles = [TITLE_WIDTH * em if plot.up.title else 0.0 for plot in plots]
    width = (body.width() - sum(for_titles) - (len(plots) - 1) * em) / len(plots)
    areas, left = [], body.left()
    for for_title in for_titles:
        areas.append(QRectF(left, body.top(), width + for_title, body.height()))
        left += width + for_title + em
    return areas


def _draw_plot(canvas: Canvas, area: QRectF, plot: Plot) -> Axes:
    caption_height = plot.caption_lines * LINE_SPACING + CAPTION_GAP if plot.caption_lines else 0.0
    above, below = caption_height * canvas.em, plot.foot_height * canvas.em
    area = area.adjusted(0, above, -margin_for(canvas, plot.margin_for, area.width()), -below)
    whole, line = area, LINE_SPACING * canvas.em
    for_facts = len(plot.facts) * line + 0.2 * canvas.em if plot.facts else 0.0
    area = area.adjusted(0, line if plot.title else 0.0, 0, -for_facts)
    if plot.legend:
        area = _draw_legend(canvas, area, plot.legend)
    if plot.third_axis:  # A mark draws its axes. These give the pointer a position, as if seen from above.
        axes = Axes(area, plot.box)
    else:
        axes = Axes.draw(canvas, area, plot.box, plot.across, plot.up, plot.equal_units)
    if plot.title:
        _draw_title(canvas, whole, axes.rect, plot.title)
    _draw_facts(canvas, whole, axes.rect, plot.facts)
    return axes


def _left_of_centred(width: float, area: QRectF, plot: QRectF) -> float:
    """Return where text begins that is centred on a plot, or leans left to stay within its area."""
    return max(min(plot.center().x() - width / 2, area.right() - width), area.left())


def _draw_title(canvas: Canvas, area: QRectF, plot: QRectF, title: str) -> None:
    at = _left_of_centred(canvas.measure(title, bold=True), area, plot), area.top() + 0.6 * canvas.em
    canvas.text(title, at, canvas.theme.accent, bold=True, room=area.width())


def _draw_facts(canvas: Canvas, area: QRectF, plot: QRectF, facts: Sequence[Fact]) -> None:
    """Write each fact under a plot, with its value beside its name."""
    em, theme = canvas.em, canvas.theme
    top, gap = area.bottom() - len(facts) * LINE_SPACING * em, 0.5 * em
    for line, fact in enumerate(facts):
        y = top + (line + 0.5) * LINE_SPACING * em
        value_width = canvas.measure(fact.value, bold=fact.bold)
        left = _left_of_centred(canvas.measure(fact.name) + gap + value_width, area, plot)
        room = max(area.width() - value_width - gap, area.width() / 2)
        left += canvas.text(fact.name, (left, y), theme.muted, room=room).width() + gap
        canvas.text(fact.value, (left, y), theme.ink, bold=fact.bold, room=area.right() - left + gap)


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
