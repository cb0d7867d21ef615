"""This module has the strip of controls that stands in for the sidebar while presenting."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from gdviz.app.controls.alpha import AlphaSection
from gdviz.app.controls.section import Section
from gdviz.app.controls.settings import (
    BatchChoice,
    DegreeSlider,
    LossChoice,
    PenaltySlider,
    RuleChoice,
    ScalingChoice,
)
from gdviz.app.controls.sidebar import ControlCard
from gdviz.app.controls.start import StartSection
from gdviz.app.state.work_keeper import WorkKeeper
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import label
from gdviz.app.widgets.layout import column, row
from gdviz.lessons.controls import NEED_NO_DATA, controls_of
from gdviz.lessons.page import Control

TALL, LOW = 7.9, 4.9  # The strip is so many ems high, with α or the start and without them.


class _Titled(Section):
    """A _Titled section is a list of choices under its name."""

    def __init__(
        self, workspace: Workspace, choice: ScalingChoice | LossChoice | RuleChoice | BatchChoice
    ) -> None:
        super().__init__(workspace)
        self.choice = choice
        self.setLayout(column(label(choice.accessibleName(), "heading"), choice))

    def refresh(self) -> None:
        self.choice.refresh()


class WhatIfStrip(ControlCard):
    """A WhatIfStrip offers the controls that the page is about, side by side."""

    def __init__(self, workspace: Workspace, keeper: WorkKeeper) -> None:
        self._workspace, self._keeper = workspace, keeper
        self._wanted: tuple[Control, ...] = ()
        self.alpha = AlphaSection(workspace, brief=True)
        self.sections: dict[Control, Section] = {
            Control.ALPHA: self.alpha,
            Control.SCALING: _Titled(workspace, ScalingChoice(workspace)),
            Control.LOSS: _Titled(workspace, LossChoice(workspace)),
            Control.METHOD: _Titled(workspace, RuleChoice(workspace)),
            Control.BATCH: _Titled(workspace, BatchChoice(workspace)),
            Control.DEGREE: DegreeSlider(workspace),
            Control.PENALTY: PenaltySlider(workspace),
            Control.START: StartSection(workspace),
        }
        layout = row(gap=2, margin=0.45)
        for section in self.sections.values():
            section.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.addWidget(section, stretch=1, alignment=Qt.AlignmentFlag.AlignTop)
        super().__init__(layout, sections=())

    def refresh(self) -> None:
        if self.isHidden():
            self._wanted = ()
            return
        work = self._keeper.work
        # Outside a lesson the page is the very scene that the controls change, so they are chosen only once.
        if work.place or not self._wanted:
            self._wanted = controls_of(work.page)
        # A what-if may have put a function in the place of the page's data.
        has_data = self._workspace.scene.fit is not None
        offered = [each for each in self._wanted if has_data or each in NEED_NO_DATA]
        for control, section in self.sections.items():
            section.setVisible(control in offered)
            if control in offered:
                section.refresh()
        is_tall = Control.ALPHA in offered or Control.START in offered
        self.setFixedHeight(round((TALL if is_tall else LOW) * self.font().pixelSize()))
