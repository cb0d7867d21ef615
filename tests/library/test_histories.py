"""check() takes a history in any container."""

import numpy as np
import pandas as pd
import pytest

import gdviz
from gdviz.library.histories import as_printed
from tests import oracle
from tests.checking.students import loop

X, Y = oracle.problem(1)
ROWS = oracle.design(X, "zscore")
THETAS, COSTS = loop(ROWS, Y, [0, 0, 0], 0.1, 15)


@pytest.mark.parametrize(
    "history",
    [
        THETAS,
        THETAS[..., None].astype(np.float32),
        COSTS.tolist(),
        pd.Series(COSTS[1:]),
        (THETAS, COSTS),
        [(theta[1:], theta[0]) for theta in THETAS],
        {"w": THETAS[:, 1:].round(3), "b": THETAS[:, 0].round(3), "loss": COSTS},
    ],
    ids=["θ", "columns", "J", "series", "both", "w and b", "named"],
)
def test_a_history_in_any_container(history):
    report = gdviz.check(X, Y, history)
    assert report and (report.settings["alpha"], report.settings["scaling"]) == (0.1, "zscore")


@pytest.mark.parametrize("history", [[], [[1, 2], [3]], [object()], 5])
def test_what_is_no_history_is_refused(history):
    with pytest.raises(gdviz.InputError, match="history"):
        gdviz.check(X, Y, history)


@pytest.mark.parametrize(
    ("history", "text"),
    [
        ([1.5, 2.5], "1.5 2.5"),
        ([1.5, 2.5, 3.5], "1.5\n2.5\n3.5"),
        (([1, 2], [3, 4]), "1 2\n3 4"),
        (([9.5, 8.5], [[1, 2], [3, 4]]), "theta = 1 2  cost = 9.5\ntheta = 3 4  cost = 8.5"),
        ([{"w": 1, "J": True}], "w = 1  J = 1.0"),
        (pd.DataFrame([[1.5, 2.5]]), "1.5  2.5"),
        (np.array([[0.1, 0.2]], dtype=np.float32), "0.1 0.2"),
        (["J 1", "J 2"], "J 1\nJ 2"),
    ],
)
def test_each_number_is_written_with_its_own_digits_and_name(history, text):
    assert as_printed(history, size=2) == text
