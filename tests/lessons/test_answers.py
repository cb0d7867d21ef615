"""A beat's answers are read as they were written, and those of the course are true of its runs."""

import numpy as np
import pytest

from gdviz.files.built_in_lessons import all_lessons, lesson
from gdviz.lessons.answers import mistakes_in, options_at
from gdviz.lessons.captions import fill
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Beat, Page, lines_of
from gdviz.qt.language import set_language
from gdviz.scene.samples import sample_scene

ASKING = [
    (page, place)
    for each in all_lessons()
    for page in each.pages
    for place, beat in enumerate(page.beats)
    if len(lines_of(beat.answers)) > 1
]


def options(page, beat):
    return options_at(page, beat, open_lesson_page(page, beat, seconds=0).frame)


def right_answer_and_sequel(name, number):
    """Return the right answer on a page, and the frames of its question and of the beat after that."""
    page = lesson(name).pages[number - 1]
    beat = next(place for place, each in enumerate(page.beats) if each.answers)
    (right,) = (each.text for each in options(page, beat) if each.is_right)
    sequel = (page, beat + 1) if beat + 1 < len(page.beats) else (lesson(name).pages[number], 0)
    return right, open_lesson_page(page, beat).frame, open_lesson_page(*sequel).frame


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
    assert len(english) == 29
    for said, translated in zip(english, chinese, strict=True):
        assert sum(each.is_right for each in said) == 1 and all(
            each.is_right != bool(each.reply) for each in said
        )
        assert [(each.is_right, bool(each.reply)) for each in translated] == [
            (each.is_right, bool(each.reply)) for each in said
        ]
        assert not any((each.text + each.reply).isascii() for each in translated)


def test_the_right_answers_are_what_the_runs_then_do():
    right, asked, then = right_answer_and_sequel("examples", 3)
    slopes = (frame.analysis.run.theta_original(frame.step)[1] for frame in (asked, then))
    assert (right, *np.sign(list(slopes))) == ("Turn it, so that it rises", -1, 1)

    right, asked, _ = right_answer_and_sequel("learning-rate", 5)
    costs = [run.cost(1) for run in sorted(asked.analysis.runs, key=lambda run: run.alpha)]
    assert right == "One in between" and np.argmin(costs) in (1, 2)

    right, asked, _ = right_answer_and_sequel("polynomial", 4)
    scaled, unscaled = (run.converges_at for run in asked.analysis.runs)
    assert right.startswith("Hundreds") and 200 < unscaled / scaled < 1000

    right, *frames = right_answer_and_sequel("overfitting", 3)
    before, after = (
        [
            float(fill(name, frame.analysis, frame.step).replace(",", ""))
            for name in ("{training_cost}", "{held_out_cost}")
        ]
        for frame in frames
    )
    assert right == "The training J" and after[0] < before[0] and after[1] > before[1]

    right, _, then = right_answer_and_sequel("stochastic", 5)
    assert right == "Stochastic" and min(then.now, key=lambda now: now.cost).run.settings.batch_size == 1

    right, _, then = right_answer_and_sequel("momentum", 4)
    assert right.lower() == min(then.now, key=lambda now: now.cost).run.settings.method

    right, asked, _ = right_answer_and_sequel("features", 4)
    age = 1 + asked.scene.fit.features.index("age")
    assert right == "It lowers the price" and asked.analysis.minima[0][age] < 0
