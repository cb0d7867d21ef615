"""These functions mark the examples: by class if they have one, hollow if held out, as a density if many."""

from collections.abc import Sequence

import numpy as np

from gdviz.analysis import data_geometry
from gdviz.analysis.data_geometry import ErrorEnds
from gdviz.analysis.frame import Frame
from gdviz.core.base.arrays import Array, Indices, quietly
from gdviz.core.data.examples import Examples
from gdviz.marks.labels import AvoidPoints, Caption, Label, Tip
from gdviz.marks.looks import ACCENT, CARD, HELD_OUT, INK, MEDIUM, POINTS, THICK, Colour
from gdviz.marks.mark import Mark
from gdviz.marks.room import Room
from gdviz.marks.shapes import Density, Errors, Points, Rings
from gdviz.panels.data.two_answers import words_of_target
from gdviz.panels.shared.lists import row_number
from gdviz.panels.shared.points import (
    CLASS_COLOURS,
    CLASS_NAME_COLOURS,
    CLASS_SYMBOLS,
    MOST_ERRORS,
    point_size,
    sampled_rows,
)
from gdviz.reports.data_words import class_names
from gdviz.scene.view import Overlay
from gdviz.text.columns import column_as_shown
from gdviz.text.numbers import number

MOST_MARKERS = 2_000  # More points than this are drawn as a density, and cannot be picked.
MOST_WITH_RIMS = 200  # Rims part the points that overlap, and double the time.
CLASS_SAMPLE = 200  # So many points of each class are looked at, to find a place for its name.
MOST_PLACES_FOR_A_NAME = 60
NAME_DISTANCE = 1.2  # With one feature, a class's name stands so many ems outside its row of points.
MOST_FEATURES_IN_A_TIP = 3


def error_ends(frame: Frame, rows: Indices, theta: Array, examples: Examples | None = None) -> ErrorEnds:
    """Return both ends of the errors of some training rows, or of some rows of other examples."""
    errors = data_geometry.errors_over_floor if frame.scene.draws_a_plane else data_geometry.errors
    return errors(frame.analysis.current_model, theta, rows, examples)


def held_out_ends(frame: Frame, theta: Array) -> ErrorEnds | None:
    """Return both ends of the errors of the held-out rows, or of a sample of them, if there are any."""
    held_out = frame.analysis.rows.held_out
    if held_out is None:
        return None
    return error_ends(frame, sampled_rows(held_out.m, frame.scene.problem.plots_examples), theta, held_out)


def example_marks(frame: Frame, room: Room) -> list[Mark]:
    """Return the examples, if they have places that do not depend on θ.

    The same marks are given while only the runs change, since comparing a million points takes long.
    """
    if not frame.scene.problem.plots_examples:
        return []
    rows = frame.analysis.rows

    def mark_all() -> list[Mark]:
        marks = _marks_of(frame, rows.training, is_held_out=False)
        if rows.held_out:
            marks += _marks_of(frame, rows.held_out, is_held_out=True)
        return marks

    return room.memory.recall(example_marks, (rows, frame.moves_points), mark_all)


def has_a_key(frame: Frame, room: Room) -> bool:
    """Tell whether the classes are named above the map. On it, the boundary could cross a name."""
    return room.is_slide and frame.scene.problem.maps_classes


def class_labels(frame: Frame, room: Room) -> list[Mark]:
    """Return the names of the two classes, if there are any. They are kept while only the runs change."""
    problem, rows = frame.scene.problem, frame.analysis.rows
    if not (problem.classifies and problem.plots_examples) or frame.moves_points:
        return []
    names = class_names(frame.analysis)
    if has_a_key(frame, room):
        first, second = CLASS_NAME_COLOURS
        return [Caption([f"● {names[0]}"], first), Caption([""], second, value=f"▲ {names[1]}")]
    return room.memory.recall(class_labels, (rows, names, room), lambda: _class_labels(rows.all, names, room))


