"""The table of examples shows the training rows under their own numbers, and lights the one pointed at."""

import numpy as np

from gdviz.analysis.frame import Pointed
from gdviz.marks.table import Table
from gdviz.scene.teaching import Callout, Thing
from tests.panels.frames import Case, each_case, spot
from tests.panels.tables import columns_of, rounded, row_numbers_of, values_of


@each_case(20)
def test_the_rows_are_the_training_examples(case):
    shown = case.shown("examples")
    columns = columns_of(shown.one(Table))
    assert list(columns) == ["i", *(["x: x0"] if case.n == 1 else ["x₁: x0", "x₂: x1"]), "y: y"]
    numbers, *others = map(values_of, columns.values())
    assert numbers == row_numbers_of(case).tolist()
    assert np.ravel(others).tolist() == rounded([*case.training_x.T.ravel(), *case.training_y], 6)
    assert shown.heading.notes == [f"m = {len(case.rows)}"] and shown.heading.notes[0] in shown.description


@each_case(3, hold_out=0.3)
def test_a_callout_lights_its_row_unless_that_is_held_out(case):
    numbers = row_numbers_of(case).tolist()
    for row in range(1, case.m + 2):
        callouts = Callout(Thing.LINE, row=numbers[0]), Callout(Thing.ERROR, row=row)
        highlighted = case.shown("examples", callouts=callouts).one(Table).highlighted
        assert highlighted == (numbers.index(row) if row in numbers else None)


def test_the_pointer_comes_before_a_callout():
    case = Case(0, hold_out=0.0)
    shown = case.shown("examples", callouts=(Callout(Thing.EXAMPLE, row=3),), pointed=Pointed(example=0))
    assert shown.one(Table).highlighted == 0
    assert shown.panel.hover(shown.frame, shown.room, spot(0, 0)._replace(row=4)).pointed == Pointed(
        example=4
    )
    assert shown.hover(0, 0).pointed == Pointed()
