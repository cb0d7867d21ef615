"""A table reads the same however it was saved, and a fault in it is reported with its place."""

import csv
import io
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.errors import CancelledError, InputError
from gdviz.files.csv_out import data_csv
from gdviz.tables.doubts import UnsureError
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from tests.tables.reading import analyse, numbers, table, workbook

EXPECTED = [[1204.5, 3.25], [2.5, -4.75], [0.125, 9500]]
CLEAN = "x,y\n1204.5,3.25\n2.5,-4.75\n0.125,9500\n"
BODY = CLEAN.removeprefix("x,y\n")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        BODY,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", "    "),
        CLEAN.replace(",", " ").replace(".", ","),
        CLEAN.replace(",", ";").replace(".", ","),
        "sep=;\n" + CLEAN.replace(",", ";"),
        BODY.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace(".", ",").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        "Sales in 2026\nMade on 1 May, by the office\n\n" + CLEAN + ",\n\nSource: our own survey\n",
        "Year,2026\n" + CLEAN,
        '# a "note\n# 1,2\n' + CLEAN.replace("2.5,", "# left out\n2.5,"),
        "# x y\n" + BODY.replace(",", " "),
        "x,y\n(m),[kg]\n" + BODY,
        "x,2024\n" + BODY,
        "x,y\n１２０４．５,3.25\n2.5,－4.75\n0.125,9500元\n",
        "x;y\n1204,5;3,25 EUR\n2,5;R$ -4,75\n1,25E-1;9500 EUR\n",
        "x,y\n1 204.5,3.25\n2.5,-4.75\n0.125,9 500\n",
        "x,y,tags\n1204.5,3.25,a;b\n2.5,-4.75,c;d\n0.125,9500,e|f;g\n",
        "Rows:,3,\nname,x,y\nApollo 11 2,1204.5,3.25\nb 1 2,2.5,-4.75\nc 3 4,0.125,9500\n",
        '1204.5   3.25\t"a b"\n2.5     -4.75\t"c"\n0.125    9500\t"d"\n',
        "```\n" + CLEAN + "```\n",
        CLEAN.replace("2.5,", "x,y\n2.5,"),
        'x,y\n"1,204.50",$3.25\n2.5%,"(4.75)"\n.125,"$9,500"\n',
        "x;y\n1.204,5;3,25 €\n2,5%;−4,75\n0,125;9.500\n",
        "x;y\n1 204,5;3,25\n2,5;-4,75\n0,125;9\xa0500\n".encode("cp1252"),
        "x;y\n1'204.5;3.25\n2.5;-4.75\n1.25E-01;9'500\n",
        ",x,y\n0,1204.5,3.25\n1,2.5,-4.75\n2,0.125,9500\n",
        ",0,1\n0,1204.5,3.25\n1,2.5,-4.75\n2,0.125,9500\n",
        "#,x,y\n1,1204.5,3.25\n2,2.5,-4.75\n3,0.125,9500\n",
        '"x" "y"\n"1" 1204.5 3.25\n"2" 2.5 -4.75\n"3" 0.125 9500\n',
        'day,x,y,note\n01.02.2024,1204.5,3.25,"a, b"\n02.02.2024,2.5,-4.75,"two\nlines"\n'
        "03.02.2024,0.125,9500,\0\n",
        "name,x,y\n#1 flat,1204.5,3.25\n#2 flat,2.5,-4.75\nbarn,0.125,9500\nTotal,1207.125,9498.5\n",
        workbook(empty=[], data=[["Title"], [], [None, "x", "y"], *([None, *row] for row in EXPECTED)]),
        workbook(data=[["x", "y"], ["1.204,5", 3.25], [2.5, "-4,75"], [0.125, 9500]]),
    ],
    ids=lambda content: repr(content[:45] if isinstance(content, str) else content[:4]),
)
def test_a_table_as_people_save_it_reads_as_the_clean_one(content):
    assert numbers(content) == EXPECTED


def test_an_opendocument_sheet_is_read():
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'.format
    rows = "".join(f"<table:table-row>{cell(x)}{cell(y)}</table:table-row>" for x, y in EXPECTED)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>',
        )
    assert numbers(file.getvalue()) == EXPECTED


def test_columns_are_chosen_by_name_in_any_case_or_by_number_counting_text():
    content = "town, Size ,PRICE,age\na,1,10,5\nb,2,20,6\n"
    assert numbers(content) == [[1, 5], [2, 6]]
    assert numbers(content, ["size"], "price") == numbers(content, ["2"], "3") == [[1, 10], [2, 20]]


def test_missing_values_matter_only_in_used_columns():
    analysis = analyse("x,z,y\n1,,2\nNA,1,3\n3,?,4\n4,1,NaN\n5,1,#N/A\n6,1,7\n")
    assert (analysis.examples.m, analysis.dropped_rows) == (3, 3)


def test_the_whole_file_decides_the_decimal_mark():
    rows = "1.500;2\n" * 70_000
    assert numbers(f"x;y\n{rows}2,5;3\n")[0] == [1500, 2]
    assert numbers(f"x;y\n{rows}2.5;3\n")[0] == [1.5, 2]
    assert numbers('x,y\n1.500,"3,250"\n') == [[1.5, 3250]]


def test_what_stays_ambiguous_is_refused_until_settled():
    content = "size;price\n2104;399.900\n1600;329.900\n"
    with pytest.raises(UnsureError, match=r"399\.900.*--decimal"):
        numbers(content)
    assert numbers(content, decimal=",")[0] == [2104, 399_900]
    assert numbers(content, decimal=".")[0] == [2104, 399.9]


