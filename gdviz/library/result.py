"""What descend() returns."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gdviz.analysis.analysis import Analysis
from gdviz.core.base.arrays import Array, Indices
from gdviz.core.methods.settings import USUAL_STEPS
from gdviz.core.runs.verdict import Status
from gdviz.edits.from_arrays import default_names, numbers_in
from gdviz.errors import InputError
from gdviz.i18n import tr
from gdviz.library.figures import notebook_output
from gdviz.reports import summary
from gdviz.scene.scene import Scene
from gdviz.text.names import Names
from gdviz.text.step_table import listed_steps


class Result:
    """A run of descent. Step 0 is the start, and step k is after k updates. Without a k, it is the last."""

    def __init__(self, scene: Scene) -> None:
        self._analysis = Analysis(scene)
        self._run = self._analysis.run

    @property
    def scene(self) -> Scene:
        """For the window and for files, in which every run has a limit."""
        scene = self._analysis.scene
        return (
            scene
            if scene.runs.current.max_steps
            else scene.with_run(max_steps=max(self._planned, USUAL_STEPS))
        )

    @property
    def features(self) -> tuple[str, ...]:
        return self._analysis.scene.last_fit.features

    @property
    def scaling(self) -> str:
        return self._analysis.scene.runs.current.scaling.value

    @property
    def notes(self) -> list[str]:
        """Return what gdviz has to say about the data and the run, including any advice to scale."""
        return list(self._facts()["notes"])

    @property
    def alpha(self) -> float:
        return self._run.alpha

    @property
    def alpha_limit(self) -> float | None:
        return self._run.alpha_limit

    @property
    def steps(self) -> int:
        """The last step: as asked for, or else where the run's fate is clear."""
        self._run.verdict()
        return self._run.end

    @property
    def converges_at(self) -> int | None:
        return self._run.converges_at

    @property
    def optimum(self) -> Array | None:
        return self._run.optimum

    def theta(self, step: int | None = None) -> Array:
        return self._run.theta(self._or_last(step))

    def theta_original(self, step: int | None = None) -> Array:
        return self._run.theta_original(self._or_last(step))

    def cost(self, step: int | None = None) -> float:
        return self._run.cost(self._or_last(step))

    def gradient(self, step: int | None = None) -> Array:
        return self._run.gradient(self._or_last(step))

    def status(self, step: int | None = None) -> Status:
        return self._run.verdict().status(self.steps) if step is None else self._run.status(step)

    def accuracy(self, step: int | None = None) -> float | None:
        """Of logistic regression, on the training rows."""
        return summary.accuracy(self._analysis, self._or_last(step))

    def held_out_cost(self, step: int | None = None) -> float | None:
        """Return the course's J of the held-out rows, with no penalty. To compare, use costs_per_row()."""
        held_out = summary.held_out_facts(self._analysis, self._or_last(step))
        return held_out["cost"] if held_out else None

    def costs_per_row(self, step: int | None = None) -> tuple[float, float] | None:
        """Return the training J and the held-out J, per row and with no penalty, if rows are held out."""
        held_out = summary.held_out_facts(self._analysis, self._or_last(step))
        if not (held_out and held_out["m"]):
            return None
        return held_out["training_cost_per_row"], held_out["cost_per_row"]

    def thetas(self, steps: ArrayLike) -> Array:
        return self._run.thetas(steps)

    def costs(self, steps: ArrayLike) -> Array:
        return self._run.costs(steps)

    def history(self) -> dict[str, Array | Indices]:
        """The step, J and each θ, in columns that pandas.DataFrame takes."""
        steps, names = listed_steps(self.steps), Names.of(self._analysis.scene)
        thetas = self.thetas(steps)
        return {
            "step": steps,
            "cost": self.costs(steps),
            **{names.identifier(j): thetas[:, j] for j in names.order},
        }

    def predict(self, x: Any, step: int | None = None) -> float | Array:
        """h(x) in original units: a number for one example, and an array for several."""
        examples, scene = self._analysis.examples, self._analysis.scene
        rows = np.asarray(self._in_order(x))
        one_example = rows.ndim == 0 or (
            rows.ndim == 1 and (examples.n > 1 or len(rows) == 1 or _with_ones(rows, scene))
        )
        if one_example:
            return self._run.predict(numbers_in("x", np.atleast_1d(rows)).ravel(), self._or_last(step))
        model = self._analysis.model_for(scene.runs.current.scaling)
        return model.predict(self.theta(step), examples.features_in(numbers_in("x", rows)))

    def __repr__(self) -> str:
        return summary.readable(self._analysis, self._facts())

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return notebook_output(repr(self), self.scene, self.steps)

    @property
    def _planned(self) -> int:
        return self._run.verdict().steps if self._analysis.scene.is_iterated else 0

    def _facts(self) -> dict[str, Any]:
        return summary.facts(self._analysis, self.steps, self._run.verdict(), [])

    def _or_last(self, step: int | None) -> int:
        return self.steps if step is None else step

    def _in_order(self, x: Any) -> Any:
        """Columns that have names are taken by name, unless the run's own had none."""
        names = list(map(str, x.keys())) if hasattr(x, "keys") else []
        by_name = isinstance(x, Mapping) or any(isinstance(key, str) for key in (x.keys() if names else ()))
        if not by_name or not (isinstance(x, Mapping) or self.features != default_names(len(self.features))):
            return x
        if missing := [name for name in self.features if name not in names]:
            if len(self.features) == 1 and np.ndim(x) == 1 and not isinstance(x, Mapping):
                return x  # one column, whose rows have names
            raise InputError(
                tr(
                    "There is no column “{name}”. The columns are: {names}.",
                    name=missing[0],
                    names=", ".join(names),
                )
            )
        keys = dict(zip(names, x.keys(), strict=True))
        return np.transpose([x[keys[name]] for name in self.features])


def _with_ones(values: Array, scene: Scene) -> bool:
    """Whether these are one example, with the 1 of each column of ones."""
    return len(values) == len(scene.last_fit.chosen) and bool((values[list(scene.last_fit.ones)] == 1).all())
