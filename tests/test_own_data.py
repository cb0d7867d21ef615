"""An α or a start is for the user's data as it is, and scaling is advised where it would help."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

import gdviz
from gdviz.cli import main
from gdviz.cli.arguments import parse_arguments
from gdviz.cli.source import load_source
from gdviz.files.document import save_document
from gdviz.lessons.page import Document, Page
from tests import oracle

HOURS, MARKS = [70, 75, 80, 90, 95], [66, 73, 74, 88, 91]
ADVICE = "Set the scaling to zscore"


@pytest.fixture
def marks(tmp_path):
    rows = "".join(f"{x},{y}\n" for x, y in zip(HOURS, MARKS, strict=True))
    (tmp_path / "marks.csv").write_text(f"hours,mark\n{rows}")
    return str(tmp_path / "marks.csv")


def run_json(capsys, *arguments):
    assert main(["run", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def is_advised(run):
    return any(ADVICE in note for note in run.notes)


def test_the_first_step_on_two_houses_is_the_one_worked_by_hand():
    assert_allclose(gdviz.descend([1, 2], [300, 500], alpha=0.1).theta(1), [40, 65])


@pytest.mark.parametrize(
    ("flags", "keywords", "scaling"),
    [
        ("", {}, "zscore"),
        ("", {"scaling": "auto"}, "zscore"),
        ("--method momentum", {"method": "momentum"}, "zscore"),
        ("--alpha 1e-4", {"alpha": 1e-4}, "none"),
        ("--alpha 1e-4", {"alpha": 1e-4, "sample_std": False, "scale_y": False, "scaling": "auto"}, "none"),
        ("--theta 0,0", {"theta": [0, 0]}, "none"),
        ("--w 2", {"w": 2}, "none"),
        ("--b 2", {"b": 2}, "none"),
        ("--alpha 0.1 --scaling minmax", {"alpha": 0.1, "scaling": "minmax"}, "minmax"),
        ("--alpha 0.1 --scaling zscore", {"alpha": 0.1, "scaling": "zscore"}, "zscore"),
        ("--alpha 0.1 --sample-std", {"alpha": 0.1, "sample_std": True}, "zscore"),
        ("--theta 1,2 --scale-y", {"theta": [1, 2], "scale_y": True}, "zscore"),
    ],
)
def test_every_interface_scales_alike(capsys, marks, flags, keywords, scaling):
    run, printed = (
        gdviz.descend(HOURS, MARKS, **keywords),
        run_json(capsys, marks, *flags.split(), "--steps", "3"),
    )
    assert run.scaling == printed["scaling"] == scaling
    assert_allclose(run.theta(3), printed["theta"])
    for command in ([marks], ["export", marks, "-o", "figure.png"]):
        _, options = parse_arguments([*command, *flags.split()])
        assert load_source(options).page.scene.runs.current.scaling == scaling


def test_a_start_keeps_its_numbers():
    run, rows = gdviz.descend(HOURS, MARKS, w=2, b=-1, alpha=1e-4), oracle.design(np.c_[HOURS], "none")
    assert_allclose(run.theta(5), oracle.descend(rows, np.array(MARKS), np.array([-1.0, 2.0]), 1e-4, 5))


def test_built_in_data_and_a_saved_file_keep_their_scaling(capsys, tmp_path):
    path = tmp_path / "saved.gdviz"
    save_document(Document(Page(gdviz.descend(HOURS, MARKS).scene)), path)
    for source in ("houses", str(path)):
        assert run_json(capsys, source, "--alpha", "0.5", "--theta", "1,2")["scaling"] == "zscore"


@pytest.mark.parametrize(("scaling", "alpha"), [("none", 1e-4), ("minmax", 0.1), ("zscore", 0.1)])
def test_a_check_still_works_out_the_scaling(capsys, marks, tmp_path, scaling, alpha):
    history = gdviz.descend(HOURS, MARKS, alpha=alpha, scaling=scaling).thetas(range(6))
    report = gdviz.check(HOURS, MARKS, history, alpha=alpha)
    assert report and report.settings["scaling"] == scaling
    np.savetxt(tmp_path / "history.txt", history)
    assert main(["check", marks, str(tmp_path / "history.txt"), "--alpha", str(alpha), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["settings"]["scaling"] == scaling


@pytest.mark.parametrize("flags", ["--alpha 0.001", "--alpha 0.0001", "--theta 0,0", "--alpha 1 --steps 2"])
def test_a_run_that_diverges_or_crawls_is_advised_to_scale(capsys, marks, flags):
    (note,) = run_json(capsys, marks, *flags.split())["notes"]
    main(["run", marks, *flags.split()])
    assert ADVICE in note and note in capsys.readouterr().out


@pytest.mark.parametrize("loss", ["squared", "logistic"])
@pytest.mark.parametrize("method", ["gd", "momentum"])
@pytest.mark.parametrize("alpha", [1e-7, 0.1])
def test_following_the_advice_works(loss, method, alpha):
    y = [0, 1, 0, 1, 1] if loss == "logistic" else MARKS
    how = {"loss": loss, "method": method, "max_steps": 1000}
    run = gdviz.descend(HOURS, y, alpha=alpha, **how)
    assert is_advised(run) and ADVICE in repr(run)
    assert gdviz.descend(HOURS, y, scaling="zscore", **how).converges_at < 1000


@pytest.mark.parametrize(
    ("x", "y", "how"),
    [
        ([-1.5, -0.5, 0, 0.5, 1.5], MARKS, {"alpha": 5}),
        ([-1.5, -0.5, 0, 0.5, 1.5], MARKS, {"alpha": 1e-7}),
        (HOURS, MARKS, {"alpha": 0.1, "intercept": False}),
        (HOURS, MARKS, {"alpha": 3, "method": "newton"}),
        (HOURS, MARKS, {"alpha": 0.1, "scaling": "none"}),
        (HOURS, [0, 0, 0, 1, 1], {"alpha": 1e-4, "loss": "logistic", "max_steps": 1000}),
    ],
    ids=["α too large", "α too small", "one θ", "newton", "chosen", "no minimum"],
)
def test_scaling_is_not_advised_where_it_is_not_the_cure_or_was_declined(x, y, how):
    run = gdviz.descend(x, y, **how)
    assert run.status(1000) != "converged" and not is_advised(run)


def test_logistic_regression_finds_its_classes_and_all_names_what_a_saved_file_leaves_out(capsys, tmp_path):
    table = tmp_path / "exams.csv"
    table.write_text("id,passed,hours,sleep\n1,no,2,7\n2,yes,3,6\n3,no,4,8\n4,yes,9,7\n5,no,3,5\n")
    assert run_json(capsys, str(table), "--loss", "logistic")["target"] == "passed"
    _, options = parse_arguments(["run", str(table)])
    scene = load_source(options).page.scene.with_fit(features=("id", "passed", "hours"))
    save_document(Document(Page(scene)), tmp_path / "exams.gdviz")
    printed = run_json(capsys, str(tmp_path / "exams.gdviz"), "--x", "all")
    assert printed["features"] == ["passed", "hours"] and "Passed over: id (an id)." in printed["notes"]


def test_a_built_in_data_set_that_needs_no_scaling_takes_a_given_alpha_as_it_is(capsys):
    assert_allclose(run_json(capsys, "two-houses", "--alpha", "0.1", "--steps", "1")["theta"], [40, 65])
    assert run_json(capsys, "three-points", "--theta", "0,1", "--steps", "0")["cost"] == 0
    assert run_json(capsys, "houses", "--alpha", "0.5")["scaling"] == "zscore"
    assert run_json(capsys, "two-houses", "--alpha", "0.1", "--scaling", "minmax")["scaling"] == "minmax"


def test_other_columns_of_two_classes_are_named_unless_y_is_given(capsys, tmp_path):
    path = tmp_path / "exam.csv"
    path.write_text("gender,hours,passed,score\nf,1,0,31\nm,5,1,72\nf,4,1,55\nm,2,0,48\nf,3,1,64\n")
    note = "y is “gender”; --y chooses another. Other columns of two classes: passed."
    assert note in run_json(capsys, str(path), "--loss", "logistic")["notes"]
    told = run_json(capsys, str(path), "--loss", "logistic", "--y", "passed")["notes"]
    assert not any("two classes" in each for each in told)
