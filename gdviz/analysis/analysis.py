"""Everything computed from a Scene. What an edit leaves unchanged is taken over from the analysis before."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Self

import numpy as np

from gdviz.analysis.memo import Memo
from gdviz.analysis.rows import Rows, choice_of
from gdviz.analysis.sweeps import Sweeps
from gdviz.checking.check import Check, CheckedScene, checked, question_of
from gdviz.checking.question import Question
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.base.caching import cached_property
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.core.costs.losses import SQUARED
from gdviz.core.costs.model import Model
from gdviz.core.costs.objective import Objective
from gdviz.core.costs.regression import Regression, regression
from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.contours import Plane
from gdviz.core.methods.rates import good_alpha
from gdviz.core.methods.settings import MAX_STEP, Settings, most_steps
from gdviz.core.runs.basins import Basins
from gdviz.core.runs.run import Run
from gdviz.core.runs.start import start_run
from gdviz.core.runs.sweep import Sweep
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.scene.scene import Scene
from gdviz.scene.view import Overlay, PanelName

Computation = Run | Basins | Sweep  # what is computed a little at a time
FINISHING_SLICE = 0.05  # seconds between two chances to cancel


class Analysis:
    """Building one checks the Scene: a Scene that cannot be run raises InputError."""

    def __init__(self, scene: Scene, previous: "Analysis | None" = None, hurried: bool = False) -> None:
        """In a hurry, as during a drag, a student's run is not checked again."""
        self.scene = scene
        self._same_degree = previous is None or scene.last_fit.degree == previous.scene.last_fit.degree
        comes_back = hurried and not (self._same_degree or scene.is_laborious)  # as the degree's slider does
        self._memo: Memo = Memo(previous._memo if previous else None, keeps_older=comes_back)
        self._make = self._memo.make
        self.rows = self._make(Rows, choice_of(scene))
        self.examples = self.rows.training
        self.sweeps: Sweeps = Sweeps(
            scene, self.rows, self._memo, previous.sweeps if previous and hurried else None
        )
        self._question = question_of(scene, self.examples, self._stated_length(scene.runs.current))
        self.check_is_stale = bool(hurried and previous and self._question != previous._checked)
        self.check: Check = Check()
        self._checked: Question | None = self._question
        if previous and self.check_is_stale:
            comparable = scene.problem.size == previous.scene.problem.size
            self.check, self._checked = (previous.check, previous._checked) if comparable else (Check(), None)
        elif self._question:
            self.check = self._make(checked, self._question)
        self.runs = [*map(self._start, scene.runs.all), *filter(None, [self.check.run])]
        self.run = self.runs[0]
        self.objective = self.run.objective
        self.model = self.objective.model
        # What the contour and the surface show
        self.plane = Plane.through_minimum(self.objective, scene.view.pair, self.run.start)
        if not np.isfinite(self.plane.objective.value(self.plane.held)):
            raise InputError(tr("The best fit is too large to compute. Change the units, or the scaling."))

    def with_runs_made(self) -> Self:
        """Measure each run now, and judge those that need no steps, so that the first paint need not."""
        for run in (*self.runs, *self._side_by_side):
            run.objective.extent(run.start)
            if run.ready:
                run.verdict()
        return self

    @property
    def checked_scene(self) -> CheckedScene:
        """Return what it takes to put the check of a student's run into words."""
        return CheckedScene(
            scene=self.scene,
            check=self.check,
            is_stale=self.check_is_stale,
            right_run=self.run,
            has_dropped_rows=self.dropped_rows > 0,
            run_with_z_scores=lambda: self.under_scaling(Scaling.ZSCORE),
        )

    @property
    def empty(self) -> bool:
        return self.model is not None and not self.examples.m

    @property
    def paths(self) -> list[Run]:
        """The runs whose θ are known. Only the last can be missing, so each keeps its place."""
        return [run for run in self.runs if run.has_path]

    @property
    def compares(self) -> bool:
        return len(self.runs) > 1

    @property
    def dropped_rows(self) -> int:
        return len(self.scene.last_fit.data) - self.rows.all.m

    @property
    def row_numbers(self) -> Indices:
        """Where in the data set each training example is."""
        return self.rows.training_numbers

    @cached_property
    def held_out(self) -> Objective | None:
        """J on the held-out rows, which has no penalty."""
        if self.model is None or self.rows.held_out is None:
            return None
        return self._make(regression, self._make(Model.on, self.model, self.rows.held_out))

    @cached_property
    def least_squares(self) -> Regression | None:
        """To stand beside the fit of a loss with corners."""
        if self.model is None or self.objective.smooth:
            return None
        return self._make(
            regression, self._make(Model, self.examples, replace(self.model.definition, loss=SQUARED))
        )

    @property
    def end(self) -> int:
        """The end of the timeline. A diverging run does not hold the others up."""
        lasting = [run for run in self.runs if run.length is not None or not run.diverging]
        return max(run.end for run in [*lasting, *self._side_by_side] or self.runs)

    @property
    def last_step(self) -> int:
        """The last step that can be shown, once everything has been computed."""
        return max(run.last_step for run in self.runs)

    @cached_property
    def query(self) -> Array:
        if self.scene.last_fit.query is not None:
            return np.array(self.scene.last_fit.query)
        means = [float(f"{mean:.4g}") for mean in self.examples.mean[:-1]]
        columns = map(self.scene.last_fit.data.column, self.scene.last_fit.features)
        whole = [bool(column.words or column.day_zero) for column in columns]  # half a word is none
        return np.where(whole, np.round(means), means)

    def predicted_by(self, theta: Array) -> float:
        """h of the query."""
        return float(self.current_model.predict_rows(theta, self._query_row))

    @cached_property
    def _query_row(self) -> Array:
        return self.current_model.design_of(self.query)

    @property
    def minima(self) -> Array:
        """The minima to mark. They can change as the run is computed, since it may find one of its own."""
        return self.run.minima

    @cached_property
    def basins(self) -> Basins | None:
        if self.objective.region is None or not (
            self.scene.view.shows(Overlay.BASINS) and self.scene.problem.size == 2
        ):
            return None
        from_anywhere = self.scene.runs.current.but(start=None, alpha=self.run.alpha)
        last = self.run.length if self.run.length is not None else self.scene.runs.current.max_steps
        return self._make(Basins, self.objective, from_anywhere, last, self.objective.region)

    @cached_property
    def by_scaling(self) -> dict[Scaling, Run]:
        """The three that stand side by side. Mean normalisation takes the place of min-max."""
        by_range = Scaling.MEAN if self.scene.runs.current.scaling is Scaling.MEAN else Scaling.MINMAX
        return {each: self.under_scaling(each) for each in (Scaling.NONE, by_range, Scaling.ZSCORE)}

    def under_scaling(self, scaling: Scaling) -> Run:
        """Plain descent from the same line, with a good α of its own."""
        settings = Settings(good_alpha(self.objective_for(scaling)), self.same_line(scaling), scaling)
        try:
            return self._start(settings)
        except InputError:  # that line overflows in these units
            return self._start(settings.but(start=None))

    @cached_property
    def unscaled(self) -> Run | None:
        """The run without its scaling, if the user set α and may not know that there is any."""
        scene = self.scene
        if not scene.hides_scaling or self.empty:
            return None
        settings = scene.runs.current.but(scaling=Scaling.NONE, start=self.same_line(Scaling.NONE))
        with suppress(InputError):  # that line overflows in these units
            return self._start(settings)
        return None

    @cached_property
    def current_model(self) -> Model:
        """Return the model under the current run's scaling. Unlike `model`, it is never None."""
        return self.model_for(self.scene.runs.current.scaling)

    def model_for(self, scaling: Scaling) -> Model:
        return self._make(Model, self.examples, self.scene.last_fit.definition(scaling))

    def objective_for(self, scaling: Scaling) -> Objective:
        run = self.scene.runs.current.but(scaling=scaling)
        return self.scene.problem.objective(run, self.examples, self._make)

    def same_line(self, scaling: Scaling) -> tuple[float, ...]:
        """The start of the current run, in another scaling's units."""
        return self.model_for(scaling).theta_for(self.objective.to_original(self.run.start))

    def in_view_units(self, run: Run, thetas: Array) -> Array:
        """A run's θ in the units of the current run, which the panels use."""
        if self.model is None or run.objective is self.objective:
            return thetas
        return self.model.scaler.from_original(run.objective.to_original(thetas))

    @property
    def version(self) -> Hashable:
        """Changes whenever anything that can be drawn from this analysis does."""
        return (
            self.scene,
            self.check_is_stale,
            tuple(run.last_computed for run in (*self.runs, *self._side_by_side)),
        )

    @property
    def ready(self) -> bool:
        return not self._unfinished()

    @property
    def has_slices_left(self) -> bool:
        """Tell whether compute_for() still has something to do."""
        return not all(map(_is_laborious, self._unfinished()))

    @property
    def laborious_sweep(self) -> Sweep | None:
        """Return an unfinished sweep that compute_for() skips, since one of its fits would stall a frame."""
        return next((sweep for sweep in self.sweeps.shown if sweep and _is_laborious(sweep)), None)

    def compute_for(self, seconds: float, hurried: bool = False) -> None:
        """Compute for about this long. In a hurry, begin no sweep that the next frame would throw away."""
        quick = [each for each in self._unfinished() if not _is_laborious(each)]
        chosen = [each for each in quick if not hurried or self._will_last(each)]
        for computation in chosen:
            computation.compute_for(seconds / len(chosen))

    def finish(self) -> None:
        """Compute everything, however long that takes."""
        while unfinished := self._unfinished():
            stop_if_cancelled()
            unfinished[0].compute_for(FINISHING_SLICE)

    def length_of(self, settings: Settings) -> int | None:
        """For how many steps the scene runs these settings, if it says, or as far as the student's run."""
        if self.scene.runs.run_for is None and (diagnosis := self.check.diagnosis):
            plain = settings.plain(self.examples.m) and self.objective_for(settings.scaling).quadratic
            return min(
                int(diagnosis.reading.steps[-1]), MAX_STEP if plain else most_steps(self.scene.problem.size)
            )
        return self._stated_length(settings)

    def _stated_length(self, settings: Settings) -> int | None:
        scene = self.scene
        if scene.runs.run_for is None or not scene.counts_epochs:
            return scene.runs.run_for
        return min(scene.runs.run_for * settings.steps_an_epoch(self.examples.m), MAX_STEP)

    def _start(self, settings: Settings) -> Run:
        return self._make(start_run, self.objective_for(settings.scaling), settings, self.length_of(settings))

    def _will_last(self, computation: Computation) -> bool:
        if not isinstance(computation, Sweep):
            return True
        return self._same_degree and self._memo.has_inherited(computation)

    def _unfinished(self) -> list[Computation]:
        wanted = *self.runs, *self._side_by_side, self.basins, *self.sweeps.shown
        unfinished = [each for each in wanted if each and not each.ready]
        if unfinished or not self.scene.is_iterated or self.unscaled is None or self.unscaled.ready:
            return unfinished
        return [self.unscaled]  # only a remark needs it, so it comes last

    @property
    def _side_by_side(self) -> list[Run]:
        return list(self.by_scaling.values()) if PanelName.SCALINGS in self.scene.visible_panels else []


def _is_laborious(computation: Computation) -> bool:
    return isinstance(computation, Sweep) and computation.is_laborious and not computation.ready
