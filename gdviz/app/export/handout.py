"""A lesson as slides to print: every caption is kept, and a question comes a slide before its answer."""

from collections.abc import Iterator
from dataclasses import replace

from gdviz.app.export.figure import Figure
from gdviz.i18n import phrase
from gdviz.lessons.captions import filled
from gdviz.lessons.own_words import own_lines
from gdviz.lessons.page import Lesson, Page
from gdviz.lessons.slide import QUIZ_CAPTIONS, caption_of, slide_at
from gdviz.scene.teaching import Quiz
from gdviz.text.typesetting.markup import as_typed

MOST_LETTERS = 260  # of the captions on one slide
ON_PAPER = {
    QUIZ_CAPTIONS[Quiz.ASK]: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Mark where the next step will land."
    )
}


def slides_of(lesson: Lesson, index: int, theme: str) -> Iterator[Figure]:
    """Each shows the last of its beats, under the captions of them all."""
    page = lesson.pages[index]
    for beats in stretches(page):
        figure = Figure.of_lesson(lesson, index, beats[-1], theme)
        analysis, said = figure.workspace.analysis, []
        for beat in beats:
            step = analysis.end if page.beats[beat].step == "end" else page.beats[beat].step
            caption = (
                slide_at(lesson, index, beat).caption if beat == beats[0] else caption_of(page.beats[beat])
            )
            caption = ON_PAPER.get(caption, caption)
            step = min(int(step), analysis.last_step)
            said.append(as_typed(filled(caption, analysis, step, translate=caption not in own_lines(page))))
        figure.slide = replace(slide_at(lesson, index, beats[-1]), caption=" ".join(filter(None, said)))
        yield figure


def stretches(page: Page) -> list[range]:
    """A slide ends with a question, a label or an answer, and before the run changes."""
    found, first = [], 0
    for stop, beat in enumerate(page.beats, 1):
        following = page.beats[stop : stop + 1]
        asks = any(mark in beat.caption + beat.text for mark in "?？")
        is_full = sum(len(each.caption) for each in page.beats[first : stop + 1]) > MOST_LETTERS
        if not following or beat.quiz or asks or beat.callouts or is_full or following[0].changes_run:
            found.append(range(first, stop))
            first = stop
    return found
