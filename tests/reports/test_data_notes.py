"""A note about the data is given when it is true, and only then."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.edits.models import with_loss
from gdviz.reports.data_notes import classes_notes, data_notes
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table

MANY = "Many parameters fit equally well"
CONSTANT, ZERO = [[1, 3], [2, 3], [4, 3]], [[1, 0], [2, 0], [4, 0]]


@pytest.mark.parametrize(
    ("x", "y", "settings", "wanted"),
    [
        ([1, 2, 4], [3, 5, 8], {}, []),
        ([2], [3], {}, ["One point", MANY]),
        ([2], [3], {"l2": 1, "scaling": "none"}, []),
        ([2], [3], {"intercept": False}, []),
        (CONSTANT, [3, 5, 8], {"scaling": "zscore"}, ["scales to 0", MANY]),
        (CONSTANT, [3, 5, 8], {"scaling": "none"}, ["θ₀ share the intercept", MANY]),
        (CONSTANT, [3, 5, 8], {"intercept": False}, ["does the work of θ₀"]),
        (ZERO, [3, 5, 8], {}, ["is always 0", MANY]),
        ([1, 2, 3, 4], [0, 0, 1, 1], {"loss": "logistic"}, ["no point on the wrong side"]),
        ([1, 2, 3, 4], [0, 1, 0, 1], {"loss": "logistic"}, []),
        ([1, 2], [0, 1], {"loss": "logistic", "hold_out": 0.5}, ["all of one class", MANY]),
    ],
    ids=str,
)
def test_just_these_notes_are_given(x, y, settings, wanted):
    notes = data_notes(Analysis(scene_from_arrays(x, y, **settings)))
    assert len(notes) == len(wanted) and all(map(str.__contains__, notes, wanted)), notes


def test_words_are_explained_except_as_the_classes_of_logistic_regression():
    table = b"area,lift,sold\n50,no,no\n72,yes,no\n64,no,yes\n55,yes,yes\n"
    scene = read_table(table, "flats.csv", ReadOptions()).scene(["lift"], "sold")
    lift, sold = (f"In {name}, “no” is 0 and “yes” is 1." for name in ("lift", "sold"))
    as_numbers, as_classes = Analysis(with_loss(scene, "squared")), Analysis(with_loss(scene, "logistic"))
    assert (data_notes(as_numbers), data_notes(as_classes)) == ([lift, sold], [lift])
    assert "use the logistic loss" in classes_notes(as_numbers)[0] and classes_notes(as_classes) == []
