"""This module lists the numbers and symbols that a lesson's text can name, each with its meaning."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gdviz.analysis.analysis import Analysis
from gdviz.analysis.worked_step import WorkedStep
from gdviz.core.base.arrays import Array, length
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import LOSSES, Loss
from gdviz.core.costs.objective import Objective
from gdviz.core.data.examples import Examples
from gdviz.core.runs.run import Run
from gdviz.i18n import phrase, tr
from gdviz.reports.summary import accuracy
from gdviz.scene.fit import Fit
from gdviz.text import verdicts
from gdviz.text.formulas import cost_factor, cost_formula, slope_factor
from gdviz.text.names import Names
from gdviz.text.numbers import count, number, vector
from gdviz.text.traits import percentage

NOTHING = "—"  # It stands for a value that the scene does not have.
FIRST_FEATURE, LAST_FEATURE = 0, -2  # The last column of the examples is y.
MEANS = {0.5: phrase("half the mean"), 1: phrase("the mean"), 2: phrase("twice the mean")}
SUMS = {0.5: phrase("half the sum"), 1: phrase("the sum"), 2: phrase("twice the sum")}


@dataclass(frozen=True)
class Moment:
    """A Moment is what a placeholder is asked about: a run at a step, and one of the examples."""

    analysis: Analysis
    run: Run
    step: int
    example: int = 0

    @cached_property
    def now(self) -> WorkedStep:
        return WorkedStep(self.run, self.step)

    @property
    def loss(self) -> Loss:
        return LOSSES[self.analysis.scene.last_fit.loss]

    @property
    def convention(self) -> Cost:
        return self.analysis.scene.last_fit.cost

    @cached_property
    def names(self) -> Names:
        return Names.of(self.analysis.scene)


@dataclass(frozen=True)
class Placeholder:
    """A Placeholder says what it means, for the editor's menu, and how to write its value."""

    meaning: str
    value: Callable[[Moment], str]
    latex: Callable[[Moment], str] | None = None  # It writes the value for a formula, if that differs.


def condition_number(run: Run) -> str:
    value = run.objective.quadratic.condition_number if run.objective.quadratic else None
    return NOTHING if value is None else number(value, 3)


def _of_first_weight(values: Array) -> float:
    """Return the value that goes with θ₁ or, for a function of one variable, the only value."""
    return float(values[1] if len(values) > 1 else values[0])


def _hypothesis(at: Moment) -> str:
    return at.names.hypothesis(at.run.objective.to_original(at.now.theta)) if at.analysis.model else NOTHING


def _best_theta(at: Moment) -> str:
    best = at.run.optimum_so_far
    return NOTHING if best is None else at.names.vector(best)


def _best_cost(at: Moment) -> str:
    return number(at.run.objective.lowest, 3) if len(at.run.objective.minima) else NOTHING


def _training_cost(at: Moment) -> str:
    return _cost_per_row(at.run.objective.unpenalised_per_row, at) if at.analysis.model else NOTHING


def _held_out_cost(at: Moment) -> str:
    return _cost_per_row(at.analysis.held_out, at) if at.analysis.held_out else NOTHING


def _cost_per_row(objective: Objective, at: Moment) -> str:
    cost = number(float(objective.value(at.now.theta)), 3)
    return cost if at.convention.averaged else tr("{cost} per row", cost=cost)


def _accuracy(at: Moment) -> str:
    share = accuracy(at.analysis, at.now.step)
    return NOTHING if share is None else percentage(share)


def _prediction(at: Moment) -> str:
    return number(at.run.predict(at.analysis.query, at.now.step)) if at.analysis.model else NOTHING


def _query(at: Moment) -> str:
    return ", ".join(map(number, at.analysis.query)) if at.analysis.model else NOTHING


def _of_fit(write: Callable[[Fit], str]) -> Callable[[Moment], str]:
    """Return a function that writes a setting of the fit. One that is set aside does not count."""
    return lambda at: write(at.analysis.scene.fit) if at.analysis.scene.fit else NOTHING


