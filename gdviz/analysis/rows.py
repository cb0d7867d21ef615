"""This module parts the rows of a scene's data into those that descent trains on and those held out."""

from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array, Indices
from gdviz.core.base.caching import cached_property
from gdviz.core.data.dataset import Dataset
from gdviz.core.data.examples import Examples, held_out_rows
from gdviz.scene.scene import Scene

FEWEST_ROWS_FOR_CLASSES = 4  # Among fewer rows, y may well have only two values by chance.


class RowChoice(NamedTuple):
    """A RowChoice holds all that the rows depend on, so they can be kept while it stays equal."""

    data: Dataset
    features: tuple[str, ...]
    target: str
    ones: tuple[int, ...]
    classifies: bool
    hold_out: float
    seed: int


class Rows:
    """Rows holds the examples of a fit. A row of the data that has a missing value gives no example."""

    def __init__(self, choice: RowChoice) -> None:
        self._choice = choice
        given = choice.data.examples(choice.features, choice.target, choice.ones)
        self.classes = float(given.low[-1]), float(given.high[-1])  # These are the values that the data has.
        self.suggest_classes = (
            not choice.classifies and given.m >= FEWEST_ROWS_FOR_CLASSES and given.has_two_classes
        )
        self.all = given.as_classes() if choice.classifies else given
        self.training = self.all
        self.held_out: Examples | None = None
        self._is_held_out = np.zeros(given.m, dtype=bool)
        if choice.hold_out:
            self._is_held_out = held_out_rows(given.m, choice.hold_out, choice.seed)
        if self._is_held_out.any():
            self.training = self.all.part(np.flatnonzero(~self._is_held_out))
            self.held_out = self.all.part(np.flatnonzero(self._is_held_out))

    @cached_property
    def numbers(self) -> Indices:
        """Return the row of the data set that each of all the examples comes from, counting from 0."""
        return self._choice.data.complete_rows([*self._choice.features, self._choice.target])

    @cached_property
    def training_numbers(self) -> Indices:
        """Return the row of the data set that each training example comes from, counting from 0."""
        return self.numbers[~self._is_held_out]

    def typical_features(self) -> Array:
        """Return the training rows' mean of each feature, rounded. A word or a date is a whole number."""
        means = [float(f"{mean:.4g}") for mean in self.training.mean[:-1]]  # The last column is y.
        columns = map(self._choice.data.column, self._choice.features)
        is_whole = [bool(column.words or column.day_zero) for column in columns]
        return np.where(is_whole, np.round(means), means)

    def position_of(self, row: int) -> int:
        """Return which training example a row of the data set is, or −1 if it is none."""
        position = int(np.searchsorted(self.training_numbers, row))
        is_found = position < len(self.training_numbers) and self.training_numbers[position] == row
        return position if is_found else -1


def choice_of(scene: Scene) -> RowChoice:
    """Return what a scene's rows depend on. The seed counts only if it picks rows to hold out."""
    fit = scene.last_fit
    return RowChoice(
        data=fit.data,
        features=fit.features,
        target=fit.target,
        ones=fit.ones,
        classifies=scene.problem.classifies,
        hold_out=fit.hold_out,
        seed=scene.runs.current.seed if fit.hold_out else 0,
    )
