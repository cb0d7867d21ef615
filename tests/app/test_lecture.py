"""Presenting, lessons, and Chinese."""

import re

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QWidget

from gdviz.app.state.work import Place
from gdviz.files.built_in_lessons import all_lessons
from gdviz.lessons.captions import PLACEHOLDER
from gdviz.qt.language import CONTEXT, set_language
from scripts.translate import source_strings, translations

BEATS = sum(len(page.beats) for lesson in all_lessons() for page in lesson.pages)
NAMES = r"gdviz|AdaGrad|RMSProp|Adam|NumPy|Z-score|Octave|pandas|Mitchell|Language|English"
NAMES += r"|Sigmoid|Python|PyTorch|Keras|Stanford"
NAMES += r"|Ctrl|Shift|Space|Home|End|Left|Right|Pg\w+|max|min"
IN_CODE = "alpha", "error", "gradient", "theta"


def land(app):
    """Let whatever moves by itself get where it is going."""
    player = app.window.player
    player.finish()
    app.workspace.viewpoints.turn(player.turning_to)
    player.stop()
    app.workspace.playhead.set_glide(None)
    app.wait_for(lambda: app.workspace.analysis.ready)


def english_in(texts):
    return {
        word for text in texts for word in re.findall("[A-Za-z]{4,}", re.sub(rf"\$.*?\$|{NAMES}", "", text))
    }


def test_page_down_goes_through_the_course_and_page_up_retraces_it(app):
    def state():
        land(app)
        words = app.window.lesson_player.slide
        return app.workspace.page(), words, app.text()

    app.click_button("Start the lessons")
    forward = [state()]
    for _ in range(BEATS - 1):
        app.press("PgDown")
        forward.append(state())
    assert (
        app.window.keeper.work.lesson == all_lessons()[-1]
        and len({(page, caption) for page, caption, _ in forward}) == BEATS
    )
    app.press("PgDown")
    for page, caption, _ in reversed(forward):
        assert state()[:2] == (page, caption)
        app.press("PgUp")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("size", "presenting"), [((1024, 768), True), ((1920, 1080), True), ((1024, 744), False)]
)
def test_every_beat_is_legible(launch, language, size, presenting):
    app, faults, boards = launch(language=language), {}, set()
    app.present(*size) if presenting else app.resize(*size)
    app.window.lesson_player.start_course()
    for _ in range(BEATS):
        land(app)
        texts = [each for group in app.written().values() for each in group]
        found = app.layout_faults() + sorted(
            english_in(each.text for each in texts) - {*IN_CODE * app.scene.is_checked}
            if language == "zh"
            else []
        )
        found += [f"small: {each.text}" for each in texts if size[1] == 1080 and each.pixels < 28]
        if found:
            faults[app.window.keeper.place, app.window.keeper.work.beat] = found
        if not app.scene.is_checked:  # its finding stands above the panels
            boards.add(app.window.main_area.panel_grid.geometry())
        assert len(app.window.main_area.panel_grid.views) <= 2 or size != (1024, 768)
        app.press("PgDown")
    assert faults == {} and len(boards) == 1


def test_a_page_is_live_and_the_users_work_waits(app):
    app.type(app.sidebar.alpha.field, "0.77")
    app.press("Right")
    before = app.workspace.page()
    app.menu("Lessons", "Week 2", "The learning rate")
    app.press("PgDown")
    app.type(app.sidebar.alpha.field, "0.0123")
    assert "α is 0.0123" in app.window.main_area.caption.text
    app.press("R")
    assert "α = 0.008" in app.window.main_area.caption.text
    app.click_button("Leave")
    assert app.workspace.page() == before
    app.press("Ctrl+Z")
    assert app.run.alpha == 0.0123
    app.press("Ctrl+Z", "Ctrl+Z")
    assert app.scene.runs.current.alpha is None and not app.window.lesson_player.is_active


