"""The column of controls, and its small cousin for presenting."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QSizePolicy, QWidget

from gdviz.scene.scene import Scene
from gdviz.ui.commands import Commands
from gdviz.ui.controls.alpha import AlphaSection
from gdviz.ui.controls.data import DataSection
from gdviz.ui.controls.method import MethodSection
from gdviz.ui.controls.runs import RunsSection
from gdviz.ui.controls.scaling import ScalingSection
from gdviz.ui.controls.section import Section
from gdviz.ui.controls.start import StartSection
from gdviz.ui.controls.widgets import boxed, column, sized
from gdviz.ui.workspace import Workspace


class ControlCard(QScrollArea):
    def __init__(self, *sections: Section) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._sections = sections
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content: QWidget = boxed(column(*sections, None, gap=0.85, margin=0.75))
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(content)
        sized(self, 17.5)

    def refresh(self) -> None:
        if not self.isHidden():
            for section in self._sections:
                section.refresh()


class Sidebar(ControlCard):
    def __init__(
        self, workspace: Workspace, commands: Commands, take_data: Callable[[Scene], object]
    ) -> None:
        data, scaling = DataSection(workspace, commands, take_data), ScalingSection(workspace)
        alpha, start = AlphaSection(workspace), StartSection(workspace)
        runs, method = RunsSection(workspace, commands), MethodSection(workspace)
        super().__init__(data, scaling, alpha, start, runs, method)
        self.data, self.scaling, self.alpha, self.start, self.method = data, scaling, alpha, start, method
        method.fold.clicked.connect(lambda: QTimer.singleShot(0, self, self._show_method))

    def _show_method(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # it has only just grown
        self.ensureWidgetVisible(self.method, 0, 0)


class WhatIf(ControlCard):
    def __init__(self, workspace: Workspace) -> None:
        alpha, start = AlphaSection(workspace), StartSection(workspace)
        super().__init__(alpha, start)
        self.alpha = alpha
        sized(self, 19.5, 15.5)
