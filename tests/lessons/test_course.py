"""A course's pages and lessons are moved, named and numbered."""

import random

import pytest

from gdviz.errors import InputError
from gdviz.lessons import course
from gdviz.lessons.course import Gap, lessons_in
from gdviz.lessons.page import Lesson, LessonName
from gdviz.lessons.slide import page_name, slide_at
from tests.lessons.courses import course_of, spelled

THREE = course_of("A1:abc B1:de C3:f")


def test_a_page_is_numbered_within_its_own_lesson():
    slide = slide_at(THREE, 4, 0)
    assert (slide.title, slide.number, slide.pages) == ("B", 2, 2)
    assert [page_name(THREE, index) for index in (0, 2, 3, 5)] == [
        "A  ·  1/3",
        "A  ·  3/3",
        "B  ·  1/2",
        "C  ·  1/1",
    ]
    assert page_name(course_of("1:ab"), 1) == "ML  ·  2/2"
    assert course.alone(THREE, lessons_in(THREE)[1]) == Lesson("B", THREE.pages[3:5])


def test_moving_pages_agrees_with_moving_the_letters_of_lists():
    dice = random.Random(0)
    for _ in range(300):
        chosen = dice.sample(range(6), dice.randint(1, 4))
        lists = {"A1": [*"abc"], "B1": [*"de"], "C3": [*"f"]}
        name = dice.choice([*lists])
        place = dice.randint(0, len(lists[name]))
        gap = Gap("abcdef".index(lists[name][0]) + place, LessonName(name[0], int(name[1])))
        letters = ["abcdef"[index] for index in sorted(chosen)]
        lists[name].insert(place, "".join(letters).upper())
        left = {
            key: "".join(each for each in row if each not in letters).lower() for key, row in lists.items()
        }
        arranged = course.with_pages_moved(THREE, chosen, gap)
        assert spelled(arranged.course) == " ".join(f"{key}:{row}" for key, row in left.items() if row)
        assert [arranged.course.pages[index].heading for index in arranged.pages] == letters


def test_a_page_that_is_moved_place_by_place_stops_at_both_sides_of_each_lessons_edge():
    made, chosen, seen = THREE, [1], []
    while gap := course.gap_beside(made, chosen, 1):
        made, chosen = course.with_pages_moved(made, chosen, gap)
        seen.append(spelled(made))
    assert seen == [
        "A1:acb B1:de C3:f",
        "A1:ac B1:bde C3:f",
        "A1:ac B1:dbe C3:f",
        "A1:ac B1:deb C3:f",
        "A1:ac B1:de C3:bf",
        "A1:ac B1:de C3:fb",
    ]
    assert course.gap_beside(THREE, [3, 5], -1) == Gap(3, LessonName("A")) and not course.gap_beside(
        THREE, [0], -1
    )


@pytest.mark.parametrize(
    ("pages", "name", "result"),
    [
        (range(3), LessonName("A"), "A1:abc B1:de C3:f"),
        (range(3), LessonName("Z"), "Z1:abc B1:de C3:f"),
        (range(3), LessonName("A", 2), "B1:de A2:abc C3:f"),
        (range(3), LessonName("A", 3), "B1:de C3:f A3:abc"),
        (range(1, 3), LessonName("Z"), "A1:a Z1:bc B1:de C3:f"),
        (range(5, 6), LessonName("C"), "A1:abc B1:de C1:f"),
    ],
)
def test_a_named_lesson_stands_in_its_week(pages, name, result):
    arranged = course.with_pages_named(THREE, pages, name)
    assert spelled(arranged.course) == result and (name, arranged.pages) in lessons_in(arranged.course)


@pytest.mark.parametrize(
    ("moved", "past", "result"),
    [
        (0, 1, "B1:de A1:abc C3:f"),
        (0, 2, "B1:de C3:f A3:abc"),
        (2, 1, "A1:abc C1:f B1:de"),
        (1, 1, spelled(THREE)),
    ],
)
def test_a_lesson_that_is_moved_past_another_joins_its_week(moved, past, result):
    lessons = lessons_in(THREE)
    assert spelled(course.with_lesson_moved(THREE, lessons[moved], lessons[past]).course) == result


def test_two_lessons_of_one_week_never_share_a_name_and_so_never_merge():
    twice = course_of("A1:a A2:b")
    for refused in (
        lambda: course.with_pages_named(THREE, range(3), LessonName("B")),
        lambda: course.with_pages_named(THREE, range(1, 3), LessonName("A")),
        lambda: course.with_lesson_moved(twice, *reversed(lessons_in(twice))),
        lambda: course.with_lesson_added(course_of("1:a"), THREE.pages, LessonName("ML")),
    ):
        with pytest.raises(InputError, match="Week 1 already has a lesson of this name"):
            refused()
    assert [course.unused_name("A", week, THREE).title for week in (1, 2)] == ["A 2", "A"]


def test_a_lesson_keeps_the_title_that_it_went_by_once_there_are_others():
    assert (
        spelled(course.with_pages_named(course_of("1:abc"), range(2, 3), LessonName("Z")).course)
        == "ML1:ab Z1:c"
    )
