"""This module turns a model's squared errors, weight/(2m) Σ (θᵀx′ − y)², into a Quadratic ‖Aθ − b‖²/2.

The sizes of A and b do not depend on m.
"""

import math

import numpy as np

from gdviz.core.base.arrays import EPSILON, TINY, Array, half_square, length
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Equations, Quadratic

RANK_TOLERANCE = 1e-12  # Among columns of length 1, a smaller singular value counts as 0.


def squared_errors(model: Model, penalties: Array) -> Quadratic:
    """Return the model's squared errors, plus penalty·θ²/2 for each θ."""
    root_of_weight = math.sqrt(model.weight)
    matrix, target = _matrix_and_target(model)
    matrix, target = root_of_weight * matrix, root_of_weight * target
    if penalties.any() and model.examples.m:
        # The penalty on each θ is one more equation, which asks for that θ to be 0.
        matrix = np.vstack([matrix, np.diag(np.sqrt(penalties))])
        target = np.append(target, np.zeros_like(penalties))
        solvable = _solvable_at_full_rank(model, matrix, target)
    else:
        solvable = _solvable(model, matrix, target)
    return Quadratic(matrix, target, solvable, model.free, rounding=EPSILON * model.y_std * root_of_weight)


def _matrix_and_target(model: Model) -> tuple[Array, Array]:
    """Return A and b for the mean loss, from the triangle that the examples keep of their z-scores.

    Each scaled column is a multiple of its z-score plus a multiple of the ones.
    """
    terms, scaler = model.terms, model.scaler
    scaled_means = (terms.mean[:-1] - scaler.offset) * scaler.gain
    scaled_stds = terms.std[:-1] * scaler.gain
    of_the_ones = np.array([1.0, *scaled_means, model.y_mean])
    of_the_z_score = np.array([0.0, *scaled_stds, model.y_std])
    columns = terms.factor[:, :1] * of_the_ones + terms.factor * of_the_z_score
    return columns[:, :-1], columns[:, -1]


def _solvable_at_full_rank(model: Model, matrix: Array, target: Array) -> Equations:
    """Rotate Aθ = b into a triangle, whose first equations are one for each free θ."""
    rank = int(model.free.sum())
    free_first = np.argsort(~model.free, kind="stable")
    system = np.asarray(np.linalg.qr(np.column_stack([matrix[:, free_first], target]), mode="r"))
    return Equations(
        rows=system[:rank, np.argsort(free_first)],
        goal=system[:rank, -1],
        lowest=float(half_square(system[rank:, -1])),
    )


def _solvable(model: Model, matrix: Array, target: Array) -> Equations:
    """Rotate Aθ = b until the equations that θ can satisfy come first.

    The rank is judged on columns of equal size, so that units cannot change it.
    """
    if model.free[0] and model.examples.m:
        kept = 1  # θ₀ can always satisfy the first equation, so that one is not rotated.
        balanced = model.terms.factor[1:, 1:-1]
    else:
        kept = 0
        features = matrix[:, 1:]
        balanced = features / np.maximum(length(features.T), TINY)
    rotation, singular_values, _ = np.linalg.svd(balanced)
    rank = kept + int((singular_values > RANK_TOLERANCE).sum())
    system = np.column_stack([matrix, target])
    system[kept:] = rotation.T @ system[kept:]
    leftover = float(length(system[rank:, -1]))
    is_only_rounding = leftover <= 16 * EPSILON * float(length(target[kept:]))
    lowest = 0.0 if is_only_rounding else leftover * leftover / 2
    return Equations(rows=system[:rank, :-1], goal=system[:rank, -1], lowest=lowest)
