"""An Attempt is a student's work on one problem in the window, and says what gdviz answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from gdviz.core.base.caching import cached_property
from gdviz.i18n import tr
from gdviz.practice.marking import WRONG, Marked, Outcome, Verdict, marked
from gdviz.practice.problem import Problem, Shown
from gdviz.practice.rounding import are_equal, with_needed_digits
from gdviz.practice.typed_answers import LARGEST
from gdviz.practice.workings import followed

FAULTS = *WRONG, Outcome.UNREADABLE


class Mood(StrEnum):
    RIGHT = "right"
    SLIP = "slip"
    NEUTRAL = "neutral"


class Reply(NamedTuple):
    """A Reply is what gdviz says to a student."""

    mood: Mood
    title: str
    text: str = ""


@dataclass(frozen=True)
class Attempt:
    problem: Problem
    typed: Mapping[str, str] = field(default_factory=dict)  # The latest answer is the last.
    hints_taken: int = 0
    has_given_up: bool = False

    def with_answers(self, answers: Mapping[str, str]) -> Self:
        earlier = {name: text for name, text in self.typed.items() if name not in answers}
        return replace(self, typed=earlier | dict(answers))

    def with_help(self) -> Self:
        """Take the next hint or, after the last one, the solution."""
        if self.has_hints_left:
            return replace(self, hints_taken=self.hints_taken + 1)
        solution = self.problem.solution
        answers = {blank.name: written(solution[blank.name]) for blank in self.problem.blanks}
        return replace(self, typed=answers, has_given_up=True)

    @property
    def has_hints_left(self) -> bool:
        return self.hints_taken < len(self.problem.hints)

    @property
    def next_help(self) -> str:
        """Name what the student gets by asking for help."""
        if not self.has_hints_left:
            return tr("Show the solution")
        return tr("A stronger hint") if self.hints_taken else tr("Hint")

    @property
    def hint(self) -> str:
        if not self.hints_taken or self.is_solved:
            return ""
        return self.problem.names.reword(self.problem.hints[self.hints_taken - 1])

    @cached_property
    def marked(self) -> Marked:
        return marked(self.problem, self.typed)

    @property
    def is_solved(self) -> bool:
        """Tell whether every result is right. The working may be left out, but must not be wrong."""
        verdicts = self.marked.verdicts
        are_right = all(verdicts[blank.name].outcome is Outcome.RIGHT for blank in self.problem.results)
        return are_right and not self.marked.has(*FAULTS)

    @property
    def shown(self) -> Shown:
        answers = self.marked.answers
        worked = {**self.problem.given, **followed(self.problem, answers), **answers}
        values = {
            name: float(np.clip(np.nan_to_num(value), -LARGEST, LARGEST)) for name, value in worked.items()
        }
        is_wrong = self.marked.has(*WRONG)
        changed = (
            name for name, value in worked.items() if not are_equal(value, self.problem.solution[name])
        )
        own = frozenset([*answers, *changed] if is_wrong else answers)
        return Shown(values, frozenset(answers), own, is_wrong, self.is_solved)

    @property
    def reply(self) -> Reply:
        """Answer the latest fault, if it is the last thing that was typed, and otherwise the first."""
        verdicts = self.marked.verdicts
        if self.is_solved:
            remark = verdicts[self.problem.results[0].name].remark
            moral = f"{remark} {self.problem.names.reword(self.problem.moral)}".strip()
            mood, title = (
                (Mood.NEUTRAL, tr("The solution")) if self.has_given_up else (Mood.RIGHT, tr("Right"))
            )
            return Reply(mood, title, moral)
        if faults := [verdict for verdict in verdicts.values() if verdict.outcome in FAULTS]:
            latest = verdicts[list(self.typed)[-1]]
            reply = self._reply_to(latest if latest.outcome in FAULTS else faults[0])
            if latest.outcome is Outcome.FOLLOWS:
                note = tr("Your last answer follows rightly from an earlier slip.")
                return reply._replace(text=f"{reply.text} {note}")
            return reply
        if self.marked.has(Outcome.RIGHT):
            return Reply(Mood.NEUTRAL, tr("Right so far"))
        how = self.problem.prompt or tr("Type a number, such as −2.5 or 7/3, and press Enter.")
        return Reply(Mood.NEUTRAL, "", how)

    def _reply_to(self, fault: Verdict) -> Reply:
        if fault.outcome is Outcome.UNREADABLE:
            return Reply(Mood.NEUTRAL, tr("gdviz cannot read that"), fault.remark)
        if fault.slip is None:
            return Reply(Mood.SLIP, tr("Not quite"), fault.remark)
        reword = self.problem.names.reword
        return Reply(Mood.SLIP, reword(tr(fault.slip.name)), fault.remark or reword(tr(fault.slip.reason)))


def written(value: float) -> str:
    """Write an answer as a solution gives it."""
    return np.format_float_positional(with_needed_digits(value), trim="-").replace("-", "−")
