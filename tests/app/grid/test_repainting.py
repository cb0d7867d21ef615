"""The panels repaint no more than they must, and leave no stale pixel behind."""

import pytest
from PySide6.QtTest import QTest

from gdviz.app.state.work import Place
from gdviz.edits.panels import with_panel_swapped
from gdviz.scene.view import PanelName
from tests.app.driver import PaintCounter


@pytest.mark.parametrize("panel", ["contour", "slice", "surface"])
def test_partial_repaints_leave_nothing_behind(app, panel):
    app.resize(800, 700)
    app.window.workspace.edit(
        lambda shown: with_panel_swapped(shown.scene, PanelName.CONTOUR, PanelName(panel))
    )
    app.press("P", "Right", "Right", "Right", "Left")
    app.hover(app.view("cost"), (150, 90))
    app.hover(app.view("data"), app.pixel("data", 3222, 320))
    app.hover(app.sidebar, (5, 5))
    assert app.stale_pixels() == 0


@pytest.mark.parametrize("alpha", ["0.6", "1.7", "1.9"])
@pytest.mark.parametrize("keys", [["Right"] * 30, ["Right", "Shift+Right", "Left"], ["Right", "End", "Home"]])
def test_steps_that_repaint_only_their_footprint_leave_nothing_behind(app, alpha, keys):
    app.resize(800, 700)
    app.type(app.sidebar.alpha.field, alpha)
    app.press(*keys)
    assert app.stale_pixels() == 0


@pytest.mark.parametrize(
    ("lesson", "page"), [("slope", 3), ("slope", 4), ("by-hand", 5), ("learning-rate", 2)]
)
def test_steps_on_a_page_leave_nothing_behind(app, lesson, page):
    app.resize(800, 700)
    keeper = app.window.keeper
    keeper.turn_to(Place(lesson, page - 1), len(keeper.work.built_in(lesson).pages[page - 1].beats) - 1)
    for key in ("Home", "Right", "Right", "Shift+Right", "Left"):
        app.press(key)
        assert app.stale_pixels() == 0


def test_a_paused_window_does_not_paint(app):
    app.press("Right")
    with PaintCounter() as counter:
        QTest.qWait(150)
    assert counter.paints == 0
