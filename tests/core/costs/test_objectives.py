"""These tests check that every cost keeps the promises of Objective, by differencing its value."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep, Worksheet
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.reports.numpy_script import numpy_script
from gdviz.text import verdicts
from tests import oracle
from tests.losses import OTHER_LOSSES

pytestmark = pytest.mark.usefixtures("other_losses")
each_loss = pytest.mark.parametrize("loss", LOSSES | OTHER_LOSSES)
X, Y = oracle.problem(3, 14, 2)
CLASSES = np.array([0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0.0])


def targets(loss):
    return CLASSES if loss == "logistic" else Y


def analyse(loss, x=X, y=None, **how):
    return Analysis(scene_from_arrays(x, targets(loss) if y is None else y, **how).with_fit(loss=loss))


def slopes(function, theta, nudge=1e-5):
    return np.array(
        [
            (function(theta + step) - function(theta - step)) / (2 * nudge)
            for step in nudge * np.eye(len(theta))
        ]
    )


def cost_of(loss, rows, batch=slice(None)):
    return lambda theta: np.mean(LOSSES[loss].value(rows[batch] @ theta, targets(loss)[batch]))


@pytest.mark.parametrize("name", [*LOSSES, *OTHER_LOSSES, *LANDSCAPES])
def test_gradient_hessian_and_minima_belong_to_the_value(name):
    objective = LANDSCAPES.get(name) or analyse(name).objective
    thetas = np.random.default_rng(0).normal(size=(20, objective.size)) * 2 + objective.minima[0]
    assert_allclose(objective.gradient(thetas), [slopes(objective.value, t) for t in thetas], atol=1e-6)
    for theta in thetas:
        hessian = objective.hessian(theta)
        assert_allclose(hessian, slopes(objective.gradient, theta), atol=1e-6)
        assert np.linalg.eigvalsh(hessian).max() <= objective.steepest * (1 + 1e-12)
    assert np.allclose(objective.gradient(objective.minima), 0, atol=1e-7) == objective.smooth
    assert_allclose(objective.excess(thetas) + objective.lowest, objective.value(thetas))
    assert objective.has_arrived(objective.minima).all() and not objective.has_arrived(thetas).any()


@each_loss
@pytest.mark.parametrize("size", [14, 4])
def test_a_run_its_worksheet_and_its_script_descend_that_loss(loss, size, capsys):
    analysis = analyse(loss, alpha=0.2, batch_size=size, shuffle=False)
    rows, theta = oracle.design(X, "zscore"), np.zeros(3)
    analysis.run.theta(3)
    for step in range(3):
        batch = slice(None) if size == 14 else slice(step * size, (step + 1) * size)
        cost, sheet = cost_of(loss, rows, batch), Worksheet(analysis.model, WorkedStep(analysis.run, step))
        assert_allclose(sheet.rows(0, size).products.mean(axis=0), slopes(cost, theta), atol=1e-7)
        assert sheet.cost == pytest.approx(cost(theta)) == sheet.rows(0, size).losses.mean()
        theta = theta - 0.2 * slopes(cost, theta)
    assert_allclose(analysis.run.theta(3), theta, atol=1e-7)
    assert analysis.run.cost(3) == pytest.approx(cost_of(loss, rows)(theta))
    script = {}
    exec(numpy_script(analysis, 3), script)
    assert_allclose(script["theta"], theta, atol=1e-7)
    assert float(capsys.readouterr().out.split()[-1]) == pytest.approx(analysis.run.cost(3))


@pytest.mark.parametrize("loss", [name for name, loss in (LOSSES | OTHER_LOSSES).items() if loss.steepest])
@pytest.mark.parametrize("x", [X, X[:, [0, 0]]], ids=["one minimum", "a flat bottom"])
def test_the_automatic_alpha_reaches_the_minimum(loss, x):
    run = analyse(loss, x, theta=[0, 1, -2], max_steps=20_000).run
    assert_allclose(run.theta_original(run.converges_at), run.objective.to_original(run.optimum), rtol=1e-3)
    assert (run.alpha_limit is None) == (run.objective.quadratic is None)


def test_a_cost_may_have_no_minimum():
    run = analyse("logistic", [1, 2, 3, 4], [0, 0, 1, 1]).run
    assert run.optimum is None and run.converges_at is None and not len(run.objective.minima)
    assert 0 < run.cost(1000) < run.cost(100) < run.cost(0) == pytest.approx(np.log(2))
    assert verdicts.sentence(run, run.verdict(), 0) == "J falls, but has no minimum to reach"
