"""This module makes the blanks of one step by hand: the table, the slopes and the new θ."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gdviz.core.base.arrays import Array
from gdviz.core.base.caching import cached_property
from gdviz.core.costs.losses import SQUARED, Loss
from gdviz.i18n import phrase, tr
from gdviz.practice import slips
from gdviz.practice.conventions import Conventions
from gdviz.practice.named_numbers import as_cells, in_full, theta_in, theta_in_words
from gdviz.practice.predictions import Example, examples_of, weighted_sum
from gdviz.practice.problem import Blank, Boxes, Formula, Grid, GridRow, Numbers, Part, Shown
from gdviz.practice.slips import Slip
from gdviz.text.names import Names

WHICH_COLUMN = phrase("The errors give the slope for θ₀. The errors times x give the slope for θ₁.")
ADD_UP_AGAIN = phrase("Each slope comes from the sum of one column. Add it up again.")
HOW_TO_UPDATE = phrase("Take α times the slope away from the old value, and mind the signs.")

SEQUENTIAL = Slip("sequential", phrase("Not updated together"))
_FIND_BOTH_FIRST = phrase("That slope comes from a θ that is half updated. Find both slopes first.")
# Each θ may be the one that moves too early.
MOVES_FIRST = [SEQUENTIAL.because(_FIND_BOTH_FIRST), SEQUENTIAL.because(_FIND_BOTH_FIRST)]
WRONG_FEATURE = Slip(
    "wrong-feature", phrase("The wrong feature"), phrase("Each weight's slope uses its own feature.")
)


def factor_slips(conventions: Conventions, rows: int, loss: Loss = SQUARED) -> dict[Slip, float]:
    """Return the slips in the number before the gradient's sum, each with what it multiplies a slope by."""
    found = {slips.SUM_NOT_MEAN: float(rows)} if conventions.cost.averaged else {slips.MEAN_NOT_SUM: 1 / rows}
    twos = {slips.DOUBLED_SLOPE: 2.0, slips.HALVED_SLOPE: 0.5} if loss is SQUARED else {}
    # With two rows, m and 2 are the same factor.
    return found | {slip: factor for slip, factor in twos.items() if factor not in found.values()}


def times(factor: float, formula: Formula) -> Formula:
    return lambda values: factor * formula(values)


