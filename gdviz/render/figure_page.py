"""This module lays out a figure: its panels, and around them the slide's words and the readout.

A figure is laid out in ems and then scaled, so that its lines and its text grow with it.
"""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from gdviz.analysis.frame import Frame
from gdviz.checking.words.explanation import explain
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide, with_numbers
from gdviz.panels.catalogue import PANELS
from gdviz.render.arrangement import arrange_page
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.finding import finding_height, paint_finding
from gdviz.render.readout_line import ReadoutLayout
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.slides.body import paint_body
from gdviz.render.slides.headline import MARGIN, headline_height, paint_headline
from gdviz.render.theme.colours import Theme
from gdviz.render.theme.style import PRESENTED_WIDTH, Style
from gdviz.text.typesetting.markup import Text

Size = tuple[int, int]  # It holds a width and a height, in pixels.

EM = 24
PAGE_EMS, LONE_PANEL_EMS = (64, 38), (32, 24)  # A figure is at least so many ems wide and high.
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = EM, EM // 2, round(2.3 * EM)
READOUT_HEIGHT = 2 * EM  # The readout stands in the bottom margin.


class FigurePage:
    """A FigurePage draws frames at one size. After show(), `still` and `moving` hold the picture's layers.

    A bare page has nothing but its panels. A preview is laid out as it would be presented.
    """

    def __init__(self, size: Size, theme: Theme, *, is_bare: bool = False, is_preview: bool = False) -> None:
        self._size, self._is_bare = size, is_bare
        self._style = Style(theme, EM, presenting=is_preview, slide=True, printed=True, bare=is_bare)
        self._renderers = {name: Renderer(panel) for name, panel in PANELS.items()}
        self._readout = ReadoutLayout()
        self._scale = 1.0
        self.still: list[Canvas] = []  # These stay the same objects for as long as they look the same.
        self.moving: list[Canvas] = []

    def show(self, frame: Frame, slide: Slide[str] | None) -> None:
        """Bring the layers up to date, with the frame's numbers in the slide's words."""
        self.still, self.moving = [], []
        self._scale = self._scale_for(frame)
        width, height = self._size
        area = QRect(0, 0, round(width / self._scale), round(height / self._scale))
        words = None
        if not self._is_bare:
            words = with_numbers(slide, frame.analysis, frame.step) if slide else None
            if words is None or words.layout is not Layout.PICTURE:
                area = self._draw_surroundings(frame, words, area)
        places, body = arrange_page(frame.scene, words, area, self._style)
        if words and body:
            paint_body(self._new_layer(QRectF(body)), words)
        for name, place in places.items():
            renderer = self._renderers[name]
            renderer.show(frame, Placement(self._style, QRectF(place), neighbours=tuple(places)))
            self.still.append(renderer.still)
            self.moving.append(renderer.moving)

    def paint(self, painter: QPainter) -> None:
        self.paint_still(painter)
        self.paint_moving(painter)

    def paint_still(self, painter: QPainter) -> None:
        """Paint the background, and the still layers on it."""
        painter.fillRect(QRect(0, 0, *self._size), self._style.theme.card)
        self._paint_layers(painter, self.still)

    def paint_moving(self, painter: QPainter) -> None:
        self._paint_layers(painter, self.moving)

    def _paint_layers(self, painter: QPainter, layers: Iterable[Canvas]) -> None:
        painter.save()
        painter.scale(self._scale, self._scale)
        for layer in layers:
            layer.paint(painter)
        painter.restore()

    def _scale_for(self, frame: Frame) -> float:
        is_lone_panel = self._is_bare and len(frame.scene.visible_panels) == 1
        across, down = LONE_PANEL_EMS if is_lone_panel else PAGE_EMS
        if self._style.presenting:
            across = PRESENTED_WIDTH
        width, height = self._size
        return min(width / across, height / down) / EM

    def _draw_surroundings(self, frame: Frame, words: Slide[Text] | None, page: QRect) -> QRect:
        """Draw the readout, the headline and what a check has found, and return the area that is left."""
        area = page.adjusted(SIDE_MARGIN, TOP_MARGIN, -SIDE_MARGIN, -BOTTOM_MARGIN)
        if words is None or words.layout.has_plots:
            indent = MARGIN * EM
            line = QRectF(area.left() + indent, area.bottom(), area.width() - 2 * indent, READOUT_HEIGHT)
            self._readout.write(self._new_layer(line), frame, line, with_step=True)
        if words:
            paint_headline(self._cut_strip(area, headline_height(words, area.width(), self._style)), words)
        if frame.scene.is_checked:
            finding = explain(frame.analysis.checked_scene)
            height = finding_height(finding, area.width(), buttons_width=0, style=self._style)
            paint_finding(self._cut_strip(area, height), finding)
        return area

    def _cut_strip(self, area: QRect, height: int) -> Canvas:
        """Cut a strip off the top of an area, which shrinks, and return a layer that covers the strip."""
        strip = QRectF(area.left(), area.top(), area.width(), height)
        area.setTop(area.top() + height + self._style.gap)
        return self._new_layer(strip)

    def _new_layer(self, rect: QRectF) -> Canvas:
        """Add a layer for words. It is a moving one, since their numbers may change with the step."""
        self.moving.append(Canvas(self._style, rect))
        return self.moving[-1]
