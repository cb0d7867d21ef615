"""These tests check the shape of the course, and hold each page's claim against the engine."""

import re
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rates import Zone
from gdviz.files.built_in_lessons import lesson, lesson_for, lesson_names, lesson_week
from gdviz.lessons.captions import PLACEHOLDER, fill, mistakes
from gdviz.lessons.conventions import page_in
from gdviz.lessons.page import Layout
from gdviz.lessons.placeholders import OF_A_STEP
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Hidden, Notation
from tests import oracle


def analysed(scene):
    analysis = Analysis(scene)
    analysis.compute_for(np.inf)
    return analysis


def at(name, page, beat=0):
    """Pages count from 1, as they do on screen."""
    return analysed(lesson(name).pages[page - 1].scene_at(beat))


def now(name, page, beat):
    analysis, step = at(name, page, beat), lesson(name).pages[page - 1].beats[beat].step
    return WorkedStep(analysis.run, analysis.end if step == "end" else step)


def errors(worked):
    examples = worked.run.objective.model.examples
    return worked.run.objective.model.predict(worked.theta, examples.x) - examples.y


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def condition(run):
    return run.objective.quadratic.condition_number


def test_the_course_has_twenty_lessons_in_three_weeks():
    weeks = [[name for name in lesson_names() if lesson_week(name) == week] for week in (1, 2, 3)]
    assert [" ".join(names) for names in weeks] == [
        "examples cost bowl slope by-hand together",
        "learning-rate fixed-alpha hills outliers scaling features normal-equation",
        "polynomial overfitting regularisation logistic stochastic momentum debugging",
    ]


@pytest.mark.parametrize("name", lesson_names())
def test_a_lesson_opens_with_a_question_asks_the_class_and_closes_with_what_to_remember(name):
    first, *middle, last = pages = lesson(name).pages
    assert first.layout is Layout.TITLE and first.heading.endswith("?") and last.heading == "What to remember"
    assert any("?" in beat.caption + beat.text for page in middle for beat in page.beats)
    assert all(page.heading and page.notes for page in pages)
    for page in middle:
        for beat, following in pairwise(page.beats):  # its caption stays, with live numbers, during the play
            is_live = {name for _, name in PLACEHOLDER.findall(beat.caption)} & {*OF_A_STEP}
            assert not (is_live and following.play and not following.changes_run) or "now" in beat.caption
        assert all(
            page.scene_at(index).view.hides(Hidden.FUTURE)
            for index, beat in enumerate(page.beats)
            if beat.play
        )
        assert [Quiz.ASK in (b.quiz for b in page.beats)] == [Quiz.REVEAL in (b.quiz for b in page.beats)]


@pytest.mark.parametrize("name", lesson_names())
@pytest.mark.parametrize(("cost", "notation"), [(Cost.HALF_MEAN, Notation.THETA), (Cost.SUM, Notation.WB)])
def test_every_number_is_computed_and_every_formula_can_be_typeset(name, cost, notation):
    for page in lesson_for(name, cost, notation).pages:
        analysis = analysed(page.scene)
        for text in page.texts:
            said = fill(text, analysis, 0)
            assert not re.search(r"[4-9]|[0-9][0-9.]*[0-9]", PLACEHOLDER.sub("", text))
            assert "—" not in said and not list(mistakes(text, analysis))
            assert notation is Notation.THETA or not re.search(r"θ|theta|\bh\b|half the mean", said)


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


def test_scaling():
    narrow, round_ = at("scaling", 2).run, at("scaling", 3).run
    assert 20 < condition(narrow) < 50 and narrow.zigzags
    assert cosine(-narrow.gradient(0), narrow.optimum - narrow.start) < 0.5
    assert_allclose(round_.theta_original(0), narrow.start, rtol=0.01)
    assert cosine(-round_.gradient(0), round_.optimum - round_.start) == pytest.approx(1)
    three = list(at("scaling", 4).by_scaling.values())
    assert_allclose([run.theta_original(10**15) for run in three], [three[0].optimum] * 3)
    assert three[0].converges_at > 10**8 and round_.converges_at < 10
    assert all(a.converges_at > b.converges_at and condition(a) > condition(b) for a, b in pairwise(three))


def test_features():
    analysis = at("features", 4)
    _, size, age = analysis.run.optimum
    assert size > 0 > age and analysis.objective.lowest < at("cost", 4).objective.lowest
    assert analysis.under_scaling(Scaling.NONE).converges_at > 1000 * analysis.run.converges_at
    for step in (0, 3):  # the map shows the run's own J
        assert analysis.plane.value(analysis.run.theta(step)[1:]) == pytest.approx(analysis.run.cost(step))


def test_normal_equation():
    two = at("normal-equation", 3)
    rows = oracle.design(two.examples.x, "none")
    assert_allclose(rows.T @ rows @ two.minima[0], rows.T @ two.examples.y)
    descent, jump = at("normal-equation", 4).runs
    assert jump.converges_at == 1 and descent.converges_at > 100
    assert_allclose(jump.theta(1), descent.theta(10**5))


def test_polynomial():
    line, curve = now("polynomial", 2, 0), now("polynomial", 3, 1)
    assert line.cost == pytest.approx(line.run.objective.lowest) and curve.cost < line.cost / 4
    scaled, unscaled = at("polynomial", 4).runs
    assert condition(unscaled) > 100 * condition(scaled) and unscaled.converges_at > 100 * scaled.converges_at
    assert all(0.85 < run.alpha / run.alpha_limit < 1 for run in (scaled, unscaled))


