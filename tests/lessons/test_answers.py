"""A beat's answers are read as they were written, and those of the course are true of its runs."""

import numpy as np
import pytest

from gdviz.files.built_in_lessons import all_lessons, lesson
from gdviz.lessons.answers import mistakes_in, options_at
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Page, lines_of
from gdviz.qt.language import set_language
from gdviz.scene.samples import sample_scene
from tests import oracle
from tests.lessons.built_in import analysed, errors

ASKING = [
    (page, place)
    for each in all_lessons()
    for page in each.pages
    for place, beat in enumerate(page.beats)
    if len(lines_of(beat.answers)) > 1
]


def options(page, beat):
    return options_at(page, beat, open_lesson_page(page, beat, seconds=0).frame)


def right_answer(name, number):
    """Return the right answer on a page, counting from 1, and the frame in which it is asked for."""
    page = lesson(name).pages[number - 1]
    beat = next(place for place, each in enumerate(page.beats) if each.answers)
    (right,) = (each.text for each in options(page, beat) if each.is_right)
    return right, open_lesson_page(page, beat).frame


def test_a_line_has_its_answer_its_reply_and_live_numbers():
    page = Page(sample_scene(), (Beat(answers="P(y|x) | not {m} | so\n\n* {m} rows\nc\nd\ne"),))
    assert options(page, 0) == [
        ("P(y|x)", "not 50 | so", False),
        ("50 rows", "", True),
        ("c", "", False),
        ("d", "", False),
    ]


@pytest.mark.parametrize(
    ("answers", "causes"),
    [
        ("", []),
        ("{gradient}", []),
        ("a\n* b\nc\nd", []),
        ("a\nb", ["Put *"]),
        ("* $x$\nb\nc\nd\ne", ["An an", "Only "]),
    ],
)
def test_the_author_is_told_what_to_mend(answers, causes):
    assert [each[:5] for each in mistakes_in(answers)] == causes


def test_each_choice_in_the_course_has_one_right_answer_and_a_reply_to_the_others(qapp):
    english = [options(*each) for each in ASKING]
    set_language("zh")
    chinese = [options(*each) for each in ASKING]
    set_language("en")
    assert len(english) == 36
    for said, translated in zip(english, chinese, strict=True):
        assert sum(each.is_right for each in said) == 1 and all(
            each.is_right != bool(each.reply) for each in said
        )
        assert [(each.is_right, bool(each.reply)) for each in translated] == [
            (each.is_right, bool(each.reply)) for each in said
        ]
        in_chinese = [each.text + each.reply for each in translated]
        assert not any(words.isascii() for words in in_chinese if len(words) > 1)  # A letter names a run.


# The claims tests hold what each run does. Where an answer names one of several runs, or a size,
# these hold that the star stands before the right name.


@pytest.mark.parametrize(("name", "number"), [("cost", 4), ("outliers", 3)])
def test_the_line_that_is_called_better_has_the_smaller_cost(name, number):
    right, asked = right_answer(name, number)
    orange, green = (run.cost(asked.step) for run in asked.analysis.runs)
    assert right == ("The orange one" if orange < green else "The green one")


def test_by_absolute_error_two_lines_tie():
    right, asked = right_answer("outliers", 5)
    orange, green = (np.abs(errors(now)).sum() for now in asked.now)
    assert right == "They tie" and orange == green


def test_the_falling_line_must_be_turned_to_rise():
    right, asked = right_answer("examples", 3)
    run = asked.analysis.run
    assert right == "Turn it, so that it rises" and run.start[1] < 0 < run.optimum[1]


def test_a_doubled_error_adds_four_times_as_much():
    right, asked = right_answer("outliers", 2)
    double, single, _ = errors(asked.now[0])
    assert right == "Four times as much" and double == 2 * single
    assert asked.now[0].cost == pytest.approx((4 + 1) * single**2 / (2 * 3))


def test_one_at_a_time_the_weight_lands_below():
    right, asked = right_answer("together", 2)
    run, examples = asked.analysis.run, asked.analysis.examples
    rows = oracle.design(examples.x, "none")
    in_turn = oracle.descend(rows, examples.y, run.start, run.alpha, 1, update="sequential")
    assert right == "Below" and in_turn[1] < run.theta(1)[1]


def test_the_letter_of_the_largest_alpha():
    right, asked = right_answer("learning-rate", 5)
    assert right == "ABC"[np.argmax([run.alpha for run in asked.analysis.runs])]


def test_the_letter_of_the_run_that_needs_a_larger_alpha():
    right, asked = right_answer("debugging", 2)
    runs = asked.analysis.runs
    slowest = np.argmin([run.alpha for run in runs])
    assert right == f"Run {'ABCD'[slowest]}" and runs[slowest].alpha < runs[slowest].alpha_limit / 10


def test_unscaled_descent_needs_hundreds_of_millions_of_steps():
    right, asked = right_answer("scaling", 4)
    unscaled, *_ = asked.analysis.variants.values()
    assert right == "Hundreds of millions" and 2e8 < analysed(unscaled.scene).run.converges_at < 1e9


def test_the_middle_column_does_best_on_the_held_out_points():
    right, asked = right_answer("overfitting", 3)
    columns = [analysed(variant.scene) for variant in asked.analysis.variants.values()]
    held_out = [column.held_out.value(column.run.theta(asked.step)) for column in columns]
    assert right == "The middle one" and np.argmin(held_out) == 1 and len(columns) == 3


def test_stochastic_descent_gets_furthest_on_the_same_rows():
    right, _ = right_answer("stochastic", 3)
    then = open_lesson_page(lesson("stochastic").pages[2], 1).frame
    furthest = min(then.now, key=lambda now: now.cost)
    assert right == "Stochastic descent" and furthest.run.settings.batch_size == 1
