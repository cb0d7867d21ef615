"""These functions choose the cost panel's scales, and how much of them is in view.

Its camera holds values, and not positions, so that it means the same on a logarithmic and a linear axis.
"""

import math

import numpy as np

from gdviz.analysis import curves
from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import TINY
from gdviz.core.geometry.box import FARTHEST, Box
from gdviz.core.methods.settings import MAX_STEP
from gdviz.core.runs.run import Run
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.marks.looks import look_of
from gdviz.marks.panel import Axis, Plot
from gdviz.marks.room import Room
from gdviz.marks.scales import COUNT, LINEAR, LOG, LOG_COUNT, Scales
from gdviz.reports.run_names import curve_names, run_names
from gdviz.scene.view import Curve, Hidden, PanelName
from gdviz.text import verdicts

MARGIN = 0.07  # This share of the height is spare above the curves, and below them.
RIGHT_MARGIN = 0.02  # This share of the width is spare beyond the last step.
LABEL_HEIGHT = 1.9  # The label of the minimum needs so many ems under the curves.
AXIS_HEIGHT = 5  # The axis and the legend take about so many ems of the panel's height.
SYMBOLS = {Curve.COST: "J", Curve.THETA: "θ", Curve.EXCESS: "J − J*", Curve.STEP_LENGTH: "‖Δθ‖"}


def plots(frame: Frame, room: Room) -> list[Plot]:
    scene, analysis, camera = frame.scene, frame.analysis, frame.camera(PanelName.COST)
    steady = _steady_frame(frame)
    scales = room.memory.recall(Scales, steady, lambda: scales_of(steady.analysis))
    if camera:
        limits = camera.box
        box = Box.around(
            scales.forward(np.maximum([limits.left, limits.right], 0), [limits.bottom, limits.top])
        )
    else:
        box = room.memory.recall(_fitted_box, (steady, room), lambda: _fitted_box(steady, room, scales))
    legend: tuple[tuple[str, int], ...] = ()
    margin_for: tuple[tuple[str, str], ...] = ()
    if names_curves_at_their_ends(frame, room):
        outcomes = (outcome_of(frame, run) for run in analysis.runs)
        margin_for = tuple(zip(curve_names(analysis), outcomes, strict=True))
    elif scene.runs.pinned and PanelName.RUNS not in room.neighbours:
        looks = (look_of(index, run) for index, run in enumerate(analysis.runs))
        legend = tuple(zip(run_names(analysis), looks, strict=True))
    up = tr("J per row") if curves.is_per_row(scene) else frame.names.reword(SYMBOLS[scene.view.curve])
    across = Axis(curves.across_title(scene), scales.x)
    return [
        Plot(
            across, Axis(up, scales.y), box, lifts_low_points=not camera, legend=legend, margin_for=margin_for
        )
    ]


def scales_of(analysis: Analysis) -> Scales:
    evenly = LINEAR if analysis.scene.counts_epochs else COUNT
    across = LOG_COUNT if curves.uses_log_steps(analysis) else evenly
    return Scales(across, LOG if curves.uses_log_values(analysis) else LINEAR)


def last_step_drawn(frame: Frame) -> int:
    """Return the step at which the curves end. If the user has zoomed, it is just beyond the right edge."""
    camera, analysis = frame.camera(PanelName.COST), frame.analysis
    if camera is None:
        return _steady_frame(frame).horizon
    at_edge = max(curves.step_at(run, frame.scene, camera.box.right) for run in analysis.runs)
    return min(at_edge + 1, analysis.last_step)


def names_curves_at_their_ends(frame: Frame, room: Room) -> bool:
    compares_runs = bool(frame.scene.runs.pinned or frame.analysis.broken_run)
    return room.is_slide and compares_runs and frame.scene.view.curve is not Curve.THETA


def outcome_of(frame: Frame, run: Run) -> str:
    return "" if frame.scene.view.hides(Hidden.NAMES) else verdicts.outcome_in_words(run)


def box_for_zoom(frame: Frame, box: Box) -> Box | None:
    """Return the values that a zoom leads to, or None if they would be too large or too small to draw."""
    x, y = scales_of(frame.analysis)
    first = max(box.left, 0.0)  # There is nothing before the start.
    left, right = x.backward(first), x.backward(first + box.width)
    bottom, top = y.backward(box.bottom), y.backward(box.top)
    if left < right <= MAX_STEP**2 and _lowest_value(frame) <= bottom < top and top - bottom < FARTHEST:
        return Box(left, right, bottom, top)
    return None


def box_for_limits(frame: Frame, limits: Box) -> Box:
    if limits.left < 0:
        raise InputError(tr("The steps begin at 0."))
    if limits.bottom < _lowest_value(frame):
        raise InputError(tr("A logarithmic axis must begin above 0. Turn Log off to begin at 0."))
    return limits


def _lowest_value(frame: Frame) -> float:
    return TINY if curves.uses_log_values(frame.analysis) else -math.inf


def _steady_frame(frame: Frame) -> Frame:
    """Return the frame that the axes fit. They hold still in a drag, unless it changes the degree."""
    before = frame.before_drag
    if before is None or before.scene.last_fit.degree != frame.scene.last_fit.degree:
        return frame
    return before


def _fitted_box(frame: Frame, room: Room, scales: Scales) -> Box:
    analysis, horizon = frame.analysis, frame.horizon
    last_steps = [min(horizon, run.length or MAX_STEP) for run in analysis.runs]
    right = max(
        curves.across(run, frame.scene, np.array([last]))[0]
        for run, last in zip(analysis.runs, last_steps, strict=True)
    )
    corners = scales.forward([0, right], curves.value_range(analysis, horizon, scales.y is LOG))
    box = Box.around(corners, MARGIN)
    bottom = box.bottom
    if frame.scene.view.curve is Curve.COST:  # No curve of J goes below the minimum, so its label does.
        label_share = min(LABEL_HEIGHT / max(room.height - AXIS_HEIGHT, 1), 0.4)
        bottom -= max(label_share - 0.05, 0) * box.height
    end = float(corners[1, 0])
    width = end * (1 + RIGHT_MARGIN) if end else 1.0  # A run of no steps needs an axis too.
    return Box(0.0, width, bottom, box.top)
