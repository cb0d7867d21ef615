"""A slider whose whole track can be painted, and which jumps to a click."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.painted import Painted
from gdviz.render.canvas.canvas import Canvas

Stretch = tuple[float, float, str]  # from, to, colour


class Track(Painted):
    """Positions are shares of its length."""

    def __init__(self, name: str, move: Callable[[float], object], release: Callable[[], object]) -> None:
        super().__init__()
        self._move, self._release = move, release
        self.share = 0.0
        self.held = False
        self.key_step = 0.02
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def stretches(self) -> Sequence[Stretch]:
        return [(0.0, 1.0, self.style_.theme.border), (0.0, self.share, self.style_.theme.runs[0])]

    def show_share(self, share: float) -> None:
        self.share = min(max(share, 0.0), 1.0)
        self.update()

    def move_knob(self, share: float) -> None:
        """Where nothing else has changed."""
        before, self.share, em = self.share, min(max(share, 0.0), 1.0), self.style_.em
        left, right = sorted(round(self.x_of(each)) for each in (before, self.share))
        self.update(left - em, 0, right - left + 2 * em, self.height())

    def x_of(self, share: float) -> float:
        margin = 0.75 * self.style_.em
        return margin + share * (self.width() - 2 * margin)

    def draw(self, canvas: Canvas) -> None:
        em, theme, y = canvas.em, canvas.theme, min(0.85 * canvas.em, self.height() / 2)
        for start, stop, colour in self.stretches():
            canvas.rectangle(
                QRectF(self.x_of(start), y - em / 4, self.x_of(stop) - self.x_of(start), em / 2), colour
            )
        knob = np.array([self.x_of(self.share), y])
        canvas.markers(knob, 0.95 * em, theme.accent if self.hasFocus() else theme.card, theme.ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.held = event.button() is Qt.MouseButton.LeftButton
        self.mouseMoveEvent(event)

    @contained()
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.held:
            share = (event.position().x() - self.x_of(0)) / max(self.x_of(1) - self.x_of(0), 1)
            self._move(min(max(share, 0.0), 1.0))

    @contained()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.held = False
        self._release()

    @contained()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key())):
            self._move(min(max(self.share + self.key_step * way, 0.0), 1.0))
            self._release()
        else:
            super().keyPressEvent(event)
