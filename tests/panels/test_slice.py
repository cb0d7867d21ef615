"""The slice panel's marks are held against the oracle."""

import numpy as np
import pytest

from gdviz.analysis.frame import Pointed
from gdviz.core.geometry.box import Box
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.functions import with_function
from gdviz.marks.labels import AvoidLine, Footnotes, Label, Level, Tip
from gdviz.marks.looks import INK, POINTS
from gdviz.marks.runs import Head, PathAhead, PathSoFar, Start
from gdviz.marks.shapes import Arrow, Line, Points, Rings
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import Hidden, PanelName
from gdviz.text.numbers import cost_text, number
from tests import oracle
from tests.panels.frames import Case, Shown, close_to, each_case, frame_of, spot

PLAIN = {"loss": "squared", "method": "gd", "batch_size": None, "n": 1, "degree": 1}


def changed(case, theta, value):
    return np.where(np.arange(case.size) == case.along, value, theta)


@each_case(30)
def test_the_curve_is_j_along_one_theta_with_the_run_on_it(case):
    shown, theta = case.shown("slice"), case.theta()
    curve = shown.one(Line, colour=POINTS).points
    assert curve[[0, -1], 0] == close_to([shown.room.box.left, shown.room.box.right])
    assert curve[::20, 1] == close_to([case.j(changed(case, theta, value)) for value in curve[::20, 0]])
    assert shown.one(Head).point == close_to([theta[case.along], case.j(theta)])
    assert not shown.all(PathAhead) and not shown.all(PathSoFar)
    starts = [start.point for start in shown.all(Start)]
    assert starts or case.step > 0
    for across, up in [*starts, *shown.one(Points, symbol="star").points]:
        assert up == pytest.approx(case.j(changed(case, theta, across)))
    assert shown.one(Arrow).tip == close_to([case.theta(case.step + 1)[case.along], case.j(theta)])
    assert number(case.j(theta)) in shown.description


@each_case(20, batch_size=None)
def test_the_tangent_has_the_slope_that_its_label_gives(case):
    shown, theta = case.shown("slice"), case.theta()
    slope, tangent = case.gradient(theta)[case.along], shown.one(Line, colour=INK).points
    right, up = tangent[1] - tangent[0]
    assert up / right == pytest.approx(slope, rel=1e-6, abs=1e-9)
    assert tangent.mean(axis=0) == close_to([theta[case.along], case.j(theta)])
    assert shown.room.distances(tangent[0], tangent[1]) == pytest.approx(2 / 3 * shown.room.width)
    (label,) = [label for label in shown.all(Label) if label.text.startswith("slope")]
    if abs(slope) > 1e-9:
        assert label.text == f"slope {number(slope, 3)}"
    inside = label.places[:3] - tangent.mean(axis=0)
    assert (inside[:, 1] > slope * inside[:, 0]).all() and (inside[:, 0] * slope <= 1e-9).all()


def test_on_a_slide_the_labels_keep_clear_of_the_curve_and_the_arrow():
    scene = sample_scene("three-points").with_changes(intercept=False, start=(0.0, -0.5), alpha=0.08)
    frame = frame_of(scene.with_view(panels=(PanelName.SLICE,)), phase=Phase.MOVE)
    shown = Shown("slice", frame, is_slide=True)
    curve, arrow = shown.one(AvoidLine), shown.one(Arrow)
    assert curve.points[:, 1] == close_to(7 / 3 * (curve.points[:, 0] - 1) ** 2)
    assert arrow.is_avoided and arrow.tip == close_to([0.06, 5.25])
    kinds = [type(mark) for mark in shown.moving]
    assert kinds.index(AvoidLine) < kinds.index(Label) and kinds[-2:] == [Arrow, Label]
    assert not Shown("slice", frame).all(AvoidLine)


@each_case(6, **PLAIN | {"notation": "theta"})
def test_the_star_the_note_and_the_pointer(case):
    shown, best = case.shown("slice"), oracle.best_fit(case.rows, case.training_y, case.l2)
    assert shown.one(Level).value == pytest.approx(case.j(best))
    arrived = case.shown("slice", step=10**9)
    assert arrived.one(Points, symbol="star").points == close_to([[best[case.along], case.j(best)]])
    other = 1 - case.along
    assert shown.one(Footnotes).lines == [
        f"θ{'₀₁'[other]} held at this step's {number(case.theta()[other], 3)}"
    ]
    pointed = shown.hover(0.75, 1.0).pointed
    assert pointed.theta == close_to(changed(case, case.theta(), 0.75))
    tip, cost = case.shown("slice", pointed=pointed).one(Tip), case.j(np.array(pointed.theta))
    assert (tip.point, tip.text) == (
        close_to([0.75, cost]),
        f"θ{'₀₁'[case.along]} = 0.75   J = {cost_text(cost)}",
    )
    (edit,) = shown.grab(0, 0).on_move(spot(1.5, 9.0))
    assert edit.change(shown.frame.analysis).runs.current.start == close_to(changed(case, case.start, 1.5))


