"""These tests check the frame of a page at a beat: its step, its cameras, its labels and its what-if."""

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.geometry.box import Box
from gdviz.lessons.beat_steps import bounded, goal_of, step_reached
from gdviz.lessons.frames import at_step, open_lesson_page, open_page
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Angles, Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Phase, Quiz, Thing
from gdviz.scene.view import PanelName
from tests import oracle
from tests.panels.frames import close_to, each_case

SCENE = sample_scene("three-points").with_run(alpha=0.1)
LABEL = Callout(Thing.LINE, "Here")


@each_case(10)
def test_a_frame_has_the_beats_alpha_and_step(case):
    page = Page(case.scene, (Beat(), Beat(1, alpha=case.alpha / 2), Beat(case.step)))
    frame = open_lesson_page(page, 2).frame
    assert frame.now[0].theta == close_to(case.theta(alpha=case.alpha / 2))
    assert frame.analysis.ready and frame.is_on_a_page and frame.what_if is None


def test_a_frame_has_all_that_its_beat_says_and_playing_keeps_only_the_angles():
    beat = Beat(2, phase=Phase.GRADIENT, quiz=Quiz.REVEAL, angles=Angles(10, 20), callouts=(LABEL,))
    frame = open_page(Page(SCENE, (beat,))).frame
    assert (frame.step, frame.phase, frame.quiz, frame.callouts) == (2, Phase.GRADIENT, Quiz.REVEAL, (LABEL,))
    played = at_step(frame, 5)
    assert (played.step, played.phase, played.quiz, played.callouts) == (5, None, None, ())
    assert played.angles == Angles(10, 20) and not frame.is_on_a_page
    assert open_page(Page(SCENE)).frame.angles == Angles()


def test_a_step_beyond_the_run_is_its_last():
    frame = open_page(Page(SCENE.with_run(method="adam", max_steps=7), (Beat(100),))).frame
    assert frame.step == goal_of(Beat(100), frame) == goal_of(Beat("end"), frame) == 7


def test_a_beat_waits_for_the_steps_that_are_not_yet_computed():
    analysis = Analysis(SCENE.with_run(method="adam", max_steps=10**5, alpha=1e-9))
    assert step_reached(Beat(10**5), analysis) == analysis.run.last_computed < 10**5


def test_the_beats_of_a_page_share_their_axes_and_a_zoom_stays():
    zoom = Camera(PanelName.DATA, Box(0, 1, 0, 1), zoomed=True)
    page = Page(SCENE, (Beat(), Beat(start=(40.0, 30.0))), (zoom,))
    first, second = (open_lesson_page(page, beat).frame for beat in (0, 1))
    box = first.own_camera(PanelName.CONTOUR).box
    assert first.camera(PanelName.DATA) == zoom and box.right > 40 and box.top > 30
    assert second.own_camera(PanelName.CONTOUR).box.size == close_to(box.size)


def test_a_what_if_has_a_ghost_and_loses_the_labels_only_if_it_may_falsify_them():
    opened = open_lesson_page(Page(SCENE, (Beat(2, callouts=(LABEL,)),)), 0)
    faster, same = opened.what_if(SCENE.with_run(alpha=0.2)), opened.what_if(SCENE.with_view(overlays=()))
    assert faster.is_contradicted and faster.frame.callouts == () and faster.frame.analysis.run.alpha == 0.2
    rows = oracle.design([1, 2, 3], "none")
    ghost = faster.frame.ghost.ghost_at(np.array([2]))[0]
    assert ghost == close_to(oracle.descend(rows, [1, 2, 3], [1.5, -1], 0.1, 2))
    assert not same.is_contradicted and same.frame.callouts == (LABEL,) and same.frame.what_if is None


def test_there_is_no_ghost_where_theta_means_something_else_or_there_are_no_points():
    opened, data = open_lesson_page(Page(SCENE), 0), SCENE.last_fit.data
    assert opened.what_if(SCENE.with_changes(degree=2, start=None)).frame.ghost is None
    assert opened.what_if(SCENE.with_fit(data=data.without_rows([0, 1, 2]))).frame.ghost is None


@pytest.mark.parametrize(
    ("alpha", "step", "goal"), [(1.0, 50, 5), (1.0, "end", 5), (1.0, 3, 3), (0.2, 50, 50)]
)
def test_a_what_if_that_diverges_stops_after_a_few_bounces(alpha, step, goal):
    frame = open_lesson_page(Page(SCENE), 0).what_if(SCENE.with_run(alpha=alpha)).frame
    assert goal_of(Beat(step), frame) == goal and bounded(Beat(step, caption="Kept"), frame).caption == "Kept"


def test_a_page_that_was_written_to_diverge_goes_as_far_as_it_says():
    frame = open_lesson_page(Page(SCENE.with_run(alpha=1.0)), 0).frame
    assert goal_of(Beat(50), frame) == 50
