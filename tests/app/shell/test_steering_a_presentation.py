"""A presented lesson is steered with the clicker, jumps, the overview, ink and what-ifs."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip

from gdviz.app.shell.ink import PEN
from gdviz.app.state.origin import Origin
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.lessons.page import Beat, Document, Lesson, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import PanelName
from tests import oracle
from tests.app.driver import coloured
from tests.app.pictures import THEME, Picture

SCENE = sample_scene().with_run(alpha=0.07)
PAGES = (
    Page(SCENE, (Beat(0, caption="One"), Beat(1), Beat(500, play=True))),
    *(Page(SCENE, (Beat(step, caption="More"),)) for step in range(10, 21)),
)


@pytest.fixture
def hall(app):
    """Present a small lesson at the size of an old projector."""
    document = Document(None, Lesson("Mine", PAGES))
    app.window.keeper.open(document, Origin(document))
    app.present(1024, 768)
    return app


def where(app):
    """Return the number of the page on screen, and the step."""
    return app.window.keeper.place.page + 1, app.workspace.playhead.step


@pytest.mark.parametrize(
    ("on", "back"),
    [("Right", "Left"), ("Down", "Up"), ("Return", "PgUp"), ("Space", "Left"), ("PgDown", "Up")],
)
def test_every_clicker_goes_on_finishes_an_animation_and_goes_back(hall, on, back):
    hall.press(on)
    assert where(hall) == (1, 1)
    hall.press(on)
    assert hall.window.player.is_playing
    hall.press(on)
    assert where(hall) == (1, 500) and not hall.window.player.is_playing
    hall.press(on)
    assert where(hall) == (2, 10)
    hall.press(back, back)
    assert where(hall) == (1, 1)


def test_the_run_has_keys_of_its_own_and_gets_the_arrows_back_afterwards(hall):
    hall.press("]", "]", "]", "[")
    assert where(hall) == (1, 2) and hall.window.keeper.work.beat == 0
    hall.press("Esc", "Right")
    assert where(hall) == (1, 3) and hall.window.keeper.work.beat == 0


def test_jumping_by_number_and_back(hall):
    hall.press("Right", "1", "0", "Return")
    assert where(hall) == (10, 18)
    hall.press("Backspace")
    assert where(hall) == (1, 1)
    hall.press("9", "9", "Return", "5", "Esc")
    assert where(hall) == (1, 1) and hall.window.presenter.is_active


def test_the_overview_shows_each_page_and_goes_to_one(hall):
    overview = hall.window.overview
    hall.press("O")
    hall.wait_for(lambda: coloured(hall.pixels(overview)[-400:-200], "#0072B2").any())
    assert [overview.item(row).text()[-5:].strip() for row in (0, 11)] == ["1/12", "12/12"]
    hall.press("Right", "Down", "Return")
    assert where(hall) == (6, 14) and hall.window.presenter.is_active and not overview.isVisible()
    hall.press("O")
    hall.drag(overview.viewport(), [overview.visualItemRect(overview.item(2)).center().toTuple()])
    assert where(hall) == (3, 11)
    hall.press("O", "Left", "Esc", "Right")
    assert where(hall) == (4, 12) and hall.window.presenter.is_active


def test_ink_moves_nothing_and_ends_with_its_page(hall):
    def ink():
        return coloured(hall.pixels(), PEN.colour).sum()

    hall.press("2", "Return", "I")
    hall.drag_on("contour", (400, -100), (100, 300))
    assert ink() > 100 and hall.scene == SCENE
    hall.press("Esc")
    hall.drag_on("contour", (400, -100), (100, 300))
    assert ink() > 100 and hall.scene != SCENE and hall.window.presenter.is_active
    hall.press("Right")
    assert not ink()


def test_the_highlighter_lets_the_picture_through_and_can_be_wiped(hall):
    hall.press("L")
    before = hall.pixels().copy()
    hall.press("H")
    hall.drag(hall.window, [(60, 60), (300, 60)])
    red, _, blue = hall.pixels()[60, 280, :3]
    assert red == 255 and 100 < blue < 200
    hall.press("U", "H")
    assert (hall.pixels()[:100] == before[:100]).all()


def test_alpha_by_tens_and_a_typed_one_does_not_turn_the_page(hall):
    hall.press("W")
    hall.click_button("×10")
    assert hall.run.alpha == 0.7
    hall.press("/", "/")
    assert hall.run.alpha == 0.007
    hall.type(hall.window.main_area.what_if_strip.alpha.field, "1.5")
    assert hall.run.alpha == 1.5 and hall.window.keeper.work.beat == 0 and hall.layout_faults() == []


def test_no_tip_covers_the_picture(hall):
    before = len(hall.texts("contour"))
    hall.hover(hall.view("contour"), hall.pixel("contour", 100, 100))
    assert len(hall.texts("contour")) == before
    button = next(
        each for each in hall.window.findChildren(QAbstractButton) if each.toolTip() and each.isVisible()
    )
    QApplication.sendEvent(
        button, QHelpEvent(QEvent.Type.ToolTip, QPoint(1, 1), button.mapToGlobal(QPoint(1, 1)))
    )
    assert not QToolTip.isVisible()


def test_a_what_if_leaves_a_ghost_of_the_pages_own_line_path_and_minimum(hall):
    x, y = SCENE.last_fit.data.values[:, [0, -1]].T
    rows, ghost = oracle.design(x, "minmax"), THEME.ghost
    hall.press("2", "Return")
    assert not Picture(hall, "contour").has(ghost, *oracle.descend(rows, y, [400, -100], 0.07, 6))
    hall.workspace.edit(lambda _: SCENE.with_fit(l2=9.0).with_run(start=(0.0, 0.0)))
    contour, now = Picture(hall, "contour"), oracle.descend(rows, y, [400, -100], 0.07, 10)
    assert contour.has(ghost, *oracle.descend(rows, y, [400, -100], 0.07, 6))
    assert Picture(hall, "data").has(ghost, 2800, now @ [1, (2800 - x.min()) / np.ptp(x)])
    hall.workspace.set(overlays=())  # the path would end on its ★
    assert Picture(hall, "contour").has(ghost, *oracle.best_fit(rows, y))


def test_on_a_slice_the_ghost_shows_beside_the_curve_and_an_edge_arrow_avoids_the_note(app, show_built_in):
    scene = sample_scene("three-points").with_changes(
        intercept=False, scaling=Scaling.NONE, alpha=0.08, start=(0.0, -0.5), panels=(PanelName.SLICE,)
    )
    camera = Camera(PanelName.SLICE, Box(-0.9, 2.9, -0.6, 8), zoomed=True)
    show_built_in(Page(scene, (Beat(2),), (camera,), heading="The slope"))
    app.present(1920, 1080)
    app.press("/")
    x = y = np.array([1.0, 2.0, 3.0])
    second = 1 - 1.5 * (1 - 0.08 * np.mean(x * x)) ** 2
    assert Picture(app, "slice").has(THEME.ghost, second, np.mean((second * x - y) ** 2) / 2, within=5)
    app.press("*", "*", "*", "]", "]")
    app.wait_for(lambda: app.workspace.playhead.glide is None)
    tip = Picture(app, "slice").arrows[0][1]
    (note,) = [each.rect for each in app.texts("slice") if "held at" in each.text]
    assert note.left() < tip[0] < note.right() and note.bottom() < tip[1]


def test_moving_the_start_keeps_the_axes_and_the_caption_gives_way(hall):
    box = hall.axes("contour").box
    hall.drag_on("contour", (400, -100), (110, 280))
    hall.wait_for(lambda: hall.workspace.analysis.ready)
    assert hall.axes("contour").box == box
    assert hall.window.main_area.caption.text.startswith("Here α is 0.07. Converges at step")


def test_a_diverging_what_if_stops_soon_and_the_caption_gives_way(hall):
    hall.press("Right", "Right", "Right", "*", "*")
    assert where(hall) == (1, 5)
    assert hall.window.main_area.caption.text == "Here α is 7. Diverges: α is above 1.84."
    hall.press("Left", "Right")
    hall.wait_for(lambda: not hall.window.player.is_playing)
    assert where(hall) == (1, 5)
    hall.press("R")
    assert hall.window.main_area.caption.text == "One" and hall.workspace.frame.what_if is None


def test_keeping_a_page_does_not_open_the_editor_before_the_class(app):
    app.press("F5", "Ctrl+D")
    assert app.window.keeper.work.own_lesson.pages and not app.window.main_area.lesson_editor.isVisible()
    app.press("Ctrl+G", "*")
    assert app.run.alpha == pytest.approx(6) and not app.window.keeper.work.page.beats[0].caption


def test_the_pen_still_moves_nothing_after_a_change_of_language(app):
    app.present(1280, 720)
    app.press("I")
    app.window.appearance.set_language("zh")
    app.settle()
    app.drag_on("contour", (200, 300), (300, 200))
    assert app.run.start.tolist() == [400, -100]
