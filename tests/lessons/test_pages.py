"""These tests read and edit a page whose beats have settings of their own."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.core.data.scaling import Scaling
from gdviz.edits.functions import with_function
from gdviz.lessons import page_edits
from gdviz.lessons.page import Beat, Document, Layout, Lesson, Page
from gdviz.lessons.page_edits import with_scene_at
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Thing
from tests.panels.frames import close_to

SCENE = sample_scene("three-points").with_run(alpha=0.1)
PAGE = Page(SCENE, (Beat(0), Beat(1), Beat(2), Beat(3, alpha=0.3), Beat(4)))


def alphas_of(page):
    return [scene.runs.current.alpha for scene in page.scenes_by_beat]


def test_auto_and_an_empty_start_take_a_setting_back():
    page = Page(SCENE, (Beat(), Beat(alpha="auto", start=()), Beat(overlays=())))
    run = page.scene_at(2).runs.current
    assert (run.alpha, run.start, page.scene_at(2).view.overlays) == (None, None, ())
    assert [beat.changes_run for beat in (*page.beats, Beat(start=()))] == [False, True, False, True]
    assert page_edits.with_beats_swapped(page, 0, 0) == page


@pytest.mark.parametrize(
    "more",
    [
        {"heading": "A"},
        {"picture": b"png"},
        {"layout": Layout.TEXT},
        {"beats": (Beat(), Beat())},
        {"beats": (Beat(callouts=(Callout(Thing.LINE),)),)},
    ],
)
def test_anything_of_a_lesson_makes_a_page_more_than_a_scene(more):
    assert Page(SCENE).is_only_a_scene and not Page(SCENE, **more).is_only_a_scene


def test_a_documents_pages_are_its_lessons_or_else_its_scene():
    own, lesson = Page(SCENE), Lesson("", (PAGE,))
    assert [each.pages for each in (Document(), Document(own), Document(own, lesson))] == [
        (),
        (own,),
        (PAGE,),
    ]
    assert Lesson("", (own, own, own)).with_page(1, PAGE).pages == (own, PAGE, own)


def test_another_alpha_lasts_until_a_beat_sets_its_own_and_other_edits_reach_the_whole_page():
    edited = with_scene_at(PAGE, 1, SCENE.with_changes(alpha=0.2, l2=1.0))
    assert alphas_of(edited) == [0.1, 0.2, 0.2, 0.3, 0.3] and edited.scene.last_fit.l2 == 1
    assert [beat.alpha for beat in edited.beats] == [None, 0.2, None, 0.3, None]


def test_each_beat_keeps_its_alpha_when_beats_are_removed_or_swapped():
    assert alphas_of(page_edits.without_beat(PAGE, 3)) == [0.1, 0.1, 0.1, 0.3]
    swapped = page_edits.with_beats_swapped(PAGE, 0, 3)
    assert alphas_of(swapped) == [0.3, 0.1, 0.1, 0.1, 0.3]
    assert [beat.step for beat in swapped.beats] == [3, 1, 2, 0, 4]


def test_a_what_if_is_carried_to_another_beat_except_in_what_that_beat_changes():
    what_if = SCENE.with_changes(alpha=0.2, overlays=())
    assert page_edits.carried(what_if, SCENE, SCENE) == what_if
    assert page_edits.carried(what_if, SCENE, PAGE.scene_at(3)) == what_if.with_run(alpha=0.3)


def test_another_scaling_leaves_each_beat_starting_from_its_own_line():
    page = Page(SCENE, (Beat(), Beat(start=(1.0, 2.0))))
    edited = with_scene_at(page, 0, SCENE.with_run(scaling=Scaling.MINMAX))
    assert edited.beats[1].start == close_to([3, 4])  # 1 + 2x, with x = 1 + 2x′


def test_points_can_each_get_a_beat():
    page = Page(SCENE, (Beat(0), Beat(1, True, caption="C", text="a\nb", alpha=0.2), Beat(2)))
    assert page_edits.with_points_one_by_one(page, 1).beats == (
        Beat(0),
        Beat(1, True, caption="C", text="a", alpha=0.2),
        Beat(1, text="b"),
        Beat(2),
    )


def test_a_translated_page_has_every_line_translated(monkeypatch):
    def page_with(heading, caption, text, label):
        beat = Beat(caption=caption, text=text, callouts=(Callout(Thing.LINE, label),))
        return Page(SCENE, (beat,), heading=heading)

    monkeypatch.setattr(page_edits, "tr", "<{}>".format)
    assert page_edits.translated(page_with("h", "c", "a\nb", "l")) == page_with(
        "<h>", "<c>", "<a>\n<b>", "<l>"
    )


def test_another_function_leaves_no_beat_with_a_start_outside_it():
    scene = with_function(sample_scene(), "x^2 + y^2").with_run(start=(-1.0, 1.0))
    page = Page(scene, (Beat(), Beat(start=(2.0, 3.0))))
    edited = with_scene_at(page, 1, with_function(page.scene_at(1), "y^2 + x - log(x)"))
    assert [Analysis(edited.scene_at(beat)).run.start.tolist() for beat in (0, 1)] == [[2, 3], [2, 3]]
