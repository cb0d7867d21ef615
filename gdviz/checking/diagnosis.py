"""This module holds the answer to a student's question: whether their run is right and, if not, why."""

from dataclasses import dataclass

import numpy as np

from gdviz.checking.reading.readings import Reading
from gdviz.checking.search.match import Match
from gdviz.checking.search.starts import theta_at_step_0
from gdviz.checking.slips.slip import Slip, Variant
from gdviz.core.base.arrays import Array, Mask
from gdviz.core.base.caching import cached_property


@dataclass(frozen=True)
class Finding:
    """A Finding is a slip that explains the lines, with the wrong descent that reproduces them."""

    slip: Slip
    variant: Variant
    match: Match | None  # It is None if no descent is needed to explain the lines.


@dataclass(frozen=True, kw_only=True)
class ComparedLine:
    """A ComparedLine is a printed line beside the right numbers. Each array has every θ, and then J."""

    step: int
    expected: Array
    yours: Array  # What was not printed is NaN.
    errors: Array  # Each is half a unit of the last digit that was printed.
    differs: Mask


@dataclass(frozen=True)
class Diagnosis:
    """A Diagnosis says whether a printout is a correct descent and, if it is not, which slips explain it."""

    right: Match  # The lines are held against this correct run.
    agrees: bool
    findings: tuple[Finding, ...] = ()  # The likeliest comes first.

    @property
    def reading(self) -> Reading:
        return self.right.reading

    @property
    def students_match(self) -> Match | None:
        """Return the descent, right or wrong, that the student most likely ran, if one was found."""
        if self.agrees:
            return self.right
        return self.findings[0].match if self.findings else None

    @property
    def is_reproduced(self) -> bool:
        """Tell whether any descent, right or wrong, reproduces every line."""
        return self.agrees or any(finding.match for finding in self.findings)

    @cached_property
    def start(self) -> Array:
        """Return the θ of the right run at step 0."""
        return theta_at_step_0(self.right)

    @cached_property
    def shown(self) -> ComparedLine:
        """Return the first line that differs or, if none does, the last that has not overflowed."""
        printed = self.reading.printed
        differs = self.right.misfits > 1
        if self.agrees:  # A fitted run may miss a number by a little more than its rounding.
            differs = np.zeros_like(differs)
        wrong_lines = np.flatnonzero(differs.any(axis=1))
        line = wrong_lines[0] if len(wrong_lines) else max(np.flatnonzero(~printed.has_overflowed), default=0)

        step = int(self.reading.steps[line])
        theta_differs, cost_differs = differs[line, :-1].any(), differs[line, -1]
        if cost_differs and not theta_differs:
            step -= self.reading.lag
        return ComparedLine(
            step=step,
            expected=self.right.expected[line],
            yours=printed.values[line],
            errors=printed.errors[line],
            differs=differs[line] & printed.is_printed,
        )

    @cached_property
    def path(self) -> Array | None:
        """Return the student's θ at each line, if known. Their descent gives what they did not print."""
        printed = self.reading.printed
        if self.students_match:
            return np.where(printed.is_printed[:-1], printed.thetas, self.students_match.expected[:, :-1])
        return printed.thetas if printed.has_every_theta else None
