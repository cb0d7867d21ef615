import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from gdviz import InputError, descend
from gdviz.analysis.analysis import Analysis
from gdviz.cli import main, progress
from gdviz.core.methods.rules import RULES
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.qt import start
from gdviz.scene.samples import sample_data
from gdviz.text import verdicts

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
# Runs the real command, and does something in its window once that is up.
WITH_ACTION = """
import sys
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QMessageBox
from gdviz.cli import main
from gdviz.qt.start import application
app = application()
def act():
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    def settle():
        app.processEvents()
        while window.jobs.task:
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    settle()
    exec(sys.argv[1], {"window": window, "QMessageBox": QMessageBox, "settle": settle})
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
        "converges_at": 7045,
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


@pytest.mark.parametrize("steps", [25, 1000])
@pytest.mark.parametrize("way", [{"method": "adam"}, {"method": "rmsprop"}, {"batch_size": 1}])
def test_the_command_python_and_the_window_give_one_verdict(capsys, way, steps):
    ((name, value),) = way.items()
    printed = run_json(capsys, "houses", f"--{name.replace('_', '-')}={value}", f"--steps={steps}")
    x, y = sample_data("houses").values[:, [0, -1]].T
    window = Analysis(scene_from_arrays(x, y, max_steps=steps, **way))
    window.work(60)
    assert printed["status"] == descend(x, y, **way).status(steps)
    assert printed["verdict"] == verdicts.sentence_so_far(window.run, steps)


def test_only_the_steps_asked_for_are_computed(capsys, monkeypatch):
    updates = []
    counting = replace(RULES["adam"], step=lambda g, t, *memory: updates.append(t) or (g, memory))
    monkeypatch.setitem(RULES, "adam", counting)
    run_json(capsys, "houses", "--method", "adam", "--steps", "3")
    assert updates == [1, 2, 3, 4]


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_run_shows_progress_on_a_terminal_only(capsys, monkeypatch, terminal):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["run", "houses", "--batch-size", "1", "--steps", "5000", "--json"])
    output = capsys.readouterr()
    assert json.loads(output.out)["steps"] == 5000
    assert ("\rComputing step" in output.err and output.err.endswith(" \r")) if terminal else not output.err


def test_the_scaling_of_built_in_data_is_told_with_what_alpha_does_without_it(capsys):
    unscaled = run_json(capsys, "noisy-line", "--alpha", "0.02", "--scaling", "none")
    (note,) = run_json(capsys, "noisy-line", "--alpha", "0.02")["notes"]
    assert "x′ = (x − 4.592) / 3.0271" in note and f"converges at step {unscaled['converges_at']:,}." in note
    assert "diverges" in run_json(capsys, "noisy-line", "--alpha", "0.8")["notes"][0]
    asked_for = run_json(capsys, "noisy-line", "--alpha", "0.8", "--scaling", "zscore")
    assert unscaled["notes"] == asked_for["notes"] == []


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
    assert len(listing) == 20
    assert listing[1] == {"name": "cost", "title": "Hypothesis and cost", "pages": 5, "week": 1}
    assert run_json(capsys, "lesson:cost", "--page", "3", "--steps", "0")["cost"] == pytest.approx(1 / 3)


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
        ("run valleys --batch-size 2", "without data"),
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
        ("", "window.player.toggle(); print(window.workspace.playhead.step)", "0"),
        ("houses --steps 7 --method adam --max-steps 1e6", "print(window.workspace.playhead.step)", "7"),
        (
            "lesson:slope --page 2",
            "window.presenter.start(); print(window.editor.place.page, window.lesson_player.slide.title)",
            "1 The slope",
        ),
    ],
)
def test_the_real_process_opens_and_quits_cleanly(arguments, action, output):
    done = python("-c", WITH_ACTION, action, *arguments.split())
    assert (done.returncode, done.stdout.strip()) == (0, output) and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.gdviz", "format = 9", "newer gdviz"),
        ("a.csv", "a,b\nc,d\n", "no rows of numbers"),
        ("a.csv", None, "Cannot read"),
    ],
)
def test_a_bad_file_given_at_launch_is_reported_in_the_window(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_text(content)
    action = "box = window.findChild(QMessageBox); print(box.text()); box.accept()"
    done = python("-c", WITH_ACTION, action, tmp_path / name)
    assert done.returncode == 0 and message in done.stdout and message in done.stderr


@pytest.mark.parametrize(
    ("platform", "advice"), [("win32", "Windows 10"), ("darwin", "macOS 13"), ("linux", "apt-get")]
)
def test_the_advice_when_qt_cannot_load_suits_the_system(monkeypatch, platform, advice):
    loaded = []
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(start.ctypes, "CDLL", loaded.append)
    monkeypatch.setitem(sys.modules, "PySide6.QtCore", None)
    with pytest.raises(InputError, match=advice) as failure:
        start.application()
    assert ("apt-get" in str(failure.value)) == (platform == "linux")
    assert [Path(path).parts[-2:] for path in loaded] == [("System32", "icuuc.dll")] * (platform == "win32")


HISTORY = "iter 0: w = 0.0, b = 0.0\niter 1: w = 65.0, b = 40.0\niter 2: w = 107.75, b = 66.25\n"


def test_check_says_right_with_0_and_a_slip_with_1(two_houses, tmp_path, capsys):
    (tmp_path / "history.txt").write_text(HISTORY, "utf-16")
    words = ["check", str(two_houses), str(tmp_path / "history.txt")]
    assert main([*words, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["agrees"], report["settings"]["alpha"], report["settings"]["scaling"]) == (
        True,
        0.1,
        "none",
    )
    assert main([*words, "--alpha", "0.05", "--notation", "wb"]) == 1
    text = capsys.readouterr().out
    assert "at step 1: the gradient is a sum, so each step is 2 times" in text and re.search(
        r"w +32\.5 +65 ", text
    )
    assert main([*words[:2], str(two_houses)]) == 2 and "not a history" in capsys.readouterr().err


def test_a_history_from_a_pipe_is_drawn_in_an_export(two_houses, tmp_path):
    command = [
        sys.executable,
        "-m",
        "gdviz",
        "export",
        two_houses,
        "--history",
        "-",
        "-o",
        tmp_path / "a.svg",
    ]
    subprocess.run(command, input=HISTORY.encode(), check=True)
    assert "Your run is right" in (tmp_path / "a.svg").read_text("utf-8")


def test_every_feature_several_predictions_and_epochs(tmp_path, capsys):
    rows = "".join(
        f"{i},{a},{b},{1 + 2 * a - b}\n"
        for i, (a, b) in enumerate([(1, 5), (2, 3), (4, 4), (7, 1), (3, 9)], 1)
    )
    (tmp_path / "t.csv").write_text(f"id,größe,b,y\n{rows}", "utf-8")
    words = ["run", str(tmp_path / "t.csv"), "--x", "all", "--predict", "1,1", "--predict", "0,3", "--json"]
    assert main([*words, "--epochs", "900", "--batch-size", "2"]) == 0
    output = capsys.readouterr().out
    report = json.loads(output)
    assert output.isascii() and (report["features"], report["steps"]) == (["größe", "b"], 2700)
    assert (
        report["predictions"] == pytest.approx([2, -2]) and report["prediction"] == report["predictions"][1]
    )


def test_a_file_that_the_finder_hands_over_is_opened(tmp_path):
    (tmp_path / "rents.csv").write_text("area,rent\n1,2\n2,5\n3,7\n")
    event = f"QFileOpenEvent({str(tmp_path / 'rents.csv')!r})"
    action = (
        "from PySide6.QtGui import QFileOpenEvent, QGuiApplication as App; "
        f"App.sendEvent(App.instance(), {event}); settle(); print(window.workspace.scene.fit.target)"
    )
    assert python("-c", WITH_ACTION, action).stdout.strip() == "rent"


def test_a_reader_that_stops_early_gets_no_traceback():
    command = sys.executable, "-m", "gdviz", "run", "houses", "--steps", "200000", "--csv"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"step,cost")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["run houses", "run houses --steps 20000 --csv", "lessons"])
def test_a_full_disk_on_standard_output_gets_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        command = sys.executable, "-m", "gdviz", *arguments.split()
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "gdviz: Cannot write the output: No space left on device.\n")
