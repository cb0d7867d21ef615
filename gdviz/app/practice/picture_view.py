"""A PictureView shows a Picture, and tells where in it the pointer is dragged."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.painted import Painted, pixel_of
from gdviz.core.base.arrays import Array
from gdviz.marks.picture import Picture
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.canvas.geometry import corners, inside
from gdviz.render.picture import draw_picture
from gdviz.render.plots.axes import Axes

# This is given the point that is pressed, and returns what to call with each point of the drag.
Press = Callable[[Array], Callable[[Array], object]]


class PictureView(Painted):
    def __init__(self, on_release: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.picture: Picture | None = None
        self.axes: Axes | None = None  # They are as they were last painted.
        self._on_press: Press | None = None
        self._on_move: Callable[[Array], object] | None = None
        self._on_release = on_release
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_picture(self, picture: Picture | None, on_press: Press | None = None) -> None:
        self.picture, self._on_press = picture, on_press
        self.setAccessibleName(picture.description if picture else "")
        self.setCursor(Qt.CursorShape.CrossCursor if on_press else Qt.CursorShape.ArrowCursor)
        self.update()

    def draw(self, canvas: Canvas) -> None:
        if self.picture:
            area = canvas.bounds.adjusted(0, canvas.em / 3, -canvas.em / 2, -canvas.em / 4)
            self.axes = draw_picture(canvas, area, self.picture).axes

    @contained()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() is Qt.MouseButton.LeftButton
        if is_left and self._on_press and self.axes and inside(pixel_of(event), self.axes.rect):
            self._on_move = self._on_press(self.axes.to_data(pixel_of(event)))
            self.mouseMoveEvent(event)

    @contained()
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._on_move and self.axes:
            self._on_move(self.axes.to_data(np.clip(pixel_of(event), *corners(self.axes.rect, 0))))

    @contained()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._on_move and event.button() is Qt.MouseButton.LeftButton:
            self._on_move = None
            self._on_release()
