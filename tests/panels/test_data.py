"""The data panel's marks and gestures are held against the oracle."""

import numpy as np
import pytest

from gdviz.analysis.frame import Pointed
from gdviz.core.geometry.box import Box
from gdviz.marks.gestures import Cursor, Edit, GoToStep, HoldView, KeepAddingPoints
from gdviz.marks.labels import Annotation, Footnotes, GuideLabel, Label, Tip
from gdviz.marks.looks import ACCENT, CARD, ERROR, GHOST, HELD_OUT, INK, MEDIUM, MUTED, POINTS, THICK, THIN
from gdviz.marks.runs import EdgeArrow, RunLine
from gdviz.marks.shapes import Density, Errors, Line, Points, Rings, Shading, Squares
from gdviz.scene.cameras import Camera
from gdviz.scene.teaching import Callout, Phase, Thing
from gdviz.scene.view import Hidden, Overlay, PanelName
from gdviz.text.numbers import number
from tests import oracle
from tests.panels.frames import Case, close_to, each_case, frame_of, spot

LINE = {"loss": "squared", "n": 1, "degree": 1, "method": "gd", "batch_size": None, "m": 9}
WIDE = (Camera(PanelName.DATA, Box(-10, 10, -30, 30)),)


def assert_is_hypothesis(case, points, theta):
    assert points[:, 1] == close_to(case.h(theta, points[:, 0]), 1e-6)


def edited(shown, actions):
    (edit,) = [action for action in actions if isinstance(action, Edit)]
    return edit.change(shown.frame.analysis)


@each_case(30, n=1, m=14)
def test_the_line_its_errors_and_the_prediction(case):
    shown, theta = (
        case.shown(
            "data", case.scene.with_changes(overlays=tuple(set(Overlay) - {Overlay.TRIED}), query=(2.5,))
        ),
        case.theta(),
    )
    (line,) = shown.one(RunLine).pieces
    assert line[[0, -1], 0] == close_to([shown.room.box.left, shown.room.box.right])
    assert_is_hypothesis(case, line, theta)
    for mark in [*shown.all(Errors), *shown.all(Squares)]:
        rows = case.is_held_out if mark in shown.all(Errors, colour=HELD_OUT) else ~case.is_held_out
        assert mark.points == close_to(np.column_stack([case.x, case.y])[rows])
        assert mark.ideals[:, 0] == close_to(case.x[rows, 0])
        assert_is_hypothesis(case, mark.ideals, theta)
    assert len(shown.all(Errors)) == 1 + bool(case.hold_out)
    assert len(shown.all(Squares)) == (case.loss == "squared")
    (predicted,), box = case.h(theta, [2.5]), shown.room.box
    height = np.clip(predicted, box.bottom - box.height, box.top + box.height)
    assert shown.one(Points, symbol="d").points == close_to([2.5, height])
    assert shown.one(Line, width=THIN).points == close_to([[2.5, box.bottom], [2.5, height]])
    assert shown.all(Label, text=f"{'f' if case.notation == 'wb' else 'h'}(2.5) = {number(predicted)}")
    assert len(shown.all(Shading)) == (case.loss == "logistic")


@each_case(12, n=1, m=14, loss="squared")
def test_the_examples_and_the_best_fit(case):
    shown, points = case.shown("data"), np.column_stack([case.x, case.y])
    assert shown.one(Points, colour=POINTS, edge=CARD).points == close_to(points[~case.is_held_out])
    hollow = [mark.points for mark in shown.all(Points, colour=CARD, edge=HELD_OUT)]
    assert hollow == ([close_to(points[case.is_held_out])] if case.hold_out else [])
    assert shown.one(Footnotes).lines == (["Hollow: held out"] if case.hold_out else [])
    best = oracle.best_fit(case.rows, case.training_y, case.l2)
    assert_is_hypothesis(case, shown.one(Line, colour=MUTED).points, best)
    label = shown.one(GuideLabel, text="best fit")
    assert_is_hypothesis(case, label.guide[0], best)
    assert_is_hypothesis(case, label.moving[0], case.theta())
    assert f"m = {len(case.rows)}" in shown.description and shown.heading.title == "Data and hypothesis"
    assert (shown.heading.notes[-1] == "degree 2") == (case.degree == 2)


def test_absolute_error_is_compared_with_least_squares():
    case = Case(1, **LINE | {"loss": "absolute", "l2": 0.0})
    guides = {label.text: label.guide[0] for label in case.shown("data").all(GuideLabel)}
    assert_is_hypothesis(
        case, guides["least absolute"], oracle.least_absolute_fit(case.rows, case.training_y)
    )
    assert_is_hypothesis(case, guides["least squares"], oracle.best_fit(case.rows, case.training_y))


