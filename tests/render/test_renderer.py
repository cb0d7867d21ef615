"""The renderer keeps a layer while its marks are equal, and knows which pixels a new one changes."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdviz.analysis.frame import Pointed
from gdviz.marks.labels import Message
from gdviz.marks.looks import INK
from gdviz.marks.panel import Panel
from gdviz.marks.shapes import Line
from gdviz.panels.catalogue import PANELS
from gdviz.render.canvas.changes import changed_region
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.style import Style
from gdviz.scene.teaching import Phase
from gdviz.scene.view import PanelName
from tests.app.driver import pixels_of
from tests.panels.frames import Case, frame_of

pytestmark = pytest.mark.usefixtures("qapp")
PLACEMENT = Placement(Style(em=15), QRectF(0, 0, 640, 420))
PLAIN = {"loss": "squared", "method": "gd", "batch_size": None, "n": 1, "degree": 1, "l2": 0.0}


def painted(renderer, frame):
    image = QImage(640, 420, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.paint(painter, frame, PLACEMENT)
    return pixels_of(image)


def words(canvas):
    return [line.text for line in canvas.written]


@pytest.mark.parametrize("name", sorted(set(PanelName) - {PanelName.CHECK}))
@pytest.mark.parametrize("seed", range(3))
def test_a_step_keeps_the_still_layer_and_changes_no_pixel_outside_the_region(name, seed):
    frame = frame_of(Case(seed, loss="squared").scene.with_view(panels=(name,)))
    renderer = Renderer(PANELS[name])
    before, still = painted(renderer, frame), renderer.still
    for moment in (
        {"step": 1},
        {"step": 2, "phase": Phase.GRADIENT},
        {"step": 7, "pointed": Pointed(example=1)},
    ):
        strokes = renderer.moving.strokes
        after = painted(renderer, frame.but(**moment))
        is_changed = (after != before).any(axis=-1)
        for rect in changed_region(strokes, renderer.moving.strokes):
            is_changed[max(rect.top(), 0) : rect.bottom() + 1, max(rect.left(), 0) : rect.right() + 1] = False
        assert renderer.still is still and not is_changed.any()
        before = after


def test_an_edit_keeps_the_still_layer_only_if_its_marks_are_equal():
    scene, renderer = Case(1, **PLAIN).scene, Renderer(PANELS[PanelName.CONTOUR])
    frame = frame_of(scene)
    renderer.show(frame, PLACEMENT)
    still = renderer.still
    renderer.show(frame_of(scene.with_view(log_values=False)), PLACEMENT)
    assert renderer.still is still
    renderer.show(frame_of(scene.with_run(alpha=1e-4), cameras=frame.cameras), PLACEMENT)
    assert renderer.still is not still


def test_a_drag_of_alpha_keeps_the_contours_and_ends_with_the_picture_of_a_fresh_renderer():
    case, renderer = Case(1, **PLAIN), Renderer(PANELS[PanelName.CONTOUR])
    first = frame_of(case.scene)
    renderer.show(first, PLACEMENT)
    labels, stills = [text for text in words(renderer.still) if text != "minimum"], []
    for share in (0.9, 0.8, 0.7):
        frame = frame_of(first.scene.with_run(alpha=case.alpha * share), cameras=first.cameras)
        renderer.show(frame.but(before_drag=first), PLACEMENT)
        stills.append(renderer.still)
        assert set(labels) < set(words(renderer.moving)) and "minimum" not in words(renderer.moving)
    assert stills[0] is stills[1] is stills[2]
    assert (painted(renderer, frame) == painted(Renderer(renderer.panel), frame)).all()


def test_a_panel_needs_only_a_title_a_description_and_one_function():
    panel = Panel(menu_title="Slope", describe=str, moving=lambda frame, room: [Message(f"At {frame.step}")])
    renderer = Renderer(panel)
    renderer.show(frame_of(Case(0).scene, step=3), PLACEMENT)
    assert words(renderer.moving) == ["Slope", "At 3"]


def test_marks_are_equal_by_their_values():
    line = Line(np.array([[0.0, 1.0], [2.0, np.nan]]), INK)
    assert line == Line(line.points.copy(), INK)
    assert line != Line(line.points + 1, INK) and line != Line(line.points.reshape(1, 4), INK)
    assert line != Line(line.points, INK, dashed=True) and line != Message("")
    assert Message(["a"]) != Message(["a", "b"])
