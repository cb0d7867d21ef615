"""The update rule and the options that have a label, folded away until wanted."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Update
from gdviz.editing.options import OPTIONS, Option
from gdviz.files.tables.typed import parse_count
from gdviz.i18n import phrase, tr
from gdviz.state.workspace import Workspace
from gdviz.text import words
from gdviz.text.names import Names
from gdviz.text.numbers import count
from gdviz.ui.controls.option_controls import control_for
from gdviz.ui.controls.section import Section
from gdviz.ui.widgets.basics import Choice, Note, boxed, button, column, label, row
from gdviz.ui.widgets.field import Field

USUAL_BATCH = 32
BATCH, MINI_BATCH, STOCHASTIC = phrase("Batch: all rows"), phrase("Mini-batch"), phrase("Stochastic: one row")


class MethodSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fold = button("", self.refresh, "fold", tr("Method"), checkable=True)
        self._summary = Note()
        self.rule = Choice(tr("Update rule"), self._choose_rule)
        self._options = [option for option in OPTIONS if option.label and option.offered]
        self.controls = {option.field_name: control_for(option, workspace) for option in self._options}
        lines: list[list[Option]] = []
        for option in self._options:
            lines.append([*lines.pop(), option] if option.beside_previous else [option])
        self._rows = [(line[0], self._row(line)) for line in lines]
        self.rows_used = Choice(tr("Rows for each step"), self._choose_rows)
        self.length = Field(tr("How many iterations to run for"), self._take_length)
        self._unit = label()
        length = row(label(tr("Run for")), self.length, self._unit)
        self._details = boxed(
            column(length, self.rule, self.rows_used, *(widget for _, widget in self._rows))
        )
        self.setLayout(column(row(self.fold, self._summary, gap=0.8), self._details))

    def refresh(self) -> None:
        scene, settings = self.workspace.scene, self.workspace.scene.run
        self.fold.setText(f"{'▾' if self.fold.isChecked() else '▸'} {tr('Method')}")
        self._summary.say(words.method_name(self.workspace.analysis.run))
        self._details.setVisible(self.fold.isChecked())
        if not self.fold.isChecked():
            return
        rules: dict[str, str] = {name: tr(rule.title) for name, rule in RULES.items()}
        rules = {"gd": rules["gd"], Update.SEQUENTIAL: tr("Sequential update"), **rules}
        self.rule.offer(rules, Update.SEQUENTIAL if settings.sequential else settings.method)
        size, rows = settings.batch_size, self.workspace.analysis.examples.m
        kind = BATCH if not settings.stochastic(rows) else STOCHASTIC if size == 1 else MINI_BATCH
        self.rows_used.offer({name: tr(name) for name in (BATCH, MINI_BATCH, STOCHASTIC)}, kind)
        self.rows_used.setVisible(scene.has_data)
        self.length.display("" if scene.run_for is None else count(scene.run_for))
        self.length.setPlaceholderText(tr("automatic"))
        self._unit.setText(tr("epochs") if scene.in_epochs and scene.has_data else tr("steps"))
        for option in self._options:
            control = self.controls[option.field_name]
            control.show(option.value_in(scene))
            control.widget.setEnabled(option.applies(scene))
            if isinstance(control.widget, QCheckBox):
                control.widget.setText(Names.of(scene).reword(tr(option.label)))
        for first, widget in self._rows:
            widget.setVisible(first.applies(scene))

    def _row(self, options: list[Option]) -> QWidget:
        """Each label stands before its control. A tick box has its own."""
        parts: list[QWidget | None] = []
        for option in options:
            parts += [] if option.kind is bool else [label(tr(option.label))]
            parts.append(self.controls[option.field_name].widget)
        return boxed(row(parts[0], None, *parts[1:]))

    def _choose_rule(self, name: str) -> None:
        if name == Update.SEQUENTIAL:
            self.workspace.set_run(method="gd", update=Update.SEQUENTIAL)
        else:
            self.workspace.set_run(method=name, update=Update.SIMULTANEOUS)

    def _choose_rows(self, kind: str) -> None:
        some = min(USUAL_BATCH, max(self.workspace.analysis.examples.m // 5, 2))
        self.workspace.set_run(batch_size={BATCH: None, MINI_BATCH: some, STOCHASTIC: 1}[kind])

    def _take_length(self, text: str) -> None:
        self.workspace.edit(lambda: self.workspace.scene.but(run_for=parse_count(text) if text else None))
