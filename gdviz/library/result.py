"""This module has the Result, which descend() returns."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.verdict import Status
from gdviz.edits.from_arrays import numbers_in
from gdviz.library.features import in_order_of_features, is_one_example
from gdviz.library.figures import MimeBundle, notebook_output
from gdviz.reports import summary
from gdviz.reports.summary_text import summary_text
from gdviz.scene.scene import Scene
from gdviz.text.names import Names
from gdviz.text.step_table import listed_steps


class Result:
    """A Result is a run of descent, which can be asked about any step.

    Step 0 is the start, and step k is after k updates. A method that is given no step tells of the last.
    """

    def __init__(self, scene: Scene) -> None:
        self._analysis = Analysis(scene)
        self._run = self._analysis.run

    @property
    def scene(self) -> Scene:
        """Return the run as a scene for the window and for files, where a run must have a limit."""
        scene = self._analysis.scene
        if scene.runs.current.max_steps:
            return scene
        steps_needed = self._run.verdict().steps if scene.is_iterated else 0
        return scene.with_run(max_steps=max(steps_needed, USUAL_STEPS))

    @property
    def features(self) -> tuple[str, ...]:
        """Return the names of the features, in the order of their θ."""
        return self._analysis.scene.last_fit.features

    @property
    def scaling(self) -> str:
        """Return the name of the scaling that the run descends under."""
        return self._analysis.scene.runs.current.scaling.value

    @property
    def notes(self) -> list[str]:
        """Return what gdviz has to say about the data and the run, including any advice to scale."""
        return list(self._facts()["notes"])

    @property
    def alpha(self) -> float:
        """Return the learning rate, whether it was given or chosen automatically."""
        return self._run.alpha

    @property
    def alpha_limit(self) -> float | None:
        """Return the α above which the run diverges, where there is an exact limit."""
        return self._run.alpha_limit

    @property
    def steps(self) -> int:
        """Return the last step: the one that was asked for, or else that at which the fate is clear."""
        self._run.verdict()  # This computes the run as far as its end.
        return self._run.end

    @property
    def converges_at(self) -> int | None:
        """Return the step at which the run has converged, if it does."""
        return self._run.converges_at

    @property
    def optimum(self) -> Array | None:
        """Return the θ of the minimum, if J has one."""
        return self._run.optimum

    def theta(self, step: int | None = None) -> Array:
        """Return θ as descent sees it, which is for the scaled features if there is a scaling."""
        return self._run.theta(self._step_or_last(step))

    def theta_original(self, step: int | None = None) -> Array:
        """Return θ for the features in their original units."""
        return self._run.theta_original(self._step_or_last(step))

    def cost(self, step: int | None = None) -> float:
        """Return J."""
        return self._run.cost(self._step_or_last(step))

    def gradient(self, step: int | None = None) -> Array:
        """Return ∇J."""
        return self._run.gradient(self._step_or_last(step))

    def status(self, step: int | None = None) -> Status:
        """Return how the run is faring, such as "converging" or "diverging"."""
        return self._run.verdict().status(self.steps) if step is None else self._run.status(step)

    def accuracy(self, step: int | None = None) -> float | None:
        """Return the share of the training rows that logistic regression classifies rightly."""
        return summary.accuracy(self._analysis, self._step_or_last(step))

    def held_out_cost(self, step: int | None = None) -> float | None:
        """Return the course's J of the held-out rows, with no penalty. To compare, use costs_per_row()."""
        held_out = summary.held_out_facts(self._analysis, self._step_or_last(step))
        return held_out["cost"] if held_out else None

    def costs_per_row(self, step: int | None = None) -> tuple[float, float] | None:
        """Return the training J and the held-out J, per row and with no penalty, if rows are held out."""
        held_out = summary.held_out_facts(self._analysis, self._step_or_last(step))
        if held_out is None or held_out["m"] == 0:
            return None
        return held_out["training_cost_per_row"], held_out["cost_per_row"]

    def thetas(self, steps: ArrayLike) -> Array:
        """Return a row of θ for each of these steps."""
        return self._run.thetas(steps)

    def costs(self, steps: ArrayLike) -> Array:
        """Return J at each of these steps."""
        return self._run.costs(steps)

    def history(self) -> dict[str, Array | Indices]:
        """Return the steps, J and each θ, as columns that pandas.DataFrame takes."""
        steps, names = listed_steps(self.steps), Names.of(self._analysis.scene)
        thetas = self.thetas(steps)
        parameters = {names.identifier(j): thetas[:, j] for j in names.order}
        return {"step": steps, "cost": self.costs(steps), **parameters}

    def predict(self, x: Any, step: int | None = None) -> float | Array:
        """Return h(x) in original units: a number for one example, and an array for several."""
        scene = self._analysis.scene
        rows = np.asarray(in_order_of_features(x, self.features))
        if is_one_example(rows, scene.last_fit):
            return self._run.predict(numbers_in("x", np.atleast_1d(rows)).ravel(), self._step_or_last(step))
        model = self._analysis.current_model
        return model.predict(self.theta(step), model.examples.features_in(numbers_in("x", rows)))

    def __repr__(self) -> str:
        return summary_text(self._analysis, self._facts())

    def _repr_mimebundle_(self, **_: object) -> MimeBundle:
        return notebook_output(repr(self), self.scene, self.steps)

    def _facts(self) -> dict[str, Any]:
        return summary.facts(self._analysis, self.steps, self._run.verdict(), queries=[])

    def _step_or_last(self, step: int | None) -> int:
        return self.steps if step is None else step
