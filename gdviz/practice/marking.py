"""This module marks the answers to one problem. Later blanks follow the student's own earlier numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.practice.problem import Blank, Numbers, Problem
from gdviz.practice.rounding import is_rounded_too_far, is_rounding_of
from gdviz.practice.slips import ROUNDED, Slip
from gdviz.practice.typed_answers import read_answer


class Outcome(StrEnum):
    RIGHT = "right"
    FOLLOWS = "follows"  # It is rightly worked from an earlier answer that is wrong.
    WRONG = "wrong"
    WAITING = "waiting"  # It is judged together with other blanks, which have no number yet.
    UNREADABLE = "unreadable"
    EMPTY = "empty"


class Verdict(NamedTuple):
    outcome: Outcome
    slip: Slip | None = None
    remark: str = ""  # Unlike a slip's reason, it is translated, and may quote the student.


@dataclass(frozen=True)
class Marked:
    """Marked holds the verdict on each blank, and the answers that could be read, by the blanks' names."""

    verdicts: Mapping[str, Verdict]
    answers: Numbers

    def has(self, outcome: Outcome) -> bool:
        return any(verdict.outcome is outcome for verdict in self.verdicts.values())


class Habit(NamedTuple):
    """A Habit is one way in which a student carries a number on to the next line."""

    goes_on_from_written: bool  # If not, a calculator keeps the digits that were not written down.
    decimals: int | None  # Whatever is not written down is rounded to so many.


HABITS = [Habit(*each) for each in product((False, True), (None, 2, 3))]


def marked(problem: Problem, typed: Mapping[str, str]) -> Marked:
    """Mark what was typed into some of a problem's blanks."""
    verdicts = {blank.name: Verdict(Outcome.EMPTY) for blank in problem.blanks}
    answers = {}
    for name in verdicts:
        if text := typed.get(name, "").strip():
            try:
                answers[name] = read_answer(text, problem.solution[name])
            except InputError as error:
                verdicts[name] = Verdict(Outcome.UNREADABLE, remark=str(error))
    if problem.judge is None:
        verdicts |= _Marker(problem, answers).verdicts()
    elif len(answers) < len(problem.blanks):
        verdicts |= dict.fromkeys(answers, Verdict(Outcome.WAITING))
    else:
        slip, remark = problem.judge(answers)
        outcome = Outcome.WRONG if slip else Outcome.RIGHT
        verdicts |= dict.fromkeys(answers, Verdict(outcome, slip, problem.names.reword(remark)))
    return Marked(verdicts, answers)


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


class _Marker:
    """A _Marker holds each answer against the right working, and then against the working of each slip."""

    def __init__(self, problem: Problem, answers: Numbers) -> None:
        self._problem, self._answers = problem, answers
        self._followed = cache(partial(followed, problem, answers))

    def verdicts(self) -> dict[str, Verdict]:
        verdicts: dict[str, Verdict] = {}
        has_slipped = False
        for blank in self._problem.blanks:
            if blank.name not in self._answers:
                continue
            if is_rounding_of(self._answers[blank.name], self._problem.solution[blank.name]):
                verdicts[blank.name] = Verdict(Outcome.RIGHT)
            elif any(self._gives(blank.name, None, habit) for habit in HABITS):
                verdicts[blank.name] = Verdict(Outcome.FOLLOWS if has_slipped else Outcome.RIGHT)
            else:
                verdicts[blank.name], has_slipped = self._on_wrong_answer(blank), True
        return verdicts

    def _on_wrong_answer(self, blank: Blank) -> Verdict:
        for habit in HABITS:
            if slip := self._likeliest_slip(blank.name, habit):
                return Verdict(Outcome.WRONG, slip)
        if is_rounded_too_far(self._answers[blank.name], self._followed(None, HABITS[0])[blank.name]):
            return Verdict(Outcome.WRONG, ROUNDED)
        return Verdict(Outcome.WRONG, remark=self._problem.names.reword(blank.advice))

    def _likeliest_slip(self, name: str, habit: Habit) -> Slip | None:
        """Find the slip that gives an answer. Of several, it is the one that gives most of the others."""
        slips = [slip for slip in self._problem.slips if self._gives(name, slip, habit)]
        return max(
            slips,
            key=lambda slip: sum(self._gives(each, slip, habit) for each in self._answers),
            default=None,
        )

    def _gives(self, name: str, slip: Slip | None, habit: Habit) -> bool:
        return is_rounding_of(self._answers[name], self._followed(slip, habit)[name])