def test_predict_then_reveal(app):
    app.window.keeper.turn_to(Place("by-hand", 4))
    app.settle()
    assert "278.5" not in app.text() and "−α∇J" not in app.text("contour")
    app.drag_on("contour", (200, 300))
    assert "your guess" in app.text("contour") and "next step" in app.text("contour")
    assert "(278.5, 264.5)" in app.window.main_area.caption.text and app.run.start.tolist() == [320, 330]


def test_a_guess_can_be_made_with_the_keyboard(app):
    app.view("cost").setFocus()  # which takes no guess
    app.press("Q", "Alt+Left", "Alt+Left", "N")
    assert app.workspace.playhead.guess[0] < 400 and "your guess" in app.text("contour")


def test_the_clicker_works_in_an_editor_and_beside_a_second_window(app, launch):
    launch()
    app.activate()
    app.press("PgDown", "Ctrl+T")
    editor = app.window.dialogs.table
    app.wait_for(editor.isActiveWindow)
    QTest.keyClick(editor.windowHandle(), Qt.Key.Key_PageDown)
    assert app.workspace.playhead.step == 2


def test_presenting(app):
    app.press("F5")
    assert app.window.isFullScreen() and not (app.sidebar.isVisible() or app.window.menuBar().isVisible())
    app.press("B")
    assert not app.pixels().any()
    app.press(".", "W")
    app.type(app.window.main_area.what_if_strip.alpha.field, "1.4")
    assert "converges at step 188" in app.text() and app.window.presenter.spotlight.isVisible()
    app.press("Esc", "Esc")
    assert app.window.isVisible() and not app.window.isFullScreen() and app.sidebar.isVisible()


def test_a_glide_moves_the_picture_but_never_the_numbers(app):
    app.press("F5")
    app.window.player.step_by(1)
    assert app.workspace.playhead.step == 1 and (app.workspace.frame.drawn_thetas[0] == app.run.start).all()
    app.press("Right")
    assert "Step 2 |" in app.text(app.timeline.line)
    app.wait_for(lambda: app.workspace.playhead.glide is None)
    assert (app.workspace.frame.drawn_thetas[0] == app.run.theta(2)).all()


def test_unplugging_the_projector_brings_the_window_back(app):
    app.press("F5")
    QGuiApplication.instance().screenRemoved.emit(app.window.screen())
    app.wait_for(lambda: not app.window.isFullScreen())
    assert app.sidebar.isVisible()


def test_every_string_is_translated_with_its_placeholders(qapp):
    catalogue = translations()
    set_language("zh")
    compiled = {source: QCoreApplication.translate(CONTEXT, source) for source in source_strings()}
    set_language("en")
    assert compiled == catalogue, "run scripts/translate.py and fill in what it adds"
    for source, chinese in catalogue.items():
        assert {*PLACEHOLDER.findall(source)} == {*PLACEHOLDER.findall(chinese)}, source


def test_switching_to_chinese_leaves_no_english_and_loses_nothing(app):
    app.type(app.sidebar.alpha.field, "1.4")
    app.press("Right", "P")
    before = app.workspace.page()
    app.menu("View", "Language", "简体中文")
    app.window.dialogs.edit_table()
    app.window.set_writing(True).add_view()
    app.activate()
    app.sidebar.model.opener.click()
    app.sidebar.method.opener.click()
    for menu in app.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    texts = [app.text(), app.window.windowTitle()]
    texts += [action.text() for menu in app.window.findChildren(QMenu) for action in menu.actions()]
    texts += [each.text() for kind in (QLabel, QAbstractButton) for each in app.window.findChildren(kind)]
    texts += [
        text for each in app.window.findChildren(QWidget) for text in (each.toolTip(), each.accessibleName())
    ]
    texts += [
        box.itemText(i) for box in app.window.main_area.findChildren(QComboBox) for i in range(box.count())
    ]
    screens = english_in(screen.name() for screen in QGuiApplication.screens())
    assert english_in(texts) <= screens and app.workspace.page() == before
    app.window.dialogs.close()
    app.window.set_writing(False)
    app.let_the_desktop_catch_up()
    app.press("Ctrl+Z", "Right", "Ctrl+Z")
    assert app.workspace.playhead.step == 2 and not app.scene.runs.pinned
