"""A row is taken for the header, asked about, or read as data, by how it differs from the rows below it."""

import pytest

from gdviz.errors import InputError
from gdviz.tables.layout.header import find_header
from gdviz.tables.layout.survey import Survey
from tests.tables.reading import LINE, lines, numbers, table

CSV = lines("{},{}")


def survey(*rows):
    return Survey([row.split(",") for row in rows])


def judged(*rows, has_header=None):
    """Return the indices of the header's rows, the index at which the body starts, and whether it asks."""
    header = find_header(survey(*rows), has_header)
    return header.rows, header.body_start, header.doubt is not None


NO_HEADER, HEADER, IN_DOUBT = ([], 0, False), ([0], 1, False), ([0], 1, True)


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        (["x,y", "1,5,7", "2,7,1", "3,9,4"], HEADER),  # R leaves out the cell above the row names
        (["x", "a,5", "b,7", "c,9"], ([], 1, False)),  # a single word is a title
        (["0,1", "0,5,7", "1,7,1", "2,9,4"], HEADER),  # pandas numbers the columns
        (["x,y", "a,b,5", "c,d,7", "e,f,9"], HEADER),  # then no word stands above the only values
        (["Title,x", "a,b,c,5", "c,d,e,7"], ([], 1, False)),
        (["0,1", "a,b,5", "c,d,7", "e,f,9"], HEADER),
        (["0,1", "a,5,7", "b,7,1", "c,9,4"], NO_HEADER),  # pandas has its index in the first column
        (["# x,y", "1,5", "2,7"], HEADER),
        (["#,x,y", "1,5,7", "2,7,1"], HEADER),
        (["town,2020,2021", "a,1,5", "b,2,7"], HEADER),
        (["town,2020,2021", "a,1990,1995", "b,1980,1999"], NO_HEADER),  # every row has years
        (["town,2020,2021", "a,1,5", "7,2,7", "c,3,9"], HEADER),
        (["1900,2000", "1,5", "2,7"], NO_HEADER),  # these are too far apart for a header's years
        (["2001,2005,2003", "1,5,1", "2,7,9"], NO_HEADER),
        (["a,2,4,6", "b,1,3,5", "c,5,7,9", "d,1,1,8"], NO_HEADER),  # most rows rise by the same steps
        (["a,2,4,6", "b,1,3,5", "c,5,7,2", "d,1,1,8"], IN_DOUBT),
        (["1,2", "50,60", "51,61", "52,62"], IN_DOUBT),
        (["1,2", "0.5,1.5", "1.5,2.5", "2.5,3.5"], IN_DOUBT),
        (["1,2", "2,3", "3,4", "4,5"], NO_HEADER),
        (["1,2", "50,60", "51,61"], NO_HEADER),  # these are too few rows to tell
        (["7,9", "50,60", "51,61", "52,62"], NO_HEADER),
        (["3,2", "50,60", "51,61", "52,62"], IN_DOUBT),  # that is the table's size
        (["(s),(m)", "1,5", "2,7"], HEADER),
        (["(1),(2)", "1,5", "2,7"], HEADER),
        (["(1),(2)", "1,(5)", "2,7"], NO_HEADER),  # the brackets are minus signs
        (["($1),$(2)", "1,5", "2,7"], NO_HEADER),
    ],
)
def test_a_first_row_is_judged_by_those_below_it(rows, verdict):
    assert judged(*rows) == verdict


def test_the_user_has_the_last_word_on_the_header():
    assert judged("7,9", "1,5", "2,7", has_header=True) == HEADER
    assert judged("x,y", "1,5", "2,7", has_header=False) == NO_HEADER


def test_a_survey_finds_the_columns_that_are_at_least_half_values():
    found = survey("a,1,x,1", "b,2,x,x", "c,3,x,2", "d,4,5,x", "e,5,x,3")
    assert (found.width, found.value_columns) == (4, [1, 3])
    assert found.is_full_row(["a", "1", "x", "x"])
    assert not found.is_full_row(["a", "1"]) and not found.is_full_row(["a", "b", "c", "d"])


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("# x,y\n" + CSV, ("x", "y")),
        ("#x,y\n" + CSV, ("x", "y")),
        ("# x y\n" + lines("{} {}"), ("x", "y")),
        ("# of rooms,y\n" + CSV, ("# of rooms", "y")),
        ("#,x,y\n" + lines("{i},{},{}"), ("#", "x", "y")),
        ("x,y,,\n" + CSV, ("x", "y")),
        ("x,x,\n" + lines("{},{},{i}"), ("x", "x (2)", "column 3")),
        ("Some words in a title\n" + lines("{}.5 {}"), ("column 1", "column 2")),
        ("Some words in a title\n" + lines("{} {}"), ("column 1", "column 2")),
        ("My measured data\n" + lines("{i} {1}"), ("column 1", "column 2")),
        ("   price of a house\n" + lines("{i} {1:>17}"), ("column 1", "price of a house")),  # from pandas
    ],
)
def test_each_column_gets_a_name_of_its_own(content, names):
    assert table(content).names == names


@pytest.mark.parametrize(
    "content", ["a b\n" + lines("{} {} 0.5 0.{i}"), "x;y\n" + lines("7;{};{}"), "x,y\n" + lines("{},{},500")]
)
def test_a_header_that_is_too_short_is_refused(content):
    with pytest.raises(InputError, match="The header has 2 cells"):
        table(content)


def test_a_column_is_found_by_its_name_with_its_unit_but_not_by_its_unit_alone():
    content = "time,speed\ns,m/s\n" + CSV
    assert numbers(content, ["Time (s)"], "speed") == LINE
    with pytest.raises(InputError, match=r"no column “m/s”\. The columns are: time, speed"):
        numbers(content, y="m/s")
