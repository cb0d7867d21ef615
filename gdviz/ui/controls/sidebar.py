"""The column of controls, and the strip that stands in for it when presenting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from gdviz.scene.scene import Scene
from gdviz.state.editor import Editor
from gdviz.state.workspace import Workspace
from gdviz.ui.controls.alpha import AlphaSection
from gdviz.ui.controls.course import CourseSection
from gdviz.ui.controls.data import DataSection
from gdviz.ui.controls.method import MethodSection
from gdviz.ui.controls.model import ModelSection
from gdviz.ui.controls.runs import RunsSection
from gdviz.ui.controls.scaling import ScalingSection
from gdviz.ui.controls.section import Section
from gdviz.ui.controls.start import StartSection
from gdviz.ui.widgets.basics import boxed, column, row, sized
from gdviz.ui.widgets.commands import Commands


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
        data, scaling = DataSection(workspace, commands, take_data), ScalingSection(workspace, editor)
        alpha, start = AlphaSection(workspace), StartSection(workspace)
        runs, method = RunsSection(workspace, commands), MethodSection(workspace)
        course = CourseSection(workspace, editor)
        self.model = model = ModelSection(workspace, commands)
        sections = data, scaling, alpha, start, runs, course, model, method
        super().__init__(
            column(*sections[:-3], column(course, model, method), None, gap=0.55, margin=0.75), *sections
        )
        sized(self, 17.5)
        self.data, self.scaling, self.alpha, self.start, self.method = data, scaling, alpha, start, method
        self.runs, self.course = runs, course
        for fold in (course, model, method):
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
