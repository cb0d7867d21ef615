"""The walk-throughs open beside the work, and cover none of it."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from gdviz.app.shell.walk_through import MarkdownView, WalkThrough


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
