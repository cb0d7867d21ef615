"""These tests hold the claims of the last ten lessons against the engine."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.data.scaling import Scaling
from gdviz.files.built_in_lessons import lesson
from tests import oracle
from tests.lessons.built_in import analysed, at, condition, cosine, errors, now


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
