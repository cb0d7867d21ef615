"""This module names the parameters and the hypothesis as a course does: θ and h, or w, b and f."""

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

_MOST_POWERS_WRITTEN_OUT = 3  # of a single feature
_MOST_FEATURES_WRITTEN_OUT = 2
_FROM_SUBSCRIPT = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")

_SYMBOL = re.compile(r"θᵀx′?|θ[₀-₉]*|\bh(?=\(x)")  # matches θᵀx, θ, θ₁ and the h of h(x)
_THETA_ALONE = re.compile("θ(?![ᵀ₀-₉])")  # matches the θ of J(θ), but not that of θ₁ or θᵀx
_DIGIT = re.compile(r"\d")  # matches the 1 of theta1


@dataclass(frozen=True)
class Names:
    """Names know what each symbol of one scene is called, and write its parameters and its hypothesis.

    A parameter's index j is always its place in θ, where the intercept is 0. In the notation of w and b,
    the intercept is b, and is shown last.
    """

    wb: bool  # whether the notation is w, b and f, rather than θ and h
    size: int  # how many parameters there are
    x_prime: str = ""  # the prime that marks x as scaled, or "" if it is not
    y_prime: str = ""  # the prime that marks y, and the h that predicts it, as scaled
    features: int = 1  # how many there are
    degree: int = 1
    classifies: bool = False
    variables: tuple[str, ...] = ()  # the parameters' own names, if J is a typed function

    @classmethod
    def of(cls, scene: Scene) -> Self:
        if scene.problem.typed_formula is not None:
            return cls.of_variables(parse(scene.problem.typed_formula).variables)
        wb, fit = scene.view.notation is Notation.WB, scene.fit
        if fit is None:  # a landscape has the parameters of a line
            return cls(wb=wb, size=scene.problem.size)
        return cls(
            wb=wb,
            size=fit.size,
            x_prime="′" if scene.is_scaled else "",
            y_prime="′" if scene.is_y_scaled else "",
            features=len(fit.features),
            degree=fit.degree,
            classifies=fit.classifies,
        )

    @classmethod
    def of_variables(cls, variables: tuple[str, ...]) -> Self:
        """Name the parameters after the variables of a typed function, in which theta1 stands for θ₁."""
        return cls(
            wb=variables == ("b", "w"),
            size=len(variables),
            variables=tuple(_as_symbol(variable) for variable in variables),
        )

    @property
    def writes_terms_out(self) -> bool:
        """Tell whether the hypothesis is short enough to be written term by term."""
        most_terms = _MOST_POWERS_WRITTEN_OUT if self.features == 1 else _MOST_FEATURES_WRITTEN_OUT
        return self.size - 1 <= most_terms

    def terms(self, prime: str = "") -> list[str]:
        """Write each term that has a slope, such as x₁², or (x²)′ if the prime marks it as scaled."""
        return _terms(self.features, self.degree, prime)

    @property
    def theta(self) -> str:
        """Return the name of all the parameters together, such as θ, (w, b) or (x, y)."""
        if self.wb:
            return "(w, b)"
        if not self.variables or "θ" in self.variables[0]:
            return "θ"
        if self.size == 1:
            return self.variables[0]
        return f"({', '.join(self.variables)})"

    @property
    def h(self) -> str:
        """Return the letter of the hypothesis."""
        return "f" if self.wb else "h"

    @property
    def order(self) -> list[int]:
        """List the index of every parameter, in the order in which they are shown."""
        return self.ordered(range(self.size))

    @property
    def score(self) -> str:
        """Write the prediction in symbols, such as θᵀx or g(w·x + b)."""
        return self._as_prediction(self.reword(f"θᵀx{self.x_prime}"))

    def parameter(self, j: int) -> str:
        """Return the name of one parameter, such as θ₁, w or b."""
        if self.variables:
            return self.variables[j]
        if not self.wb:
            return indexed("θ", j)
        if j == 0:
            return "b"
        return "w" if self.size == 2 else indexed("w", j)

    def identifier(self, j: int) -> str:
        """Return the name of one parameter in ASCII, such as theta1, for the header of a table."""
        if not self.wb:
            return f"theta{j}"
        if j == 0:
            return "b"
        return "w" if self.size == 2 else f"w{j}"

    def ordered(self, indices: Iterable[int]) -> list[int]:
        """Put the indices of some parameters in the order in which they are shown, where b comes after w."""
        shown = list(indices)
        if self.wb and 0 in shown:
            shown.remove(0)
            shown.append(0)
        return shown

    def arranged(self, theta: Iterable[float]) -> list[float]:
        """Put one number for each parameter in the order in which the parameters are shown."""
        intercept, *slopes = theta
        return [*slopes, intercept] if self.wb else [intercept, *slopes]

    def vector(self, theta: Iterable[float], digits: int = 4, most: int = 4) -> str:
        """Write one number for each parameter, in brackets and in the order in which they are shown."""
        return vector(self.arranged(theta), digits, most)

    def some(self, theta: Sequence[float], which: Iterable[int]) -> str:
        """Write the values of some of the parameters, such as θ = (1, 2) or (w₁, b) = (2, 1)."""
        shown = self.ordered(which)
        values = vector(theta[j] for j in shown)
        if self.theta == "θ":
            return f"θ = {values}"
        return f"({', '.join(map(self.parameter, shown))}) = {values}"

    def hypothesis(self, theta: Iterable[float], scaled: bool = False) -> str:
        """Write an equation such as h(x) = 1 + 2 x. θ is in original units, unless `scaled` is set."""
        x_prime, y_prime = (self.x_prime, self.y_prime) if scaled else ("", "")
        return f"{self.h}{y_prime}(x) = {self._as_prediction(self.linear_form(theta, x_prime))}"

    def linear_form(self, theta: Iterable[float], prime: str = "") -> str:
        """Write θᵀx with its numbers, such as 1 − 2 x, or just in symbols if it has too many terms."""
        if not self.writes_terms_out:
            return self.reword(f"θᵀx{prime}")
        values = list(theta)
        factors = ["", *(f" {term}" for term in self.terms(prime))]  # the intercept multiplies nothing
        first, *later = self.order
        written = f"{number(values[first])}{factors[first]}"
        for j in later:
            sign = "−" if values[j] < 0 else "+"
            written += f" {sign} {number(abs(values[j]))}{factors[j]}"
        return written

    def reword(self, text: str) -> str:
        """Put one of gdviz's own sentences, which are written with θ and h, into this notation.

        Never pass it the user's text.
        """
        if self.wb:
            return _SYMBOL.sub(lambda symbol: self._in_w_and_b(symbol[0]), text)
        if self.variables:
            return _THETA_ALONE.sub(self.theta, text)
        return text

    def _as_prediction(self, linear_form: str) -> str:
        """Wrap θᵀx in the sigmoid g, if the model predicts classes."""
        return f"g({linear_form})" if self.classifies else linear_form

    def _in_w_and_b(self, symbol: str) -> str:
        if symbol == "h":
            return self.h
        if symbol == "θ":
            return self.theta
        if symbol.startswith("θᵀ"):
            return f"w·{symbol.removeprefix('θᵀ')} + b"
        j = int(symbol.removeprefix("θ").translate(_FROM_SUBSCRIPT))
        return self.parameter(j) if j < self.size else indexed("w", j)  # a caption may name one too many


def _as_symbol(variable: str) -> str:
    """Write a typed variable as it is printed: theta1 becomes θ₁."""
    with_subscripts = _DIGIT.sub(lambda digit: indexed("", int(digit[0])), variable)
    return with_subscripts.replace("theta", "θ")


@cache
def _terms(features: int, degree: int, prime: str) -> list[str]:
    return [_written_term(term, features, prime) for term in terms_of(features, degree)]


def _written_term(term: Term, features: int, prime: str) -> str:
    """Write a term, which lists the index of a feature once for each time that it is a factor."""
    product = ""
    for index in sorted(set(term)):
        name = "x" if features == 1 else indexed("x", index + 1)
        power = term.count(index)
        product += raised(name, power) if power > 1 else name
    if prime and len(term) > 1:  # the product is scaled as a whole
        return f"({product}){prime}"
    return product + prime