@each_case(10, n=2, m=14, loss="squared")
def test_predictions_can_be_plotted_against_actual_values(case):
    scene, theta = case.scene.with_view(against_actual=True), case.theta()
    shown = case.shown("data", scene, cameras=(Camera(PanelName.DATA, Box(-99, 99, -99, 99)),))
    points = np.column_stack([case.y, case.h(theta, case.x)])
    assert shown.one(Points, colour=POINTS).points == close_to(points[~case.is_held_out], 1e-6)
    hollow = [mark.points for mark in shown.all(Points, edge=HELD_OUT)]
    assert hollow == ([close_to(points[case.is_held_out], 1e-6)] if case.hold_out else [])
    assert shown.all(Errors)[0].ideals == close_to(np.column_stack([case.training_y] * 2))
    assert shown.one(Line, colour=MUTED).points.tolist() == [[-99, -99], [99, 99]] and not shown.all(
        EdgeArrow
    )
    assert (shown.heading.title, shown.plots[0].across.title) == ("Predicted against actual", "y")
    hover = shown.hover(*points[~case.is_held_out][3])
    assert hover == (Cursor.ARROW, Pointed(example=3)) and shown.grab(*points[3]) is None
    far = case.shown("data", scene, cameras=(Camera(PanelName.DATA, Box(-99, 99, 500, 600)),))
    assert far.one(EdgeArrow).target == close_to(np.median(points[~case.is_held_out], axis=0), 1e-6)


@each_case(8, n=2, m=14, loss="logistic", hold_out=0.0)
def test_a_map_of_classes_has_their_points_their_probability_and_the_boundary(case):
    shown, theta = case.shown("data", cameras=(Camera(PanelName.DATA, Box(-9, 11, -8, 12)),)), case.theta()
    for y, symbol in enumerate(("o", "t1")):
        assert shown.one(Points, symbol=symbol).points == close_to(case.x[case.y == y])
    corners = shown.one(Shading).probabilities[[0, 0, -1], [0, -1, 0]]
    assert corners == close_to(case.h(theta, [[-9, -8], [11, -8], [-9, 12]]), 1e-5)
    assert shown.one(Shading).opacity == 0.3 and shown.one(RunLine).is_boundary and not shown.all(Errors)
    for piece in shown.one(RunLine).pieces:
        assert case.h(theta, piece) == pytest.approx(0.5, abs=0.02)
    for y, label in enumerate(shown.all(Label)):
        own, others = shown.room.in_ems(case.x[case.y == y]), shown.room.in_ems(case.x[case.y != y])
        loneliest = np.linalg.norm(own[:, None] - others, axis=2).min(axis=1).argmax()
        assert label.places[0] == close_to(case.x[case.y == y][loneliest])
    right = np.mean((case.score(theta, case.x) > 0) == case.y)
    assert float(shown.heading.notes[-1].split()[1].rstrip("%")) == pytest.approx(100 * right, abs=0.6)
    assert [axis.title.split(";")[0] for axis in shown.plots[0][:2]] == ["x0", "x1"]


@each_case(6, **LINE | {"batch_size": 2, "hold_out": 0.3})
def test_the_batch_and_the_pointed_example_are_ringed(case):
    shown, points = (
        case.shown("data", pointed=Pointed(example=4)),
        np.column_stack([case.training_x, case.training_y]),
    )
    epoch, place = divmod(case.step, 3)
    batch = np.random.RandomState([0, epoch]).permutation(6)[2 * place :][:2]
    assert shown.one(Rings, colour=INK).points == close_to(points[batch])
    assert shown.one(Rings, colour=ACCENT).points == close_to(points[[4]])
    assert_is_hypothesis(case, shown.one(Errors, colour=INK).ideals, case.theta())
    row = np.flatnonzero(~case.is_held_out)[4] + 1
    assert shown.one(Tip).text == f"i = {row}:  ({number(points[4, 0], 6)}, {number(points[4, 1], 6)})"


