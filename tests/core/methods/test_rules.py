"""These tests check every update rule and its batches against the plain loop, and its α against its steps."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz.core.methods.rules import RULES
from tests import oracle
from tests.runs import descend

seeds = st.integers(0, 10**6)
ways = st.sampled_from([*({"method": name} for name in RULES), {"update": "sequential"}])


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


def test_a_seed_gives_the_same_rows_in_every_release():
    run = descend(np.arange(6), np.arange(6), batch_size=4, seed=7)
    assert [run.batches.rows(step).tolist() for step in range(3)] == [[1, 4, 5, 3], [2, 0], [2, 5, 3, 0]]
