"""This module makes polynomial terms, which are all the products of the features up to a degree.

They are ordered by degree, and then as x₁², x₁x₂, x₂².
"""

import math
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from gdviz.core.base.arrays import Array, quietly

MOST_DEGREE = 20
MOST_TERMS = 200
# These three count values, which are rows times terms.
MOST_VALUES = 30_000_000
MOST_ITERATED_VALUES = 2_000_000  # Without a closed form, every step goes over all the values.
LABORIOUS = 50_000  # With more values, finding the minimum takes longer than a frame.
ROWS_FOR_THE_RANK = 20_000  # Of a longer table, a sample of about so many rows shows the rank.

Term = tuple[int, ...]  # A term lists the places of its factors, so (0, 0, 1) is x₁²x₂.


def term_count(features: int, degree: int) -> int:
    """Count the terms, without the constant 1."""
    return math.comb(features + degree, degree) - 1


def highest_degree(features: int, rows: int, closed_form: bool) -> int:
    """Return the highest degree whose terms are not too many. Degree 1 is allowed for any features."""
    most_values = MOST_VALUES if closed_form else MOST_ITERATED_VALUES
    most_terms = min(MOST_TERMS, most_values // max(rows, 1))
    allowed = [degree for degree in range(1, MOST_DEGREE + 1) if term_count(features, degree) <= most_terms]
    return max(allowed, default=1)


@cache
def terms_of(features: int, degree: int) -> tuple[Term, ...]:
    """Return the terms of so many features, in order."""
    terms: list[Term] = []
    for power in range(1, degree + 1):
        terms += combinations_with_replacement(range(features), power)
    return tuple(terms)


def expanded(x: Array, degree: int) -> Array:
    """Return x with terms in place of the features along its last axis."""
    if degree == 1:
        return x
    columns: dict[Term, Array] = {}
    with quietly():
        for term in terms_of(x.shape[-1], degree):
            # Each term is an earlier one times one more feature.
            columns[term] = x[..., term[-1]] * columns.get(term[:-1], 1.0)
    return np.moveaxis(np.array(list(columns.values())), 0, -1)


def true_rank(x: Array, degree: int) -> int:
    """Return the rank that the terms and a column of ones have in exact arithmetic.

    High powers look alike in floating point. Chebyshev's polynomials cos(k·arccos x) span the same space
    and stay apart, so the rank is taken from them.
    """
    features = x.shape[1]
    rows = np.unique(x[:: 1 + len(x) // ROWS_FOR_THE_RANK], axis=0)
    if features == 1:
        return min(len(rows), degree + 1)
    ranges = np.maximum(np.ptp(rows, axis=0), 1e-300)
    between_minus_1_and_1 = 2 * (rows - rows.min(axis=0)) / ranges - 1
    angles = np.arccos(np.clip(between_minus_1_and_1, -1, 1))
    columns = [np.ones(len(rows))]
    for term in terms_of(features, degree):
        powers = np.bincount(term, minlength=features)
        columns.append(np.cos(angles * powers).prod(axis=1))
    return int(np.linalg.matrix_rank(np.column_stack(columns), rtol=1e-11))
