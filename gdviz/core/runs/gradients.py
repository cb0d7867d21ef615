"""This module chooses the gradient that a run's rule is given.

A run, the basins of a map and the check of a student's run all ask here, so that they take the same steps.
"""

from gdviz.core.costs.objective import Objective
from gdviz.core.gradient_descent import Gradient, Rate, one_at_a_time
from gdviz.core.methods.batches import Batches
from gdviz.core.methods.rates import row_count_of
from gdviz.core.methods.settings import Settings


def batches_for(objective: Objective, settings: Settings) -> Batches | None:
    """Return the batches that these settings ask for, or None if every step sees all the rows."""
    m = row_count_of(objective)
    if settings.batch_size and settings.stochastic(m):
        return Batches(m, settings.batch_size, settings.shuffle, settings.seed)
    return None


def gradient_of_rows(objective: Objective, batches: Batches | None) -> Gradient:
    """Return ∇J over the rows that each step sees."""
    model = objective.model
    if batches and model:
        return lambda theta, step: model.batch_gradient(theta, batches.rows(step))
    return lambda theta, _step: objective.gradient(theta)


def gradient_for(objective: Objective, settings: Settings, alpha: Rate, batches: Batches | None) -> Gradient:
    """Return what the rule of these settings is given as its g. Only the sequential update needs α for it."""
    if settings.rule.second_order:
        return lambda theta, _step: objective.newton_direction(theta)
    gradient = gradient_of_rows(objective, batches)
    return one_at_a_time(gradient, alpha) if settings.sequential else gradient
