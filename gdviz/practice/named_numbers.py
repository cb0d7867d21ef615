"""A problem's rows and parameters are kept as numbers with names, such as x1 and theta0, as in a key."""

from collections.abc import Iterable, Sequence
from itertools import count, takewhile

import numpy as np

from gdviz.core.base.arrays import Array
from gdviz.practice.problem import Numbers
from gdviz.text.names import Names
from gdviz.text.numbers import number

X_AND_Y = "x", "y"
GIVEN_DIGITS = 12  # A given number is never rounded.


def named_rows(rows: Array, columns: Sequence[str] = X_AND_Y) -> dict[str, float]:
    return {
        f"{column}{i}": value
        for i, row in enumerate(rows.tolist(), 1)
        for column, value in zip(columns, row, strict=True)
    }


def rows_in(numbers: Numbers, columns: Sequence[str] = X_AND_Y) -> Array:
    places = takewhile(lambda i: i == 1 or f"{columns[0]}{i}" in numbers, count(1))
    return np.array([[numbers[f"{column}{i}"] for column in columns] for i in places])


def named_theta(theta: Sequence[float], names: Names, suffix: str = "") -> dict[str, float]:
    return {names.identifier(j) + suffix: float(theta[j]) for j in names.order}


def theta_in(numbers: Numbers, names: Names, suffix: str = "") -> list[float]:
    return [numbers[names.identifier(j) + suffix] for j in range(names.size)]


def in_full(value: float) -> str:
    return number(value, GIVEN_DIGITS)


def as_cells(values: Iterable[float]) -> list[str]:
    return [in_full(value) for value in values]


def theta_in_words(theta: Sequence[float], names: Names) -> str:
    """Write each parameter with its value, such as θ₀ = 1, θ₁ = 2."""
    return ", ".join(f"{names.parameter(j)}\xa0=\xa0{in_full(theta[j])}" for j in names.order)
