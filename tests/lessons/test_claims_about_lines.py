"""These tests hold the claims of the first ten lessons against the engine and the oracle."""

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
from tests import oracle
from tests.lessons.built_in import analysed, at, cosine, errors, now


def rows_and_y(analysis):
    return oracle.design(analysis.examples.x, "none"), analysis.examples.y


def best_fit(analysis):
    return oracle.best_fit(*rows_and_y(analysis))


def step_lengths(run, steps):
    return np.linalg.norm(np.diff(run.thetas(np.arange(steps + 1)), axis=0), axis=1)


# Learning from examples


def test_larger_houses_cost_more_and_the_largest_is_not_the_dearest():
    examples = at("examples", 2).examples
    assert np.corrcoef(examples.x[:, 0], examples.y)[0, 1] > 0.8
    largest, dearest = (callout.row - 1 for callout in lesson("examples").pages[1].beats[2].callouts)
    assert largest == examples.x.argmax() != examples.y.argmax() == dearest


def test_learning_turns_a_falling_line_into_the_best_one():
    first, last = now("examples", 3, 0), now("examples", 3, 1)
    assert first.theta[1] < 0 < last.theta[1]
    assert_allclose([last.theta, now("examples", 5, 0).theta], [best_fit(at("examples", 3))] * 2, atol=0.05)


def test_the_house_that_is_priced_is_a_new_one():
    analysis = at("examples", 4)
    assert analysis.query == [2.8] and 2.8 not in analysis.examples.x
    assert analysis.run.predict(2.8, analysis.end) == pytest.approx(best_fit(analysis) @ [1, 2.8], rel=1e-3)


# Hypothesis and cost


def test_one_parameter_lifts_the_first_line_and_the_other_tilts_it():
    assert [now("cost", 2, beat).theta.tolist() for beat in range(3)] == [[1, 0], [2.5, 0], [1, 0.5]]
    assert at("cost", 2).scene.view.tried == ((1, 0),)


def test_the_errors_of_a_poor_line_cancel():
    assert errors(now("cost", 3, 0)).tolist() == [1, 0, -1]


def test_the_summary_ends_on_a_line_with_no_cost():
    assert now("cost", 5, 2).cost == 0


def test_green_beats_orange_until_orange_is_the_best_line():
    analysis = at("cost", 4)
    orange, green = analysis.runs
    assert_allclose([run.start for run in at("cost", 1).runs], [orange.start, green.start])
    assert orange.cost(0) > green.cost(0) > now("cost", 4, 2).cost
    assert (errors(now("cost", 4, 0))[analysis.examples.y > 300] < -90).all()
    assert_allclose(now("cost", 4, 2).theta, best_fit(analysis), atol=1e-3)


# Why squares?


def test_the_first_error_is_twice_the_second():
    assert errors(now("outliers", 2, 0)).tolist() == [2, 1, 0]


def test_one_far_point_drags_the_best_line_off_the_others():
    analysis = at("outliers", 3)
    (orange, green), (rows, y) = analysis.runs, rows_and_y(analysis)
    good, dragged = (np.abs(rows @ run.start - y) for run in (orange, green))
    assert good[:9].max() < 0.4 and dragged[:9].max() > 2 and dragged[9] < good[9]
    assert green.cost(0) < orange.cost(0)


@pytest.mark.parametrize("page", [3, 4, 6])
def test_orange_is_best_by_absolute_error_and_green_by_squares(page):
    analysis = at("outliers", page)
    (orange, green), (rows, y) = analysis.runs, rows_and_y(analysis)
    # Some line through two of the points is always best by absolute error.
    through_two = [np.linalg.solve(rows[[i, j]], y[[i, j]]) for i in range(10) for j in range(i)]
    best = min(through_two, key=lambda theta: oracle.cost(rows, y, theta, loss="absolute"))
    assert_allclose([orange.start, green.start], [best, best_fit(analysis)], atol=1e-3)
    assert np.abs(rows @ best - y)[:9].max() < 0.4


def test_absolute_error_ties_where_squares_pick_the_middle():
    analysis = at("outliers", 5)
    (low, middle), (rows, y) = analysis.runs, rows_and_y(analysis)
    assert [np.abs(rows @ run.start - y).tolist() for run in (low, middle)] == [[0, 2, 0, 2], [1, 1, 1, 1]]
    assert middle.cost(0) == pytest.approx(low.cost(0) / 2)
    assert_allclose(middle.start, best_fit(analysis))


# The slope


def test_the_steep_line_has_the_lower_dot_and_a_positive_slope():
    first, steep = now("slope", 2, 0), now("slope", 2, 1)
    assert steep.theta[1] > 1 and steep.cost < first.cost and now("slope", 3, 1).gradient[1] > 0
    assert at("slope", 2).scene.view.tried == (tuple(first.theta),)


