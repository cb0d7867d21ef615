"""An α or a start is for the user's data as it is, on the command line just as in Python."""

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
from tests.cli.commands import run_json

HOURS, MARKS = [70, 75, 80, 90, 95], [66, 73, 74, 88, 91]
ADVICE = "Set the scaling to zscore"


@pytest.fixture
def marks(tmp_path):
    rows = "".join(f"{x},{y}\n" for x, y in zip(HOURS, MARKS, strict=True))
    (tmp_path / "marks.csv").write_text(f"hours,mark\n{rows}")
    return str(tmp_path / "marks.csv")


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


def test_a_built_in_data_set_that_needs_no_scaling_takes_a_given_alpha_as_it_is(capsys):
    assert_allclose(run_json(capsys, "two-houses", "--alpha", "0.1", "--steps", "1")["theta"], [40, 65])
    assert run_json(capsys, "three-points", "--theta", "0,1", "--steps", "0")["cost"] == 0
    assert run_json(capsys, "houses", "--alpha", "0.5")["scaling"] == "zscore"
    assert run_json(capsys, "two-houses", "--alpha", "0.1", "--scaling", "minmax")["scaling"] == "minmax"
