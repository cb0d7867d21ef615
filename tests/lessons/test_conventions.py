"""These tests check that a page shows the same paths in another course's conventions."""

import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.geometry.box import Box
from gdviz.edits.functions import with_function
from gdviz.lessons.conventions import page_in
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.view import Curve, Notation, PanelName
from tests.panels.frames import close_to, each_case

BOX = Box(1, 2, 3, 4)
CAMERAS = tuple(Camera(name, BOX) for name in (PanelName.CONTOUR, PanelName.SLICE, PanelName.COST))


@each_case(20)
@pytest.mark.parametrize("cost", [Cost.MEAN, Cost.HALF_SUM])
def test_every_beat_and_pinned_run_takes_the_same_steps_under_another_cost(case, cost):
    pinned = case.scene.runs.current.but(alpha=case.alpha / 3)
    page = Page(case.scene.with_runs(pinned=(pinned,)), (Beat(), Beat(alpha=case.alpha / 2)))
    changed = page_in(page, cost, None)
    first, second = (open_lesson_page(changed, beat).frame.analysis for beat in (0, 1))
    assert changed.scene.last_fit.cost is cost
    for run, divisor in ((first.run, 1), (second.run, 2), (first.runs[1], 3)):
        assert run.theta(1) == close_to(case.theta(1, case.alpha / divisor), 1e-5)


@pytest.mark.parametrize(("curve", "factor"), [(Curve.COST, 6), (Curve.EXCESS, 6), (Curve.THETA, 1)])
def test_a_camera_on_j_grows_with_it(curve, factor):
    page = Page(sample_scene("three-points").with_view(curve=curve), cameras=CAMERAS)
    boxes = [camera.box for camera in page_in(page, Cost.SUM, None).cameras]
    assert boxes == [BOX, Box(1, 2, 18, 24), Box(1, 2, 3 * factor, 4 * factor)]


def test_a_lines_map_turns_with_the_notation_and_turns_back():
    page = Page(sample_scene("three-points"), cameras=CAMERAS)
    turned = page_in(page, None, Notation.WB)
    assert turned.scene.view.pair == (1, 0) and [each.box for each in turned.cameras] == [
        Box(3, 4, 1, 2),
        BOX,
        BOX,
    ]
    assert page_in(turned, None, Notation.THETA) == page == page_in(page, Cost.HALF_MEAN, Notation.THETA)


@pytest.mark.parametrize(
    "scene",
    [
        sample_scene().with_view(pair=(1, 0)),
        sample_scene().with_fit(degree=2),
        with_function(sample_scene(), "x^2 + y^2"),
    ],
)
def test_no_other_map_turns(scene):
    page = Page(scene, cameras=CAMERAS)
    assert page_in(page, None, Notation.WB) == page.but(scene=scene.with_view(notation=Notation.WB))
