"""These functions work the sorter with the pointer. Rows count the lessons' names too."""

from PySide6.QtCore import Qt

from tests.app.driver import PLAIN


def centre_of(app, row, side=0):
    """Return the middle of a row or, with a side of −1 or 1, a place near its left or right edge."""
    pages = app.window.main_area.sorter.list
    rect = pages.visualItemRect(pages.item(row))
    return rect.center().x() + round(0.4 * side * rect.width()), rect.center().y()


def select(app, *rows):
    viewport = app.window.main_area.sorter.list.viewport()
    for place, row in enumerate(rows):
        app.drag(viewport, [centre_of(app, row)], Qt.KeyboardModifier.ControlModifier if place else PLAIN)


def drag_pages(app, row, to, side, modifier=None):
    viewport = app.window.main_area.sorter.list.viewport()
    app.drag(viewport, [centre_of(app, row), centre_of(app, to, side)], modifier or PLAIN)
