"""Each column is another panel's picture of its own variant: the data or, for a function, the map of J."""

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.camera_boxes import wanted_boxes
from gdviz.analysis.frame import Frame
from gdviz.marks.labels import Footnotes, GuideLabel
from gdviz.marks.looks import HELD_OUT, THIN, run_colour
from gdviz.marks.mark import Mark
from gdviz.marks.panel import Panel, Plot
from gdviz.marks.room import Room, holds_still
from gdviz.marks.shapes import Arrow, Line
from gdviz.panels import contour, data
from gdviz.panels import slice as slice_panel
from gdviz.panels.compare.numbers import jumps_to_best
from gdviz.panels.data.errors import can_be_followed, held_out_errors
from gdviz.panels.data.examples import held_out_ends
from gdviz.panels.data.hypothesis import pieces_of
from gdviz.scene.cameras import Camera
from gdviz.scene.view import PanelName

PICTURES = {PanelName.DATA: data.PANEL, PanelName.CONTOUR: contour.PANEL, PanelName.SLICE: slice_panel.PANEL}
EARLIER = run_colour(0).faded(0.22)
EVERY_LINE_UP_TO = 20  # Each of so many first steps leaves a straight line. Later ones leave ever fewer.
LINE_SPACING, CURVE_SPACING = 2, 10  # Each step that then leaves one is so many times the last that did.


def shared_plot(frame: Frame, room: Room) -> Plot:
    """Return the plot that every column has."""
    column = _column(frame, room)
    return _panel_of(column).plots(column, room)[0]


def still_marks(frame: Frame, room: Room) -> list[Mark]:
    column = _column(frame, room)
    return list(_panel_of(column).still(column, room))


def moving_marks(frame: Frame, room: Room) -> list[Mark]:
    column = _column(frame, room).but(step=frame.step)
    marks = [_as_a_key(mark) for mark in _panel_of(column).moving(column, room)]
    return [*_earlier_lines(frame, room), *marks, *_held_out_errors(column, room)]


def _as_a_key(mark: Mark) -> Mark:
    """Turn a guide's label into its key. Among the earlier lines, it could name any of them."""
    if isinstance(mark, GuideLabel) and mark.key:
        return Footnotes([mark.key], centred=True)
    return mark


def _held_out_errors(column: Frame, room: Room) -> list[Mark]:
    """Return the errors of the held-out rows, which judge the fit. Those of training would only crowd it."""
    problem = column.scene.problem
    if not problem.plots_examples or problem.maps_classes:
        return []
    ends = held_out_ends(column, column.drawn_thetas[0])
    if not ends:
        return []
    errors = held_out_errors(column, ends)
    if not can_be_followed(ends):
        return [errors]
    at_edge = np.clip(ends.ideals, room.box.corner, room.box.corner + room.box.size)
    leaves = at_edge[:, 1] != ends.ideals[:, 1]
    tails = (ends.points + at_edge) / 2
    return [
        errors,
        *(Arrow(tail, tip, HELD_OUT) for tail, tip in zip(tails[leaves], at_edge[leaves], strict=True)),
    ]


def _earlier_steps(step: int, is_straight: bool) -> list[int]:
    """List the steps before this one that leave their line behind. Curves would tangle, so fewer do."""
    singly, spacing = (EVERY_LINE_UP_TO, LINE_SPACING) if is_straight else (1, CURVE_SPACING)
    steps, later = list(range(min(step, singly))), singly
    while later < step:
        steps.append(later)
        later *= spacing
    return steps


def _earlier_lines(frame: Frame, room: Room) -> list[Mark]:
    column, known = _column(frame, room), _lines_by_step(frame, room)
    run, problem = column.analysis.run, column.scene.problem
    if not problem.plots_examples or jumps_to_best(run):
        return []
    steps = _earlier_steps(run.shown_at(frame.step), problem.draws_a_line)
    for step in steps:
        if step not in known:
            pieces = pieces_of(column, room, run.theta(step))
            known[step] = [Line(piece, EARLIER, THIN, is_graph=True) for piece in pieces]
    return [line for step in steps for line in known[step]]


@holds_still
def _lines_by_step(frame: Frame, room: Room) -> dict[int, list[Line]]:
    """Return a place to keep the earlier lines that have been worked out since the last edit."""
    return {}


@holds_still
def _column(frame: Frame, room: Room) -> Frame:
    """Return the frame of the room's own variant, with a camera that suits all the variants."""
    variants: list[Analysis] = list(frame.analysis.variants.values())
    boxes = wanted_boxes(variants, variants[0].scene.visible_panels)
    return Frame(
        variants[room.part],
        frame.steps_in_view,
        revision=frame.revision,
        cameras=tuple(Camera(name, box) for name, box in boxes.items()),
        angles=frame.angles,
        quiz=frame.quiz,
    )


def _panel_of(column: Frame) -> Panel:
    return PICTURES[column.scene.visible_panels[0]]
