"""These tests set homework, fill in its answers as a class would, and mark them."""

import csv
import json
import shutil

import openpyxl
import pytest
from PIL import Image

from gdviz.cli import main
from gdviz.marks.labels import Label
from gdviz.marks.shapes import Bars
from gdviz.practice.exercises.catalogue import EXERCISES
from gdviz.practice.homework.class_marks import mark_class
from gdviz.practice.homework.slips_chart import slips_chart

NAMES = "Ada Lovelace", "=1+1", "王伟"


def rows_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def set_homework(folder, *options):
    (roster := folder.with_suffix(".txt")).write_text("\n".join(["name", *NAMES]), "utf-8")
    assert (
        main(["homework", "houses", "-o", str(folder), "--roster", str(roster), "--seed", "5", *options]) == 0
    )


def right_answers(folder):
    pairs = zip(rows_in(folder / "answers.csv"), rows_in(folder / "key.csv"), strict=True)
    return [{column: line[column] for column in row} for row, line in pairs]


@pytest.fixture(scope="module")
def week_one(tmp_path_factory, qapp):
    set_homework(folder := tmp_path_factory.mktemp("set") / "week1", "--week", "1")
    return folder


@pytest.fixture
def rows(week_one):
    return right_answers(week_one)


@pytest.fixture
def mark(week_one, tmp_path, capsys):
    def run(rows, *options, folder=week_one, above="", status=0, encoding="utf-8", **dialect):
        with (path := tmp_path / "filled.csv").open("w", encoding=encoding, newline="") as file:
            file.write(above)
            csv.writer(file, **dialect).writerows([rows[0], *(row.values() for row in rows)])
        capsys.readouterr()
        assert main(["mark", str(folder), str(path), *options]) == status
        return capsys.readouterr()

    return run


def scores(printed):
    return [(each["name"], each["variant"], each["score"]) for each in json.loads(printed.out)]


FULL_MARKS = [(name, variant, 15) for variant, name in enumerate(NAMES, 1)]


@pytest.mark.parametrize(
    "course", ["", "--cost sum --notation wb --scaling minmax", "--cost mean --sample-std"]
)
def test_the_keys_own_answers_get_full_marks_in_every_exercise(tmp_path, mark, course):
    set_homework(folder := tmp_path / "all", *(f"--exercise={name}" for name in EXERCISES), *course.split())
    printed = mark(right_answers(folder), "--json", folder=folder)
    assert [(each["score"], each["out_of"], each["slips"]) for each in json.loads(printed.out)] == [
        (44, 44, [])
    ] * 3
    assert printed.err == "" and len({*rows_in(folder / "key.csv")[0]}) == len(
        (folder / "key.csv").read_text("utf-8").splitlines()[0].split(",")
    )


def with_summed_slopes(row, line):
    for name in ("theta0", "theta1"):
        slope = 4 * float(row[f"step_slope_{name}"])
        row[f"step_slope_{name}"] = slope
        row[f"step_{name}_new"] = round(float(line[f"step_{name}"]) - float(line["step_alpha"]) * slope, 2)


def test_slips_empty_and_unreadable_answers_are_each_told_by_student(week_one, tmp_path, rows, mark):
    for row, line in zip(rows[:2], rows_in(week_one / "key.csv"), strict=False):
        with_summed_slopes(row, line)
    rows[1] |= {"cost_J": 2 * float(rows[1]["cost_J"]), "line_theta0": 999}
    rows[2] |= {
        "cost_J": " ",
        "predict_h2": "07/03/2027",
        "downhill_theta0_move": "",
        "downhill_theta1_move": "",
    }
    printed = mark(rows, "--json", "-o", str(tmp_path / "marks.csv"), "--chart", str(tmp_path / "slips.png"))
    first, second, third = json.loads(printed.out)
    assert first == {
        **{"name": "Ada Lovelace", "variant": 1, "score": 14, "out_of": 15, "slips": ["sum-not-mean"]},
        **{"wrong": ["step_slope_theta0", "step_slope_theta1"], "empty": [], "unreadable": []},
    }
    assert (second["score"], second["slips"]) == (12, ["factor", "line-too-high", "sum-not-mean"])
    assert (third["score"], third["slips"], third["unreadable"]) == (12, [], ["predict_h2"])
    assert printed.err.splitlines() == [
        "gdviz: 王伟 (Variant 3): no answer for cost_J, downhill_theta0_move, downhill_theta1_move.",
        "gdviz: 王伟 (Variant 3), predict_h2: “07/03/2027” is a date. "
        "A spreadsheet may have made it from a fraction.",
    ]
    saved = rows_in(tmp_path / "marks.csv")
    assert [(row["name"], row["score"]) for row in saved] == [
        ("Ada Lovelace", "14"),
        ("'=1+1", "12"),
        ("王伟", "12"),
    ]
    assert saved[1]["slips"] == "factor line-too-high sum-not-mean"
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
    with Image.open(tmp_path / "slips.png") as picture:
        assert picture.size == (1920, 860)

    table = mark(rows).out.splitlines()
    assert table[:2] == [
        "Name          Variant  Score     Slips",
        "Ada Lovelace  1        14 of 15  sum-not-mean",
    ]
    assert table[-3:-1] == [f"   2  {'█' * 30}  A sum, not a mean", f"   1  {'█' * 15:<30}  A factor of 2"]
    chart = slips_chart(mark_class(week_one, tmp_path / "filled.csv"))
    bars, *counts = chart.marks(None)
    assert (
        isinstance(bars, Bars) and bars.points.tolist() == [[2, 0], [1, -1], [1, -2]] and bars.are_horizontal
    )
    assert [(each.text, each.places[1]) for each in counts if isinstance(each, Label)] == [
        ("2", 0),
        ("1", -1),
        ("1", -2),
    ]
    assert (
        dict(chart.plot.up.scale.ticks)[0] == "A sum, not a mean"
        and chart.plot.across.title == "students, of 3"
    )


