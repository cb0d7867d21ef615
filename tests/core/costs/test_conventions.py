"""These tests check each course's conventions against the plain loop."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.edits.from_arrays import scene_from_arrays
from tests import oracle

X, Y = oracle.problem(3)


def run_of(x=X, y=Y, **settings):
    return Analysis(scene_from_arrays(x, y, **settings)).run


@given(
    seed=st.integers(0, 99),
    cost=st.sampled_from(Cost),
    scaling=st.sampled_from(Scaling),
    switches=st.fixed_dictionaries({"scale_y": st.booleans(), "sample_std": st.booleans()}),
    intercept=st.booleans(),
    method=st.sampled_from(["gd", "gd", "momentum", "rmsprop", "adam"]),
    beta=st.sampled_from([0.0, 0.5, 0.99]),
    batch_size=st.sampled_from([None, None, 1, 5]),
)
def test_every_convention_equals_the_plain_loop(
    seed, cost, scaling, switches, intercept, method, beta, batch_size
):
    how = {"cost": cost, "method": method, "beta": beta, "batch_size": batch_size}
    x, y = oracle.problem(seed)
    run = run_of(x, y, scaling=scaling, intercept=intercept, **switches, **how)
    rows = oracle.design(x, scaling, switches["sample_std"], intercept)
    seen = oracle.design(y, scaling, switches["sample_std"], intercept)[:, 1] if switches["scale_y"] else y
    theta = oracle.descend(rows, seen, np.zeros(3), run.alpha, 8, intercept=intercept, **how)
    if np.abs(run.gradient(0)[1 - intercept :]).min() > 1e-9:  # an adaptive rule would blow rounding up
        assert_allclose(run.theta(8), theta, rtol=1e-6, atol=1e-9)
    theta = run.theta(8)
    assert run.cost(8) == pytest.approx(oracle.cost(rows, seen, theta, how["cost"]))
    slopes = 2 * rows.T @ (rows @ theta - seen) / oracle.divisor(how["cost"], len(y)) * [intercept, 1, 1]
    assert_allclose(run.gradient(8), slopes, rtol=1e-6, atol=1e-9)
    in_original_units = np.polyval(np.polyfit(seen, y, 1), rows @ theta)
    assert_allclose(oracle.design(x, "none") @ run.theta_original(8), in_original_units, rtol=1e-7)
    assert run.predict(x[0], 8) == pytest.approx(in_original_units[0])


@pytest.mark.parametrize("scale_y", [False, True])
@pytest.mark.parametrize("cost", Cost)
def test_the_verdict_and_the_minimum_do_not_depend_on_the_convention(cost, scale_y):
    usual, weight = run_of(alpha=0.3), 2 * len(Y) / oracle.divisor(cost, len(Y))
    run = run_of(alpha=0.3 / weight, cost=cost)
    assert run.converges_at == usual.converges_at
    assert run.alpha_limit == pytest.approx(usual.alpha_limit / weight)
    run = run_of(cost=cost, scale_y=scale_y)
    best = oracle.best_fit(oracle.design(X, "none"), Y)
    assert_allclose(run.objective.to_original(run.optimum), best)
    ends = [run.theta_original(run.converges_at - back) for back in (1, 0)]
    assert [oracle.has_converged(X, Y, end, best) for end in ends] == [False, True]


@pytest.mark.parametrize("beta", [0.0, 0.5, 0.97])
def test_momentums_limit_follows_beta(beta):
    rows = oracle.design(X, "zscore")
    limit = run_of(method="momentum", beta=beta).alpha_limit
    ends = [
        oracle.descend(rows, Y, [0, 0, 0], limit * f, 3000, method="momentum", beta=beta)
        for f in (0.99, 1.01)
    ]
    assert np.abs(ends[0]).max() < 1e3 < np.abs(ends[1]).max()


@pytest.mark.parametrize("cost", Cost)
@pytest.mark.parametrize("how", [{"batch_size": 1}, {"batch_size": 5, "method": "momentum", "beta": 0.99}])
def test_the_automatic_alpha_goes_downhill(cost, how):
    run = run_of(cost=cost, **how)
    assert run.cost(1000) < run.cost(0) / 10


@pytest.mark.parametrize("method", ["gd", "momentum"])
@pytest.mark.parametrize("steps", [0, 7, 5000])
def test_a_run_with_a_length_ends_there(method, steps):
    run = run_of(method=method, steps=steps)
    run.verdict()
    assert run.end == run.last_step == steps
    with pytest.raises(InputError, match=f"stops at step {steps:,}"):
        run.theta(steps + 1)


@pytest.mark.parametrize(("batch_size", "steps"), [(None, 4), (1, 48), (5, 12), (99, 4)])
def test_an_epoch_is_one_pass(batch_size, steps):
    assert run_of(epochs=4, batch_size=batch_size).last_step == steps


def test_w_and_b_are_the_start():
    assert run_of(w=[2, 3], b=1).start.tolist() == [1, 2, 3] and run_of(b=4).start.tolist() == [4, 0, 0]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"w": 1}, "one number for each feature: 2"),
        ({"b": 1, "theta": [0, 0, 0]}, "not as both"),
        ({"steps": 1, "epochs": 1}, "not both"),
        ({"beta": 1}, "below 1"),
        ({"steps": -1}, "from 0"),
    ],
)
def test_what_cannot_be_meant_is_refused(wrong, message):
    with pytest.raises(InputError, match=message):
        run_of(**wrong)
