"""The loss panel's curves and dots are where the oracle puts them."""

import numpy as np
import pytest

from gdviz.analysis.frame import Pointed
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.marks.labels import Footnotes, Label, Tip
from gdviz.marks.shapes import Line, Points, Rings
from gdviz.text.numbers import number
from tests import oracle
from tests.panels.frames import Case, close_to, each_case


def times_counted(case):
    return 2 if case.loss == "squared" and not case.cost.startswith("half") else 1


def places(case):
    """Return each training example's error, or its h for classes, and its loss."""
    scores, y = case.rows @ case.theta(), case.training_y
    across = oracle.sigmoid(scores) if case.loss == "logistic" else scores - y
    return np.column_stack([across, times_counted(case) * oracle.LOSSES[case.loss](scores, y)])


def dots(shown):
    return np.vstack([mark.points for mark in shown.all(Points)])


@each_case(40)
def test_each_example_is_a_dot_at_its_loss(case):
    by_class = np.argsort(case.training_y * (case.loss == "logistic"), kind="stable")
    shown = case.shown("loss")
    assert dots(shown) == close_to(places(case)[by_class])
    assert number(places(case)[:, 1].max()) in shown.description


@each_case(12, l2=0.0)
def test_j_is_the_mean_or_the_sum_of_the_dots(case):
    losses = dots(case.shown("loss"))[:, 1]
    assert (losses.mean() if case.cost.endswith("mean") else losses.sum()) == close_to(case.j(case.theta()))


@each_case(12)
def test_the_heading_gives_the_worst_examples_share(case):
    losses = places(case)[:, 1]
    share = case.shown("loss").heading.notes[-1].removeprefix("the worst has ").removesuffix("%")
    assert float(share) == pytest.approx(100 * losses.max() / losses.sum(), abs=0.051)


@pytest.mark.parametrize("loss", ["squared", "absolute"])
@each_case(8)
def test_both_curves_are_what_their_labels_say_and_they_cross_in_view(case, loss):
    case = Case(case.m + case.step, loss=loss, cost=case.cost)
    shown = case.shown("loss")
    own, other = shown.one(Line, dashed=False).points, shown.one(Line, dashed=True).points
    errors = own[:, 0]
    assert own[:, 1] == close_to(times_counted(case) * oracle.LOSSES[loss](errors, 0))
    assert 0 in errors and (errors[0], errors[-1]) == (shown.room.box.left, shown.room.box.right)
    for curve, label in (own, shown.one(Label, bold=True)), (other, shown.one(Label, bold=False)):
        factor, _, name = label.text.replace("½", "0.5 ×").rpartition(" × ")
        assert curve[:, 1] == close_to(
            float(factor or 1) * {"error²": errors**2, "|error|": abs(errors)}[name]
        )
    assert (own[:, 1] > other[:, 1]).any() and (own[:, 1] < other[:, 1]).any()


@each_case(4, loss="logistic")
def test_each_class_has_its_logarithm_and_its_name(case):
    shown = case.shown("loss")
    for y, (curve, label) in enumerate(zip(shown.all(Line), shown.all(Label), strict=True)):
        h, losses = curve.points[curve.points[:, 1] < 12].T
        assert losses == close_to(-np.log(h if y else 1 - h), relative=1e-5)
        assert label.text == f"if truly y = {y}" and (label.places[0, 0] < 0.5) == bool(y)
    lower, higher = (label.places[0, 1] for label in shown.all(Label))
    assert higher - lower > shown.room.box.height / 10


@each_case(12, step=0)
def test_pointing_at_a_dot_names_its_example_and_rings_it(case):
    row = int(np.abs(places(case)[:, 1] - 1).argmin())
    point = places(case)[row]
    assert case.shown("loss").hover(*point).pointed == Pointed(example=row)
    shown = case.shown("loss", pointed=Pointed(example=row))
    assert shown.one(Rings, size=1.2).points == close_to(point)
    assert shown.one(Tip).text.endswith(f"= {number(point[0])},  loss = {number(point[1])}")


def test_errors_are_those_of_the_scaled_y_if_descent_sees_that():
    case = Case(1, loss="squared", scaling="zscore", sample_std=False, step=0, cost="mean", notation="theta")
    shown = case.shown("loss", case.scene.with_fit(scale_y=True))
    y = (case.training_y - case.training_y.mean()) / case.training_y.std()
    assert dots(shown)[:, 0] == close_to(case.rows @ case.start - y)
    assert shown.plots[0].across.title == "error = h′(x) − y′"


def test_it_says_how_many_examples_are_not_seen():
    case = Case(0, step=2000)
    x, y = oracle.problem(0, m=1000, n=1)
    shown = case.shown("loss", scene_from_arrays(x, y, alpha=5))
    assert shown.one(Footnotes).lines == ["Showing 300 of 1,000 examples", "Out of view: 300"]


@each_case(4, loss="logistic")
def test_the_same_small_share_of_the_plot_lies_below_a_loss_of_0_and_left_of_an_h_of_0(case):
    box = case.shown("loss").room.box
    assert box.bottom / box.top == pytest.approx(box.left) and -0.1 < box.left < 0
