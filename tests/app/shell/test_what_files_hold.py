"""A file holds what it shows: no unused column unasked, and no other scene inside a lesson."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gdviz.analysis.analysis import Analysis
from gdviz.app.state import lesson_edits
from gdviz.core.data.dataset import Dataset
from gdviz.edits.functions import with_function
from gdviz.files.built_in_lessons import lesson
from gdviz.files.document import open_document, save_document
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from tests.small_pages import SAYS_ALPHA

Button = QMessageBox.StandardButton
CLASS_LIST = (
    "hours,phone,born,score\n2,5550101,2004,55\n5,5550177,2005,71\n3,5550142,2003,64\n8,5550119,2005,90\n"
)
ALL, USED = ("hours", "phone", "born", "score"), ("hours", "score")
A_PHONE = b"5550177"


def class_scene():
    """Return a scene that uses two of the columns of the class list."""
    return read_table(CLASS_LIST.encode(), "class.csv", ReadOptions()).scene(["hours"], "score")


@pytest.fixture
def path(choose_file):
    """Make the file chooser answer with one path, and return that."""
    return choose_file("work.gdviz")


@pytest.fixture
def class_list(app):
    """Paste the class list, of which most columns go unused."""
    QApplication.clipboard().setText(CLASS_LIST)
    app.press("Ctrl+V")
    app.activate()
    assert (*app.scene.last_fit.features, app.scene.last_fit.target) == USED


def answering(app, *answers):
    """Answer the next questions by the texts of their buttons, and return a list that the questions join."""
    asked = []

    def respond(box):
        asked.append(box.text())
        if len(asked) < len(answers):
            app.answer(respond)
        next(each for each in box.buttons() if answers[len(asked) - 1] in each.text()).click()

    app.answer(respond)
    return asked


def save(app, *answers, keys="Ctrl+S"):
    """Save, give these answers, and return the questions that were asked."""
    asked = answering(app, *answers) if answers else []
    app.press(keys)
    app.activate()
    assert len(asked) == len(answers)
    return asked


def names_in(path):
    """Return the names of the columns on a file's first page."""
    return open_document(path).pages[0].scene.last_fit.data.names


def test_unused_columns_are_named_and_left_out_by_default(app, class_list, path):
    asked = []
    app.answer(lambda box: (asked.append(box.text()), box.defaultButton().click()))
    app.press("Ctrl+S")
    assert "these columns: phone, born." in asked[0]
    assert names_in(path) == USED and A_PHONE not in path.read_bytes() and b"phone" not in path.read_bytes()
    assert open_document(path).own_scene.scene.last_fit.data.values.tolist() == [
        [2, 55],
        [5, 71],
        [3, 64],
        [8, 90],
    ]
    assert app.scene.last_fit.data.names == ALL and not app.window.keeper.has_unsaved_work


@pytest.mark.parametrize(("answer", "names"), [("Leave them out", USED), ("Keep them", ALL)])
def test_the_answer_holds_for_later_saves_of_that_file(app, class_list, path, answer, names):
    save(app, answer)
    app.type(app.sidebar.alpha.field, "0.01")
    save(app)
    assert names_in(path) == names and open_document(path).own_scene.scene.runs.current.alpha == 0.01


def test_a_file_that_is_opened_over_its_own_scene_is_not_asked_about_again(app, path):
    save_document(Document(Page(class_scene())), path)
    app.press("Ctrl+O", "Ctrl+O")
    assert app.scene.last_fit.data is app.window.keeper.work.scene_origin.stored.own_scene.scene.last_fit.data


def test_cancelling_the_question_writes_nothing(app, class_list, path):
    save(app, "Cancel")
    assert not path.exists() and app.window.keeper.has_unsaved_work


@pytest.mark.parametrize(
    ("answer", "names"), [(None, ("hours", "born", "score")), ("Leave", ("born", "score"))]
)
def test_a_column_that_goes_out_of_use_is_asked_about_and_kept_by_default(
    app, class_list, path, answer, names
):
    save(app, "Leave them out")
    app.choose(app.columns.feature, "born")
    if answer:
        assert "these columns: hours." in save(app, answer)[0]
    else:
        app.answer(lambda box: box.defaultButton().click())
        app.press("Ctrl+S")
    assert names_in(path) == names


