"""The start: one field for each θ."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel

from gdviz.editing import edits
from gdviz.files.tables.typed import parse_number
from gdviz.i18n import tr
from gdviz.state.workspace import Workspace
from gdviz.text.names import Names
from gdviz.ui.controls.section import Section
from gdviz.ui.widgets.basics import Note, column, label, row
from gdviz.ui.widgets.field import Field


class StartSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fields: list[Field] = []
        self._labels: list[QLabel] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        hint = Note()
        hint.say(tr("or drag the ring"))
        self.setLayout(column(row(label(tr("Start"), "heading"), hint, gap=0.8), self._grid))

    def refresh(self) -> None:
        run = self.workspace.analysis.run
        for j in range(len(self.fields), len(run.start)):
            self._add_field(j)
        names = Names.of(self.workspace.scene)
        for place, (name, field) in enumerate(zip(self._labels, self.fields, strict=True)):
            name.setVisible(place < names.size)
            field.setVisible(place < names.size)
            if place < names.size:
                j = names.order[place]
                name.setText(names.parameter(j))
                field.describe(tr("Start of {name}", name=names.parameter(j)))
                field.display_number(float(run.start[j]))
                field.setEnabled(bool(run.objective.free[j]))

    def _add_field(self, j: int) -> None:
        self._labels.append(label())
        self.fields.append(Field("", partial(self._take, j)))
        self._grid.addWidget(self._labels[j], j // 2, 2 * (j % 2))
        self._grid.addWidget(self.fields[j], j // 2, 2 * (j % 2) + 1)
        if j:
            self.setTabOrder(self.fields[j - 1], self.fields[j])

    def _take(self, place: int, text: str) -> None:
        if place < self.workspace.scene.size:
            j = Names.of(self.workspace.scene).order[place]
            self.workspace.edit(
                lambda: edits.with_start_at(self.workspace.analysis, [j], [parse_number(text)])
            )
