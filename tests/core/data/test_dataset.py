"""These tests check what a table says of its columns, and what its edits keep."""

from datetime import UTC, datetime

import numpy as np
import pytest

from gdviz import InputError
from gdviz.core.data.dataset import Column, Dataset, as_0_and_1

DATES = Column("day", day_zero=datetime(2020, 1, 1))
ANSWERS = Column("passed", words=("No", "Yes"))


def table(*rows, name="table"):
    return Dataset(name, [Column("a"), Column("b")], np.array(rows, dtype=float))


def test_a_word_like_no_is_0_and_otherwise_the_alphabet_decides():
    assert as_0_and_1(["ja", "Nein"]) == ("Nein", "ja")
    assert as_0_and_1(["Dog", "cat"]) == ("cat", "Dog")


@pytest.mark.parametrize(
    ("column", "value", "text"),
    [(DATES, 31, "2020-02-01"), (DATES, 1.5, "2020-01-02 12:00:00"), (ANSWERS, 1, "Yes"), (ANSWERS, 0, "No")],
)
def test_a_value_stands_for_a_date_or_a_word_and_back(column, value, text):
    assert (column.meaning(value), column.value_of(text)) == (text, value)


def test_other_values_and_texts_stand_for_nothing():
    assert [ANSWERS.meaning(2), Column("x").meaning(1), DATES.meaning(1e9)] == [None, None, None]
    assert [DATES.value_of("20200201"), ANSWERS.value_of("2020-02-01")] == [None, None]


def test_a_date_with_a_time_zone_is_refused():
    with pytest.raises(InputError, match="time zone"):
        Column("day", day_zero=datetime(2020, 1, 1, tzinfo=UTC))


def test_tables_are_equal_when_their_contents_are():
    assert table([0.0, np.nan]) == table([-0.0, -np.nan])
    assert table([1, 2]) not in (table([1, 3]), table([1, 2], name="other"), "table")
    rows = np.zeros((3000, 2))
    changed = rows.copy()
    changed[1, 0] = 1  # The hash does not sample this row.
    assert table(*rows) != table(*changed)


def test_rows_with_gaps_are_left_out():
    data = table([1, np.nan], [2, 5], [np.nan, 6])
    assert data.complete_rows(["a"]).tolist() == [0, 1] and data.has_complete_row(["a", "b"])
    assert data.examples(["a"], "b").y.tolist() == [5]
    assert not table([1, np.nan]).has_complete_row(["b"]) and not table().has_complete_row(["b"])


@pytest.mark.parametrize(
    ("values", "is_all_ones", "has_two"),
    [
        ([], False, False),
        ([1], False, False),
        ([1, 1], True, False),
        ([1, 4, 1], False, True),
        ([1, 2, 3], False, False),
    ],
)
def test_columns_of_ones_and_of_two_values_are_recognised(values, is_all_ones, has_two):
    data = table(*([value, 0] for value in values))
    assert (data.is_all_ones("a"), data.has_two_values("a", ["b"])) == (is_all_ones, has_two)


def test_an_edit_is_remembered_through_a_change_of_name():
    data = table([1, 2])
    edited = data.with_cells(1, {"b": 7}).with_cells(0, {"b": 3}).with_columns([Column("p"), Column("q")])
    assert np.array_equal(edited.values, [[1, 3], [np.nan, 7]], equal_nan=True)
    assert edited.edited_names == {"q"} and edited.lineage is data.lineage and data == table([1, 2])


@pytest.mark.parametrize("names", [("a", "a"), ("a", "")])
def test_each_column_needs_its_own_name(names):
    with pytest.raises(InputError, match="name of its own"):
        table([1, 2]).with_columns([Column(name) for name in names])


def test_long_tables_are_hashed_too():
    rows = np.arange(2_400.0).reshape(-1, 2)
    assert hash(table(*rows)) == hash(table(*rows)) != hash(table(*rows + 1))
