"""The loss, the degree, the penalty and the held-out rows, folded away until wanted."""

import math

from gdviz.app.controls.section import Fold
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, CommandButton, label
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import boxed, column, row, sized
from gdviz.app.widgets.track import Track
from gdviz.core.costs.losses import LOSSES
from gdviz.edits import checks
from gdviz.edits.models import with_degree, with_loss
from gdviz.i18n import tr
from gdviz.reports import words
from gdviz.tables.typed import parse_count, parse_number

SHARES = 0.0, 0.1, 0.2, 0.3, 0.4, 0.5
OFF = 0.04  # the end of λ's slider that stands for 0


class ModelSection(Fold):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        self.loss = Choice(tr("Loss"), self._choose_loss)
        self.degree = sized(Field(tr("Degree of the polynomial"), self._take_degree), 3.3)
        self.degree_slider = sized(
            Track(tr("Degree of the polynomial"), self._slide_degree, workspace.end_drag), height=1.7
        )
        self.l2 = sized(Field(tr("The L2 penalty λ"), self._take_l2), 6.2)
        self.l2_slider = sized(Track(tr("The L2 penalty λ"), self._slide_l2, workspace.end_drag), height=1.7)
        self.hold_out = Choice(
            tr("Rows that take no part in training"), lambda share: workspace.set(hold_out=share)
        )
        panels = (CommandButton(commands, name, "tab") for name in ("overfitting", "normal-equation"))
        self._of_data = boxed(
            column(
                self.loss,
                row(sized(label(tr("Degree")), 3.8), self.degree_slider, self.degree, gap=0.1),
                row(sized(label("λ"), 0.9), self.l2_slider, self.l2, gap=0.1),
                row(label(tr("Hold out")), self.hold_out),
                row(*panels, None, gap=0),
            )
        )
        super().__init__(workspace, tr("Model"), column(self._of_data, CommandButton(commands, "function")))

    def summary(self) -> str:
        return words.model_name(self.workspace.scene)

    def refresh_details(self) -> None:
        fit, analysis = self.workspace.scene.fit, self.workspace.analysis
        self._of_data.setVisible(fit is not None)
        if fit is None:
            return
        two_classes = fit.classifies or analysis.rows.all.has_two_classes
        offered = {
            name: tr(loss.title) for name, loss in LOSSES.items() if two_classes or not loss.classifies
        }
        self.loss.offer(offered, fit.loss)
        self.degree.display(str(fit.degree))
        self.degree_slider.show_share((fit.degree - 1) / max(fit.highest_degree - 1, 1))
        self.degree_slider.setEnabled(fit.highest_degree > 1)
        self.degree_slider.key_step = 1 / max(fit.highest_degree - 1, 1)
        self.l2.display_number(fit.l2)
        low, high = self._decades
        self.l2_slider.show_share(
            fit.l2 and OFF + (1 - OFF) * max(math.log10(fit.l2) - low, 0) / (high - low)
        )
        shares = sorted({*SHARES, fit.hold_out})
        self.hold_out.offer(
            {share: f"{100 * share:g}%" if share else tr("no rows") for share in shares}, fit.hold_out
        )

    @property
    def _decades(self) -> tuple[float, float]:
        _, lowest, *_, highest = self.workspace.analysis.sweeps.lambdas
        return math.log10(lowest), math.log10(highest)

    def _choose_loss(self, name: str) -> None:
        self.workspace.edit(
            lambda shown: checks.checked_again(shown.scene, lambda scene: with_loss(scene, name))
        )

    def _take_degree(self, text: str) -> None:
        self.workspace.edit(lambda shown: with_degree(shown.scene, parse_count(text or "1")))

    def _take_l2(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_fit(l2=parse_number(text or "0")))

    def _slide_degree(self, share: float) -> None:
        degree = 1 + round(share * (self.workspace.scene.last_fit.highest_degree - 1))
        self.workspace.preview(lambda shown: with_degree(shown.scene, degree))

    def _slide_l2(self, share: float) -> None:
        low, high = self._decades
        l2 = (
            0.0
            if share < OFF / 2
            else float(f"{10 ** (low + max(share - OFF, 0) / (1 - OFF) * (high - low)):.2g}")
        )
        self.workspace.preview(lambda shown: shown.scene.with_fit(l2=l2))
