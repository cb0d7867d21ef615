"""A PanelView is the widget that shows one panel, and passes it the pointer and the keys."""

from collections.abc import Callable

import numpy as np
from pyqtgraph import GraphicsView
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView, QWidget

from gdviz.app.dialogs.limits import LimitsDialog
from gdviz.app.grid.kept_layer import KeptLayer
from gdviz.app.grid.panel_header import PanelHeader
from gdviz.app.grid.panel_pointer import PanelPointer
from gdviz.app.grid.panel_symbols import PanelSymbols
from gdviz.app.grid.plot_box import NOTCH_ANGLE, DrawnRange, PlotBox
from gdviz.app.grid.slip_bar import SlipBar
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.commands import Commands, Entry
from gdviz.app.widgets.keys import BY_TAB
from gdviz.app.widgets.painted import pixel_of
from gdviz.core.base.arrays import Array
from gdviz.i18n import tr
from gdviz.marks.gestures import Cursor
from gdviz.panels.catalogue import PANELS
from gdviz.render.canvas.canvas import painting
from gdviz.render.canvas.changes import changed_rect, changed_region
from gdviz.render.canvas.geometry import grown
from gdviz.render.renderer import Placement, Renderer
from gdviz.render.theme.style import Style
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName

PINCH = Qt.NativeGestureType.ZoomNativeGesture
ROWS_A_NOTCH = 3
CLEAR = "#00000000"
CURSORS = {
    Cursor.ARROW: Qt.CursorShape.ArrowCursor,
    Cursor.CROSS: Qt.CursorShape.CrossCursor,
    Cursor.OPEN_HAND: Qt.CursorShape.OpenHandCursor,
    Cursor.POINTING_HAND: Qt.CursorShape.PointingHandCursor,
    Cursor.LEFT_AND_RIGHT: Qt.CursorShape.SizeHorCursor,
    Cursor.UP_AND_DOWN: Qt.CursorShape.SizeVerCursor,
}


