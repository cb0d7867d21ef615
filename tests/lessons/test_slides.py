"""These tests check what a page says at each of its beats."""

import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Layout, Lesson, Page
from gdviz.lessons.slide import (
    QUIZ_CAPTIONS,
    Slide,
    page_name,
    slide_at,
    slide_shown,
    with_numbers,
    with_what_if_words,
)
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import PanelName

SCENE = sample_scene("three-points")


def lesson_of(*beats, scene=SCENE, **fields):
    return Lesson("Mine", (Page(SCENE), Page(scene, beats, heading="Heading", **fields)))


def shown(lesson, beat, is_contradicted=False, **changes):
    frame = open_lesson_page(lesson.pages[1], beat).frame.but(**changes)
    return slide_shown(lesson, 1, beat, frame, is_contradicted=is_contradicted)


def test_points_add_up_and_a_caption_stays_until_the_next():
    lesson = lesson_of(Beat(caption="One", text="a\n\n b "), Beat(text="c"), Beat(caption="Three", text="d"))
    slides = [slide_at(lesson, 1, beat) for beat in range(3)]
    assert [(each.caption, each.revealed) for each in slides] == [("One", 2), ("One", 3), ("Three", 4)]
    assert {(each.title, each.points, each.number, each.pages) for each in slides} == {
        ("Mine", ("a", "b", "c", "d"), 2, 2)
    }
    assert page_name(lesson.but(title=""), 0) == "Your lesson  ·  1/2"


def test_a_slide_keeps_only_the_points_near_the_latest():
    lesson = lesson_of(*(Beat(text="\n".join(map(str, range(first, first + 200)))) for first in (0, 200)))
    slide = slide_at(lesson, 1, 0)
    assert slide.points == tuple(map(str, range(50, 350))) and slide.revealed == 150


@pytest.mark.parametrize(
    ("fields", "has_body", "has_bullets"),
    [
        ({}, False, False),
        ({"points": ("a", "$x$")}, True, False),
        ({"points": ("a", "b")}, True, True),
        ({"points": ("a", "b"), "layout": Layout.TITLE}, True, False),
        ({"picture": b"png"}, True, False),
        ({"layout": Layout.TEXT}, True, False),
    ],
)
def test_a_body_and_its_bullets_follow_what_the_slide_holds(fields, has_body, has_bullets):
    slide = with_numbers(Slide("", "", "", **fields), Analysis(SCENE), 0)
    assert (slide.has_body, slide.has_bullets) == (has_body, has_bullets)


@pytest.mark.parametrize(
    ("fields", "step", "caption"),
    [
        ({"play": True}, 4, "Before"),
        ({"play": True}, 5, "After"),
        ({}, 4, "After"),
        ({"play": True, "alpha": 0.01}, 4, "After"),
    ],
)
def test_a_played_beats_caption_waits_for_its_end_unless_the_run_is_new(fields, step, caption):
    lesson = lesson_of(Beat(5, play=True, caption="Before"), Beat(5, caption="After", **fields))
    assert shown(lesson, 1, step=step).caption == caption and shown(lesson, 0, step=0).caption == "Before"


def test_a_question_has_the_usual_words_unless_its_beat_has_true_ones():
    lesson = lesson_of(Beat(caption="Plain"), Beat(quiz=Quiz.ASK), Beat(quiz=Quiz.ASK, caption="Where?"))
    usual = QUIZ_CAPTIONS[Quiz.ASK]
    assert [shown(lesson, beat, quiz=Quiz.ASK).caption for beat in range(3)] == [usual, usual, "Where?"]
    assert shown(lesson, 2, is_contradicted=True).caption == slide_at(lesson, 1, 1).caption == usual


@pytest.mark.parametrize(("layout", "heading"), [(Layout.PLOTS, "What if?"), (Layout.TEXT, "Heading")])
def test_only_a_page_with_plots_gives_way_to_a_what_if(layout, heading):
    assert shown(lesson_of(Beat(), layout=layout), 0, is_contradicted=True).heading == heading


@pytest.mark.parametrize(
    ("changes", "beginning"),
    [
        ({}, "Here α is"),
        ({"overlays": (), "panels": (PanelName.DATA,)}, "Here {θ} ="),
        ({"overlays": (), "panels": (PanelName.DATA,), "hold_out": 0.3}, "At degree"),
    ],
)
def test_a_what_ifs_caption_is_about_what_the_page_shows(changes, beginning):
    page = Page(SCENE.with_changes(**changes), (Beat(text="Point"), Beat(quiz=Quiz.ASK, caption="Where?")))
    plain, question = with_what_if_words(page).beats
    assert plain.caption.startswith(beginning) and plain.text == question.caption == ""
