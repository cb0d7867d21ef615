"""This module tells a user's own words, which are never translated, from those of the built-in course.

A file does not say where its pages came from. So a page of the course is known by its words,
also when it is opened by its path, or has been copied into another lesson and edited there.
"""

import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from gdviz.i18n import tr
from gdviz.lessons.page import Lesson, Page, lines_of
from gdviz.scene.teaching import Callout

NO_COINCIDENCE = 40  # A page that shares so many characters with one of the course was copied from it.


class _CoursePage(NamedTuple):
    title: str  # This is its lesson's title.
    lines: frozenset[str]


def in_language(line: str, page: Page) -> str:
    """Return a line of a page, translated if it came from the course."""
    translated = tr(line)
    is_from_course = translated != line and any(line in each.lines for each in _originals(tuple(page.texts)))
    return translated if is_from_course else line


def callouts_to_show(callouts: tuple[Callout, ...], page: Page) -> tuple[Callout, ...]:
    """Return callouts on a page, but for doubted ones. Labels that came from the course are translated."""
    return tuple(
        callout.but(label=in_language(callout.label, page))
        for callout in callouts
        if callout.label not in page.doubted
    )


def own_lines(page: Page) -> frozenset[str]:
    """Return the lines of a page that must be shown as they are written."""
    return frozenset(line for line in page.texts if in_language(line, page) == line)


def title_in_language(lesson: Lesson) -> str:
    """Return a lesson's title, translated if it came from the course with one of the pages."""
    translated = tr(lesson.title)
    titles = (each.title for page in lesson.pages for each in _originals(tuple(page.texts)))
    return translated if translated != lesson.title and lesson.title in titles else lesson.title


def holds_for_any_data(line: str) -> bool:
    """Tell whether a line is one of the course's general statements, in English or as translated."""
    return any(line in (general, tr(general)) for general in general_lines())


@cache
def general_lines() -> list[str]:
    listed = (files("gdviz.resources") / "lessons" / "general.txt").read_text("utf-8")
    return [line for line in lines_of(listed) if not line.startswith("#")]


@lru_cache(maxsize=256)
def _originals(lines: tuple[str, ...]) -> list[_CoursePage]:
    """Return the pages of the course from which these lines were copied."""
    return [page for page in _course() if sum(map(len, page.lines.intersection(lines))) >= NO_COINCIDENCE]


@cache
def _course() -> list[_CoursePage]:
    """Read only the words of the course, so that no page's data is loaded."""
    folder = files("gdviz.resources") / "lessons"
    lessons = [
        tomllib.loads(file.read_text("utf-8")) for file in folder.iterdir() if file.name.endswith(".gdviz")
    ]
    return [
        _CoursePage(lesson["title"], frozenset(_lines(page)))
        for lesson in lessons
        for page in lesson["pages"]
    ]


def _lines(page: dict[str, Any]) -> Iterator[str]:
    """Yield all that a page says, from the form that it has in a file."""
    yield from (page.get("heading", ""), page.get("notes", ""))
    for beat in page.get("beats", ()):
        yield from (beat.get("question", ""), beat.get("caption", ""))
        yield from lines_of(beat.get("text", ""))
        yield from lines_of(beat.get("answers", ""))
        yield from (callout.get("label", "") for callout in beat.get("callouts", ()))
