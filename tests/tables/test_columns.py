"""Columns of numbers, dates and two words are usable, and the likeliest of them become x and y."""

from datetime import date, datetime

import pytest

import gdviz
from gdviz.errors import InputError
from gdviz.files.csv_out import data_csv
from gdviz.tables.doubts import UnsureError
from tests.tables.reading import LINE, analyse, chosen, lines, numbers, table, workbook


@pytest.mark.parametrize(
    "name", ["id", "ID", "Id", "User ID", "house_id", "PassengerId", "No.", "Serial No.", "序号"]
)
def test_an_id_is_known_by_its_name_and_its_whole_numbers(name):
    assert (
        chosen(f"{name},x,y\n" + lines("1{i},{},{}"))
        == chosen(f"x,y,{name}\n" + lines("{},{},{i}"))
        == ("x", "y")
    )
    assert chosen(f"{name},a,y\n" + lines("{0}.5,{0},{1}")) == (name, "y")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("hours,z,y\n" + lines("{},9{i},{}"), ("hours", "y")),
        ("acid,z,y\n" + lines("{},9{i},{}"), ("acid", "y")),
        ("one,x,y,flag\n" + lines("1,{},{},0"), ("x", "y")),
        ("family,x,y\n3B,1,1\n" + lines("{i},{},{}"), ("x", "y")),
        ("day,x,y,ok\n" + lines("2020-01-1{i},{},{},yes") + "2021-01-01,1,1,no", ("x", "y")),
        ("id,y\n" + lines("{},{}"), ("id", "y")),
        ("x,y\n" + lines("7,{1}"), ("x", "y")),
        ("price,day\n" + lines("{1},2020-01-1{i}"), ("day", "price")),
        ("id,hours,passed\n1,2,no\n2,3,no\n3,5,yes\n", ("hours", "passed")),
    ],
)
def test_poorer_columns_are_chosen_only_for_lack_of_better(content, names):
    assert chosen(content) == names


def test_the_user_is_told_what_was_left_out_and_why():
    read = table(",id,x,rooms,one,y,tax\n0,9,1,1,1,5,1\n1,8,2,3,1,7,oops\n2,7,3,2,1,9,3\n")
    assert read.left_out(read.scene()) == [
        "Column “tax” was not used. Row 3, column “tax”: “oops” is not a number.",
        "Passed over: column 1 (taken for row numbers), id (an id), one (constant).",
        "Other usable columns: rooms.",
    ]


@pytest.mark.parametrize("mark", ["#DIV/0!", "#VALUE!", "#REF!", "***", "****", "#####"])
def test_a_failed_calculation_is_a_missing_value_wherever_it_stands(mark):
    for content in (
        f"x,y\n{mark},1\n" + lines("{},{}") + f"6,{mark}",
        f"0,{mark}\n" + lines("{},{}") + f"{mark},1",
    ):
        assert numbers(content) == LINE and analyse(content).dropped_rows == 2
    assert numbers(workbook(s=[["x", "y"], [0, mark], *LINE])) == LINE


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%y", "%d-%b-%y", "%d %B %Y", '"%b %d, %Y"'),
        *("%Y年%m月%d日", "%Y-%m-%dT09:30:00Z", "%m/%d/%Y 9:30 PM"),
    ],
)
def test_dates_count_days_from_the_earliest(form):
    days = [date(2024, 3, 1), date(2023, 12, 31), date(2024, 1, 2), date(2025, 1, 1)]
    escaped = form.encode("unicode_escape").decode()  # strftime on Windows takes only the code page
    written = (day.strftime(escaped).encode().decode("unicode_escape") for day in days)
    content = "day,y\n" + "".join(f"{day},{y}\n" for y, day in enumerate(written))
    assert numbers(content) == [[61, 0], [0, 1], [2, 2], [367, 3]]
    assert table(content).data.columns[0].day_zero.date() == days[1]


def test_times_zones_months_and_workbook_dates():
    assert numbers("t,y\n2024-01-01 00:00,1\n2024-01-01T20:00+02:00,2\n2024-01-02 12:00 AM,3\n")[1:] == [
        [0.75, 2],
        [1, 3],
    ]
    assert (
        numbers("t,y\n2024-01,1\n2024-03,2\n")
        == numbers("t,y\nJan 2024,1\nMar 2024,2\n")
        == [[0, 1], [60, 2]]
    )
    assert numbers(workbook(s=[["t", "y"], [date(2024, 1, 1), 1], [datetime(2024, 1, 3, 6), 2]]))[1] == [
        2.25,
        2,
    ]


