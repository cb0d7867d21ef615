"""A command tells what it made of a table's columns, and what it left out."""

import pytest

from gdviz.cli import main
from gdviz.cli.arguments import parse_arguments
from gdviz.cli.source import load_source
from gdviz.files.document import save_document
from gdviz.lessons.page import Document, Page
from tests.cli.commands import run_json


@pytest.mark.parametrize("query", ["1,10", "10"])
def test_a_column_of_ones_is_x0_and_the_user_is_told(capsys, tmp_path, query):
    (tmp_path / "ones.csv").write_text("one,x,y\n1,1,5\n1,2,7\n1,4,11\n")
    arguments = str(tmp_path / "ones.csv"), "--x", "one", "--x", "x", "--steps", "1e6"
    result = run_json(capsys, *arguments, "--predict", query)
    assert [*result["theta_original"], result["prediction"]] == pytest.approx([3, 2, 23])
    assert result["notes"] == ["one is all ones, so it is x₀, and θ₀ is its weight."]
    assert run_json(capsys, *arguments, "--no-intercept")["theta_original"] == pytest.approx([0, 3, 2])


def test_the_command_refuses_what_it_is_unsure_of_and_tells_what_it_left_out(capsys, tmp_path):
    (tmp_path / "d.csv").write_text("id,day,y\n7,01/01/2024,5\n8,02/01/2024,7\n9,03/01/2024,9\n")
    assert main(["run", str(tmp_path / "d.csv")]) == 2 and "--dates dmy" in capsys.readouterr().err
    result = run_json(
        capsys, str(tmp_path / "d.csv"), "--dates", "dmy", "--predict", "2024-01-11", "--steps", "999"
    )
    assert result["prediction"] == pytest.approx(25)
    assert result["notes"] == ["day counts days from 2024-01-01.", "Passed over: id (an id)."]


def test_logistic_regression_finds_its_classes_and_all_names_what_a_saved_file_leaves_out(capsys, tmp_path):
    table = tmp_path / "exams.csv"
    table.write_text("id,passed,hours,sleep\n1,no,2,7\n2,yes,3,6\n3,no,4,8\n4,yes,9,7\n5,no,3,5\n")
    assert run_json(capsys, str(table), "--loss", "logistic")["target"] == "passed"
    _, options = parse_arguments(["run", str(table)])
    scene = load_source(options).page.scene.with_fit(features=("id", "passed", "hours"))
    save_document(Document(Page(scene)), tmp_path / "exams.gdviz")
    printed = run_json(capsys, str(tmp_path / "exams.gdviz"), "--x", "all")
    assert printed["features"] == ["passed", "hours"] and "Passed over: id (an id)." in printed["notes"]


def test_other_columns_of_two_classes_are_named_unless_y_is_given(capsys, tmp_path):
    path = tmp_path / "exam.csv"
    path.write_text("gender,hours,passed,score\nf,1,0,31\nm,5,1,72\nf,4,1,55\nm,2,0,48\nf,3,1,64\n")
    note = "y is “gender”; --y chooses another. Other columns of two classes: passed."
    assert note in run_json(capsys, str(path), "--loss", "logistic")["notes"]
    told = run_json(capsys, str(path), "--loss", "logistic", "--y", "passed")["notes"]
    assert not any("two classes" in each for each in told)
