"""Each bar of the weights panel ends at the oracle's θ, and has its name."""

import numpy as np

from gdviz.analysis.frame import Pointed
from gdviz.marks.labels import Label, Tip
from gdviz.marks.shapes import Bars, Points
from gdviz.panels.weights import AXIS_WIDTH, VALUE_WIDTH
from gdviz.text.names import Names
from gdviz.text.numbers import brief, number
from tests import oracle
from tests.panels.frames import Case, close_to, each_case


def by_name(shown, points):
    """Return the value of each point, under the symbol of the tick at which it stands."""
    lie, (plot,) = shown.all(Bars)[0].are_horizontal, shown.plots
    ticks = dict((plot.up if lie else plot.across).scale.ticks)
    return {ticks[round(place)].split()[0]: end for place, end in (points[:, ::-1] if lie else points)}


def in_order(case, values):
    return [values[Names.of(case.scene).parameter(j)] for j in range(case.size)]


@each_case(30)
def test_each_bar_ends_at_its_theta_and_says_so(case):
    shown, theta = case.shown("weights", room={"width": 60}), case.theta()
    assert in_order(case, by_name(shown, np.vstack([bars.points for bars in shown.all(Bars)]))) == close_to(
        theta
    )
    assert sorted(label.text for label in shown.all(Label)) == sorted(brief(each, 3) for each in theta)
    assert f"= {number(theta[1 + np.abs(theta[1:]).argmax()])}" in shown.heading.notes[-1]


@each_case(10, loss="squared", m=14)
def test_a_star_stands_where_each_bar_would_end_at_the_minimum(case):
    shown = case.shown("weights")
    stars = by_name(shown, shown.one(Points, symbol="star").points)
    assert in_order(case, stars) == close_to(oracle.best_fit(case.rows, case.training_y, case.l2), 1e-5)


def test_the_bars_have_the_names_of_their_features_and_one_can_be_pointed_at():
    case = Case(0, n=2, degree=1, notation="theta", loss="squared")
    shown = case.shown("weights", pointed=Pointed(parameter=2))
    assert [name for _, name in shown.plots[0].up.scale.ticks] == ["θ₂  x1", "θ₁  x0", "θ₀  intercept"]
    assert shown.hover(0, 0.2).pointed == Pointed(parameter=2)
    assert shown.one(Tip).text == f"θ₂ = {number(case.theta()[2])} (x1)"


def test_a_bar_that_lies_down_leaves_room_for_its_value():
    shown = Case(0, n=2, degree=1, loss="squared").shown("weights", room={"width": 30})
    box, ends = shown.room.box, np.concatenate([bars.points[:, 0] for bars in shown.all(Bars)])
    em = box.width / (30 - AXIS_WIDTH)
    room_beyond = np.where(ends > 0, box.right - ends, ends - box.left)
    assert room_beyond.min() > VALUE_WIDTH * em


def test_in_a_narrow_plot_only_every_other_bar_is_named():
    (plot,) = (
        Case(0, loss="squared", n=1, m=14, degree=12, notation="theta")
        .shown("weights", room={"width": 20})
        .plots
    )
    assert [name for _, name in plot.across.scale.ticks] == ["θ₀", "θ₂", "θ₄", "θ₆", "θ₈", "θ₁₀", "θ₁₂"]
