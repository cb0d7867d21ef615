"""Everything that the user chooses about one run."""

import math
from enum import StrEnum
from typing import TypeVar

from gdviz.core.base.arrays import Array
from gdviz.core.base.record import Record
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import RULES, USUAL_BETA, Rule
from gdviz.errors import InputError
from gdviz.i18n import tr

MAX_STEP = 10**15
MAX_ITERATED_STEPS = 1_000_000
USUAL_STEPS = 1_000
MOST_STORED_THETAS = 125_000_000  # 2 GB, with their directions

Steps = TypeVar("Steps", float, Array)  # one, or many


def most_steps(size: int) -> int:
    """How many steps of a run without a closed form fit in memory, with this many θ."""
    return min(MAX_ITERATED_STEPS, MOST_STORED_THETAS // size)


def check_steps_fit(steps: int, size: int) -> None:
    if steps > most_steps(size):
        raise InputError(
            tr(
                "With {size} θ, a method without a closed form can run for {steps} steps at most: "
                "every step must fit in memory.",
                size=size,
                steps=f"{most_steps(size):,}",
            )
        )


def check_seed(seed: int) -> None:
    if not 0 <= seed < 2**32:
        raise InputError(tr("The seed must be a whole number from 0 to 4294967295."))


class Update(StrEnum):
    SIMULTANEOUS = "simultaneous"
    SEQUENTIAL = "sequential"


class Settings(Record, frozen=True):
    alpha: float | None = None  # None: automatic
    start: tuple[float, ...] | None = None  # None: zeros
    scaling: Scaling = Scaling.ZSCORE
    method: str = "gd"
    update: Update = Update.SIMULTANEOUS
    batch_size: int | None = None  # None: all rows
    shuffle: bool = True
    seed: int = 0
    decay: float = 0.0
    beta: float = USUAL_BETA
    max_steps: int | None = USUAL_STEPS  # of a run without a closed form; None: as many as are needed

    def __post_init__(self) -> None:
        if self.alpha is not None and not 0 < self.alpha < math.inf:
            raise InputError(tr("α (alpha) must be a positive number, not {value}.", value=self.alpha))
        if not all(map(math.isfinite, self.start or ())):
            raise InputError(tr("The start θ (theta) must be finite numbers."))
        if self.method not in RULES:
            raise InputError(
                tr("There is no method “{name}”. Choose from: {names}.", name=self.method, names=_METHODS)
            )
        if self.sequential and not self.follows_gradient:
            raise InputError(tr("The sequential update goes with plain gradient descent only."))
        if self.rule.second_order and self.batch_size is not None:
            raise InputError(tr("Newton's method uses all the rows for each step."))
        if self.batch_size is not None and self.batch_size < 1:
            raise InputError(tr("The batch size must be at least 1."))
        check_seed(self.seed)
        if not 0 <= self.decay < math.inf:
            raise InputError(tr("The decay must be 0 or a positive number."))
        if not 0 <= self.beta < 1:
            raise InputError(tr("β (beta) must be at least 0 and below 1, not {value}.", value=self.beta))
        if self.max_steps is not None and not 1 <= self.max_steps <= MAX_ITERATED_STEPS:
            raise InputError(tr("A method without a closed form can run for 1 to 1,000,000 steps."))

    @property
    def rule(self) -> Rule:
        return RULES[self.method]

    @property
    def follows_gradient(self) -> bool:
        """Whether the direction of an update is the gradient itself."""
        return self.method == "gd"

    @property
    def sequential(self) -> bool:
        return self.update is Update.SEQUENTIAL

    @property
    def fixed_alpha(self) -> bool:
        return not self.decay

    def alpha_at(self, alpha: float, step: Steps) -> Steps:
        """The α of the update that leaves this step."""
        return alpha / (1 + self.decay * step)

    def steps_an_epoch(self, m: int) -> int:
        return max(-(-m // (self.batch_size or m or 1)), 1)

    def stochastic(self, m: int) -> bool:
        return self.batch_size is not None and self.batch_size < m

    def plain(self, m: int) -> bool:
        """Whether this is textbook batch descent with a fixed α."""
        return self.follows_gradient and self.fixed_alpha and not (self.sequential or self.stochastic(m))


_METHODS = ", ".join(RULES)