def both_costs(name, page):
    worked = now(name, page, 0)
    assert worked.cost == pytest.approx(worked.run.objective.lowest, rel=1e-6)
    return worked.cost, at(name, page).held_out.value(worked.theta)


def test_overfitting():
    (line, line_held), (right, right_held), (wild, wild_held) = (
        both_costs("overfitting", p) for p in (2, 3, 4)
    )
    assert line > right > wild and wild_held > 100 * line_held and line_held > 4 * right_held
    sweep = at("overfitting", 5).sweeps.plotted
    assert (np.diff(sweep.training) < 0).all() and sweep.values[sweep.held_out.argmin()] == at(
        "overfitting", 3
    ).scene.last_fit.degree


def test_regularisation():
    assert (
        np.abs(now("regularisation", 2, 0).theta).max() > 1000
        and np.abs(now("regularisation", 3, 0).theta).max() < 2
    )
    assert np.median(np.abs(now("regularisation", 2, 0).theta)) > 100
    calm = at("regularisation", 3)
    assert both_costs("regularisation", 3)[1] == pytest.approx(np.nanmin(calm.sweeps.plotted.held_out))
    assert calm.sweeps.plotted.held_out[-1] > 2 * np.nanmin(calm.sweeps.plotted.held_out)
    free, penalised = (at("regularisation", page).run for page in (4, 5))
    assert np.linalg.norm(penalised.optimum[1:]) < np.linalg.norm(free.optimum[1:]) / 2
    assert condition(penalised) < condition(free) / 10 and penalised.converges_at < free.converges_at / 10


def test_logistic():
    line = at("logistic", 2)
    assert line.run.predict(33, line.end) < 0 and line.run.predict(58, line.end) > 1
    gentle, steep, moved = (at("logistic", 3, beat).run for beat in range(3))
    assert steep.predict(45, 0) > gentle.predict(45, 0) > 0.5 > moved.predict(45, 0)
    worst = np.abs(errors(now("logistic", 4, 1))).argmax()
    assert lesson("logistic").pages[3].beats[1].callouts[0].row == worst + 1 and line.examples.y[worst] == 1
    start = now("logistic", 5, 0)
    rows = oracle.design(line.examples.x, "zscore")
    assert_allclose(start.gradient, rows.T @ errors(start) / len(rows))
    for page in (5, 6):
        before, after = (
            at("logistic", page).model.accuracy(now("logistic", page, beat).theta) for beat in (0, 1)
        )
        assert before < 0.5 and after > 0.94


def test_stochastic():
    assert (np.diff(at("stochastic", 2).run.costs(np.arange(40))) < 0).all()
    assert (
        at("stochastic", 4).run.trend == "noisy"
        and now("stochastic", 3, 2).cost < 1.05 * now("stochastic", 2, 1).cost
    )
    batch, mini, single = (WorkedStep(run, 100) for run in at("stochastic", 5).runs)
    assert [each.run.rows_seen(np.array([each.step]))[0] for each in (batch, mini, single)] == [100] * 3
    assert single.cost < mini.cost < batch.cost
    fixed, calm = (at("stochastic", page).run.excesses(np.arange(900, 1001)).mean() for page in (4, 6))
    assert calm < fixed / 20


def test_momentum():
    plain, rolling = now("momentum", 2, 1), now("momentum", 3, 1)
    assert (plain.step, plain.alpha, *plain.run.start) == (rolling.step, rolling.alpha, *rolling.run.start)
    assert plain.run.zigzags and rolling.run.excesses([15])[0] < plain.run.excesses([15])[0] / 5
    race = at("momentum", 4).runs
    winner = min(race, key=lambda run: run.excesses([50])[0])
    assert winner.settings.method == "momentum" and (np.diff(winner.costs(np.arange(30))) > 0).any()


def test_debugging():
    slow, rising, jittery, healthy = (run.costs(np.arange(41)) for run in at("debugging", 2).runs)
    assert (np.diff(slow) < 0).all() and slow[-1] > 10 * healthy[-1] and (np.diff(rising) > 0).all()
    assert (np.diff(jittery) > 0).sum() > 10 and (np.diff(healthy) <= 0).all()
    flat = at("debugging", 3).run
    assert (
        flat.cost(20) == pytest.approx(flat.cost(40), rel=1e-3) and flat.cost(40) > 5 * flat.objective.lowest
    )
    fastest = analysed(at("debugging", 3).scene.with_run(alpha=0.99 * flat.alpha_limit)).run
    assert 5e7 < fastest.converges_at < 2e8
    assert at("debugging", 4).check.diagnosis.findings[0].slip.id == "sequential"


def test_in_w_and_b_the_map_has_its_axes_in_the_order_of_the_pairs_and_held_out_costs_stay_means():
    usual, page = lesson("by-hand").pages[3], lesson_for("by-hand", Cost.SUM, Notation.WB).pages[3]
    assert page.scene.view.pair == (1, 0) and page.cameras[0].box.left == usual.cameras[0].box.bottom
    assert page_in(page, None, Notation.THETA).cameras == usual.cameras
    assert lesson_for("overfitting", Cost.SUM, Notation.WB).pages[1].scene.last_fit.cost is Cost.MEAN
