"""The steepest panel's changes in J, and its compass on the contour, are those that the oracle measures."""

import numpy as np
import pytest

from gdviz.core.geometry.box import Box
from gdviz.marks.gestures import AimProbe
from gdviz.marks.labels import AvoidLine, Label, Message
from gdviz.marks.looks import INK, POINTS, THIN, YOURS
from gdviz.marks.shapes import Arrow, Line, Points
from gdviz.panels.shared.compass import PROBE_COLOUR, STEEPEST_COLOUR
from gdviz.scene.cameras import Camera
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import PanelName
from tests.core.runs.judges import value
from tests.panels.frames import Case, close_to, each_case, frame_of, spot

LINE = {"n": 1, "degree": 1, "m": 14}
SQUARE_ROOM = {"neighbours": (PanelName.CONTOUR, PanelName.STEEPEST), "width": 30, "height": 30}


def on_the_contour(case, **fields):
    camera = Camera(PanelName.CONTOUR, Box.centred(case.theta()[list(case.pair)], np.full(2, 4.0)))
    return case.shown("contour", room=SQUARE_ROOM, cameras=(camera,), **fields)


def way_of(case, tail, tip):
    """Return the unit vector in θ of an arrow on the contour."""
    way = np.zeros(2)
    way[list(case.pair)] = tip - tail
    return way / np.linalg.norm(way)


def measured_change(case, way):
    return (case.j(case.theta() + 1e-6 * way) - case.j(case.theta() - 1e-6 * way)) / 2e-6


@pytest.mark.parametrize("probe", [-130.0, 55.0, 90.0])
@each_case(10, **LINE)
def test_each_label_is_the_change_in_j_along_its_arrow(case, probe):
    contour, curve = on_the_contour(case, probe=probe), case.shown("steepest", probe=probe)
    steepness = np.linalg.norm(case.gradient(case.theta()))
    steepest, tried = (contour.one(Arrow, colour=colour) for colour in (STEEPEST_COLOUR, PROBE_COLOUR))
    assert measured_change(case, way_of(case, steepest.tail, steepest.tip)) == close_to(-steepness, 1e-4)
    change = measured_change(case, way_of(case, tried.tail, tried.tip))
    assert value(curve.one(Label, colour=YOURS).text.lstrip("+")) == pytest.approx(change, rel=0.01, abs=1e-5)
    assert curve.one(Points, colour=PROBE_COLOUR).points == pytest.approx(
        [probe, change / steepness], abs=1e-4
    )
    (lowest,) = [label.text for label in curve.all(Label) if label.text.startswith("steepest: ")]
    assert value(lowest.removeprefix("steepest: ")) == pytest.approx(-steepness, rel=0.01)


@each_case(8, **LINE, loss="squared", l2=0.0)
def test_j_is_level_on_the_ring_and_its_tangent_and_the_corner_is_square(case):
    shown = on_the_contour(case)
    ring = np.zeros((161, 2))
    ring[:, list(case.pair)] = shown.one(Line, colour=POINTS).points
    assert [case.j(theta) for theta in ring[::20]] == close_to([case.j(case.theta())] * 9, 1e-6)
    tangent = shown.one(Line, colour=INK, dashed=True).points
    assert measured_change(case, way_of(case, *tangent)) == pytest.approx(0, abs=1e-5)
    (square,) = [line.points for line in shown.all(Line, colour=INK, width=THIN) if len(line.points) == 3]
    assert (square[0] - square[1]) @ (square[2] - square[1]) == pytest.approx(0, abs=1e-9)


@each_case(20, m=14, loss="squared", step=2)
def test_a_step_that_is_not_the_steepest_is_marked_at_its_own_angle(case):
    marked = case.shown("steepest").all(Points, symbol="d")
    if case.method == "gd" and case.batch_size is None:
        assert not marked
        return
    down, move = -case.gradient(case.theta()), case.theta(3) - case.theta()
    cosine = down @ move / np.linalg.norm(down) / np.linalg.norm(move)
    angle, share = marked[0].points
    assert (np.cos(np.radians(angle)), share) == pytest.approx((cosine, -cosine), abs=1e-6)


@each_case(6, **LINE, loss="logistic")
def test_j_is_level_on_a_ring_that_is_no_ellipse(case):
    ring = np.vstack([line.points for line in on_the_contour(case).all(Line, colour=POINTS)])
    thetas = np.zeros_like(ring)
    thetas[:, list(case.pair)] = ring
    assert [case.j(theta) for theta in thetas] == close_to([case.j(case.theta())] * len(ring), 0.02)


@each_case(6, **LINE, loss="squared", method="momentum", step=2)
def test_a_ray_on_the_contour_has_the_direction_of_a_step_that_is_not_the_steepest(case):
    lines = on_the_contour(case).all(Line, colour=INK, width=THIN, dashed=False)
    (ray,) = [line.points for line in lines if len(line.points) == 2]
    move = case.theta(3) - case.theta()
    assert way_of(case, *ray) == close_to(move / np.linalg.norm(move), 1e-5)


def test_the_probe_follows_a_drag_on_either_picture_and_rests_on_a_right_angle():
    case = Case(3, **LINE, loss="squared")
    assert case.shown("steepest").grab(-41.2, 0).at_once == [AimProbe(-41)]
    assert case.shown("steepest").grab(88, 0).at_once == [AimProbe(90)]
    shown = on_the_contour(case)
    probe, steepest = (shown.one(Arrow, colour=colour) for colour in (PROBE_COLOUR, STEEPEST_COLOUR))
    drag = shown.grab(*probe.tip)
    assert drag.on_move(spot(*steepest.tip)) == [AimProbe(0)] and drag.on_move(spot(*probe.tip)) == [
        AimProbe(55)
    ]


def test_a_question_gets_no_compass():
    case = Case(0, **LINE)
    assert case.shown("steepest", quiz=Quiz.ASK).one(Message).text == "The gradient is not shown yet."
    assert not on_the_contour(case, quiz=Quiz.ASK).all(Arrow)


def test_on_a_page_the_numbers_of_the_rings_keep_clear_of_the_compass():
    case = Case(6, **LINE | {"step": 0, "loss": "squared"})
    written = frame_of(case.scene.with_view(panels=(PanelName.CONTOUR,))).analysis
    *_, one_side, down, other_side = (
        way_of(case, *mark.points)
        for mark in on_the_contour(case, written=written).still
        if isinstance(mark, AvoidLine)
    )
    gradient = case.gradient(case.start)
    assert down == close_to(-gradient / np.linalg.norm(gradient), 1e-5)
    assert one_side == close_to(-other_side) and one_side @ down == pytest.approx(0, abs=1e-9)
