"""This module works a problem through from a student's own numbers, rightly or with a slip."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gdviz.practice.problem import Numbers, Problem
from gdviz.practice.rounding import NOISE, USUAL_DECIMALS, half_unit, is_rounding_of
from gdviz.practice.slips import Slip

NUDGE = 0.371  # A blank is changed by so much, which no rounding gives, to see what depends on it.


class Habit(NamedTuple):
    """A Habit is one way in which a student carries a number on to the next line."""

    goes_on_from_written: bool  # If not, a calculator keeps the digits that were not written down.
    decimals: int | None  # Whatever is not written down is rounded to so many.


HABITS = [Habit(*each) for each in product((False, True), (None, 2, 3))]


def followed(
    problem: Problem, answers: Numbers, slip: Slip | None = None, habit: Habit = HABITS[0]
) -> Numbers:
    """Return what each blank comes to, for a student who has given these answers to the blanks before it."""
    carried, expected = dict(problem.given), {}
    for blank in problem.blanks:
        value = expected[blank.name] = blank.formula_under(slip)(carried)
        written = answers.get(blank.name)
        if written is not None and (habit.goes_on_from_written or not is_rounding_of(written, value)):
            carried[blank.name] = written
        else:
            carried[blank.name] = value if habit.decimals is None else round(value, habit.decimals)
    return expected


class Workings:
    """Workings tell what could have led a student to each of their answers."""

    def __init__(self, problem: Problem, answers: Numbers) -> None:
        self._problem, self._answers = problem, answers
        self._followed = cache(partial(followed, problem, answers))
        self._effects_of = cache(self._find_effects_of)

    def expected(self, name: str) -> float:
        return self._followed(None, HABITS[0])[name]

    def gives(self, name: str, slip: Slip | None, habit: Habit) -> bool:
        return is_rounding_of(self._answers[name], self._followed(slip, habit)[name])

    def follows_from_unrounded(self, name: str, earlier: Iterable[str]) -> bool:
        """Tell whether an answer is worked from earlier ones, with more digits than were written."""
        slack = sum(abs(self._effects_of(each)[name]) * self._rounding_of(each) for each in earlier)
        return slack > 0 and abs(self._error_in(name)) <= slack + self._rounding_of(name)

    def have_one_cause(self, first: str, second: str) -> bool:
        """Tell whether a single wrong cell, in working that was not handed in, gives both these answers."""
        for cell in self._problem.blanks:
            if cell.is_working and cell.name not in self._answers:
                effects = self._effects_of(cell.name)
                if min(abs(effects[first]), abs(effects[second])) > NOISE:
                    ratio = effects[second] / effects[first]
                    slack = self._rounding_of(second) + abs(ratio) * self._rounding_of(first)
                    if abs(self._error_in(second) - ratio * self._error_in(first)) <= slack:
                        return True
        return False

    def _error_in(self, name: str) -> float:
        return self._answers[name] - self.expected(name)

    def _rounding_of(self, name: str) -> float:
        """Return how far an answer may be from what the student had, if they kept two decimals or more."""
        return min(half_unit(self._answers[name]), 0.5 * 10.0**-USUAL_DECIMALS) + NOISE

    def _find_effects_of(self, name: str) -> Numbers:
        """Return how much each blank changes for each 1 by which this one does."""
        before = self._followed(None, HABITS[0])
        nudged = {**self._answers, name: self._answers.get(name, before[name]) + NUDGE}
        return {
            each: (value - before[each]) / NUDGE for each, value in followed(self._problem, nudged).items()
        }
