"""This module holds what a student asks: is this printout a correct descent on this data?"""

from dataclasses import dataclass

from gdviz.core.costs.model import Definition
from gdviz.core.data.examples import Examples
from gdviz.core.data.terms import term_count
from gdviz.core.methods.settings import Settings


@dataclass(frozen=True)
class Question:
    """A Question is a printout, with its data and all that the student has stated about their program."""

    examples: Examples
    definition: Definition
    settings: Settings  # Their α is None if it is not stated.
    text: str
    roles: tuple[str, ...] = ()  # They say what each number of a line is, if that is stated.
    length: int | None = None  # The run has this many steps, if that is stated.
    is_scaling_stated: bool = True
    is_cost_stated: bool = True

    @property
    def size(self) -> int:
        """Return how many θ the model has."""
        return term_count(self.examples.n, self.definition.degree) + 1

    @property
    def is_batched(self) -> bool:
        """Tell whether each step sees only some of the rows."""
        return self.settings.stochastic(self.examples.m)

    @property
    def is_shuffled(self) -> bool:
        return self.is_batched and self.settings.shuffle
