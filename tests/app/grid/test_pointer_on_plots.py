"""The pointer drags, hovers, zooms and pans on the plots."""

import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt

from gdviz.render.theme.colours import THEMES
from gdviz.text.numbers import number
from tests.app.driver import coloured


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


@pytest.mark.parametrize(
    ("table", "point", "tip"),
    [
        ("date,sales\n2023-01-01,5\n2023-01-11,9\n2023-01-31,6", (10, 9), "(2023-01-11, 9)"),
        ("smoker,cost\nyes,116\nno,67\nyes,90\nno,50", (1, 116), "(yes, 116)"),
        ("hours,passed\n1,no\n2,yes\n3,no\n5,yes", (2, 1), "(2, yes)"),
    ],
)
def test_the_tip_gives_dates_and_words_as_the_table_does(app, choose_file, table, point, tip):
    choose_file("table.csv").write_text(table)
    app.press("Ctrl+O")
    app.hover(app.view("data"), app.pixel("data", *point))
    assert tip in app.text("data")
