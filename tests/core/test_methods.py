import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.basins import Basins
from gdviz.core.runs.start import start_run
from tests import oracle
from tests.runs import descend

seeds = st.integers(0, 10**6)
ways = st.sampled_from([*({"method": name} for name in RULES), {"update": "sequential"}])


def finite_differences(objective, theta):
    nudges = 1e-5 * np.eye(len(theta))
    return (objective.value(theta + nudges) - objective.value(theta - nudges)) / 2e-5


@given(seeds, ways, st.none() | st.integers(1, 14), st.booleans(), st.sampled_from([0, 0.1]), st.booleans())
def test_every_method_equals_the_plain_loop(seed, way, batch_size, shuffle, decay, intercept):
    x, y = oracle.problem(seed)
    how = way | {
        "batch_size": None if way.get("method") == "newton" else batch_size,
        "shuffle": shuffle,
        "seed": seed,
        "decay": decay,
        "intercept": intercept,
    }
    run = descend(x, y, alpha=0.005, scaling="minmax", max_steps=30, **how)
    rows = oracle.design(x, "minmax", intercept=intercept)
    theta = oracle.descend(rows, y, np.zeros(3), 0.005, 30, **how)
    assert_allclose(run.theta(30), theta, rtol=1e-7, atol=1e-9)
    assert run.cost(30) == pytest.approx(oracle.cost(rows, y, theta))


@given(seeds, st.integers(1, 20), st.sampled_from(["none", "minmax", "zscore"]))
def test_the_gradient_of_a_bowl_is_its_slope(seed, n, scaling):
    run = descend(*oracle.problem(seed, 30, n), scaling=scaling)
    assert_allclose(run.gradient(3), finite_differences(run.objective, run.theta(3)), rtol=1e-5, atol=1e-5)


@given(st.sampled_from(list(LANDSCAPES)), st.floats(-6, 6), st.floats(-6, 6))
def test_the_gradient_of_a_landscape_is_its_slope_and_its_curvature_is_bounded(name, a, b):
    hills, theta = LANDSCAPES[name], np.array([a, b])
    assert_allclose(hills.gradient(theta), finite_differences(hills, theta), atol=1e-7)
    hessian = (hills.gradient(theta + 1e-6 * np.eye(2)) - hills.gradient(theta)) / 1e-6
    assert np.linalg.eigvalsh(hessian).max() < hills.steepest


def test_the_sequential_update_is_a_different_algorithm():
    how = {"x": [1, 2], "y": [300, 500], "alpha": 0.1, "scaling": "none"}
    assert_allclose(descend(**how).theta(1), [40, 65])
    assert_allclose(descend(**how, update="sequential").theta(1), [40, 59])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("way", [{"method": "momentum"}, {"method": "gd"}])
def test_the_limit_is_true_for_the_method(seed, way):
    x, y = oracle.problem(seed)
    limit, rows = descend(x, y, scaling="minmax", **way).alpha_limit, oracle.design(x, "minmax")

    def growth(alpha):
        """Of the slowest-fading error, over a long stretch late in the run."""
        early, late = (oracle.descend(rows, 0 * y, [1, -2, 3], alpha, steps, **way) for steps in (200, 500))
        return np.abs(late).max() / np.abs(early).max()

    assert growth(0.97 * limit) < 1 < growth(1.03 * limit)


@pytest.mark.parametrize(
    "way", [{"batch_size": 1}, {"method": "adam"}, {"decay": 0.1}, {"update": "sequential"}]
)
def test_no_limit_is_claimed_where_there_is_none(way):
    assert descend(*oracle.problem(0), **way).alpha_limit is None


@pytest.mark.parametrize("scaling", ["none", "minmax", "zscore"])
@pytest.mark.parametrize(
    ("method", "batch_size"),
    [(name, size) for name in RULES for size in (None, 1, 4) if not (size and RULES[name].second_order)],
)
def test_the_automatic_alpha_is_stable(method, batch_size, scaling):
    run = descend(
        *oracle.problem(3, 40), method=method, batch_size=batch_size, scaling=scaling, max_steps=1000
    )
    assert run.status(0) != "diverging" and run.cost(1000) < run.cost(0)


def test_only_the_steps_that_a_question_needs_are_computed():
    run = descend(*oracle.problem(0, 40), batch_size=1)
    assert run.last_computed == 0
    run.theta(25), run.status(25), run.optimum
    assert run.last_computed == 25
    assert (run.trend, run.last_computed) == ("noisy", 1000)


@pytest.mark.parametrize("plural", ["thetas", "costs", "excesses", "directions"])
def test_no_method_returns_a_step_that_was_not_computed(plural):
    x, y = oracle.problem(0)
    fresh, used = (descend(x, y, method="adam", max_steps=900) for _ in range(2))
    used.theta(900)
    assert (getattr(fresh, plural)([700, 3]) == getattr(used, plural)(np.array([700, 3]))).all()
    for run, step in [(fresh, 901), (fresh, -1), (fresh, 0.5), (descend(x, y), -1)]:
        with pytest.raises(InputError):
            getattr(run, plural)([step])
    for diverging in (descend(x, y, alpha=50, batch_size=1), descend(x, y, alpha=50)):
        assert np.isfinite(diverging.thetas([10**5])).all()


def test_steps_that_cannot_fit_in_memory_are_refused_before_any_is_computed():
    with pytest.raises(InputError, match=r"415,282 steps at most.*memory"):
        descend(*oracle.problem(0, 3, 300), method="adam", max_steps=10**6)


def test_a_run_is_the_same_however_its_computing_is_sliced():
    whole, sliced = (
        descend(*oracle.problem(1), batch_size=5, method="adam", max_steps=300) for _ in range(2)
    )
    while not sliced.ready:
        sliced.work(0)
    assert (whole.theta(300) == sliced.theta(300)).all()


def test_a_seed_gives_the_same_rows_in_every_release():
    run = descend(np.arange(6), np.arange(6), batch_size=4, seed=7)
    assert [run.batches.rows(step).tolist() for step in range(3)] == [[1, 4, 5, 3], [2, 0], [2, 5, 3, 0]]


def test_thinning_a_long_run_keeps_its_extremes():
    run = descend(*oracle.problem(2), batch_size=1, max_steps=20_000)
    run.theta(20_000)
    kept, later = run.steps_to_draw(20_000), np.arange(1000, 20_001)
    assert len(kept) < 1500
    assert run.costs(kept[kept >= 900]).max() >= run.costs(later).max()


def test_each_start_is_coloured_by_where_its_own_run_ends():
    hills = LANDSCAPES["valleys"]
    basins = Basins(hills, Settings(alpha=start_run(hills, Settings()).alpha), 1000, hills.region)
    basins.work(np.inf)
    destinations = basins.destinations()
    assert {0, 1, 2} <= set(destinations.ravel())
    for row, column in [(30, 30), (80, 80), (80, 35), (20, 70)]:
        run = start_run(hills, Settings(start=(basins.axis[column], basins.axis[row])))
        assert_allclose(run.theta(1000), hills.minima[destinations[row, column]], atol=1e-3)