def test_day_or_month_first_is_asked_unless_the_dates_are_not_used():
    content = "day,y\n01/01/2024,1\n01/02/2024,2\n"
    with pytest.raises(UnsureError, match=r"Row 3.*01/02/2024.*--dates dmy"):
        numbers(content)
    assert [numbers(content, dates=order)[1][0] for order in ("dmy", "mdy")] == [31, 1]
    assert numbers("day,x,y\n" + lines("01/0{0}/2024,{0},{1}")) == LINE
    with pytest.raises(InputError, match=r"Row 3.*“31/02/2024” is not a date"):
        numbers("day,y\n13/01/2024,1\n31/02/2024,2\n")


@pytest.mark.parametrize(
    ("zero", "one"),
    [("no", "Yes"), ("FALSE", "TRUE"), ("adelie", "Chinstrap"), ("nein", "ja"), ("否", "是"), ("无", "有")],
)
def test_two_words_are_0_and_1_in_a_file_and_in_python(zero, one):
    content = f"kind,y\n{one},1\n{zero},2\nNA,3\n {one.lower()} ,4\n"
    assert numbers(content) == [[1, 1], [0, 2], [1, 4]]
    assert table(content).data.columns[0].words == (zero, one)
    assert gdviz.descend([1, 2, 3, 4], [zero, one, zero, one], loss="logistic").predict(4) > 0.5


@pytest.mark.parametrize("types", ["continuous\tcontinuous\tdiscrete", "c\tc\td"])
@pytest.mark.parametrize("classes", [("no", "yes"), (0, 1)])
def test_a_class_in_the_last_column_of_an_orange_file(types, classes):
    rows = [(x, y, classes[x % 2]) for x, y in LINE]
    content = f"a\tb\tkind\n{types}\n\t\tclass\n" + lines("{}\t{}\t{}", rows)
    assert numbers(content, ["a", "b"], "kind") == [[x, y, x % 2] for x, y in LINE]
    data = table(content).data
    assert len(data) == len(LINE) and not any(column.unit for column in data.columns)


@pytest.mark.parametrize("header", ["x,a,y", "y,a,x"])
def test_no_other_column_stands_in_for_an_x_or_y_with_a_typo(header):
    with pytest.raises(InputError, match=f"Row 5, column “{header[-1]}”: “2o”"):
        numbers(header + "\n1,5,3\n2,7,4\n3,8,9\n4,6,2o\n")


def test_true_and_false_in_a_workbook_and_three_words_in_a_file():
    assert numbers(workbook(s=[["a", "y"], [True, 1], [False, 2], [True, 3]])) == [[1, 1], [0, 2], [1, 3]]
    with pytest.raises(InputError, match="just two words"):
        numbers("kind,x,y\na,1,2\nb,2,3\nc,3,5\n", ["kind"])


def test_dates_and_words_are_exported_as_they_were_read_and_stay_text():
    data = table("day,kind,y\n2024-01-05,=a,1\n2024-01-01 06:00:00,b,2\n,b,3\n").data
    assert "".join(data_csv(data)).splitlines()[1:] == ["2024-01-05,'=a,1", "2024-01-01 06:00:00,b,2", ",b,3"]


@pytest.mark.parametrize(
    ("header", "wanted"),
    [
        ("y_train,x_train,z", ("x_train", "y_train")),
        ("x,y,y_pred", ("x", "y")),
        ("t,x,y", ("x", "y")),
        ("price,size,age\nc,c,c\nclass,,", ("size", "price")),
    ],
)
def test_a_column_that_is_called_x_or_y_is_that(header, wanted):
    assert chosen(header + "\n" + lines("{0},{1},{0}.5")) == wanted


def test_eight_digits_are_a_date_where_the_name_says_so():
    rows = "20231230,1\n20240101,2\n,3\n20240301,4"
    assert numbers("trade_date,v\n" + rows) == [[0, 1], [2, 2], [62, 4]]
    assert numbers("sales,v\n" + rows)[0] == [20231230, 1]
