"""This module says what a learning rate will do, and chooses one for the user who gives none."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from gdviz.core.base.arrays import TINY, round_down
from gdviz.core.costs.objective import Objective
from gdviz.core.methods.rules import USUAL_BETA
from gdviz.core.methods.settings import Settings

AT_THE_LIMIT = 1e-12  # An α within this share of its limit counts as being on it.
ALPHA_WITHOUT_CURVATURE = 0.1  # Where J is flat, nothing suggests one α more than another.


class Zone(Enum):
    """A Zone is a range of α in which descent behaves in one way."""

    SLOW = auto()
    STEADY = auto()
    OVERSHOOTING = auto()
    STABLE = auto()  # This is all that can be said below the limit of a method other than plain descent.
    DIVERGING = auto()


@dataclass(frozen=True)
class Zones:
    """Zones hold the limit of α, and each zone with the α at which it ends."""

    limit: float
    ends: tuple[tuple[Zone, float], ...]

    def of(self, alpha: float) -> Zone:
        """Return the zone in which this α lies."""
        return next(zone for zone, end in self.ends if alpha <= end * (1 + AT_THE_LIMIT))

    def at_limit(self, alpha: float) -> bool:
        return abs(alpha / self.limit - 1) <= AT_THE_LIMIT


def row_count_of(objective: Objective) -> int:
    """Count the rows that one whole gradient sees. A cost without data counts as one."""
    return objective.model.examples.m if objective.model else 1


def alpha_zones(objective: Objective, settings: Settings) -> Zones | None:
    """Return the zones of α, where theory gives true ones.

    It does so for a quadratic J, all rows, a fixed α, and all θ updated at once.
    """
    stability = settings.rule.stability
    rows = row_count_of(objective)
    if not objective.quadratic or not objective.steepest or stability is None:
        return None
    if not settings.fixed_alpha or settings.sequential or settings.stochastic(rows):
        return None
    limit = stability(settings.beta) / objective.steepest
    if settings.plain(rows):
        # Past half the limit, a step along the steepest direction lands beyond the minimum.
        converging = [(Zone.SLOW, limit / 20), (Zone.STEADY, limit / 2), (Zone.OVERSHOOTING, limit)]
    else:
        converging = [(Zone.STABLE, limit)]
    return Zones(limit, (*converging, (Zone.DIVERGING, math.inf)))


@dataclass(frozen=True)
class Bounds:
    """Bounds say that plain descent converges below the `safe` α, and cannot settle above the `hopeless`.

    Between the two, nothing can be claimed.
    """

    safe: float
    hopeless: float


def alpha_bounds(objective: Objective, settings: Settings) -> Bounds | None:
    """Return the bounds of α for plain descent on a smooth convex J that is not quadratic."""
    is_a_smooth_bowl = objective.convex and objective.smooth and objective.steepest > 0
    if objective.quadratic or not is_a_smooth_bowl or not settings.plain(row_count_of(objective)):
        return None
    at_minimum = objective.steepest_at_minimum
    return Bounds(safe=2 / objective.steepest, hopeless=2 / at_minimum if at_minimum else math.inf)


def automatic_alpha(objective: Objective, settings: Settings) -> float:
    """Choose a round α that is stable, and slow enough to watch.

    The start matters only for a typed function.
    """
    rule, model = settings.rule, objective.model
    if rule.second_order:
        return rule.pace
    start = None
    if settings.start and len(settings.start) == objective.size:
        start = np.array(settings.start)
    steepest = objective.steepest_below(start)
    if not steepest:
        return ALPHA_WITHOUT_CURVATURE
    if rule.adaptive:
        return round_down(rule.pace * objective.typical_distance)
    # A step goes at most 70% of the way along the steepest direction, and 25% along the gentlest.
    alpha = min(0.7 / steepest, 0.25 / max(objective.gentlest, TINY))
    if model and settings.batch_size and settings.stochastic(model.examples.m):
        # A small batch can be far steeper than the whole, so a step goes at most half way on the steepest.
        steepest_batch = steepest + model.weight * model.steepest_row / settings.batch_size
        alpha = min(alpha, 0.5 / steepest_batch)
        alpha *= model.weight / model.weight_of(settings.batch_size)  # A sum of fewer rows is less steep.
    if rule.has_beta and settings.beta > USUAL_BETA:  # A longer memory adds up more gradients.
        alpha *= (1 - settings.beta) / (1 - USUAL_BETA)
    return round_down(rule.pace * alpha)


def good_alpha(objective: Objective) -> float:
    """Choose a brisk α with which plain descent does not overshoot."""
    # A step goes at most 80% of the way along the steepest direction.
    return round_down(0.8 / objective.steepest) if objective.steepest else ALPHA_WITHOUT_CURVATURE


def alpha_family(objective: Objective) -> list[float]:
    """Choose four α for plain descent on a quadratic J: too slow, good, overshooting and diverging."""
    limit = 2 / (objective.steepest or 1.0)
    too_slow = round_down(limit / 30)
    overshooting = round_down(0.9 * limit, digits=2)
    diverging = round_down(1.06 * limit, digits=3)
    return [too_slow, good_alpha(objective), overshooting, diverging]
