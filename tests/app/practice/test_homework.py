"""These tests set and mark homework through the window's dialogs."""

import csv
from io import BytesIO

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QPushButton

from gdviz.cli import main
from gdviz.lessons.page import Page
from gdviz.scene.samples import sample_scene
from tests.cli.test_mark import right_answers, rows_in, set_homework


def ticked(dialog):
    return [
        place for place in range(13) if dialog.exercises.item(place).checkState() is Qt.CheckState.Checked
    ]


def test_a_week_with_one_more_exercise_is_set_for_a_roster(app, tmp_path, monkeypatch, choose_file):
    def fill_in(dialog):
        assert ticked(dialog) == [5, 6]
        app.choose(dialog.sheet, "Week 3")
        dialog.exercises.item(1).setCheckState(Qt.CheckState.Checked)
        assert ticked(dialog) == [1, 10, 11, 12] and dialog.sheet.currentText() == "Those ticked below"
        for _ in range(3):  # The second click takes the roster away again.
            dialog.roster_button.click()
        assert (dialog.variants.value(), dialog.variants.isEnabled()) == (2, False)
        assert dialog.roster_note.accessibleName() == "From “Ada” to “Bo”"
        dialog.accept()

    choose_file("class.txt").write_text("Ada\nBo\n")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "set"))
    app.answer(fill_in)
    app.menu("Lessons", "Homework")
    lines = rows_in(tmp_path / "set" / "key.csv")
    assert [(line["name"], line["exercises"]) for line in lines] == [
        (name, "cost degree penalty logistic") for name in ("Ada", "Bo")
    ]


def test_the_dialog_says_which_choices_cannot_be_set(app):
    def look(dialog):
        warnings.append(dialog.warning.text())
        for place, state in (
            (5, Qt.CheckState.Unchecked),
            (6, Qt.CheckState.Unchecked),
            (12, Qt.CheckState.Checked),
        ):
            dialog.exercises.item(place).setCheckState(state)
            warnings.append(dialog.warning.text())
        dialog.reject()

    warnings = []
    app.window.keeper.start_from(Page(sample_scene("penguins")))
    app.answer(look)
    app.menu("Lessons", "Homework")
    assert "two classes" in warnings[0] and warnings[1:] == ["", "Tick at least one exercise.", ""]


def test_a_class_is_marked_and_its_slips_become_a_page(app, tmp_path, monkeypatch, choose_file):
    set_homework(folder := tmp_path / "set", "--exercise", "cost")
    rows = right_answers(folder)
    rows[1]["cost_J"], rows[2]["cost_J"] = 2 * float(rows[1]["cost_J"]), ""
    with choose_file("filled.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))

    def look(dialog):
        app.pass_events()
        cells = [[dialog.table.item(down, across).text() for across in range(4)] for down in range(3)]
        assert cells == [
            ["Ada Lovelace", "1", "1", ""],
            ["=1+1", "2", "0", "A factor of 2"],
            ["王伟", "3", "0", ""],
        ]
        assert dialog.notes.toPlainText() == "王伟 (Variant 3): every answer is empty."
        assert {"A factor of 2", "students, of 3"} <= {each.text for each in dialog.chart.texts}
        choose_file("marks.csv")
        save, add = (each for each in dialog.findChildren(QPushButton) if each.text() != "Close")
        save.click()
        add.click()

    app.answer(look)
    app.menu("Lessons", "Mark homework")
    app.wait_for(lambda: app.window.keeper.work.own_lesson.pages)
    assert [row["score"] for row in rows_in(tmp_path / "marks.csv")] == ["1", "0", "0"]
    (page,) = app.window.keeper.work.own_lesson.pages
    with Image.open(BytesIO(page.picture)) as picture:
        assert page.heading == "The commonest slips" and picture.getpixel((900, 130)) == (0xA8, 0x40, 0x8A)


def test_a_table_that_cannot_be_marked_gets_a_message(app, tmp_path, choose_file):
    main(["homework", "houses", "-o", str(tmp_path)])
    choose_file("other.csv").write_text("name,variant\nAda,1\n")
    app.menu("Lessons", "Mark homework")
    assert "no column for slope_theta0_step0" in app.message()
