"""descend() takes an α or a start as it is given, and advises scaling where that would help."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import gdviz
from tests import oracle

HOURS, MARKS = [70, 75, 80, 90, 95], [66, 73, 74, 88, 91]
ADVICE = "Set the scaling to zscore"


def is_advised(run):
    return any(ADVICE in note for note in run.notes)


def test_the_first_step_on_two_houses_is_the_one_worked_by_hand():
    assert_allclose(gdviz.descend([1, 2], [300, 500], alpha=0.1).theta(1), [40, 65])


def test_a_start_keeps_its_numbers():
    run, rows = gdviz.descend(HOURS, MARKS, w=2, b=-1, alpha=1e-4), oracle.design(np.c_[HOURS], "none")
    assert_allclose(run.theta(5), oracle.descend(rows, np.array(MARKS), np.array([-1.0, 2.0]), 1e-4, 5))


@pytest.mark.parametrize("loss", ["squared", "logistic"])
@pytest.mark.parametrize("method", ["gd", "momentum"])
@pytest.mark.parametrize("alpha", [1e-7, 0.1])
def test_following_the_advice_works(loss, method, alpha):
    y = [0, 1, 0, 1, 1] if loss == "logistic" else MARKS
    how = {"loss": loss, "method": method, "max_steps": 1000}
    run = gdviz.descend(HOURS, y, alpha=alpha, **how)
    assert is_advised(run) and ADVICE in repr(run)
    assert gdviz.descend(HOURS, y, scaling="zscore", **how).converges_at < 1000


@pytest.mark.parametrize(
    ("x", "y", "how"),
    [
        ([-1.5, -0.5, 0, 0.5, 1.5], MARKS, {"alpha": 5}),
        ([-1.5, -0.5, 0, 0.5, 1.5], MARKS, {"alpha": 1e-7}),
        (HOURS, MARKS, {"alpha": 0.1, "intercept": False}),
        (HOURS, MARKS, {"alpha": 3, "method": "newton"}),
        (HOURS, MARKS, {"alpha": 0.1, "scaling": "none"}),
        (HOURS, [0, 0, 0, 1, 1], {"alpha": 1e-4, "loss": "logistic", "max_steps": 1000}),
    ],
    ids=["α too large", "α too small", "one θ", "newton", "chosen", "no minimum"],
)
def test_scaling_is_not_advised_where_it_is_not_the_cure_or_was_declined(x, y, how):
    run = gdviz.descend(x, y, **how)
    assert run.status(1000) != "converged" and not is_advised(run)
