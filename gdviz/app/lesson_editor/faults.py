"""This module tells the author of a page what is wrong with it."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QRect, QRectF

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import quietly
from gdviz.i18n import tr
from gdviz.lessons.answers import mistakes_in
from gdviz.lessons.captions import mistakes
from gdviz.lessons.limits import LONGEST_TEXT
from gdviz.lessons.page import Beat, Lesson, Page, lines_of
from gdviz.lessons.slide import slide_at, with_numbers
from gdviz.panels.catalogue import PANELS
from gdviz.panels.shared.callouts import panel_with
from gdviz.render.arrangement import arrange_page
from gdviz.render.slides.body import overflows
from gdviz.render.slides.headline import headline_height, is_cut_short
from gdviz.render.theme.style import Style
from gdviz.scene.teaching import Quiz

SMALL_PROJECTOR = Style.for_window("light", 1024, 768, 1.0, presenting=True)
PAGE_AREA = QRect(0, 0, 972, 700)  # A page has this much of the small projector.
SHORTEST_STEP_TO_GUESS = 0.03  # This is a share of the farthest that the run gets from its start.


def faults(lesson: Lesson, page_index: int, beat_index: int, analysis: Analysis) -> Iterator[str]:
    """Yield a sentence for each thing that would go wrong if this beat were shown on a small projector."""
    page = lesson.pages[page_index]
    beat = page.beats[beat_index]
    yield from _mistakes_in_markup(page, beat, analysis)
    yield from mistakes_in(beat.answers)

    slide = with_numbers(slide_at(lesson, page_index, beat_index), analysis, 0)
    below_headline = PAGE_AREA.adjusted(0, headline_height(slide, PAGE_AREA.width(), SMALL_PROJECTOR), 0, 0)
    panels, body = arrange_page(analysis.scene, slide, below_headline, SMALL_PROJECTOR)
    shown_panels = tuple(panels) if body else analysis.scene.visible_panels
    if is_cut_short(slide, PAGE_AREA.width(), SMALL_PROJECTOR):
        yield tr("The headline and the caption are too long for a projector, which will cut them short.")
    if body and overflows(slide, QRectF(body), SMALL_PROJECTOR):
        yield tr("These points may not fit on a projector. If so, the first are hidden as the last appear.")
    if body and shown_panels and len(analysis.scene.visible_panels) > 1:
        yield tr(
            "Beside points or a picture there is one plot: {name}. For another, untick it under Show.",
            name=tr(PANELS[shown_panels[0]].menu_title),
        )
    if beat.quiz is Quiz.ASK and not analysis.is_empty and _is_too_short_to_guess(beat, analysis):
        yield tr("This step is too short to guess by clicking. Ask at an earlier step, or with a larger α.")
    if any(panel_with(callout.at, shown_panels) is None for callout in beat.callouts):
        yield tr("None of this page's plots has the thing to point at.")


def _mistakes_in_markup(page: Page, beat: Beat, analysis: Analysis) -> Iterator[str]:
    # A file may hold far more text than can be typed, and checking all of it would hold up each key.
    points = lines_of(beat.text[:LONGEST_TEXT])
    labels = [callout.label for callout in beat.callouts]
    for markup in (page.heading, beat.question, beat.caption, *points, *labels, page.notes):
        yield from mistakes(markup[:LONGEST_TEXT], analysis)


def _is_too_short_to_guess(beat: Beat, analysis: Analysis) -> bool:
    run = analysis.run
    if run.diverging:
        return False
    step = run.end if beat.step == "end" else beat.step
    with quietly():
        path = run.thetas(run.steps_to_draw(min(run.end, run.last_computed)))
        whole_way = np.abs(path - run.start).max()
        this_step = np.abs(WorkedStep(run, step).move).max()
        return bool(this_step < SHORTEST_STEP_TO_GUESS * whole_way)
