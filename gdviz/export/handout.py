"""A handout is a lesson as slides to print. It keeps every caption, and asks a slide before it answers."""

from collections.abc import Iterator
from dataclasses import replace

from gdviz.analysis.frame import Frame
from gdviz.export.figure import Figure
from gdviz.i18n import phrase
from gdviz.lessons.beat_steps import goal_of
from gdviz.lessons.captions import filled
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.own_words import own_lines
from gdviz.lessons.page import Lesson, Page
from gdviz.lessons.slide import QUIZ_CAPTIONS, caption_of, slide_at
from gdviz.scene.teaching import Quiz
from gdviz.text.typesetting.markup import as_typed

MOST_LETTERS = 260  # One slide has room for captions of this length in all.
ON_PAPER = {  # Paper cannot be clicked.
    QUIZ_CAPTIONS[Quiz.ASK]: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Mark where the next step will land."
    )
}


def slides_of(lesson: Lesson, index: int, theme: str) -> Iterator[Figure]:
    """Yield the slides of a page. Each shows the last of its beats, under the captions of them all."""
    page = lesson.pages[index]
    for beats in stretches(page):
        frame = open_lesson_page(page, beats[-1]).frame
        slide = replace(slide_at(lesson, index, beats[-1]), caption=_joined_captions(page, beats, frame))
        yield Figure(frame, theme, slide)


def stretches(page: Page) -> list[range]:
    """Divide a page's beats into slides."""
    found, first = [], 0
    for last in range(len(page.beats)):
        if _ends_a_slide(page, first, last):
            found.append(range(first, last + 1))
            first = last + 1
    return found


def _ends_a_slide(page: Page, first: int, last: int) -> bool:
    """Tell whether a slide must end: with a question, a label or an answer, and before the run changes."""
    if last == len(page.beats) - 1:
        return True
    beat, following = page.beats[last], page.beats[last + 1]
    asks = any(mark in beat.caption + beat.text for mark in "?？")
    letters_with_next = sum(len(each.caption) for each in (*page.beats[first:last], beat, following))
    is_full = letters_with_next > MOST_LETTERS
    return asks or beat.quiz is not None or bool(beat.callouts) or is_full or following.changes_run


def _joined_captions(page: Page, beats: range, frame: Frame) -> str:
    """Join the captions of a slide's beats, each with the numbers of its own step."""
    said = []
    for index in beats:
        beat = page.beats[index]
        caption = caption_of(beat)
        if not caption and index == beats[0]:
            caption = page.caption_at(index)
        caption = ON_PAPER.get(caption, caption)
        text = filled(caption, frame.analysis, goal_of(beat, frame), translate=caption not in own_lines(page))
        said.append(as_typed(text))
    return " ".join(caption for caption in said if caption)
