"""Data in, editing it, and keeping work."""

import os
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from gdviz.app.system.safety_net import catch_unexpected
from gdviz.files.document import open_document
from gdviz.panels.data import gestures, hypothesis
from tests.app.driver import LEFT, PLAIN

Button = QMessageBox.StandardButton


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def test_a_clean_file_just_opens_and_says_what_was_left_out(app, choose_file):
    choose_file("own.csv").write_text("size<100,<b>y\n1,2\n2,NA\n3,7\n")
    app.press("Ctrl+O")
    assert "size<100" in app.text("data") and "<b>y" in app.text("data")
    assert "missing value: 1" in app.sidebar.data.notes.text() and not app.window.keeper.has_unsaved_work
    app.choose(app.sidebar.data.source, "House")
    app.menu("File", "Open recent", "own.csv")
    assert app.scene.last_fit.data.name == "own.csv"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # the oldest Qt has no other way to make one
def test_a_dropped_file_opens(app, tmp_path):
    (tmp_path / "d.tsv").write_text("1\t2\n3\t5\n")
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(tmp_path / "d.tsv")])
    at = app.view("data").mapTo(app.window, QPoint(100, 100))
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            app.window.windowHandle(), kind(at, Qt.DropAction.CopyAction, mime, LEFT, PLAIN)
        )
    app.settle()
    assert app.scene.last_fit.data.values.tolist() == [[1, 2], [3, 5]]


def test_an_ambiguous_paste_is_asked_about(app):
    def settle_it(dialog):
        assert "399.900" in dialog.warning.text()
        app.click_button("Comma: 1.234,5", dialog)
        app.click_button("OK", dialog)

    app.answer(settle_it)
    paste(app, "size\tprice\n2104\t399.900\n1600\t329.900\n")
    assert (
        app.workspace.analysis.examples.y.tolist() == [399_900, 329_900]
        and app.window.keeper.has_unsaved_work
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.csv", "a,b\nc,d\n", "no rows of numbers"), ("a.gdviz", "format = 7", "newer")],
)
def test_a_bad_file_leaves_the_work_untouched(app, choose_file, name, content, message):
    app.press("Right")
    before = app.workspace.page()
    choose_file(name).write_text(content)
    app.press("Ctrl+O")
    assert message in app.message() and app.workspace.page() == before


def test_a_column_with_a_typo_is_refused_when_it_is_chosen(app):
    paste(app, "a,b,c\n1,2,3\n2,4x,5\n3,5,9\n")
    app.choose(app.sidebar.data.feature, "b")
    assert (
        "Row 3, column “b”: “4x”" in app.window.toast.text() and app.sidebar.data.feature.currentText() == "a"
    )


def test_points_are_added_dragged_and_deleted_from_an_empty_plot(app):
    app.press("Ctrl+N")
    assert "No points yet" in app.text("contour")
    app.drag_on("data", (2, 3))
    assert "One point" in app.sidebar.data.notes.text()
    app.drag_on("data", (2, 6))
    assert "constant" in app.sidebar.data.notes.text()
    limits = []
    app.click_button("None")
    app.drag_on("data", (2, 6), (5, 7), (8, 9), during=lambda: limits.append(app.run.alpha_limit))
    assert_allclose(app.scene.last_fit.data.values, [[2, 3], [8, 9]], atol=0.03)
    assert limits[0] > limits[1]
    app.hover(app.view("data"), app.pixel("data", 2, 3))
    app.press("Del")
    assert len(app.scene.last_fit.data) == 1
    app.press("Ctrl+Z", "Ctrl+Z")
    assert_allclose(app.scene.last_fit.data.values, [[2, 3], [2, 6]], atol=0.03)


def test_the_table_edits_adds_and_deletes(app):
    app.choose(app.sidebar.data.source, "Three points")
    app.press("Ctrl+T")
    dialog = app.window.dialogs.table
    for row, column, text in [(0, 1, "1e-3"), (3, 0, "4"), (3, 1, "oops"), (3, 1, "9")]:
        dialog.view.setCurrentIndex(dialog.model.index(row, column))
        dialog.view.edit(dialog.view.currentIndex())
        editor = dialog.view.findChild(QLineEdit)
        editor.setText(text)
        QTest.keyClick(editor, Qt.Key.Key_Return)
        app.settle()
        assert ("oops" in dialog.warning.text()) == (text == "oops")
    assert (dialog.view.currentIndex().row(), dialog.view.currentIndex().column()) == (4, 0)
    dialog.view.selectRow(1)
    app.click_button("Delete rows", dialog)
    assert app.scene.last_fit.data.values.tolist() == [[1, 0.001], [3, 3], [4, 9]]


def test_the_generator(app):
    def fill_in(dialog):
        for name, text in {"m": "7", "slope": "-2", "intercept": "1", "noise": "0"}.items():
            dialog.fields[name].setText(text)
        dialog.accept()

    app.answer(fill_in)
    app.menu("File", "Generate")
    assert len(app.scene.last_fit.data) == 7
    assert_allclose(app.run.objective.to_original(app.run.optimum), [1, -2])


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
    paste(app, "1,2\n3,5\n")
    choose_file("no such folder/work.gdviz")
    app.answer(Button.Save)
    app.press("Ctrl+Q")
    assert "Cannot write" in app.message() and not app.window.is_closed and app.window.keeper.has_unsaved_work


def test_other_data_is_never_saved_over_the_open_file(app, choose_file):
    path = choose_file("first.gdviz")
    app.press("Ctrl+S")
    paste(app, "1,2\n3,5\n")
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
    paste(app, "1,2\n3,5\n")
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


def test_an_unexpected_exception_is_logged_and_survived(app, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_unexpected(app.window.toast.say)
    with monkeypatch.context() as broken:
        broken.setattr(hypothesis, "fit_marks", lambda *_: 1 / 0)
        app.press("Right")
        broken.setattr(gestures, "_cursor", lambda *_: [][0])
        app.hover(app.view("data"), (200, 200))
    app.press("Right")
    assert "IndexError" in (home / "gdviz.log").read_text()
    assert "ZeroDivisionError" in (home / "gdviz.log").read_text()
    assert "your work is still here" in app.window.toast.text() and app.workspace.playhead.step == 2
    assert np.ptp(app.pixels(app.view("data"))) > 200
