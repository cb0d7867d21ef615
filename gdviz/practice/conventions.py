"""An exercise follows a course's conventions: its J, its notation and its way to scale."""

from dataclasses import dataclass
from typing import Self

from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import SQUARED, Loss
from gdviz.core.data.scaling import Scaling
from gdviz.scene.course import Course
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation
from gdviz.text.formulas import cost_factor
from gdviz.text.names import Names


@dataclass(frozen=True)
class Conventions:
    cost: Cost = Cost.HALF_MEAN
    notation: Notation = Notation.THETA
    scaling: Scaling = Scaling.ZSCORE  # Only the exercise on scaling uses these two.
    sample_std: bool = False

    @classmethod
    def of_course(cls, course: Course) -> Self:
        return cls(course.cost, course.notation, _some_scaling(course.scaling), course.sample_std)

    @classmethod
    def of_scene(cls, scene: Scene) -> Self:
        fit = scene.last_fit
        return cls(fit.cost, scene.view.notation, _some_scaling(scene.runs.current.scaling), fit.sample_std)

    def names(self, features: int = 1) -> Names:
        return Names(wb=self.notation is Notation.WB, size=features + 1, features=features)

    def slope_factor(self, rows: int, loss: Loss = SQUARED) -> float:
        """Return the number that stands before the sum in the gradient of J."""
        return self.cost.weight(loss, rows) / rows

    def cost_factor(self, rows: int) -> float:
        """Return the number that stands before the sum of the squared errors in J."""
        return self.slope_factor(rows) / SQUARED.divisor

    def latex(self, formula: str, loss: Loss = SQUARED, features: int = 1) -> str:
        """Fill in a formula's <h>, <factor> (which stands before J's sum), <θ0>, <θ1> and <weighted sum>."""
        is_wb = self.notation is Notation.WB
        indices = [""] if features == 1 else [f"_{j}" for j in range(1, features + 1)]
        weights = [f"w{index}" if is_wb else rf"\theta_{j}" for j, index in enumerate(indices, 1)]
        intercept = "b" if is_wb else r"\theta_0"
        terms = [f"{weight} x{index}" for weight, index in zip(weights, indices, strict=True)]
        meanings = {
            "<h>": self.names().h,
            "<factor>": cost_factor(loss, self.cost),
            "<θ0>": intercept,
            "<θ1>": weights[0],
            "<weighted sum>": " + ".join([*terms, intercept] if is_wb else [intercept, *terms]),
        }
        for symbol, meaning in meanings.items():
            formula = formula.replace(symbol, meaning)
        return formula


def _some_scaling(scaling: Scaling | None) -> Scaling:
    return Scaling.ZSCORE if scaling in (None, Scaling.NONE) else Scaling(scaling)


HYPOTHESIS = "<h>(x) = <weighted sum>"
SQUARED_COST = r"J = <factor> \sum (<h>(x) - y)^2"
