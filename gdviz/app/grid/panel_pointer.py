"""This module asks a panel what the pointer means, and carries out the actions that it answers with."""

import math
from typing import NamedTuple, assert_never

import numpy as np

from gdviz.analysis.frame import Pointed
from gdviz.app.grid.plot_box import DrawnRange
from gdviz.app.state.workspace import Workspace
from gdviz.core.base.arrays import Array
from gdviz.core.geometry.box import Box
from gdviz.marks import gestures
from gdviz.marks.gestures import Action, Cursor, Drag, Hover, Spot
from gdviz.render.canvas.geometry import inside
from gdviz.render.marks.easel import Pane
from gdviz.render.marks.tables.scrolling import ScrollBar, Scrolling
from gdviz.render.renderer import Renderer
from gdviz.scene.view import PanelName


class HeldDrag(NamedTuple):
    """A HeldDrag is under way. It keeps the pane as it was at the press, since the axes may move."""

    drag: Drag
    pane: Pane


class PanelPointer:
    """A PanelPointer works in the pixels of one panel. The renderer must be up to date before each call."""

    def __init__(self, workspace: Workspace, name: PanelName, renderer: Renderer) -> None:
        self._workspace, self._name = workspace, name
        self._renderer, self._panel = renderer, renderer.panel
        self._held: HeldDrag | None = None
        self._held_bar: ScrollBar | None = None
        self._part = 0  # The pointer was last over this plot, which is the one that zooms.

    @property
    def is_dragging(self) -> bool:
        return self._held is not None or self.is_scrolling

    @property
    def is_scrolling(self) -> bool:
        """Tell whether a table's scroll bar is being dragged."""
        return self._held_bar is not None

    @property
    def pane(self) -> Pane | None:
        """Return the pane that the pointer was last over, or None if the panel is blank."""
        panes = self._renderer.panes
        return panes[min(self._part, len(panes) - 1)] if panes else None

    def hover(self, pixel: Array) -> Cursor:
        """Point at whatever is under a pixel, and return the cursor for it."""
        pane, hover = self._pane_under(pixel), Hover()
        self._scrolling.is_under_pointer = True
        if pane:
            hover = self._panel.hover(self._workspace.frame, pane.room, _spot(pane, pixel))
        self._workspace.pointer.point_at(hover.pointed)
        return hover.cursor

    def leave(self) -> None:
        self._scrolling.is_under_pointer = False
        self._workspace.pointer.point_at(Pointed())

    def press(self, pixel: Array) -> None:
        """Begin a drag, if the panel has one at this pixel."""
        self._held_bar = self._scrolling.bar_at(pixel)
        if self._held_bar:
            return
        pane = self._pane_under(pixel)
        if pane is None:
            return
        if drag := self._panel.grab(self._workspace.frame, pane.room, _spot(pane, pixel)):
            self._held = HeldDrag(drag, pane)
            for action in drag.at_once:
                self._perform(action)

    def drag_to(self, pixel: Array) -> None:
        if self._held_bar:
            self._held_bar.drag_to(pixel)
        elif held := self._held:
            for action in held.drag.on_move(_spot(held.pane, pixel)):
                self._perform(action)

    def release(self) -> None:
        self.let_go()
        self._workspace.end_drag()
        self._workspace.viewpoints.come_to_rest()

    def let_go(self) -> None:
        """Forget the drag. Something other than the pointer may have ended it."""
        self._held = self._held_bar = None

    def scroll(self, across: int, down: int) -> bool:
        """Scroll by so many columns and rows, and tell whether the panel is one that scrolls."""
        self._scrolling.move_by(across, down)
        return self._scrolling.has_table

    def nudge_guess(self, right: float, up: float) -> None:
        """Move the guess by these shares of the plot's height, as the keyboard does."""
        if (pane := self.pane) and self._panel.nudge_guess:
            ems = np.array([right, up]) * pane.room.height
            self._workspace.playhead.set_guess(self._panel.nudge_guess(self._workspace.frame, pane.room, ems))

    # The camera

    def drawn_range(self) -> DrawnRange | None:
        """Return what the plot shows and where, or None if there is nothing to pan or zoom."""
        pane = self.pane
        if pane is None or not self._panel.is_zoomable:
            return None
        return DrawnRange(pane.axes.box, pane.axes.rect, has_axes=pane.space is None)

    def look_at(self, box: Box, is_stretch: bool) -> None:
        """Turn the camera to a box of positions, unless the panel refuses it."""
        if allowed := self._panel.box_for_zoom(self._workspace.frame, box):
            self._workspace.viewpoints.zoom_to(self._name, allowed, is_stretch, self._part)

    def set_limits(self, limits: Box) -> None:
        """Turn the camera to limits that the user has typed. Raises InputError if they are impossible."""
        box = self._panel.box_for_limits(self._workspace.frame, limits)
        self._workspace.viewpoints.zoom_to(self._name, box, stretch=True, part=self._part)

    @property
    def _scrolling(self) -> Scrolling:
        """Return how the panel's table is scrolled. A blank panel has nothing to scroll."""
        return Scrolling.kept_in(pane.room.memory) if (pane := self.pane) else Scrolling()

    def _pane_under(self, pixel: Array) -> Pane | None:
        """Note which plot a pixel is nearest to, and return its pane if the pixel is inside its axes."""
        panes = self._renderer.panes
        if not panes:
            return None
        pane = min(panes, key=lambda pane: math.dist((pane.area.center().x(), pane.area.center().y()), pixel))
        self._part = pane.room.part
        return pane if inside(pixel, pane.axes.rect) else None

    def _perform(self, action: Action) -> None:
        workspace = self._workspace
        match action:
            case gestures.Edit(change):
                workspace.preview(change)
            case gestures.GoToStep(step):
                self.leave()
                workspace.playhead.go_to(step)
            case gestures.Answer(theta, reveals):
                self.leave()
                workspace.playhead.set_guess(theta)
                if reveals:
                    workspace.playhead.reveal()
            case gestures.HoldView(box):
                if not workspace.is_dragging:
                    workspace.viewpoints.zoom_to(self._name, box)
            case gestures.KeepAddingPoints():
                workspace.pointer.set_adds_points(True)
            case gestures.Turn(angles):
                workspace.viewpoints.turn(angles, goes_on=True)
            case gestures.AimProbe(angle):
                self.leave()
                workspace.pointer.aim_probe(angle)
            case _:
                assert_never(action)


def _spot(pane: Pane, pixel: Array) -> Spot:
    row = Scrolling.kept_in(pane.room.memory).row_at(pixel)
    return Spot(pane.axes.to_data(pixel), np.array(pane.axes.to_round_data(pixel)), row)
