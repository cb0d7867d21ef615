"""Everything computed from a Scene. What an edit leaves unchanged is taken over from the analysis before."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from gdviz.core.base.arrays import Array, Indices
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.losses import LOSSES
from gdviz.core.costs.model import Model
from gdviz.core.costs.objective import Objective
from gdviz.core.costs.regression import regression
from gdviz.core.data.dataset import Dataset
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.contours import Plane
from gdviz.core.methods.rates import good_alpha
from gdviz.core.methods.settings import Settings
from gdviz.core.runs.basins import Basins
from gdviz.core.runs.run import Run
from gdviz.core.runs.start import start_run
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.scene import Overlay, PanelName, Scene

T = TypeVar("T")


class Analysis:
    """Building one checks the Scene: a Scene that cannot be run raises InputError."""

    def __init__(self, scene: Scene, previous: "Analysis | None" = None) -> None:
        self.scene = scene
        self._made: dict[Hashable, Any] = {}
        self._inherited: dict[Hashable, Any] = previous._made if previous else {}
        self.examples = self._make(Dataset.examples, scene.data, scene.features, scene.target, scene.ones)
        self.runs = [self._make(start_run, self.objective_for(run.scaling), run) for run in scene.runs]
        self.run = self.runs[0]
        self.objective = self.run.objective
        self.model = self.objective.model
        self.plane = Plane.through_minimum(
            self.objective, scene.pair, self.run.start
        )  # of contour and surface
        if not np.isfinite(self.objective.value(self.plane.held)):
            raise InputError(tr("The best fit is too large to compute. Change the units, or the scaling."))

    @property
    def empty(self) -> bool:
        return self.model is not None and not self.examples.m

    @property
    def dropped_rows(self) -> int:
        return len(self.scene.data) - self.examples.m

    @cached_property
    def row_numbers(self) -> Indices:
        """Where in the data set each example is."""
        return self.scene.data.complete_rows([*self.scene.features, self.scene.target])

    @property
    def end(self) -> int:
        """The end of the timeline. A diverging run does not hold the others up."""
        lasting = [run for run in self.runs if not run.diverging]
        return max(run.end for run in [*lasting, *self._side_by_side] or self.runs)

    @property
    def last_step(self) -> int:
        """The last step that can be shown, once everything has been computed."""
        return max(run.last_step for run in self.runs)

    @cached_property
    def query(self) -> Array:
        if self.scene.query is not None:
            return np.array(self.scene.query)
        means = [float(f"{mean:.4g}") for mean in self.examples.mean[:-1]]
        columns = map(self.scene.data.column, self.scene.features)
        whole = [bool(column.words or column.day_zero) for column in columns]  # half a word is none
        return np.where(whole, np.round(means), means)

    @cached_property
    def minima(self) -> Array:
        """Those to mark. On a flat bottom, it is where the run ends."""
        best = self.run.optimum_so_far if self.objective.flat_bottom else None
        return self.objective.minima if best is None else best[None]

    @cached_property
    def basins(self) -> Basins | None:
        if self.objective.region is None or not self.scene.shows(Overlay.BASINS):
            return None
        from_anywhere = self.scene.with_run(start=None).run
        return self._make(Basins, self._make(start_run, self.objective, from_anywhere), self.objective.region)

    @cached_property
    def by_scaling(self) -> dict[Scaling, Run]:
        """Plain descent from the same line under each scaling, each with a good α of its own."""
        runs = {}
        for scaling in Scaling:
            objective = self.objective_for(scaling)
            settings = Settings(good_alpha(objective), self.same_line(scaling), scaling)
            try:
                runs[scaling] = self._make(start_run, objective, settings)
            except InputError:  # that line overflows in these units
                runs[scaling] = self._make(start_run, objective, settings.but(start=None))
        return runs

    @cached_property
    def unscaled(self) -> Run | None:
        """The run without its scaling, if the user set α and may not know that there is any."""
        scene = self.scene
        if not scene.hides_scaling or self.empty:
            return None
        settings = scene.run.but(scaling=Scaling.NONE, start=self.same_line(Scaling.NONE))
        with suppress(InputError):  # that line overflows in these units
            return self._make(start_run, self.objective_for(Scaling.NONE), settings)
        return None

    def model_for(self, scaling: Scaling) -> Model:
        scene = self.scene
        return self._make(
            Model, self.examples, scaling, scene.sample_std, scene.intercept, LOSSES[scene.loss]
        )

    def objective_for(self, scaling: Scaling) -> Objective:
        if self.scene.landscape:
            return LANDSCAPES[self.scene.landscape]
        return self._make(regression, self.model_for(scaling))

    def same_line(self, scaling: Scaling) -> tuple[float, ...]:
        """The start of the current run, in another scaling's units."""
        model = self.model_for(scaling)
        theta = model.scaler.from_original(self.objective.to_original(self.run.start))
        return tuple(np.where(model.free, np.nan_to_num(theta), 0.0).tolist())

    def in_view_units(self, run: Run, thetas: Array) -> Array:
        """A run's θ in the units of the current run, which the panels use."""
        if self.model is None or run.objective is self.objective:
            return thetas
        return self.model.scaler.from_original(run.objective.to_original(thetas))

    @property
    def version(self) -> Hashable:
        """Changes whenever anything that can be drawn from this analysis does."""
        return self.scene, tuple(run.last_computed for run in (*self.runs, *self._side_by_side))

    @property
    def ready(self) -> bool:
        return not self._unfinished()

    def work(self, seconds: float) -> None:
        jobs = self._unfinished()
        for job in jobs:
            job.work(seconds / len(jobs))

    def _unfinished(self) -> list[Run | Basins]:
        jobs = [job for job in (*self.runs, *self._side_by_side, self.basins) if job and not job.ready]
        if jobs or not self.scene.iterated or self.unscaled is None or self.unscaled.ready:
            return jobs
        return [self.unscaled]  # only a remark needs it, so it comes last

    @property
    def _side_by_side(self) -> list[Run]:
        return list(self.by_scaling.values()) if PanelName.SCALINGS in self.scene.visible_panels else []

    def _make(self, maker: Callable[..., T], *arguments: Hashable) -> T:
        key = maker, arguments
        if key not in self._made:
            self._made[key] = self._inherited[key] if key in self._inherited else maker(*arguments)
        made: T = self._made[key]
        return made
