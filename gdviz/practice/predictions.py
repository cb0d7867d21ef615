"""This module makes the blanks for one row's prediction and its error, with which most exercises begin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gdviz.i18n import tr
from gdviz.practice import slips
from gdviz.practice.named_numbers import theta_in
from gdviz.practice.problem import Blank, Formula, Numbers
from gdviz.practice.slips import Slip
from gdviz.text.names import Names

NO_MORE: Mapping[Slip, Formula] = {}


def weighted_sum(theta: Sequence[float], x: Sequence[float]) -> float:
    return theta[0] + sum(weight * feature for weight, feature in zip(theta[1:], x, strict=True))


@dataclass(frozen=True)
class Example:
    """An Example is one row of a problem's table. The names of its blanks, and of θ, end in the suffix."""

    place: int  # It counts from 1.
    x: Sequence[float]
    y: float
    names: Names
    suffix: str = ""
    is_working: bool = True

    def name_of(self, column: str) -> str:
        return f"{column}{self.place}{self.suffix}"

    def blank(
        self, column: str, heading: str, formula: Formula, wrong: Mapping[Slip, Formula], advice: str
    ) -> Blank:
        label = tr("{heading}, row {row}", heading=heading, row=self.place)
        return Blank(self.name_of(column), label, formula, wrong, advice, self.is_working)

    def weighted_sum(self, column: str, heading: str, more_slips: Mapping[Slip, Formula] = NO_MORE) -> Blank:
        """Return the blank for θ₀ + θ₁x, which is the prediction of a line."""

        def theta(values: Numbers) -> list[float]:
            return theta_in(values, self.names, self.suffix)

        wrong = {slips.MISSING_INTERCEPT: lambda values: weighted_sum([0, *theta(values)[1:]], self.x)}
        if len(self.x) == 1:
            wrong[slips.SWAPPED] = lambda values: weighted_sum(theta(values)[::-1], self.x)
        advice = tr("Put this row's x into the formula again.")
        return self.blank(
            column,
            heading,
            lambda values: weighted_sum(theta(values), self.x),
            {**wrong, **more_slips},
            advice,
        )

    def prediction(self, more_slips: Mapping[Slip, Formula] = NO_MORE) -> Blank:
        return self.weighted_sum("h", f"{self.names.h}(x)", more_slips)

    def error(self, more_slips: Mapping[Slip, Formula] = NO_MORE) -> Blank:
        h = self.name_of("h")
        wrong = {slips.ERROR_BACKWARDS: lambda values: self.y - values[h], **more_slips}
        advice = tr("An error is h(x) − y.")
        return self.blank("error", tr("error"), lambda values: values[h] - self.y, wrong, advice)


def examples_of(
    rows: Sequence[Sequence[float]], names: Names, suffix: str = "", *, is_working: bool = True
) -> list[Example]:
    return [Example(place, x, y, names, suffix, is_working) for place, (*x, y) in enumerate(rows, 1)]
