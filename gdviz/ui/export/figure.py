"""A page as a picture of any size. It is laid out in ems and then scaled, so lines and text scale with it."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from gdviz.analysis.analysis import Analysis
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.page import Angles, Page
from gdviz.state.workspace import Workspace
from gdviz.text.captions import caption_of, fill
from gdviz.text.explanation import explain
from gdviz.ui.canvas.canvas import Canvas
from gdviz.ui.grid.arrangement import arrange
from gdviz.ui.panels import PANELS
from gdviz.ui.plots.strips import Readout, caption_height, finding_height, paint_caption, paint_finding
from gdviz.ui.theme.style import THEMES, Style

Size = tuple[int, int]
EM = 24
MOST_PIXELS = 150_000_000


class Figure:
    def __init__(
        self,
        page: Page,
        theme: str,
        heading: str = "",
        framed: bool = True,
        summary: bool = False,
        known: Analysis | None = None,
    ) -> None:
        """A framed figure has the readout, and the caption if there is one.

        It shows the page's first beat or, as a summary, the last one under the captions of all.
        """
        self.workspace = Workspace(page, known=known)
        self.workspace.finish()
        self._style, self._framed = Style(THEMES[theme], EM), framed
        self._heading, self._earlier, self._caption = heading, [], page.caption_at(0) if framed else ""
        if summary:
            for beat in page.beats:
                self.workspace.playhead.show_beat(beat)
                if caption := caption_of(beat):
                    self._earlier.append(fill(caption, self.workspace.analysis, self.workspace.playhead.step))
            self.workspace.viewpoints.turn(page.beats[-1].angles or Angles())
        self.panels = {name: PANELS[name](self.workspace) for name in page.scene.visible_panels}
        self._readout = Readout(self.workspace)

    @property
    def caption(self) -> str:
        return " ".join(self._earlier) or fill(
            self._caption, self.workspace.analysis, self.workspace.playhead.step
        )

    def image(self, size: Size) -> QImage:
        if size[0] * size[1] > MOST_PIXELS:
            raise InputError(tr("A picture can have 150 million pixels at most."))
        image = QImage(*size, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter, size)
        return image

    def paint(self, painter: QPainter, size: Size) -> None:
        style, workspace, gap = self._style, self.workspace, self._style.gap
        across, down = (64, 38) if self._framed or len(self.panels) > 1 else (32, 24)  # in ems, at least
        scale = min(size[0] / across, size[1] / down) / EM
        painter.fillRect(QRect(0, 0, *size), style.theme.window if self._framed else style.theme.card)
        painter.save()
        painter.scale(scale, scale)
        area = QRect(0, 0, round(size[0] / scale), round(size[1] / scale))
        if self._framed:
            area.adjust(gap, gap, -gap, -gap)
            bar = QRectF(area.left(), area.bottom() - 2.3 * EM, area.width(), 2.3 * EM)
            Canvas(painter, style, bar).card()
            self._readout.paint(Canvas(painter, style, bar.adjusted(EM, 0, -EM, 0)), with_step=True)
            area.setBottom(round(bar.top()) - gap)
        if text := self.caption:
            bar = QRectF(area.left(), area.top(), area.width(), caption_height(text, area.width(), style))
            paint_caption(Canvas(painter, style, bar), self._heading, text)
            area.setTop(round(bar.bottom()) + gap)
        if self._framed and workspace.scene.is_checked:
            words = explain(workspace.analysis)
            bar = QRectF(area.left(), area.top(), area.width(), finding_height(words, area.width(), 0, style))
            paint_finding(Canvas(painter, style, bar), words)
            area.setTop(round(bar.bottom()) + gap)
        places = arrange(workspace.scene, area, style)
        for name, place in places.items():
            panel = self.panels[name]
            panel.neighbours = tuple(places)
            panel.paint_still(Canvas(painter, style, QRectF(place)))
            panel.paint_moving(Canvas(painter, style, QRectF(place)))
        painter.restore()
