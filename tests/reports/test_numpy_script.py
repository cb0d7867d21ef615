"""The script that "Copy as NumPy" gives reaches the oracle's θ, under every kind of setting."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.reports.numpy_script import numpy_script
from tests import oracle

X, Y = oracle.problem(6, 8, 2)
CLASSES = np.array([0, 1, 1, 0, 1, 0, 0, 1])
START = [0.0, 0.2, -0.1]


def script_and_theta(step, x=X, y=Y, **settings):
    """Return the script for this step, and the θ that it ends with."""
    analysis = Analysis(scene_from_arrays(x, y, **settings))
    analysis.run.verdict(step)
    script, variables = numpy_script(analysis, step), {}
    exec(script, variables)
    is_wb = settings.get("notation") == "wb"
    return script, np.append(variables["b"], variables["w"]) if is_wb else variables["theta"]


@pytest.mark.parametrize("notation", ["theta", "wb"])
@pytest.mark.parametrize(
    "how",
    [
        {},
        {"cost": "sum", "l2": 2},
        {"intercept": False},
        {"update": "sequential", "decay": 0.3},
        {"method": "adam", "beta": 0.5},
        {"method": "newton"},
        {"batch_size": 3, "seed": 4},
        {"batch_size": 3, "shuffle": False, "method": "momentum"},
        {"loss": "logistic"},
        {"loss": "logistic", "method": "newton"},
        {"loss": "logistic", "method": "newton", "l2": 2},
    ],
    ids=str,
)
def test_every_method_takes_the_oracles_steps(how, notation):
    y = CLASSES if "loss" in how else Y
    _, theta = script_and_theta(5, y=y, alpha=0.02, theta=START, scaling="zscore", notation=notation, **how)
    rows = oracle.design(X, "zscore", intercept=how.get("intercept", True))
    np.testing.assert_allclose(theta, oracle.descend(rows, y, START, 0.02, 5, **how), rtol=1e-9)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize(("scaling", "sample_std"), [("minmax", False), ("zscore", False), ("zscore", True)])
@pytest.mark.parametrize("y", [Y, np.full(8, -3.0)], ids=["varied y", "constant y"])
def test_constant_columns_and_y_are_scaled_as_in_the_window(y, scaling, sample_std, intercept):
    x = np.column_stack([X[:, 0], np.full(8, -4.0)])
    how = {"scaling": scaling, "sample_std": sample_std, "intercept": intercept}
    _, theta = script_and_theta(5, x, y, alpha=0.02, scale_y=True, **how)
    scaled_y = oracle.design(y, **how)[:, 1]
    wanted = oracle.descend(oracle.design(x, **how), scaled_y, [0, 0, 0], 0.02, 5, intercept=intercept)
    np.testing.assert_allclose(theta, wanted, atol=1e-12)


@pytest.mark.parametrize(("cost", "l2"), [("half-mean", 0), ("mean", 2)])
def test_millions_of_steps_are_taken_without_a_loop(cost, l2):
    script, theta = script_and_theta(2_000_000, alpha=1e-7, scaling="zscore", cost=cost, l2=l2)
    alpha = 1e-7 * oracle.weight(cost, 8) * 8
    wanted = oracle.descend_far(oracle.design(X, "zscore"), Y, [0, 0, 0], alpha, 2_000_000, l2=l2)
    assert "range(steps)" not in script
    np.testing.assert_allclose(theta, wanted, rtol=1e-7)
