"""Examples keep the numbers of their rows, also when some rows are held out or have a missing value."""

import numpy as np
import pytest

from gdviz.analysis.rows import Rows, choice_of
from tests import oracle
from tests.panels.frames import Case


@pytest.mark.parametrize("hold_out", [0.0, 0.3])
@pytest.mark.parametrize("seed", [0, 5])
def test_each_example_is_the_row_that_its_number_names(hold_out, seed):
    case = Case(seed, m=14, loss="squared", hold_out=hold_out)
    case.x[2, 0] = case.y[7] = np.nan
    rows, complete = Rows(choice_of(case.scene.with_run(seed=seed))), np.delete(np.arange(14), [2, 7])
    is_held_out = oracle.held_out(12, hold_out, seed)
    training = complete[~is_held_out].tolist()
    assert rows.numbers.tolist() == complete.tolist() and rows.training_numbers.tolist() == training
    assert rows.training.y.tolist() == case.y[training].tolist()
    assert (rows.held_out.y.tolist() if rows.held_out else []) == case.y[complete[is_held_out]].tolist()
    positions = [training.index(row) if row in training else -1 for row in range(16)]
    assert [rows.position_of(row) for row in range(16)] == positions


@pytest.mark.parametrize("hold_out", [0.0, 0.3])
def test_the_seed_matters_only_if_rows_are_held_out(hold_out):
    scene = Case(0, hold_out=hold_out).scene
    assert (choice_of(scene) == choice_of(scene.with_run(seed=1))) == (hold_out == 0)


@pytest.mark.parametrize(
    ("y", "loss", "suggests"),
    [
        ([3, 7, 3, 7], "squared", True),
        ([3, 7, 3], "squared", False),
        ([3, 7, 5, 7], "squared", False),
        ([3, 7, 3, 7], "logistic", False),
    ],
)
def test_two_values_of_y_suggest_classes_and_become_0_and_1_in_a_classifier(y, loss, suggests):
    case = Case(0, m=len(y), n=1, degree=1, loss=loss, hold_out=0.0)
    case.y = np.array(y, dtype=float)
    rows = Rows(choice_of(case.scene))
    assert (rows.suggest_classes, rows.classes) == (suggests, (3, 7))
    assert rows.all.y.tolist() == ([0, 1, 0, 1] if loss == "logistic" else y)
