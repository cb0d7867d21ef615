"""A lecturer brings their slides and their table, and presents them with live pages."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QMessageBox

from gdviz.app.state.origin import Origin
from gdviz.app.state.work import Place
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.edits.data import with_columns
from gdviz.edits.models import with_degree
from gdviz.files.built_in_lessons import lesson
from gdviz.files.document import open_document
from gdviz.lessons.page import Beat, Control, Document, Lesson, Page
from gdviz.render.slides import picture
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Thing
from gdviz.scene.view import PanelName
from tests.app.driver import coloured
from tests.app.lesson_editor.hands import pick, write_in
from tests.app.sorter.hands import drag_pages, select
from tests.decks import deck, grey_of

RENTS = "area,rooms,rent\n31,1,420\n45,2,560\n72,2,800\n88,4,1010\n60,3,640\n"
HOUSES = sample_scene("houses-1000").with_run(scaling=Scaling.NONE, alpha=0.1)


def show(app, *pages):
    document = Document(lesson=Lesson("Mine", pages))
    app.window.keeper.open(document, Origin(document))
    app.settle()


def put_table(app, where, x=None):
    def choose(dialog):
        app.choose(dialog.where, where)
        if x:
            app.choose(dialog.features[0], x)
        dialog.accept()

    app.answer(choose)
    app.paste(RENTS)
    app.activate()


def seen(app):
    """Return the number of the slide that fills the hall's screen, or else the data that is plotted."""
    if not app.window.main_area.full_picture.isVisible():
        return app.scene.fit.columns
    pixels = app.pixels()
    middle = pixels[len(pixels) // 2]
    assert (middle[0] == 255).all() and (middle[-1] == 255).all()
    return 1 + [grey_of(index) for index in range(30)].index(middle[len(middle) // 2, 0])


def test_a_deck_gets_live_pages_and_is_sorted_saved_reopened_and_presented(launch, choose_file):
    app = launch()
    choose_file("week 1.pdf").write_bytes(deck(30))
    app.press("Ctrl+O")
    editor = app.window.main_area.lesson_editor
    assert editor.isVisible() and editor.picture_words.toPlainText().startswith("Footnote Slide 1")
    app.press("PgDown")
    pick(app, "Add a page", "Page of plots")
    app.window.main_area.panel_grid.setFocus()
    put_table(app, "On this page")
    write_in(app, editor.heading, "Rents")
    app.menu("Lessons", "Go on")
    pick(app, "Add a page", "Page of plots")

    app.click_button("Sort…")
    select(app, 1, 3)
    drag_pages(app, 1, to=6, side=1)
    path = choose_file("course.gdviz")
    app.answer(QMessageBox.StandardButton.Yes)  # The column of rooms is left out.
    app.press("Ctrl+S")
    (path.parent / "week 1.pdf").unlink()

    again = launch()
    again.press("Ctrl+O")
    again.present(1280, 720)
    shown = [seen(again)]
    for _ in range(31):
        again.press("Right")
        shown.append(seen(again))
    live = "area", "rent"
    assert shown == [2, 3, live, 4, 1, live, *range(5, 31)]
    again.press("Left")
    assert seen(again) == 29 and again.window.keeper.work.own_lesson.pages[5].heading == "Rents"


def test_a_slide_takes_the_pen_has_a_thumbnail_and_is_ready_before_it_is_shown(app, tmp_path, monkeypatch):
    (tmp_path / "deck.pdf").write_bytes(deck(3))
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "deck.pdf")])
    app.window.file_actions.receive(dropped)
    app.settle()
    drawn, slide_pixels = [], picture.slide_pixels
    monkeypatch.setattr(
        picture, "slide_pixels", lambda *how: drawn.append((how[0].index, *how[1:])) or slide_pixels(*how)
    )
    app.present(1024, 768)
    cover = app.window.main_area.full_picture
    app.wait_for(lambda: (1, 1024, 576) in drawn)
    assert (app.pixels()[:96] == 0).all() and cover.accessibleName().startswith("Footnote Slide 1")
    app.press("I")
    app.drag(app.window.presenter.ink, [(50, 300), (300, 300)])
    assert (app.pixels()[300, 200] != 255).any()
    app.press("Esc", "O")
    overview = app.window.overview
    app.wait_for(lambda: not overview.is_drawing)
    assert overview.item(2).icon().pixmap(overview.iconSize()).toImage().pixelColor(110, 60).red() == grey_of(
        2
    )


