"""gdviz starts on a Mac, which repeats the command line in events, and on Windows with no console."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QMessageBox

from gdviz import InputError
from gdviz.app import launch
from gdviz.cli import main

# It stands where the launcher does, and sends what Cocoa would.
LAUNCHER = """
import os, sys, unicodedata
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from gdviz.cli import main
from gdviz.qt.start import application

app, given = application(), []
app.file_given.connect(lambda path: given.append(path.name))

def send(*names):
    for name in names:
        app.sendEvent(app, QFileOpenEvent(name))

def act():
    window = next(each for each in app.topLevelWidgets() if hasattr(each, "workspace"))
    words = sys.orig_argv[1:]
    app.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    send(*words, *(unicodedata.normalize("NFD", os.path.abspath(word)) for word in words))
    app.processEvents()
    print(ascii((given, window.workspace.scene.fit.features, app.activeModalWidget())))
    send("other.csv")
    app.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    send("größe.csv")
    print(ascii(given), flush=True)
    os._exit(0)

QTimer.singleShot(0, act)
main()
"""


@pytest.mark.parametrize("launcher", [["start.py"], ["-m", "start"], ["-X", "utf8", "-c", LAUNCHER]])
def test_a_mac_does_not_open_the_words_of_the_command_line_as_files(tmp_path, launcher):
    (tmp_path / "start.py").write_text(LAUNCHER, encoding="utf-8")
    (tmp_path / "größe.csv").write_text("area,age,rent\n1,9,2\n2,4,5\n3,5,7\n")
    command = sys.executable, *launcher, "größe.csv", "--x", "age", "--size", "900x600"
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.stdout.splitlines() == [ascii(([], ("age",), None)), ascii(["other.csv", "größe.csv"])]


@pytest.fixture
def without_console(qapp, monkeypatch):
    """Run gdviz with no streams, and return its status and the boxes that it showed."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(QMessageBox, "exec", lambda box: boxes.append(box.detailedText() or box.text()))
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            return main(arguments), boxes

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--alhpa 1", 2, "unrecognized arguments: --alhpa"),
        ("houses --alpha -1", 2, "must be a positive number"),
        ("houses --x colour", 2, "colour"),
        ("run missing.csv", 2, "missing.csv"),
        ("check houses -", 2, "standard input"),
        ("--version", 0, "gdviz 0."),
        ("--help", 0, "--lang"),
        ("run houses", 0, "price"),
    ],
)
def test_with_no_console_the_message_comes_in_a_box(without_console, arguments, status, words):
    ended_with, (box,) = without_console(*arguments.split())
    assert ended_with == status and words in box


def test_with_no_console_a_success_with_only_remarks_shows_no_box(without_console, tmp_path):
    (tmp_path / "rents.csv").write_text("area,age,rent\n1,9,2\n2,4,5\n3,5,7\n")
    figure = tmp_path / "rents.png"
    assert without_console("export", str(tmp_path / "rents.csv"), "-o", str(figure)) == (0, [])
    assert figure.stat().st_size


def test_windows_own_box_says_that_qt_cannot_be_loaded(monkeypatch):
    def fail():
        raise InputError("Qt cannot be loaded")

    said = []
    user32 = SimpleNamespace(MessageBoxW=lambda _owner, text, *_: said.append(text))
    monkeypatch.setattr(launch, "application", fail)
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(launch, "ctypes", SimpleNamespace(windll=SimpleNamespace(user32=user32)))
    launch.show_message("gdviz: Qt cannot be loaded")
    assert said == ["gdviz: Qt cannot be loaded"]
