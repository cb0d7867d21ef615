"""Training and held-out J can be compared wherever they stand together."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import gdviz
from gdviz.analysis import curves
from gdviz.analysis.analysis import Analysis
from gdviz.core.costs.conventions import Cost
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.files.document import open_document
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Document, Page
from tests import oracle
from tests.documents import encode

M, STEP = 20, 4
HELD = oracle.held_out(M, 0.3)


def problem(seed, loss):
    x, y = oracle.problem(seed, M, 1)
    return x / 20, np.arange(M) % 2 if loss == "logistic" else y


def per_row(rows, y, theta, cost, loss):
    """Without the penalty: of the training rows, and of the held-out ones."""
    return [
        oracle.cost(rows[part], y[part], theta, cost, loss) / rows_summed(cost, part)
        for part in (~HELD, HELD)
    ]


def rows_summed(cost, part):
    return part.sum() if cost.endswith("sum") else 1


models = given(
    seed=st.integers(0, 10**6),
    loss=st.sampled_from(list(oracle.LOSSES)),
    cost=st.sampled_from([each.value for each in Cost]),
    l2=st.sampled_from([0, 2]),
)


@models
def test_the_curves_and_the_captions_are_per_row(seed, loss, cost, l2):
    (x, y), how = problem(seed, loss), {"loss": loss, "cost": cost, "l2": l2}
    analysis = Analysis(scene_from_arrays(x, y, scaling="none", alpha=0.01, hold_out=0.3, **how))
    rows, steps = oracle.design(x, "none"), np.array([STEP])
    theta = oracle.descend(rows[~HELD], y[~HELD], [0, 0], 0.01, STEP, **how)
    training, held_out = per_row(rows, y, theta, cost, loss)
    whole = oracle.cost(rows[~HELD], y[~HELD], theta, cost, loss, l2) / rows_summed(cost, ~HELD)
    assert_allclose(curves.curve_points(analysis.run, analysis.scene, steps), [[STEP, whole]])
    assert_allclose(curves.held_out_points(analysis, steps), [[STEP, held_out]])
    assert_allclose(curves.unpenalised_points(analysis, steps)[:, 1], [training] if l2 else [])
    for name, expected in (("training_cost", training), ("held_out_cost", held_out)):
        number, _, unit = fill(f"{{{name}}}", analysis, STEP).partition(" ")
        assert float(number.replace(",", "")) == pytest.approx(expected, rel=6e-3)
        assert unit == ("per row" if cost.endswith("sum") else "")


@pytest.mark.parametrize("cost", [each.value for each in Cost])
def test_the_sweep_is_per_row(cost):
    x, y = problem(1, "squared")
    sweep = Analysis(scene_from_arrays(x, y, scaling="none", hold_out=0.3, cost=cost, l2=2)).sweeps.plotted
    sweep.compute_for(np.inf)
    rows = oracle.design(oracle.terms(x, 2), "none")
    best = oracle.best_fit(rows[~HELD], y[~HELD], l2=2)
    assert_allclose([sweep.training[1], sweep.held_out[1]], per_row(rows, y, best, cost, "squared"))


@pytest.mark.parametrize("loss", oracle.LOSSES)
@pytest.mark.parametrize(("usual", "far", "degree"), [(1, 1e60, 6), (1, -1e30, 6), (1e-100, 1e100, 1)])
def test_a_held_out_row_whose_terms_overflow_spoils_only_its_own_cost(loss, usual, far, degree, tmp_path):
    x, y = problem(2, loss)
    x, last = x * usual, np.flatnonzero(HELD)[-1]
    how = {"loss": loss, "degree": degree, "l2": 1, "hold_out": 0.3, "scaling": "zscore"}
    ordinary = gdviz.descend(x, y, **how)
    x[last] = far
    (tmp_path / "far.gdviz").write_bytes(encode(Document(Page(scene_from_arrays(x, y, **how)))))
    scene = open_document(tmp_path / "far.gdviz").pages[0].scene
    analysis, run = Analysis(scene), gdviz.descend(x, y, **how)
    assert (analysis.run.theta(STEP) == ordinary.theta(STEP)).all() and "Verdict" in repr(run)
    assert run.held_out_cost(0) == pytest.approx(ordinary.held_out_cost(0))
    assert loss == "logistic" or run.held_out_cost(500) > 1e150
    analysis.sweeps.plotted.compute_for(np.inf)
    assert np.isfinite(analysis.sweeps.plotted.training[:degree]).all()


@models
def test_python_and_the_printed_summary_give_both_per_row(seed, loss, cost, l2):
    (x, y), how = problem(seed, loss), {"loss": loss, "cost": cost, "l2": l2}
    run = gdviz.descend(x, y, scaling="none", alpha=0.01, hold_out=0.3, steps=STEP, **how)
    expected = per_row(oracle.design(x, "none"), y, run.theta(), cost, loss)
    assert_allclose(run.costs_per_row(), expected)
    assert run.held_out_cost() == pytest.approx(expected[1] * rows_summed(cost, HELD))
    training = "Training J" if l2 or cost.endswith("sum") else "J"
    for label, value in zip((training, "Held-out J"), expected, strict=True):
        number, words = re.search(rf"^{label} +([\d.e+-]+)(.*)", repr(run), re.MULTILINE).groups()
        assert float(number) == pytest.approx(value) and ("per row" in words) == cost.endswith("sum")
