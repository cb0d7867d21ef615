"""A slide is what a page says at one of its beats."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.i18n import phrase, tr
from gdviz.lessons.beat_steps import goal_of
from gdviz.lessons.captions import filled
from gdviz.lessons.course import lesson_around
from gdviz.lessons.doubts import without_doubted
from gdviz.lessons.own_words import own_lines, title_in_language
from gdviz.lessons.page import Beat, Layout, Lesson, Page, PagePicture, lines_of
from gdviz.lessons.what_if_words import WHAT_IF_HEADING, WHAT_IF_OF_A_RUN, what_if_caption
from gdviz.scene.teaching import Quiz
from gdviz.text.typesetting.markup import Text, is_formula

T = TypeVar("T", str, Text)

MOST_POINTS = 150  # These are more than fit on a page, even in a handout's smallest type.
YOUR_TURN = phrase("Your turn")
QUIZ_QUESTION = phrase("Where will the next step land?")
QUIZ_TITLE = phrase("Predict, then reveal")
QUIZ_CAPTIONS = {
    Quiz.ASK: phrase(
        "The gradient here is {gradient} and α is {alpha_now}. Click where the next step will land."
    ),
    Quiz.REVEAL: phrase(
        "The move is {move}, so {θ} lands on {next_theta}. A step follows the slope underfoot, "
        "wherever the minimum may be."
    ),
}


@dataclass(frozen=True)
class Slide(Generic[T]):
    """A Slide holds a page's words, either as they were typed or filled with a run's numbers."""

    title: str  # This is the lesson's title.
    heading: T
    caption: T
    points: tuple[T, ...] = ()  # Those still to come are here too, so that the first need not move for them.
    revealed: int = 0  # So many of the points are shown.
    is_question: bool = False  # If so, the heading is the beat's question.
    page_asks: bool = False  # This is true at every beat of a page that has a question.
    picture: PagePicture | None = None
    picture_words: str = ""
    layout: Layout = Layout.PLOTS
    number: int = 0  # It counts the pages from 1. Outside a lesson, it is 0.
    pages: int = 0  # The lesson has so many.
    what_if_caption: str = WHAT_IF_OF_A_RUN  # It replaces the words, once they may be false.
    own_lines: frozenset[str] = frozenset()  # These are the author's words, which are never translated.

    @property
    def has_body(self) -> bool:
        """Tell whether the slide needs room for points or a picture."""
        return bool(self.points or self.picture) or self.layout is not Layout.PLOTS

    @property
    def has_bullets(self: "Slide[Text]") -> bool:
        """Tell whether the points get bullets, as they do if several of them are not formulas."""
        return not self.layout.has_title and sum(not is_formula(point) for point in self.points) > 1


def slide_at(lesson: Lesson, index: int, beat: int) -> Slide[str]:
    """Return the slide of a lesson's page at a beat, as its author wrote it."""
    page, (_, pages) = without_doubted(lesson.pages[index]), lesson_around(lesson, index)
    past, to_come = _points_of(page.beats[: beat + 1]), _points_of(page.beats[beat + 1 :])
    past = past[-MOST_POINTS:]  # The earliest ones have long left the page.
    question = question_of(page.beats[beat])
    return Slide(
        title=title_at(lesson, index),
        heading=question or page.heading,
        is_question=bool(question),
        page_asks=any(map(question_of, page.beats)),
        caption=caption_of(page.beats[beat]) or page.caption_at(beat),
        points=(*past, *to_come[:MOST_POINTS]),
        revealed=len(past),
        picture=page.picture,
        picture_words=page.picture_words,
        layout=page.layout,
        number=pages.index(index) + 1,
        pages=len(pages),
        what_if_caption=what_if_caption(page.scene_at(beat)),
        own_lines=own_lines(page),
    )


def _points_of(beats: tuple[Beat, ...]) -> list[str]:
    return [line for beat in beats for line in lines_of(beat.text)]


