"""These tests export through the window's menus, and hold its frames against those of the exports."""

import csv

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QSpinBox,
)

from gdviz.app.state.work import Place
from gdviz.cli import main
from gdviz.files.built_in_lessons import lesson
from gdviz.lessons.frames import open_lesson_page
from tests.app.driver import coloured, pixels_of
from tests.export.exported import ORANGE, key_in


def test_the_progress_dialog_cancels(app, choose_file, tmp_path):
    def confirm(dialog):
        dialog.accept()
        app.answer(lambda progress: app.click_button("Cancel", progress), progress=True)

    choose_file("run.gif")
    app.answer(confirm)
    app.menu("File", "Export", "Animation")
    assert "Cancelled" in app.window.toast.text()
    app.wait_for(lambda: not list(tmp_path.iterdir()))  # the task's draft goes as the task ends


def test_the_window_exports_and_copies(app, choose_file):
    path = choose_file("steps.csv")
    app.menu("File", "Export", "Steps as CSV")
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert len(rows) == app.run.end + 1 and float(rows[7]["theta1"]) == pytest.approx(
        app.run.theta(7)[1], rel=1e-14
    )
    app.press("Ctrl+C")
    assert coloured(pixels_of(QApplication.clipboard().image()), ORANGE).sum() > 1000
    app.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("import numpy as np")


def test_the_command_and_the_menu_write_a_scene_or_a_lesson(app, choose_file, tmp_path):
    assert (
        main(["export", "lesson:cost", "--lang", "zh", "--notation", "wb", "-o", str(tmp_path / "a.html")])
        == 0
    )
    content = (tmp_path / "a.html").read_text("utf-8")
    assert '<html lang="zh"' in content and "两个数决定一条直线" in content and "J(w, b)" in content
    app.window.appearance.set_language("en")
    app.settle()
    path = choose_file("scene.html")
    app.menu("File", "Export", "Web page")
    assert "<title>House prices</title>" in path.read_text("utf-8")


def test_the_menu_writes_homework_and_asks_before_it_replaces_any(app, tmp_path, monkeypatch):
    def ask_for(variants, then=None):
        def fill_in(dialog):
            about = max(dialog.findChildren(QLabel), key=lambda each: len(each.text()))
            assert about.height() >= about.heightForWidth(about.width())
            dialog.findChildren(QSpinBox)[0].setValue(variants)
            dialog.accept()
            if then:
                app.answer(then)

        app.answer(fill_in)
        app.menu("File", "Export", "Homework")

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    ask_for(2)
    key = (tmp_path / "key.csv").rename(tmp_path / "hidden.csv")
    ask_for(1, then=QMessageBox.StandardButton.No)
    key.rename(tmp_path / "key.csv")
    ask_for(3, then=QMessageBox.StandardButton.No)
    assert (
        len(list(tmp_path.glob("*.pdf"))) == 5 and len((tmp_path / "key.csv").read_text().splitlines()) == 3
    )


def test_the_dialog_makes_a_fresh_seed_unless_one_is_typed(app, tmp_path, monkeypatch):
    def export(name, seed=""):
        def fill_in(dialog):
            (field,) = (each for each in dialog.findChildren(QLineEdit) if each.accessibleName() == "Seed")
            ok = dialog.buttons.button(QDialogButtonBox.StandardButton.Ok)
            QTest.keyClicks(field, "x")
            assert not ok.isEnabled() and "key.csv" in dialog.warning.text()
            QTest.keyClick(field, Qt.Key.Key_Backspace)
            QTest.keyClicks(field, seed)
            QTest.mouseClick(ok, Qt.MouseButton.LeftButton)

        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / name))
        app.answer(fill_in)
        app.menu("File", "Export", "Homework")
        return key_in(tmp_path / name)

    first = export("first")
    assert export("second")[0]["seed"] != first[0]["seed"]
    assert export("again", first[0]["seed"]) == first


@pytest.mark.parametrize("name", ["bowl", "by-hand", "learning-rate"])
def test_the_window_shows_the_frame_that_an_export_gets(app, name):
    fields = "scene", "cameras", "angles", "step", "phase", "quiz", "callouts", "is_on_a_page", "horizon"
    for index, page in enumerate(lesson(name).pages):
        for beat in range(len(page.beats)):
            app.window.keeper.turn_to(Place(name, index), beat)
            app.wait_for(lambda: app.workspace.analysis.ready)
            shown, exported = app.workspace.frame, open_lesson_page(page, beat).frame
            for field in fields:
                assert getattr(exported, field) == getattr(shown, field), (index, beat, field)


def test_a_figure_of_a_what_if_has_its_words_and_the_pages_own_run(app, choose_file, monkeypatch):
    exported = []
    monkeypatch.setattr("gdviz.app.export.exports.save_figure", lambda figure, *_: exported.append(figure))
    app.window.keeper.turn_to(Place("learning-rate", 1))
    own_alpha = app.run.alpha
    app.workspace.set_run(alpha=own_alpha / 2)
    choose_file("what-if.png")
    app.answer(lambda dialog: dialog.accept())
    app.menu("File", "Export", "Figure")
    (shown,) = exported
    assert shown.slide.heading == "What if?" and shown.frame.cameras == app.workspace.frame.cameras
    assert (shown.frame.ghost.own.run.alpha, shown.frame.analysis.run.alpha) == (own_alpha, own_alpha / 2)
