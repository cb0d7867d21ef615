"""The best fit, and its cost on the training and the held-out rows, for each degree or each λ."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import replace

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.core.base.background import in_background
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.examples import Examples
from gdviz.core.data.terms import LABORIOUS, term_count
from gdviz.errors import InputError

Fit = tuple[Array | None, float, float]  # the minimum, and its two costs
NO_FIT: Fit = None, math.nan, math.nan


class Sweep:
    """Where there is no minimum, or it is not computed yet, a cost is NaN. Neither cost has the penalty."""

    def __init__(
        self,
        examples: Examples,
        held_out: Examples | None,
        definition: Definition,
        setting: str,
        values: Sequence[float],
    ) -> None:
        self.setting, self.values = setting, np.array(values, dtype=float)
        self._examples, self._held_out = examples, held_out
        self._definitions = [replace(definition, **{setting: value}) for value in values]  # type: ignore[arg-type]
        self.training, self.held_out = np.full((2, len(values)), np.nan)
        self.minima: list[Array | None] = []
        self._laborious = examples.m * term_count(examples.n, self._definitions[-1].degree) > LABORIOUS
        self._fitting: Future[Fit] | None = None

    @property
    def ready(self) -> bool:
        return len(self.minima) == len(self.values)

    def work(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.ready and (left := deadline - time.perf_counter()) > 0:
            place = len(self.minima)
            if self._laborious and left < math.inf:
                self._fitting = self._fitting or in_background(self._fit, place)
                if not wait([self._fitting], left).done:
                    return
            fit = self._fitting.result() if self._fitting else self._fit(place)
            best, self.training[place], self.held_out[place] = fit
            self.minima.append(best)
            self._fitting = None

    def _fit(self, place: int) -> Fit:
        try:
            model = Model(self._examples, self._definitions[place])
            minima = regression(model).minima
            if not len(minima):
                return NO_FIT
            training, held_out = (
                float(regression(model.on(rows)).value(minima[0])) if rows else math.nan
                for rows in (self._examples, self._held_out)
            )
        except InputError:  # the powers overflow
            return NO_FIT
        return minima[0], training, held_out
