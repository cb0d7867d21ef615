"""This module has the controls for how the features are scaled."""

import html

from gdviz.app.controls.section import Section
from gdviz.app.controls.settings import ScalingChoice
from gdviz.app.controls.why import WhyLink
from gdviz.app.playback.asking import Asker
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Note, check_box, label
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.core.data.scaling import Scaler, Scaling
from gdviz.edits.scalings import with_sample_std
from gdviz.i18n import tr
from gdviz.lessons.proofs.catalogue import question_about_scaling
from gdviz.reports.scaling_words import scaling_formula, scaling_in_numbers, scaling_rule
from gdviz.scene.fit import Fit
from gdviz.text.columns import column_title
from gdviz.text.names import Names

MOST_LISTED = 30  # The tool tip gives the numbers of this many terms at most.


class ScalingSection(Section):
    """A ScalingSection has a list of the scalings, and shows the formula with its numbers."""

    def __init__(self, workspace: Workspace, asker: Asker) -> None:
        super().__init__(workspace)
        self.choice = ScalingChoice(workspace)
        self.formula = Note()
        self.sample_std = check_box("σ: m − 1", self._choose_sample_std)
        self.sample_std.setProperty("role", "note")
        self.sample_std.setToolTip(tr("σ divides by m − 1, as in Octave and pandas, and not by m"))
        title = label(tr("Feature scaling"), "heading")
        self.why = WhyLink(workspace, asker, question_about_scaling)
        heading = sized(boxed(row(title, None, self.why.button, gap=0)), height=1.4)
        self.setLayout(column(heading, self.choice, self.formula, self.sample_std))

    def refresh(self) -> None:
        analysis, scene = self.workspace.analysis, self.workspace.scene
        fit, model = scene.fit, analysis.model
        self.setVisible(model is not None)
        if fit is None or model is None:
            return
        self.formula.say(scaling_formula(analysis))
        if self.workspace.is_dragging:  # A drag changes no choice, and shows no tool tip.
            return
        self.why.follow()
        current = scene.runs.current.scaling
        self.choice.refresh()
        self.sample_std.setVisible(current is Scaling.ZSCORE)
        self.sample_std.setChecked(fit.sample_std)
        self.formula.setToolTip(self._tool_tip(fit, model.scaler) if scene.is_scaled else "")

    def _tool_tip(self, fit: Fit, scaler: Scaler) -> str:
        """Return, as HTML, the rule of the scaling and then its numbers for each term."""
        scene = self.workspace.scene
        feature_titles = [column_title(fit.data, name) for name in fit.features]
        higher_terms = Names.of(scene).terms()[len(feature_titles) :]
        titles = [*feature_titles, *higher_terms]
        lines = [scaling_rule(scene)]
        for j, title in enumerate(titles[:MOST_LISTED]):
            lines.append(f"{title}:  {scaling_in_numbers(scaler, j)}")
        return "<qt>" + "<br>".join(map(html.escape, lines))

    def _choose_sample_std(self, sample_std: bool) -> None:
        self.workspace.edit(lambda shown: with_sample_std(shown.scene, sample_std))