class PanelView(GraphicsView):  # type: ignore[misc]
    """A PanelView keeps the renderer's still layer as pixels, and repaints only what changes above it."""

    def __init__(
        self,
        name: PanelName,
        workspace: Workspace,
        commands: Commands,
        more_entries: Callable[[PanelName], list[Entry]],
        parent: QWidget,
    ) -> None:
        super().__init__(parent, background=None)
        self.name, self.panel, self.style_ = name, PANELS[name], Style()
        self.renderer = Renderer(self.panel)
        self.pointer = PanelPointer(workspace, name, self.renderer)
        self._symbols = PanelSymbols(workspace, self.renderer, self)
        self.neighbours: tuple[PanelName, ...] = ()
        self._workspace = workspace
        self._still = KeptLayer()
        self._placement = Placement(self.style_, QRectF())
        self._scene: Scene | None = None  # This was the scene at the last refresh, if it had this panel.
        self._is_outdated = True  # If so, the renderer has not yet been shown the last edit.
        self._was_dragging = False
        self._unscrolled = QPointF()  # A fine wheel turns by less than a row at a time.
        self._was_tabbed_to = False
        self.setAccessibleName(tr(self.panel.menu_title))
        self.setAcceptDrops(False)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.plot_box = PlotBox(self._drawn_range, self.pointer.look_at)
        self.addItem(self.plot_box)
        self.header = PanelHeader(name, workspace, commands, more_entries, self.ask_for_limits, self)
        self.slip_bar = SlipBar(workspace, commands, self) if name is PanelName.CODE else None
        self._footer_height = 0

    def refresh(self, style: Style) -> None:
        """Redraw after an edit. That waits until Qt paints, since several edits often come together."""
        scene, is_dragging = self._workspace.scene, self._workspace.is_dragging
        self.style_, self._scene = style, scene if scene.shows_panel(self.name) else None
        if not is_dragging:
            self.header.fit(self.width(), style)
            self._footer_height = self.slip_bar.fit(self, style) if self.slip_bar else 0
        self._placement = Placement(
            style,
            QRectF(self.rect()),
            self.neighbours,
            self.header.taken_width,
            self.header.has_tabs_below,
            self._footer_height,
        )
        if is_dragging:
            self.advance()
        else:
            if self._was_dragging:  # A key, such as undo or PageDown, may have ended the drag.
                self.pointer.let_go()
            self._is_outdated = True
            self.viewport().update()
        self._was_dragging = is_dragging

    def put_away(self) -> None:
        """Hide the view, and forget its picture, which would be out of date when it is next shown."""
        self.hide()
        self.renderer.clear()
        self._still, self._scene, self._is_outdated = KeptLayer(), None, True

    def advance(self) -> None:
        """Redraw now, and have Qt repaint only what has changed."""
        if self.isHidden() or self._is_outdated:
            return
        still, moving = self.renderer.still, self.renderer.moving
        self._show_frame()
        if self.renderer.still is not still:
            self.viewport().update()
        elif self._workspace.frame.reshapes_cost:  # So much changes that a close fit would not pay.
            self.viewport().update(changed_rect(moving.strokes, self.renderer.moving.strokes))
        else:
            self.viewport().update(changed_region(moving.strokes, self.renderer.moving.strokes))

    def ask_for_limits(self) -> None:
        self._catch_up()
        if (pane := self.pointer.pane) and pane.plot:
            limits = pane.plot.scales.limits_of(pane.axes.box)
            LimitsDialog(
                self, self.panel.menu_title, pane.plot, limits, self.pointer.set_limits
            ).accepted_by_user()

    def _catch_up(self) -> None:
        """Show the renderer the last edit, since the pointer is answered from its picture."""
        if self._is_outdated:
            self._show_frame()

    @contained()
    def _show_frame(self) -> None:
        # Qt sends events even while the panels change, when the scene may no longer have this panel.
        if self._scene is not self._workspace.scene:
            return
        frame, self._is_outdated = self._workspace.frame, False
        self.renderer.show(frame, self._placement)
        if QAccessible.isActive():
            self.setAccessibleDescription(self.panel.why_empty(frame) or self.panel.describe(frame))

    def _drawn_range(self) -> DrawnRange | None:
        self._catch_up()
        return self.pointer.drawn_range()

    # Painting

    @contained()
    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the two layers. The scene's only item is the PlotBox, which has nothing to paint."""
        self._catch_up()
        with QPainter(self.viewport()) as painter:
            self._still.paint(painter, self.renderer.still, self.viewport())
            self.renderer.moving.paint(painter, event.region())
            if self._was_tabbed_to and self.hasFocus():
                with painting(painter, self.style_, QRectF(self.rect())) as canvas:
                    canvas.rectangle(grown(canvas.bounds, -1), CLEAR, canvas.theme.accent, canvas.em // 2)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event:
            self.refresh(self.style_)

    # The pointer and the keys

    @contained()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._catch_up()
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.button() is Qt.MouseButton.LeftButton and not is_shifted:
            self.pointer.press(pixel_of(event))
        may_pan = not self.pointer.is_dragging and event.button() is not Qt.MouseButton.RightButton
        if may_pan and self.plot_box.prepare_to_drag():
            super().mousePressEvent(event)

    @contained()
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().y() < 2 * self.style_.em:
            self.header.toggle_maximised()
        else:
            self.mousePressEvent(event)

    @contained()
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pointer.is_dragging:
            self.pointer.drag_to(pixel_of(event))
            if self.pointer.is_scrolling:  # That changes nothing in the workspace, which would redraw.
                self.advance()
        elif event.buttons():
            super().mouseMoveEvent(event)
        else:
            self._hover(pixel_of(event))

    @contained()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.pointer.is_dragging and event.button() is Qt.MouseButton.LeftButton:
            self.pointer.release()
            self._hover(pixel_of(event))  # What was dragged is now under the pointer.
        elif self.scene().clickEvents:
            super().mouseReleaseEvent(event)

    @contained()
    def leaveEvent(self, event: QEvent) -> None:
        if not self.header.menu.isVisible():  # "Delete this point" needs the point.
            self.pointer.leave()

    @contained()
    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = QPointF(event.angleDelta()) / NOTCH_ANGLE
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._unscrolled -= QPointF(notches.y(), notches.x())
        else:
            self._unscrolled -= QPointF(notches.x(), ROWS_A_NOTCH * notches.y())
        whole = self._unscrolled.toPoint()
        self._unscrolled -= whole
        if not self._scroll(whole.x(), whole.y()):
            self.plot_box.follow_wheel(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() is PINCH and self.panel.is_zoomable:
            with contained():
                self.plot_box.zoom_at(event.position(), max(1 + event.value(), 0.1))
            return True
        return bool(super().viewportEvent(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._was_tabbed_to = event.reason() in BY_TAB
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._symbols.leave()
        self.viewport().update()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Let Tab go through the panel's symbols before it leaves the panel."""
        if self.hasFocus() and self.isVisible() and not self._is_outdated and self._symbols.tab(forwards):
            return True
        return bool(super().focusNextPrevChild(forwards))

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        across, down = (way, 0) if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else (0, way)
        if not (way and self._scroll(across, down)):
            event.ignore()

    @contained()
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Mouse:
            self._hover(np.array([event.x(), event.y()], dtype=float))
        self.header.menu.popup(event.globalPos())

    def _hover(self, pixel: Array) -> None:
        self._catch_up()
        if not self._is_outdated and self._scene is self._workspace.scene:
            is_on_a_symbol = self._symbols.hover(QPointF(*pixel.tolist()))
            self.viewport().setCursor(CURSORS[Cursor.ARROW if is_on_a_symbol else self.pointer.hover(pixel)])

    def _scroll(self, across: int, down: int) -> bool:
        self._catch_up()
        scrolls = self.pointer.scroll(across, down)
        if scrolls:
            self.advance()
        return scrolls