@dataclass(frozen=True)
class Step:
    """A Step is one update of gradient descent, on a few rows whose last column is y."""

    rows: Array
    alpha: float
    conventions: Conventions
    now: str = ""  # The names of θ and of the working end in this,
    next: str = "_new"  # and those of the new θ in this.
    loss: Loss = SQUARED

    @cached_property
    def names(self) -> Names:
        return self.conventions.names(features=self.rows.shape[1] - 1)

    @cached_property
    def examples(self) -> list[Example]:
        return examples_of(self.rows.tolist(), self.names, self.now)

    @cached_property
    def factor(self) -> float:
        return self.conventions.slope_factor(len(self.rows), self.loss)

    def start_in_words(self, given: Numbers) -> dict[str, str]:
        """Return the start and α, for the blanks of a task's sentence."""
        theta = theta_in(given, self.names, self.now)
        return {"theta": theta_in_words(theta, self.names), "alpha": in_full(self.alpha)}

    def recipe(self) -> str:
        """Return the strongest hint, which says how the table's sums become the new θ."""
        factor = Fraction(self.factor).limit_denominator(len(self.rows))
        return tr(
            "A slope is {factor} times the sum of its column. "
            "Then the new value is the old one minus α times the slope.",
            factor=factor,
        )

    def parts(self) -> list[Part]:
        return [self.table(), *self.results(self.slope)]

    def table(
        self,
        predict: Callable[[Example], Sequence[Blank]] = lambda example: [example.prediction()],
        headings: Sequence[str] = (),
    ) -> Grid:
        """Return the table. `predict` gives a row's blanks up to h(x), and `headings` names all but that."""
        features, error = self.names.terms(), tr("error")
        rows: list[GridRow] = [
            [
                *as_cells([*example.x, example.y]),
                *predict(example),
                example.error(),
                *(self._product(example, j) for j in range(1, self.names.size)),
            ]
            for example in self.examples
        ]
        products = [f"{error}·{feature}" for feature in features]
        return Grid([*features, "y", *headings, f"{self.names.h}(x)", error, *products], rows)

    def results(self, slope: Callable[[int], Blank]) -> list[Part]:
        """Return the slopes, whose blanks this function makes, and the new θ."""
        order = self.names.order
        return [Boxes([slope(j) for j in order]), Boxes([self._new_theta(j) for j in order])]

    def slope(self, j: int) -> Blank:
        right = self.from_column(j)
        factors = factor_slips(self.conventions, len(self.rows), self.loss)
        wrong = {slip: times(factor, right) for slip, factor in factors.items()}
        if self.names.size == 2 and self.loss is SQUARED:
            wrong[MOVES_FIRST[1 - j]] = self._after_moving_the_other(j)
        return self.slope_blank(j, right, wrong)

    def slope_blank(self, j: int, formula: Formula, wrong: Mapping[Slip, Formula]) -> Blank:
        advice = tr(ADD_UP_AGAIN)
        return Blank(self.slope_name(j), f"∂J/∂{self.names.parameter(j)}", formula, wrong, advice)

    def from_column(self, j: int) -> Formula:
        """Return the formula that makes a slope from its column of the table."""
        column = [example.name_of(_column_of(j)) for example in self.examples]
        return lambda values: self.factor * sum(values[name] for name in column)

    def slope_name(self, j: int) -> str:
        return f"slope_{self.names.identifier(j)}{self.now}"

    @cached_property
    def landing_names(self) -> frozenset[str]:
        return frozenset(self.names.identifier(j) + self.next for j in self.names.order)

    def landing(self, shown: Shown) -> dict[int, float]:
        """Return each new θ that the student's own answers give. The others must not be drawn."""
        landing = {}
        for j in self.names.order:
            name = self.names.identifier(j) + self.next
            if name in shown.own or (shown.has_fault and self.slope_name(j) in shown.answered):
                landing[j] = shown.values[name]
        return landing

    def _product(self, example: Example, j: int) -> Blank:
        error, x = example.name_of("error"), example.x[j - 1]
        wrong = {slips.MISSING_X: lambda values: values[error]}
        if len(example.x) == 2:
            wrong[WRONG_FEATURE] = lambda values: values[error] * example.x[2 - j]
        heading = f"{tr('error')}·{self.names.terms()[j - 1]}"
        advice = tr("Multiply this row's error by its x, and mind the sign.")
        return example.blank(_column_of(j), heading, lambda values: values[error] * x, wrong, advice)

    def _after_moving_the_other(self, j: int) -> Formula:
        slope_of_other = self.from_column(1 - j)

        def slope(values: Numbers) -> float:
            theta = theta_in(values, self.names, self.now)
            theta[1 - j] -= self.alpha * slope_of_other(values)
            products = ((weighted_sum(theta, each.x) - each.y) * (1, *each.x)[j] for each in self.examples)
            return self.factor * sum(products)

        return slope

    def _new_theta(self, j: int) -> Blank:
        old, slope, alpha = self.names.identifier(j) + self.now, self.slope_name(j), self.alpha
        wrong: dict[Slip, Formula] = {
            slips.ADDS_THE_STEP: lambda values: values[old] + alpha * values[slope],
            slips.NO_ALPHA: lambda values: values[old] - values[slope],
            slips.OVERWRITTEN: lambda values: -alpha * values[slope],
        }
        return Blank(
            self.names.identifier(j) + self.next,
            tr("new {parameter}", parameter=self.names.parameter(j)),
            lambda values: values[old] - alpha * values[slope],
            wrong,
            advice=tr(HOW_TO_UPDATE),
        )


def _column_of(j: int) -> str:
    """Name the column of the table whose sum gives the slope along this θ."""
    return "error" if j == 0 else f"product{j}_"
