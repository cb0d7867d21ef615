"""This module assembles the column of controls."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QWidget

from gdviz.app.controls.alpha import AlphaSection
from gdviz.app.controls.course import CourseSection
from gdviz.app.controls.data import DataSection
from gdviz.app.controls.method import MethodSection
from gdviz.app.controls.model import ModelSection
from gdviz.app.controls.runs import RunsSection
from gdviz.app.controls.scaling import ScalingSection
from gdviz.app.controls.section import Section
from gdviz.app.controls.start import StartFold
from gdviz.app.playback.asking import Asker
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton
from gdviz.app.widgets.card import ScrollingCard
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import column, sized
from gdviz.scene.scene import Scene


class ControlCard(ScrollingCard):
    """A ControlCard holds some sections, and refreshes them unless it is hidden.

    Its scroll bar lies over the content's margin, so nothing moves when that appears.
    """

    def __init__(self, layout: QLayout, sections: Sequence[Section]) -> None:
        super().__init__()
        self._sections = sections
        self.set_content(layout)
        if content := self.widget():  # It is never squashed.
            content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        across = self.horizontalScrollBar()
        across.rangeChanged.connect(lambda: across.setMaximum(0))  # It never scrolls sideways.

    def resizeEvent(self, event: QResizeEvent) -> None:
        if content := self.widget():
            content.setFixedWidth(self.maximumViewportSize().width())
        super().resizeEvent(event)

    def refresh(self) -> None:
        if not self.isHidden():
            for section in self._sections:
                if section.follows_drags or not section.workspace.is_dragging:
                    section.refresh()


class Sidebar(ControlCard):
    """The Sidebar is the column of controls beside the panels."""

    def __init__(
        self,
        workspace: Workspace,
        keeper: WorkKeeper,
        asker: Asker,
        commands: Commands,
        take_data: Callable[[Scene], object],
    ) -> None:
        self.data = DataSection(workspace, keeper, commands, take_data)
        self.scaling = ScalingSection(workspace, asker)
        self.alpha = AlphaSection(workspace)
        self.start = StartFold(workspace)
        upper = self.data, self.scaling, self.alpha, self.start, RunsSection(workspace, commands)

        self.course = CourseSection(workspace, keeper)
        self.model = ModelSection(workspace, commands)
        self.method = MethodSection(workspace)
        self.folded = self.course, self.model, self.method

        self.check = CommandButton(commands, "check")
        layout = column(*upper, self.check, column(*self.folded), None, gap=0.7, margin=0.75)
        super().__init__(layout, [*upper, *self.folded])
        sized(self, width=17.5)

    def ask_for_length(self) -> None:
        """Put the cursor in the field for the length of the run."""
        if not self.method.opener.isChecked():
            self.method.opener.click()
        self.method.length.setFocus()
        self._scroll_soon_to(self.method.length)

    def _scroll_soon_to(self, control: QWidget) -> None:
        def scroll() -> None:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # Its section has only just grown.
            self.ensureWidgetVisible(control, xmargin=0)

        QTimer.singleShot(0, self, scroll)
