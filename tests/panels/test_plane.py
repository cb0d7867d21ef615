"""With two features, the data panel has the points, the plane and the errors where the oracle puts them."""

import numpy as np

from gdviz.core.geometry.heights import polygons_between, segments_between
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.marks.gestures import Turn
from gdviz.marks.looks import HELD_OUT, POINTS
from gdviz.marks.shapes import Errors, Points
from gdviz.marks.space import Sheet
from gdviz.scene.view import Overlay
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of, spot

TWO = {"n": 2, "m": 14, "loss": "squared"}


def assert_is_hypothesis(case, points, theta):
    points = points.reshape(-1, 3)
    assert points[:, 2] == close_to(case.h(theta, points[:, :2]), 1e-6)


@each_case(12, **TWO)
def test_the_plane_is_the_hypothesis_and_the_dashed_rim_is_the_best_fit(case):
    shown = case.shown("data")
    sheet, box = shown.one(Sheet, is_filled=True).points, shown.room.box
    assert sheet[[0, -1], [0, -1], :2] == close_to([box.corner, box.corner + box.size])
    assert_is_hypothesis(case, sheet, case.theta())
    best = oracle.best_fit(case.rows, case.training_y, case.l2)
    assert_is_hypothesis(case, shown.one(Sheet, dashed=True).points, best)


@each_case(12, **TWO)
def test_each_error_runs_from_its_point_to_the_plane_and_the_points_under_it_are_pale(case):
    shown, points = case.shown("data"), np.column_stack([case.x, case.y])
    (plot,), h = shown.plots, case.h(case.theta(), case.x)
    assert (plot.across.title, plot.up.title, plot.third_axis.title) == ("x0", "x1", "y")
    assert plot.third_axis.low < case.y.min() and case.y.max() < plot.third_axis.high
    ends = np.column_stack([case.x, np.clip(h, plot.third_axis.low, plot.third_axis.high)])
    for errors in shown.all(Errors):
        rows = case.is_held_out if errors.colour == HELD_OUT else ~case.is_held_out
        assert (errors.points, errors.ideals) == (close_to(points[rows]), close_to(ends[rows], 1e-6))
    assert len(shown.all(Errors)) == 1 + bool(case.hold_out)
    assert shown.one(Points, colour=POINTS).points == close_to(points[~case.is_held_out & (case.y >= h)])
    assert shown.one(Points, colour=POINTS.paled(0.4)).points == close_to(
        points[~case.is_held_out & (case.y < h)]
    )


def test_the_upright_axis_has_a_little_room_beyond_the_corners_of_a_perfect_fit():
    scene = scene_from_arrays([[0, 0], [1, 0], [0, 1], [1, 1]], [0, 20, 30, 50], scaling="none")
    (plot,) = Shown("data", frame_of(scene)).plots
    lowest, highest = np.array([plot.box.corner, plot.box.corner + plot.box.size]) @ [20, 30]
    assert [plot.third_axis.low, plot.third_axis.high] == close_to([lowest - 2, highest + 2])


def test_a_drag_turns_it():
    shown = Case(0, **TWO).shown("data")
    box, angles = shown.room.box, shown.frame.angles
    (turn,) = shown.grab(*box.corner).on_move(spot(box.left + box.width / 2, box.bottom))
    assert isinstance(turn, Turn) and turn.angles.azimuth == close_to(angles.azimuth + 110)


def test_segments_and_polygons_are_cut_off_at_two_heights():
    starts, ends = (
        np.array([[0, 0, -1.0], [0, 0, 5], [1, 1, 1]]),
        np.array([[4, 8, 3.0], [1, 1, 6], [2, 2, 1]]),
    )
    firsts, lasts, is_kept = segments_between(starts, ends, 0, 2)
    assert is_kept.tolist() == [True, False, True]
    assert (firsts[is_kept].tolist(), lasts[is_kept].tolist()) == (
        [[1, 2, 0], [1, 1, 1]],
        [[3, 6, 2], [2, 2, 1]],
    )
    (cut,) = polygons_between(np.array([[[0, 0, 0.0], [4, 0, 4], [4, 1, 4], [0, 1, 0]]]), 1, 2)
    assert {tuple(corner) for corner in cut.tolist()} == {(1, 0, 1), (2, 0, 2), (2, 1, 2), (1, 1, 1)}


def test_without_a_plane_each_point_has_a_stem_and_the_axis_begins_at_zero():
    scene = scene_from_arrays(
        [[0, 0], [1, 0], [0, 1], [1, 1]], [10, 30, 40, 60], scaling="none", theta=[10, 0, 0]
    )
    shown = Shown("data", frame_of(scene.with_view(overlays=(Overlay.PATH,))))
    assert shown.one(Errors).ideals.tolist() == [[0, 0], [1, 0], [0, 1], [1, 1]]
    assert shown.plots[0].third_axis.low == 0 and shown.plots[0].third_axis.starts_at_floor
