"""Each class here is the control of one setting, for the sidebar and for the strip of a what-if alike."""

import math

from gdviz.analysis.frame import Pointed
from gdviz.app.controls.section import Section
from gdviz.app.state.workspace import Workspace
from gdviz.app.widgets.basics import Choice, label
from gdviz.app.widgets.field import Field
from gdviz.app.widgets.layout import row, sized
from gdviz.app.widgets.symbol_tip import SymbolControls
from gdviz.app.widgets.track import Track
from gdviz.core.costs.losses import LOSSES
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import RULES
from gdviz.core.methods.settings import Update
from gdviz.edits.models import with_degree, with_loss
from gdviz.edits.scalings import with_scaling
from gdviz.i18n import phrase, tr
from gdviz.reports.scaling_words import SCALING_TITLES
from gdviz.scene.teaching import Symbol
from gdviz.tables.typed import parse_count, parse_number

ZERO_STRETCH = 0.04  # This share of λ's slider, at its left end, stands for 0. The rest is logarithmic.
USUAL_BATCH = 32  # A mini-batch has this many rows, unless the data set is small.
BATCH = phrase("Batch: all rows")
MINI_BATCH = phrase("Mini-batch")
STOCHASTIC = phrase("Stochastic: one row")


class ScalingChoice(Choice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Feature scaling"), self._choose)
        self._workspace = workspace

    def refresh(self) -> None:
        titles = {scaling: tr(title) for scaling, title in SCALING_TITLES.items()}
        self.offer(titles, self._workspace.scene.runs.current.scaling)

    def _choose(self, scaling: Scaling) -> None:
        self._workspace.edit(lambda shown: with_scaling(shown, scaling))


class LossChoice(Choice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Loss"), self._choose)
        self._workspace = workspace

    def refresh(self) -> None:
        fit = self._workspace.scene.last_fit
        can_classify = fit.classifies or self._workspace.analysis.rows.all.has_two_classes
        titles = {
            name: tr(loss.title) for name, loss in LOSSES.items() if can_classify or not loss.classifies
        }
        self.offer(titles, fit.loss)

    def _choose(self, name: str) -> None:
        self._workspace.edit(lambda shown: with_loss(shown.scene, name))


class RuleChoice(Choice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Update rule"), self._choose)
        self._workspace = workspace

    def refresh(self) -> None:
        """List the rules that suit J. The sequential update is a variant of plain descent, and follows it."""
        titles: dict[str, str] = {"gd": tr(RULES["gd"].title), Update.SEQUENTIAL: tr("Sequential update")}
        for name, rule in RULES.items():
            if self._workspace.analysis.objective.smooth or not rule.second_order:
                titles[name] = tr(rule.title)
        settings = self._workspace.scene.runs.current
        self.offer(titles, Update.SEQUENTIAL if settings.sequential else settings.method)

    def _choose(self, name: str) -> None:
        if name == Update.SEQUENTIAL:
            method, update = "gd", Update.SEQUENTIAL
        else:
            method, update = name, Update.SIMULTANEOUS
        if RULES[method].second_order == self._workspace.scene.runs.current.rule.second_order:
            self._workspace.set_run(method=method, update=update)
        else:  # Newton's α means something different from any other rule's, so it is not carried over.
            self._workspace.set_run(method=method, update=update, alpha=None, batch_size=None)


class BatchChoice(Choice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Rows for each step"), self._choose)
        self._workspace = workspace

    def refresh(self) -> None:
        scene = self._workspace.scene
        settings = scene.runs.current
        if not settings.stochastic(self._workspace.analysis.examples.m):
            kind = BATCH
        elif settings.batch_size == 1:
            kind = STOCHASTIC
        else:
            kind = MINI_BATCH
        self.offer({name: tr(name) for name in (BATCH, MINI_BATCH, STOCHASTIC)}, kind)
        self.setVisible(scene.fit is not None and not settings.rule.second_order)

    def _choose(self, kind: str) -> None:
        a_fifth = self._workspace.analysis.examples.m // 5
        sizes = {BATCH: None, MINI_BATCH: min(USUAL_BATCH, max(a_fifth, 2)), STOCHASTIC: 1}
        self._workspace.set_run(batch_size=sizes[kind])


class DegreeSlider(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        name = tr("Degree of the polynomial")
        self.field = sized(Field(name, self._take), width=3.3)
        self.track = sized(Track(name, self._slide, workspace.end_drag), height=1.7)
        self.setLayout(row(sized(label(tr("Degree")), width=3.8), self.track, self.field, gap=0.1))

    def refresh(self) -> None:
        fit = self.workspace.scene.last_fit
        notches = max(fit.highest_degree - 1, 1)
        self.field.display(str(fit.degree))
        self.track.show_share((fit.degree - 1) / notches)
        self.track.setEnabled(fit.highest_degree > 1)
        self.track.key_step = 1 / notches

    def _take(self, text: str) -> None:
        self.workspace.edit(lambda shown: with_degree(shown.scene, parse_count(text or "1")))

    def _slide(self, share: float) -> None:
        degree = 1 + round(share * (self.workspace.scene.last_fit.highest_degree - 1))
        self.workspace.preview(lambda shown: with_degree(shown.scene, degree))


class PenaltySlider(Section):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        name, symbol = tr("The L2 penalty λ"), sized(label("λ"), width=0.9)
        self.field = sized(Field(name, self._take), width=6.2)
        self.track = sized(Track(name, self._slide, workspace.end_drag), height=1.7)
        SymbolControls(workspace, lambda: Pointed(symbol=Symbol.PENALTY), symbol, self.field)
        self.setLayout(row(symbol, self.track, self.field, gap=0.1))

    def refresh(self) -> None:
        l2 = self.workspace.scene.last_fit.l2
        self.field.display_number(l2)
        self.track.show_share(self._share_of(l2))

    def _powers(self) -> tuple[float, float]:
        """Return the powers of ten at which the logarithmic part of the slider begins and ends."""
        lambdas = self.workspace.analysis.sweeps.lambdas  # The first is 0.
        return math.log10(lambdas[1]), math.log10(lambdas[-1])

    def _share_of(self, l2: float) -> float:
        if l2 == 0:
            return 0.0
        low, high = self._powers()
        return ZERO_STRETCH + (1 - ZERO_STRETCH) * max(math.log10(l2) - low, 0) / (high - low)

    def _l2_at(self, share: float) -> float:
        """Return the λ at this share of the slider, rounded to two digits."""
        if share < ZERO_STRETCH / 2:
            return 0.0
        low, high = self._powers()
        share_of_the_rest = max(share - ZERO_STRETCH, 0) / (1 - ZERO_STRETCH)
        l2 = 10 ** (low + share_of_the_rest * (high - low))
        return float(f"{l2:.2g}")

    def _take(self, text: str) -> None:
        self.workspace.edit(lambda shown: shown.scene.with_fit(l2=parse_number(text or "0")))

    def _slide(self, share: float) -> None:
        l2 = self._l2_at(share)
        self.workspace.preview(lambda shown: shown.scene.with_fit(l2=l2))
