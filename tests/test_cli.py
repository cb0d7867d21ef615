import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from gdviz.cli import main

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
# Runs the real command, and does something in its window once that is up.
WITH_ACTION = """
import sys
from PySide6.QtCore import QTimer
from gdviz.cli import main
from gdviz.ui.launch import application
app = application()
def act():
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    exec(sys.argv[1], {"window": window, "QTimer": QTimer})
    QTimer.singleShot(50, window.commands.actions["quit"].trigger)
QTimer.singleShot(0, act)
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def two_houses(tmp_path):
    (tmp_path / "two.csv").write_text("x,y\n1,300\n2,500\n")
    return str(tmp_path / "two.csv")


def python(*arguments, without=(), **variables):
    environment = {name: value for name, value in os.environ.items() if name not in without} | variables
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def run_json(capsys, *arguments):
    assert main(["run", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)


def test_json_has_every_field(capsys, two_houses):
    result = run_json(
        capsys, two_houses, *["--scaling", "none", "--alpha", "0.01", "--steps", "1", "--predict", "3"]
    )
    expected = {
        "m": 2,
        "dropped_rows": 0,
        "steps": 1,
        "cost": 79274.8125,
        "prediction": 23.5,
        "converges_at": 5473,
    }
    assert {name: result[name] for name in expected} == pytest.approx(expected)
    assert result["theta"] == result["theta_original"] == pytest.approx([4, 6.5])
    assert result["gradient"] == pytest.approx([-386.25, -627.75]) and result["optimum"][
        "theta"
    ] == pytest.approx([100, 200])
    assert (result["features"], result["target"], result["status"]) == (["x"], "y", "converging")


def test_defaults_run_until_converged(capsys):
    result = run_json(capsys, "houses")
    assert result["status"] == "converged" and result["steps"] == result["converges_at"]
    assert result["theta_original"] == pytest.approx(result["optimum"]["theta_original"], rel=0.05)


def test_divergence_is_a_result_in_strict_json(capsys, two_houses):
    result = run_json(capsys, two_houses, "--alpha", "9", "--steps", "1e9", "--theta", "-1,2")
    assert (result["status"], result["converges_at"]) == ("diverging", None) and result["steps"] < 1000


def test_csv_and_text(capsys, two_houses):
    arguments = [
        "run",
        two_houses,
        "--scaling",
        "none",
        "--alpha",
        "0.1",
        "--steps",
        "1",
        "--update",
        "sequential",
    ]
    main([*arguments, "--csv"])
    assert capsys.readouterr().out.splitlines()[1:] == ["0,85000,0,0,0,0", "1,39341.25,40,59,40,59"]
    main(arguments)
    assert "(40, 59)" in capsys.readouterr().out


def test_the_csv_of_a_very_long_run_is_thinned_but_ends_on_its_last_step(capsys):
    main(["run", "houses", "--scaling", "none", "--steps", "1e15", "--csv"])
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) <= 10_002 and lines[-1].startswith(f"{10**15},")


def test_lessons_are_listed_and_can_be_run(capsys):
    main(["lessons", "--json"])
    listing = json.loads(capsys.readouterr().out)
    assert len(listing) == 12 and listing[1] == {"name": "cost", "title": "Hypothesis and cost", "pages": 5}
    assert run_json(capsys, "lesson:cost", "--page", "4", "--steps", "0")["cost"] == pytest.approx(7 / 12)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run missing.csv", "missing.csv"),
        ("run .", "Cannot read"),
        ("run houses --x area", "area"),
        ("run houses --x price --y price", "different columns"),
        ("run houses --alpha -1", "alpha"),
        ("run houses --theta 1", "theta"),
        ("run houses --steps -3", "--steps"),
        ("run houses --predict 1,2", "one number for each feature"),
        ("run houses --batch-size 0", "batch size"),
        ("run houses --method adam --steps 1e7", "1,000,000"),
        ("run valleys --batch-size 2", "landscape"),
        ("run lesson:none", "The lessons are"),
        ("run lesson:cost --page 6", "from 1 to 5"),
        ("export houses -o figure.doc", ".png"),
        ("export houses -o missing/figure.png", "Cannot write"),
        ("export houses -o figure.png --size big", "--size"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(capsys, qapp, arguments, message):
    try:
        status = main(arguments.split())
    except SystemExit as stop:
        status = stop.code
    output = capsys.readouterr()
    assert status == 2 and message in output.err and not output.out


def test_descend_and_run_import_no_qt():
    code = "import sys, gdviz.cli; gdviz.descend([1, 2], [3, 5]).theta(9); gdviz.cli.main(['run', 'houses'])"
    assert python("-c", f"{code}; sys.exit('PySide6' in sys.modules)").returncode == 0


def test_export_needs_no_display(tmp_path):
    arguments = "lesson:bowl", "--page", "2", "--lang", "zh", "--theme", "dark", "--size", "640x360"
    done = python("-m", "gdviz", "export", *arguments, "-o", tmp_path / "f.png", without=NO_DISPLAY)
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(tmp_path / "f.png") as image:
        assert image.size == (640, 360) and len(image.getcolors(10**6)) > 500


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "no-such-plugin"}])
def test_a_window_that_cannot_open_says_what_to_do(variables):
    done = python("-m", "gdviz", without=NO_DISPLAY, **variables)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert ("apt-get" if variables else "gdviz run") in done.stderr


@pytest.mark.parametrize(
    ("arguments", "action", "output"),
    [
        ("", "window.player.toggle(); print(window.workspace.step)", "0"),
        ("houses --steps 7 --method adam --max-steps 1e6", "print(window.workspace.step)", "7"),
        (
            "lesson:slope --page 2",
            "window.presenter.start(); print(window.lecture.heading)",
            "The slope  ·  2/3",
        ),
    ],
)
def test_the_real_process_opens_and_quits_cleanly(arguments, action, output):
    done = python("-c", WITH_ACTION, action, *arguments.split())
    assert (done.returncode, done.stdout.strip()) == (0, output) and "Traceback" not in done.stderr
