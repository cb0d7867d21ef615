"""A handout is a lesson as slides to print. Each caption stands over the picture of its own beat."""

from collections.abc import Iterator
from dataclasses import replace

from gdviz.export.figure import Figure
from gdviz.i18n import phrase
from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.frames import open_lesson_page
from gdviz.lessons.page import Lesson, Page
from gdviz.lessons.page_edits import NO_CHANGES
from gdviz.lessons.slide import QUIZ_CAPTIONS, caption_of, slide_at
from gdviz.scene.teaching import Quiz

ON_PAPER = {  # Paper cannot be clicked.
    QUIZ_CAPTIONS[Quiz.ASK]: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Mark where the next step will land."
    )
}


def slides_of(lesson: Lesson, index: int, theme: str) -> Iterator[Figure]:
    """Yield the slides of a page."""
    for beat in printed_beats(without_doubted(lesson.pages[index])):
        frame, slide = open_lesson_page(lesson.pages[index], beat).frame, slide_at(lesson, index, beat)
        yield Figure(frame, theme, replace(slide, caption=ON_PAPER.get(slide.caption, slide.caption)))


def printed_beats(page: Page) -> list[int]:
    """List the beats that get a slide: all but those that the next beat shows again, with more points."""
    last = len(page.beats) - 1
    return [index for index in range(last) if not _is_shown_again(page, index)] + [last]


def _is_shown_again(page: Page, index: int) -> bool:
    beat, following = page.beats[index : index + 2]
    asks = beat.asks or any(mark in beat.caption + beat.text for mark in "?？")
    keeps_caption = not caption_of(following) or page.caption_at(index) in ("", following.caption)
    with_more_points = beat.but(text=following.text, caption=following.caption, play=following.play)
    return keeps_caption and not asks and following == with_more_points.but(**NO_CHANGES)
