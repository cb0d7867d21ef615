"""The hints of a first launch, and the walk-throughs."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QLabel

from gdviz.app.shell.hints import Hints
from gdviz.app.shell.walk_through import MarkdownView, WalkThrough


def points_at(app, hints, target):
    gap = target.mapTo(app.window, QPoint()).y() - hints.mapTo(app.window, hints.rect().bottomLeft()).y()
    return hints.isVisible() and 0 < gap < 15 and app.window.main_area.rect().contains(hints.geometry())


def test_a_first_launch_points_at_three_things_and_a_second_at_none(launch):
    app = launch()
    app.window.hint_once()
    app.resize(1024, 744)
    hints = app.window.findChild(Hints)
    assert "step" in hints.words.text() and points_at(app, hints, app.timeline.buttons["forward"])
    app.press("Right")
    assert "lessons" in hints.words.text() and points_at(app, hints, app.timeline.lessons)
    app.click_button("Next ›", hints)
    assert "differ" in hints.words.text() and points_at(app, hints, app.sidebar.check)
    app.click_button("×", hints)
    assert not hints.isVisible()
    app.window.close()
    again = launch()
    again.window.hint_once()
    assert again.window.findChild(Hints) is None


@pytest.mark.parametrize("key", ["F5", "P"])
def test_the_hints_make_way(app, key):
    app.window.hint_once()
    app.press(key)
    assert not app.window.findChild(Hints).isVisible()


def test_the_hints_do_not_cover_a_section_that_is_opened(app):
    app.window.hint_once()
    app.click(app.sidebar.method.opener)
    assert app.sidebar.method.length.isVisible() and not app.window.findChild(Hints).isVisible()


def test_the_hints_end_with_a_change_of_language(app):
    app.window.hint_once()
    app.menu("View", "Language", "简体中文")
    app.press("Right", "P")
    assert app.workspace.playhead.step == 1 and app.window.findChild(Hints) is None


@pytest.mark.parametrize(
    ("language", "menu", "words"),
    [
        ("en", ("Help", "students"), "Take a step"),
        ("en", ("Help", "lecturers"), "Present a lesson"),
        ("zh", ("帮助", "学生"), "走一步"),
        ("zh", ("帮助", "教师"), "演示一节课"),
    ],
)
def test_help_opens_each_walk_through_with_its_pictures(launch, language, menu, words):
    app = launch(language=language)
    app.menu(*menu)
    reader = app.window.findChild(MarkdownView)
    assert words in reader.toPlainText() and "**" not in reader.toPlainText()
    assert reader.horizontalScrollBar().maximum() == 0
    assert reader.document().size().height() > 3 * reader.width() / 2  # three pictures


@pytest.mark.parametrize("size", [(1024, 744), (1366, 768), (1920, 1080)])
def test_a_walk_through_covers_nothing_and_its_steps_can_be_followed(app, size):
    app.menu("Help", "students")
    app.resize(*size)
    pane = app.window.findChild(WalkThrough)
    app.click(pane.reader.viewport(), (20, 20))
    app.press("Right", "Right", "Right")
    assert app.workspace.playhead.step == 3 and not app.layout_faults()
    assert app.window.main_area.geometry().right() < pane.x() < pane.geometry().right() == size[0] - 1
    app.click_button("Close", pane)
    assert app.window.main_area.width() == size[0]


@pytest.mark.parametrize(
    ("size", "is_below"), [((1024, 744), True), ((1366, 768), False), ((1440, 900), False)]
)
def test_a_walk_through_leaves_room_for_the_page_being_written(app, size, is_below):
    app.menu("Help", "lecturers")
    app.resize(*size)
    pane = app.window.findChild(WalkThrough)
    app.menu("Lessons", "Write your own lesson")
    app.window.commands.actions["add-page"].trigger()
    app.settle()
    assert not app.layout_faults() and not pane.geometry().intersects(app.window.main_area.geometry())
    assert (pane.width() == size[0]) == is_below and app.window.main_area.panel_grid.width() > 400
    app.click_button("Close", app.window.main_area.lesson_editor)
    assert pane.height() == size[1]


def test_a_walk_through_keeps_its_place_while_presenting_and_follows_the_language(app):
    app.menu("Help", "lecturers")
    bar = app.window.findChild(MarkdownView).verticalScrollBar()
    bar.triggerAction(bar.SliderAction.SliderPageStepAdd)
    share = bar.value() / bar.maximum()
    app.present(1024, 768)
    assert share > 0.2 and bar.value() / bar.maximum() == pytest.approx(share, abs=0.01)
    app.press("Esc")
    app.menu("View", "Language", "简体中文")
    assert any("演示一节课" in each.toPlainText() for each in app.window.findChildren(MarkdownView))


def test_a_click_enlarges_a_picture(app):
    app.menu("Help", "students")
    reader, widths = app.window.findChild(MarkdownView), []
    layout = reader.document().documentLayout()
    y = next(y for y in range(0, reader.height(), 10) if layout.imageAt(QPointF(60, y)))
    app.answer(
        lambda box: (widths.extend(each.pixmap().width() for each in box.findChildren(QLabel)), box.reject())
    )
    app.click(reader.viewport(), (60, y + 5))
    assert max(widths) > 2 * reader.width()
