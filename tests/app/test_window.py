import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

import gdviz
from gdviz.app.state.work import Place
from gdviz.edits.panels import with_panel_swapped
from gdviz.render.theme.colours import THEMES
from gdviz.scene.view import PanelName
from gdviz.text.numbers import number
from tests import oracle
from tests.app.driver import Driver, PaintCounter, coloured

ORANGE, BLUE = THEMES["light"].runs[0], THEMES["light"].points


def test_it_opens_paused_on_houses_with_a_picture_in_every_panel(app):
    assert "gdviz" in app.window.windowTitle() and not app.window.player.is_playing
    assert (app.workspace.playhead.step, app.scene.last_fit.data.name, app.scene.runs.current.scaling) == (
        0,
        "houses",
        "minmax",
    )
    assert coloured(app.pixels(app.view("data")), BLUE).sum() > 500
    for name in ("data", "contour", "cost"):
        assert coloured(app.pixels(app.view(name)), ORANGE).sum() > 40


@pytest.mark.parametrize("size", [(1024, 744), (1920, 1056), (3840, 2100)])
@pytest.mark.parametrize("case", ["default", "unscaled", "diverging"])
def test_nothing_is_clipped_or_overlapping(app, size, case):
    app.resize(*size)
    if case == "unscaled":
        app.click_button("None")
    if case == "diverging":
        app.type(app.sidebar.alpha.field, "2.5")
    layouts = set()
    for key in ("Home", "Right", "Shift+Right", "End"):
        app.press(key)
        assert app.layout_faults() == []
        layouts.add(tuple(view.geometry() for view in app.window.main_area.panel_grid.views.values()))
    assert len(layouts) == 1 and not app.sidebar.verticalScrollBar().isVisible()


def test_keys_step_and_the_readout_equals_the_plain_loop(app):
    app.press("Right", "Right", "Shift+Right", "Left", "PgDown", "PgDown", "PgUp")
    examples = app.workspace.analysis.examples
    rows = oracle.design(examples.x, "minmax")
    theta = oracle.descend(rows, examples.y, [400, -100], app.run.alpha, 12)
    readout = app.text(app.timeline.line)
    assert f"θ = ({theta[0]:.2f}, −{-theta[1]:.2f})" in readout
    assert f"J = {oracle.cost(rows, examples.y, theta):.1f}" in readout
    x, y = app.pixel("contour", *theta).round().astype(int)
    assert coloured(app.pixels(app.view("contour")), ORANGE)[y, x]
    app.press("End")
    assert f"Converged at step {app.workspace.playhead.step}" in app.text()
    app.press("Home")
    assert app.timeline.step.text() == "0"


def test_stepping_keys_work_after_any_control(app):
    uses = [
        lambda: app.type(app.sidebar.alpha.field, "0.3"),
        lambda: app.click(app.sidebar.alpha.slider),
        lambda: app.click(app.sidebar.start.fields[0]),
        lambda: app.click_button("Z-score"),
        lambda: app.click(app.timeline.buttons["forward"]),
        lambda: app.sidebar.data.source.setFocus(),
        lambda: app.drag_on("contour", (100, 100)),
    ]
    for use in uses:
        use()
        app.press("Home", "Right", "PgDown")
        assert app.workspace.playhead.step == 2
    app.click(app.sidebar.alpha.field)
    app.sidebar.alpha.field.selectAll()
    app.press(".", "1", "PgDown")
    assert (app.workspace.playhead.step, app.run.alpha) == (3, 0.1)


def test_playing_goes_on_through_edits_and_stops_at_the_end(app):
    app.menu("Run", "Speed", "8×")
    app.press("Space")
    app.wait_for(lambda: app.workspace.playhead.step > 2)
    app.type(app.sidebar.alpha.field, "1.4")
    app.wait_for(lambda: not app.window.player.is_playing)
    assert app.workspace.playhead.step == 188


def test_any_of_a_hundred_million_steps_is_a_click_away(app):
    app.click_button("None")
    app.click(app.timeline.scrubber, (app.timeline.scrubber.x_of(0.9), 8))
    assert 10**6 < app.workspace.playhead.step < app.run.converges_at
    app.type(app.timeline.step, "1e15")
    assert app.timeline.step.text() == "1,000,000,000,000,000" and "Axes stretched" in app.text("contour")


def test_dragging_on_the_contour_is_one_undo_entry_with_still_axes(app):
    before, boxes, starts = app.scene, set(), []

    def watch():
        boxes.add((app.axes("contour").box, app.axes("cost").box))
        starts.append(app.run.start)

    app.drag_on("contour", (400, -100), (200, 0), (-100, 500), during=watch)
    assert_allclose(starts, [(200, 0), (-100, 500)], atol=3)
    assert len(boxes) == 1
    app.press("Ctrl+Z")
    assert app.scene == before
    app.press("Ctrl+Shift+Z")
    assert_allclose(app.run.start, (-100, 500), atol=3)


def test_the_line_follows_the_pointer_and_sets_the_start(app):
    app.press("Right")
    app.drag_on("data", (3000, app.run.predict(3000, 1)), (3000, 350))
    assert app.workspace.playhead.step == 0 and app.run.predict(3000, 0) == pytest.approx(350, abs=3)


def test_the_prediction_marker_can_be_dragged(app):
    app.drag_on("data", (1250, app.run.predict(1250, 0)), (2800, 100))
    (query,) = app.scene.last_fit.query
    assert query == pytest.approx(2800, abs=10) and f"= {number(app.run.predict(query, 0))}" in app.text(
        "data"
    )


