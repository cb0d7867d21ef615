"""These tests hold a handout's slides against the lesson's beats."""

import re

import numpy as np
import pytest

from gdviz.analysis.analysis import Analysis
from gdviz.export.formats import save_handout
from gdviz.export.handout import slides_of, stretches
from gdviz.files.built_in_lessons import lesson, lesson_names
from gdviz.lessons.captions import fill
from gdviz.lessons.page import Beat, Layout, Lesson, Page
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Callout, Quiz, Thing
from tests.export.exported import texts_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("name", lesson_names())
def test_the_handout_keeps_every_caption_and_point_and_ends_a_slide_with_each_question(name):
    for index, page in enumerate(lesson(name).pages):
        slides = list(slides_of(lesson(name), index, "light"))
        said = [fill(each.slide.caption, each.frame.analysis, 0) for each in slides]
        for place, beat in enumerate(page.beats):
            analysis = Analysis(page.scene_at(place))
            analysis.compute_for(np.inf)
            caption = fill(beat.caption, analysis, analysis.end if beat.step == "end" else beat.step)
            assert any(text.endswith(caption) if "?" in caption else caption in text for text in said)
        assert not any("Click" in text for text in said)
        assert slides[-1].slide.revealed == len(slides[-1].slide.points)


def test_the_handout_asks_a_question_before_it_shows_the_answer():
    question, answer = (
        " ".join([slide.slide.caption, *texts_of(slide)])
        for slide in slides_of(lesson("by-hand"), 4, "light")
    )
    assert "Where will the next step land?" in question and "278.5" not in question
    assert "lands on (278.5, 264.5)" in answer and "next step" in answer


@pytest.mark.parametrize(
    ("middle", "lengths"),
    [
        (Beat(caption="Plain."), [3]),
        (Beat(caption="Why?"), [2, 1]),
        (Beat(text="为什么？"), [2, 1]),
        (Beat(quiz=Quiz.REVEAL), [2, 1]),
        (Beat(callouts=(Callout(Thing.LINE),)), [2, 1]),
        (Beat(alpha=0.1), [1, 2]),
        (Beat(caption="x" * 60), [3]),
        (Beat(caption="x" * 61), [2, 1]),
        (Beat(caption="x" * 161), [1, 1, 1]),
    ],
)
def test_a_slide_ends_with_a_question_an_answer_or_a_label_and_when_it_is_full(middle, lengths):
    other = Beat(caption="x" * 100)
    assert [len(beats) for beats in stretches(Page(sample_scene(), (other, middle, other)))] == lengths


def test_only_the_first_beat_of_a_slide_repeats_a_caption_from_before():
    beats = Beat(1, caption="Step {step}?"), Beat(2), Beat(3), Beat(4, caption="Now {step}.")
    slides = slides_of(Lesson("", (Page(sample_scene(), beats),)), 0, "light")
    assert [(each.slide.caption, each.frame.step) for each in slides] == [
        ("Step 1?", 1),
        ("Step 2? Now 4.", 4),
    ]


def test_a_handout_has_a_page_for_each_slide_and_reports_its_progress(tmp_path):
    page, shares = Page(sample_scene(), (Beat(caption="Why?"), Beat()), layout=Layout.TEXT), []
    save_handout(Lesson("", (page, page)), tmp_path / "handout.pdf", "light", None, shares.append)
    assert (
        len(re.findall(rb"/MediaBox \[0 0 960\.\d* 540\.\d*\]", (tmp_path / "handout.pdf").read_bytes())) == 4
    )
    assert shares[:4] == [0, 0, 0.5, 0.5]
