"""A file is cut into tables and remarks, and each row of a table is evened out, left out or refused."""

import pytest

from gdviz.errors import InputError
from gdviz.tables.grid import check_size, numbered_rows
from gdviz.tables.layout import sideways, wrapped
from gdviz.tables.layout.sections import count_values_in, is_table
from tests.tables.reading import LINE, lines, numbers, table, workbook

CSV = lines("{},{}")


def rows(*texts):
    return list(numbered_rows(text.split(",") for text in texts))


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["1,2"], True),
        (["Year,2026", "Station,5"], False),
        (["name,x", "a,1", "b,2", "c,3"], True),
        (["name,x", "a,1", "b,2"], False),
        (["name,x,y", "a,1,2"], True),
        (["# 1,2"], False),
    ],
)
def test_a_section_is_a_table_if_it_has_enough_of_one(texts, expected):
    assert is_table(rows(*texts)) == expected


def test_the_numbers_in_comments_do_not_count_but_those_beside_a_label_do():
    assert count_values_in(rows("# rows,5", "#,6", "#ff0000,7", "a,8")) == 2


def test_remarks_count_as_a_table_only_if_they_have_half_as_many_values():
    few, many = ("".join(f"note {index},a,{index}\n" for index in range(count)) for count in (4, 5))
    assert table(f"x,y\n{CSV}\n{few}").table_starts == (1,)
    assert table(f"x,y\n{CSV}\n{many}").table_starts == (1, 8)


@pytest.mark.parametrize("row", ["⋮,⋮,⋮", "a,…,b"])
def test_dots_that_stand_for_rows_or_columns_are_refused(row):
    with pytest.raises(InputError, match="cut short"):
        table(f"x,y,z\n1,2,3\n{row}\n4,5,6\n")


def test_dots_among_values_mark_a_missing_one():
    assert len(table("x,y,z\n1,2,3\n7,...,9\n4,5,6\n").data) == 3


def test_a_comment_far_down_a_table_is_left_out_and_a_label_is_not():
    assert len(table("x,y,z\n" + "1,2,a\n" * 500 + "# 3,4,b\n5,6,c\n").data) == 501
    assert len(table("z,x,y\n" + "a,1,2\n" * 500 + "#b,3,4\nc,5,6\n").data) == 502


def test_a_repeated_header_is_noted_once():
    assert table(f"x,y\n{CSV}" * 3).notes == ("Row 7 repeats the header. The rows below it were read too.",)


def test_a_short_row_lacks_its_last_cells_unless_the_cells_are_parted_by_spaces():
    assert numbers(f"x,y\n6\n{CSV}") == LINE
    with pytest.raises(InputError, match=r"Row 7 has 2 cells where the table has 3: 6 7$"):
        table("x y z\n" + lines("{} {} 1") + "6 7\n")
    with pytest.raises(InputError, match=r"Row 7 has 3 cells where the table has 2: 6;7;8$"):
        table("x;y\n" + lines("{};{}") + "6;7;8\n")


@pytest.mark.parametrize("lengths", [[3, 1], [3, 3, 2], [3, 3, 3, 1]])
def test_an_example_may_be_wrapped_over_up_to_four_lines(lengths):
    example = [",".join("1" * length) for length in lengths]
    assert wrapped.wrapped_line_lengths(rows(*example, *example)) == lengths


def test_lines_that_break_the_pattern_of_wrapping_are_not_joined():
    joined = wrapped.unwrapped(iter(rows("1,2", "3", "4,5", "x", "6,7", "8,9")), [2, 1])
    assert [(row.number, "".join(row.cells)) for row in joined] == [
        (1, "123"),
        (3, "45"),
        (4, "x"),
        (5, "67"),
        (6, "89"),
    ]


def test_only_a_label_before_values_is_made_one_cell():
    labelled = sideways.with_whole_labels(rows("Floor,area:,1,2", "x=1,2", "just,words", "#,a,1"), " ")
    assert [row.cells for row in labelled] == [
        ["Floor area", "1", "2"],
        ["x", "1", "2"],
        ["just", "words"],
        ["#", "a", "1"],
    ]


def test_an_empty_column_is_a_gap_without_a_name_and_is_reported_with_one():
    read = table(
        workbook(s=[["x", None, "empty", None, "y"], *([x, None, None, f"a{x}", y] for x, y in LINE)])
    )
    assert read.gaps == (1,)
    assert read.notes[0] == "Column “empty” has no values." and "column 4" in read.notes[1]


def test_the_limits_leave_room_for_titles_and_count_every_cell():
    check_size(10_000_500, 2)
    with pytest.raises(InputError, match="100,000,000 cells"):
        check_size(1_000_000, 101)


def test_rows_that_begin_with_a_number_after_a_gap_are_no_remarks():
    assert table(f"x,y\n{CSV}\n6o,15\n").data.column("x").flaw.endswith("“6o” is not a number.")
