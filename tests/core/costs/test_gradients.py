"""These tests check the gradients of bowls and landscapes against their values."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from gdviz.core.costs.landscapes import LANDSCAPES
from tests import oracle
from tests.runs import descend

seeds = st.integers(0, 10**6)


def finite_differences(objective, theta):
    nudges = 1e-5 * np.eye(len(theta))
    return (objective.value(theta + nudges) - objective.value(theta - nudges)) / 2e-5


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
