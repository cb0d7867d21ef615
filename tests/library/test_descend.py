"""descend() returns a run that keeps its names, lists its history and predicts."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import gdviz
from tests import oracle
from tests.checking.students import loop

X, Y = oracle.problem(1)
FRAME = pd.DataFrame({"size": X[:, 0], "beds": X[:, 1], "price": Y})
ROWS = oracle.design(X, "zscore")


@pytest.fixture
def run():
    return gdviz.descend(
        FRAME[["size", "beds"]], FRAME.price, alpha=0.1, scaling="zscore", steps=40, cost="mean"
    )


def test_a_run_keeps_its_names_and_prints_its_last_step(run):
    theta = oracle.descend(ROWS, Y, [0, 0, 0], 0.1, 40, cost="mean")
    assert_allclose(run.theta(), theta)
    text = repr(run)
    assert "price from size, beds" in text and "J = Σ(h(x) − y)² / m" in text and f"{theta[1]:.10g}" in text


def test_its_history_is_a_table(run):
    table = pd.DataFrame(run.history())
    thetas, costs = loop(ROWS, Y, [0, 0, 0], 0.1, 40, convention="mean")
    assert list(table) == ["step", "cost", "theta0", "theta1", "theta2"]
    assert_allclose(table, np.column_stack([np.arange(41), costs, thetas]), atol=1e-12)
    assert gdviz.check(X, Y, table).settings["cost"] == "mean"


def test_it_predicts_one_example_or_many_by_name(run):
    wanted = ROWS @ run.theta(7)
    assert_allclose(run.predict(FRAME[["price", "beds", "size"]], 7), wanted)
    assert_allclose(run.predict(X, 7), wanted)
    for one in (X[3], {"beds": X[3, 1], "size": X[3, 0]}, FRAME[["beds", "size"]].iloc[3]):
        assert run.predict(one, 7) == pytest.approx(wanted[3])
    with pytest.raises(gdviz.InputError, match="no column “beds”"):
        run.predict(FRAME[["size", "price"]])
    line = gdviz.descend(FRAME["size"], FRAME.price)
    assert_allclose(line.predict(FRAME["size"]), np.polyval(np.polyfit(X[:, 0], Y, 1), X[:, 0]), rtol=5e-3)
    assert isinstance(line.predict([3.0]), float) and line.features == ("size",)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"lr": 0.1}, "Did you mean alpha"),
        ({"num_iterations": 9}, "Did you mean steps"),
        ({"batchsize": 9}, "Did you mean batch_size"),
        ({"cost": "mse"}, "cost='mse': Choose from: half-mean, mean"),
    ],
)
def test_a_wrong_keyword_is_put_right(wrong, message):
    with pytest.raises(gdviz.InputError, match=message):
        gdviz.descend(X, Y, **wrong)


def test_columns_go_by_position_if_the_runs_own_had_no_names():
    unnamed = gdviz.descend(X, Y, alpha=0.1, scaling="zscore", steps=7)
    assert_allclose(unnamed.predict(FRAME[["size", "beds"]]), ROWS @ unnamed.theta())


def test_one_column_may_have_names_for_its_rows():
    line = gdviz.descend(FRAME["size"], FRAME.price, steps=7)
    assert_allclose(line.predict(pd.Series([3.0, 4.0], index=["a", "b"])), line.predict([3.0, 4.0]))
    with pytest.raises(gdviz.InputError, match="no column “size”"):
        line.predict({"area": 3.0})


def test_an_example_may_bring_the_1_of_its_column_of_ones():
    with pytest.warns(UserWarning, match="all ones"):
        line = gdviz.descend([[1, 1], [1, 2], [1, 4]], [5, 7, 11], steps=10**6)
    assert line.predict([1, 10]) == pytest.approx(23) and line.predict(10) == pytest.approx(23)
    assert_allclose(line.predict([2, 10]), [7, 23])


def test_a_run_is_limited_only_if_asked_and_its_scene_is_long_enough_for_it():
    how = {"alpha": 2e-4, "scaling": "zscore", "method": "momentum", "beta": 0.1}
    unlimited, limited = (gdviz.descend([1, 2], [3, 5], max_steps=limit, **how) for limit in (None, 50))
    assert (limited.steps, limited.scene.runs.current.max_steps) == (50, 50)
    assert unlimited.scene.runs.current.max_steps >= unlimited.converges_at > 10_000
    assert gdviz.descend([1, 2], [3, 5], alpha=1e-9).scene.runs.current.max_steps < 10**6