def test_other_lines_are_the_pointed_theta_the_pinned_runs_and_the_pages_own_run():
    case = Case(2, **LINE | {"step": 2})
    scene = case.scene.with_runs(pinned=(case.scene.runs.current,)).with_run(alpha=case.alpha / 2)
    shown = case.shown(
        "data", scene, pointed=Pointed(theta=(0.5, 2.0)), written=frame_of(case.scene).analysis
    )
    assert_is_hypothesis(case, shown.one(Line, colour=INK.faded(0.45)).points, np.array([0.5, 2.0]))
    assert_is_hypothesis(case, shown.one(Line, colour=GHOST).points, case.theta())
    pinned, current = shown.all(RunLine, has_marker=True)
    assert_is_hypothesis(case, pinned.pieces[0], case.theta())
    assert_is_hypothesis(case, current.pieces[0], case.theta(alpha=case.alpha / 2))
    assert (pinned.text_if_out_of_view, current.text_if_out_of_view) == ("", "The line is out of view")


def test_each_overlay_adds_only_its_own_marks():
    case = Case(3, **LINE | {"m": 14, "hold_out": 0.0})

    def kinds(*overlays, **moment):
        shown = case.shown("data", case.scene.with_view(overlays=overlays), **moment)
        assert bool(shown.heading.notes) == (Overlay.LINE in overlays)
        return {type(mark) for mark in shown.moving} - {Footnotes}

    assert kinds() == kinds(Overlay.RESIDUALS, Overlay.SQUARES, Overlay.PREDICTION) == set()
    assert kinds(Overlay.BEST_FIT) == {GuideLabel} and kinds(Overlay.LINE) == {RunLine}
    assert kinds(Overlay.LINE, Overlay.SQUARES) == {RunLine, Squares}
    assert (
        kinds(Overlay.LINE, Overlay.RESIDUALS) == kinds(Overlay.LINE, phase=Phase.ERRORS) == {RunLine, Errors}
    )
    assert case.shown("data").one(Errors).width == THIN
    for bold in (case.shown("data", phase=Phase.ERRORS), Case(3, **LINE).shown("data")):
        assert bold.all(Errors, colour=ERROR, width=MEDIUM)


@pytest.mark.parametrize(
    ("choices", "drawn", "notes"),
    [
        ({"m": 300}, 300, []),
        ({"m": 301}, 50, ["Errors of 50 of 301 examples"]),
        ({"m": 301, "n": 2}, 300, ["Showing 300 of 301 examples"]),
        ({"m": 3_000, "hold_out": 0.3}, 50, ["Rows held out: 900", "Errors of 50 of 2,100 examples"]),
    ],
)
def test_many_rows_are_sampled_and_the_plot_says_so(choices, drawn, notes):
    case = Case(4, **LINE | {"hold_out": 0.0} | choices)
    shown = case.shown("data")
    assert (len(shown.all(Errors)[0].points), shown.one(Footnotes, at_top=True).lines) == (drawn, notes)
    assert shown.all(Errors)[0].points[-1, -1] == case.training_y[-1]
    densities = [(mark.colour, mark.up) for mark in shown.all(Density)]
    expected = [(POINTS, close_to(case.training_y)), (HELD_OUT, close_to(case.y[case.is_held_out]))]
    assert densities == (expected if case.m > 2_000 else [])


def test_where_no_readout_gives_the_datas_units_the_heading_and_the_axis_do():
    case = Case(5, **LINE | {"scaling": "zscore", "notation": "theta"})
    intercept, slope = oracle.in_original_units(case.training_x, case.rows, case.theta())
    in_window, presented = case.shown("data"), case.shown("data", room={"is_presenting": True})
    assert len(in_window.heading.notes) == 1 and in_window.plots[0].across.title == "x0"
    also = presented.heading.notes[0].removeprefix(in_window.heading.notes[0])
    assert also.startswith(" = ") and number(intercept) in also and number(abs(slope)) in also
    assert number(case.training_x.mean()) in presented.plots[0].across.title
    scaled_y = case.shown("data", case.scene.with_fit(scale_y=True), room={"is_presenting": True})
    assert ";  h(x) = " in scaled_y.heading.notes[0]
    assert number(case.training_y.mean()) in scaled_y.plots[0].up.title
    bare = case.shown("data", case.scene.with_view(hidden=(Hidden.HEADINGS,)), room={"is_presenting": True})
    assert bare.plots[0].across.title == "x0"


