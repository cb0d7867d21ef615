"""Polynomial terms: every product of the features up to a degree, by degree and then as x₁², x₁x₂, x₂²."""

import math
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from gdviz.core.base.arrays import Array, quietly

MOST_DEGREE = 20
MOST_TERMS = 200
# Rows times terms. Without a closed form, every step goes over them all.
MOST_VALUES, MOST_ITERATED_VALUES = 30_000_000, 2_000_000
LABORIOUS = 50_000  # with more, finding the minimum takes longer than a frame
Term = tuple[int, ...]  # its factors: (0, 0, 1) is x₁²x₂


def term_count(features: int, degree: int) -> int:
    return math.comb(features + degree, degree) - 1


def highest_degree(features: int, rows: int, closed_form: bool) -> int:
    """Any number of plain features is allowed."""
    most = min(MOST_TERMS, (MOST_VALUES if closed_form else MOST_ITERATED_VALUES) // max(rows, 1))
    return max(
        degree for degree in range(1, MOST_DEGREE + 1) if degree == 1 or term_count(features, degree) <= most
    )


@cache
def terms_of(features: int, degree: int) -> tuple[Term, ...]:
    powers = range(1, degree + 1)
    return tuple(term for power in powers for term in combinations_with_replacement(range(features), power))


def expanded(x: Array, degree: int) -> Array:
    """Features along the last axis become terms."""
    if degree == 1:
        return x
    columns: dict[Term, Array] = {}
    with quietly():
        for term in terms_of(x.shape[-1], degree):
            columns[term] = x[..., term[-1]] * columns.get(term[:-1], 1.0)
    return np.moveaxis(np.array(list(columns.values())), 0, -1)


def true_rank(x: Array, degree: int) -> int:
    """Of the terms and 1, in exact arithmetic. Chebyshev's polynomials span the same, and stay apart."""
    rows = np.unique(x[:: 1 + len(x) // 20_000], axis=0)
    if x.shape[1] == 1:
        return min(len(rows), degree + 1)
    angles = np.arccos(np.clip(2 * (rows - rows.min(axis=0)) / (np.ptp(rows, axis=0) + 1e-300) - 1, -1, 1))
    powers = np.array([np.bincount(term, minlength=x.shape[1]) for term in terms_of(x.shape[1], degree)])
    basis = np.column_stack([np.ones(len(rows)), *(np.cos(angles * power).prod(axis=1) for power in powers)])
    return int(np.linalg.matrix_rank(basis, rtol=1e-11))
