"""This module has the controls for the update rule, the batches, and the length of the run."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gdviz.app.controls.option_controls import control_for
from gdviz.app.controls.section import Fold
from gdviz.app.controls.settings import BatchChoice, RuleChoice
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import label
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import boxed, column, row
from gdviz.edits.options import OPTIONS, Option
from gdviz.i18n import tr
from gdviz.reports.run_names import method_name
from gdviz.tables.typed import parse_count
from gdviz.text.names import Names
from gdviz.text.numbers import count


class MethodSection(Fold):
    """A MethodSection chooses how the run descends. It has a control for each Option that has a label."""

    def __init__(self, workspace: Workspace) -> None:
        self.rule = RuleChoice(workspace)
        self.rows_used = BatchChoice(workspace)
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
        self.rule.refresh()
        self.rows_used.refresh()
        self._show_length()
        self._show_options()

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

    def _take_length(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_runs(run_for=parse_count(text) if text else None))