def test_a_second_deck_is_a_lesson_of_its_own_and_a_bad_one_changes_nothing(app, choose_file):
    for name, content in (("one.pdf", deck(2)), ("two.pdf", deck(1)), ("bad.pdf", deck(2, locked=True))):
        choose_file(name).write_bytes(content)
        app.menu("Lessons", "Add your slides")
    assert app.message().startswith("bad.pdf: It is locked")
    choose_file("one.pdf")
    pick(app, "Add a page", "Slides from a PDF")
    pages = app.window.keeper.work.own_lesson.pages
    assert [page.lesson.title for page in pages] == ["one", "one", "two", "two", "two"]


def test_a_table_goes_on_a_whole_built_in_lesson_in_the_hall_without_leaving_it(app):
    app.window.keeper.turn_to(Place("cost", 1), beat=1)
    app.present(1024, 768)
    put_table(app, "On the whole lesson", x="rooms")
    keeper = app.window.keeper
    assert (keeper.place, keeper.work.beat, app.window.presenter.is_active) == (Place("cost", 1), 1, True)
    for page in range(len(lesson("cost").pages)):
        keeper.turn_to(Place("cost", page))
        app.settle()
        assert app.scene.fit.columns == ("rooms", "rent") and "house" not in app.text()
    last = keeper.place
    keeper.turn_to(Place("slope", 1))
    put_table(app, "On this page")
    app.press("R")
    keeper.turn_to(last)
    assert not keeper.has_unsaved_work and app.scene.fit.target == "rent"
    app.press("R")
    assert app.scene.fit.data.name != "Pasted data" and "What to remember" in app.text()
    app.press("Ctrl+Z")
    assert app.scene.fit.target == "rent"
    app.press("Ctrl+L")
    keeper.turn_to(Place("cost", 1))
    assert app.scene.fit.target != "rent"


def test_the_editor_points_out_the_words_that_were_written_for_other_data(app):
    page = Page(HOUSES, (Beat(caption="Houses cost more."),), heading="Ames")
    show(app, page, page, Page(sample_scene("rings"), heading="Rings"))
    put_table(app, "On the whole lesson")
    assert "Page 3 keeps its own data. It needs a y of two classes." in app.window.toast.text()
    editor = app.window.set_writing(True)
    app.settle()
    assert editor.doubts.texts.text() == "•  Ames\n•  Houses cost more." and "Houses" not in app.text()
    write_in(app, editor.heading, " rents")
    assert editor.doubts.texts.text() == "•  Houses cost more." and "Ames rents" in app.text()
    app.click_button("They are still true")
    assert "Houses cost more." in app.text()
    app.click_button("Pages to check: 1 ›")
    app.click_button("They are still true")
    assert app.window.keeper.place.page == 1 and not editor.doubts.isVisible()


def test_a_table_can_be_cancelled_refused_or_opened_by_itself(app):
    show(app, Page(sample_scene("rings"), heading="Rings"))
    work = app.window.keeper.work
    app.answer(lambda dialog: dialog.reject())
    app.paste(RENTS)
    app.activate()
    app.answer(lambda dialog: dialog.accept())
    app.paste(RENTS)
    assert (
        "It needs a y of two classes" in app.message()
        and app.window.keeper.work.own_lesson == work.own_lesson
    )
    put_table(app, "By itself", x="rooms")
    assert app.window.keeper.place is None and app.scene.fit.columns == ("rooms", "rent")


def test_a_page_with_two_features_asks_for_both_and_refuses_one_column_twice(app):
    show(app, Page(with_columns(sample_scene(), ["size", "age"], "price"), heading="Plane"))
    warnings = []

    def choose(dialog):
        for choice, name in zip(dialog.features, ("rooms", "area"), strict=True):
            app.choose(choice, name)
            dialog.accept()
            warnings.append(dialog.warning.text())

    app.answer(choose)
    app.paste(RENTS)
    assert "different columns" in warnings[0] and app.scene.fit.columns == ("rooms", "area", "rent")


def test_in_a_lesson_the_sidebar_is_away_until_w_and_next_stands_out(app):
    show(app, Page(HOUSES, heading="One"), Page(HOUSES, heading="Two"))
    accent = app.window.main_area.caption.style_.theme.accent
    forward = app.window.main_area.caption.findChild(type(app.timeline.lessons), "advance")
    assert [coloured(app.pixels(each), accent).mean() > 0.5 for each in (forward, app.timeline.play)] == [
        True,
        False,
    ]
    seen = [app.sidebar.isVisible()]
    for key in ("W", "PgDown", "W", "Ctrl+Shift+D", "Ctrl+Shift+D", "Ctrl+L"):
        app.press(key)
        seen.append(app.sidebar.isVisible())
    assert seen == [False, True, True, False, True, False, True]


