"""The widget that shows a panel and passes it the pointer. Its PlotBox pans and zooms."""

from collections.abc import Callable

import numpy as np
from pyqtgraph import GraphicsView
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QSinglePointEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView, QWidget

from gdviz.app.grid.panel_header import PanelHeader
from gdviz.app.grid.plot_box import DrawnRange, PlotBox
from gdviz.app.plots.panel import Drag, Panel
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.commands import Commands, Entry
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.theme.style import Style

PINCH = Qt.NativeGestureType.ZoomNativeGesture


class PanelView(GraphicsView):  # type: ignore[misc]
    """What stands still is the view's cached background; what moves is its foreground."""

    def __init__(
        self, panel: Panel, commands: Commands, more: Callable[[Panel], list[Entry]], parent: QWidget
    ) -> None:
        super().__init__(parent, background=None)
        self.panel, self.style_ = panel, Style()
        self._workspace = panel.workspace
        self._drag: Drag | None = None
        self._wheel = QPointF()
        self._tabbed_to = False
        self._exposed = QRegion()
        self._scene = self._workspace.scene  # as of the last refresh
        self._outdated = True  # an edit has not been painted yet
        self._still_key: object = None  # what the cached background shows, during a drag
        self.setAccessibleName(tr(panel.menu_title))
        self.setAcceptDrops(False)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.plot_box = PlotBox(self._drawn_range, panel.look_at)
        self.addItem(self.plot_box)
        self._header = PanelHeader(panel, commands, more, self)

    def refresh(self, style: Style) -> None:
        """Redraw after an edit."""
        still_key = None
        if self._workspace.dragging:
            camera = self._workspace.viewpoints.camera(self.panel.name)
            still_key = (
                self.panel.still_key(),
                self.panel.why_empty(),
                camera and camera.box,
                style,
                self.size(),
            )
        else:
            self._header.fit(self.width(), style)
            if self._still_key:  # a key, such as undo or PageDown, ended the drag
                self._drag = None
        unchanged = still_key is not None and still_key == self._still_key
        self.style_, self._still_key, self._scene = style, still_key, self._workspace.scene
        if unchanged:
            self.advance()
        else:
            self._outdated = True
            self.resetCachedContent()
            self.viewport().update()

    def advance(self) -> None:
        """Redraw the moving layer."""
        # The scene may not suit what it last drew: Qt sends pointer events even as the panels change.
        if self.isHidden() or self._outdated or self._scene is not self._workspace.scene:
            return
        if self.panel.outgrown():
            self.refresh(self.style_)
        else:
            self.viewport().update(self.panel.moving_region())

    def ask_for_limits(self) -> None:
        self._header.ask_for_limits()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = event.region()
        QGraphicsView.paintEvent(self, event)  # pyqtgraph's own prepares items, and there are none

    def drawBackground(self, painter: QPainter, _rect: QRectF) -> None:
        self._outdated = False
        painter.fillRect(self.rect(), self.style_.background)
        with contained():
            self.panel.paint_still(Canvas(painter, self.style_, QRectF(self.rect())))

    def drawForeground(self, painter: QPainter, _rect: QRectF) -> None:
        canvas = Canvas(painter, self.style_, QRectF(self.rect()), self._exposed)
        with contained():
            self.panel.paint_moving(canvas)
        if self._tabbed_to and self.hasFocus():
            canvas.rectangle(
                canvas.bounds.adjusted(1, 1, -1, -1), "#00000000", canvas.theme.accent, canvas.em // 2
            )

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event:
            self.refresh(self.style_)

    # The pointer and the keys

    @contained()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.button() is Qt.MouseButton.LeftButton and not shifted:
            self._drag = self._current().grab(_pixel(event))
        if (
            not self._drag
            and event.button() is not Qt.MouseButton.RightButton
            and self.plot_box.prepare_to_drag()
        ):
            super().mousePressEvent(event)
        self.advance()

    @contained()
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().y() < 2 * self.style_.em:
            self._header.toggle_maximised()
        else:
            self.mousePressEvent(event)

    @contained()
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag(_pixel(event))
        elif event.buttons():
            super().mouseMoveEvent(event)
        else:
            self.viewport().setCursor(self._current().hover(_pixel(event)) or Qt.CursorShape.ArrowCursor)
        self.advance()

    @contained()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.button() is Qt.MouseButton.LeftButton:
            self._drag = None
            self._workspace.end_drag()
            self._workspace.viewpoints.come_to_rest()
            self._current().hover(_pixel(event))  # what was dragged is now under the pointer
        elif self.scene().clickEvents:
            super().mouseReleaseEvent(event)

    @contained()
    def leaveEvent(self, event: QEvent) -> None:
        if not self._header.menu.isVisible():  # "Delete this point" needs the point
            self.panel.hover(None)
            self.advance()

    @contained()
    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = QPointF(event.angleDelta())
        sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self._wheel -= (
            QPointF(turned.y(), turned.x()) / 120 if sideways else QPointF(turned.x() / 120, turned.y() / 40)
        )
        whole = self._wheel.toPoint()
        self._wheel -= whole
        if self.panel.scroll(whole.x(), whole.y()):
            self.advance()
        else:
            self._current()
            self.plot_box.follow_wheel(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:  # on another screen
            self.resetCachedContent()
        elif isinstance(event, QNativeGestureEvent) and event.gestureType() is PINCH and self.panel.zoomable:
            with contained():
                self._current()
                self.plot_box.zoom_at(event.position(), max(1 + event.value(), 0.1))
            return True
        return bool(super().viewportEvent(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        across, down = (way, 0) if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else (0, way)
        if way and self.panel.scroll(across, down):
            self.advance()
        else:
            event.ignore()

    @contained()
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Mouse:
            self._current().hover(np.array([event.x(), event.y()], dtype=float))
        self._header.menu.popup(event.globalPos())

    def _current(self) -> Panel:
        """A panel answers the pointer from its last picture, so that must be of the present scene."""
        if self._outdated:
            self.viewport().repaint()
        return self.panel

    def _drawn_range(self) -> DrawnRange | None:
        """Return what the plot shows and where, or None if there is nothing to pan or zoom."""
        box = self.panel.shown_box() if self.panel.zoomable else None
        if box is None:
            return None
        if self.panel.axes is None:
            return DrawnRange(box, QRectF(self.rect()), has_axes=False)
        return DrawnRange(box, self.panel.axes.rect)


def _pixel(event: QSinglePointEvent) -> Array:
    return np.array([event.position().x(), event.position().y()])