def _of_examples(write: Callable[[Examples], str]) -> Callable[[Moment], str]:
    """Return a function that writes a fact about the training examples, which a function does not have."""
    return lambda at: write(at.analysis.examples) if at.analysis.model else NOTHING


def _range_of(feature: int) -> Callable[[Moment], str]:
    return _of_examples(lambda examples: number(examples.high[feature] - examples.low[feature]))


def _of_example(pick: Callable[[float, float, float], float], digits: int = 4) -> Callable[[Moment], str]:
    """Return a function that writes what `pick` makes of an example's first x, its y and h(x)."""

    def value(at: Moment) -> str:
        examples = at.analysis.examples
        if at.analysis.model is None or not 0 <= at.example < examples.m:
            return NOTHING
        x, y = examples.x[at.example], float(examples.y[at.example])
        return number(pick(float(x[0]), y, at.run.predict(x, at.now.step)), digits)

    return value


def _symbol(meaning: str, symbol: str) -> Placeholder:
    return Placeholder(meaning, lambda at: at.names.reword(symbol))


def _gradient(at: Moment) -> str:
    """Write the gradient, without the slope of any θ that is held."""
    free = np.flatnonzero(at.run.objective.free).tolist()
    slopes = [at.now.gradient[j] for j in at.names.ordered(free)]
    return number(slopes[0]) if len(slopes) == 1 else vector(slopes)


def _cost_words(at: Moment) -> str:
    return _multiple_in_words(at.convention.multiple(at.loss) / at.loss.divisor, at.convention)


def _slope_words(at: Moment) -> str:
    return _multiple_in_words(at.convention.multiple(at.loss), at.convention)


def _multiple_in_words(multiple: float, convention: Cost) -> str:
    return tr(MEANS[multiple] if convention.averaged else SUMS[multiple])


def _factor(meaning: str, factor: Callable[[Loss, Cost], str]) -> Placeholder:
    """Return a placeholder for the factor before a sum. Among words it is written like 1/2m, or as 1."""

    def latex(at: Moment) -> str:
        return factor(at.loss, at.convention)

    def value(at: Moment) -> str:
        return latex(at).removeprefix(r"\frac{").replace("}{", "/").removesuffix("}") or "1"

    return Placeholder(meaning, value, latex)


