"""How the features are scaled, with the formula and its numbers."""

import html
from functools import partial

from gdviz.app.controls.section import Section
from gdviz.app.state.editor import Editor
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, button, check_box, label
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.core.data.scaling import Scaling
from gdviz.edits.scalings import with_sample_std, with_scaling
from gdviz.i18n import tr
from gdviz.reports import words
from gdviz.text.names import Names

MOST_LISTED = 30


class ScalingSection(Section):
    def __init__(self, workspace: Workspace, editor: Editor) -> None:
        super().__init__(workspace)
        self._editor = editor
        self.buttons = {
            scaling: button(tr(title), partial(self._choose, scaling), checkable=True)
            for scaling, title in words.SCALING_TITLES.items()
        }
        self.formula = Note()
        self.sample_std = check_box("σ: m − 1", self._choose_sample_std)
        self.sample_std.setProperty("role", "note")
        self.sample_std.setToolTip(tr("σ divides by m − 1, as in Octave and pandas, and not by m"))
        heading = sized(
            boxed(row(label(tr("Feature scaling"), "heading"), None, self.sample_std, gap=0)), height=1.4
        )
        self.setLayout(column(heading, row(*self.buttons.values(), gap=0.15), self.formula))

    def refresh(self) -> None:
        analysis, scene = self.workspace.analysis, self.workspace.scene
        self.setVisible(analysis.model is not None)
        if analysis.model is None:
            return
        self.formula.say(words.scaling_formula(analysis))
        if self.workspace.dragging:  # which changes no button, and shows no tip
            return
        # There is room for one of the two that divide by the range.
        by_mean = Scaling.MEAN in (scene.runs.current.scaling, self._editor.course.scaling)
        absent = (
            Scaling.MINMAX if by_mean and scene.runs.current.scaling is not Scaling.MINMAX else Scaling.MEAN
        )
        for scaling, each in self.buttons.items():
            each.setVisible(scaling is not absent)
            each.setChecked(scaling is scene.runs.current.scaling)
        self.sample_std.setVisible(scene.runs.current.scaling is Scaling.ZSCORE)
        fit = scene.last_fit
        self.sample_std.setChecked(fit.sample_std)
        lines = [words.scaling_rule(scene)] if scene.is_scaled else []
        titles = [words.column_title(fit.data, name) for name in fit.features]
        titles += Names.of(scene).terms()[len(titles) :]
        for j, title in enumerate(titles[:MOST_LISTED] if scene.is_scaled else ()):
            lines.append(f"{title}:  {words.scaling_in_numbers(analysis.model.scaler, j)}")
        self.formula.setToolTip("<qt>" + "<br>".join(map(html.escape, lines)) if lines else "")

    def _choose_sample_std(self, sample_std: bool) -> None:
        self.workspace.edit(lambda shown: with_sample_std(shown.scene, sample_std))

    def _choose(self, scaling: Scaling) -> None:
        self.workspace.edit(lambda shown: with_scaling(shown, scaling))
