"""These tests check the steps, minima and verdicts of runs on typed functions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.core.costs.function import Function
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.basins import Basins
from gdviz.reports.numpy_script import numpy_script
from gdviz.scene.classics import CLASSICS
from gdviz.text import verdicts
from tests.core.typed_functions import analyse


@pytest.mark.parametrize("method", RULES)
@pytest.mark.parametrize("text", CLASSICS)
def test_every_method_descends_every_classic_as_its_script_does(text, method):
    analysis, script = analyse(text, method=method, alpha=None), {}
    analysis.run.theta(9)
    exec(numpy_script(analysis, 9), script)
    assert_allclose(analysis.run.theta(9), script["theta"], atol=1e-12)
    assert method == "newton" or analysis.run.cost(9) < analysis.run.cost(0)


@pytest.mark.parametrize(
    ("text", "how", "sentence"),
    [
        ("x^2", {"alpha": 0.5}, "Reaches a minimum at step 1"),
        ("sqrt(x)", {"alpha": 1.5}, "Leaves the function's domain after step 1"),
        ("-x^2", {"alpha": 0.5}, "Diverges: J keeps falling"),
        ("x^2 - y^2", {"alpha": 0.1, "start": (1.0, 0.0)}, "Stops where the slope is 0"),
        ("cos(x)", {"method": "newton"}, "Stops where the slope is 0"),  # on a maximum
        ("min(x, 0)", {}, "Stops where the slope is 0"),  # on a shelf
        ("(y - x^2)*(y - 2*x^2)", {"start": (0.0, 0.0)}, "Stops where the slope is 0"),  # it falls on a curve
        ("exp(-x)", {"alpha": 1, "start": (0.0,)}, "At step 1,000 J is 0.00099528, and has not settled"),
        (
            "-exp(-x^2)",
            {"method": "newton", "start": (-2.0,)},
            "θ runs off to where J is too flat to compute",
        ),
        ("exp(-x^2)", {"start": (40.0,)}, "Stalls: here J is too flat to compute"),
        ("1 + x^2 + exp(-y)", {"method": "newton", "start": (1.0, 0.0)}, "Stalls, with J at 1"),
        ("sqrt(abs(x))", {"alpha": 2}, "The step after step 1 cannot be computed"),
        ("log(x^2)", {"alpha": 0.5}, "Leaves the function's domain after step 0"),
        ("x^4 - x^2", {"alpha": 5}, "Diverges: J overflows after step 4"),
    ],
)
def test_the_verdict(text, how, sentence):
    run = analyse(text, **{"start": (1.0,)} | how).run
    assert verdicts.sentence(run, run.verdict(), 0) == sentence


@pytest.mark.parametrize("start", [(-2.0, 1.5), (0.3, 2.0), (1.7, 1.1)])
@pytest.mark.parametrize(
    "text", ["(x*y - 1)^2", "x^2*y^2 - 2*x*y + 1", "(x^2 + y^2 - 1)^2", "(x + y)^2", "max(0, x - y + 4)^2"]
)
def test_a_run_at_rest_on_a_valley_of_minima_has_converged_there(text, start):
    run = analyse(text, start=start).run
    assert run.status(1000) == "converged" and run.cost(1000) == pytest.approx(0, abs=1e-12)
    assert_allclose(run.minima, [run.theta(1000)], atol=1e-6)


def test_the_basin_of_a_valley_is_every_start_that_reaches_any_point_of_it():
    basins = Basins(Function("(x + y)^2", 2.5), Settings(0.1), 1000, 2.5)
    basins.compute_for(np.inf)
    assert (basins.destinations() == 0).all()


def test_a_minimum_beyond_the_map_is_found_by_the_run_that_reaches_it():
    run = analyse("cos(x)", start=(1.58,), method="newton").run
    assert run.status(1000) == "converged" and run.optimum == pytest.approx([35 * np.pi])
    assert run.optimum in run.minima and len(run.minima) == 3


@pytest.mark.parametrize(
    ("text", "start", "alpha", "minimum"),
    [
        ("1000*x-log(x)", (0.002,), 1e-7, [0.001]),
        ("x+1e-6/x", (0.002,), 1e-4, [0.001]),
        ("1e5*x-log(x)", (2e-5,), 1e-11, [1e-5]),
        ("1000*x-log(x-1)", (1.002,), 1e-7, [1.001]),
        ("1000*x-log(x)+1e6*y^2", (0.002, 0.001), 1e-7, [0.001, 0]),
    ],
)
def test_a_minimum_close_to_a_pole_is_a_minimum(text, start, alpha, minimum):
    run = analyse(text, start=start, alpha=alpha).run
    run.verdict()
    assert run.converges_at is not None
    assert_allclose(run.objective.minimum_below(run.theta(run.converges_at)), minimum, atol=1e-9)


def test_a_j_that_swings_far_below_its_start_is_not_said_to_keep_growing():
    run = analyse("x*sin(x)", start=(3.0,), alpha=3.0, max_steps=200).run
    costs = run.costs(np.arange(150, 201))
    assert costs.min() < -1e30 and costs.max() > 1e30
    assert verdicts.sentence(run, run.verdict(), 0) == "Diverges: J swings ever wider"
