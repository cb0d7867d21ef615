"""This module gives what a right program, or one with a slip, returns on a trial."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gdviz.checking.code.trials import Trial
from gdviz.checking.search.descent import Descent, StepContext
from gdviz.checking.slips.catalogue import NO_STEP, WRONG_SIGN
from gdviz.checking.slips.slip import Slip, Variant, with_gradient_times
from gdviz.core.base.arrays import Array
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.losses import Loss
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.settings import Settings

SLIPS_OF_A_FACTOR = {WRONG_SIGN: -1.0, NO_STEP: 0.0}


class Kind(Enum):
    """A Kind is what a function computes. An update is one step, or a whole loop."""

    COST = auto()
    GRADIENT = auto()
    UPDATE = auto()


class Multiple(NamedTuple):
    """A Multiple is a constant times a power of the number of rows."""

    constant: float
    power: int = 0

    def at(self, rows: int) -> float:
        return float(self.constant * rows**self.power)


class SetUp(NamedTuple):
    """A SetUp is a loss, with the constants that a course puts before it."""

    loss: Loss
    factor: Multiple = Multiple(1)  # The program has this multiple of the mean loss, or of its gradient.
    penalty: Multiple = Multiple(1)  # Beside the mean loss, it has this multiple of λ‖w‖²/2m.


class Reference(NamedTuple):
    """A Reference is what one known program returns."""

    values: Array
    description: str


def usual_factors(loss: Loss) -> list[Multiple]:
    """Return the multiple of the mean loss that J is in each convention."""
    factors = (Multiple(cost.multiple(loss), 0 if cost.averaged else 1) for cost in Cost)
    return list(dict.fromkeys(factors))


def right_descent(set_up: SetUp, trial: Trial) -> Descent:
    """Return the descent on the mean loss, which has the set-up's penalty but not its factor."""
    return _descent(
        set_up.loss, trial.x, trial.y, trial.has_intercept, trial.penalty * set_up.penalty.at(trial.m)
    )


def right_result(kind: Kind, set_up: SetUp, trial: Trial) -> Array:
    return references(kind, set_up, None, trial)[0].values


@lru_cache(maxsize=4096)
def references(kind: Kind, set_up: SetUp, slip: Slip | None, trial: Trial) -> list[Reference]:
    """Return the result of each variant of a slip. If none suits the trial, the slip changes nothing."""
    right = right_descent(set_up, trial)
    variants = _variants(slip, right) if slip else []
    return [
        Reference(values, variant.description)
        for variant in variants or [Variant(right, "")]
        for values in _results(kind, variant.descent, set_up.factor.at(trial.m), trial)
    ]


def _variants(slip: Slip, right: Descent) -> list[Variant]:
    if slip in SLIPS_OF_A_FACTOR:
        return [Variant(with_gradient_times(SLIPS_OF_A_FACTOR[slip], right), slip.description)]
    variants = slip.variants(right) if slip.variants else []
    # To use one row in each step is to leave the others out, if a function takes only one step.
    return [each for each in variants if each.descent.settings.batch_size is None]


def _results(kind: Kind, descent: Descent, factor: float, trial: Trial) -> list[Array]:
    theta = np.array([trial.theta], dtype=float)
    if kind is Kind.COST:
        return [factor * np.ravel(cost(theta)) for cost in descent.costs]
    if kind is Kind.GRADIENT:
        return [factor * descent.slopes(theta, StepContext(0, np.zeros((1, 1)), theta))[0]]
    return [descent.thetas(np.array([factor * trial.alpha]), theta, np.array([trial.steps]))[0, 0]]


@lru_cache(maxsize=256)
def _descent(
    loss: Loss, x: tuple[tuple[float, ...], ...], y: tuple[float, ...], has_intercept: bool, l2: float
) -> Descent:
    definition = Definition.plain(loss, Cost.HALF_MEAN, l2, has_intercept)
    model = Model(Examples(np.array(x, dtype=float), np.array(y, dtype=float)), definition)
    right = Descent.correct(regression(model), Settings(scaling=Scaling.NONE))
    return right.printing(right.objective.value)  # A cost that leaves out its penalty is another set-up.
