"""The column of controls, and the strip that stands in for it when presenting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from gdviz.app.controls.alpha import AlphaSection
from gdviz.app.controls.course import CourseSection
from gdviz.app.controls.data import DataSection
from gdviz.app.controls.method import MethodSection
from gdviz.app.controls.model import ModelSection
from gdviz.app.controls.runs import RunsSection
from gdviz.app.controls.scaling import ScalingSection
from gdviz.app.controls.section import Section
from gdviz.app.controls.start import StartSection
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import CommandButton
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.scene.scene import Scene


class ControlCard(QScrollArea):
    def __init__(self, layout: QLayout, *sections: Section) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._sections = sections
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content: QWidget = boxed(layout)
        content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(content)

    def refresh(self) -> None:
        if not self.isHidden():
            for section in self._sections:
                if section.follows_drags or not section.workspace.dragging:
                    section.refresh()


class Sidebar(ControlCard):
    def __init__(
        self, workspace: Workspace, editor: Editor, commands: Commands, take_data: Callable[[Scene], object]
    ) -> None:
        data = DataSection(workspace, editor, commands, take_data)
        scaling = ScalingSection(workspace, editor)
        alpha = AlphaSection(workspace)
        start = StartSection(workspace)
        runs = RunsSection(workspace, commands)
        course, model = CourseSection(workspace, editor), ModelSection(workspace, commands)
        method, check = MethodSection(workspace), CommandButton(commands, "check")
        in_sight, folded = (data, scaling, alpha, start, runs), (course, model, method)
        layout = column(*in_sight, check, column(*folded), None, gap=0.7, margin=0.75)
        super().__init__(layout, *in_sight, *folded)
        sized(self, 17.5)
        self.data, self.scaling, self.alpha, self.start, self.check = data, scaling, alpha, start, check
        self.course, self.model, self.method = self.folded = folded
        for fold in folded:
            fold.fold.clicked.connect(partial(self._show_soon, fold))

    def ask_for_length(self) -> None:
        if not self.method.fold.isChecked():
            self.method.fold.click()
        self.method.length.setFocus()

    def _show_soon(self, section: Section, *_: object) -> None:
        def show() -> None:
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # it has only just grown
            self.ensureWidgetVisible(section, 0, 0)

        QTimer.singleShot(0, self, show)


class WhatIf(ControlCard):
    def __init__(self, workspace: Workspace) -> None:
        alpha, start = AlphaSection(workspace, brief=True), StartSection(workspace)
        super().__init__(row(alpha, column(start, None), gap=3, margin=0.45), alpha, start)
        self.alpha = alpha
        sized(self, height=7.9)
