"""These tests hold the claims of the first ten lessons against the engine."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.costs.conventions import Cost
from gdviz.core.methods.rates import Zone
from gdviz.files.built_in_lessons import lesson, lesson_for
from gdviz.lessons.captions import fill
from gdviz.lessons.conventions import page_in
from gdviz.scene.view import Notation
from tests.lessons.built_in import analysed, at, cosine, errors, now


def test_examples():
    analysis = at("examples", 4)
    x, y = analysis.examples.x[:, 0], analysis.examples.y
    assert analysis.run.predict(2.8, analysis.end) == pytest.approx(
        np.polyval(np.polyfit(x, y, 1), 2.8), rel=1e-3
    )
    assert analysis.query == [2.8] and 2.8 not in x and np.corrcoef(x, y)[0, 1] > 0.8
    assert lesson("examples").pages[1].beats[2].callouts[0].row == x.argmax() + 1
    assert now("examples", 3, 0).cost > 5 * now("examples", 3, 1).cost


def test_cost():
    assert [now("cost", 2, beat).theta.tolist() for beat in range(3)] == [[1, 0], [2, 0], [2, -0.5]]
    assert errors(now("cost", 3, 0)).tolist() == [1, 0, -1]
    poor, better, best = (now("cost", 4, beat) for beat in (1, 2, 3))
    assert lesson("cost").pages[3].beats[1].callouts[0].row == np.abs(errors(poor)).argmax() + 1
    assert poor.cost > better.cost > best.cost == pytest.approx(best.run.objective.lowest, rel=1e-9)


def test_bowl():
    better, first = at("bowl", 3).runs
    assert first.cost(0) == now("bowl", 2, 0).cost > better.cost(0)
    assert len({page.cameras for page in lesson("bowl").pages[1:-1]}) == 1
    assert_allclose(now("bowl", 5, 1).theta, better.optimum, atol=0.05)


def test_slope():
    flat, steep = now("slope", 2, 0), now("slope", 2, 2)
    assert flat.theta[1] < 1 < steep.theta[1] and steep.gradient[1] > 0
    left, right, bottom = now("slope", 3, 0), now("slope", 4, 0), now("slope", 4, 2)
    assert left.gradient[1] < 0 and left.theta[1] < left.next_theta[1] < now("slope", 3, 3).theta[1] < 1
    assert right.gradient[1] > 0 and right.theta[1] > right.next_theta[1] > 1
    assert bottom.gradient[1] == 0 and (bottom.next_theta == bottom.theta).all()


@pytest.mark.parametrize("cost", Cost)
def test_the_derived_gradient_is_the_slope_of_the_cost_that_is_written(cost):
    analysis = analysed(lesson_for("by-hand", cost, Notation.THETA).pages[1].scene)
    of_cost, of_slope = (
        eval(fill(factor, analysis, 0).replace("2m", "(2*m)"), {"m": 2})
        for factor in ("{cost_factor}", "{slope_factor}")
    )
    x, e = np.array([1, 2]), -np.array([300, 500])
    assert analysis.run.cost(0) == pytest.approx(of_cost * (e @ e)) and of_slope == 2 * of_cost
    assert_allclose(analysis.run.gradient(0), of_slope * np.array([e.sum(), e @ x]))


def test_by_hand():
    first, quiz = at("by-hand", 4).run, at("by-hand", 5).run
    assert first.objective.value(first.start + 1e-3 * first.gradient(0)) > first.cost(0) > first.cost(1)
    assert (errors(now("by-hand", 3, 0)) < 0).all()
    assert cosine(quiz.theta(1) - quiz.start, quiz.optimum - quiz.start) < 0.95


def test_together():
    assert_allclose([now("together", page, 0).next_theta for page in (2, 3)], [[40, 65], [40, 59]])
    analysis = at("together", 4)
    together, sequential = analysis.runs
    assert together.theta(1)[1] != sequential.theta(1)[1]
    assert_allclose(
        [run.theta(min(analysis.end, run.last_step)) for run in analysis.runs], [[100, 200]] * 2, rtol=1e-3
    )


def test_learning_rate():
    slow, good, overshooting = (at("learning-rate", *where).run for where in ((2, 0), (2, 2), (3, 0)))
    limit, diverging = (at("learning-rate", 4, beat).run for beat in (0, 2))
    assert slow.cost(10) > 0.4 * slow.cost(0) and abs(good.theta(1)[1] - 1) < abs(good.start[1] - 1) / 2
    assert overshooting.zone is Zone.OVERSHOOTING and overshooting.converges_at > good.converges_at
    assert overshooting.start[1] < 1 < overshooting.theta(1)[1] and overshooting.cost(1) < overshooting.cost(
        0
    )
    assert limit.cost(6) == pytest.approx(limit.cost(0)) and limit.trend == "oscillating"
    assert diverging.cost(2) > diverging.cost(1) > diverging.cost(0) and diverging.diverging
    good, slow, near_limit, beyond = at("learning-rate", 5).runs
    assert good.cost(10) < near_limit.cost(10) < slow.cost(10) < beyond.cost(10)
    assert near_limit.alpha < good.alpha_limit < beyond.alpha and near_limit.zone is Zone.OVERSHOOTING


def test_fixed_alpha():
    for run in (at("fixed-alpha", page).run for page in (2, 3)):
        lengths = [np.linalg.norm(run.theta(k + 1) - run.theta(k)) for k in range(run.end)]
        assert all(a > b for a, b in pairwise(lengths)) and not run.settings.decay


def test_hills():
    trapped, three, bowl = at("hills", 2), at("hills", 3), at("hills", 4)
    assert trapped.run.cost(trapped.end) > trapped.objective.lowest + 0.5
    assert trapped.objective.value(trapped.minima[0]) == trapped.objective.lowest  # the one that is labelled
    assert len({tuple(run.theta(1000).round(2)) for run in three.runs}) == 3
    assert np.linalg.norm(three.runs[0].start - three.runs[1].start) < 1
    assert_allclose([run.theta(bowl.end) for run in bowl.runs], [bowl.run.optimum] * 4, atol=0.05)


def test_outliers():
    before, dragged, robust = now("outliers", 2, 0), now("outliers", 2, 1), now("outliers", 3, 1)
    assert np.abs(errors(before)[:9]).max() < 0.25 and np.abs(errors(dragged)[:9]).max() > 2
    assert np.abs(errors(dragged)).argmax() == 9 and np.abs(errors(robust)[:9]).max() < 0.5
    assert_allclose(now("outliers", 3, 0).theta, dragged.theta, atol=0.01)
    corner = at("outliers", 4).run
    assert_allclose([abs(corner.theta(k + 1)[1] - corner.theta(k)[1]) for k in range(20)], 0.6)


def test_in_w_and_b_the_map_has_its_axes_in_the_order_of_the_pairs_and_held_out_costs_stay_means():
    usual, page = lesson("by-hand").pages[3], lesson_for("by-hand", Cost.SUM, Notation.WB).pages[3]
    assert page.scene.view.pair == (1, 0) and page.cameras[0].box.left == usual.cameras[0].box.bottom
    assert page_in(page, None, Notation.THETA).cameras == usual.cameras
    assert lesson_for("overfitting", Cost.SUM, Notation.WB).pages[1].scene.last_fit.cost is Cost.MEAN