def test_callouts_point_at_an_example_its_error_the_line_and_the_prediction():
    case = Case(6, **LINE | {"hold_out": 0.3})
    row, held_out = np.flatnonzero(~case.is_held_out)[-1], np.flatnonzero(case.is_held_out)[0]
    callouts = [Callout(thing, row=int(row) + 1) for thing in Thing]
    callouts.append(Callout(Thing.EXAMPLE, row=int(held_out) + 1))
    shown = case.shown("data", case.scene.with_fit(query=(2.0,)), callouts=tuple(callouts), cameras=WIDE)
    example, error, line, prediction = shown.all(Annotation)
    (x,), y, theta = case.x[row], case.y[row], case.theta()
    assert example.at == close_to([x, y]) and error.at == close_to([x, (y + case.h(theta, [x])[0]) / 2])
    assert_is_hypothesis(case, np.vstack([line.at, prediction.at]), theta)
    assert [mark.has_ring for mark in shown.all(Annotation)] == [True, False, False, True]
    assert shown.one(Errors, width=THICK.times(1.2)).points == close_to([[x, y]])


def test_the_pointer_takes_the_prediction_a_point_or_the_line():
    case = Case(7, **LINE | {"hold_out": 0.3})
    shown, theta = case.shown("data", case.scene.with_fit(query=(-5.0,)), cameras=WIDE), case.theta()
    (at_query, at_right), row = case.h(theta, [-5, 9]), np.flatnonzero(case.is_held_out)[-1]
    for where in ((-5, at_query), (-5.1, -29)):
        assert shown.hover(*where).cursor is Cursor.LEFT_AND_RIGHT
        assert edited(shown, shown.grab(*where).on_move(spot(3.5, 0))).problem.query == (3.5,)
    for where in ((-5, 29), (-5.5, -29), (9, at_right + 2)):
        assert shown.hover(*where).cursor is Cursor.ARROW and shown.grab(*where) is None
    point = case.x[row, 0], case.y[row]
    actions = shown.grab(*point).on_move(spot(1.5, 2.5))
    assert actions[0] == HoldView(shown.room.box) and shown.hover(*point).cursor is Cursor.OPEN_HAND
    values = np.column_stack([case.x, case.y])
    values[row] = 1.5, 2.5
    assert edited(shown, actions).problem.data.values == close_to(values)
    assert shown.hover(9, at_right + 0.5).cursor is Cursor.UP_AND_DOWN
    actions = shown.grab(9, at_right).on_move(spot(9, at_right + 3))
    start = np.array(edited(shown, actions).runs.current.start)
    assert actions[0] == GoToStep(0)
    assert case.h(start, [9, -8]) == pytest.approx([at_right + 3, case.h(theta, [-8])[0]], abs=0.01)


@pytest.mark.parametrize(
    ("choices", "click", "new_row"),
    [
        ({}, (8, 20), [8, 20]),
        ({"loss": "logistic"}, (8, 0.6), [8, 1]),
        ({"loss": "logistic"}, (8, 0.4), [8, 0]),
        ({"loss": "logistic", "n": 2}, (8, 20), [8, 20, 1]),
    ],
)
def test_while_adding_points_a_click_adds_one(choices, click, new_row):
    case = Case(8, **LINE | choices)
    shown = case.shown("data", cameras=WIDE, adds_points=True, new_class=1)
    actions = shown.grab(*click).at_once
    assert actions[0] == KeepAddingPoints() and shown.hover(*click).cursor is Cursor.CROSS
    assert edited(shown, actions).problem.data.values[case.m :].tolist() == [new_row]
    assert ("of class" in shown.one(Footnotes).lines[0]) == (case.n == 2)


def test_a_point_that_is_moved_on_a_map_keeps_its_class():
    case = Case(8, **LINE | {"loss": "logistic", "n": 2, "hold_out": 0.0})
    shown = case.shown("data", new_class=0)
    moved = edited(shown, shown.grab(*case.x[0]).on_move(spot(0.5, 0.25)))
    assert moved.problem.data.values[0].tolist() == [0.5, 0.25, 1]


def test_the_description_gives_no_hypothesis_while_the_picture_has_none():
    case = Case(0, **LINE)
    assert "The hypothesis is" in case.shown("data").description
    without_line = case.shown("data", case.scene.with_view(overlays=()))
    assert without_line.description == f"y against x0, for m = {len(case.rows)}."


def test_the_prediction_is_marked_between_the_widest_limits_that_can_be_typed():
    case = Case(0, **LINE)
    shown = case.shown("data", cameras=(Camera(PanelName.DATA, Box(-8e307, 8e307, -8e307, 8e307)),))
    x, h = shown.one(Points, symbol="d").points
    assert [h] == close_to(case.h(case.theta(), x))


def test_the_names_of_two_rows_of_classes_stand_where_no_sigmoid_can_cross_them():
    case = Case(0, n=1, m=14, loss="logistic")
    below, above = case.shown("data").all(Label, bold=True)
    assert below.places[:, 1].max() < 0 and above.places[:, 1].min() > 1
