"""A model's squared errors, weight/(2m) Σ (θᵀx′ − y)², as a Quadratic whose size does not depend on m."""

import math

import numpy as np

from gdviz.core.base.arrays import EPSILON, TINY, Array, half_square, length
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Equations, Quadratic

RANK_TOLERANCE = 1e-12


def squared_errors(model: Model, penalties: Array) -> Quadratic:
    """The penalty on each θ is one more equation, which asks for that θ to be 0."""
    root = math.sqrt(model.weight)
    matrix, target = (root * part for part in _unstandardised(model))
    rounding = EPSILON * model.y_std * root
    if not (penalties.any() and model.examples.m):
        return Quadratic(matrix, target, _solvable(model, matrix, target), model.free, rounding)
    matrix = np.vstack([matrix, np.diag(np.sqrt(penalties))])
    target = np.append(target, 0 * penalties)
    return Quadratic(matrix, target, _of_full_rank(model, matrix, target), model.free, rounding)


def _of_full_rank(model: Model, matrix: Array, target: Array) -> Equations:
    order, rank = np.argsort(~model.free, kind="stable"), int(model.free.sum())  # a held θ₀ goes last
    system = np.linalg.qr(np.column_stack([matrix[:, order], target]), mode="r")
    rows = np.asarray(system)[:rank, np.argsort(order)]
    return Equations(rows, np.asarray(system)[:rank, -1], float(half_square(np.asarray(system)[rank:, -1])))


def _unstandardised(model: Model) -> tuple[Array, Array]:
    """A and b. Each scaled column is a multiple of its z-score plus a multiple of the ones."""
    examples, scaler = model.terms, model.scaler
    shift = np.array([1.0, *((examples.mean[:-1] - scaler.offset) * scaler.gain), model.y_mean])
    stretch = np.array([0.0, *(examples.std[:-1] * scaler.gain), model.y_std])
    columns = examples.factor[:, :1] * shift + examples.factor * stretch
    return columns[:, :-1], columns[:, -1]


def _solvable(model: Model, matrix: Array, target: Array) -> Equations:
    """Rotate Aθ = b until the equations that θ can satisfy come first.

    The rank is judged on columns of equal size, so that units cannot change it.
    """
    if model.free[0] and model.examples.m:
        kept, balanced = 1, model.terms.factor[1:, 1:-1]
    else:
        features = matrix[:, 1:]
        kept, balanced = 0, features / np.maximum(length(features.T), TINY)
    rotation, strengths, _ = np.linalg.svd(balanced)
    rank = kept + int((strengths > RANK_TOLERANCE).sum())
    system = np.column_stack([matrix, target])
    system[kept:] = rotation.T @ system[kept:]
    leftover = float(length(system[rank:, -1]))
    exact_fit = leftover <= 16 * EPSILON * float(length(target[kept:]))
    return Equations(system[:rank, :-1], system[:rank, -1], 0.0 if exact_fit else leftover * leftover / 2)
