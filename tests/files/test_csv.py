"""The CSV of a run and of a table holds their values, and no cell that a spreadsheet would run."""

import csv
import io

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.dataset import Column, Dataset
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.files.csv_out import data_csv, steps_csv
from gdviz.text.names import Names


def rows_of(pieces):
    return list(csv.reader(io.StringIO("".join(pieces).removeprefix("\ufeff"))))


@pytest.mark.parametrize(("notation", "order"), [("theta", [0, 1]), ("wb", [1, 0])])
def test_every_step_is_listed_in_both_units(notation, order):
    x, y = np.array([2.0, 4.0, 6.0]), np.array([1.0, 4.0, 4.0])
    scene = scene_from_arrays(x, y, scaling="minmax", alpha=0.01, notation=notation)
    shares = []
    _, *rows = rows_of(steps_csv(Analysis(scene).run, Names.of(scene), 399, shares.append))
    design, theta, expected = np.column_stack([np.ones(3), (x - 2) / 4]), np.zeros(2), []
    for step in range(400):
        errors = design @ theta - y
        original = np.array([theta[0] - theta[1] / 2, theta[1] / 4])
        expected.append([step, errors @ errors / 6, *theta[order], *original[order]])
        theta = theta - 0.01 * design.T @ errors / 3
    assert_allclose(np.array(rows, dtype=float), expected, atol=1e-10)
    assert shares == [0, 0.5]


def test_a_table_keeps_its_words_and_every_row():
    values = np.column_stack([np.arange(400) / 8, np.arange(400) % 2])
    data, shares = Dataset("t", [Column(" =1+1"), Column("ok", words=("no", "@yes"))], values), []
    header, *rows = rows_of(data_csv(data, shares.append))
    assert header == ["' =1+1", "ok"] and rows[:2] == [["0", "no"], ["0.125", "'@yes"]]
    assert [float(x) for x, _ in rows] == values[:, 0].tolist()
    assert shares == [0, 0.5]
