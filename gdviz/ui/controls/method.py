"""The update rule and the options that have a label, folded away until wanted."""

from PySide6.QtWidgets import QWidget

from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import USUAL_STEPS, Update, most_steps
from gdviz.editing.options import OPTIONS, Option
from gdviz.i18n import tr
from gdviz.state.workspace import Workspace
from gdviz.text import words
from gdviz.text.numbers import count
from gdviz.ui.controls.option_controls import Control, control_for
from gdviz.ui.controls.section import Section
from gdviz.ui.widgets.basics import Choice, Note, boxed, button, column, label, row, sized

STEP_LIMITS = (1_000, 10_000, 100_000, 1_000_000)


class MethodSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fold = button("", self.refresh, "fold", tr("Method"), checkable=True)
        self._summary = Note()
        self.rule = Choice(tr("Update rule"), self._choose_rule)
        self._options = [option for option in OPTIONS if option.label and option.offered]
        self.controls = {option.field_name: self._control(option) for option in self._options}
        lines: list[list[Option]] = []
        for option in self._options:
            lines.append([*lines.pop(), option] if option.beside_previous else [option])
        self._rows = [(line[0], self._row(line)) for line in lines]
        self._details = boxed(column(self.rule, *(widget for _, widget in self._rows)))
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
        for option in self._options:
            control = self.controls[option.field_name]
            control.show(option.value_in(scene))
            control.widget.setEnabled(option.applies(scene))
        for first, widget in self._rows:
            widget.setVisible(first.applies(scene))

    def _control(self, option: Option) -> Control:
        return self._step_limit() if option.field_name == "max_steps" else control_for(option, self.workspace)

    def _step_limit(self) -> Control:
        """A list, so that it offers only what fits in memory."""
        workspace = self.workspace
        chooser = Choice(tr("Steps to compute"), lambda steps: workspace.set_run(max_steps=steps))

        def show(length: int | None) -> None:
            length = length or USUAL_STEPS
            lengths = {length, *(steps for steps in STEP_LIMITS if steps <= most_steps(workspace.scene.size))}
            chooser.offer({steps: count(steps) for steps in sorted(lengths)}, length)

        return Control(sized(chooser, 7.4), show)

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
