"""Headers, several tables, tables on their side and wrapped rows are recognised, or asked about."""

import numpy as np
import pytest

from gdviz.errors import InputError
from gdviz.tables.doubts import UnsureError
from gdviz.tables.layout.parts import SAMPLE_ROWS
from tests.tables.reading import LINE, chosen, lines, numbers, table, workbook

CSV, SPACED = lines("{},{}"), lines("  {}  {}")
OCTAVE = "# name: {}\n# type: matrix\n# rows: 5\n# columns: {}\n"
REPORT = """Agency, Survey Report
Dataset Name:  Line (line.dat)

Data:          1 Response Variable (y)
               5 Observations

Model:         Linear Class
               2 Parameters (B0,B1)

     Parameter     Estimate     of Estimate

        B0         3.0     0.25
        B1         2.0     0.5E-03

Data:    y    x
"""


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("town,2021,2022\n" + lines("t{i},{},{}"), ("2021", "2022")),
        (",2030,2020\n" + lines("t{i},{},{}"), ("2030", "2020")),
        (workbook(s=[["地区", 2021, 2022], *([f"t{x}", x, y] for x, y in LINE)]), ("2021", "2022")),
        ("town,2020-01-31,2020-02-29\n" + lines("t{i},{},{}"), ("2020-01-31", "2020-02-29")),
        ("town,8:00,9:00\n" + lines("t{i},{},{}"), ("8:00", "9:00")),
        (OCTAVE.format("d", 2) + SPACED, ("column 1", "column 2")),
        ("# columns: 3\n" + lines(" {} 0.{i} {}"), ("column 1", "column 3")),
        ("time,speed\ns,m/s\n" + CSV, ("time", "speed")),
        ("time,speed\nfortnight,furlong\n" + CSV, ("time", "speed")),
        ("time,speed\n,km/h\n" + CSV, ("time", "speed")),
        ("before,after\nkg,kg\n" + CSV, ("before", "after")),
        ("Made on 1 May, by the office\nx,y\n" + CSV, ("x", "y")),
        ("area,rent,\n,summer,winter\n" + lines("{},6{i},{}"), ("area", "rent winter")),
        (",rent,rent\narea,summer,winter\n" + lines("{},6{i},{}"), ("area", "rent winter")),
        ("x\ty\ncontinuous\tcontinuous\n\tclass\n" + lines("{}\t{}"), ("x", "y")),  # Orange
        ("x\ty\tkind\nc\tc\ta b c\n\t\tclass\n" + lines("{}\t{}\tk{i}"), ("x", "y")),
        ('"x","y"\n' + lines('"{i}7",{},{}'), ("x", "y")),  # R
        ("x,y\n" + lines("{i},{},{}"), ("x", "y")),  # pandas, with index_label=False
        ("x,y\n" + lines("car {i},{},{}"), ("x", "y")),
        ("x;y\n" + lines("{i}7;{};{}"), ("x", "y")),
        (REPORT + lines("  {1}  {0}"), ("x", "y")),
        ("Station,5\nYear,2026\n\nx,y\n" + CSV, ("x", "y")),
        ("x,y\n\n" + lines("{},{}\n") + "Source: our survey of 2020, page 3\n", ("x", "y")),
        ("x,y,,u,v\n" + lines("{},{},,{i},9{i}"), ("x", "y")),
        ("```csv\n" + CSV + "```", ("column 1", "column 2")),
        ("x，y\n" + lines("{}，{}"), ("x", "y")),
        ("面积，价格\n" + CSV, ("面积", "价格")),
        ("x,y,评语\n" + lines("{},{},好，很好{i}"), ("x", "y")),
        ("% Weka\n@RELATION r\n@attribute 'a b' numeric\n@attribute y real\n@DATA\n" + CSV, ("a b", "y")),
        ("x,1,2,3,4,5\ny,5,7,9,11,13\n", ("x", "y")),
        ("Marks\nhours\t1\t2\t3\t4\t5\nmark\t5\t7\t9\t11\t13\n", ("hours", "mark")),
        (workbook(s=[["x", 1, 2, 3, 4, 5], ["y", 5, 7, 9, 11, 13]]), ("x", "y")),
        ("Some words on 5 houses\n\n" + lines("{0} 0.5 {i} 7\n 1.{i} {1}"), ("column 1", "column 6")),
    ],
    ids=lambda value: repr(value[:30]) if isinstance(value, str) else "",
)
def test_every_row_is_read_under_the_right_names(content, names):
    assert numbers(content) == LINE and chosen(content) == names


