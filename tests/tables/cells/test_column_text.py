"""A column is judged by all of its cells, and the whole table decides its decimal mark."""

import pytest

from gdviz.tables.cells.column_text import ColumnText
from gdviz.tables.cells.conversion import decimal_mark


def column(*chunks):
    text = ColumnText()
    for cells in chunks:
        text.add(cells)
    return text


def test_a_third_of_the_cells_must_be_numbers():
    assert column(["1", "a", "2024-01-01", "", ""]).holds_numbers
    assert not column(["1", "a", "b", "2024-01-01"]).holds_numbers


def test_most_of_the_cells_that_are_present_must_be_dates():
    assert column(["2024-01-01", "2024-01-02", "a", "", "NA"]).holds_dates
    assert not column(["2024-01-01", "a"]).holds_dates


@pytest.mark.parametrize(
    ("chunks", "words"),
    [
        ([["yes", "yes"], ["no"]], ("no", "yes")),
        ([["a", "b", "none"]], ("a", "b")),
        ([["some", "none", "NA"]], ("none", "some")),
        ([["a", "b"], ["c"]], None),
        ([["a", "b"]], None),
    ],
)
def test_a_column_has_two_words_only_if_all_of_it_has(chunks, words):
    assert column(*chunks).two_words() == words


def test_the_shapes_of_numbers_are_kept_and_those_of_prose_are_not():
    (of_numbers,) = column(["1.5", "2.5", "30"]).chunks
    (of_prose,) = column(["a" * length for length in range(300)]).chunks
    assert of_numbers.kept_shapes == ["9.9", "99"]
    assert of_prose.kept_shapes is None and len(of_prose.shapes()) == 300


@pytest.mark.parametrize(
    ("cells", "delimiter", "mark"),
    [
        (["1.5", "1.234"], ";", "."),
        (["1,5", "2,5", "3.5"], ";", ","),
        (["1.234"], ",", "."),
        (["1.234"], ";", None),
    ],
)
def test_the_decimal_mark_is_that_of_most_numbers_or_is_not_the_delimiter(cells, delimiter, mark):
    assert decimal_mark([column(cells)], delimiter) == mark
