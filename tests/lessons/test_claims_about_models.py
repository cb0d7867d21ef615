"""These tests hold the claims of the last ten lessons against the engine and the oracle."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.directions import extreme_axes
from gdviz.analysis.worked_step import WorkedStep
from gdviz.files.built_in_lessons import lesson
from tests import oracle
from tests.lessons.built_in import analysed, at, condition, cosine, errors, now


def columns(name, page):
    """Return the analyses that stand side by side on a page."""
    return [analysed(variant.scene) for variant in at(name, page).variants.values()]


def rows_called_out(name, page, beat):
    return [callout.row - 1 for callout in lesson(name).pages[page - 1].beats[beat].callouts]


def least_squares(analysis, scaling):
    return oracle.best_fit(oracle.design(analysis.examples.x, scaling), analysis.examples.y)


def across_and_along(run, steps):
    """Return the distances from the minimum across the valley, and along it."""
    return [axis.distances(run.thetas(np.arange(steps + 1))) for axis in extreme_axes(run)]


def exact_costs(analysis):
    """Return the training J and the held-out J of a fit whose first step must be its best."""
    theta = analysis.run.theta(1)
    assert analysis.run.cost(1) == pytest.approx(analysis.objective.lowest, rel=1e-6)
    return analysis.objective.unpenalised_per_row.value(theta), analysis.held_out.value(theta)


def falls(values):
    return (np.diff(values) < 0).all()


@pytest.mark.parametrize(
    ("name", "page"), [("features", 3), ("normal-equation", 5), ("polynomial", 3), ("logistic", 6)]
)
def test_what_is_left_dashed_is_where_the_run_started(name, page):
    analysis = at(name, page, 1)
    assert_allclose(
        analysis.scene.view.tried, [analysis.objective.to_original(analysis.run.start)], rtol=1e-3, atol=1e-9
    )


# More features


def test_two_houses_of_one_size_differ_in_age_and_in_price():
    houses = at("features", 2).examples
    new, old = rows_called_out("features", 1, 0)
    assert houses.x[new, 0] == pytest.approx(houses.x[old, 0], rel=0.03)
    assert houses.x[new, 1] < 5 and 80 < houses.x[old, 1] < 90 and houses.y[new] > 1.5 * houses.y[old]


def test_the_same_update_finds_the_best_plane_but_slowly():
    start, end = now("features", 3, 0), now("features", 3, 1)
    plane = at("features", 3)
    rows = oracle.design(plane.examples.x, "none")
    assert_allclose(start.gradient, rows.T @ errors(start) / len(rows))
    assert_allclose(end.theta, least_squares(plane, "none"), rtol=1e-3)
    assert plane.run.converges_at > 100_000


@pytest.mark.parametrize("page", [2, 4, 5])
def test_the_planes_that_stand_still_are_the_best(page):
    plane = at("features", page)
    assert_allclose(plane.run.start, least_squares(plane, "none"), rtol=1e-4)


def test_the_tiny_weight_of_age_moves_the_price_a_long_way():
    plane = at("features", 4)
    _, size, age = plane.run.start
    assert 0 < -age < size / 100
    assert -age * np.ptp(plane.examples.x[:, 1]) > np.ptp(plane.examples.y) / 3


# Feature scaling


def test_in_square_feet_a_good_alpha_leaves_the_line_wrong():
    late = now("scaling", 1, 0)
    assert late.theta[1] < 0 < late.run.optimum[1] and 1 / 3 < late.alpha / late.run.alpha_limit < 1


def test_an_alpha_that_diverges_across_the_valley_is_still_slow_along_it():
    small, large = (at("scaling", 2, beat).run for beat in (0, 1))
    across, along = across_and_along(small, 30)
    assert abs(across[-1] / across[0]) < 0.01 and along[-1] / along[0] > 0.7
    across, along = across_and_along(large, 30)
    assert falls(-np.abs(across)) and along[-1] / along[0] > 0.2


def test_only_z_scores_make_the_valley_round():
    unscaled, by_range, standard = at("scaling", 3).by_scaling.values()
    assert condition(unscaled) > 20 and condition(by_range) > 20 and condition(standard) == pytest.approx(1)
    assert cosine(-standard.gradient(0), standard.optimum - standard.start) == pytest.approx(1)
    assert 100 < unscaled.converges_at < 1000


def test_scaling_changes_the_steps_and_not_the_best_line():
    unscaled, by_range, standard = runs = [column.run for column in columns("scaling", 4)]
    assert standard.converges_at < 10 < now("scaling", 4, 1).step < by_range.converges_at
    assert 2e8 < unscaled.converges_at < 1e9
    for run in runs:
        assert_allclose(run.objective.to_original(run.optimum), least_squares(at("scaling", 4), "none"))


# The normal equation


def test_the_matrix_gives_the_errors_and_the_gradient():
    houses, worked = at("normal-equation", 2).examples, now("normal-equation", 2, 1)
    rows = oracle.design(houses.x, "none")
    assert houses.m == 2
    assert_allclose(errors(worked), rows @ worked.theta - houses.y)
    assert_allclose(worked.gradient, rows.T @ errors(worked) / 2)


def test_the_line_where_the_slopes_are_zero_solves_the_equation():
    bottom, two = now("normal-equation", 3, 1), at("normal-equation", 4)
    rows = oracle.design(two.examples.x, "none")
    assert not bottom.gradient.any() and (bottom.theta == two.run.start).all()
    assert_allclose(rows.T @ rows @ bottom.theta, rows.T @ two.examples.y)


def test_descent_beats_the_equations_line_on_absolute_error():
    far_point = at("normal-equation", 5)
    start, end = now("normal-equation", 5, 0), now("normal-equation", 5, 1)
    assert_allclose(start.theta, least_squares(far_point, "zscore"), rtol=1e-4)
    assert end.cost < 0.7 * start.cost and end.cost == pytest.approx(far_point.objective.lowest, rel=0.02)


# Polynomial regression


def test_a_curve_starts_from_the_best_line_and_gets_far_below_it():
    line = now("polynomial", 2, 1)
    start, curve = now("polynomial", 3, 0), now("polynomial", 3, 1)
    assert [line.cost, start.cost] == pytest.approx([line.run.objective.lowest] * 2, rel=1e-4)
    assert not start.theta[2:].any() and curve.cost < line.cost / 4


def test_size_and_its_square_leave_a_narrow_valley_even_when_scaled():
    curve, floor = at("polynomial", 4), now("polynomial", 4, 1)
    assert np.corrcoef(oracle.terms(curve.examples.x, 2).T)[0, 1] > 0.95 and condition(curve.run) > 50
    across, along = across_and_along(curve.run, floor.step)
    assert abs(across[-1] / across[0]) < 0.01 and along[-1] / along[0] > 0.9
    _, size, square = curve.run.optimum - floor.theta
    assert size > 0 > square


def test_unscaled_powers_stall():
    step = now("polynomial", 5, 1).step
    unscaled, scaled = (column.run for column in columns("polynomial", 5))
    assert scaled.cost(step) < 1.05 * scaled.objective.lowest < unscaled.cost(step) / 5
    assert unscaled.cost(step) == pytest.approx(unscaled.cost(step // 2), rel=1e-3)


# Overfitting


def test_the_dashed_curve_is_the_best_of_degree_three():
    wild = at("overfitting", 1)
    (dashed,) = wild.scene.view.tried
    cubic = oracle.best_fit(oracle.design(oracle.terms(wild.examples.x, 3), "none"), wild.examples.y)
    assert_allclose(dashed, [*cubic, *[0] * 9], atol=1e-4)


def test_the_closest_fit_is_the_worst_on_new_points():
    (line, line_held), (middle, middle_held), (wild, wild_held) = map(exact_costs, columns("overfitting", 3))
    assert line > 4 * middle > wild and line_held > 4 * middle_held and wild_held > 100 * line_held


def test_training_cost_only_falls_and_the_degree_shown_is_best_held_out():
    chosen = at("overfitting", 4)
    sweep = chosen.sweeps.plotted
    assert falls(sweep.training) and sweep.values[sweep.held_out.argmin()] == chosen.scene.last_fit.degree


# Regularisation


def test_the_wild_curve_has_weights_in_the_thousands_which_nearly_cancel():
    weights = now("regularisation", 2, 0).theta[1:]
    assert np.abs(weights).max() > 2000 and np.abs(at("regularisation", 2).examples.y).max() < 2
    assert abs(weights.sum()) < np.abs(weights).sum() / 100


def test_a_small_penalty_calms_the_curve_and_a_large_one_flattens_it():
    three = columns("regularisation", 3)
    wild, calm, flat = (np.abs(column.run.theta(1)[1:]).max() for column in three)
    training, held_out = np.transpose([exact_costs(column) for column in three])
    assert wild > 1000 and 0.5 < calm < 2 and flat < 0.01
    assert falls(-training) and held_out[1] < min(held_out[0], held_out[2]) / 3
    assert held_out[1] == pytest.approx(np.nanmin(at("regularisation", 5).sweeps.plotted.held_out))


def test_the_penalty_pulls_the_minimum_in_and_spares_the_intercept():
    free, penalised = at("polynomial", 4), at("regularisation", 4)
    rows, l2 = oracle.design(oracle.terms(free.examples.x, 2), "zscore"), penalised.scene.last_fit.l2
    start = now("regularisation", 4, 0)
    assert_allclose(
        start.gradient, (rows.T @ errors(start) + l2 * start.theta * [0, 1, 1]) / len(rows), atol=1e-9
    )
    assert np.linalg.norm(penalised.run.optimum[1:]) < np.linalg.norm(free.run.optimum[1:]) / 2
    assert penalised.run.optimum[0] == pytest.approx(free.run.optimum[0])
    assert condition(penalised.run) < condition(free.run) / 10


# Logistic regression


def test_a_line_runs_past_zero_and_one():
    line = at("logistic", 2)
    assert line.run.predict(line.examples.x.min(), 1) < 0 and line.run.predict(line.query[0], 1) > 1


def test_the_sigmoid_steepens_and_then_slides_and_leaves_its_first_curve_behind():
    gentle, steep, moved = (at("logistic", 3, beat).run for beat in range(3))
    assert steep.predict(43, 0) > gentle.predict(43, 0) > 0.5 > moved.predict(43, 0)
    assert moved.start[1] == gentle.start[1] and steep.start[0] == gentle.start[0]
    assert_allclose(
        at("logistic", 3).scene.view.tried, [gentle.objective.to_original(gentle.start)], rtol=1e-3
    )


def test_the_penguin_called_out_is_a_short_billed_chinstrap_and_costs_most():
    penguins, misses = at("logistic", 4).examples, np.abs(errors(now("logistic", 4, 1)))
    (row,) = rows_called_out("logistic", 4, 1)
    assert row == misses.argmax() and misses[row] > 0.95
    assert penguins.y[row] == 1 and penguins.x[row] == penguins.x[penguins.y == 1].min()


def test_the_whole_cost_and_its_gradient_are_as_written():
    penguins, start = at("logistic", 5).examples, now("logistic", 5, 0)
    rows, y = oracle.design(penguins.x, "zscore"), penguins.y
    h = oracle.sigmoid(rows @ start.theta)
    assert start.cost == pytest.approx(-np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)))
    assert_allclose(start.gradient, rows.T @ (h - y) / len(y))


def test_the_boundary_turns_and_most_losses_fall():
    before, after = (np.abs(errors(now("logistic", 6, beat))) for beat in (0, 1))
    assert np.mean(before < 0.5) < 0.7 and np.mean(after < 0.5) > 0.95 and np.mean(after < before) > 0.9


# Batch and stochastic


def test_a_mini_batch_keeps_up_with_the_whole_batch():
    step = now("stochastic", 2, 2).step
    mini, batch = at("stochastic", 2).runs
    assert cosine(mini.theta(1) - mini.start, batch.theta(1) - batch.start) > 0.95
    assert mini.alpha == batch.alpha and mini.cost(step) < 1.05 * batch.cost(step)


def test_on_the_same_rows_smaller_batches_get_further():
    step = lesson("stochastic").pages[2].beats[1].step
    single, batch, mini = three = [WorkedStep(run, step) for run in at("stochastic", 3).runs]
    assert len({(each.alpha, *each.run.rows_seen(np.array([each.step]))) for each in three}) == 1
    assert batch.step == 2 and single.cost < mini.cost < batch.cost
    assert (
        single.run.thetas(np.arange(step + 1)) < single.run.optimum
    ).all()  # What it does there is asked next.


def test_a_stochastic_run_leaves_the_minimum():
    run = at("stochastic", 4).run
    assert_allclose(run.start, run.optimum, rtol=1e-5)
    assert run.excesses(np.arange(900, 1001)).mean() > run.objective.lowest / 20


def test_only_the_run_with_decay_settles():
    last_steps = now("stochastic", 5, 1).step - np.arange(100)[::-1]
    fixed, calm = (run.excesses(last_steps).mean() for run in at("stochastic", 5).runs)
    assert calm < fixed / 20


# Momentum


def test_steps_cancel_across_the_valley_and_add_up_along_it():
    across, along = np.diff(across_and_along(at("momentum", 2).run, 30))
    assert (across[1:] * across[:-1] < 0).all() and (along[1:] * along[:-1] > 0).all()
    assert abs(across.sum()) < abs(along.sum()) / 3


def test_with_the_same_alpha_momentum_zigzags_less_and_gets_nearer():
    rolling, plain = at("momentum", 3).runs
    assert (rolling.alpha, *rolling.start) == (plain.alpha, *plain.start)
    step = now("momentum", 3, 1).step
    (across, along), (plain_across, plain_along) = (across_and_along(run, step) for run in (rolling, plain))
    assert abs(across[-1]) < abs(plain_across[-1]) / 10 and abs(along[-1]) < 0.6 * abs(plain_along[-1])


def test_rmsprop_moves_both_parameters_alike_while_plain_descent_creeps():
    rmsprop, plain = at("momentum", 4).runs
    flat, steep = np.abs(rmsprop.gradient(0))
    along, across = np.abs(rmsprop.theta(1) - rmsprop.start)
    assert steep > 50 * flat and along == pytest.approx(across)
    assert 0.85 < plain.alpha * steep / plain.start[1] / 2 < 1  # Its limit is 2 over the curvature.
    step = now("momentum", 4, 1).step
    assert rmsprop.theta(step)[0] / rmsprop.start[0] < 0.25 and plain.theta(step)[0] / plain.start[0] > 0.85


def test_rmsprop_arrives_first_and_only_adam_settles():
    steps = np.arange(now("momentum", 5, 1).step + 1)
    adam, rmsprop = (run.costs(steps) for run in at("momentum", 5).runs)
    assert rmsprop[40] < 1e-4 < adam[40] and rmsprop[-20:].min() > 1 and adam[-20:].max() < 0.01


# Debugging


def test_the_curves_hint_at_their_faults():
    slow, rising, jittery, healthy = (run.costs(np.arange(41)) for run in at("debugging", 2).runs)
    assert falls(slow) and slow[-1] > 10 * healthy[-1] and falls(-rising)
    assert (np.diff(jittery) > 0).sum() > 10 and (np.diff(healthy) <= 0).all()


def test_a_wrong_sign_climbs_with_an_alpha_far_below_the_limit():
    slipped, steps = at("debugging", 3), np.arange(41)
    assert slipped.run.alpha < slipped.run.alpha_limit / 100
    assert falls(slipped.run.costs(steps)) and falls(-slipped.broken_run.costs(steps))


def test_a_flat_curve_is_far_from_the_minimum():
    flat = at("debugging", 4).run
    assert flat.cost(20) == pytest.approx(flat.cost(40), rel=1e-3)
    assert flat.cost(40) > 5 * flat.objective.lowest
    fastest = analysed(at("debugging", 4).scene.with_run(alpha=0.99 * flat.alpha_limit)).run
    assert 5e7 < fastest.converges_at < 2e8


def test_the_printout_has_a_sequential_update():
    assert at("debugging", 5).check.diagnosis.findings[0].slip.id == "sequential"
