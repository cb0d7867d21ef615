"""A page as a picture of any size. It is laid out in ems and then scaled, so lines and text scale with it."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from gdviz.analysis.analysis import Analysis
from gdviz.app.state.workspace import Workspace
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.lessons.page import Layout, Lesson, Page
from gdviz.lessons.slide import Slide, slide_at, with_numbers
from gdviz.panels.catalogue import PANELS
from gdviz.render.arrangement import arrange_page
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.finding import finding_height, paint_finding
from gdviz.render.readout_line import ReadoutLayout
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.slides.body import paint_body
from gdviz.render.slides.headline import MARGIN, headline_height, paint_headline
from gdviz.render.theme.style import PRESENTED_WIDTH, THEMES, Style
from gdviz.reports.explanation import explain

Size = tuple[int, int]
EM = 24
HURRY = 0.04  # seconds
MOST_PIXELS = 150_000_000


class Figure:
    def __init__(
        self,
        page: Page,
        theme: str,
        slide: Slide[str] | None = None,
        framed: bool = True,
        beat: int = 0,
        known: Sequence[Analysis] = (),
        is_preview: bool = False,
    ) -> None:
        """A framed figure has the readout, and the slide's words.

        A preview is laid out as it would be presented, and has as much of a long run as a moment allows.
        """
        self.workspace = Workspace(page, beat, known, is_of_a_lesson=bool(slide and slide.pages))
        if is_preview:
            self.workspace.work(HURRY)
        else:
            self.workspace.finish()
        self._style = Style(THEMES[theme], EM, presenting=is_preview, slide=True, printed=True)
        self._framed = framed
        self.slide = slide if framed else None
        self.panels = {name: Renderer(PANELS[name]) for name in page.scene.visible_panels}
        self._readout = ReadoutLayout()

    @classmethod
    def of_lesson(cls, lesson: Lesson, index: int, beat: int, theme: str) -> Self:
        return cls(lesson.pages[index], theme, slide_at(lesson, index, beat), beat=beat)

    def image(self, size: Size) -> QImage:
        if size[0] * size[1] > MOST_PIXELS:
            raise InputError(tr("A picture can have 150 million pixels at most."))
        image = QImage(*size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter, size)
        return image

    def paint(self, painter: QPainter, size: Size) -> None:
        across, down = (64, 38) if self._framed or len(self.panels) > 1 else (32, 24)  # in ems, at least
        across = PRESENTED_WIDTH if self._style.presenting else across
        scale = min(size[0] / across, size[1] / down) / EM
        painter.fillRect(QRect(0, 0, *size), self._style.theme.card)
        painter.save()
        painter.scale(scale, scale)
        self._paint_page(painter, QRect(0, 0, round(size[0] / scale), round(size[1] / scale)))
        painter.restore()

    def _paint_page(self, painter: QPainter, area: QRect) -> None:
        style, workspace = self._style, self.workspace
        slide = with_numbers(self.slide, workspace.analysis, workspace.playhead.step) if self.slide else None

        canvases: list[Canvas] = []

        def new(rect: QRectF) -> Canvas:
            canvases.append(Canvas(style, rect))
            return canvases[-1]

        def strip(height: int) -> Canvas:
            """Taken from the top of the area."""
            canvas = new(QRectF(area.left(), area.top(), area.width(), height))
            area.setTop(area.top() + height + style.gap)
            return canvas

        if self._framed:
            area.adjust(EM, EM // 2, -EM, -round(2.3 * EM))
        if self._framed and (slide is None or slide.layout is Layout.PLOTS):
            bar = QRectF(area.left() + MARGIN * EM, area.bottom(), area.width() - 2 * MARGIN * EM, 2 * EM)
            self._readout.write(new(bar), workspace.frame, bar, with_step=True)
        if slide:
            paint_headline(strip(headline_height(slide, area.width(), style)), slide)
        if self._framed and workspace.scene.is_checked:
            words = explain(workspace.analysis)
            paint_finding(strip(finding_height(words, area.width(), 0, style)), words)
        places, body = arrange_page(workspace.scene, slide, area, style)
        if slide and body:
            paint_body(new(QRectF(body)), slide)
        for name, place in places.items():
            self.panels[name].paint(painter, workspace.frame, Placement(style, QRectF(place), tuple(places)))
        for canvas in canvases:
            canvas.paint(painter)
