"""These tests check polynomials, the penalty, held-out rows and the three losses against the oracle."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import gdviz
from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.lessons.captions import fill
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.samples import sample_scene
from tests import oracle

seeds = st.integers(0, 10**6)
scalings = st.sampled_from(["none", "minmax", "zscore"])


def problem(seed, loss="squared", m=24, n=1):
    random = np.random.default_rng(seed)
    x = random.uniform(-1.5, 2, (m, n))
    y = np.sin(2 * x).sum(axis=1) + random.normal(size=m)
    return x, (y > np.median(y)).astype(float) if loss == "logistic" else y


@given(
    seeds,
    st.sampled_from(list(oracle.LOSSES)),
    st.integers(1, 3),
    st.sampled_from([0, 0.7]),
    st.sampled_from([0, 0.3]),
    st.sampled_from(["half-mean", "mean", "half-sum", "sum"]),
    st.sampled_from(
        [{}, {"method": "momentum"}, {"batch_size": 5}, {"method": "newton"}, {"update": "sequential"}]
    ),
)
def test_a_run_and_its_script_equal_the_plain_loop(seed, loss, degree, l2, share, cost, way):
    assume(loss != "absolute" or "newton" not in way.values())
    x, y = problem(seed, loss, n=1 + seed % 2)
    held, terms = oracle.held_out(24, share, seed), oracle.terms(x, degree)
    rows = np.column_stack([np.ones(24), (terms - terms[~held].mean(axis=0)) / terms[~held].std(axis=0)])
    start, how = (
        np.linspace(0.1, -0.2, rows.shape[1]),
        {"loss": loss, "l2": l2, "cost": cost, "seed": seed} | way,
    )
    theta = oracle.descend(rows[~held], y[~held], start, 0.002, 12, **how)
    settings = how | {
        "degree": degree,
        "hold_out": share,
        "alpha": 0.002,
        "theta": start,
        "scaling": "zscore",
    }
    run = gdviz.descend(x, y, **settings)
    assert_allclose(run.theta(12), theta, rtol=1e-6, atol=1e-9)
    assert run.cost(12) == pytest.approx(oracle.cost(rows[~held], y[~held], theta, cost, loss, l2))
    if share:
        assert run.held_out_cost(12) == pytest.approx(oracle.cost(rows[held], y[held], theta, cost, loss))
    script, analysis = {}, Analysis(scene_from_arrays(x, y, **settings))
    analysis.run.theta(12)
    exec(numpy_script(analysis, 12), script)
    assert_allclose(script["theta"], theta, rtol=1e-6, atol=1e-9)


@given(seeds, st.integers(1, 6), st.sampled_from([0, 0.01, 30]), scalings)
def test_the_least_squares_minimum_and_one_newton_step(seed, degree, l2, scaling):
    x, y = problem(seed)
    best = oracle.best_fit(oracle.design(oracle.terms(x, degree), scaling), y, l2)
    run = gdviz.descend(x, y, degree=degree, l2=l2, scaling=scaling, method="newton")
    assert_allclose([run.optimum, run.theta(1)], [best, best], rtol=1e-6, atol=1e-8)
    assert (run.alpha, run.converges_at) == (1, 1)


def test_a_million_steps_at_degree_13():
    x, y = problem(1)
    rows, run = (
        oracle.design(oracle.terms(x, 13), "zscore"),
        gdviz.descend(x, y, degree=13, alpha=0.1, scaling="zscore"),
    )
    assert_allclose(run.theta(10**6), oracle.descend_far(rows, y, np.zeros(14), 0.1, 10**6), rtol=1e-6)


@given(seeds, st.integers(1, 2), scalings, st.sampled_from([1, 1e6, 1e-6]))
def test_the_least_absolute_minimum(seed, degree, scaling, unit):
    x, y = problem(seed, m=11)
    rows = oracle.design(oracle.terms(x, degree), scaling)
    best = gdviz.descend(x, y * unit, loss="absolute", degree=degree, scaling=scaling).optimum / unit
    assert oracle.cost(rows, y, best, loss="absolute") == pytest.approx(
        oracle.least_absolute_cost(rows, y), 1e-8
    )


@given(seeds, st.sampled_from(["absolute", "logistic"]), st.integers(1, 3), st.sampled_from([0.01, 1, 50]))
def test_nothing_near_a_penalised_minimum_is_lower(seed, loss, degree, l2):
    x, y = problem(seed, loss, n=2)
    rows = oracle.design(oracle.terms(x, degree), "zscore")
    best = gdviz.descend(x, y, loss=loss, degree=degree, l2=l2).optimum
    around = (
        best + np.random.default_rng(seed).normal(size=(60, len(best))) * np.geomspace(1e-5, 1, 60)[:, None]
    )
    lowest, *others = (oracle.cost(rows, y, theta, loss=loss, l2=l2) for theta in (best, *around))
    assert lowest <= min(others) + 1e-11


@given(st.lists(st.tuples(st.integers(0, 6), st.booleans()), min_size=3, max_size=9), scalings)
def test_classes_have_a_minimum_unless_they_can_be_separated(points, scaling):
    x, y = np.array(points, dtype=float).T
    assume(np.ptp(x) and np.ptp(y))
    run, rows = gdviz.descend(x, y, loss="logistic", scaling=scaling, steps=5), oracle.design(x, scaling)
    assert (run.status() == "no-minimum") == (run.optimum is None) == oracle.separable(x, y)
    if run.optimum is not None:
        assert_allclose((oracle.sigmoid(rows @ run.optimum) - y) @ rows, 0, atol=1e-9)
    assert run.accuracy(5) == np.mean((rows @ run.theta(5) >= 0) == y)


def test_a_penalty_gives_separable_classes_a_minimum():
    run = gdviz.descend([1, 2, 3, 4], ["no", "no", "yes", "yes"], loss="logistic", l2=1)
    assert run.status() == "converged" and run.predict(2.5) == pytest.approx(0.5) and run.predict(4) > 0.5


def test_huge_scores_do_not_overflow():
    run = gdviz.descend([-1, 1, 2], [1, 0, 1], loss="logistic", scaling="none", theta=[0, 1e4])
    assert run.cost(0) == pytest.approx(2e4 / 3) and run.gradient(0) == pytest.approx([0, 2 / 3])


def test_a_polynomial_that_doubles_cannot_hold_has_no_false_minimum():
    years = np.arange(1990.0, 2020)
    assert gdviz.descend(years, np.sin(years), degree=12).optimum is None
    assert gdviz.descend(years - 2005, np.sin(years), degree=12).optimum is not None


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"degree": 21}, "degree 20"),
        ({"degree": 0}, "from 1"),
        ({"l2": -1}, "λ"),
        ({"hold_out": 1}, "below 1"),
        ({"hold_out": 0.99}, "every row"),
        ({"loss": "logistic"}, "24 values"),
        ({"loss": "absolute", "method": "newton"}, "curvature"),
        ({"method": "newton", "batch_size": 2}, "all the rows"),
    ],
)
def test_what_makes_no_sense_is_refused(how, cause):
    with pytest.raises(gdviz.InputError, match=cause):
        gdviz.descend(*problem(0), **how)


def test_the_captions_of_a_model():
    x, y = problem(2, "logistic")
    settings = {"loss": "logistic", "degree": 2, "l2": 0.5, "hold_out": 0.25}
    run, analysis = gdviz.descend(x, y, **settings), Analysis(scene_from_arrays(x, y, **settings))
    analysis.run.theta(7)
    degree, l2, held, accuracy = fill("{degree} {lambda} {held_out_cost} {accuracy}", analysis, 7).split()
    assert (degree, l2, accuracy) == ("2", "0.5", f"{run.accuracy(7):.1%}")
    assert float(held) == pytest.approx(run.held_out_cost(7), rel=1e-3)


def test_the_noisy_curve_overfits():
    sweep = Analysis(sample_scene("noisy-curve").with_fit(hold_out=0.3)).sweeps.plotted
    sweep.compute_for(np.inf)
    assert (np.diff(sweep.training) <= 0).all() and sweep.values[np.nanargmin(sweep.held_out)] in (
        3,
        4,
        5,
    )
    assert sweep.held_out[-1] > 10 * np.nanmin(sweep.held_out) < 10 * sweep.held_out[0]


def test_a_slope_that_is_only_rounding_is_0():
    run = gdviz.descend([1.1, 2.3, 7.9], [50, 60, 70], loss="absolute", alpha=1, scaling="zscore")
    assert run.theta(2).tolist() == [2, 0]
    assert gdviz.descend([1, 2, 3, 4], [0, 0, 1, 1], loss="logistic").theta(50)[0] == 0
