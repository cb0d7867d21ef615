"""The wheel, the keys and the scroll bars move a table, and its rows and the data point at each other."""

import pytest

from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.lessons.page import Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests import oracle


@pytest.fixture
def houses(app):
    """Show the houses on the data plot and in the table of examples."""
    app.window.keeper.start_from(Page(sample_scene().with_view(panels=(PanelName.DATA, PanelName.EXAMPLES))))
    app.resize(1200, 700)
    return app


def row_numbers(app, panel="examples"):
    """Return the numbers in the first column, each with the middle of its text."""
    renderer = app.view(panel).renderer
    left = renderer.panes[0].area.left()
    lines = (line for line in renderer.moving.written if line.rect.left() == left and line.text.isdigit())
    return {int(line.text): line.rect.center().toTuple() for line in lines}


def test_the_wheel_and_the_keys_scroll_by_rows(houses):
    houses.wheel("examples", (50, 100), -2)
    assert min(row_numbers(houses)) == 7
    houses.click(houses.view("examples").viewport())
    houses.press("Down", "Down", "Up")
    assert min(row_numbers(houses)) == 8 and houses.stale_pixels() == 0


def test_the_scroll_bars_can_be_dragged(app):
    scene = scene_from_arrays(*oracle.problem(0, 200, 12)).with_view(panels=(PanelName.WORKSHEET,))
    app.window.keeper.start_from(Page(scene))
    app.settle()
    view, before = app.view("worksheet"), app.scene
    body, seen = view.renderer.panes[0].area, []
    down = [(body.right() + 4, body.top() + y) for y in (40, 60, body.height())]
    app.drag(view, down, during=lambda: seen.append(max(row_numbers(app, "worksheet"))))
    assert seen[0] < seen[1] == 200 and "error²" not in app.text("worksheet")
    app.drag(view, [(body.center().x(), body.bottom()), (body.right(), body.bottom())])
    assert "error²" in app.text("worksheet") and app.scene == before and app.stale_pixels() == 0


def test_a_row_points_at_its_example_and_an_example_brings_its_row_into_view(houses):
    houses.wheel("examples", (50, 100), -1)
    houses.hover(houses.view("examples"), row_numbers(houses)[9])
    assert houses.workspace.frame.pointed.example == 8 and 50 not in row_numbers(houses)
    examples = houses.workspace.analysis.examples
    houses.hover(houses.view("data"), houses.pixel("data", examples.x[49, 0], examples.y[49]))
    assert houses.workspace.frame.pointed.example == 49 and 50 in row_numbers(houses)
