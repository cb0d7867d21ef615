"""Totals and remarks at either end of a table are left out, and examples that resemble them are kept."""

import pytest

from gdviz.tables.doubts import UnsureError
from tests.tables.reading import LINE, chosen, lines, numbers, table, workbook

NAMED, PLAIN = "house,x,y\n" + lines("h{i},{},{}"), "x,y\n" + lines("{},{}")


@pytest.mark.parametrize(
    "text",
    [
        NAMED + "Sum,15,45\nMean,3,9\nStd Dev,1.6,3.2",
        NAMED + "Σ,15,45",
        NAMED + "Mean (n=5),3,9",
        NAMED + "Összesen,15,45",
        "x,y,\n" + lines("{},{},") + "3,9,Average",
        PLAIN + "\n15,45",
        "x,y\n15,45\n" + lines("{},{}"),
        PLAIN + "\nslope,2",
        PLAIN + "\nSource: a survey, 2012",
    ],
)
def test_summaries_and_remarks_are_left_out_with_a_note(text):
    assert numbers(text) == LINE
    assert "left out" in table(text).notes[0]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (NAMED + "Max,6,15", [6, 15]),
        ("grade,x,y\nAverage,0,3\nPoor,1,5\nGood,2,7\nAverage,3,9", [3, 9]),
        ("0,0\n1,2\n2,4\n3,6", [3, 6]),
        ("1,2\n1,2\n2,4\n4,8\n8,16", [8, 16]),
        (PLAIN + "3,9", [3, 9]),
    ],
)
def test_an_example_that_resembles_a_summary_stays(text, last):
    assert numbers(text)[-1] == last


@pytest.mark.parametrize("second", ["(1)\t(2)", "(sq ft)\t($1000)"])
def test_a_row_in_brackets_under_the_header_is_no_example(second):
    assert numbers(f"x\ty\n{second}\n" + lines("{}\t{}")) == LINE
    assert numbers("x\ty\n(1)\t(2)\n3\t(4)\n5\t6") == [[-1, -2], [3, -4], [5, 6]]


def test_a_first_row_of_0_and_1_is_asked_about_only_if_it_is_unlike_the_rest():
    assert numbers("0,1\n1,3\n2,5\n3,7")[0] == [0, 1]
    for rest in (lines("10{},{}00.5"), lines("0.{},1.{}")):
        with pytest.raises(UnsureError, match="header"):
            numbers("0,1\n" + rest)


def test_the_mark_that_fits_the_header_beats_one_that_cuts_out_more_numbers():
    assert chosen("date\tv\n" + lines("January 1{}, 2023\t{}")) == ("date", "v")


def test_ids_may_begin_with_a_hash():
    assert numbers("Order,x,y\n" + lines("#10{i},{},{}")) == LINE


def test_a_sheet_that_explains_the_data_is_passed_over():
    readme = [["Variable", "Meaning"], ["size", "sq ft"], ["price", "$1000"]]
    assert numbers(workbook(Readme=readme, Data=[["size", "price"], *LINE])) == LINE
