"""The sorter moves, copies and deletes pages and lessons, by dragging and by keys."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gdviz.app.export.thumbnails import Thumbnails
from gdviz.app.state.origin import Origin
from gdviz.core.geometry.box import Box
from gdviz.lessons.page import Document, Layout, Lesson, LessonName, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests.app.driver import coloured
from tests.app.sorter.hands import centre_of, drag_pages, select
from tests.lessons.courses import course_of, spelled

CTRL = Qt.KeyboardModifier.ControlModifier
START = "A1:abc B1:de C3:f"


def open_sorter(app, course):
    document = Document(lesson=course)
    app.window.keeper.open(document, Origin(document))
    app.press("Ctrl+Shift+O")
    return app.window.main_area.sorter


@pytest.fixture
def sorter(app):
    return open_sorter(app, course_of(START))


def now(app):
    return spelled(app.window.keeper.work.own_lesson)


def name_it(app, title, week):
    def fill_in(dialog):
        dialog.name.setText(title)
        dialog.week.setValue(week)
        dialog.accept()

    app.answer(fill_in)


def test_pages_stand_under_their_lessons_and_weeks(app, sorter):
    texts = [sorter.list.item(row).text() for row in range(sorter.list.count())]
    assert texts == [
        "Week 1  ·  A",
        "1.  a",
        "2.  b",
        "3.  c",
        "Week 1  ·  B",
        "1.  d",
        "2.  e",
        "Week 3  ·  C",
        "1.  f",
    ]
    tops = [sorter.list.visualItemRect(sorter.list.item(row)).top() for row in range(9)]
    assert tops[0] < tops[1] == tops[3] < tops[4] < tops[5] == tops[6] < tops[7] < tops[8]
    assert not app.window.main_area.panel_grid.isVisible() and sorter.list.chosen_pages == [0]


def test_several_pages_are_dragged_at_once_and_undo_takes_them_back(app, sorter):
    select(app, 1, 3)
    drag_pages(app, 3, to=5, side=1)
    assert now(app) == "A1:b B1:dace C3:f" and sorter.list.chosen_pages == [2, 3]
    app.press("Ctrl+Z")
    assert now(app) == START and not app.window.keeper.has_unsaved_work
    app.press("Ctrl+Y")
    assert now(app) == "A1:b B1:dace C3:f" and sorter.list.item(2).text() == "Week 1  ·  B"


@pytest.mark.parametrize(
    ("row", "to", "side", "modifier", "result"),
    [
        (1, 3, 1, None, "A1:bca B1:de C3:f"),
        (1, 5, -1, None, "A1:bc B1:ade C3:f"),
        (1, 4, 1, None, "A1:bc B1:ade C3:f"),
        (8, 1, -1, None, "A1:fabc B1:de"),
        (2, 8, 1, CTRL, "A1:abc B1:de C3:fb"),
        (0, 8, 1, None, "B1:de C3:f A3:abc"),
    ],
)
def test_a_drag_ends_in_the_nearest_gap(app, sorter, row, to, side, modifier, result):
    select(app, row)
    drag_pages(app, row, to, side, modifier)
    assert now(app) == result


def test_a_drag_shows_its_gap_and_esc_or_a_drop_in_place_changes_nothing(app, sorter):
    viewport, bars = sorter.list.viewport(), []

    def look_and_give_up():
        bars.append(coloured(app.pixels(viewport), "#D55E00").sum(axis=0).argmax())
        app.press("Esc")

    app.drag(viewport, [centre_of(app, 1), centre_of(app, 2, side=1)], during=look_and_give_up)
    assert abs(bars[0] - sorter.list.visualItemRect(sorter.list.item(2)).right()) < 6 and sorter.isVisible()
    drag_pages(app, 2, to=2, side=1)
    assert now(app) == START and not app.window.keeper.history.past


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("Shift+Right Alt+Right", "A1:cab B1:de C3:f"),
        ("Shift+Right Alt+Right Alt+Right Alt+Right Alt+Left", "A1:c B1:abde C3:f"),
        ("Alt+Left", START),
        ("Right Right Shift+Right Shift+Right Del", "A1:ab B1:e C3:f"),
        ("Shift+Right Ctrl+D", "A1:ababc B1:de C3:f"),
        ("Ctrl+C End Ctrl+V Ctrl+V", "A1:abc B1:de C3:faa"),
        ("Ctrl+X End Ctrl+V", "A1:bc B1:de C3:fa"),
        ("Left Alt+Right", "B1:de A1:abc C3:f"),
        ("Left Alt+Right Alt+Right Alt+Right", "B1:de C3:f A3:abc"),
        ("Left Ctrl+X End Ctrl+V", "B1:de C3:f A3:abc"),
        ("Left Ctrl+D", "A1:abc B1:de A 21:abc C3:f"),
        ("Left Del", "B1:de C3:f"),
        ("Ctrl+A Del", ""),
        ("Ctrl+A Del Ctrl+Z Del", "A1:bc B1:de C3:f"),
        ("Ctrl+A Ctrl+X Ctrl+V", "1:abcdef"),
    ],
)
def test_keys_do_all_of_it(app, sorter, keys, result):
    app.press(*keys.split())
    assert now(app) == result and sorter.isVisible()


def test_no_key_reaches_the_page_that_is_out_of_sight(app, sorter):
    scene = app.scene
    app.press("*", "K", "]", "PgDown")
    assert (app.scene, app.workspace.playhead.step, app.window.keeper.place.page) == (scene, 0, 0)


def test_lessons_are_added_renamed_and_split_and_the_menu_leads_to_them(app, sorter):
    name_it(app, "N", 2)
    app.click_button("New lesson…")
    app.activate()
    select(app, 2)
    name_it(app, "S", 1)
    app.click_button("Start a lesson here…")
    app.activate()
    name_it(app, "T", 4)
    app.press("F2")
    app.activate()
    assert now(app) == "A1:a B1:de N2: C3:f T4:bc"
    app.press("Esc")
    app.menu("Lessons", "Your lessons", "N")
    assert app.text().count("N") == 2 and app.window.keeper.place.page == 3


def test_a_name_that_is_taken_or_empty_is_refused_in_its_dialog(app, sorter):
    warnings = []

    def try_names(dialog):
        for title in ("B", " "):
            dialog.name.setText(title)
            dialog.accept()
            warnings.append(dialog.warning.text())
        dialog.reject()

    app.answer(try_names)
    app.press("F2")
    assert (
        warnings == ["Week 1 already has a lesson of this name.", "Give the lesson a name."]
        and now(app) == START
    )


def test_enter_or_a_double_click_opens_a_page_and_presenting_closes_the_sorter(app, sorter):
    app.press("Right", "Return")
    assert app.window.keeper.place.page == 1 and not sorter.isVisible()
    app.press("Ctrl+Shift+O")
    QTest.mouseDClick(
        app.window.windowHandle(),
        Qt.MouseButton.LeftButton,
        pos=sorter.list.viewport().mapTo(app.window, QPoint(*centre_of(app, 5))),
    )
    app.settle()
    assert app.window.keeper.place.page == 3 and not sorter.isVisible()
    app.press("Ctrl+Shift+O", "F5")
    assert app.window.presenter.is_active and not sorter.isVisible()


def test_of_300_pages_only_those_in_view_are_drawn_and_a_drag_scrolls_on(app, monkeypatch):
    drawn, icon = [], Thumbnails.icon
    monkeypatch.setattr(
        Thumbnails, "icon", lambda self, lesson, *rest: drawn.append(lesson) or icon(self, lesson, *rest)
    )
    pages = (
        Page(sample_scene(), heading=str(n), layout=Layout.TEXT, lesson=LessonName("A")) for n in range(300)
    )
    sorter = open_sorter(app, Lesson("", tuple(pages)))
    app.wait_for(lambda: not sorter.list.is_drawing)
    assert 10 < len(set(drawn)) < 60
    bar, bottom = sorter.list.verticalScrollBar(), (50, sorter.list.viewport().height() - 1)
    app.drag(
        sorter.list.viewport(),
        [centre_of(app, 1), bottom],
        during=lambda: app.wait_for(lambda: bar.value() > 400),
    )
    assert app.window.keeper.place.page > 30 and app.window.keeper.work.page.heading == "0"


def test_the_page_that_takes_a_deleted_ones_place_keeps_its_own_zoom(app):
    boxes = Box(0, 1000, 0, 100), Box(0, 4000, 0, 500)
    cameras = [(Camera(PanelName.DATA, box, zoomed=True),) for box in boxes]
    open_sorter(app, Lesson("", tuple(Page(sample_scene(), cameras=each) for each in cameras)))
    app.press("Del", "Esc")
    assert app.workspace.viewpoints.box(PanelName.DATA) == boxes[1]


@pytest.mark.parametrize(("share_of_height", "way"), [(0.01, -1), (0.5, 0), (0.99, 1)])
def test_a_drag_scrolls_only_near_an_edge_and_towards_it(app, share_of_height, way):
    sorter = open_sorter(app, course_of("A1:" + "x" * 120))
    bar, viewport, moves = sorter.list.verticalScrollBar(), sorter.list.viewport(), []
    bar.setValue(500)

    def watch():
        app.wait_for(lambda: bar.value() != 500) if way else app.rest(0.1)
        moves.append(np.sign(bar.value() - 500))

    middle = viewport.height() // 2
    row = next(row for row in range(121) if centre_of(app, row)[1] > middle)
    app.drag(viewport, [centre_of(app, row), (400, share_of_height * viewport.height())], during=watch)
    assert moves == [way]
