"""These functions draw where a run starts, where it is, and its line among the examples."""

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.marks.looks import MARKERS
from gdviz.marks.runs import EdgeArrow, Head, RunLine, Start
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import clipped, grown, sampled
from gdviz.render.marks.easel import Easel
from gdviz.render.theme.colours import faded

ARROW_LENGTH = 2.2  # ems
ARROW_INSETS = 0, 1.5, 3  # An arrow stands further in from the edge if a footnote runs along it.


def draw_start(start: Start, easel: Easel) -> None:
    canvas, at = easel.canvas, easel.pixels(start.point)
    is_current = start.look == 0
    size = canvas.em * (1.2 if is_current else 0.7)
    canvas.markers(at, size, canvas.theme.card)
    canvas.ring(at, size, canvas.theme.runs[start.look], canvas.style.medium * (1.3 if is_current else 1))


def draw_head(head: Head, easel: Easel) -> None:
    canvas, at = easel.canvas, easel.pixels(head.point)
    if not head.overhangs:
        draw_run_marker(canvas, head.look, at)
    elif _is_in_view(canvas, at):
        with canvas.within(grown(canvas.bounds, canvas.em)):
            draw_run_marker(canvas, head.look, at)
    canvas.reserve(at, 1.2 * canvas.em)


def draw_run_marker(canvas: Canvas, look: int, at: Array, opacity: float = 1.0) -> None:
    fill, edge = faded(canvas.theme.runs[look], opacity), faded(canvas.theme.card, opacity)
    canvas.markers(at, 0.85 * canvas.em, fill, edge, MARKERS[look])


def draw_edge_arrow(arrow: EdgeArrow, easel: Easel) -> None:
    _point_from_edge(easel.canvas, easel.pixels(arrow.target), arrow.look, arrow.text)


def draw_run_line(line: RunLine, easel: Easel) -> None:
    canvas, rect = easel.canvas, easel.canvas.bounds
    pieces = [easel.pane.graph_pixels(piece) for piece in line.pieces]
    of_others = canvas.style.thick if canvas.style.slide else canvas.style.medium
    width = canvas.style.thick * 1.15 if line.place == 0 else of_others
    for piece in pieces:
        canvas.line(piece, canvas.theme.runs[line.look], width, dashed=line.is_recorded)
    if not pieces or (not line.has_marker and rect.top() <= pieces[0][0, 1] <= rect.bottom()):
        return
    starts, ends = clipped(pieces[0][:-1], pieces[0][1:], rect)
    if not len(starts) and not line.is_boundary:
        beyond = np.array([rect.center().x() + 1.5 * line.place * canvas.em, pieces[0][:, 1].mean()])
        _point_from_edge(canvas, beyond, line.look, line.text_if_out_of_view)
    elif line.has_marker and len(places := sampled(starts, ends, canvas.em / 4)):
        share = 0.96 - 0.045 * line.place
        draw_run_marker(canvas, line.look, places[int(len(places) * share)])


def _is_in_view(canvas: Canvas, pixel: Array) -> bool:
    return grown(canvas.bounds, 1).contains(*pixel.tolist())


def _point_from_edge(canvas: Canvas, target: Array, look: int, text: str) -> None:
    """If a pixel is out of view, draw an arrow at the plot's edge that points at it from the middle."""
    if _is_in_view(canvas, target):
        return
    em, rect = canvas.em, canvas.bounds
    middle = np.array(rect.center().toTuple())
    _, exits = clipped(middle[None], target[None], rect, -min(0.3 * em, rect.width() / 4, rect.height() / 4))
    if not len(exits):
        return
    at_edge = exits[0]
    one_em_out = (at_edge - middle) / max(float(np.hypot(*(at_edge - middle))), 1e-9) * em
    tips = (at_edge - inset * one_em_out for inset in ARROW_INSETS)
    tip = next((each for each in tips if not canvas.has_text_at(each - one_em_out / 2)), at_edge)
    tail = tip - ARROW_LENGTH * one_em_out
    canvas.arrow(tail, tip, canvas.theme.runs[look], canvas.style.thick)
    draw_run_marker(canvas, look, tail)
    canvas.reserve(tip - one_em_out, 2 * em)
    if text:
        canvas.label(text, [tail], canvas.theme.current, gap=1.3)
