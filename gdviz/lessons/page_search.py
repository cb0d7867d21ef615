"""This module names a lesson's page for a list, and gathers the words by which it can be found."""

from typing import NamedTuple

from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.own_words import in_language
from gdviz.lessons.page import Lesson
from gdviz.lessons.slide import page_name, title_at
from gdviz.text.typesetting.markup import parse, plain, words_in


class PageEntry(NamedTuple):
    title: str
    words: str  # These are its lesson's title and all that the page shows.


def entry_of(lesson: Lesson, index: int) -> PageEntry:
    page, heading = lesson.pages[index], plain_heading(lesson, index)
    title = f"{page_name(lesson, index)}  ·  {heading}" if heading else page_name(lesson, index)
    shown = [in_language(text, page) for text in page.texts if text != page.notes]
    return PageEntry(title, " ".join([title_at(lesson, index), *shown, page.picture_words]))


def plain_heading(lesson: Lesson, index: int) -> str:
    """Return a page's heading, or "" if it has a placeholder or a formula, which a list cannot show."""
    page = without_doubted(lesson.pages[index])
    heading = parse(in_language(page.heading, page))
    words = "".join(words_in(heading))
    return words if words == plain(heading) and "{" not in words else ""


def has_every_word(text: str, words: list[str]) -> bool:
    return all(word.casefold() in text.casefold() for word in words)
