"""The words that go with what is on screen."""

from dataclasses import replace

from gdviz.app.state.work import Work
from gdviz.app.state.workspace import Workspace
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import QUIZ_CAPTIONS, Slide, giving_way, quiz_slide, slide_at


def shown_slide(work: Work, workspace: Workspace) -> Slide[str] | None:
    """The slide of the page or the question on screen, with its placeholders still in it."""
    quiz = workspace.playhead.quiz
    if work.place is None:
        return quiz_slide(quiz) if quiz else None
    beat = work.page.beats[work.beat]
    told_beat = work.beat - 1 if _is_on_the_way(work, workspace) else work.beat
    slide = slide_at(work.lesson, work.place.page, told_beat)
    gives_way = work.page.layout is Layout.PLOTS and workspace.contradicts_page
    slide = giving_way(slide) if gives_way else slide
    if quiz and (gives_way or not (beat.quiz and beat.caption)):
        return replace(slide, caption=QUIZ_CAPTIONS[quiz])
    return slide


def _is_on_the_way(work: Work, workspace: Workspace) -> bool:
    """A played beat's caption tells how it ends, so it waits until then."""
    beat = work.page.beats[work.beat]
    waits = work.beat > 0 and beat.play and not beat.changes_run
    return waits and workspace.playhead.step < workspace.step_of(beat)
