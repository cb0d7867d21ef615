"""The update rule and its batches, folded away until wanted."""

from collections.abc import Callable

from gdviz.core.rules import RULES
from gdviz.core.settings import USUAL_STEPS, Update, most_steps
from gdviz.files.tables.typed import parse_count, parse_number
from gdviz.i18n import tr
from gdviz.scene import edits, words
from gdviz.scene.numbers import count
from gdviz.state.workspace import Workspace
from gdviz.ui.controls.field import Field
from gdviz.ui.controls.section import Section
from gdviz.ui.controls.widgets import Choice, Note, boxed, button, check_box, column, label, row, sized

STEP_LIMITS = (1_000, 10_000, 100_000, 1_000_000)


class MethodSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fold = button("", self.refresh, "fold", tr("Method"), checkable=True)
        self._summary = Note()
        self.rule = Choice(tr("Update rule"), self._choose_rule)
        self.batch = self._field(tr("Rows a step"), "batch_size", lambda t: parse_count(t) if t else None)
        self.batch.setPlaceholderText(tr("all"))
        self.seed = self._field(tr("Seed"), "seed", parse_count)
        self.decay = self._field(tr("Decay of α"), "decay", lambda text: parse_number(text or "0"))
        self.shuffle = check_box(tr("Shuffle"), lambda on: workspace.set_run(shuffle=on))
        self.limit = sized(
            Choice(tr("Steps to compute"), lambda steps: workspace.set_run(max_steps=steps)), 7.4
        )
        self.hold = check_box(
            tr("Hold θ₀ at 0"),
            lambda on: workspace.edit(lambda: edits.with_intercept(workspace.scene, not on)),
        )
        self._batch_row = boxed(row(label(tr("Rows a step")), None, self.batch))
        self._order_row = boxed(row(self.shuffle, None, label(tr("Seed")), sized(self.seed, 4)))
        self._limit_row = boxed(row(label(tr("Steps")), None, self.limit))
        decay_row = row(label(tr("Decay of α")), None, self.decay)
        self._details = boxed(
            column(self.rule, self._batch_row, self._order_row, decay_row, self._limit_row, self.hold)
        )
        self.setLayout(column(row(self.fold, self._summary, gap=0.8), self._details))

    def refresh(self) -> None:
        scene, run = self.workspace.scene, self.workspace.analysis.run
        settings = scene.run
        self.fold.setText(f"{'▾' if self.fold.isChecked() else '▸'} {tr('Method')}")
        self._summary.say(words.method_name(run))
        self._details.setVisible(self.fold.isChecked())
        if not self.fold.isChecked():
            return
        rules: dict[str, str] = {name: tr(rule.title) for name, rule in RULES.items()}
        rules = {"gd": rules["gd"], Update.SEQUENTIAL: tr("Sequential update"), **rules}
        self.rule.offer(rules, Update.SEQUENTIAL if settings.sequential else settings.method)
        self.batch.display("" if settings.batch_size is None else str(settings.batch_size))
        self.seed.display(str(settings.seed))
        self.seed.setEnabled(settings.shuffle)
        self.shuffle.setChecked(settings.shuffle)
        self.decay.display_number(settings.decay)
        length = settings.max_steps or USUAL_STEPS
        lengths = {length, *(steps for steps in STEP_LIMITS if steps <= most_steps(scene.size))}
        self.limit.offer({steps: count(steps) for steps in sorted(lengths)}, length)
        self.hold.setChecked(not scene.intercept)
        self.hold.setVisible(scene.has_data)
        self._batch_row.setVisible(scene.has_data)
        self._order_row.setVisible(run.batches is not None)
        self._limit_row.setVisible(scene.iterated)

    def _field(self, name: str, setting: str, parse: Callable[[str], object]) -> Field:
        def take(text: str) -> None:
            self.workspace.edit(lambda: self.workspace.scene.with_run(**{setting: parse(text)}))

        return sized(Field(name, take), 5.6)

    def _choose_rule(self, name: str) -> None:
        if name == Update.SEQUENTIAL:
            self.workspace.set_run(method="gd", update=Update.SEQUENTIAL)
        else:
            self.workspace.set_run(method=name, update=Update.SIMULTANEOUS)
