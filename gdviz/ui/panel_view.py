"""The widget that shows a panel and passes it the pointer. pyqtgraph does the panning and zooming."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from pyqtgraph import GraphicsView, ViewBox, setConfigOption
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView, QMenu, QPushButton, QWidget

from gdviz.core.arrays import Array
from gdviz.core.box import Box
from gdviz.i18n import tr
from gdviz.scene import edits
from gdviz.scene.page import Camera
from gdviz.scene.scene import PanelName
from gdviz.ui.commands import Command, Commands, Entry
from gdviz.ui.controls.widgets import CommandButton, button, row
from gdviz.ui.panels import PANELS
from gdviz.ui.plot.canvas import Canvas
from gdviz.ui.plot.panel import Drag, Panel
from gdviz.ui.safety_net import contained
from gdviz.ui.style import Style

setConfigOption("mouseRateLimit", 0)  # Qt already merges pointer moves; dropping more loses the last one


class PanelView(GraphicsView):  # type: ignore[misc]
    """The still layer is the view's cached background; the moving layer is its foreground."""

    def __init__(
        self, panel: Panel, commands: Commands, more: Callable[[Panel], list[Entry]], parent: QWidget
    ) -> None:
        super().__init__(parent, background=None)
        self.panel, self.style_, self._commands, self._more = panel, Style(), commands, more
        self._workspace = panel.workspace
        self._drag: Drag | None = None
        self._wheel = QPointF()
        self._tabbed_to = False
        self._ground: object = None  # what the cached background shows, during a drag
        self.setAccessibleName(tr(panel.menu_title))
        self.setAcceptDrops(False)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        # The ViewBox only ever spans the unit square, so no range of ours can upset it.
        self._gestures = ViewBox(enableMenu=False, defaultPadding=0)
        self._gestures.setFlag(self._gestures.GraphicsItemFlag.ItemHasNoContents)
        self._gestures.sigRangeChangedManually.connect(self._follow_gesture)
        self.addItem(self._gestures)
        self._build_header()

    def refresh(self, style: Style) -> None:
        """Redraw after an edit."""
        dragging = self._workspace.dragging
        ground = (
            (self.panel.ground(), self._workspace.cameras.get(self.panel.name), style, self.size())
            if dragging
            else None
        )
        if ground is None or ground != self._ground:
            self.resetCachedContent()
        self.style_, self._ground = style, ground
        if not dragging:
            self._fit_header()
        self.viewport().update()

    def advance(self) -> None:
        """Redraw the moving layer."""
        if self.panel.outgrown():
            self.refresh(self.style_)
        else:
            self.viewport().update(self.panel.moving_area().toAlignedRect())

    def move_camera(self, zoom: float, right: float, up: float) -> None:
        if self.panel.axes:
            box = self.panel.axes.box
            moved = Box.centred(box.centre + box.size * [right, up], box.size / zoom)
            self.panel.axes = self.panel.axes.showing(
                moved
            )  # the next gesture may come before the next frame
            self._workspace.set_camera(self.panel.name, Camera(self.panel.name, moved, zoomed=True))

    # Painting

    def drawBackground(self, painter: QPainter, _rect: QRectF) -> None:
        painter.fillRect(self.rect(), self.style_.theme.window)
        with contained():
            self.panel.paint_still(Canvas(painter, self.style_, QRectF(self.rect())))

    def drawForeground(self, painter: QPainter, _rect: QRectF) -> None:
        canvas = Canvas(painter, self.style_, QRectF(self.rect()))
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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left, shifted = (
            event.button() is Qt.MouseButton.LeftButton,
            event.modifiers() & Qt.KeyboardModifier.ShiftModifier,
        )
        if left and not shifted:
            self._drag = self.panel.grab(_pixel(event))
        if not self._drag and event.button() is not Qt.MouseButton.RightButton and self._arm_gestures():
            super().mousePressEvent(event)
        self.advance()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().y() < 2 * self.style_.em:
            self._toggle_maximised()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._workspace.ghost = None
            self._drag(_pixel(event))
        elif event.buttons():
            super().mouseMoveEvent(event)
        else:
            self.viewport().setCursor(self.panel.hover(_pixel(event)) or Qt.CursorShape.ArrowCursor)
        self.advance()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.button() is Qt.MouseButton.LeftButton:
            self._drag = None
            self._workspace.commit()
        elif self.scene().clickEvents:
            super().mouseReleaseEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._menu.isVisible():  # "Delete this point" needs the point
            self.panel.hover(None)
            self.advance()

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
        elif self._arm_gestures():
            super().wheelEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        across = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if way and self.panel.scroll(way * across, way * (not across)):
            self.advance()
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Mouse:
            self.panel.hover(np.array([event.x(), event.y()], dtype=float))
        self._menu.popup(event.globalPos())

    def _arm_gestures(self) -> bool:
        if not (self.panel.zoomable and self.panel.axes):
            return False
        self._gestures.setGeometry(self.panel.axes.rect)
        self._gestures.setRange(xRange=(0, 1), yRange=(0, 1), padding=0)
        self._gestures.updateMatrix()
        return True

    def _follow_gesture(self) -> None:
        view = self._gestures.targetRect()
        self.move_camera(1 / view.width(), view.center().x() - 0.5, view.center().y() - 0.5)
        self._arm_gestures()

    # The header's buttons and the menu

    def _build_header(self) -> None:
        panel, workspace = self.panel, self._workspace
        self._menu: QMenu = self._commands.menu("", self._menu_entries, self)
        self._reset = button(tr("Reset view"), lambda: workspace.set_camera(panel.name, None), "link")
        self._restore = button(tr("Show all panels"), self._toggle_maximised, "link")
        self._tabs = {
            name: button(tr(PANELS[name].menu_title), partial(self._swap_for, name), "tab", checkable=True)
            for name in panel.alternatives
        }
        self._own = [CommandButton(self._commands, name, "tab") for name in panel.buttons]
        more = button("⋯", lambda: None, "tab", tip=tr("Options of this panel"))
        more.setMenu(self._menu)
        self._header = QWidget(self)
        self._header.setLayout(row(self._reset, self._restore, *self._own, *self._tabs.values(), more, gap=0))

    def _fit_header(self) -> None:
        """Buttons that would crowd out the title stay in the menu."""
        scene, em = self._workspace.scene, self.style_.em
        camera = self._workspace.cameras.get(self.panel.name)
        wanted: list[tuple[list[QPushButton], bool]] = [
            ([self._restore], scene.maximised is not None),
            ([self._reset], camera is not None and camera.zoomed),
            ([*self._tabs.values()], not self.style_.presenting),
            ([*self._own], not self.style_.presenting),
        ]
        room = self.width() - 10.5 * em
        for buttons, shown in wanted:
            width = sum(each.sizeHint().width() for each in buttons)
            fits = shown and width <= room
            room -= width * fits
            for each in buttons:
                each.setVisible(fits)
        for name, tab in self._tabs.items():
            tab.setChecked(name is self.panel.name)
        self._header.setVisible(not self.style_.presenting)
        self._header.adjustSize()
        self._header.move(
            self.width() - self._header.width() - em // 2, round(1.2 * em) - self._header.height() // 2
        )
        self.panel.buttons_width = 0 if self.style_.presenting else self._header.width()

    def _menu_entries(self) -> Iterator[Entry]:
        workspace, name = self._workspace, self.panel.name
        yield from (*self.panel.options, "-")
        for other in self.panel.alternatives:
            yield Command(
                tr(PANELS[other].menu_title),
                partial(self._swap_for, other),
                checked=partial(name.__eq__, other),
            )
        yield "-"
        if self.panel.zoomable:
            yield Command(tr("Reset view"), lambda: workspace.set_camera(name, None))
        yield Command(
            tr("Maximise"), self._toggle_maximised, checked=lambda: workspace.scene.maximised is name
        )
        yield Command(
            tr("Hide"), lambda: workspace.edit(lambda: edits.with_panel(workspace.scene, name, False))
        )
        yield from ("-", *self._more(self.panel))

    def _swap_for(self, other: PanelName) -> None:
        self._workspace.edit(lambda: edits.with_panel_swapped(self._workspace.scene, self.panel.name, other))

    def _toggle_maximised(self) -> None:
        self._workspace.set(maximised=None if self._workspace.scene.maximised else self.panel.name)


def _pixel(event: QMouseEvent) -> Array:
    return np.array([event.position().x(), event.position().y()])
