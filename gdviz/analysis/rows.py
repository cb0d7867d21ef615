"""The rows of a scene's data that descent trains on, and those that are held out."""

import numpy as np

from gdviz.core.base.arrays import Indices
from gdviz.core.base.caching import cached_property
from gdviz.core.data.dataset import Dataset
from gdviz.core.data.examples import Examples, held_out_rows
from gdviz.scene.scene import Scene

Choice = tuple[Dataset, tuple[str, ...], str, tuple[int, ...], bool, float, int]


class Rows:
    def __init__(self, choice: Choice) -> None:
        self._data, features, target, ones, classifies, share, seed = choice
        self._columns = [*features, target]
        given = self._data.examples(features, target, ones)
        self.classes = float(given.low[-1]), float(given.high[-1])  # as the data has them
        self.suggest_classes = not classifies and given.m > 3 and given.has_two_classes
        self.all = self.training = given.as_classes() if classifies else given
        self.held_out: Examples | None = None
        self._held = held_out_rows(given.m, share, seed) if share else np.zeros(given.m, dtype=bool)
        if self._held.any():
            self.training, self.held_out = (
                self.all.part(np.flatnonzero(rows)) for rows in (~self._held, self._held)
            )

    @cached_property
    def numbers(self) -> Indices:
        """Where in the data set each of all the rows is."""
        return self._data.complete_rows(self._columns)

    @cached_property
    def training_numbers(self) -> Indices:
        return self.numbers[~self._held]

    def position_of(self, row: int) -> int:
        """Of a row of the data set among the training rows, or −1."""
        at = int(np.searchsorted(self.training_numbers, row))
        return at if at < len(self.training_numbers) and self.training_numbers[at] == row else -1


def choice_of(scene: Scene) -> Choice:
    """All that the rows depend on."""
    fit = scene.last_fit
    seed = scene.runs.current.seed if fit.hold_out else 0
    return fit.data, fit.features, fit.target, fit.ones, scene.problem.classifies, fit.hold_out, seed
