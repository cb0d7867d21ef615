"""A model's squared errors, weight/(2m) Σ (θᵀx′ − y)², as a Quadratic whose size does not depend on m."""

import math

import numpy as np

from gdviz.core.base.arrays import EPSILON, TINY, Array, length
from gdviz.core.costs.model import Model
from gdviz.core.costs.quadratic import Equations, Quadratic

RANK_TOLERANCE = 1e-12


def squared_errors(model: Model) -> Quadratic:
    root = math.sqrt(model.weight)
    matrix, target = (root * part for part in _unstandardised(model))
    rounding = EPSILON * model.y_std * root
    return Quadratic(matrix, target, _solvable(model, matrix, target), model.free, rounding)


def _unstandardised(model: Model) -> tuple[Array, Array]:
    """A and b. Each scaled column is a multiple of its z-score plus a multiple of the ones."""
    examples, scaler = model.examples, model.scaler
    shift = np.array([1.0, *((examples.mean[:-1] - scaler.offset) * scaler.gain), model.y_mean])
    stretch = np.array([0.0, *(examples.std[:-1] * scaler.gain), model.y_std])
    columns = examples.factor[:, :1] * shift + examples.factor * stretch
    return columns[:, :-1], columns[:, -1]


def _solvable(model: Model, matrix: Array, target: Array) -> Equations:
    """Rotate Aθ = b until the equations that θ can satisfy come first.

    The rank is judged on columns of equal size, so that units cannot change it.
    """
    if model.free[0] and model.examples.m:
        kept, balanced = 1, model.examples.factor[1:, 1:-1]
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