# These may be asked of another run, as in {pinned1.alpha} or {zscore.steps}.
OF_A_STEP = {
    "step": Placeholder(phrase("The step"), lambda at: count(at.now.step)),
    "cost": Placeholder(phrase("The cost J"), lambda at: number(at.now.cost, 3)),
    "theta": Placeholder(phrase("The parameters"), lambda at: at.names.vector(at.now.theta)),
    "theta0": Placeholder(phrase("The intercept"), lambda at: number(at.now.theta[0])),
    "theta1": Placeholder(phrase("The first weight"), lambda at: number(_of_first_weight(at.now.theta))),
    "hypothesis": Placeholder(phrase("The line, in original units"), _hypothesis),
    "gradient": Placeholder(phrase("The gradient"), _gradient),
    "slope": Placeholder(
        phrase("The slope of J along the first weight"),
        lambda at: number(_of_first_weight(at.now.gradient), 3),
    ),
    "move": Placeholder(phrase("The next move"), lambda at: at.names.vector(at.now.move)),
    "step_length": Placeholder(
        phrase("The length of that move"), lambda at: number(float(length(at.now.move)), 3)
    ),
    "next_theta": Placeholder(phrase("Where it lands"), lambda at: at.names.vector(at.now.next_theta)),
    "next_theta1": Placeholder(
        phrase("Where the first weight lands"), lambda at: number(_of_first_weight(at.now.next_theta), 3)
    ),
    "alpha_now": Placeholder(phrase("α after its decay"), lambda at: number(at.now.alpha, 3)),
    "rows_seen": Placeholder(
        phrase("The rows used so far"), lambda at: count(int(at.run.rows_seen(np.array([at.now.step]))[0]))
    ),
}
OF_A_RUN = {
    "alpha": Placeholder(phrase("The learning rate α"), lambda at: number(at.run.alpha)),
    "limit": Placeholder(phrase("The limit of α"), lambda at: verdicts.alpha_limit(at.run)),
    "steps": Placeholder(phrase("The steps needed to converge"), lambda at: verdicts.outcome(at.run)),
    "verdict": Placeholder(phrase("The verdict"), lambda at: verdicts.sentence_so_far(at.run, at.now.step)),
    "best_theta": Placeholder(phrase("The best parameters"), _best_theta),
    "best_cost": Placeholder(phrase("The lowest J"), _best_cost),
    "batch": Placeholder(
        phrase("The rows in a batch"), lambda at: count(at.run.batches.size) if at.run.batches else tr("all")
    ),
    "condition": Placeholder(phrase("The condition number"), lambda at: condition_number(at.run)),
    "momentum": Placeholder(phrase("The momentum β"), lambda at: number(at.run.settings.beta)),
}
# These are asked of an example, as in {example3.y}.
OF_AN_EXAMPLE = {
    "x": Placeholder(phrase("An example's x"), _of_example(lambda x, y, h: x)),
    "y": Placeholder(phrase("An example's y"), _of_example(lambda x, y, h: y)),
    "h": Placeholder(phrase("The prediction for an example"), _of_example(lambda x, y, h: h, 3)),
    "error": Placeholder(phrase("That prediction minus y"), _of_example(lambda x, y, h: h - y, 3)),
    "miss": Placeholder(phrase("That error, without its sign"), _of_example(lambda x, y, h: abs(h - y), 3)),
}
OF_THE_DATA = {
    "m": Placeholder(phrase("The number of examples"), _of_examples(lambda examples: count(examples.m))),
    "n": Placeholder(phrase("The number of features"), _of_examples(lambda examples: count(examples.n))),
    "first_x": Placeholder(phrase("The first x"), OF_AN_EXAMPLE["x"].value),
    "first_y": Placeholder(phrase("The first y"), OF_AN_EXAMPLE["y"].value),
    "range_first": Placeholder(phrase("The range of the first feature"), _range_of(FIRST_FEATURE)),
    "range_last": Placeholder(phrase("The range of the last feature"), _range_of(LAST_FEATURE)),
    "query": Placeholder(phrase("The x to predict for"), _query),
    "prediction": Placeholder(phrase("The prediction for it"), _prediction),
    "degree": Placeholder(phrase("The degree"), _of_fit(lambda fit: count(fit.degree))),
    "lambda": Placeholder(phrase("The penalty λ"), _of_fit(lambda fit: number(fit.l2))),
    "training_cost": Placeholder(phrase("J per training row, without the penalty"), _training_cost),
    "held_out_cost": Placeholder(phrase("J per held-out row"), _held_out_cost),
    "accuracy": Placeholder(phrase("The share classified rightly"), _accuracy),
}
# These follow the course's notation and its J.
OF_THE_COURSE = {
    "θ": _symbol(phrase("The parameters"), "θ"),
    "θ₀": _symbol(phrase("The intercept"), "θ₀"),
    "θ₁": _symbol(phrase("The first weight"), "θ₁"),
    "θ₂": _symbol(phrase("The second weight"), "θ₂"),
    "θⱼ": Placeholder(phrase("Any weight"), lambda at: "wⱼ" if at.names.wb else "θⱼ"),
    "θᵀx": _symbol(phrase("The weighted sum"), "θᵀx"),
    "h": Placeholder(phrase("The hypothesis"), lambda at: at.names.h),
    "J_of_θ": Placeholder(phrase("The cost J"), lambda at: "J(w, b)" if at.names.wb else "J(θ)"),
    "cost_formula": Placeholder(phrase("J, in one line"), lambda at: cost_formula(at.analysis.scene)),
    "cost_words": Placeholder(phrase("How J sums the squares"), _cost_words),
    "slope_words": Placeholder(phrase("How the gradient sums"), _slope_words),
    "cost_factor": _factor(phrase("The factor before J's sum"), cost_factor),
    "slope_factor": _factor(phrase("The factor before the gradient's sum"), slope_factor),
}
