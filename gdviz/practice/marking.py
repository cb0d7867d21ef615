"""This module marks the answers to one problem. Later blanks follow the student's own earlier numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gdviz.errors import InputError
from gdviz.practice.problem import Blank, Numbers, Problem
from gdviz.practice.rounding import is_rounded_too_far, is_rounding_of
from gdviz.practice.slips import ONLY_THE_SIGN, ROUNDED, Slip
from gdviz.practice.typed_answers import read_answer
from gdviz.practice.workings import HABITS, Workings


class Outcome(StrEnum):
    RIGHT = "right"
    FOLLOWS = "follows"  # It is rightly worked from an earlier answer that is wrong.
    WRONG = "wrong"
    WRONG_TOGETHER = "wrong-together"  # It is judged with other blanks, and may not be the one at fault.
    WAITING = "waiting"  # It is judged together with other blanks, which have no number yet.
    UNREADABLE = "unreadable"
    EMPTY = "empty"


WRONG = Outcome.WRONG, Outcome.WRONG_TOGETHER


class Verdict(NamedTuple):
    outcome: Outcome
    slip: Slip | None = None
    remark: str = ""  # Unlike a slip's reason, it is translated, and may quote the student.


@dataclass(frozen=True)
class Marked:
    """Marked holds the verdict on each blank, and the answers that could be read, by the blanks' names."""

    verdicts: Mapping[str, Verdict]
    answers: Numbers

    def has(self, *outcomes: Outcome) -> bool:
        return any(verdict.outcome in outcomes for verdict in self.verdicts.values())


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
        if_wrong = Outcome.WRONG if len(answers) == 1 else Outcome.WRONG_TOGETHER
        outcome = if_wrong if slip else Outcome.RIGHT
        verdicts |= dict.fromkeys(answers, Verdict(outcome, slip, problem.names.reword(remark)))
    return Marked(verdicts, answers)


class _Marker:
    """A _Marker holds each answer against the right working, and then against the working of each slip."""

    def __init__(self, problem: Problem, answers: Numbers) -> None:
        self._problem, self._answers = problem, answers
        self._workings = Workings(problem, answers)

    def verdicts(self) -> dict[str, Verdict]:
        verdicts: dict[str, Verdict] = {}
        for blank in self._problem.blanks:
            if blank.name in self._answers:
                verdicts[blank.name] = self._verdict_on(blank, earlier=verdicts)
        return verdicts

    def _verdict_on(self, blank: Blank, earlier: Mapping[str, Verdict]) -> Verdict:
        name, answer, workings = blank.name, self._answers[blank.name], self._workings
        if is_rounding_of(answer, self._problem.solution[name]):
            return Verdict(Outcome.RIGHT)
        not_right = [each for each, verdict in earlier.items() if verdict.outcome is not Outcome.RIGHT]
        if any(workings.gives(name, None, habit) for habit in HABITS):
            return Verdict(Outcome.FOLLOWS if not_right else Outcome.RIGHT)
        if not_right and workings.follows_from_unrounded(name, earlier):
            return Verdict(Outcome.FOLLOWS)
        unexplained = [
            each for each in not_right if earlier[each].outcome is Outcome.WRONG and not earlier[each].slip
        ]
        # This comes before the slips, since one wrong cell can give a slip's value by chance.
        if any(workings.have_one_cause(each, name) for each in unexplained):
            return Verdict(Outcome.FOLLOWS)
        if slip := self._likeliest_slip(name):
            return Verdict(Outcome.WRONG, slip)
        if is_rounding_of(-answer, workings.expected(name)):
            return Verdict(Outcome.WRONG, ONLY_THE_SIGN)
        if is_rounded_too_far(answer, workings.expected(name)):
            return Verdict(Outcome.WRONG, ROUNDED)
        return Verdict(Outcome.WRONG, remark=self._problem.names.reword(blank.advice))

    def _likeliest_slip(self, name: str) -> Slip | None:
        """Find the slip that gives an answer. Of several, it is the one that gives most of the others."""
        gives = self._workings.gives
        for habit in HABITS:
            slips = [slip for slip in self._problem.slips if gives(name, slip, habit)]
            counts = [sum(gives(each, slip, habit) for each in self._answers) for slip in slips]
            if slips:
                return slips[counts.index(max(counts))]
        return None
