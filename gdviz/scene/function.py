"""A given function is the problem of minimising a J that needs no data."""

from collections.abc import Hashable, Mapping
from typing import Any

from gdviz.core.costs.function import Function, map_size
from gdviz.core.costs.landscapes import LANDSCAPES
from gdviz.core.costs.objective import Objective
from gdviz.core.costs.parsing import parse
from gdviz.core.data.examples import Examples
from gdviz.core.methods.settings import Settings
from gdviz.errors import InputError
from gdviz.i18n import phrase, tr
from gdviz.scene.problem import Make, Problem

_NO_ROWS = phrase("A cost without data has no rows to batch and no intercept to hold.")
_NO_MODEL = phrase("A cost without data has no degree, penalty, loss or rows to hold out.")


class GivenFunction(Problem, frozen=True):
    """A GivenFunction is a formula in one or two variables, or one of the built-in landscapes."""

    text: str  # the formula as it was typed, or the name of the landscape

    @property
    def size(self) -> int:
        if self.is_landscape:
            return LANDSCAPES[self.text].size
        return len(parse(self.text).variables)

    @property
    def meaning_of_theta(self) -> Hashable:
        return self.text

    def objective(self, run: Settings, training: Examples, make: Make) -> Objective:
        if self.is_landscape:
            return LANDSCAPES[self.text]
        return make(Function, self.text, map_size(run.start))

    def check_allows(self, run: Settings) -> None:
        if run.batch_size is not None:
            raise InputError(tr(_NO_ROWS))

    @property
    def typed_formula(self) -> str | None:
        return None if self.is_landscape else self.text

    @property
    def is_landscape(self) -> bool:
        return self.text in LANDSCAPES


def refuse_a_model(asked: Mapping[str, Any]) -> None:
    """Raise InputError if these fields of a Fit ask for a model, which a function cannot have."""
    if not asked.get("intercept", True):
        raise InputError(tr(_NO_ROWS))
    has_a_curve = asked.get("degree", 1) != 1
    has_another_loss = asked.get("loss", "squared") != "squared"
    if has_a_curve or has_another_loss or asked.get("l2") or asked.get("hold_out"):
        raise InputError(tr(_NO_MODEL))
