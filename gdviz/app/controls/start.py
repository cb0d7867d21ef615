"""The start: one field for each θ."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel

from gdviz.app.controls.section import Section
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, button, label
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import column, row
from gdviz.edits.runs import with_start_at
from gdviz.i18n import tr
from gdviz.tables.typed import parse_number
from gdviz.text.names import Names

MOST_FIELDS = 4  # unless all are asked for


class StartSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fields: list[Field] = []
        self._labels: list[QLabel] = []
        self._shown: list[int] = []  # the θ of each field
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        hint = Note()
        hint.say(tr("or drag the ring"))
        self._all = button(
            tr("More"), self.refresh, "tab", tr("Show a field for every parameter"), checkable=True
        )
        self.setLayout(column(row(label(tr("Start"), "heading"), hint, self._all, gap=0.8), self._grid))

    def refresh(self) -> None:
        """The fields of a polynomial are those of the map, so that its degree does not move the controls."""
        scene = self.workspace.scene
        run = self.workspace.analysis.run
        names = Names.of(self.workspace.scene)
        many = scene.problem.size > MOST_FIELDS or scene.last_fit.degree > 1
        self._all.setVisible(many)
        self._shown = names.ordered(scene.view.pair) if many and not self._all.isChecked() else names.order
        for place in range(len(self.fields), len(self._shown)):
            self._add_field(place)
        for place, (name, field) in enumerate(zip(self._labels, self.fields, strict=True)):
            name.setVisible(place < len(self._shown))
            field.setVisible(place < len(self._shown))
        for j, name, field in zip(self._shown, self._labels, self.fields, strict=False):
            name.setText(names.parameter(j))
            field.describe(tr("Start of {name}", name=names.parameter(j)))
            field.display_number(float(run.start[j]))
            field.setEnabled(bool(run.objective.free[j]))

    def _add_field(self, place: int) -> None:
        self._labels.append(label())
        self.fields.append(Field("", partial(self._take, place)))
        self._grid.addWidget(self._labels[place], place // 2, 2 * (place % 2))
        self._grid.addWidget(self.fields[place], place // 2, 2 * (place % 2) + 1)
        if place:
            self.setTabOrder(self.fields[place - 1], self.fields[place])

    def _take(self, place: int, text: str) -> None:
        if which := [j for j in self._shown[place : place + 1] if j < self.workspace.scene.problem.size]:
            self.workspace.edit(lambda shown: with_start_at(shown, which, [parse_number(text)]))
