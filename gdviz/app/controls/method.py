"""This module has the controls for the update rule, the batches, and the length of the run."""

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

USUAL_BATCH = 32  # A mini-batch has this many rows, unless the data set is small.
BATCH = phrase("Batch: all rows")
MINI_BATCH = phrase("Mini-batch")
STOCHASTIC = phrase("Stochastic: one row")


class MethodSection(Fold):
    """A MethodSection chooses how the run descends. It has a control for each Option that has a label."""

    def __init__(self, workspace: Workspace) -> None:
        self.rule = Choice(tr("Update rule"), self._choose_rule)
        self.rows_used = Choice(tr("Rows for each step"), self._choose_rows)
        self.length = Field(tr("How many iterations to run for"), self._take_length)
        self._unit = label()
        self._options = [option for option in OPTIONS if option.label]
        self.controls = {option.field_name: control_for(option, workspace) for option in self._options}
        self._option_rows = [self._option_row(option) for option in self._options]
        length_row = row(label(tr("Run for")), self.length, self._unit)
        details = column(length_row, self.rule, self.rows_used, *self._option_rows)
        super().__init__(workspace, tr("Method"), details)

    def summary(self) -> str:
        return method_name(self.workspace.analysis.run)

    def refresh_details(self) -> None:
        self._offer_rules()
        self._offer_batches()
        self._show_length()
        self._show_options()

    def _offer_rules(self) -> None:
        """List the rules that suit J. The sequential update is a variant of plain descent, and follows it."""
        titles: dict[str, str] = {"gd": tr(RULES["gd"].title), Update.SEQUENTIAL: tr("Sequential update")}
        for name, rule in RULES.items():
            if self.workspace.analysis.objective.smooth or not rule.second_order:
                titles[name] = tr(rule.title)
        settings = self.workspace.scene.runs.current
        self.rule.offer(titles, Update.SEQUENTIAL if settings.sequential else settings.method)

    def _offer_batches(self) -> None:
        scene = self.workspace.scene
        settings = scene.runs.current
        if not settings.stochastic(self.workspace.analysis.examples.m):
            kind = BATCH
        elif settings.batch_size == 1:
            kind = STOCHASTIC
        else:
            kind = MINI_BATCH
        self.rows_used.offer({name: tr(name) for name in (BATCH, MINI_BATCH, STOCHASTIC)}, kind)
        self.rows_used.setVisible(scene.fit is not None and not settings.rule.second_order)

    def _show_length(self) -> None:
        scene = self.workspace.scene
        self.length.display("" if scene.runs.run_for is None else count(scene.runs.run_for))
        self.length.setPlaceholderText(tr("automatic"))
        self._unit.setText(tr("epochs") if scene.counts_epochs else tr("steps"))

    def _show_options(self) -> None:
        scene = self.workspace.scene
        for option, option_row in zip(self._options, self._option_rows, strict=True):
            control = self.controls[option.field_name]
            control.show(option.value_in(scene))
            option_row.setVisible(option.applies(scene))
            if isinstance(control.widget, QCheckBox):
                control.widget.setText(Names.of(scene).reword(tr(option.label)))

    def _option_row(self, option: Option) -> QWidget:
        """Put the option's label before its control, unless that is a tick box, which has its own."""
        widget = self.controls[option.field_name].widget
        if option.kind is bool:
            return boxed(row(widget, None))
        return boxed(row(label(tr(option.label)), None, widget))

    def _choose_rule(self, name: str) -> None:
        if name == Update.SEQUENTIAL:
            method, update = "gd", Update.SEQUENTIAL
        else:
            method, update = name, Update.SIMULTANEOUS
        if RULES[method].second_order == self.workspace.scene.runs.current.rule.second_order:
            self.workspace.set_run(method=method, update=update)
        else:  # Newton's α means something different from any other rule's, so it is not carried over.
            self.workspace.set_run(method=method, update=update, alpha=None, batch_size=None)

    def _choose_rows(self, kind: str) -> None:
        a_fifth = self.workspace.analysis.examples.m // 5
        sizes = {BATCH: None, MINI_BATCH: min(USUAL_BATCH, max(a_fifth, 2)), STOCHASTIC: 1}
        self.workspace.set_run(batch_size=sizes[kind])

    def _take_length(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_runs(run_for=parse_count(text) if text else None))
