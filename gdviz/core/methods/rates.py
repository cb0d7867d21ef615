"""What a learning rate will do: its limit, its zones, and the automatic choice."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from gdviz.core.base.arrays import TINY, round_down
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.rules import USUAL_BETA
from gdviz.core.methods.settings import Settings

AT_THE_LIMIT = 1e-12  # relative


class Zone(Enum):
    SLOW = auto()
    STEADY = auto()
    OVERSHOOTING = auto()
    STABLE = auto()  # below the limit, for methods whose manner has no simple zones
    DIVERGING = auto()


@dataclass(frozen=True)
class Zones:
    """Each zone with the α at which it ends."""

    limit: float
    ends: tuple[tuple[Zone, float], ...]

    def of(self, alpha: float) -> Zone:
        return next(zone for zone, end in self.ends if alpha <= end * (1 + AT_THE_LIMIT))

    def at_limit(self, alpha: float) -> bool:
        return abs(alpha / self.limit - 1) <= AT_THE_LIMIT


def rows_of(objective: Objective) -> int:
    """How many rows one whole gradient sees. A cost without data counts as one."""
    return objective.model.examples.m if objective.model else 1


def alpha_zones(objective: Objective, settings: Settings) -> Zones | None:
    """The zones, where theory gives true ones: for a quadratic J, all rows, a fixed α and all θ at once."""
    stability, rows = settings.rule.stability, rows_of(objective)
    if not objective.quadratic or not objective.steepest or stability is None:
        return None
    if not settings.fixed_alpha or settings.sequential or settings.stochastic(rows):
        return None
    limit = stability(settings.beta) / objective.steepest
    below: tuple[tuple[Zone, float], ...] = ((Zone.STABLE, limit),)
    if settings.plain(rows):
        below = (Zone.SLOW, limit / 20), (Zone.STEADY, limit / 2), (Zone.OVERSHOOTING, limit)
    return Zones(limit, (*below, (Zone.DIVERGING, math.inf)))


@dataclass(frozen=True)
class Bounds:
    """Below the first α plain descent always converges. Above the second it cannot settle."""

    safe: float
    hopeless: float


def alpha_bounds(objective: Objective, settings: Settings) -> Bounds | None:
    """For a smooth convex J that is not quadratic. Between the two, nothing can be claimed."""
    if objective.quadratic or not (objective.convex and objective.smooth and objective.steepest):
        return None
    if not settings.plain(rows_of(objective)):
        return None
    at_minimum = objective.steepest_at_minimum
    return Bounds(2 / objective.steepest, 2 / at_minimum if at_minimum else math.inf)


def automatic_alpha(objective: Objective, settings: Settings) -> float:
    """A round α that is stable, and slow enough to watch. Only for a typed function does the start matter."""
    start = np.array(settings.start) if settings.start and len(settings.start) == objective.size else None
    steepest, model, rule = objective.steepest_below(start), objective.model, settings.rule
    if rule.second_order:
        return rule.pace
    if not steepest:
        return 0.1
    if rule.adaptive:
        return round_down(rule.pace * objective.typical_distance)
    alpha = min(0.7 / steepest, 0.25 / max(objective.gentlest, TINY))
    if model and settings.batch_size and settings.stochastic(model.examples.m):
        # A small batch can be far steeper than the whole.
        alpha = min(alpha, 0.5 / (steepest + model.weight * model.steepest_row / settings.batch_size))
        alpha *= model.weight / model.weight_of(settings.batch_size)  # a sum of fewer rows is less steep
    if rule.has_beta and settings.beta > USUAL_BETA:  # a longer memory adds up more gradients
        alpha *= (1 - settings.beta) / (1 - USUAL_BETA)
    return round_down(rule.pace * alpha)


def good_alpha(objective: Objective) -> float:
    """A brisk α for plain descent that does not overshoot."""
    return round_down(0.8 / objective.steepest) if objective.steepest else 0.1


def alpha_family(objective: Objective) -> list[float]:
    """For plain descent on a quadratic J: too slow, good, overshooting and diverging."""
    limit = 2 / (objective.steepest or 1.0)
    overshooting, diverging = round_down(0.9 * limit, 2), round_down(1.06 * limit, 3)
    return [round_down(limit / 30), good_alpha(objective), overshooting, diverging]
