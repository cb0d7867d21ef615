"""These functions mark a hypothesis among the examples: its line or boundary, its errors, a prediction."""

from typing import NamedTuple

import numpy as np

from gdviz.analysis import cost_geometry, data_geometry
from gdviz.analysis.data_geometry import ErrorEnds, Hypothesis, ScoreMap
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, quietly
from gdviz.core.costs.losses import sigmoid
from gdviz.i18n import tr
from gdviz.marks.labels import AvoidLine, Footnotes, GuideLabel, Label
from gdviz.marks.looks import (
    ACCENT,
    CARD,
    ERROR,
    GHOST,
    GUIDE,
    HELD_OUT,
    INK,
    MARKERS,
    MUTED,
    POINTS,
    THICK,
    THIN,
    Colour,
    look_of,
    run_colour,
)
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room, holds_still
from gdviz.marks.runs import EdgeArrow, RunLine
from gdviz.marks.shapes import Errors, Line, Points, Shading
from gdviz.panels.data.earlier import earlier_key, earlier_theta
from gdviz.panels.data.errors import error_marks, shows_errors
from gdviz.panels.data.examples import error_ends, held_out_ends
from gdviz.panels.data.plane import middle_of_plane
from gdviz.panels.shared.callouts import callout_marks
from gdviz.panels.shared.points import (
    CLASS_COLOURS,
    point_size,
    sampled_rows,
)
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import Overlay, PanelName
from gdviz.text.numbers import number


class Guide(NamedTuple):
    """A Guide is a dashed line to compare the hypothesis with, such as the best fit."""

    name: str
    pieces: list[Array]
    colour: Colour
    key: str = ""  # It names the line without standing beside it.


def tried_lines(frame: Frame, room: Room) -> list[Mark]:
    """Return a faint line for each start that has been tried, or a dashed one for a page's only one."""
    if not frame.scene.problem.plots_examples:
        return []
    if (earlier := earlier_theta(frame)) is not None:
        pieces = pieces_of(frame, room, earlier)
        return [Line(piece, INK, GUIDE, dashed=True, is_graph=True, is_avoided=True) for piece in pieces]
    return [
        Line(piece, POINTS.faded(0.3), THIN, is_graph=True)
        for theta in cost_geometry.tried_thetas(frame.analysis)
        for piece in pieces_of(frame, room, theta)
    ]


def guide_lines(frame: Frame, room: Room) -> list[Mark]:
    return [
        Line(piece, guide.colour, GUIDE, dashed=True, is_graph=True, is_avoided=True)
        for guide in _guides(frame, room)
        for piece in guide.pieces
    ]


def fit_marks(frame: Frame, room: Room) -> list[Mark]:
    """Return all that follows θ, from the bottom of the picture up."""
    problem, shows_line = frame.scene.problem, frame.scene.view.shows(Overlay.LINE)
    marks: list[Mark] = []
    if shows_line and problem.classifies and problem.plots_examples:
        marks.append(_shading(frame, room))
    if shows_line and not problem.maps_classes:
        marks += _errors(frame)
    current: list[Array] = []
    if not problem.plots_examples:
        marks += _predictions(frame, room)
    else:
        marks += _other_lines(frame, room)
        if shows_line:
            run_lines = _run_lines(frame, room)
            current = list(run_lines[0].pieces)
            marks += reversed(run_lines)
    if shows_prediction(frame):
        marks += _prediction(frame, room)
    if not frame.reshapes_cost:  # The labels would dance.
        marks += [
            GuideLabel(each.name, each.pieces, current, each.colour, each.key)
            for each in _guides(frame, room)
        ]
    if problem.plots_examples and (key := earlier_key(frame)):
        marks.append(Footnotes(key, centred=not problem.maps_classes))
    if frame.callouts:
        marks += [AvoidLine(piece) for piece in current] + _errors_called_out(frame)
    return marks


def callouts(frame: Frame, room: Room) -> list[Mark]:
    theta, fit = frame.drawn_thetas[0], frame.scene.last_fit

    def place_of(callout: Callout) -> Array | None:
        if callout.at is Thing.PREDICTION:
            return predicted_point(frame, room) if len(fit.features) == 1 else None
        if callout.at is Thing.LINE and frame.scene.draws_a_plane:
            return middle_of_plane(frame)
        if callout.at is Thing.LINE:
            return max(pieces_of(frame, room, theta), key=len, default=None) if fit.plots_examples else None
        ends = _ends_called_out(frame, callout)
        if ends is None:
            return None
        point, ideal = ends.points[0], ends.ideals[0]
        return np.asarray(point if callout.at is Thing.EXAMPLE else point / 2 + ideal / 2)

    return callout_marks(frame, room, PanelName.DATA, place_of)


def pieces_of(frame: Frame, room: Room, theta: Array) -> list[Array]:
    """Return the line of a hypothesis or, on a map of classes, each piece of its boundary."""
    if frame.scene.problem.maps_classes:
        return _score_map(frame, room).boundary(theta)
    model = frame.analysis.current_model
    return [room.memory.recall(Hypothesis, (model, room.box), lambda: Hypothesis(model, room.box)).at(theta)]


def shows_prediction(frame: Frame) -> bool:
    view = frame.scene.view
    return (
        len(frame.scene.last_fit.features) == 1
        and view.shows(Overlay.LINE)
        and view.shows(Overlay.PREDICTION)
    )


