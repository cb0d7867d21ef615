"""A scene's best fits over a range of degrees, or of λ."""

import math
from dataclasses import replace

import numpy as np

from gdviz.analysis.memo import Memo
from gdviz.analysis.rows import Rows
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.model import Model
from gdviz.core.data.terms import MOST_DEGREE
from gdviz.core.runs.sweep import Sweep
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName, Swept

USUAL_DEGREES = 12


class Sweeps:
    def __init__(self, scene: Scene, rows: Rows, memo: Memo, kept: "Sweeps | None") -> None:
        """During a drag, the panel's sweep is kept as it was."""
        self._scene, self._rows, self._memo = scene, rows, memo
        self._before = kept.plotted if kept and kept._is_wanted_by(PanelName.SWEEP) else None

    @cached_property
    def lambdas(self) -> tuple[float, ...]:
        """0, and then round values from one that changes little to one that leaves little of θ."""
        examples = self._rows.training
        model = self._memo.make(
            Model, examples, self._scene.last_fit.definition(self._scene.runs.current.scaling)
        )
        spreads = np.clip(model.terms.std[:-1] * model.scaler.gain, 0, 1e60)
        narrowest = float(spreads[spreads > 0].min()) if spreads.any() else 1.0
        usual = max(examples.m, 1) * narrowest**2 * (model.loss.steepest or 1 / model.y_spread)
        middle = round(math.log10(max(usual, 1e-100)))
        between = (float(f"{lead}e{power}") for power in range(middle - 6, middle + 2) for lead in (1, 2, 5))
        return 0.0, *between, 10.0 ** (middle + 2)

    @cached_property
    def plotted(self) -> Sweep:
        return self._before or self._over(self._scene.view.swept)

    @property
    def is_stale(self) -> bool:
        return self._is_wanted_by(PanelName.SWEEP) and self.plotted is not self._over(self._scene.view.swept)

    @cached_property
    def penalty_path(self) -> Sweep | None:
        """Where λ takes the minimum."""
        return (
            self._over(Swept.L2)
            if self._scene.problem.is_penalised and self._is_wanted_by(PanelName.CONTOUR)
            else None
        )

    @property
    def shown(self) -> list[Sweep | None]:
        return [self.penalty_path, self.plotted if self._is_wanted_by(PanelName.SWEEP) else None]

    def _is_wanted_by(self, panel: PanelName) -> bool:
        return (
            panel in self._scene.visible_panels and self._scene.fit is not None and self._rows.training.m > 0
        )

    def _over(self, setting: Swept) -> Sweep:
        scene, rows = self._scene, self._rows
        fit = scene.last_fit
        definition = fit.definition(scene.runs.current.scaling)
        if setting is Swept.L2:
            definition, values = replace(definition, l2=0.0), self.lambdas
        else:
            last = min(fit.highest_degree, USUAL_DEGREES if fit.degree <= USUAL_DEGREES else MOST_DEGREE)
            definition, values = replace(definition, degree=1), tuple(range(1, last + 1))
        return self._memo.make(Sweep, rows.training, rows.held_out, definition, setting.value, values)
