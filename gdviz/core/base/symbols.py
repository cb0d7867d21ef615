"""Symbols that stand in for numbers, so that the code of a formula can also be printed as NumPy and LaTeX.

    >>> g = symbol("g")
    >>> numpy_text(g / np.sqrt(g**2 + 1))
    'g / np.sqrt(g ** 2 + 1)'

A formula may use arithmetic, comparisons and NumPy's functions, but not `if`: use np.where.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn, TypeVar

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

Value = TypeVar("Value")


@dataclass(eq=False, repr=False)
class Symbol(NDArrayOperatorsMixin):
    """A name, or the result of a NumPy function. The mixin turns a + b into np.add(a, b)."""

    name: str = ""
    latex: str = ""
    function: str = ""
    arguments: tuple[Any, ...] = ()
    keywords: dict[str, Any] = field(default_factory=dict)

    def __array_ufunc__(self, function: np.ufunc, method: str, /, *arguments: Any, **keywords: Any) -> Any:
        return Symbol(function=function.__name__, arguments=arguments, keywords=keywords)

    def __array_function__(
        self, function: Callable[..., Any], types: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> Any:
        return Symbol(function=function.__name__, arguments=arguments, keywords=keywords)

    @property
    def T(self) -> "Symbol":
        return Symbol(f"{_at_least(_ATOM, _numpy(self), '(%s)')}.T", f"{self.latex}^T")

    def dot(self, other: Any) -> Any:
        return self @ other

    def __getitem__(self, index: int) -> "Symbol":
        return Symbol(f"{self.name}[{index}]", f"{self.latex}_{index}")

    def __bool__(self) -> NoReturn:
        raise TypeError("A formula cannot branch on its numbers. Use np.where.")


def symbol(name: str, latex: str = "") -> Any:
    """It passes for an array."""
    return Symbol(name, latex or name)


def listed(values: list[Any]) -> Any:
    """An array of these symbols or numbers."""
    return Symbol(f"np.array([{', '.join(map(numpy_text, values))}])")


def shown_as(latex: str, value: Value) -> Value:
    """The value itself. In a typeset formula this abbreviation stands for it."""
    if isinstance(value, Symbol):
        value.latex = latex
    return value


def numpy_text(formula: Any) -> str:
    return _numpy(formula)[0]


def latex_text(formula: Any, as_factor: bool = False, flat: bool = False) -> str:
    """A flat one divides with a slash, to save height."""
    return _at_least(_PRODUCT if as_factor else 0, _latex(formula, flat))


# How tightly each kind of expression binds
_COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(6)
_OPERATORS = {
    "less": ("<", _COMPARISON),
    "less_equal": ("<=", _COMPARISON),
    "greater": (">", _COMPARISON),
    "greater_equal": (">=", _COMPARISON),
    "add": ("+", _SUM),
    "subtract": ("-", _SUM),
    "multiply": ("*", _PRODUCT),
    "divide": ("/", _PRODUCT),
    "matmul": ("@", _PRODUCT),
    "power": ("**", _POWER),
}
_LATEX_OPERATORS = {"*": r"\,", "@": r"\,", "<=": r"\le", ">=": r"\ge"}
_LATEX_FUNCTIONS = {
    "divide": r"\frac{%s}{%s}",
    "sqrt": r"\sqrt{%s}",
    "absolute": r"\left| %s \right|",
    "exp": "e^{%s}",
}
_LATEX_NUMBERS = {1e-8: r"\epsilon"}

_Text = tuple[str, int]  # with how tightly it binds


def _numpy(formula: Any) -> _Text:
    if not isinstance(formula, Symbol):
        return repr(formula), _SIGN if repr(formula).startswith("-") else _ATOM
    if formula.name:
        return formula.name, _ATOM
    parts = [_numpy(argument) for argument in formula.arguments]
    if formula.function == "negative":
        return f"-{_at_least(_SIGN, parts[0], '(%s)')}", _SIGN
    if formula.function in _OPERATORS:
        operator, binding = _OPERATORS[formula.function]
        left = _at_least(binding + (binding == _POWER), parts[0], "(%s)")
        return f"{left} {operator} {_at_least(binding + 1, parts[1], '(%s)')}", binding
    listed = [*(text for text, _ in parts), *(f"{key}={value!r}" for key, value in formula.keywords.items())]
    return f"np.{formula.function}({', '.join(listed)})", _ATOM


def _latex(formula: Any, flat: bool) -> _Text:
    if not isinstance(formula, Symbol):
        return _LATEX_NUMBERS.get(formula, f"{formula:g}"), _SIGN if formula < 0 else _ATOM
    if formula.latex:
        return formula.latex, _ATOM
    parts = [_latex(argument, flat) for argument in formula.arguments]
    texts = tuple(text for text, _ in parts)
    if formula.function in _LATEX_FUNCTIONS and not (flat and formula.function == "divide"):
        return _LATEX_FUNCTIONS[formula.function] % texts, _POWER
    if formula.function == "negative":
        return f"-{_at_least(_PRODUCT, parts[0])}", _SUM
    if formula.function == "power":
        return f"{{{_at_least(_ATOM, parts[0])}}}^{{{texts[1]}}}", _POWER
    if formula.function in _OPERATORS:
        operator, binding = _OPERATORS[formula.function]
        left = _at_least(binding, parts[0])
        right = _at_least(binding + (operator in "-/"), parts[1])
        return f"{left} {_LATEX_OPERATORS.get(operator, operator)} {right}", binding
    return rf"\mathrm{{{formula.function}}} \left( {', '.join(texts)} \right)", _ATOM


def _at_least(binding: int, part: _Text, brackets: str = r"\left( %s \right)") -> str:
    text, own = part
    return text if own >= binding else brackets % text