def ringed_examples(frame: Frame) -> list[Mark]:
    """Return rings around the rows of this update's batch, and around the row under the pointer."""
    batch, theta = frame.now[0].rows, frame.drawn_thetas[0]
    marks: list[Mark] = []
    if batch is not None:
        marks.append(Rings(error_ends(frame, batch[:MOST_ERRORS], theta).points, 1.05, INK))
    if (row := frame.pointed.example) is not None:
        ends = error_ends(frame, np.array([row]), theta)
        if frame.scene.view.shows(Overlay.LINE):
            marks.append(Errors(ends.points, ends.ideals, INK, MEDIUM))
        values = ", ".join(_values_as_written(frame, row))
        text = f"i = {row_number(frame.analysis, row)}:  ({values})"
        marks += [Rings(ends.points, 1.2, ACCENT, THICK), Tip(text, ends.points[0])]
    return marks


def _values_as_written(frame: Frame, row: int) -> list[str]:
    """Return an example's first features and its y, as dates or words where the table has those."""
    fit, analysis = frame.scene.last_fit, frame.analysis

    def written(name: str, value: float) -> str:
        return column_as_shown(fit.data, name).meaning(value) or number(value, 6)

    features = zip(fit.features[:MOST_FEATURES_IN_A_TIP], analysis.examples.x[row], strict=False)
    y = analysis.examples.y[row]
    if fit.classifies:  # The examples have 0 and 1, whatever the table calls its classes.
        y = analysis.rows.classes[int(y)]
    return [*(written(name, x) for name, x in features), written(fit.target, y)]


def _class_labels(examples: Examples, names: Sequence[str], room: Room) -> list[Mark]:
    """Return each class's name, beside its own points and as far from the others as there is room."""
    samples = (examples.part(np.flatnonzero(examples.y == y)[:CLASS_SAMPLE]) for y in (0, 1))
    classes = [data_geometry.positions(sample) for sample in samples]
    marks: list[Mark] = [AvoidPoints(np.vstack(classes))]
    for y, name in enumerate(names):
        own, others = classes[y], classes[1 - y]
        with quietly():
            gaps = np.linalg.norm(room.in_ems(own[:, None] - others), axis=2).min(axis=1, initial=np.inf)
        loneliest = own[np.argsort(-gaps)[:MOST_PLACES_FOR_A_NAME]]
        if examples.n == 1:  # The sigmoid never leaves the band between the two rows.
            outwards = room.from_ems(np.array([0.0, NAME_DISTANCE if y else -NAME_DISTANCE]))
            marks.append(Label(name, loneliest + outwards, CLASS_NAME_COLOURS[y], bold=True, gaps=(0.0, 1.0)))
        else:
            marks.append(Label(name, loneliest, CLASS_NAME_COLOURS[y], bold=True, gaps=(1.0,)))
    return marks


def _marks_of(frame: Frame, examples: Examples, is_held_out: bool) -> list[Mark]:
    across, up = data_geometry.coordinates(examples)
    is_by_class = frame.scene.problem.classifies or (
        words_of_target(frame) and np.isin(examples.y, (0, 1)).all()
    )
    if not is_by_class:
        return [_group(frame, across, up, HELD_OUT if is_held_out else POINTS, "o", is_held_out)]
    marks = []
    for y in (0, 1):
        rows = examples.y == y
        marks.append(_group(frame, across[rows], up[rows], CLASS_COLOURS[y], CLASS_SYMBOLS[y], is_held_out))
    return marks


def _group(frame: Frame, across: Array, up: Array, colour: Colour, symbol: str, is_held_out: bool) -> Mark:
    m = frame.analysis.rows.all.m
    if m > MOST_MARKERS:
        return Density(across, up, colour)
    points = np.column_stack([across, up])
    if is_held_out:
        return Points(points, point_size(m), CARD, colour, symbol, is_avoided=True)
    has_rims = m < MOST_WITH_RIMS and not frame.moves_points
    return Points(points, point_size(m), colour, CARD if has_rims else None, symbol, is_avoided=True)
