"""Ids and constants are told from features, and what cannot be chosen is refused."""

import numpy as np
import pytest

from gdviz.errors import InputError
from gdviz.tables import ids
from gdviz.tables.layout.headings import ColumnHeading
from gdviz.tables.table import table_of
from tests.tables.reading import lines, table


@pytest.mark.parametrize(
    ("values", "is_first", "is_id"),
    [
        ([7, 3, 5], True, True),
        ([3, 5, 7], False, True),
        ([7, 3, 5], False, False),
        ([0.5, 1, 2], True, False),
    ],
)
def test_a_column_without_a_name_is_an_id_if_it_is_whole_and_comes_first_or_rises(values, is_first, is_id):
    assert ids.is_id(ColumnHeading(), np.array(values, dtype=float), is_first) == is_id


def test_a_long_column_is_judged_by_rows_from_all_of_it():
    count = np.arange(1_500.0)
    assert ids.y_follows_the_count(count, [])
    assert not ids.y_follows_the_count(count % 7, [])


def test_a_column_that_varies_only_late_is_no_constant():
    assert table(
        "a,b,c\n" + "".join(f"{row // 120},{row % 7},{row % 5}\n" for row in range(130))
    ).columns() == (
        ("a",),
        "c",
    )


def test_the_default_classes_are_neither_dates_nor_called_x():
    rows = "".join(f"{row}.5,{row % 2},{row // 3},2024-01-0{1 + row % 2}\n" for row in range(6))
    assert table("a,passed,x,day\n" + rows).columns(classifies=True)[1] == "passed"


@pytest.mark.parametrize(("x", "y"), [(["a"], "a"), (["a", "a"], "b")])
def test_no_column_can_be_chosen_twice(x, y):
    with pytest.raises(InputError, match="different columns"):
        table("a,b\n" + lines("{},{}")).columns(x, y)


def test_data_that_was_read_already_has_its_names_for_a_header():
    assert table_of(table("id,a,b\n" + lines("1{i},{},{}")).data).columns() == (("a",), "b")
    assert table_of(table(lines("{i},{},{}")).data).headings == {}