def test_save_as_asks_again_even_under_the_same_name(app, class_list, path):
    save(app, "Keep them")
    save(app, "Leave them out", keys="Ctrl+Shift+S")
    assert names_in(path) == USED


def test_a_column_is_kept_for_an_edited_cell_and_not_for_a_new_name(app, class_list, path):
    data = app.scene.last_fit.data.with_cells(0, {"born": 1999})
    names = {"phone": "tel", "born": "year"}
    renamed = [column.but(name=names.get(column.name, column.name)) for column in data.columns]
    app.workspace.set(data=data.with_columns(renamed).without_rows([3]))
    (question,) = save(app, "Leave them out")
    assert "columns: tel." in question and question.endswith("because you edited them: year.")
    assert names_in(path) == ("hours", "year", "score")


def test_recovered_work_has_every_column_and_knows_which_were_edited(app, launch, class_list, path):
    app.workspace.set(data=app.scene.last_fit.data.with_cells(0, {"born": 1999}))
    copy = app.window.recovery.path
    app.window.recovery.write()
    app.wait_for(copy.exists)
    copy.with_stem("abandoned").write_bytes(copy.read_bytes())
    later = launch()
    later.answer(Button.Open)
    later.window.file_actions.offer_recovery()
    later.settle()
    later.activate()
    assert later.scene.last_fit.data.names == ALL
    save(later, "Leave them out")
    assert names_in(path) == ("hours", "born", "score")


def test_an_opened_file_loses_no_column_unasked_and_a_copy_of_it_is_asked_about(app, path, choose_file):
    save_document(Document(Page(class_scene())), path)
    app.press("Ctrl+O")
    app.type(app.sidebar.alpha.field, "0.01")
    save(app)
    copy = choose_file("for the class.gdviz")
    save(app, "Leave them out", keys="Ctrl+Shift+S")
    assert (names_in(path), names_in(copy)) == (ALL, USED)


def test_a_column_is_not_taken_for_one_of_the_same_name_in_another_table(app, path):
    for table, answers in (("phone,price\n1,2\n2,5\n3,7\n", ()), (CLASS_LIST, ("Leave them out",))):
        QApplication.clipboard().setText(table)
        app.press("Ctrl+L", "Ctrl+V", "Ctrl+D", "Esc")
        save(app, *answers)
    assert [page.scene.last_fit.data.names for page in open_document(path).pages] == [
        ("phone", "price"),
        USED,
    ]


def test_a_built_in_table_is_saved_whole_without_a_question(app, path):
    app.workspace.set(data=app.scene.last_fit.data.without_rows([0]))
    save(app)
    assert names_in(path) == sample_scene().last_fit.data.names


def test_a_column_that_any_page_uses_stays(app, path):
    pages = [Page(class_scene()), Page(class_scene().with_fit(features=("born",)))]
    app.window.keeper.change(lambda work: lesson_edits.with_pages_added(work, pages))
    save(app, "Leave them out")
    assert [page.scene.last_fit.data.names for page in open_document(path).pages] == [
        ("hours", "born", "score")
    ] * 2


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Welcome", False), (r"$\frac{1}{m}$ of {θ}", False), ("We have {m} rows", True)],
)
def test_a_page_of_words_holds_no_table_that_it_takes_no_number_from(app, path, text, kept):
    page = Page(class_scene().with_run(start=(1.0, 2.0)), (Beat(text=text),), layout=Layout.TEXT)
    app.window.keeper.change(lambda work: lesson_edits.with_pages_added(work, [page]))
    (question,) = save(app, "Leave them out")
    (saved,) = open_document(path).pages
    assert saved.beats[0].text == text and ("hours" in saved.scene.last_fit.data.names) == kept
    assert ("hours" in question) != kept and A_PHONE not in path.read_bytes()


