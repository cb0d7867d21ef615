"""The window goes to full screen and back, and the clicker works in each of its windows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtTest import QTest

from gdviz.app.lesson_editor.lesson_editor import LessonEditor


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


def test_unplugging_the_projector_brings_the_window_back(app):
    app.press("F5")
    QGuiApplication.instance().screenRemoved.emit(app.window.screen())
    app.wait_for(lambda: not app.window.isFullScreen())
    assert app.sidebar.isVisible()


def test_the_class_sees_no_editor_that_was_opened_under_the_pointer(app):
    app.resize(1024, 768)
    contour = app.view("contour")
    resting_place = QCursor.pos()
    QCursor.setPos(contour.mapToGlobal(contour.rect().center()))  # Qt asks where the real pointer is.
    app.hover(contour, contour.rect().center().toTuple())
    app.press("Ctrl+Shift+D", "Ctrl+D")
    QCursor.setPos(resting_place)
    (editor,) = app.window.findChildren(LessonEditor)
    app.click(editor.heading)
    app.press("H", "F5")
    assert app.window.keeper.work.page.heading == "h" and not editor.isVisible()


def test_only_tab_puts_a_frame_around_a_plot(app):
    def has_frame(view):
        left_edge = app.pixels(view)[view.height() // 2, :3]
        return (left_edge[:, 2] - left_edge[:, 0] > 60).any()  # It is far more blue than red.

    app.press("Ctrl+Shift+D", "Ctrl+D")
    app.click(app.window.main_area.lesson_editor.heading)
    app.press("F5")
    grid = app.window.main_area.panel_grid
    assert grid.hasFocus() and not any(map(has_frame, grid.views.values()))
    for _ in range(20):
        app.press("Tab")
        if app.view("data").hasFocus():
            break
    assert has_frame(app.view("data"))