@pytest.mark.parametrize("name", ["slope", "bowl"])
def test_the_cost_is_withheld_until_the_page_that_names_its_shape(name):
    assert all(scene.view.withholds_bowl for scene in lesson(name).pages[1].scenes)
    assert not at(name, 3).scene.view.withholds_bowl


def test_a_step_goes_against_the_slope_from_either_side():
    left, right = now("slope", 4, 0), now("slope", 5, 0)
    assert left.gradient[1] < 0 and left.theta[1] < left.next_theta[1] < 1
    assert right.gradient[1] > 0 and right.theta[1] > right.next_theta[1] > 1


def test_the_line_comes_to_rest_on_the_points():
    first, second, last = (now("slope", 6, beat) for beat in range(3))
    assert (np.abs(errors(second)) < np.abs(errors(first))).all()
    assert np.abs(errors(last)).max() < 0.05 and abs(last.gradient[1]) < 0.1


def test_the_faint_lines_are_those_of_the_first_steps():
    analysis = at("slope", 6, 2)
    assert_allclose(analysis.scene.view.tried, analysis.run.thetas(np.arange(7)), atol=1e-4)


def test_the_best_line_has_no_cost_and_the_summary_ends_with_no_slope():
    assert now("slope", 3, 0).cost == 0 and now("slope", 7, 1).gradient[1] == 0


# Every line is a point


def test_the_three_lines_on_the_ring_have_one_cost():
    analysis = at("bowl", 4)
    assert_allclose(
        [oracle.cost(*rows_and_y(analysis), run.start) for run in analysis.runs], [3] * 3, atol=1e-3
    )


def test_the_better_line_lies_lower_and_the_best_is_at_the_bottom():
    poor, better = now("bowl", 2, 0), now("bowl", 2, 2)
    assert (np.abs(errors(better)).sum() < np.abs(errors(poor)).sum()) and better.cost < poor.cost
    assert at("bowl", 2).scene.view.tried == (tuple(poor.theta),)
    assert_allclose(now("bowl", 3, 1).theta, best_fit(at("bowl", 3)), atol=1e-3)


def test_the_first_bowl_is_round_and_that_of_the_houses_is_long():
    round_one, long_one = (np.linalg.cond(rows_and_y(at("bowl", page))[0]) for page in (3, 5))
    assert round_one < 1.5 and long_one > 5  # These are the ratios of a ring's length to its width.
    assert_allclose(now("bowl", 5, 2).theta, best_fit(at("bowl", 5)), atol=0.05)


# One step by hand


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


def test_one_step_is_worked_from_the_sums_to_the_landing():
    assert errors(now("by-hand", 3, 0)).tolist() == [-300, -500]
    for page in 3, 4, 5:
        step = now("by-hand", page, 0)
        assert_allclose([step.gradient, step.move, step.next_theta], [[-400, -650], [80, 130], [80, 130]])


def test_j_is_level_along_the_contour_and_rises_fastest_along_the_gradient():
    step, (rows, y) = now("by-hand", 4, 0), rows_and_y(at("by-hand", 4))
    turns = np.arctan2(step.gradient[1], step.gradient[0]) + np.radians(np.arange(360))
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    rates = np.array([oracle.cost(rows, y, step.theta + 1e-4 * way) - step.cost for way in ways]) / 1e-4
    assert (rates.argmax(), rates.argmin()) == (0, 180)
    assert_allclose(rates[[90, 270]], 0, atol=1e-3)


def test_the_step_that_is_guessed_misses_the_star_and_lowers_the_line():
    before, after = now("by-hand", 6, 0), now("by-hand", 7, 0)
    assert_allclose([run.start for run in at("by-hand", 7).runs], [before.next_theta, before.theta])
    assert cosine(before.move, before.run.optimum - before.theta) < 0.9
    assert (errors(before) > errors(after)).all() and (errors(after) > 0).all() and after.cost < before.cost


# Update together


@pytest.mark.parametrize("page", [1, 3, 5])
def test_one_at_a_time_only_the_weight_differs(page):
    analysis = at("together", page)
    in_turn = oracle.descend(*rows_and_y(analysis), [0, 0], 0.2, 1, update="sequential")
    assert_allclose([run.theta(1) for run in analysis.runs], [now("together", 2, 2).next_theta, in_turn])
    assert_allclose([run.theta(1) for run in analysis.runs], [[80, 130], [80, 106]])


def test_both_ways_arrive():
    analysis = at("together", 4)
    together, in_turn = analysis.runs
    assert together.theta(1)[1] - in_turn.theta(1)[1] > 100
    endings = [run.theta(run.shown_at(analysis.end)) for run in analysis.runs]
    assert_allclose(endings, [best_fit(analysis)] * 2, rtol=1e-5)


