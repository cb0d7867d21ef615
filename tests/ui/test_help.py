"""The hints of a first launch, and the walk-throughs."""

import pytest
from PySide6.QtCore import QPoint

from gdviz.ui.dialogs.walk_through import Reader
from gdviz.ui.shell.hints import Hints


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
    reader = app.window.findChild(Reader)
    assert words in reader.toPlainText() and "**" not in reader.toPlainText()
    assert reader.horizontalScrollBar().maximum() == 0
    assert reader.document().size().height() > 3 * reader.width() / 2  # three pictures
