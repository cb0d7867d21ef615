"""The panels on screen."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gdviz.app.grid.arrangement import arrange_page
from gdviz.app.grid.body_view import BodyView
from gdviz.app.grid.panel_view import PanelView
from gdviz.app.grid.plot_box import Zoom
from gdviz.app.panels import PANELS
from gdviz.app.plots.descent_panel import DescentPanel
from gdviz.app.plots.panel import Panel
from gdviz.app.state.workspace import Workspace
from gdviz.app.system.safety_net import contained
from gdviz.app.widgets.commands import Commands, Entry
from gdviz.i18n import tr
from gdviz.lessons.page import Layout
from gdviz.lessons.slide import Slide
from gdviz.render.theme.style import Style
from gdviz.scene.cameras import Angles
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import PanelName
from gdviz.text.typesetting.markup import Text


class PanelGrid(QWidget):
    def __init__(
        self, workspace: Workspace, commands: Commands, more: Callable[[Panel], list[Entry]]
    ) -> None:
        """`more` gives the entries that end each panel's menu."""
        super().__init__()
        self._workspace, self._commands, self._more = workspace, commands, more
        self._style = Style()
        self._made: dict[PanelName, PanelView] = {}  # kept while hidden, since a click on one may hide it
        self.views: dict[PanelName, PanelView] = {}
        self.body = BodyView()
        self.body.setParent(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Panels"))

    def refresh(self, style: Style) -> None:
        self._style = style
        places, body = arrange_page(self._workspace.scene, self.body.slide, self.rect(), style)
        self.body.setGeometry(body or QRect())
        self.body.setVisible(body is not None)
        for name in self.views.keys() - places.keys():
            if self.views[name].isAncestorOf(self.focusWidget()):
                self.setFocus()
            self.views[name].hide()
        for name in places.keys() - self._made.keys():
            self._made[name] = PanelView(PANELS[name](self._workspace), self._commands, self._more, self)
        self.views = {name: self._made[name] for name in places}
        for name, view in self.views.items():
            view.panel.neighbours = tuple(places)
            view.setGeometry(places[name])
            view.refresh(style)
            view.show()

    def show_slide(self, slide: Slide[Text] | None) -> None:
        before = self.body.slide
        self.body.show_slide(slide)
        if _shape(slide) != _shape(before):
            self.refresh(self._style)

    def advance(self) -> None:
        for view in self.views.values():
            view.advance()

    def reframe(self, name: PanelName) -> None:
        if view := self.views.get(name):
            view.refresh(self._style)

    def move_camera(self, zoom: Zoom, right: float, up: float) -> None:
        """From the keyboard. In a quiz the arrows move the guess, and on the surface they turn it."""
        view, workspace, panning = self._steered(), self._workspace, zoom == (1, 1)
        if view is None:
            return
        panels = (each.panel for each in (view, *self.views.values()))
        asking = next((panel for panel in panels if isinstance(panel, DescentPanel)), None)
        if panning and workspace.playhead.quiz is Quiz.ASK and asking:
            asking.nudge_guess(np.array([right, up]) / 5)
        elif panning and view.panel.name is PanelName.SURFACE:
            workspace.viewpoints.turn(workspace.viewpoints.angles.turned(100 * right, 50 * up))
        else:
            view.plot_box.move_camera(zoom, right, up)

    def ask_for_limits(self) -> None:
        if view := self._steered():
            view.ask_for_limits()

    def reset_cameras(self) -> None:
        self._workspace.viewpoints.reset(*PanelName)
        self._workspace.viewpoints.turn(Angles())

    @contained()
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh(self._style)

    def _steered(self) -> PanelView | None:
        """The plot that the keys act on: the one under the pointer, the focused one, or the last above."""
        plots = [view for view in reversed(self.views.values()) if view.panel.zoomable]
        return min(
            plots,
            key=lambda view: (not view.underMouse(), not view.hasFocus(), not view.panel.tall),
            default=None,
        )


def _shape(slide: Slide[Text] | None) -> Layout | None:
    return slide.layout if slide and slide.has_body else None
