"""Edits of a page whose beats have settings of their own."""

from gdviz.analysis.analysis import Analysis
from gdviz.edits.functions import with_function
from gdviz.lessons.page import Beat, Page
from gdviz.lessons.page_edits import with_scene_at
from gdviz.scene.samples import sample_scene


def test_another_function_leaves_no_beat_with_a_start_outside_it():
    scene = with_function(sample_scene(), "x^2 + y^2").with_run(start=(-1.0, 1.0))
    page = Page(scene, (Beat(), Beat(start=(2.0, 3.0))))
    edited = with_scene_at(page, 1, with_function(page.scene_at(1), "y^2 + x - log(x)"))
    assert [Analysis(edited.scene_at(beat)).run.start.tolist() for beat in (0, 1)] == [[2, 3], [2, 3]]
