"""What the parameters and the hypothesis are called: θ and h, or w, b and f."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from gdviz.scene.scene import Notation, Scene
from gdviz.text.numbers import indexed, number, vector

MOST_TERMS = 2  # of an equation that is written out
_SYMBOL = re.compile(r"θᵀx′?|θ[₀-₉]*|\bh(?=\(x)")


@dataclass(frozen=True)
class Names:
    wb: bool
    size: int
    x_prime: str = ""  # what marks x as scaled
    y_prime: str = ""  # and y, with the h that predicts it

    @classmethod
    def of(cls, scene: Scene) -> Self:
        return cls(scene.notation is Notation.WB, scene.size, "′" * scene.scaled, "′" * scene.y_scaled)

    @property
    def theta(self) -> str:
        """All of them together."""
        return "(w, b)" if self.wb else "θ"

    @property
    def h(self) -> str:
        return "f" if self.wb else "h"

    @property
    def order(self) -> list[int]:
        return self.ordered(range(self.size))

    @property
    def score(self) -> str:
        return self.reword(f"θᵀx{self.x_prime}")

    def parameter(self, j: int) -> str:
        if not self.wb:
            return indexed("θ", j)
        return "b" if j == 0 else "w" if self.size == 2 else indexed("w", j)

    def identifier(self, j: int) -> str:
        """In ASCII, for the header of a table."""
        return f"theta{j}" if not self.wb else "b" if j == 0 else "w" if self.size == 2 else f"w{j}"

    def ordered(self, indices: Iterable[int]) -> list[int]:
        """b comes after w."""
        return sorted(indices, key=lambda j: self.wb and j == 0)

    def arranged(self, theta: Iterable[float]) -> list[float]:
        """One number for each parameter, in the order in which they are shown."""
        intercept, *slopes = theta
        return [*slopes, intercept] if self.wb else [intercept, *slopes]

    def vector(self, theta: Iterable[float], digits: int = 4, most: int = 4) -> str:
        return vector(self.arranged(theta), digits, most)

    def some(self, theta: Sequence[float], which: Iterable[int]) -> str:
        """Such as θ = (1, 2), or (w₁, b) = (2, 1)."""
        shown = self.ordered(which)
        name = f"({', '.join(map(self.parameter, shown))})" if self.wb else "θ"
        return f"{name} = {vector(theta[j] for j in shown)}"

    def hypothesis(self, theta: Iterable[float], scaled: bool = False) -> str:
        """With θ in original units or, if scaled, in those of descent."""
        return f"{self.h}{self.y_prime * scaled}(x) = {self.linear_form(theta, self.x_prime * scaled)}"

    def linear_form(self, theta: Iterable[float], prime: str = "") -> str:
        values = list(theta)
        if len(values) > MOST_TERMS + 1:
            return self.reword(f"θᵀx{prime}")
        factors = ["", f" x{prime}"] if len(values) == 2 else ["", f" x₁{prime}", f" x₂{prime}"]
        first, *later = self.order
        terms = (f"{'−' if values[j] < 0 else '+'} {number(abs(values[j]))}{factors[j]}" for j in later)
        return " ".join([f"{number(values[first])}{factors[first]}", *terms])

    def reword(self, text: str) -> str:
        """One of gdviz's own sentences, which are written with θ and h. Never pass it the user's text."""
        return _SYMBOL.sub(lambda match: self._in_w_and_b(match[0]), text) if self.wb else text

    def _in_w_and_b(self, symbol: str) -> str:
        if symbol.startswith("θᵀ"):
            return f"w·{symbol[2:]} + b"
        if symbol in ("θ", "h"):
            return self.theta if symbol == "θ" else self.h
        return self.parameter(int(symbol[1:].translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789"))))
