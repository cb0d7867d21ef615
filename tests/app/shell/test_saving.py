"""Each way in which a save could lose work is tried through the window's own keys and buttons."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gdviz.files.document import open_document

Button = QMessageBox.StandardButton
TABLE = [[1, 2], [2, 5], [3, 7]]


def paste(app, text="1,2\n2,5\n3,7\n"):
    """Paste a small table, and give the keys back to the window."""
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")
    app.activate()


def add_page(app, caption=""):
    """Add what is on screen as a page with a caption, and return the lesson editor."""
    app.press("Ctrl+D")
    editor = app.window.main_area.lesson_editor
    QTest.keyClicks(editor.beats.caption, caption)
    app.press("Esc")
    return editor


def alphas(app):
    """Return the α of each page of the user's lesson."""
    return [page.scene.runs.current.alpha for page in app.window.keeper.work.document.lesson.pages]


@pytest.fixture
def path(choose_file):
    """Make the file chooser answer with one path, and return that."""
    return choose_file("work.gdviz")


@pytest.fixture
def own_lesson(app, path):
    """Save a lesson of two pages, and leave the first on screen."""
    for alpha in ("0.1", "0.2"):
        app.type(app.sidebar.alpha.field, alpha)
        editor = add_page(app, f"Rate {alpha}")
    app.press("Ctrl+S")
    app.menu("Lessons", "Show your lesson")
    return editor


def test_opening_the_same_file_shows_what_was_just_saved_in_it(app, path):
    app.press("Ctrl+S")
    app.type(app.sidebar.alpha.field, "0.25")
    app.answer(Button.Save)
    app.press("Ctrl+O")
    assert app.run.alpha == open_document(path).own_scene.scene.runs.current.alpha == 0.25
    assert not app.window.isWindowModified()


def test_points_on_a_page_of_ones_own_lesson_are_recovered_and_outlast_a_paste(app, own_lesson):
    app.press("E")
    app.drag_on("data", (3000, 50))
    recovery = app.window.recovery
    app.wait_for(recovery.path.exists)
    assert len(open_document(recovery.path).pages[0].scene.last_fit.data) == 51
    app.answer(lambda dialog: (app.choose(dialog.where, "By itself"), dialog.accept()))
    paste(app)
    assert app.scene.last_fit.data.values.tolist() == TABLE
    app.menu("Lessons", "Show your lesson")
    assert len(app.scene.last_fit.data) == 51 and app.window.isWindowModified()


def test_recovered_work_names_its_file_and_offers_to_go_back_there(app, launch, path, monkeypatch):
    app.press("Ctrl+S")
    app.type(app.sidebar.alpha.field, "0.25")
    copy = app.window.recovery.path
    app.wait_for(copy.exists)
    copy.with_stem("abandoned").write_bytes(copy.read_bytes())
    later, offers = launch(), []
    later.answer(lambda box: (offers.append(box.text()), box.button(Button.Open).click()))
    later.window.file_actions.offer_recovery()
    later.settle()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *how: (offers.append(how[2]), ""))
    later.window.saving.save()
    assert later.run.alpha == 0.25 and str(path) in offers[0] and offers[1] == str(path)


def test_saving_does_not_cost_what_can_be_redone(app, own_lesson):
    app.type(app.sidebar.alpha.field, "0.9")
    add_page(app, "New")
    app.press("Ctrl+Z", "Ctrl+Z", "Ctrl+S", "Ctrl+Y", "Ctrl+Y")
    assert app.window.keeper.work.own_lesson.pages[1].caption_at(0) == "New"


def test_a_change_to_ones_own_page_stays_but_a_what_if_in_class_does_not(app, own_lesson):
    app.type(app.sidebar.alpha.field, "0.15")
    app.press("F5", "W")
    app.type(app.window.main_area.what_if_strip.alpha.field, "9")
    app.press("PgDown")
    assert alphas(app) == [0.15, 0.2]
    app.press("Ctrl+Z")
    assert app.run.alpha == 9


@pytest.mark.parametrize("choice", ["Save as…", "Overwrite", "Cancel"])
def test_two_windows_on_one_file_do_not_overwrite_each_other_unasked(app, launch, path, choose_file, choice):
    app.press("Ctrl+S")
    other = launch()
    other.press("Ctrl+O")
    other.type(other.sidebar.alpha.field, "0.1")
    other.press("Ctrl+S")
    app.activate()
    app.type(app.sidebar.alpha.field, "0.2")
    second = choose_file("second.gdviz")
    app.answer(lambda box: app.click_button(choice, box))
    app.press("Ctrl+S")
    assert open_document(path).own_scene.scene.runs.current.alpha == (0.2 if choice == "Overwrite" else 0.1)
    assert second.exists() == (choice == "Save as…")
    if choice == "Overwrite":  # now the other window's work is on no disk
        other.answer(Button.Cancel)
        other.window.close()
        other.settle()
        assert not other.window.is_closed


def test_a_value_still_being_typed_is_saved_and_asked_about(app, path):
    app.click(app.sidebar.alpha.field)
    app.press("0", ".", "3", "Ctrl+S")
    assert open_document(path).own_scene.scene.runs.current.alpha == 0.3
    app.click(app.start_fields[0])
    app.start_fields[0].selectAll()
    app.press("7")
    app.answer(Button.Save)
    app.window.close()
    app.settle()
    assert app.window.is_closed and not app.window.isVisible()
    assert open_document(path).own_scene.scene.runs.current.start[0] == 7


def test_a_cell_still_being_typed_is_saved(app, path):
    app.press("Ctrl+T")
    table = app.window.dialogs.table
    app.wait_for(table.isActiveWindow)
    table.view.setCurrentIndex(table.model.index(0, 0))
    table.view.setFocus()
    for key in "123":
        QTest.keyClick(table.windowHandle(), key)
    QTest.keyClick(table.windowHandle(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    app.settle()
    assert open_document(path).own_scene.scene.last_fit.data.values[0, 0] == 123


def test_a_bad_value_still_being_typed_stops_the_save_and_says_why(app, path):
    app.click(app.sidebar.alpha.field)
    app.press("-", "1", "Ctrl+S")
    assert not path.exists() and "positive" in app.window.toast.text()


def test_every_lesson_edit_is_one_step_of_the_same_undo(app, own_lesson):
    def lesson_now():
        return app.window.keeper.work.document.lesson

    def delete():
        app.click_button("Delete", own_lesson)

    versions = []
    for edit in (
        lambda: QTest.keyClicks(own_lesson.title, "A title"),
        lambda: QTest.keyClicks(own_lesson.beats.caption, " and more words"),
        lambda: app.click_button("›", own_lesson),
        lambda: app.click_button("Add a beat", own_lesson),
        delete,
        lambda: app.click_button("Delete page", own_lesson),
    ):
        versions.append(lesson_now())
        edit()
    last = lesson_now()
    app.press("Esc")
    for version in reversed(versions):
        assert lesson_now() != version
        app.press("Ctrl+Z")
        assert lesson_now() == version
    assert not app.window.isWindowModified()
    app.press(*["Ctrl+Y"] * len(versions))
    assert lesson_now() == last
