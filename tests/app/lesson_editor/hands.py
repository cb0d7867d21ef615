"""These functions work the lesson editor's menus and boxes."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton


def pick(app, opener, *texts):
    """Pick an entry from the menu of one of the lesson editor's buttons, and return its whole text."""
    buttons = app.window.main_area.lesson_editor.findChildren(QPushButton)
    menu = next(each for each in buttons if each.text() == f"{opener} ▾").menu()
    for text in texts:
        menu.aboutToShow.emit()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        menu = action.menu()
    said = action.text()
    action.trigger()
    app.settle()
    return said


def write(app, text):
    """Type text into whatever has the focus."""
    for letter in text:
        QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Return if letter == "\n" else letter)
    app.settle()


def write_in(app, box, text):
    """Click a box, and type text into it."""
    app.click(box)
    write(app, text)
