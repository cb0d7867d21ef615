"""How the features are scaled, with the formula and its numbers."""

import html
from functools import partial

from gdviz.core.scaling import Scaling
from gdviz.i18n import tr
from gdviz.scene import edits, words
from gdviz.scene.numbers import number, operand
from gdviz.ui.controls.section import Section
from gdviz.ui.controls.widgets import Note, button, column, label, row
from gdviz.ui.workspace import Workspace


class ScalingSection(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.buttons = {
            scaling: button(tr(title), partial(self._choose, scaling), checkable=True)
            for scaling, title in words.SCALING_TITLES.items()
        }
        self.formula = Note()
        choices = row(*self.buttons.values(), gap=0.15)
        self.setLayout(column(label(tr("Feature scaling"), "heading"), choices, self.formula))

    def refresh(self) -> None:
        scene, bowl = self.workspace.scene, self.workspace.analysis.bowl
        self.setVisible(bowl is not None)
        if bowl is None:
            return
        for scaling, each in self.buttons.items():
            each.setChecked(scaling is scene.run.scaling)
        general = {Scaling.MINMAX: "x′ = (x − min) / (max − min)", Scaling.ZSCORE: "x′ = (x − μ) / σ"}
        formulas = [
            f"x′ = (x − {operand(offset, 5)}) / {number(span, 5)}" if span else "x′ = 0"
            for offset, span in zip(bowl.scaler.offset, bowl.scaler.span, strict=True)
        ]
        rule = general.get(scene.run.scaling, "x′ = x")
        self.formula.say(formulas[0] if len(formulas) == 1 and scene.run.scaling in general else rule)
        each_feature = (
            f"{words.column_title(scene.data, n)}:  {f}"
            for n, f in zip(scene.features, formulas, strict=True)
        )
        self.formula.setToolTip("<qt>" + "<br>".join(map(html.escape, [rule, *each_feature])))

    def _choose(self, scaling: Scaling) -> None:
        self.workspace.edit(lambda: edits.with_scaling(self.workspace.analysis, scaling))
