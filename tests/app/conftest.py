"""These fixtures open windows for the tests, and stand in for the system's file chooser."""

from functools import cache

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gdviz.app.dialogs import prompts
from gdviz.app.state.work import Place
from gdviz.app.window import MainWindow
from gdviz.files import built_in_lessons
from gdviz.lessons.page import Lesson
from gdviz.qt.language import set_language
from tests.app.driver import Driver


@pytest.fixture
def launch(qtbot, qapp):
    """Return a function that opens a window. Afterwards, check that closing them all leaves none behind."""
    qapp.setStyle("Fusion")
    drivers = []

    def open_window(**appearance):
        window = MainWindow(**appearance)
        window.resize(1440, 900)
        window.show()
        drivers.append(Driver(window))
        drivers[-1].activate()
        return drivers[-1]

    yield open_window
    for driver in drivers:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(prompts, "ask", lambda *_: QMessageBox.StandardButton.Discard)
            driver.window.close()
            driver.wait_for(lambda driver=driver: driver.window.is_closed)
        driver.window.deleteLater()
        driver.pass_events()
    set_language("en")
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def app(launch):
    """Return the driver of a fresh window."""
    return launch()


@pytest.fixture
def show_built_in(app, monkeypatch):
    """Return a function that shows a page as a built-in lesson, where a change is only a what-if."""
    name, real_lesson_for = built_in_lessons.lesson_names()[0], built_in_lessons.lesson_for

    def show(page):
        @cache
        def lesson_for(asked, cost, notation):
            if asked != name:
                return real_lesson_for(asked, cost, notation)
            return built_in_lessons.in_conventions(Lesson("Built in", (page,)), cost, notation)

        app.window.keeper.turn_to(None)
        monkeypatch.setattr(built_in_lessons, "lesson_for", lesson_for)
        app.window.keeper.turn_to(Place(name, 0))
        app.wait_for(lambda: app.workspace.analysis.ready)

    return show


@pytest.fixture
def choose_file(monkeypatch, tmp_path):
    """Return a function that sets the name which the system's file chooser will answer with."""

    def choose(name):
        for chooser in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, chooser, lambda *_: (str(tmp_path / name), ""))
        return tmp_path / name

    return choose