def test_the_header_tells_spaces_that_group_from_spaces_that_separate():
    assert numbers("x,y\n1 200,3 400\n") == [[1200, 3400]]
    assert numbers("x y z\n1 200,3 400\n", ["x", "y"]) == [[1, 200.3, 400]]


def test_a_column_of_numbers_with_a_suffix_is_not_passed_over_silently():
    (note,) = table("面积,房间,价格\n80,2,120万\n95,3,150万\n").notes
    assert "价格" in note and "120万" in note


def test_a_sheet_is_chosen_by_name_or_number():
    book = workbook(First=[[1, 2], [3, 4]], Second=[[5, 6], [7, 8]])
    assert table(book).sheets == ("First", "Second")
    assert numbers(book, sheet="second") == numbers(book, sheet="2") == [[5, 6], [7, 8]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x,y\n1,2\n2,4\n3,6O\n", "Row 4, column “y”: “6O”"),
        ("id,b,c\n1,2,3\n2,4,oops\n3,5,6\n", "Row 3, column “c”: “oops”"),
        ("1,about 2\n2,4\n3,6\n", "Row 1, column “column 2”: “about 2”"),
        ("x,y\n1,2O\n2,4\n3,6\n", "Row 2, column “y”"),
        ("x,y\n1,inf\n2,4\n3,6\n", "“inf” is not a number"),
        ("x,y\n1,1e400\n2,4\n", "beyond the limit"),
        ("x;y\n1.5;2.5\n2,5;3.5\n", "Row 3.*different decimal mark"),
        ("x,y\n1,2\n1,604,195\n3,4\n", "Row 3 has 3 cells"),
        ("x,y\n1,604,195\n1,341,171\n", "header has 2 cells"),
        ("x y z\n1 2 3\n4 5\n6 7 8\n", "Row 3 has 2 cells"),
        ('n,x,y\na,1,2\n"b,2,3\nc,3,4\nd,4,5\n', "Row 3 opens a quotation"),
        ("1 200,3 400\n1 500,2 000\n", "--delimiter"),
        ("years,salary\n1,45,500\n2,50,250\n", "header has 2 cells"),
        ("town,x,y\na,1,45,500\nb,2,50,250\n", "header has 3 cells"),
        ("x,y\n1O4,2O0\n1,2\n3,4\n", "Row 2, column “x”: “1O4”"),
        ("x,y\n1,120k\n2,400k\n3,700k\n4,900\n", "“120k” is not a number"),
        (("1," * 1000 + "1\n") * 600, "limit is 1,000"),
        ("x,y\n", "no rows of numbers"),
        ("", "empty"),
        ("x\n1\n2\n", "two columns"),
        ("x,y\n1,\n,2\n", "No rows have a value"),
        (b"PK\x03\x04 broken", "workbook cannot be read"),
        (b"\n" * 10_100_000, "limit is 10,000,000"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_fault_is_reported_with_its_place(content, message):
    with pytest.raises(InputError, match=message):
        numbers(content)


@pytest.mark.parametrize("row", [b"1,2\n", b"1,$2\n"])
def test_reading_reports_progress_and_can_be_cancelled(row):
    seen = []

    def progress(share):
        seen.append(share)
        if len(seen) == 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_table(row * 600_000, "t", ReadOptions(), progress)
    assert 0 < seen[0] < seen[1] < 1


def test_exported_names_stay_text_and_exported_numbers_read_back():
    data = table('=1+1,"<b>x",@a\n0.1,1e-150,\n1e150,-2.5,3\n').data
    text = "".join(data_csv(data))
    assert next(csv.reader([text.lstrip("\ufeff").splitlines()[0]])) == ["'=1+1", "<b>x", "'@a"]
    np.testing.assert_array_equal(table(text).data.values, data.values)


magnitudes = st.floats(1e-150, 1e150) | st.floats(-1e150, -1e-150) | st.integers(-(10**9), 10**9).map(float)


@given(
    st.lists(st.tuples(magnitudes, magnitudes), min_size=1, max_size=8),
    st.sampled_from([(",", "."), (";", "."), (";", ","), ("\t", ","), ("  ", ".")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([(), ("a", "b"), ("<b>x", "=1+1")]),
)
def test_generated_tables_read_back_exactly(rows, marks, encoding, header):
    delimiter, decimal = marks
    lines = [header, *([f"{value:.17e}".replace(".", decimal) for value in row] for row in rows)]
    read = table("\n".join(delimiter.join(line) for line in lines).encode(encoding))
    assert read.data.values.tolist() == [list(row) for row in rows]


pieces = st.sampled_from(
    [*"0123456789.,;\t \"\n\r#-+e$%()'x|\0\xa0１", "NA", "1.234", "1,234", "Total", "\n1,2", "\n3;4"]
)


@given(
    st.lists(pieces, max_size=40).map("".join).map(str.encode) | st.binary(max_size=60),
    st.integers(0, 3000),
    st.booleans(),
)
def test_damaged_input_gives_a_result_or_a_clear_error(damage, at, in_workbook):
    whole = workbook(data=EXPECTED) if in_workbook else CLEAN.encode()
    at %= len(whole)
    for content in (damage, whole[:at] + damage + whole[at + len(damage) // 2 :]):
        with suppress(InputError):
            assert np.isfinite(analyse(content).run.cost(1))
