"""The first screen is calm, and holds still. With large text on a small screen, it loses no tab or title."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from gdviz.app.widgets.track import Track
from gdviz.i18n import tr

MOST_CONTROLS = 30
SMALL_SCREEN = 1024, 744  # The desktop takes the rest of 768 pixels.


def controls_in(widget):
    kinds = QAbstractButton, QComboBox, QLineEdit, Track
    return [each for each in widget.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]


def texts_of_buttons(view):
    return [control.text() for control in controls_in(view)]


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_the_first_screen_has_few_controls_and_only_play_stands_out(app):
    app.window.hint_once()
    app.hover(app.timeline, (2, 2))
    controls = controls_in(app.window)
    assert len(controls) <= MOST_CONTROLS, [control.accessibleName() for control in controls]
    calls = "primary", "hint", "ring"
    visible = [each for each in app.window.findChildren(QWidget) if each.isVisible()]
    assert [each for each in visible if each.property("role") in calls] == [app.timeline.play]


def test_a_panels_switches_appear_under_the_pointer_and_move_nothing(app):
    cost = app.view("cost")
    app.hover(app.timeline, (2, 2))
    before = [line.rect for line in app.texts("cost")]
    assert texts_of_buttons(cost) == []
    app.hover(cost, (5, 5))
    app.window.main_area.refresh()
    app.settle()
    assert sorted(texts_of_buttons(cost)) == ["Log", "⋯"]
    assert [line.rect for line in app.texts("cost")] == before
    app.click_button("Log", cost)
    assert app.scene.view.log_values is False
    app.press("Esc")  # The click gave the panel the focus.
    app.hover(app.timeline, (2, 2))
    assert texts_of_buttons(cost) == []


def test_tab_reaches_the_switches_and_the_menu_of_each_panel(app):
    app.hover(app.timeline, (2, 2))
    reached = []
    for _ in range(60):
        app.press("Tab")
        reached.append(QApplication.focusWidget())
    names = [widget.accessibleName() for widget in set(reached)]
    assert names.count("Options of this panel") == 4 and "Logarithmic values" in names


def test_the_auto_switch_goes_both_ways_and_looks_different_each_way(app):
    (auto,) = [each for each in controls_in(app.sidebar.alpha) if each.property("role") == "toggle"]
    alpha = app.run.alpha
    app.hover(auto, (3, 3))
    on = app.pixels(auto)
    app.click(auto, (3, 3))
    assert app.scene.runs.current.alpha == alpha and not auto.isChecked()
    assert (app.pixels(auto) != on).any()
    app.click(auto)
    assert app.scene.runs.current.alpha is None and auto.isChecked()


def test_opening_a_section_moves_nothing_above_it(app):
    app.resize(*SMALL_SCREEN)
    sidebar = app.sidebar
    width = sidebar.width()
    for fold in (sidebar.data.columns, sidebar.start, *sidebar.folded):
        sidebar.ensureWidgetVisible(fold.opener, 0, 0)
        top = place_of(fold.opener).top()
        above = {each: place_of(each) for each in controls_in(sidebar) if place_of(each).top() < top}
        app.click(fold.opener)
        assert {each: place_of(each) for each in above} == above and place_of(fold.opener).top() == top
    assert sidebar.verticalScrollBar().isVisible() and sidebar.width() == width
    bar = place_of(sidebar.verticalScrollBar())
    assert not any(place_of(each).intersects(bar) for each in controls_in(sidebar))


def test_the_columns_open_by_themselves_for_the_users_own_table(app):
    columns = app.sidebar.data.columns
    assert not columns.feature.isVisible() and "size → price" in app.text()
    app.paste("a,b,c\n1,2,3\n2,1,5\n4,4,4\n5,9,1\n")
    assert columns.feature.isVisible() and columns.target.currentText() == "c"


def assert_title_and_tabs_are_whole(app, view):
    room = view.renderer.panes[0].room
    heading = view.panel.heading
    title = heading(app.workspace.frame, room).title if heading else tr(view.panel.menu_title)
    lines = app.texts(view.name)
    assert title in [line.text for line in lines]
    tabs = list(view.header.tabs.buttons.values())
    assert len(tabs) == len(view.panel.alternatives)
    for tab in tabs:
        place = QRect(tab.mapTo(view, QPoint()), tab.size())
        assert tab.isVisible() and view.rect().contains(place) and tab.width() >= tab.sizeHint().width()
        assert not [line.text for line in lines if line.rect.intersects(place.adjusted(1, 2, -1, -2))]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_tab_or_title_vanishes_on_a_small_screen_with_large_text(launch, language):
    app = launch(language=language)
    app.resize(*SMALL_SCREEN)
    app.press("Right", "Right")
    grid = app.window.main_area.panel_grid
    for _ in range(3):
        app.press("Ctrl+=", "Ctrl+=")
        for first in list(grid.views.values()):
            assert_title_and_tabs_are_whole(app, first)
            shown = first
            for name in (*first.panel.alternatives, first.name) if first.panel.alternatives else ():
                app.click(shown.header.tabs.buttons[name])
                shown = grid.views[name]
                assert_title_and_tabs_are_whole(app, shown)
    assert app.window.preferences.text_scale == 1.6