def test_pages_that_show_no_data_keep_their_model_without_the_table(app, path):
    scene = class_scene()
    passed = scene.last_fit.data.values[:, -1] > 60
    classes = Dataset(
        "class.csv",
        scene.last_fit.data.columns,
        np.column_stack([scene.last_fit.data.values[:, :-1], passed]),
    )
    logistic = scene.with_fit(data=classes, features=("hours", "born"), loss="logistic", degree=2, l2=1.0)
    words = Page(logistic.with_run(start=(1.0,) * 6), heading="{cost_formula}", layout=Layout.TITLE)
    pages = [words, Page(with_function(scene, "x^2 + y^4"))]
    app.window.keeper.change(lambda work: lesson_edits.with_pages_added(work, pages))
    app.settle()
    before = app.text(app.window.main_area.panel_grid.body)
    (question,) = save(app, "Leave them out")
    assert "hours, phone, born, score." in question and b"score" not in path.read_bytes()
    app.press("Ctrl+O")
    assert "λΣθ" in before and app.text(app.window.main_area.panel_grid.body) == before
    app.press("PgDown")
    assert app.scene.problem.typed_formula == "x^2 + y^4" and app.run.cost(0) == Analysis(
        pages[1].scene
    ).run.cost(0)


# The scene beside a lesson


@pytest.fixture
def beside_a_lesson(app, class_list, path):
    """Make the class list the user's scene, and a built-in page their saved lesson."""
    app.click_button("Start the lessons")
    app.press("Ctrl+D", "Esc")
    save(app)


def test_a_lessons_file_does_not_hold_the_scene_beside_it(app, beside_a_lesson, path):
    saved = open_document(path)
    assert saved.own_scene is None and len(saved.pages) == 1 and b"score" not in path.read_bytes()
    assert app.window.isWindowModified()


def test_closing_asks_about_the_scene_by_itself(app, beside_a_lesson, path, choose_file):
    before, own = path.read_bytes(), choose_file("class.gdviz")
    asked = answering(app, "Save", "Leave")
    app.press("Ctrl+Q")
    assert "Your scene of “Pasted data” is not part of your lesson" in asked[0] and app.window.is_closed
    assert path.read_bytes() == before and names_in(own) == USED and not open_document(own).lesson.pages


def test_closing_asks_about_both_parts_and_a_cancel_of_the_second_keeps_the_window(app, beside_a_lesson):
    QTest.keyClicks(app.window.main_area.lesson_editor.title, "Mine")
    asked = save(app, "Save", "Cancel", keys="Ctrl+Q")
    assert asked[0] == "Save your lesson first?" and not app.window.is_closed


@pytest.mark.parametrize(("answer", "name"), [("Cancel", "Pasted data"), ("Discard", "two-houses")])
def test_other_data_asks_about_the_scene_that_it_replaces(app, beside_a_lesson, answer, name):
    app.press("Ctrl+L")
    app.answer(getattr(Button, answer))
    app.choose(app.sidebar.data.source, "Two houses")
    assert app.scene.last_fit.data.name == name and len(app.window.keeper.work.own_lesson.pages) == 1


def test_a_scene_that_is_on_a_page_is_not_asked_about(app, class_list, path):
    app.press("Ctrl+D", "Esc")
    save(app, "Leave them out")
    app.press("Ctrl+Q")
    assert app.window.is_closed


def test_save_from_a_scene_that_is_only_explored_saves_the_lesson(app, path):
    app.press("Ctrl+D", "Esc")
    save(app)
    QTest.keyClicks(app.window.main_area.lesson_editor.title, "Mine")
    app.press("Esc", "Ctrl+L")
    app.type(app.sidebar.alpha.field, "0.2")
    save(app)
    assert open_document(path).lesson.title == "Mine" and not app.window.isWindowModified()


