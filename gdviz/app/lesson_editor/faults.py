"""What is wrong with a page, said to its author."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QRect, QRectF

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import quietly
from gdviz.i18n import tr
from gdviz.lessons.captions import mistakes
from gdviz.lessons.limits import LONGEST_TEXT
from gdviz.lessons.page import Beat, Lesson, lines_of
from gdviz.lessons.slide import slide_at, with_numbers
from gdviz.panels.catalogue import PANELS
from gdviz.panels.shared.callouts import panel_with
from gdviz.render.arrangement import arrange_page
from gdviz.render.slides.body import overflows
from gdviz.render.slides.headline import headline_height, is_cut_short
from gdviz.render.theme.style import Style
from gdviz.scene.teaching import Quiz

SMALL_PROJECTOR = Style.for_window("light", 1024, 768, 1.0, presenting=True)
ITS_PAGE = QRect(0, 0, 972, 700)


def faults(lesson: Lesson, index: int, beat: int, analysis: Analysis) -> Iterator[str]:
    page = lesson.pages[index]
    shown = page.beats[beat]
    labels = (callout.label for callout in shown.callouts)
    # A file may hold far more text than can be typed, and checking all of it would hold up each key.
    points = lines_of(shown.text[:LONGEST_TEXT])
    for markup in (page.heading, shown.caption, *points, *labels, page.notes):
        yield from mistakes(markup[:LONGEST_TEXT], analysis)
    slide = with_numbers(slide_at(lesson, index, beat), analysis, 0)
    area = ITS_PAGE.adjusted(0, headline_height(slide, ITS_PAGE.width(), SMALL_PROJECTOR), 0, 0)
    panels, body = arrange_page(analysis.scene, slide, area, SMALL_PROJECTOR)
    if is_cut_short(slide, ITS_PAGE.width(), SMALL_PROJECTOR):
        yield tr("The headline and the caption are too long for a projector, which will cut them short.")
    if body and overflows(slide, QRectF(body), SMALL_PROJECTOR):
        yield tr("These points may not fit on a projector. If so, the first are hidden as the last appear.")
    if body and panels and len(analysis.scene.visible_panels) > 1:
        name = tr(PANELS[next(iter(panels))].menu_title)
        yield tr(
            "Beside points or a picture there is one plot: {name}. For another, untick it under Show.",
            name=name,
        )
    if shown.quiz is Quiz.ASK and not analysis.empty and _is_too_short_to_guess(shown, analysis):
        yield tr("This step is too short to guess by clicking. Ask at an earlier step, or with a larger α.")
    if any(
        panel_with(callout.at, tuple(panels) if body else analysis.scene.visible_panels) is None
        for callout in shown.callouts
    ):
        yield tr("None of this page's plots has the thing to point at.")


def _is_too_short_to_guess(beat: Beat, analysis: Analysis) -> bool:
    run = analysis.run
    step = run.end if beat.step == "end" else beat.step
    with quietly():
        whole_way = np.abs(run.thetas(run.steps_to_draw(min(run.end, run.last_computed))) - run.start).max()
        return not run.diverging and bool(np.abs(WorkedStep(run, step).move).max() < 0.03 * whole_way)
