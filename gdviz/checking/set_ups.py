"""This module lists the correct programs that a student may have meant, given what they left unstated."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from gdviz.checking.question import Question
from gdviz.checking.search.descent import Descent
from gdviz.core.costs.conventions import Cost
from gdviz.core.costs.model import Definition, Model
from gdviz.core.costs.regression import regression
from gdviz.core.data.scaling import Scaling


class ScalingHabit(NamedTuple):
    """A ScalingHabit is one way in which people scale their features."""

    scaling: Scaling
    sample_std: bool = False  # The σ of z-scores divides by m − 1.


# The commonest come first.
SCALING_HABITS = (
    ScalingHabit(Scaling.NONE),
    ScalingHabit(Scaling.ZSCORE),
    ScalingHabit(Scaling.ZSCORE, sample_std=True),
    ScalingHabit(Scaling.MINMAX),
    ScalingHabit(Scaling.MEAN),
)


class SetUps:
    """SetUps makes the correct descents that suit a question, in lists that have the likeliest first."""

    def __init__(self, question: Question, is_cost_printed: bool) -> None:
        self._question = question
        self._objective = cache(lambda definition: regression(Model(question.examples, definition)))
        # Another convention takes the steps of another α, so only a printed J can tell the two apart.
        is_alpha_stated = question.settings.alpha is not None
        self._is_convention_open = is_cost_printed and not (question.is_cost_stated or is_alpha_stated)

    def stated(self) -> Descent:
        """Return the descent that has every setting as the question has it."""
        return self._descent(self._question.definition)

    def common(self) -> list[Descent]:
        """Return the descents of the commonest set-ups, which are few enough to try every slip on."""
        scalings = self._open_scalings(may_scale_y=False)
        # Only the likeliest other convention is tried, and only under the two commonest scalings.
        return self._descents(scalings + _combined(self._other_conventions()[:1], scalings[:2]))

    def every(self) -> list[Descent]:
        """Return a descent for every combination of the settings that were not stated."""
        scalings = self._open_scalings(may_scale_y=True)
        return self._descents(scalings + _combined(self._other_conventions(), scalings))

    def under_every_scaling(self) -> list[Descent]:
        """Return a descent for each scaling, whichever one was stated."""
        return [self._descent(definition) for definition in self._scalings(may_scale_y=True)]

    def _descent(self, definition: Definition) -> Descent:
        settings = self._question.settings.but(scaling=definition.scaling)
        return Descent.correct(self._objective(definition), settings)

    def _descents(self, definitions: list[Definition]) -> list[Descent]:
        descents = [self._descent(definition) for definition in definitions]
        if self._question.is_shuffled:  # Shuffling is only the default, and the program may well not do it.
            descents += [
                Descent.correct(each.objective, each.settings.but(shuffle=False)) for each in descents
            ]
        return descents

    def _open_scalings(self, may_scale_y: bool) -> list[Definition]:
        if self._question.is_scaling_stated:
            return [self._question.definition]
        return self._scalings(may_scale_y)

    def _scalings(self, may_scale_y: bool) -> list[Definition]:
        """Return the question's definition under each habit of scaling, and perhaps with y scaled too."""
        stated = self._question.definition
        of_x = [replace(stated, scaling=each.scaling, sample_std=each.sample_std) for each in SCALING_HABITS]
        if stated.loss.classifies or not may_scale_y:
            return of_x
        without_y = [replace(each, scale_y=False) for each in of_x]
        with_y = [replace(each, scale_y=True) for each in of_x if each.scaling is not Scaling.NONE]
        return without_y + with_y

    def _other_conventions(self) -> list[Cost]:
        """Return the conventions to try besides the usual one: one for each size of J, smallest first."""
        if not self._is_convention_open:
            return []
        loss, m = self._question.definition.loss, self._question.examples.m
        by_weight: dict[int, Cost] = {}
        for convention in Cost:
            by_weight.setdefault(convention.weight(loss, m), convention)
        _usual, *others = (by_weight[weight] for weight in sorted(by_weight))
        return others


def _combined(conventions: list[Cost], definitions: list[Definition]) -> list[Definition]:
    """Return each of the definitions under each of the conventions."""
    return [replace(definition, cost=convention) for convention in conventions for definition in definitions]
