"""Everything computed from a Scene. What an edit leaves unchanged is taken over from the analysis before."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from gdviz.core.arrays import Array, Indices
from gdviz.core.basins import Basins
from gdviz.core.bowl import Bowl
from gdviz.core.contours import Plane
from gdviz.core.dataset import Dataset
from gdviz.core.descent import start_run
from gdviz.core.hills import LANDSCAPES, Hills
from gdviz.core.rates import Objective, good_alpha
from gdviz.core.run import Run
from gdviz.core.scaling import Scaling
from gdviz.core.settings import Settings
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
        self.runs = [self._make(start_run, self._objective(run.scaling), run) for run in scene.runs]
        self.run = self.runs[0]
        self.objective = self.run.objective
        self.bowl = self.objective if isinstance(self.objective, Bowl) else None
        if not np.isfinite(self.objective.value(self.objective.minimum_near(self.run.start))):
            raise InputError(tr("The best fit is too large to compute. Change the units, or the scaling."))

    @property
    def empty(self) -> bool:
        return self.bowl is not None and not self.examples.m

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
        if PanelName.SCALINGS in self.scene.visible_panels:
            lasting += self.by_scaling.values()
        return max(run.end for run in lasting or self.runs)

    @property
    def reach(self) -> int:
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
    def plane(self) -> Plane:
        """The plane of the contour and the surface. Any other θ is held at its best value."""
        return Plane(self.objective, self.scene.pair, self.objective.minimum_near(self.run.start))

    @cached_property
    def minima(self) -> Array:
        return self.objective.minima if isinstance(self.objective, Hills) else self.run.optimum_so_far[None]

    @cached_property
    def basins(self) -> Basins | None:
        if not (isinstance(self.objective, Hills) and self.scene.shows(Overlay.BASINS)):
            return None
        from_anywhere = self.scene.with_run(start=None).run
        return self._make(Basins, self.objective, self._make(start_run, self.objective, from_anywhere))

    @cached_property
    def by_scaling(self) -> dict[Scaling, Run]:
        """Plain descent from the same line under each scaling, each with a good α of its own."""
        runs = {}
        for scaling in Scaling:
            bowl = self.bowl_for(scaling)
            settings = Settings(good_alpha(bowl), self.same_line(self.run, bowl), scaling)
            try:
                runs[scaling] = self._make(start_run, bowl, settings)
            except InputError:  # that line overflows in these units
                runs[scaling] = self._make(start_run, bowl, Settings(good_alpha(bowl), None, scaling))
        return runs

    @cached_property
    def unscaled(self) -> Run | None:
        """The run without its scaling, if the user set α and may not know that there is any."""
        scene = self.scene
        if not scene.hides_scaling or self.empty:
            return None
        bowl = self.bowl_for(Scaling.NONE)
        settings = scene.run.but(scaling=Scaling.NONE, start=self.same_line(self.run, bowl))
        with suppress(InputError):  # that line overflows in these units
            return self._make(start_run, bowl, settings)
        return None

    def bowl_for(self, scaling: Scaling) -> Bowl:
        return self._make(Bowl, self.examples, scaling, self.scene.sample_std, self.scene.intercept)

    def same_line(self, run: Run, bowl: Bowl) -> tuple[float, ...]:
        """The start of a run, as a start in another bowl's units."""
        theta = bowl.scaler.from_original(run.objective.to_original(run.start))
        return tuple(np.where(bowl.free, np.nan_to_num(theta), 0.0).tolist())

    def in_view_units(self, run: Run, thetas: Array) -> Array:
        """A run's θ in the units of the current run, which the panels use."""
        if self.bowl is None or run.objective is self.bowl:
            return thetas
        return self.bowl.scaler.from_original(run.objective.to_original(thetas))

    @property
    def version(self) -> Hashable:
        """Changes whenever anything that can be drawn from this analysis does."""
        return self.scene, tuple(run.reach for run in self.runs)

    @property
    def ready(self) -> bool:
        return not self._unfinished()

    def work(self, seconds: float) -> None:
        jobs = self._unfinished()
        for job in jobs:
            job.work(seconds / len(jobs))

    def _unfinished(self) -> list[Run | Basins]:
        jobs = [job for job in (*self.runs, self.basins) if job and not job.ready]
        if jobs or not self.scene.iterated or self.unscaled is None or self.unscaled.ready:
            return jobs
        return [self.unscaled]  # only a remark needs it, so it comes last

    def _objective(self, scaling: Scaling) -> Objective:
        return LANDSCAPES[self.scene.landscape] if self.scene.landscape else self.bowl_for(scaling)

    def _make(self, maker: Callable[..., T], *arguments: Hashable) -> T:
        key = maker, arguments
        if key not in self._made:
            self._made[key] = self._inherited[key] if key in self._inherited else maker(*arguments)
        made: T = self._made[key]
        return made
