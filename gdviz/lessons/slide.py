"""What a page says at one of its beats."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.frame import Frame
from gdviz.i18n import phrase, tr
from gdviz.lessons.beat_steps import goal_of
from gdviz.lessons.captions import filled
from gdviz.lessons.own_words import own_lines, title_in_language
from gdviz.lessons.page import Beat, Layout, Lesson, Page, lines_of
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Quiz
from gdviz.text.typesetting.markup import Text, is_formula

T = TypeVar("T", str, Text)

MOST_POINTS = 150  # more than fit on a page, even in a handout's smallest type
WHAT_IF_HEADING = phrase("What if?")
WHAT_IF_OF_A_RUN = phrase("Here α is {alpha}. {verdict}.")
WHAT_IF_OF_A_FIT = phrase("Here {θ} = {theta}, and J = {cost}.")
WHAT_IF_OF_HELD_OUT_ROWS = phrase(
    "At degree {degree} and λ = {lambda}, training J is {training_cost} and held-out J is {held_out_cost}."
)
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
    """Its text is either as it was typed, or filled with a run's numbers."""

    title: str  # of the lesson
    heading: T
    caption: T
    points: tuple[T, ...] = ()  # those still to come too, so that the first need not move for them
    revealed: int = 0
    picture: bytes | None = None
    layout: Layout = Layout.PLOTS
    number: int = 0
    pages: int = 0
    what_if_caption: str = WHAT_IF_OF_A_RUN  # it replaces the words, once they may be false
    own_lines: frozenset[str] = frozenset()  # the author's words, which are never translated

    @property
    def has_body(self) -> bool:
        return bool(self.points or self.picture) or self.layout is not Layout.PLOTS

    @property
    def has_bullets(self: "Slide[Text]") -> bool:
        return self.layout is not Layout.TITLE and sum(not is_formula(point) for point in self.points) > 1


def slide_at(lesson: Lesson, index: int, beat: int) -> Slide[str]:
    page = lesson.pages[index]
    by_beat = [lines_of(each.text) for each in page.beats]
    points, revealed = [line for lines in by_beat for line in lines], sum(map(len, by_beat[: beat + 1]))
    first = max(revealed - MOST_POINTS, 0)  # the earliest ones have long left the page
    return Slide(
        lesson_title(lesson),
        page.heading,
        caption_of(page.beats[beat]) or page.caption_at(beat),
        tuple(points[first : revealed + MOST_POINTS]),
        revealed - first,
        page.picture,
        page.layout,
        index + 1,
        len(lesson.pages),
        _what_if_caption(page.scene_at(beat)),
        own_lines=own_lines(page),
    )


def slide_shown(lesson: Lesson, index: int, beat: int, frame: Frame, *, is_contradicted: bool) -> Slide[str]:
    """Return the slide that goes with a frame of a page, which may be playing, asking or contradicted."""
    page = lesson.pages[index]
    told_beat = beat - 1 if _is_on_the_way(page, beat, frame) else beat
    slide = slide_at(lesson, index, told_beat)
    has_own_quiz_words = page.beats[beat].quiz is not None and bool(page.beats[beat].caption)
    if is_contradicted and page.layout is Layout.PLOTS:
        slide, has_own_quiz_words = giving_way(slide), False
    if frame.quiz and not has_own_quiz_words:
        return replace(slide, caption=QUIZ_CAPTIONS[frame.quiz])
    return slide


def _is_on_the_way(page: Page, index: int, frame: Frame) -> bool:
    """Tell whether a beat is still being played. Its caption tells how it ends, so it waits until then."""
    beat = page.beats[index]
    waits = index > 0 and beat.play and not beat.changes_run
    return waits and frame.step < goal_of(beat, frame)


def quiz_slide(quiz: Quiz) -> Slide[str]:
    """Outside any lesson."""
    return Slide(tr(QUIZ_TITLE), "", QUIZ_CAPTIONS[quiz])


def giving_way(slide: Slide[str]) -> Slide[str]:
    """Return the slide during a what-if, without the words and formulas that it may have made false.

    Each point leaves an empty line, so that the plots do not move under the pointer.
    """
    points = ("",) * len(slide.points)
    return replace(slide, heading=WHAT_IF_HEADING, caption=slide.what_if_caption, points=points)


def with_what_if_words(page: Page) -> Page:
    """Return the page with a what-if's words in place of its own, for an export that shows it changed."""
    beats = tuple(
        beat.but(caption="" if beat.quiz else tr(_what_if_caption(scene)), text="", callouts=())
        for beat, scene in zip(page.beats, page.scenes_by_beat, strict=True)
    )
    return page.but(heading=tr(WHAT_IF_HEADING), beats=beats, notes="")


def with_numbers(slide: Slide[str], analysis: Analysis, step: int) -> Slide[Text]:
    heading, caption, *points = (
        filled(markup, analysis, step, translate=markup not in slide.own_lines)
        for markup in (slide.heading, slide.caption, *slide.points)
    )
    rest = slide.revealed, slide.picture, slide.layout, slide.number, slide.pages
    return Slide(slide.title, heading, caption, tuple(points), *rest)


def caption_of(beat: Beat) -> str:
    """A question or an answer that has no words of its own gets the usual ones."""
    return beat.caption or (QUIZ_CAPTIONS[beat.quiz] if beat.quiz else "")


def lesson_title(lesson: Lesson) -> str:
    return title_in_language(lesson) if lesson.title else tr("Your lesson")


def page_name(lesson: Lesson, index: int) -> str:
    return f"{lesson_title(lesson)}  ·  {index + 1}/{len(lesson.pages)}"


def _what_if_caption(scene: Scene) -> str:
    """Write a caption of live numbers about the page, which is true whatever is changed."""
    if scene.shows_descent:
        return WHAT_IF_OF_A_RUN
    return WHAT_IF_OF_HELD_OUT_ROWS if scene.last_fit.hold_out else WHAT_IF_OF_A_FIT