def test_in_the_hall_w_offers_the_controls_of_each_page_and_they_work(app):
    curve = sample_scene("noisy-curve").with_view(panels=(PanelName.DATA,))
    show(
        app,
        Page(HOUSES, controls=(Control.SCALING, Control.METHOD, Control.ALPHA)),
        Page(curve, controls=(Control.DEGREE,)),
    )
    app.present(1024, 768)
    app.press("W")
    sections = app.window.main_area.what_if_strip.sections
    assert [name for name in sections if sections[name].isVisible()] == ["alpha", "scaling", "method"]
    app.choose(sections[Control.SCALING].choice, "Z-score")
    assert app.scene.runs.current.scaling == "zscore" and app.layout_faults() == []
    app.press("Right")
    assert [name for name in sections if sections[name].isVisible()] == ["degree"]
    app.type(sections[Control.DEGREE].field, "7")
    assert app.scene.fit.degree == 7


def test_the_editor_chooses_a_pages_controls(app):
    show(app, Page(HOUSES, heading="One"))
    app.window.set_writing(True)
    for title in ("Start", "Degree", "Loss", "Feature scaling"):
        pick(app, "Show", "Controls in the hall", title)
    assert app.window.keeper.work.page.controls == ("degree", "loss", "scaling")


@pytest.mark.parametrize(("control", "text"), [(Control.ALPHA, "0.65"), (Control.START, "-900")])
@pytest.mark.parametrize("panel", [PanelName.CONTOUR, PanelName.SLICE])
def test_a_what_if_widens_the_pages_own_zoom_to_keep_the_run_in_view(app, control, text, panel):
    box = Box(-10, 130, -10, 130) if panel is PanelName.CONTOUR else Box(-10, 130, 0, 20_000)
    scene = HOUSES.with_run(start=(0.0, 0.0)).with_view(panels=(panel,))
    show(app, Page(scene, cameras=(Camera(panel, box, zoomed=True),), heading="Zoomed"))
    app.present(1024, 768)
    app.press("W")
    sections = app.window.main_area.what_if_strip.sections
    app.type(sections[Control.ALPHA].field, "0.05")
    assert app.workspace.viewpoints.box(panel) == box
    app.type(sections[control].field if control is Control.ALPHA else sections[control].fields[1], text)
    step, wider = int(control is Control.ALPHA), app.workspace.viewpoints.box(panel)
    place = (
        app.run.theta(step)
        if panel is PanelName.CONTOUR
        else np.array([app.run.theta(step)[1], app.run.cost(step)])
    )
    assert (
        wider.holds(box)
        and wider != box
        and (wider.corner < place).all()
        and (place < wider.corner + wider.size).all()
    )


def test_a_doubted_label_comes_and_goes_with_its_pages_words(app):
    show(app, Page(HOUSES, (Beat(callouts=(Callout(Thing.LINE, "so steep"),)),), heading="Ames"))
    put_table(app, "On this page")
    app.window.set_writing(True)
    app.settle()
    seen = ["so steep" in app.text()]
    app.click_button("They are still true")
    seen.append("so steep" in app.text())
    app.press("Ctrl+Z")
    assert [*seen, "so steep" in app.text()] == [False, True, False]


def test_points_that_were_added_to_a_built_in_page_outlast_a_table_and_save_keeps_the_lesson(
    app, choose_file
):
    keeper = app.window.keeper
    keeper.turn_to(Place("cost", 1))
    app.workspace.set(data=app.scene.fit.data.without_rows([0]))
    edited = app.scene
    put_table(app, "On the whole lesson")
    assert [page.scene for page in keeper.work.own_lesson.pages] == [edited] and keeper.has_unsaved_work
    path = choose_file("mine.gdviz")
    app.workspace.set_run(alpha=0.0123)
    app.answer(QMessageBox.StandardButton.Yes)
    app.press("Ctrl+S")
    app.activate()
    assert app.window.toast.text() == "Saved mine.gdviz, with this lesson added to your own"
    app.press("Ctrl+S")
    _, *saved = open_document(path).pages
    assert saved[1].scene.runs.current.alpha == 0.0123
    assert [page.heading for page in saved] == [page.heading for page in lesson("cost").pages]
    assert {page.scene.fit.target for page in saved} == {"rent"} and keeper.place == Place("cost", 1)


def test_outside_a_lesson_a_control_stays_while_it_is_used(app):
    app.workspace.edit(lambda shown: with_degree(shown.scene, 3))
    app.present(1280, 720)
    app.press("W")
    degree = app.window.main_area.what_if_strip.sections[Control.DEGREE]
    app.type(degree.field, "1")
    assert degree.isVisible() and app.scene.fit.degree == 1
    app.press("W", "W")
    assert not degree.isVisible()
