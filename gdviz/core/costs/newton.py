"""This module has Newton's method, which finds every minimum that no formula gives.

Each round moves to the bottom of the parabola that matches the cost where the search stands, or as far
towards it as goes downhill. The caller works out that move, and says when the search is over.

    >>> def cost(points):
    ...     return np.cosh(points[..., 0] - 3)
    >>> def move_from(point):  # This is minus the slope, over the curvature.
    ...     return -np.sinh(point - 3) / np.cosh(point - 3)
    >>> for step in newton(cost, move_from, start=np.zeros(1)):
    ...     if abs(step.move) < 1e-9:
    ...         break
    >>> step.after.round(9)
    array([3.])

The update rule "Newton's method" is another thing: it takes its steps whether or not they go downhill.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from gdviz.core.base.arrays import Array, Mask, length, quietly
from gdviz.core.base.cancelling import stop_if_cancelled

FIRST_DAMPING = 1e-3  # A damped search begins with moves that are nearly those of plain Newton.
SETTLED = 1e-13  # A move shorter than this share of the point's own size is only rounding.
LOST = 1e9  # A search that has gone so many times its reach will find no minimum.

OfPoints = Callable[[Array], Array]  # This takes any array of points, which lie along its last axis.


class LineSearch(NamedTuple):
    """A LineSearch says which shares of a move are tried.

    The shares of a group are tried at once, and the one with the lowest cost is taken. If none of them goes
    downhill, the next group is tried.
    """

    groups: Sequence[Sequence[float]]
    rounding: float = 0.0  # A rise by this share of the cost is put down to rounding, and let through.


HALVING = LineSearch(groups=[[0.5**halvings] for halvings in range(40)], rounding=1e-14)
WHOLE_MOVE_ONLY = LineSearch(groups=[[1.0]])


class NewtonStep(NamedTuple):
    """A NewtonStep tells what one round did. If no share of the move went downhill, it stayed in place."""

    before: Array
    move: Array  # This is the whole move, of which only a share may have been taken.
    after: Array
    cost_before: Array
    cost_after: Array
    went_downhill: Mask


def newton(
    value: OfPoints, move_from: OfPoints, start: Array, search: LineSearch = HALVING
) -> Iterator[NewtonStep]:
    """Yield the rounds of a search for the minimum of `value`, for ever.

    The start may be a row of points, each of which is searched from.
    """
    point = start
    (cost,) = value(start[None])
    while True:
        stop_if_cancelled()
        step = _step_downhill(value, point, cost, move_from(point), search)
        yield step
        point, cost = step.after, step.cost_after


def _step_downhill(value: OfPoints, point: Array, cost: Array, move: Array, search: LineSearch) -> NewtonStep:
    """Take the first share of the move that does not raise the cost, or the best of its group."""
    best, cost_to_beat = point, cost * (1 + search.rounding)
    went_downhill = np.zeros(np.shape(cost), dtype=bool)
    for shares in search.groups:
        candidates = point + np.multiply.outer(shares, move)
        for candidate, new_cost in zip(candidates, value(candidates), strict=True):
            is_lower = new_cost <= cost_to_beat
            best = np.where(is_lower[..., None], candidate, best)
            cost_to_beat = np.where(is_lower, new_cost, cost_to_beat)
            went_downhill |= is_lower
        if went_downhill.all():
            break
    return NewtonStep(
        before=point,
        move=move,
        after=best,
        cost_before=cost,
        cost_after=np.where(went_downhill, cost_to_beat, cost),
        went_downhill=went_downhill,
    )


def bottoms_below(
    value: OfPoints, gradient: OfPoints, hessian: OfPoints, starts: Array, reach: float, rounds: int = 120
) -> Array:
    """Return where Newton's method ends from each of a row of starts, on a cost that may be flat or hilly.

    There the parabola may have no bottom, so the move is damped by adding to the curvature. The damping grows
    after a move that would go uphill, and shrinks after any other. `reach` is how far off a minimum may be.
    """
    damping = np.full(len(starts), FIRST_DAMPING)

    def damped_move(points: Array) -> Array:
        slopes = gradient(points)
        curvatures = np.nan_to_num(hessian(points), posinf=0, neginf=0)
        # Adding twice the most negative curvature turns a hill into a bowl that is just as curved.
        added = 2 * np.maximum(-np.linalg.eigvalsh(curvatures)[:, 0], 0)
        added += damping * length(slopes) / reach
        return -inverse_times(curvatures + added[:, None, None] * np.eye(points.shape[-1]), slopes)

    with quietly():
        for step in islice(newton(value, damped_move, starts, WHOLE_MOVE_ONLY), rounds):
            damping = np.where(step.went_downhill, damping / 3, damping * 10)
            is_moving = length(step.move) > SETTLED * (1 + length(step.after))
            is_within_reach = length(step.after) < LOST * reach
            if not (is_moving & is_within_reach).any():
                break
    return step.after


def solve(matrix: Array, vector: Array) -> Array:
    """Return matrix⁻¹·vector, or the shortest best solution if the matrix has no inverse."""
    try:
        return np.asarray(np.linalg.solve(matrix, vector), dtype=float)
    except np.linalg.LinAlgError:
        return np.asarray(np.linalg.lstsq(matrix, vector)[0], dtype=float)


def inverse_times(matrices: Array, vectors: Array) -> Array:
    """Multiply each vector by the pseudo-inverse of its symmetric matrix, which ignores flat directions.

    A matrix that is not finite gives NaN.
    """
    is_finite = np.isfinite(matrices).all(axis=(-2, -1), keepdims=True)
    with quietly():
        # Each matrix is in units of its largest entry, so that the inverse of a tiny one does not overflow.
        unit = np.abs(matrices).max(axis=(-2, -1), keepdims=True, initial=0.0)
        unit = np.where(unit > 0, unit, 1.0)
        inverses = np.linalg.pinv(np.where(is_finite, matrices / unit, 0.0), hermitian=True)
        columns = np.where(is_finite, inverses, np.nan) @ (vectors[..., None] / unit)
        return np.asarray(columns[..., 0])