def test_writing_zeros_and_copying_the_start_earns_nothing(week_one, rows, mark):
    for name in ("theta0", "theta1"):
        rows[0] |= {
            f"step_slope_{name}": 0,
            f"step_{name}_new": rows_in(week_one / "key.csv")[0][f"step_{name}"],
        }
    assert scores(mark(rows, "--json"))[0][2] == 11


def test_the_empty_table_gets_no_marks(week_one, capsys):
    assert main(["mark", str(week_one), str(week_one / "answers.csv"), "--json"]) == 0
    printed = capsys.readouterr()
    assert scores(printed) == [(name, variant, 0) for name, variant, _ in FULL_MARKS]
    assert printed.err.count("every answer is empty") == 3


def test_a_spreadsheet_with_semicolons_and_decimal_commas(rows, mark):
    rows = [{name: cell.replace(".", ",") for name, cell in row.items()} for row in rows]
    assert (
        scores(mark(rows, "--json", delimiter=";", above="Week 1;;\n\n", encoding="utf-8-sig")) == FULL_MARKS
    )
    assert scores(mark(rows, "--json", delimiter="\t", encoding="utf-16")) == FULL_MARKS
    assert scores(mark(rows, "--json")) == FULL_MARKS


def test_a_form_with_its_own_columns_and_headings(rows, mark):
    def as_a_form_has_it(row):
        name, variant, *answers = row.items()
        cells = {"ID": 1, "Start time": "1/4/27 9:00", "Email": "anonymous", "Name": "", "Name2": name[1]}
        cells["Which variant did you have?"] = f"Variant 0{variant[1]}"
        for column, answer in reversed(answers):
            cells |= {f"Your answer ({column.upper()})": answer, f"Points - Your answer ({column})": 0}
        return cells

    assert scores(mark(list(map(as_a_form_has_it, rows)), "--json", quoting=csv.QUOTE_ALL)) == FULL_MARKS


def test_a_workbook_with_numbers_in_its_cells(week_one, tmp_path, rows, capsys):
    book = openpyxl.Workbook()
    book.active.append(["Instructions", 1, 2])
    sheet = book.create_sheet()
    sheet.append(list(rows[0]))
    for name, *numbers in (row.values() for row in rows):
        sheet.append([name, *map(float, numbers)])
    book.save(tmp_path / "filled.xlsx")
    assert main(["mark", str(week_one), str(tmp_path / "filled.xlsx"), "--json"]) == 0
    assert scores(capsys.readouterr()) == FULL_MARKS


def test_a_name_finds_its_variant_and_a_variant_its_name(rows, mark):
    rows[0] |= {"variant": "", "name": "lovelace, ÁDA"}
    rows[2]["name"] = ""
    assert scores(mark(rows, "--json")) == [("lovelace, ÁDA", 1, 15), *FULL_MARKS[1:]]


def test_rows_that_repeat_are_missing_or_have_anothers_variant_are_told(rows, mark):
    printed = mark([rows[0], rows[0] | {"name": "Lovelace, Ada A."}, rows[1] | {"name": "Bo"}], "--json")
    assert printed.err.splitlines() == [
        "gdviz: Lovelace, Ada A. is in rows 2 and 3. Both are marked.",
        "gdviz: Bo is marked for variant 2, as row 4 says, but that was set for =1+1.",
        "gdviz: Nothing was handed in by: =1+1; 王伟.",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"variant": 4}, "Row 2 (Ada Lovelace): There is no variant “4”. The key has 1 to 3."),
        ({"variant": "1.5"}, "no variant “1.5”"),
        ({"variant": "", "name": "Bo"}, "Row 2 (Bo): It gives no variant"),
        ({"COST_J": 1}, "Give cost_J just one column"),
    ],
)
def test_a_table_that_cannot_be_marked_is_refused_and_nothing_is_written(tmp_path, rows, mark, change, cause):
    assert cause in mark([rows[0] | change], "-o", str(tmp_path / "marks.csv"), status=2).err
    assert not (tmp_path / "marks.csv").exists()


def test_a_missing_column_or_a_shifted_row_is_refused(rows, mark):
    assert "Row 3 has more cells" in mark([rows[0], rows[1] | {"more": 5}], status=2).err
    del rows[0]["cost_J"]
    assert "no column for cost_J." in mark(rows[:1], status=2).err
    assert "predict_error2, predict_h3, …" in mark([{"a": 1}], status=2).err


def test_the_marks_never_replace_what_was_read(week_one, tmp_path, rows, mark):
    for path in (week_one / "key.csv", tmp_path / "filled.csv"):
        assert "must not replace" in mark(rows, "-o", str(path), status=2).err
    assert "must end in .csv" in mark(rows, "-o", "marks.xlsx", status=2).err


def test_a_key_may_be_saved_by_a_spreadsheet_but_not_changed(week_one, tmp_path, rows, mark):
    folder = shutil.copytree(week_one, tmp_path / "copy")
    text = (folder / "key.csv").read_text("utf-8-sig")

    def mark_with(key, status):
        (folder / "key.csv").write_text(key, "utf-8")
        return mark(rows, "--json", folder=folder, status=status)

    assert scores(mark_with(text.replace(",", ";").replace(".", ","), 0)) == FULL_MARKS
    assert "key.csv: Row 2 has been changed" in mark_with(text.replace("half-mean", "sum"), 2).err
    assert "older gdviz" in mark_with("variant,alpha,x1,seed\n1,2,3,0\n", 2).err
    assert "not a key" in mark_with("a,b\n1,2\n", 2).err
