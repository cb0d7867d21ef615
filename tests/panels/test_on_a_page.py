"""These tests hold what the panels draw only on a lesson's page against the oracle."""

import numpy as np
import pytest

from gdviz.core.data.scaling import Scaling
from gdviz.marks.labels import Label
from gdviz.marks.looks import INK, MUTED
from gdviz.marks.runs import Head
from gdviz.marks.shapes import Arrow, Line, Points, Rings
from gdviz.marks.table import Table
from gdviz.scene.runs import SlipName
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Phase, Quiz
from gdviz.scene.view import Overlay, PanelName
from tests import oracle
from tests.panels.frames import Shown, close_to, frame_of

PLAIN = {"scaling": Scaling.NONE, "start": (0.0, 0.0), "alpha": 0.2}
PARABOLA = sample_scene("three-points").with_changes(
    intercept=False, **PLAIN | {"start": (0.0, -0.5), "alpha": 0.08}
)
HOUSES = sample_scene("two-houses").with_changes(**PLAIN)
ROWS, PRICES = np.array([[1.0, 1], [1, 2]]), np.array([300.0, 500])


def on_a_page(panel, scene, **fields):
    frame = frame_of(scene.with_view(panels=(PanelName(panel),)), **fields)
    return Shown(panel, frame.but(written=frame.analysis), is_slide=True)


def texts(shown):
    return [label.text for label in shown.all(Label)]


def test_earlier_steps_keep_their_arrows_and_each_says_how_far_it_goes():
    shown = on_a_page("slice", PARABOLA, step=2)
    thetas = 1 - 1.5 * (1 - 0.08 * 14 / 3) ** np.arange(4)
    arrows = shown.all(Arrow)
    assert np.array([[arrow.tail[0], arrow.tip[0]] for arrow in arrows]) == close_to(
        np.column_stack([thetas[:-1], thetas[1:]])
    )
    assert texts(shown) == ["step +0.22", "step +0.56", "step +0.351", "slope −2.75"]


def test_a_question_shows_neither_the_step_nor_an_end_of_the_tangent():
    asked, answered = (on_a_page("slice", PARABOLA, quiz=quiz) for quiz in (Quiz.ASK, Quiz.REVEAL))
    assert texts(asked) == ["slope −7"] and not any(map(asked.room.holds, asked.one(Line, colour=INK).points))
    assert answered.one(Line, colour=MUTED).points == close_to([[0.06, 5.25], [0.06, 7 / 3 * 0.94**2]])


@pytest.mark.parametrize(("panel", "scene"), [("slice", PARABOLA), ("contour", HOUSES)])
def test_a_run_that_has_arrived_lies_under_the_star_and_is_ringed(panel, scene):
    shown = on_a_page(panel, scene, step=900)
    order = [id(mark) for mark in shown.moving]
    assert order.index(id(shown.one(Head))) < order.index(id(shown.one(Points, symbol="star")))
    assert shown.one(Rings).points == close_to(shown.one(Head).point)
    assert not on_a_page(panel, scene).all(Rings)


def test_the_gradient_stays_during_the_move():
    assert any(text.startswith("∇J") for text in texts(on_a_page("contour", HOUSES, phase=Phase.MOVE)))


def test_one_theta_at_a_time_goes_round_a_corner():
    shown = on_a_page("contour", HOUSES.with_changes(slip=SlipName.SEQUENTIAL), phase=Phase.MOVE)
    ends = np.array([[*arrow.tail, *arrow.tip] for arrow in shown.all(Arrow)])
    assert ends == close_to([[0, 0, 80, 0], [80, 0, 80, 106], [0, 0, 80, 130]])
    assert {"(80, 0)", "right code"} <= set(texts(shown))


def test_while_the_bowl_is_withheld_the_floor_is_at_no_cost_and_earlier_dots_give_theirs():
    scene = HOUSES.with_view(overlays=(Overlay.TRIED,), tried=((0.0, 0.0), (300.0, 300.0)))
    shown = on_a_page("surface", scene)
    axis = shown.plots[0].third_axis
    assert axis.starts_at_floor and (axis.low, axis.high) == (0, pytest.approx(1.2 * 85_000))
    assert texts(shown) == ["J = 62,500"]
    assert not on_a_page("surface", HOUSES).plots[0].third_axis.starts_at_floor


@pytest.mark.parametrize("panel", ["contour", "surface"])
def test_starts_with_the_same_cost_are_joined_by_their_contour(panel):
    def rings(other_start):
        scene = HOUSES.with_changes(pinned=(HOUSES.runs.current.but(start=other_start),))
        return on_a_page(panel, scene).all(Line, colour=INK)

    points = np.vstack([ring.points[:, :2] for ring in rings((200.0, 400.0))])
    assert [oracle.cost(ROWS, PRICES, point) for point in points] == pytest.approx(
        [85_000] * len(points), rel=0.02
    )
    assert not rings((200.0, 300.0))


def test_a_short_worksheet_is_large_and_names_its_slopes():
    table = on_a_page("worksheet", HOUSES).one(Table)
    *_, slopes, names = (row.texts for row in table.footer)
    assert table.largest_size > 1 and table.rows(range(1, 2))[0].texts[:3] == ["1", "1", "300"]
    assert (slopes[4:6], names[4:6]) == (["−400", "−650"], ["∂J/∂θ₀", "∂J/∂θ₁"])
