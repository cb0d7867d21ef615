"""A long table is read the fast way whenever that is safe, with its row numbers and its progress."""

import pytest

from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from tests.tables.reading import table

HEIGHT = 500


def is_read_fast(read):
    return isinstance(read.row_numbers, range)  # reading cell by cell gives an array


@pytest.mark.parametrize(
    ("row", "last", "options", "is_fast"),
    [
        ("1,2", "1.234,-5", {}, True),
        ("1;2", "3;4", {}, True),
        ("1.5;2.125", "3;4", {}, True),
        ("1;2.125", "3;4", {"decimal": "."}, True),
        ("1;2", "3;1.234", {}, False),
        ("1;2.000", "3;4", {}, False),
        ("1;2", "3;4", {"decimal": ","}, False),
        ("1,2", "3,1e200", {}, False),
        ("1,2", "3,-1e200", {}, False),
        ("1,nan", "3,nan", {}, False),
    ],
)
def test_the_fast_way_is_taken_only_where_nothing_is_in_doubt(row, last, options, is_fast):
    assert is_read_fast(table(f"{row}\n" * HEIGHT + last, **options)) == is_fast


def test_rows_keep_their_numbers_unless_empty_lines_hide_them():
    body = "1,2\n" * HEIGHT
    assert table(f"Title\nx,y\n{body}").row_numbers == range(3, 3 + HEIGHT)
    assert table(f"x,y\n{body}\n\n\n{body}").row_numbers is None


def test_a_row_of_totals_takes_its_number_with_it():
    assert list(table("x,y\n10,21\n1,5\n2,7\n3,8\n4,1\n").row_numbers) == [3, 4, 5, 6]


def test_progress_rises_with_the_rows_and_then_with_the_columns():
    shares = []
    read_table(b"x,y\n1,5\n2,7\n3,9\n", "t.csv", ReadOptions(), shares.append)
    assert shares == pytest.approx([0.7 * 4 / 5, 0.7, 0.85])
