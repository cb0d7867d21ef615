"""These tests check that runs without a closed form compute what is asked for, and no more."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz import InputError
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.basins import Basins
from gdviz.core.runs.start import start_run
from tests import oracle
from tests.runs import descend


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
        sliced.compute_for(0)
    assert (whole.theta(300) == sliced.theta(300)).all()


def test_thinning_a_long_run_keeps_its_extremes():
    run = descend(*oracle.problem(2), batch_size=1, max_steps=20_000)
    run.theta(20_000)
    kept, later = run.steps_to_draw(20_000), np.arange(1000, 20_001)
    assert len(kept) < 1500
    assert run.costs(kept[kept >= 900]).max() >= run.costs(later).max()


def test_each_start_is_coloured_by_where_its_own_run_ends():
    hills = LANDSCAPES["valleys"]
    basins = Basins(hills, Settings(alpha=start_run(hills, Settings()).alpha), 1000, hills.region)
    basins.compute_for(np.inf)
    destinations = basins.destinations()
    assert {0, 1, 2} <= set(destinations.ravel())
    for row, column in [(30, 30), (80, 80), (80, 35), (20, 70)]:
        run = start_run(hills, Settings(start=(basins.axis[column], basins.axis[row])))
        assert_allclose(run.theta(1000), hills.minima[destinations[row, column]], atol=1e-3)
