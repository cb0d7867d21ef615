"""These tests check the shape of the course."""

import re
from itertools import pairwise

import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.files.built_in_lessons import lesson, lesson_for, lesson_names, lesson_week
from gdviz.lessons.captions import PLACEHOLDER, fill, mistakes
from gdviz.lessons.page import Layout
from gdviz.lessons.placeholders import OF_A_STEP
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Hidden, Notation
from tests.lessons.built_in import analysed


def test_the_course_has_twenty_lessons_in_three_weeks():
    weeks = [[name for name in lesson_names() if lesson_week(name) == week] for week in (1, 2, 3)]
    assert [" ".join(names) for names in weeks] == [
        "examples cost outliers slope bowl by-hand together",
        "learning-rate fixed-alpha hills features scaling normal-equation",
        "polynomial overfitting regularisation logistic stochastic momentum debugging",
    ]


@pytest.mark.parametrize("name", lesson_names())
def test_a_lesson_opens_with_a_question_asks_the_class_and_closes_with_what_to_remember(name):
    first, *middle, last = pages = lesson(name).pages
    assert (
        first.layout is Layout.OPENING and first.heading.endswith("?") and last.heading == "What to remember"
    )
    assert any(beat.question for page in middle for beat in page.beats) and last.layout.has_plots
    for beat in (beat for page in pages for beat in page.beats):  # a question is always the largest text
        assert "?" not in beat.caption + beat.text and (beat.question or not beat.takes_an_answer)
    for page in pages:  # no plot stands beside an empty half of the screen
        assert page.beats[0].text or not any(beat.text for beat in page.beats)
    assert all(page.heading and page.notes for page in pages)
    for page in middle:
        for beat, following in pairwise(page.beats):  # its caption stays, with live numbers, during the play
            is_live = {name for _, name in PLACEHOLDER.findall(beat.caption)} & {*OF_A_STEP}
            assert not (is_live and following.play and not following.changes_run) or "now" in beat.caption
        assert all(
            page.scene_at(index).view.hides(Hidden.FUTURE)
            for index, beat in enumerate(page.beats)
            if beat.play
        )
        assert [Quiz.ASK in (b.quiz for b in page.beats)] == [Quiz.REVEAL in (b.quiz for b in page.beats)]


@pytest.mark.parametrize("name", lesson_names())
@pytest.mark.parametrize(("cost", "notation"), [(Cost.HALF_MEAN, Notation.THETA), (Cost.SUM, Notation.WB)])
def test_every_number_is_computed_and_every_formula_can_be_typeset(name, cost, notation):
    for page in lesson_for(name, cost, notation).pages:
        analysis = analysed(page.scene)
        for text in page.texts:
            said = fill(text, analysis, 0)
            assert not re.search(r"[4-9]|[0-9][0-9.]*[0-9]", PLACEHOLDER.sub("", text))
            assert "—" not in said and not list(mistakes(text, analysis))
            assert notation is Notation.THETA or not re.search(r"θ|theta|\bh\b|half the mean", said)
