"""A lesson is written in the lesson editor, through its own boxes and buttons."""

import math
import re
import threading

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from gdviz.app.export import thumbnails
from gdviz.app.state.origin import Origin
from gdviz.app.state.work import Place
from gdviz.core.costs.logistic import Logistic
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.files.document import open_document
from gdviz.lessons.page import Document, Lesson, Page
from gdviz.scene.generators import Classes
from gdviz.scene.samples import sample_scene
from tests.app.driver import coloured, pixels_of
from tests.app.lesson_editor.hands import pick, write, write_in


@pytest.fixture
def editor(app):
    """Open the lesson editor, and return it."""
    app.menu("Lessons", "Write your own")
    return app.window.main_area.lesson_editor


def pages(app):
    """Return the pages of the user's lesson."""
    return app.window.keeper.work.document.lesson.pages


def test_a_six_page_lesson_is_written_saved_reopened_and_presented(app, editor, launch, choose_file):
    write_in(app, editor.title, "Week one")
    pick(app, "Add a page", "Title page")
    write(app, "Finding the best line")
    pick(app, "Add a page", "Text page")
    write(app, "The plan")
    write_in(app, editor.beats.text, "Guess\nMeasure\nImprove")
    app.click_button("Reveal one by one")
    pick(app, "Add a page", "Text page")
    Image.new("RGB", (300, 200), "#12AB34").save(photograph := choose_file("house.png"))
    pick(app, "Picture", "From a file")
    photograph.unlink()
    pick(app, "Add a page", "Page of plots")
    write(app, "The cost")
    app.click(editor.beats.text)
    pick(app, "Insert", "Formulas", "The cost J")
    write(app, "\nHere it is ")
    assert pick(app, "Insert", "Numbers of this step", "The cost J") == "The cost J\t22,741"
    pick(app, "Add a page", "Page of plots")
    app.click_button("Add a question")
    write(app, "Where next?")
    pick(app, "Add a page", "Page of plots")
    app.click_button("Add a beat")
    app.type(app.sidebar.alpha.field, "1.5")
    app.press("Shift+Right")
    app.click_button("Use step 10")
    app.click_button("Play the run to get here")
    app.choose(editor.beats.thing, "The minimum")
    write_in(app, editor.beats.label, "Here, with {alpha}")
    assert not editor.faults.isVisible() and app.layout_faults() == []
    path = choose_file("week.gdviz")
    app.press("Ctrl+S")
    assert len(open_document(path).lesson.pages) == 6

    hall = launch()
    hall.press("Ctrl+O")
    hall.present(1920, 1080)
    seen = []
    for _ in range(11):
        hall.window.player.finish()
        hall.settle()
        assert hall.layout_faults() == []
        seen.append((hall.text(), coloured(hall.pixels(), "#12AB34").sum() > 500_000))
        hall.press("Right")
    said = [text for text, _ in seen]
    assert "Week one" in said[0] and "Finding the best line" in said[0]
    assert [[word in text for word in ("Guess", "Measure", "Improve")] for text in said[1:4]] == np.tri(
        3
    ).tolist()
    assert [has_picture for _, has_picture in seen] == [index == 4 for index in range(11)]
    assert r"= \frac{1}{2m} \sum" in said[5] and "Here it is 22,741" in said[5]
    assert "Where next?" in said[7] and "284.6" not in said[7] and "lands on (284.6, −123.2)" in said[8]
    assert "0.6 ×" in said[9] and "Step 10" in said[10] and "Here, with 1.5" in said[10]
    handout = choose_file("handout.pdf")
    hall.window.exports.handout()
    hall.settle()
    assert len(re.findall(rb"/Type /Page\b", handout.read_bytes())) == 9  # The three points share one.


def test_a_built_in_lesson_is_copied_whole_and_a_thumbnail_shows_its_page(app, editor):
    name = lesson_names()[1]
    pick(app, "Add a page", "Copy from the course", lesson(name).title, "The whole lesson")
    assert app.window.keeper.work.own_lesson.title == lesson(name).title
    assert [(each.scenes, each.texts) for each in pages(app)] == [
        (each.scenes, each.texts) for each in lesson(name).pages
    ]
    strip = editor.pages
    app.click(strip.viewport(), strip.visualItemRect(strip.item(1)).center().toTuple())
    assert app.window.keeper.place == Place(None, 1) and app.scene == lesson(name).pages[1].scene
    app.wait_for(lambda: pixels_of(strip.item(1).icon().pixmap(strip.iconSize()).toImage()).std() > 8)
    app.click_button("›")
    assert pages(app)[2].heading == lesson(name).pages[1].heading and strip.currentRow() == 2


def test_a_page_copied_in_chinese_is_edited_in_chinese(launch):
    app = launch(language="zh")
    app.window.keeper.turn_to(Place("slope", 1))
    app.settle()
    before = app.text(app.window.main_area.caption).split(" | ", 1)[1]
    app.press("Ctrl+D")
    (page,) = pages(app)
    assert len(page.beats) == len(lesson("slope").pages[1].beats) and re.search("[一-龥]", page.caption_at(0))
    assert before[:12] in app.text(app.window.main_area.caption)


