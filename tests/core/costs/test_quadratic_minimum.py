"""A θ that is truly 0 at the minimum of squared error is exactly 0, and a small one is kept."""

import numpy as np
import pytest

from gdviz.core.costs.conventions import Cost
from tests.core.problems import objective_of


@pytest.mark.parametrize("cost", Cost)
@pytest.mark.parametrize("offset", [0, 10, 1000])
def test_a_line_through_the_origin_has_no_intercept(cost, offset):
    random = np.random.RandomState(offset)
    for _ in range(30):
        x, slope = random.permutation(9)[: random.randint(3, 8)] + offset, random.randint(1, 5)
        [best] = objective_of(x, slope * x, scaling="none", cost=cost).minima
        assert best[0] == 0 and best[1] == pytest.approx(slope, rel=1e-12)


@pytest.mark.parametrize(("intercept", "slope"), [(1e-11, 1), (1e15, 0.5), (1e9, 2**-20)])
def test_a_theta_that_is_small_beside_another_is_kept(intercept, slope):
    x = np.array([1.0, 2.0, 3.0])
    [best] = objective_of(x, intercept + slope * x, scaling="none").minima
    assert best == pytest.approx([intercept, slope], rel=1e-3, abs=0)
