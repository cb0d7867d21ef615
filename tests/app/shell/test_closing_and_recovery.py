"""Work and habits outlast the window, whether it is closed or crashes."""

import os
import subprocess
import sys

from PySide6.QtWidgets import QMessageBox

from gdviz.files.document import open_document

Button = QMessageBox.StandardButton


def test_a_saved_file_shows_the_same_picture_in_another_window(app, launch, choose_file):
    app.press("P")
    app.click(app.sidebar.method.opener)
    app.type(app.sidebar.method.controls["batch_size"].widget, "3")
    app.wheel("contour", app.pixel("contour", 200, 0), 2)
    app.press("Shift+Right")
    choose_file("mine")
    app.press("Ctrl+S")
    app.window.toast.hide()
    app.hover(app.sidebar, (5, 5))
    picture = app.pixels(app.window.main_area.panel_grid)
    student = launch()
    choose_file("mine.gdviz")
    student.press("Ctrl+O")
    student.wait_for(lambda: student.workspace.analysis.ready)
    assert student.workspace.page() == app.workspace.page().but(
        scene=app.scene.with_runs(default_scaling=False)
    )
    assert (student.pixels(student.window.main_area.panel_grid) != picture).mean() < 0.001


def test_exploring_does_not_nag_but_changed_work_does(app, choose_file):
    app.type(app.sidebar.alpha.field, "1")
    assert not app.window.isWindowModified()
    app.drag_on("data", (3222, 320), (3000, 100))
    for leave in (lambda: app.press("Ctrl+Q"), lambda: app.choose(app.sidebar.data.source, "Two")):
        app.answer(Button.Cancel)
        leave()
        app.activate()
        assert app.window.isVisible() and app.scene.last_fit.data.name == "houses"
    path = choose_file("kept.gdviz")
    app.answer(Button.Save)
    app.press("Ctrl+Q")
    assert app.window.is_closed and open_document(path).own_scene.scene == app.scene.with_runs(
        default_scaling=False
    )


def test_a_save_that_fails_keeps_the_window_open(app, choose_file):
    app.paste("1,2\n3,5\n")
    choose_file("no such folder/work.gdviz")
    app.answer(Button.Save)
    app.press("Ctrl+Q")
    assert "Cannot write" in app.message() and not app.window.is_closed and app.window.keeper.has_unsaved_work


def test_other_data_is_never_saved_over_the_open_file(app, choose_file):
    path = choose_file("first.gdviz")
    app.press("Ctrl+S")
    app.paste("1,2\n3,5\n")
    choose_file("second.gdviz")
    app.press("Ctrl+S")
    assert open_document(path).own_scene.scene.last_fit.data.name == "houses"


def test_work_is_recovered_after_a_crash(app, home):
    crash = (
        "import os, gdviz; from PySide6.QtTest import QTest\n"
        "window = gdviz.show([1, 2, 3], [2, 4, 5], alpha=0.123, block=False)\n"
        "window.workspace.set(data=window.workspace.scene.fit.data.with_cells(2, {'y': 9}))\n"
        "while not window.recovery.path.exists(): QTest.qWait(20)\n"
        "os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", crash], env=os.environ, timeout=120).returncode == 9
    app.answer(Button.Open)
    app.window.file_actions.offer_recovery()
    app.settle()
    assert (
        app.run.alpha == 0.123
        and app.scene.last_fit.data.values[2, 1] == 9
        and app.window.keeper.has_unsaved_work
    )
    app.answer(Button.Discard)
    app.window.close()
    assert not list((home / "recovery").iterdir())


def test_the_copy_of_a_living_window_is_not_offered(app, launch):
    app.paste("1,2\n3,5\n")
    app.window.recovery.write()
    app.wait_for(app.window.recovery.path.exists)
    assert list(launch().window.recovery.abandoned()) == []


def test_the_layout_and_the_look_are_remembered(app, launch):
    app.press("D", "Ctrl+=")
    app.click_button("Surface")
    app.press("Ctrl+Q")
    window = launch().window
    assert (window.appearance.theme, window.preferences.text_scale) == ("dark", 1.1)
    assert "surface" in window.habits.with_usual_panels(window.workspace.page()).scene.view.panels
