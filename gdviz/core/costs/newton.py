"""Finding a minimum that no formula gives."""

import numpy as np

from gdviz.core.base.arrays import Array, length
from gdviz.core.costs.objective import Objective

MOST_TRIES = 200


def newton(objective: Objective, theta: Array, basis: Array) -> Array:
    """Newton's method, damped wherever a full step would go uphill.

    It moves along the rows of the basis, on each of which J should curve about equally.
    """
    cost, damping = objective.value(theta), 1e-6
    for _ in range(MOST_TRIES):
        curvature = basis @ objective.hessian(theta) @ basis.T + damping * np.eye(len(basis))
        move = -np.linalg.solve(curvature, basis @ objective.gradient(theta)) @ basis
        if not length(move) > 1e-13 * length(theta):
            break
        if (new_cost := objective.value(theta + move)) <= cost:
            theta, cost, damping = theta + move, new_cost, max(damping / 10, 1e-12)
        else:
            damping *= 10
    return theta
