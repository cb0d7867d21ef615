"""A course is one list of pages, in which neighbours with the same LessonName make a lesson.

So a lesson always has a page, and presenting goes straight on from one lesson to the next.
"""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.page import Lesson, LessonName, Page


class Stretch(NamedTuple):
    """A Stretch is one lesson of a course: its name, and the indices of its pages."""

    name: LessonName
    pages: range


class Gap(NamedTuple):
    """A Gap is a place for pages: before the page of this index, and within this lesson."""

    before: int
    lesson: LessonName


class Arranged(NamedTuple):
    """Arranged holds a course after an edit, and where the pages that were moved or added now are."""

    course: Lesson
    pages: range


def lessons_in(course: Lesson) -> list[Stretch]:
    found, first = [], 0
    for name, pages in groupby(course.pages, key=lambda page: page.lesson):
        end = first + len(list(pages))
        found.append(Stretch(name, range(first, end)))
        first = end
    return found


def lesson_around(course: Lesson, index: int) -> Stretch:
    pages, name = course.pages, course.pages[index].lesson
    first, end = index, index + 1
    while first > 0 and pages[first - 1].lesson == name:
        first -= 1
    while end < len(pages) and pages[end].lesson == name:
        end += 1
    return Stretch(name, range(first, end))


def page_number(course: Lesson, index: int) -> int:
    """Return the number that a page has within its own lesson, counting from 1."""
    return index - lesson_around(course, index).pages.start + 1


def alone(course: Lesson, lesson: Stretch) -> Lesson:
    """Return one lesson without the rest of its course."""
    return Lesson(lesson.name.title or course.title, tuple(course.pages[index] for index in lesson.pages))


def gaps_in(course: Lesson) -> list[Gap]:
    """List every place for a page, in order. The end of one lesson and the start of the next are two."""
    return [Gap(index, name) for name, pages in lessons_in(course) for index in (*pages, pages.stop)]


def gap_after(course: Lesson, index: int | None = None) -> Gap:
    """Return the gap after a page, or else after the last one."""
    if not course.pages:
        return Gap(0, LessonName())
    index = len(course.pages) - 1 if index is None else index
    return Gap(index + 1, course.pages[index].lesson)


def gap_beside(course: Lesson, chosen: Collection[int], way: int) -> Gap | None:
    """Return the gap one place after the chosen pages if the way is 1, or before them if it is −1."""
    gaps = gaps_in(course)
    edge = max(chosen) if way > 0 else min(chosen)
    touching = Gap(edge + 1 if way > 0 else edge, course.pages[edge].lesson)
    place = gaps.index(touching) + way
    return gaps[place] if 0 <= place < len(gaps) else None


# These edit the pages.


def with_pages_at(course: Lesson, added: Sequence[Page], gap: Gap) -> Arranged:
    joining = (page.but(lesson=gap.lesson) for page in added)
    pages = (*course.pages[: gap.before], *joining, *course.pages[gap.before :])
    return Arranged(course.but(pages=pages), range(gap.before, gap.before + len(added)))


def without_pages(course: Lesson, chosen: Collection[int]) -> Lesson:
    gone = set(chosen)
    return course.but(pages=tuple(page for index, page in enumerate(course.pages) if index not in gone))


def with_pages_moved(course: Lesson, chosen: Collection[int], gap: Gap) -> Arranged:
    """Bring the chosen pages together in a gap, in the order that they had."""
    moved = [course.pages[index] for index in sorted(chosen)]
    index_among_the_rest = gap.before - sum(index < gap.before for index in chosen)
    return with_pages_at(without_pages(course, chosen), moved, Gap(index_among_the_rest, gap.lesson))


# These edit the lessons.


def with_titles_spelled_out(course: Lesson) -> Lesson:
    """Give the course's title to the lessons that go by it, so that they keep it once there are others."""
    titles = (page.lesson.title or course.title for page in course.pages)
    pages = (
        page.but(lesson=page.lesson.but(title=title))
        for page, title in zip(course.pages, titles, strict=True)
    )
    return course.but(pages=tuple(pages))


def with_lesson_added(course: Lesson, pages: Sequence[Page], name: LessonName) -> Arranged:
    """Add a lesson at the end of its week."""
    course = with_titles_spelled_out(course)
    check_is_new(name, course)
    return with_pages_at(
        course, pages, Gap(sum(page.lesson.week <= name.week for page in course.pages), name)
    )


def with_pages_named(course: Lesson, chosen: range, name: LessonName) -> Arranged:
    """Give this name to a lesson, or to its last pages, which then make a lesson of their own.

    In another week, they go to its end.
    """
    course = with_titles_spelled_out(course)
    old = course.pages[chosen.start].lesson
    if name == old and chosen == lesson_around(course, chosen.start).pages:
        return Arranged(course, chosen)
    check_is_new(name, course)
    if name.week == old.week:
        return with_pages_moved(course, chosen, Gap(chosen.start, name))
    return with_lesson_added(without_pages(course, chosen), [course.pages[index] for index in chosen], name)


def with_lesson_moved(course: Lesson, lesson: Stretch, beside: Stretch) -> Arranged:
    """Move a lesson past another, to the far side of it, and into its week."""
    if lesson == beside:
        return Arranged(course, lesson.pages)
    name = lesson.name.but(week=beside.name.week)
    check_is_new(name, without_pages(course, lesson.pages))
    index = beside.pages.stop if beside.pages.start > lesson.pages.start else beside.pages.start
    return with_pages_moved(course, lesson.pages, Gap(index, name))


def check_is_new(name: LessonName, course: Lesson) -> None:
    """Raise InputError if a lesson has this name, since two such lessons would merge once they met."""
    if any(page.lesson == name for page in course.pages):
        raise InputError(tr("Week {week} already has a lesson of this name.", week=name.week))


def unused_name(title: str, week: int, course: Lesson) -> LessonName:
    """Return a name with this title, and a number after it if the week has such a lesson already."""
    taken = {page.lesson for page in course.pages}
    name, number = LessonName(title, week), 1
    while name in taken:
        number += 1
        name = LessonName(f"{title} {number}", week)
    return name