def test_what_a_page_keeps_back_is_not_drawn():
    case = Case(1, **PLAIN)
    hiding = case.shown("slice", case.scene.with_view(hidden=(Hidden.MINIMUM,)), step=10**9)
    assert not len(hiding.one(Points, symbol="star").points) and not hiding.all(Level)
    assert not case.shown("slice", case.scene.with_view(overlays=())).all(Arrow)
    early, later = (case.shown("slice", phase=phase) for phase in (Phase.ERRORS, Phase.GRADIENT))
    assert not early.all(Line, colour=INK) and later.all(Line, colour=INK) and not later.all(Arrow)
    assert not case.shown("slice", pointed=Pointed()).all(Tip)


def test_with_more_than_two_thetas_the_others_are_said_to_be_held():
    shown = Case(1, **PLAIN | {"n": 2}).shown("slice")
    assert shown.one(Footnotes).lines == ["The others are held at this step's values"]
    assert any(type(mark) is Line and mark.colour == POINTS for mark in shown.moving)


def test_a_function_of_one_variable_has_a_still_curve_with_gaps_and_every_minimum():
    scene = with_function(Case(0, **PLAIN).scene, "x^2 - log(x^2 - 1)").with_changes(start=(2.0,), alpha=0.01)
    shown = Shown("slice", frame_of(scene, cameras=(Camera(PanelName.SLICE, Box(-3, 3, 0, 9)),)))
    pieces = [mark.points for mark in shown.still if type(mark) is Line and len(mark.points)]
    assert [np.sign(piece[:, 0]).tolist() for piece in pieces] == [[-1] * 40, [1] * 40]
    stars = shown.one(Points, symbol="star").points
    assert sorted(stars.tolist()) == [close_to([-(2**0.5), 2], 1e-5), close_to([2**0.5, 2], 1e-5)]
    assert not any("held" in line for line in shown.one(Footnotes).lines)


def is_a_whole_bowl(shown):
    """Tell whether the curve's bottom is in view, and both its arms rise well above the run."""
    heights, box, head = shown.one(Line, colour=POINTS).points[:, 1], shown.room.box, shown.one(Head).point
    arms = min(heights[0], heights[-1])
    return box.bottom < heights.min() and shown.room.holds(head) and arms > box.bottom + 0.8 * box.height


@pytest.mark.parametrize("step", [0, 1, 2, 10, 100, 445])
def test_the_opening_scene_has_a_whole_parabola_at_every_step(step):
    shown = Shown("slice", frame_of(sample_scene().with_view(panels=(PanelName.SLICE,)), step=step))
    assert is_a_whole_bowl(shown)
    assert len(shown.one(Points, symbol="star").points) == (step >= 100)


@each_case(20, loss="squared", method="gd", batch_size=None)
def test_any_least_squares_run_has_a_whole_parabola(case):
    assert is_a_whole_bowl(case.shown("slice"))


@each_case(6, **PLAIN)
def test_a_pinned_run_has_its_own_curve_and_the_next_step_is_marked_on_this_one(case):
    scene = case.scene.with_runs(pinned=(case.scene.runs.current.but(alpha=case.alpha / 2),))
    shown, other = case.shown("slice", scene, quiz=Quiz.REVEAL), case.theta(alpha=case.alpha / 2)
    assert shown.one(Head, look=1).point == close_to([other[case.along], case.j(other)])
    (curve,) = [line.points[::30] for line in shown.all(Line) if line.colour.look == 1]
    assert curve[:, 1] == close_to([case.j(changed(case, other, value)) for value in curve[:, 0]])
    landing = case.theta(case.step + 1)[case.along]
    assert shown.one(Rings).points == close_to([landing, case.j(changed(case, case.theta(), landing))])


def test_with_one_free_theta_the_whole_path_and_the_star_are_on_the_curve():
    scene = sample_scene("three-points").with_changes(intercept=False, start=(0.0, -1.0), alpha=0.1)
    shown = Shown("slice", frame_of(scene.with_view(panels=(PanelName.SLICE,))))
    across, up = shown.one(PathAhead).route.points.T
    assert len(across) > 5 and up == close_to(14 / 6 * (across - 1) ** 2)
    assert shown.one(Points, symbol="star").points == close_to([[1, 0]])


def test_a_bowl_that_is_moved_along_the_axis_keeps_the_size_of_its_picture():
    def box_around(centre):
        y = np.array([1.0, 3, 2, 5]) + centre
        scene = scene_from_arrays([1, 2, 3, 4], y, scaling="none", alpha=0.1, theta=(centre + 3.0, 1.0))
        return Shown("slice", frame_of(scene.with_view(panels=(PanelName.SLICE,), along=0))).room.box

    assert box_around(500).size == close_to(box_around(0).size, 0.05)
