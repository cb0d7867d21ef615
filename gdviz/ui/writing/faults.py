"""What is wrong with a page, said to its author."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QRectF

from gdviz.analysis.analysis import Analysis
from gdviz.i18n import tr
from gdviz.scene.page import Lesson, lines_of
from gdviz.text.captions import mistakes
from gdviz.text.slide import slide_at, with_numbers
from gdviz.ui.grid.arrangement import arrange_page
from gdviz.ui.plots.callouts import panel_with
from gdviz.ui.slides.body import overflows
from gdviz.ui.slides.headline import headline_height
from gdviz.ui.theme.style import Style

SMALL_PROJECTOR = Style.for_window("light", 1024, 768, 1.0, presenting=True)
ITS_PAGE = QRect(0, 0, 972, 700)


def faults(lesson: Lesson, index: int, beat: int, analysis: Analysis) -> Iterator[str]:
    page = lesson.pages[index]
    shown = page.beats[beat]
    labels = (callout.label for callout in shown.callouts)
    for markup in (page.heading, shown.caption, *lines_of(shown.text), *labels, page.notes):
        yield from mistakes(markup, analysis)
    slide = with_numbers(slide_at(lesson, index, beat), analysis, 0)
    area = ITS_PAGE.adjusted(0, headline_height(slide, ITS_PAGE.width(), SMALL_PROJECTOR), 0, 0)
    panels, body = arrange_page(analysis.scene, slide, area, SMALL_PROJECTOR)
    if body and overflows(slide, QRectF(body), SMALL_PROJECTOR):
        yield tr("On a 4:3 projector these points do not all fit, and the first will make way.")
    if any(
        panel_with(callout.at, analysis.scene.visible_panels if panels else ()) is None
        for callout in shown.callouts
    ):
        yield tr("None of this page's plots has the thing to point at.")
