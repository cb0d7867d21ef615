"""This module has the controls for the loss, the degree, the penalty and the held-out rows."""

from gdviz.app.controls.section import Fold
from gdviz.app.controls.settings import DegreeSlider, LossChoice, PenaltySlider
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, CommandButton, label
from gdviz.app.widgets.commands import Commands
from gdviz.app.widgets.layout import boxed, column, row
from gdviz.i18n import tr
from gdviz.reports.run_names import model_name
from gdviz.scene.fit import Fit

HOLD_OUT_SHARES = 0.0, 0.1, 0.2, 0.3, 0.4, 0.5


class ModelSection(Fold):
    """A ModelSection chooses the model that is fitted to the data, or a function to descend instead."""

    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        self.loss = LossChoice(workspace)
        self.degree = DegreeSlider(workspace)
        self.l2 = PenaltySlider(workspace)
        self.hold_out = Choice(
            tr("Rows that take no part in training"), lambda share: workspace.set(hold_out=share)
        )
        overfitting = CommandButton(commands, "overfitting", "toggle")
        normal_equation = CommandButton(commands, "normal-equation", "toggle")
        self._fit_controls = boxed(
            column(
                self.loss,
                self.degree,
                self.l2,
                row(label(tr("Hold out")), self.hold_out),
                row(overfitting, None),
                row(normal_equation, None),
            )
        )
        details = column(self._fit_controls, CommandButton(commands, "function"))
        super().__init__(workspace, tr("Model"), details)

    def summary(self) -> str:
        return model_name(self.workspace.scene)

    def refresh_details(self) -> None:
        fit = self.workspace.scene.fit
        self._fit_controls.setVisible(fit is not None)
        if fit is not None:
            for control in (self.loss, self.degree, self.l2):
                control.refresh()
            self._offer_hold_outs(fit)

    def _offer_hold_outs(self, fit: Fit) -> None:
        titles = {share: f"{100 * share:g}%" for share in sorted({*HOLD_OUT_SHARES, fit.hold_out})}
        titles[0.0] = tr("no rows")
        self.hold_out.offer(titles, fit.hold_out)