def test_hovering_gives_values_and_ghosts_the_line(app):
    plain = app.pixels(app.view("data"))
    app.hover(app.view("contour"), app.pixel("contour", 0, 200))
    assert f"J = {number(float(app.run.objective.value(app.workspace.frame.pointed_theta)))}" in app.text(
        "contour"
    )
    assert (app.pixels(app.view("data")) != plain).any()
    app.hover(app.view("cost"), app.pixel("cost", 100, 3.5))
    assert (app.pixels(app.view("data")) == plain).all() and "step 100: " in app.text("cost")
    app.drag_on("cost", (100, 3.5))
    assert app.workspace.playhead.step == 100


def test_the_advice_on_adding_points_lies_over_the_line(app):
    def line_shows():
        return coloured(app.pixels(app.view("data"))[top:bottom, left:right], THEMES["light"].runs[0]).any()

    app.press("E")
    app.pixels(app.view("data"))
    (advice,) = [each.rect for each in app.texts("data") if each.text.startswith("Click to add")]
    left, top, right, bottom = advice.toRect().adjusted(2, 2, -2, -2).getCoords()
    assert not line_shows()
    app.press("E")
    assert line_shows()


def test_zoom_pan_and_reset(app):
    at = app.pixel("contour", 92, 300)
    home = app.axes("contour").box
    app.wheel("contour", at, 6)
    assert app.axes("contour").box.width < home.width / 3 and "θ is out of view" in app.text("contour")
    assert_allclose(app.pixel("contour", 92, 300), at, atol=4)
    app.drag(app.view("contour"), [at, at + 20, at + 40], Qt.KeyboardModifier.ShiftModifier)
    assert_allclose(app.pixel("contour", 92, 300), at + 40, atol=5)
    assert app.run.start.tolist() == [400, -100]
    app.click_button("Reset view")
    assert app.axes("contour").box == home


def test_a_diverging_run_stays_a_picture_and_offers_a_way_out(app):
    app.click(app.sidebar.alpha.slider, (app.sidebar.alpha.slider.x_of(0.9), 10))
    assert "Diverges: α is above 1.84" in app.text()
    box = app.axes("contour").box
    assert all(box.left < app.run.theta(step)[0] < box.right for step in (0, 1, 2))
    app.press("End")
    assert "nan" not in app.text() and "inf" not in app.text()
    assert "−α∇J" not in app.text("contour")
    assert all(coloured(app.pixels(app.view(name)), ORANGE).any() for name in ("data", "contour", "cost"))
    app.click_button("Use a safe α")
    assert "Converge" in app.text()


@pytest.mark.parametrize(
    ("text", "alpha"), [("1e-7", 1e-7), ("0,05", 0.05), ("0.123456789012", 0.123456789012)]
)
def test_alpha_is_taken_as_typed_and_never_changed_silently(app, text, alpha):
    app.type(app.sidebar.alpha.field, text)
    app.click(app.sidebar.alpha.field)
    app.press("Return")
    app.click_button("None")
    app.choose(app.sidebar.data.feature, "age")
    assert app.run.alpha == alpha


@pytest.mark.parametrize("text", ["abc", "-1", "0", "nan", "1,500", "1e999"])
def test_a_bad_alpha_is_explained_and_changes_nothing(app, text):
    before = app.scene
    app.type(app.sidebar.alpha.field, text)
    assert app.scene == before and app.window.toast.isVisible() and app.sidebar.alpha.field.text() == "0.6"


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


def test_every_control_has_a_name_and_is_reached_by_tab(app):
    app.click(app.sidebar.method.opener)
    controls = {
        widget
        for widget in app.window.main_area.findChildren(QWidget)
        if isinstance(widget, QAbstractButton | QComboBox | QLineEdit)
        and widget.isVisible()
        and widget.isEnabled()
    } | {app.sidebar.alpha.slider, app.timeline.scrubber, *app.window.main_area.panel_grid.views.values()}
    reached = set()
    for _ in range(len(controls) + 10):
        app.press("Tab")
        reached.add(QApplication.focusWidget())
    assert controls <= reached and all(control.accessibleName() for control in controls)
    app.sidebar.scaling.buttons["zscore"].setFocus()
    app.press("Space")
    assert app.scene.runs.current.scaling == "zscore"


def test_show_reuses_the_application_and_draws_a_million_rows_with_their_outlier(qapp):
    x = np.random.default_rng(0).normal(size=1_000_000)
    y = 2 * x + np.random.default_rng(1).normal(size=len(x))
    x[0], y[0] = -3, 25
    app = Driver(gdviz.show(x, y, alpha=0.1, block=False))
    app.activate()
    column, row = app.pixel("data", -3, 25).round().astype(int)
    assert coloured(app.pixels(app.view("data")), BLUE)[row - 3 : row + 4, column - 3 : column + 4].sum() > 8
    app.press("K")
    app.wheel("worksheet", (50, 100), -400_000)
    assert "1,000,000 |" in app.text("worksheet") and app.run.alpha == 0.1
    assert app.window.close()


def test_menus_are_whole_before_they_open_since_macos_hides_empty_ones(app):
    bar, roles = app.window.menuBar(), {}

    def visit(menu):
        assert menu.actions() or not menu.isEnabled(), menu.title()
        for action in menu.actions():
            if not action.isSeparator():
                roles[action.text()] = action.menuRole().name
            if action.menu():
                visit(action.menu())

    visit(bar)
    assert "18.  Batch and stochastic" in roles and bar.cornerWidget() is None
    assert {text: role for text, role in roles.items() if role != "NoRole"} == {
        "Quit": "QuitRole",
        "About gdviz": "AboutRole",
    }
