"""What the parameters and the hypothesis are called: θ and h, or w, b and f."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from gdviz.core.costs.parsing import parse
from gdviz.core.data.terms import Term, terms_of
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation
from gdviz.text.numbers import indexed, number, raised, vector

_SYMBOL = re.compile(r"θᵀx′?|θ[₀-₉]*|\bh(?=\(x)")


@dataclass(frozen=True)
class Names:
    wb: bool
    size: int
    x_prime: str = ""  # what marks x as scaled
    y_prime: str = ""  # and y, with the h that predicts it
    features: int = 1
    degree: int = 1
    classifies: bool = False
    variables: tuple[str, ...] = ()  # of a typed function

    @classmethod
    def of(cls, scene: Scene) -> Self:
        if scene.problem.typed_formula is not None:
            return cls.of_variables(parse(scene.problem.typed_formula).variables)
        wb = scene.view.notation is Notation.WB
        x_prime = "′" if scene.is_scaled else ""
        y_prime = "′" if scene.is_y_scaled else ""
        return cls(
            wb,
            scene.problem.size,
            x_prime,
            y_prime,
            len(scene.last_fit.features),
            scene.last_fit.degree,
            scene.problem.classifies,
        )

    @classmethod
    def of_variables(cls, variables: tuple[str, ...]) -> Self:
        written = (re.sub(r"\d", lambda digit: indexed("", int(digit[0])), name) for name in variables)
        return cls(
            variables == ("b", "w"),
            len(variables),
            variables=tuple(name.replace("theta", "θ") for name in written),
        )

    @property
    def writes_terms_out(self) -> bool:
        return self.size <= 1 + (3 if self.features == 1 else 2)

    def terms(self, prime: str = "") -> list[str]:
        """Such as x₁², or (x²)′ if it is scaled."""
        return _terms(self.features, self.degree, prime)

    @property
    def theta(self) -> str:
        """All of them together."""
        if self.variables and not self.wb and "θ" not in self.variables[0]:
            return self.variables[0] if self.size == 1 else f"({', '.join(self.variables)})"
        return "(w, b)" if self.wb else "θ"

    @property
    def h(self) -> str:
        return "f" if self.wb else "h"

    @property
    def order(self) -> list[int]:
        return self.ordered(range(self.size))

    @property
    def score(self) -> str:
        return self._linked(self.reword(f"θᵀx{self.x_prime}"))

    def parameter(self, j: int) -> str:
        if self.variables:
            return self.variables[j]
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
        name = f"({', '.join(map(self.parameter, shown))})" if self.theta != "θ" else "θ"
        return f"{name} = {vector(theta[j] for j in shown)}"

    def hypothesis(self, theta: Iterable[float], scaled: bool = False) -> str:
        """With θ in original units or, if scaled, in those of descent."""
        x_prime, y_prime = (self.x_prime, self.y_prime) if scaled else ("", "")
        return f"{self.h}{y_prime}(x) = {self._linked(self.linear_form(theta, x_prime))}"

    def linear_form(self, theta: Iterable[float], prime: str = "") -> str:
        values = list(theta)
        if not self.writes_terms_out:
            return self.reword(f"θᵀx{prime}")
        factors = ["", *(f" {term}" for term in self.terms(prime))]
        first, *later = self.order
        terms = (f"{'−' if values[j] < 0 else '+'} {number(abs(values[j]))}{factors[j]}" for j in later)
        return " ".join([f"{number(values[first])}{factors[first]}", *terms])

    def reword(self, text: str) -> str:
        """One of gdviz's own sentences, which are written with θ and h. Never pass it the user's text."""
        if self.variables and not self.wb:
            return re.sub("θ(?![ᵀ₀-₉])", self.theta, text)
        return _SYMBOL.sub(lambda match: self._in_w_and_b(match[0]), text) if self.wb else text

    def _linked(self, score: str) -> str:
        return f"g({score})" if self.classifies else score

    def _in_w_and_b(self, symbol: str) -> str:
        if symbol.startswith("θᵀ"):
            return f"w·{symbol[2:]} + b"
        if symbol in ("θ", "h"):
            return self.theta if symbol == "θ" else self.h
        j = int(symbol[1:].translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")))
        return self.parameter(j) if j < self.size else indexed("w", j)  # a caption may name one too many


@cache
def _terms(features: int, degree: int, prime: str) -> list[str]:
    def written(term: Term) -> str:
        factors = (("x" if features == 1 else indexed("x", j + 1), term.count(j)) for j in sorted({*term}))
        product = "".join(raised(name, power) if power > 1 else name for name, power in factors)
        return f"({product}){prime}" if prime and len(term) > 1 else product + prime

    return list(map(written, terms_of(features, degree)))