def test_a_mistake_is_explained_until_it_is_mended(app, editor):
    pick(app, "Add a page", "Page of plots")
    write_in(app, editor.beats.caption, r"{cots} $\alfa$")
    assert "{cots} names no number" in editor.faults.text() and r"does not know \alfa" in editor.faults.text()
    editor.beats.caption.selectAll()
    write(app, r"$\alpha$")
    assert not editor.faults.isVisible()


def test_what_is_inserted_gets_dollar_signs_only_outside_a_formula(app, editor):
    pick(app, "Add a page", "Text page")
    app.click(editor.beats.text)
    pick(app, "Insert", "Formulas", "A square root")
    write(app, "2")
    pick(app, "Insert", "Colour a term", "Blue")
    pick(app, "Insert", "Numbers of the data", "The number of examples")
    assert (
        "$\\sqrt{2\\textcolor{blue}{ 50}}$" in app.text() and QApplication.focusWidget() is editor.beats.text
    )


def test_a_change_holds_from_its_beat_on_and_deleting_a_beat_leaves_the_others(app, editor):
    def alphas():
        (page,) = pages(app)
        return [page.scene_at(beat).runs.current.alpha for beat in range(len(page.beats))]

    app.type(app.sidebar.alpha.field, "0.1")
    app.press("Ctrl+D")
    for _ in range(2):
        app.click_button("Add a beat")
    app.press("PgUp")
    app.type(app.sidebar.alpha.field, "0.2")
    assert alphas() == [0.1, 0.2, 0.2] and "α = 0.2" in editor.beats.list.item(1).text()
    app.press("PgUp")
    app.type(app.sidebar.alpha.field, "0.3")
    assert alphas() == [0.3, 0.2, 0.2]
    app.click_button("Delete")
    assert alphas() == [0.2, 0.2]


def test_another_scaling_keeps_the_starting_line_of_every_beat(app, editor):
    app.press("Ctrl+D")
    app.click_button("Add a beat")
    app.type(app.start_fields[0], "100")
    line = app.run.theta_original(0)
    app.press("PgUp")
    app.scale("Z-score")
    app.press("PgDown")
    assert app.scene.runs.current.scaling == "zscore" and app.run.theta_original(0) == pytest.approx(line)


def test_undo_from_a_text_box_brings_a_deleted_page_back_and_beats_can_be_moved(app, editor):
    app.press("Ctrl+D")
    write(app, "One")
    app.click_button("Add a beat")
    write(app, "Two")
    app.type(app.sidebar.alpha.field, "0.2")
    app.click_button("↑")
    (page,) = pages(app)
    assert [(beat.caption, page.scene_at(at).runs.current.alpha) for at, beat in enumerate(page.beats)] == [
        ("Two", 0.2),
        ("One", None),
    ]
    pick(app, "Add a page", "Copy of the page")
    app.click_button("Delete page")
    app.click(editor.beats.caption)
    app.press("Ctrl+Z")
    assert pages(app) == (page, page)


def test_the_editor_says_what_the_class_will_not_see(app, editor):
    app.press("End", "Ctrl+D")
    app.click_button("Add a question")
    assert "too short to guess" in editor.faults.text()
    editor.beats.text.insertPlainText("A point\n" * 30)
    editor.beats.caption.insertPlainText("A long caption. " * 90)
    assert all(words in editor.faults.text() for words in ("cut them short", "may not fit", "one plot: Data"))


def test_the_editor_leaves_for_the_class_and_comes_back(app, editor):
    app.press("Ctrl+D", "F5")
    assert not editor.isVisible()
    app.press("Esc")
    assert editor.isVisible()


def test_a_slow_thumbnail_is_painted_when_it_is_asked_for_again(app, monkeypatch):
    lesson = Lesson("Mine", (Page(sample_scene()), Page(sample_scene().with_run(start=(0.0, 600.0)))))
    pictures = thumbnails.Thumbnails(app.workspace, app.window)

    def image(index):
        picture = pictures.picture(lesson, index, 0, "light", QSize(320, 180))
        return picture and picture.toImage()

    monkeypatch.setattr(thumbnails, "SLOW", math.inf)
    first, second = image(0), image(1)
    assert first != second
    monkeypatch.setattr(thumbnails, "SLOW", 0)
    assert [image(0), image(0)] == [None, first]
    assert [image(0), image(1), image(1)] == [None, None, second]


def test_a_large_pages_thumbnail_is_worked_out_beside_the_window(app, monkeypatch):
    threads, fit = set(), Logistic._minimum
    monkeypatch.setattr(
        Logistic, "_minimum", lambda self: threads.add(threading.current_thread()) or fit(self)
    )
    document = Document(lesson=Lesson("Mine", (Page(sample_scene()), Page(Classes(m=30_000).scene()))))
    app.window.keeper.open(document, Origin(document))
    strip = app.window.set_writing(True).pages
    app.wait_for(lambda: app.rest(0.02) or pixels_of(strip.item(1).icon().pixmap(99).toImage()).any())
    assert threads and threading.main_thread() not in threads