def test_a_second_row_of_the_header_gives_units_or_the_lower_half_of_a_name():
    assert [column.unit for column in table("t,v\n(s),[m/s]\n" + CSV).data.columns] == ["s", "m/s"]
    assert [column.unit for column in table("t\tv\nc\tc\n" + lines("{}\t{}")).data.columns] == ["", ""]
    assert numbers("area,rent,\n,summer,winter\n" + lines("{},{},6{i}"), ["area"], "rent summer") == LINE


@pytest.mark.parametrize(
    ("content", "option", "answer"),
    [
        ("town,8,9,10\n" + lines("t{i},{},0,{}"), "header", True),
        ("0,1,2\n" + lines("{},0.5,{}"), "header", True),
        ("2021,2022\n" + CSV, "header", True),
        ("dose,5\n" + CSV, "header", True),
        ("x,y\n" + CSV + "\nu,v\n9,9\n8,8\n", "table", 1),
        ("x,y\n" + CSV + "u,v\n9,9\n8,8\n", "table", 1),
        ("Train\nx,y\n1,1\n2,2\n\nTest\nx,y\n" + CSV, "table", 2),
        ("1 2 3\n4 5 6\n7 8 8\n\n" + SPACED, "table", 2),
        (OCTAVE.format("d", 2) + SPACED + "\n\n" + OCTAVE.format("theta", 2) + " 3 2\n", "table", 1),
        ("a,b\n" + "1,2\n3,5\n" * 400 + "\nx,y\n" + CSV, "table", 2),
        ("x,y\n" + CSV + "\na,b\n" + "1,2\n3,5\n" * 400, "table", 1),
        (workbook(s=[["x", "y"], *LINE, [], ["u", "v"], [1, 1], [2, 3]]), "table", 1),
        ("1,2,3,4,5\n5,7,9,11,13\n", "transpose", True),
        ("x,1,2,3,4,5\nz,0,4,0,1,3\ny,5,7,9,11,13\n", "transpose", True),
        ("month,Jan,Feb,Mar,Apr,May\nx,1,2,3,4,5\ny,5,7,9,11,13\n", "transpose", True),
    ],
    ids=lambda value: repr(value[:30]) if isinstance(value, str) else "",
)
def test_what_cannot_be_told_is_asked_and_its_option_settles_it(content, option, answer):
    with pytest.raises(UnsureError, match=f"--{option}"):
        numbers(content)
    assert numbers(content, **{option: answer}) == LINE


@pytest.mark.parametrize("first", ["1,2,3", "10,20,30", "1950,1,2010", "2000,1500,1400"])
def test_a_first_row_that_only_happens_to_be_in_order_is_data(first):
    assert len(table(f"{first}\n" + lines("{},0,{}")).scene().last_fit.data) == 6


def test_a_large_square_of_plain_numbers_is_turned_though_a_library_could_read_it_as_it_stands():
    square = np.random.default_rng(0).integers(1, 99, (SAMPLE_ROWS + 1, SAMPLE_ROWS + 1))
    content = "".join(",".join(map(str, row)) + "\n" for row in square.tolist())
    assert (table(content, transpose=True).data.values == square.T).all()


def test_a_long_table_on_its_side_is_not_too_wide():
    row = ",".join(map(str, range(5000)))
    assert numbers(f"x,{row}\ny,{row}\n")[-1] == [4999, 4999]


@pytest.mark.parametrize(
    "content",
    ["x\n1\n2\n", "name,x\na,1\nb,2\nc,3\n", "x,y\n1,2\n1,604,195\n3,4\n", "x,y\n1,604,195\n1,341,171\n"],
)
def test_the_delimiter_is_not_blamed_for_other_faults(content):
    with pytest.raises(InputError) as failure:
        numbers(content)
    assert "delimiter" not in str(failure.value)


def test_the_delimiter_is_blamed_when_it_is_the_cause():
    with pytest.raises(InputError, match="--delimiter"):
        numbers(lines("{}:{}"))
    with pytest.raises(InputError, match="--delimiter"):
        numbers(CSV, delimiter=";")
    assert numbers(lines("{}:{}"), delimiter=":") == LINE


@pytest.mark.parametrize("titles", ["", "Housing data\nPortland Oregon\n"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_header_one_cell_short_reads_the_same_when_every_line_ends_in_the_delimiter(titles, mark):
    clean = ("size,price\n" + lines("{i},{},{}")).replace(",", mark)
    content = titles + clean.replace("\n", f"{mark}\n")
    assert chosen(content) == ("size", "price") and numbers(content) == numbers(clean) == LINE
