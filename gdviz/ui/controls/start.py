"""The start: one field for each θ."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel

from gdviz.editing import edits
from gdviz.files.tables.typed import parse_number
from gdviz.i18n import tr
from gdviz.state.workspace import Workspace
from gdviz.text.numbers import indexed
from gdviz.ui.controls.section import Section
from gdviz.ui.widgets.basics import Note, column, label
from gdviz.ui.widgets.field import Field


class StartSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fields: list[Field] = []
        self._labels: list[QLabel] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        hint = Note()
        hint.say(tr("or drag the ring on the map"))
        self.setLayout(column(label(tr("Start"), "heading"), self._grid, hint))

    def refresh(self) -> None:
        run = self.workspace.analysis.run
        for j in range(len(self.fields), len(run.start)):
            self._add_field(j)
        for j, (name, field) in enumerate(zip(self._labels, self.fields, strict=True)):
            name.setVisible(j < len(run.start))
            field.setVisible(j < len(run.start))
            if j < len(run.start):
                field.display_number(float(run.start[j]))
                field.setEnabled(bool(run.objective.free[j]))

    def _add_field(self, j: int) -> None:
        name = indexed("θ", j)
        self._labels.append(label(name))
        self.fields.append(Field(tr("Start of {name}", name=name), partial(self._take, j)))
        self._grid.addWidget(self._labels[j], j // 2, 2 * (j % 2))
        self._grid.addWidget(self.fields[j], j // 2, 2 * (j % 2) + 1)
        if j:
            self.setTabOrder(self.fields[j - 1], self.fields[j])

    def _take(self, j: int, text: str) -> None:
        if j < self.workspace.scene.size:
            self.workspace.edit(
                lambda: edits.with_start_at(self.workspace.analysis, [j], [parse_number(text)])
            )
