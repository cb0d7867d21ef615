"""The update rule and the options that have a label, folded away until wanted."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gdviz.app.controls.option_controls import control_for
from gdviz.app.controls.section import Fold
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, label
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import boxed, column, row
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Update
from gdviz.edits.options import OPTIONS, Option
from gdviz.i18n import phrase, tr
from gdviz.reports.run_names import method_name
from gdviz.tables.typed import parse_count
from gdviz.text.names import Names
from gdviz.text.numbers import count

USUAL_BATCH = 32
BATCH = phrase("Batch: all rows")
MINI_BATCH = phrase("Mini-batch")
STOCHASTIC = phrase("Stochastic: one row")


class MethodSection(Fold):
    def __init__(self, workspace: Workspace) -> None:
        self.rule = Choice(tr("Update rule"), self._choose_rule)
        self.rows_used = Choice(tr("Rows for each step"), self._choose_rows)
        self.length = Field(tr("How many iterations to run for"), self._take_length)
        self._unit = label()
        self._options = [option for option in OPTIONS if option.label]
        self.controls = {option.field_name: control_for(option, workspace) for option in self._options}
        self._rows = [self._row(option) for option in self._options]
        length = row(label(tr("Run for")), self.length, self._unit)
        super().__init__(workspace, tr("Method"), column(length, self.rule, self.rows_used, *self._rows))

    def summary(self) -> str:
        return method_name(self.workspace.analysis.run)

    def refresh_details(self) -> None:
        scene = self.workspace.scene
        settings = self.workspace.scene.runs.current
        smooth = self.workspace.analysis.objective.smooth
        rules: dict[str, str] = {
            name: tr(rule.title) for name, rule in RULES.items() if smooth or not rule.second_order
        }
        rules = {"gd": rules["gd"], Update.SEQUENTIAL: tr("Sequential update"), **rules}
        self.rule.offer(rules, Update.SEQUENTIAL if settings.sequential else settings.method)
        size, rows = settings.batch_size, self.workspace.analysis.examples.m
        kind = BATCH if not settings.stochastic(rows) else STOCHASTIC if size == 1 else MINI_BATCH
        self.rows_used.offer({name: tr(name) for name in (BATCH, MINI_BATCH, STOCHASTIC)}, kind)
        self.rows_used.setVisible(scene.fit is not None and not settings.rule.second_order)
        self.length.display("" if scene.runs.run_for is None else count(scene.runs.run_for))
        self.length.setPlaceholderText(tr("automatic"))
        self._unit.setText(tr("epochs") if scene.counts_epochs else tr("steps"))
        for option, line in zip(self._options, self._rows, strict=True):
            control = self.controls[option.field_name]
            control.show(option.value_in(scene))
            line.setVisible(option.applies(scene))
            if isinstance(control.widget, QCheckBox):
                control.widget.setText(Names.of(scene).reword(tr(option.label)))

    def _row(self, option: Option) -> QWidget:
        """The label stands before its control. A tick box has its own."""
        widget = self.controls[option.field_name].widget
        return boxed(row(widget, None) if option.kind is bool else row(label(tr(option.label)), None, widget))

    def _choose_rule(self, name: str) -> None:
        """Newton's α means something else than any other, so it is not carried over."""
        update, name = (Update.SEQUENTIAL, "gd") if name == Update.SEQUENTIAL else (Update.SIMULTANEOUS, name)
        changes: dict[str, object] = {"method": name, "update": update}
        if RULES[name].second_order != self.workspace.scene.runs.current.rule.second_order:
            changes |= {"alpha": None, "batch_size": None}
        self.workspace.set_run(**changes)

    def _choose_rows(self, kind: str) -> None:
        some = min(USUAL_BATCH, max(self.workspace.analysis.examples.m // 5, 2))
        self.workspace.set_run(batch_size={BATCH: None, MINI_BATCH: some, STOCHASTIC: 1}[kind])

    def _take_length(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_runs(run_for=parse_count(text) if text else None))