def slide_shown(lesson: Lesson, index: int, beat: int, frame: Frame, *, is_contradicted: bool) -> Slide[str]:
    """Return the slide that goes with a frame of a page, which may be playing, asking or contradicted."""
    page = without_doubted(lesson.pages[index])
    told_beat = beat - 1 if is_on_the_way(page, beat, frame) else beat
    slide = slide_at(lesson, index, told_beat)
    has_own_quiz_words = page.beats[beat].quiz is not None and bool(
        page.beats[beat].caption or page.beats[beat].question
    )
    if is_contradicted and page.layout.has_plots:
        slide, has_own_quiz_words = giving_way(slide), False
    if frame.quiz and not has_own_quiz_words:
        slide = replace(slide, caption=QUIZ_CAPTIONS[frame.quiz])
        if frame.quiz is Quiz.ASK:
            slide = replace(slide, heading=QUIZ_QUESTION, is_question=True)
    return slide


def is_on_the_way(page: Page, index: int, frame: Frame) -> bool:
    """Tell whether a beat is still being played. Its caption tells how it ends, so it waits until then."""
    beat = page.beats[index]
    waits = index > 0 and beat.play and not beat.changes_run
    return waits and frame.step < goal_of(beat, frame)


def quiz_slide(quiz: Quiz) -> Slide[str]:
    """Return the slide of a question, or of its answer, outside any lesson."""
    return Slide(tr(QUIZ_TITLE), "", QUIZ_CAPTIONS[quiz])


def giving_way(slide: Slide[str]) -> Slide[str]:
    """Return the slide during a what-if, without the words and formulas that it may have made false.

    Each point leaves an empty line, so that the plots do not move under the pointer.
    """
    points = tuple("" for _ in slide.points)
    return replace(
        slide, heading=WHAT_IF_HEADING, is_question=False, caption=slide.what_if_caption, points=points
    )


def with_what_if_words(page: Page) -> Page:
    """Return the page with a what-if's words in place of its own, for an export that shows it changed."""
    beats = tuple(
        beat.but(
            question="",
            caption="" if beat.quiz else tr(what_if_caption(scene)),
            text="",
            answers="",
            callouts=(),
        )
        for beat, scene in zip(page.beats, page.scenes_by_beat, strict=True)
    )
    return page.but(heading=tr(WHAT_IF_HEADING), beats=beats, notes="")


def with_numbers(slide: Slide[str], analysis: Analysis, step: int) -> Slide[Text]:
    """Translate a slide's words, and fill in the numbers of a step."""

    def fill_in(markup: str) -> Text:
        return filled(markup, analysis, step, translate=markup not in slide.own_lines)

    return Slide(
        title=slide.title,
        heading=fill_in(slide.heading),
        caption=fill_in(slide.caption),
        points=tuple(map(fill_in, slide.points)),
        revealed=slide.revealed,
        is_question=slide.is_question,
        page_asks=slide.page_asks,
        picture=slide.picture,
        picture_words=slide.picture_words,
        layout=slide.layout,
        number=slide.number,
        pages=slide.pages,
    )


def question_of(beat: Beat) -> str:
    """Return a beat's question. One that asks for a click, in no words of its own, gets the usual one."""
    return QUIZ_QUESTION if beat.quiz is Quiz.ASK and not beat.question else beat.question


def caption_of(beat: Beat) -> str:
    """Return a beat's caption. A question or an answer without words of its own gets the usual ones."""
    if beat.quiz and not (beat.caption or beat.question):
        return QUIZ_CAPTIONS[beat.quiz]
    return beat.caption


def lesson_title(lesson: Lesson) -> str:
    return title_in_language(lesson) if lesson.title else tr("Your lesson")


def title_at(course: Lesson, index: int) -> str:
    """Return the title of the lesson that a page is in."""
    return course.pages[index].lesson.title or lesson_title(course)


def page_name(course: Lesson, index: int) -> str:
    _, pages = lesson_around(course, index)
    return f"{title_at(course, index)}  ·  {pages.index(index) + 1}/{len(pages)}"