@pytest.mark.parametrize(("answers", "pages"), [(("The lesson",), 1), (("This scene", "Leave"), 0)])
def test_a_new_file_from_the_scene_is_for_the_part_that_is_chosen(
    app, beside_a_lesson, choose_file, answers, pages
):
    app.press("Ctrl+L")
    new = choose_file("new.gdviz")
    save(app, *answers, keys="Ctrl+Shift+S")
    assert len(open_document(new).lesson.pages) == pages and app.window.keeper.has_unsaved_work == bool(pages)


def test_saving_the_scene_over_the_lesson_leaves_the_lesson_unsaved(app, beside_a_lesson, path):
    app.press("Ctrl+L")
    save(app, "This scene", "Leave")
    assert app.window.toast.text() == "Saved work.gdviz. Your lesson is not in it, and is not saved yet."
    assert save(app, "Cancel", keys="Ctrl+Q") == ["Save your lesson first?"]


def test_closing_asks_again_about_a_lesson_that_the_scene_was_saved_over(app, beside_a_lesson):
    asked = save(app, "Save", "Leave", "Cancel", keys="Ctrl+Q")
    assert asked[2] == "Save your lesson first?" and not app.window.is_closed


def test_a_scenes_file_does_not_turn_into_a_lesson(app, path, choose_file):
    save(app)
    before = path.read_bytes()
    app.press("Ctrl+D", "Esc")
    own = choose_file("lesson.gdviz")
    save(app)
    assert path.read_bytes() == before and len(open_document(own).lesson.pages) == 1


@pytest.mark.parametrize("answer", [Button.Save, Button.Discard, Button.Cancel])
def test_the_scene_in_an_older_lessons_file_opens_and_is_not_dropped_unasked(app, path, monkeypatch, answer):
    save_document(Document(Page(class_scene()), Lesson("Old", (Page(sample_scene()),))), path)
    app.press("Ctrl+O")
    assert (
        app.window.keeper.work.own_scene.scene.last_fit.data.names == ALL
        and not app.window.isWindowModified()
    )
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *how: (how[2], ""))
    app.answer(answer)
    app.press("Ctrl+S")
    own = path.with_name("work scene.gdviz")
    assert (A_PHONE in path.read_bytes()) == (answer == Button.Cancel)
    assert names_in(own) == ALL if answer == Button.Save else not own.exists()


def test_saving_on_a_built_in_page_keeps_its_change_as_one_page(app, show_built_in, path):
    show_built_in(SAYS_ALPHA)
    app.press("W")
    for alpha in (0.3, 0.4):
        app.type(app.sidebar.alpha.field, str(alpha))
        save(app)
        assert [page.scene.runs.current.alpha for page in open_document(path).pages] == [alpha]


# Other ways in which work was mixed up


def test_points_added_to_a_built_in_page_stay_work_through_a_what_if_in_class(app):
    app.window.lesson_player.start_course("cost")
    app.window.lesson_player.jump_to_number(2)
    data = app.scene.last_fit.data
    app.workspace.set(data=data.with_cells(len(data), dict.fromkeys(data.names, 2.0)))
    app.press("F5", "*", "Esc")
    (page,) = app.window.keeper.work.document.lesson.pages
    assert app.window.keeper.has_unsaved_work and len(page.scene.last_fit.data) == len(data) + 1


def test_points_added_in_front_of_a_class_are_a_what_if(app):
    app.window.lesson_player.start_course("cost")
    app.press("F5")
    app.workspace.set(data=app.scene.last_fit.data.without_rows([0]))
    app.press("*", "Esc")
    assert not app.window.keeper.has_unsaved_work


def test_whole_lessons_are_copied_one_after_another(app):
    editor, names = app.window.set_writing(True), ["examples", "cost", "bowl"]
    for name in names:
        next(iter(editor._copying_entries(name))).run()
    work = app.window.keeper.work
    assert [page.heading for page in work.own_lesson.pages] == [
        page.heading for name in names for page in lesson(name).pages
    ]
    assert (
        work.own_lesson.title == lesson("examples").title
        and work.page.heading == lesson("bowl").pages[0].heading
    )
