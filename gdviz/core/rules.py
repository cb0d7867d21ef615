"""Update rules. Each turns a gradient g into the direction d of the update θ := θ − αd."""

from typing import ClassVar

import numpy as np

from gdviz.core.arrays import Array
from gdviz.i18n import phrase

EPS = 1e-8


class Rule:
    """Plain gradient descent, and what every rule declares about itself."""

    title: ClassVar[str] = phrase("Gradient descent")
    latex: ClassVar[str] = ""  # typeset by scripts/typeset.py; plain descent shows its sum instead
    numpy: ClassVar[tuple[str, ...]] = ("d = g",)  # the body of direction(), for "Copy as NumPy"
    # Stable on a bowl while α·λmax is below this. None for adaptive rules, which have no such limit.
    stability: ClassVar[float | None] = 2.0
    # The automatic α: a share of plain descent's or, if adaptive, of the distance to travel.
    pace: ClassVar[float] = 1.0

    def __init__(self) -> None:
        self.v: Array | float = 0.0  # a running mean or sum of g
        self.s: Array | float = 0.0  # the same of g²

    @classmethod
    def adaptive(cls) -> bool:
        """Whether it divides each θ's step by the size of its slopes."""
        return cls.stability is None

    def direction(self, g: Array, t: int) -> Array:
        """The direction of update number t, counted from 1."""
        return g


class Momentum(Rule):
    title = phrase("Momentum")
    latex = r"v \coloneq 0.9\, v + g \qquad \theta \coloneq \theta - \alpha\, v"
    numpy = ("v = 0.9 * v + g", "d = v")
    stability = 2 * (1 + 0.9)
    pace = 0.15

    def direction(self, g: Array, t: int) -> Array:
        self.v = 0.9 * self.v + g
        return self.v


class AdaGrad(Rule):
    title = phrase("AdaGrad")
    latex = r"s \coloneq s + g^2 \qquad \theta \coloneq \theta - \alpha \frac{g}{\sqrt{s} + \epsilon}"
    numpy = ("s = s + g**2", "d = g / (np.sqrt(s) + 1e-8)")
    stability = None
    pace = 0.5

    def direction(self, g: Array, t: int) -> Array:
        self.s = self.s + g * g
        return g / (np.sqrt(self.s) + EPS)


class RMSProp(Rule):
    title = phrase("RMSProp")
    latex = (
        r"s \coloneq 0.9\, s + 0.1\, g^2 \qquad "
        r"\theta \coloneq \theta - \alpha \frac{g}{\sqrt{s} + \epsilon}"
    )
    numpy = ("s = 0.9 * s + 0.1 * g**2", "d = g / (np.sqrt(s) + 1e-8)")
    stability = None
    pace = 0.02

    def direction(self, g: Array, t: int) -> Array:
        self.s = 0.9 * self.s + 0.1 * g * g
        return g / (np.sqrt(self.s) + EPS)


class Adam(Rule):
    title = phrase("Adam")
    latex = (
        r"\begin{matrix} v \coloneq 0.9\, v + 0.1\, g \qquad s \coloneq 0.999\, s + 0.001\, g^2 \\ "
        r"\theta \coloneq \theta - \alpha\, \hat{v} / (\sqrt{\hat{s}} + \epsilon) \end{matrix}"
    )
    numpy = (
        "v = 0.9 * v + 0.1 * g",
        "s = 0.999 * s + 0.001 * g**2",
        "d = v / (1 - 0.9 ** (k + 1)) / (np.sqrt(s / (1 - 0.999 ** (k + 1))) + 1e-8)",
    )
    stability = None
    pace = 0.08

    def direction(self, g: Array, t: int) -> Array:
        self.v = 0.9 * self.v + 0.1 * g
        self.s = 0.999 * self.s + 0.001 * g * g
        return np.asarray(self.v / (1 - 0.9**t) / (np.sqrt(self.s / (1 - 0.999**t)) + EPS))


RULES: dict[str, type[Rule]] = {
    "gd": Rule,
    "momentum": Momentum,
    "adagrad": AdaGrad,
    "rmsprop": RMSProp,
    "adam": Adam,
}