# The learning rate


def test_a_tiny_alpha_is_not_halfway_when_a_good_one_has_arrived():
    steps = lesson("learning-rate").pages[1].beats[-1].step
    tiny, good = (variant.run for variant in at("learning-rate", 2).variants.values())
    assert tiny.start[1] == good.start[1] == 0 and 0 < 5 * tiny.theta(1)[1] < good.theta(1)[1]
    assert tiny.theta(steps)[1] < 0.5 and good.theta(steps)[1] == pytest.approx(1, abs=0.01)


def test_a_large_alpha_overshoots_but_converges():
    run = at("learning-rate", 3).run
    assert run.zone is Zone.OVERSHOOTING and run.start[1] < 1 < run.theta(1)[1] and run.cost(1) < run.cost(0)
    assert now("learning-rate", 3, 2).theta[1] == pytest.approx(1, abs=0.01)


def test_at_the_limit_it_hops_and_beyond_it_every_step_lands_higher():
    limit, beyond = (at("learning-rate", 4, beat).run for beat in (0, 1))
    assert limit.alpha == pytest.approx(limit.alpha_limit) and limit.trend == "oscillating"
    assert_allclose([limit.cost(step) for step in range(6)], limit.cost(0))
    assert beyond.diverging and all(beyond.cost(step + 1) > beyond.cost(step) for step in range(5))


def test_the_curve_that_rises_has_the_largest_alpha():
    a, b, c = at("learning-rate", 5).runs
    assert c.alpha < a.alpha < a.alpha_limit < b.alpha < 1.02 * a.alpha_limit
    assert a.cost(30) < c.cost(30) < a.cost(0) < b.cost(30)


# A fixed α


def test_the_dots_of_the_title_are_as_far_apart_as_the_first_step_is_long():
    analysis = at("fixed-alpha", 1)
    dots, step = np.array(analysis.scene.view.tried)[:, 1], now("fixed-alpha", 1, 0).move[1]
    best = analysis.minima[0][1]
    assert_allclose(np.diff(dots), step * np.sign(best - dots[:-1]))
    assert dots[2] < best < dots[3]


@pytest.mark.parametrize("page", [2, 3, 5])
def test_the_steps_shrink_though_alpha_does_not(page):
    run = at("fixed-alpha", page).run
    assert all(a > b for a, b in pairwise(step_lengths(run, 20))) and not run.settings.decay


def test_at_a_corner_the_steps_hop_for_ever():
    run = at("fixed-alpha", 4).run
    assert_allclose(step_lengths(run, 20), 0.6)
    assert_allclose([run.theta(step)[1] for step in range(2, 20)], [0.7, 1.3] * 9)


# Hills and bowls


def test_descent_is_trapped_above_the_deepest_valley():
    analysis, end = at("hills", 2), now("hills", 2, 1)
    assert end.cost > analysis.objective.lowest + 0.5 and np.linalg.norm(end.gradient) < 0.01
    assert (np.linalg.eigvalsh(analysis.objective.hessian(end.theta)) > 0).all()
    assert analysis.objective.value(analysis.minima[0]) == analysis.objective.lowest  # That one is labelled.


def test_three_starts_of_which_two_are_close_end_in_three_valleys():
    runs = at("hills", 3).runs
    assert np.linalg.norm(runs[0].start - runs[1].start) < 1 and len({run.alpha for run in runs}) == 1
    assert len({tuple(run.theta(1000).round(2)) for run in runs}) == 3


def test_the_bowl_is_withheld_while_its_endings_are_asked_for():
    assert [scene.view.withholds_bowl for scene in lesson("hills").pages[3].scenes] == [True, False]


@pytest.mark.parametrize("page", [4, 5])
def test_on_a_bowl_four_starts_have_one_ending(page):
    analysis = at("hills", page)
    assert_allclose([run.theta(analysis.end) for run in analysis.runs], [best_fit(analysis)] * 4, atol=0.01)


# Other conventions


def test_in_w_and_b_the_map_has_its_axes_in_the_order_of_the_pairs_and_held_out_costs_stay_means():
    usual, page = lesson("by-hand").pages[4], lesson_for("by-hand", Cost.SUM, Notation.WB).pages[4]
    assert page.scene.view.pair == (1, 0) and page.cameras[0].box.left == usual.cameras[0].box.bottom
    assert page_in(page, None, Notation.THETA).cameras == usual.cameras
    assert lesson_for("overfitting", Cost.SUM, Notation.WB).pages[1].scene.last_fit.cost is Cost.MEAN
