"""This module chooses the degrees and the λ over which a scene's best fits are compared."""

import math
from dataclasses import replace

import numpy as np

from gdviz.analysis.memo import Memo
from gdviz.analysis.rows import Rows
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.model import Definition, Model
from gdviz.core.data.terms import MOST_DEGREE
from gdviz.core.runs.sweep import Sweep
from gdviz.scene.scene import Scene
from gdviz.scene.view import PanelName, Swept

USUAL_DEGREES = 12  # A sweep goes beyond this degree only if the scene's own degree does.
DECADES_BELOW, DECADES_ABOVE = 6, 2  # λ is swept so far to each side of the one that halves a θ.
WIDEST_SPREAD, SMALLEST_CURVATURE = 1e60, 1e-100  # These keep every λ well within what floats hold.


class Sweeps:
    """Sweeps makes the sweeps of one analysis, each only when it is asked for."""

    def __init__(self, scene: Scene, rows: Rows, memo: Memo, kept: "Sweeps | None") -> None:
        """Go on plotting the sweep of `kept`, which during a drag has the sweeps from before it."""
        self._scene, self._rows, self._memo = scene, rows, memo
        self._kept_plot: Sweep | None = None
        if kept is not None and kept._is_wanted_by(PanelName.SWEEP):
            self._kept_plot = kept.plotted

    @cached_property
    def lambdas(self) -> tuple[float, ...]:
        """Return 0, and then round values from one that changes little to one that leaves little of θ."""
        middle = round(math.log10(self._flattest_curvature()))
        powers = range(middle - DECADES_BELOW, middle + DECADES_ABOVE)
        between = [float(f"{digit}e{power}") for power in powers for digit in (1, 2, 5)]
        return 0.0, *between, 10.0 ** (middle + DECADES_ABOVE)

    @cached_property
    def plotted(self) -> Sweep:
        """Return the sweep that the sweep panel plots."""
        return self._kept_plot or self._over(self._scene.view.swept)

    @property
    def is_stale(self) -> bool:
        """Tell whether a drag has changed the scene so that the plotted sweep is no longer true of it."""
        return self._is_wanted_by(PanelName.SWEEP) and self.plotted is not self._over(self._scene.view.swept)

    @cached_property
    def penalty_path(self) -> Sweep | None:
        """Return the sweep whose minima the contour joins, to show where λ takes the minimum."""
        if self._scene.problem.is_penalised and self._is_wanted_by(PanelName.CONTOUR):
            return self._over(Swept.L2)
        return None

    @property
    def shown(self) -> list[Sweep]:
        """Return the sweeps that the panels in sight need, which are the ones worth computing."""
        sweeps = [self.penalty_path] if self.penalty_path else []
        if self._is_wanted_by(PanelName.SWEEP):
            sweeps.append(self.plotted)
        return sweeps

    @property
    def _definition(self) -> Definition:
        return self._scene.last_fit.definition(self._scene.runs.current.scaling)

    def _is_wanted_by(self, panel: PanelName) -> bool:
        has_rows = self._scene.fit is not None and self._rows.training.m > 0
        return has_rows and panel in self._scene.visible_panels

    def _over(self, setting: Swept) -> Sweep:
        """Return the sweep over one setting. It is the same object whatever value the scene gives that."""
        values: tuple[float, ...]
        if setting is Swept.L2:
            definition, values = replace(self._definition, l2=0.0), self.lambdas
        else:
            definition, values = replace(self._definition, degree=1), self._degrees()
        rows = self._rows
        return self._memo.make(Sweep, rows.training, rows.held_out, definition, setting.value, values)

    def _degrees(self) -> tuple[int, ...]:
        fit = self._scene.last_fit
        wanted = USUAL_DEGREES if fit.degree <= USUAL_DEGREES else MOST_DEGREE
        return tuple(range(1, min(wanted, fit.highest_degree) + 1))

    def _flattest_curvature(self) -> float:
        """Estimate how the sum of the losses curves along its flattest term. A λ this large halves its θ."""
        examples = self._rows.training
        model = self._memo.make(Model, examples, self._definition)
        term_spreads = model.terms.std[:-1]  # The last column is y.
        spreads = np.clip(term_spreads * model.scaler.gain, 0, WIDEST_SPREAD)
        narrowest = float(spreads[spreads > 0].min()) if spreads.any() else 1.0
        per_row = model.loss.steepest or 1 / model.y_spread  # A loss with corners has no curvature itself.
        return max(max(examples.m, 1) * narrowest**2 * per_row, SMALLEST_CURVATURE)
