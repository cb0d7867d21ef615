"""This module finds the best fit for each degree or each λ, and its cost on training and held-out rows."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.data.terms import LABORIOUS, term_count
from gdviz.errors import InputError


class BestFit(NamedTuple):
    """A BestFit is the minimum of one J, with its costs per row and without the penalty."""

    theta: Array | None
    training_cost: float
    held_out_cost: float


NO_FIT = BestFit(theta=None, training_cost=math.nan, held_out_cost=math.nan)


class Sweep:
    """A Sweep tries each of some values for one setting of a Definition, such as "degree" or "l2".

    `training` and `held_out` have a cost for each value. It is NaN if there is no minimum, or none yet.
    """

    def __init__(
        self,
        examples: Examples,
        held_out: Examples | None,
        definition: Definition,
        setting: str,
        values: Sequence[float],
    ) -> None:
        self.setting = setting
        self.values = np.array(values, dtype=float)
        self.training = np.full(len(values), np.nan)
        self.held_out = np.full(len(values), np.nan)
        self._examples = examples
        self._held_out = held_out
        self._definitions = [replace(definition, **{setting: value}) for value in values]  # type: ignore[arg-type]
        self._minima: dict[int, Array | None] = {}  # Each is kept under its place among the values.
        # In a laborious sweep, one fit may take longer than a frame.
        self.is_laborious = examples.m * term_count(examples.n, self._definitions[-1].degree) > LABORIOUS

    @property
    def minima(self) -> list[Array | None]:
        """Return the best fits of the first values, as far as they have been computed."""
        return list(self._minima.values())

    @property
    def ready(self) -> bool:
        """Tell whether every fit has been computed."""
        return len(self._minima) == len(self.values)

    def compute_for(self, seconds: float) -> None:
        """Compute fits for about this long."""
        deadline = time.perf_counter() + seconds
        while (place := len(self._minima)) < len(self.values) and time.perf_counter() < deadline:
            self.keep(place, self.fit(place))

    def keep(self, place: int, fit: BestFit) -> None:
        """Store the fit for the value at this place. It does no harm if two threads both store it."""
        self.training[place] = fit.training_cost
        self.held_out[place] = fit.held_out_cost
        self._minima[place] = fit.theta

    def fit(self, place: int) -> BestFit:
        """Find the best fit for the value at this place, and change nothing."""
        try:
            model = Model(self._examples, self._definitions[place])
            minima = regression(model).minima
            if not len(minima):
                return NO_FIT
            best = minima[0]
            return BestFit(best, _cost_on(self._examples, model, best), _cost_on(self._held_out, model, best))
        except InputError:  # The powers of x overflow.
            return NO_FIT


def _cost_on(rows: Examples | None, model: Model, theta: Array) -> float:
    return math.nan if rows is None else float(regression(model.on(rows)).value(theta))
