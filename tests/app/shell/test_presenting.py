"""The window goes to full screen and back, and the clicker works in each of its windows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest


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