def predicted_point(frame: Frame, room: Room) -> Array:
    """Return the prediction's point. One far out of view is brought to within the plot's size of it."""
    box, x = room.box, float(frame.analysis.query[0])
    h = frame.analysis.predicted_by(frame.drawn_thetas[0]) if frame.glide else frame.prediction
    across = min(max(x, box.left - box.width), box.right + box.width)
    up = min(max(h, box.bottom - box.height), box.top + box.height)
    return np.array([across, up])


def _score_map(frame: Frame, room: Room) -> ScoreMap:
    model = frame.analysis.current_model
    return room.memory.recall(ScoreMap, (model, room.box), lambda: ScoreMap(model, room.box))


@holds_still
def _guides(frame: Frame, room: Room) -> list[Guide]:
    analysis = frame.analysis
    if not frame.scene.problem.plots_examples:
        return [Guide(tr("perfect"), [data_geometry.perfect_line(room.box)], MUTED)]
    view = frame.scene.view
    if analysis.is_empty or view.withholds_bowl or not view.shows(Overlay.BEST_FIT):
        return []
    squares = analysis.least_squares
    name, key = (tr("least absolute"), "") if squares else (tr("best fit"), tr("Dashed: best fit"))
    guides = [Guide(name, pieces_of(frame, room, best), MUTED, key) for best in analysis.minima]
    if squares:
        hypothesis = Hypothesis(squares.model, room.box)
        guides += [Guide(tr("least squares"), [hypothesis.at(best)], ACCENT) for best in squares.minima]
    return guides


def _shading(frame: Frame, room: Room) -> Shading:
    with quietly():
        probabilities = sigmoid(_score_map(frame, room).at(frame.drawn_thetas[0]))
    return Shading(probabilities, CLASS_COLOURS, opacity=0.3 if frame.scene.problem.maps_classes else 0.13)


def _errors(frame: Frame) -> list[Mark]:
    if not shows_errors(frame):
        return []
    rows, theta = (
        sampled_rows(frame.analysis.examples.m, frame.scene.problem.plots_examples),
        frame.drawn_thetas[0],
    )
    return error_marks(frame, error_ends(frame, rows, theta), held_out_ends(frame, theta))


def _other_lines(frame: Frame, room: Room) -> list[Mark]:
    """Return the lines of the θ under the pointer, and of the page's own run behind a what-if."""
    others: list[tuple[Array, Colour]] = []
    if (pointed := frame.pointed_theta) is not None:
        others.append((pointed, INK.faded(0.45)))
    if frame.ghost and frame.scene.view.shows(Overlay.LINE):
        others.append((frame.ghost.ghost_at(np.array([frame.step]))[0], GHOST))
    return [
        Line(piece, colour, THICK, is_graph=True)
        for theta, colour in others
        for piece in pieces_of(frame, room, theta)
    ]


def _run_lines(frame: Frame, room: Room) -> list[RunLine]:
    return [
        RunLine(
            pieces_of(frame, room, frame.drawn_thetas[place]),
            look_of(place, run),
            place,
            is_recorded=run.recorded,
            is_boundary=frame.scene.problem.maps_classes,
            has_marker=frame.analysis.has_several_runs,
            text_if_out_of_view=tr("The line is out of view") if place == 0 else "",
        )
        for place, run in enumerate(frame.analysis.paths)
    ]


def _predictions(frame: Frame, room: Room) -> list[Mark]:
    """Return each run's points of predicted against actual, with the current run's on top."""
    analysis = frame.analysis
    rows, size = sampled_rows(analysis.examples.m, errors_only=False), point_size(analysis.examples.m)
    marks: list[Mark] = []
    for place, run in reversed(list(enumerate(analysis.paths))):
        theta, look = frame.drawn_thetas[place], look_of(place, run)
        if place == 0 and (held_out := held_out_ends(frame, theta)):
            marks.append(Points(held_out.points, size, CARD, HELD_OUT))
        points = error_ends(frame, rows, theta).points
        marks.append(
            Points(
                points, size, run_colour(look) if analysis.has_several_runs else POINTS, symbol=MARKERS[look]
            )
        )
        if not any(map(room.holds, points)):
            with quietly():
                marks.append(EdgeArrow(np.median(points, axis=0), look))
    return marks


def _prediction(frame: Frame, room: Room) -> list[Mark]:
    fit, x = frame.scene.last_fit, frame.analysis.query[0]
    point = predicted_point(frame, room)
    foot = np.array([point[0], room.box.bottom])
    x_text = fit.data.column(fit.features[0]).meaning(x) or number(x, 6)
    return [
        Line(np.array([foot, point]), INK, THIN, dashed=True),  # It begins at its foot, so its dashes stay.
        Points(point, 0.8, INK, CARD, "d"),
        Label(f"{frame.names.h}({x_text}) = {number(frame.prediction)}", foot),
    ]


def _ends_called_out(frame: Frame, callout: Callout) -> ErrorEnds | None:
    """Return the ends of the error of a callout's row, or None if that is not a training row."""
    row = frame.analysis.rows.position_of(callout.row - 1)
    return error_ends(frame, np.array([row]), frame.drawn_thetas[0]) if row >= 0 else None


def _errors_called_out(frame: Frame) -> list[Mark]:
    marks: list[Mark] = []
    for callout in frame.callouts:
        if callout.at is Thing.ERROR and (ends := _ends_called_out(frame, callout)):
            marks.append(Errors(ends.points, ends.ideals, ERROR, THICK.times(1.2)))
            marks.append(AvoidLine(np.vstack([ends.points, ends.ideals])))
    return marks
