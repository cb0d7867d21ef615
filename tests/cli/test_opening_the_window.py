"""The real process opens its window, or says why it cannot, and the other commands need no display."""

import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from gdviz import InputError
from gdviz.app.system.home import home
from gdviz.qt import start
from tests.cli.commands import NO_DISPLAY, WITH_ACTION, python
from tests.cli.printouts import RIGHT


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
            "window.presenter.start(); print(window.keeper.place.page, window.lesson_player.slide.title)",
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
        ("a.gdviz", "format = 10", "newer gdviz"),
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


def test_a_file_that_the_finder_hands_over_is_opened(tmp_path):
    (tmp_path / "rents.csv").write_text("area,rent\n1,2\n2,5\n3,7\n")
    event = f"QFileOpenEvent({str(tmp_path / 'rents.csv')!r})"
    action = (
        "from PySide6.QtGui import QFileOpenEvent, QGuiApplication as App; "
        f"App.sendEvent(App.instance(), {event}); settle(); print(window.workspace.scene.fit.target)"
    )
    assert python("-c", WITH_ACTION, action).stdout.strip() == "rent"


@pytest.mark.parametrize(("options", "cost"), [([], "mean"), (["--cost", "half-mean"], "half-mean")])
def test_a_history_is_held_to_the_chosen_course_unless_an_option_overrules_it(hand_in, options, cost):
    hand_in({"a.txt": RIGHT})
    home().mkdir(parents=True, exist_ok=True)
    course = {"title": "Géron", "cost": "mean", "is_chosen": True}
    (home() / "preferences.json").write_text(json.dumps({"course": course}))
    action = "print(window.workspace.scene.runs.printout.stated.cost.value)"
    done = python("-c", WITH_ACTION, action, "data.csv", "--history", "a.txt", *options)
    assert (done.returncode, done.stdout.strip()) == (0, cost)
