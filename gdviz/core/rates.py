"""What a learning rate will do: its limit, its zones, and the automatic choice."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from gdviz.core.arrays import round_down
from gdviz.core.bowl import Bowl
from gdviz.core.hills import Hills
from gdviz.core.settings import Settings

Objective = Bowl | Hills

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


def alpha_zones(objective: Objective, settings: Settings) -> Zones | None:
    """The zones, where theory gives true ones: on a bowl, with all rows, a fixed α and all θ at once."""
    stability = settings.rule.stability
    if not isinstance(objective, Bowl) or not objective.steepest or stability is None:
        return None
    if settings.decay or settings.sequential or settings.stochastic(objective.examples.m):
        return None
    limit = stability / objective.steepest
    below: tuple[tuple[Zone, float], ...] = ((Zone.STABLE, limit),)
    if settings.plain(objective.examples.m):
        below = (Zone.SLOW, limit / 20), (Zone.STEADY, limit / 2), (Zone.OVERSHOOTING, limit)
    return Zones(limit, (*below, (Zone.DIVERGING, math.inf)))


def automatic_alpha(objective: Objective, settings: Settings) -> float:
    """A round α that is stable, and slow enough to watch. It does not depend on the start."""
    steepest, rule = objective.steepest, settings.rule
    if not steepest:
        return 0.1
    if isinstance(objective, Hills):
        return round_down(rule.pace * (2 if rule.stability is None else 0.7 / steepest))
    if rule.stability is None:
        y_size = math.hypot(objective.examples.mean[-1], objective.examples.std[-1]) or 1.0
        return round_down(rule.pace * y_size / math.sqrt(steepest))
    alpha = min(0.7 / steepest, 0.25 / float(objective.curvatures[-1]))
    if settings.batch_size and settings.stochastic(objective.examples.m):
        # A small batch can be far steeper than the whole.
        alpha = min(alpha, 0.5 / (steepest + objective.steepest_row / settings.batch_size))
    return round_down(rule.pace * alpha)


def good_alpha(bowl: Bowl) -> float:
    """A brisk α for plain descent that does not overshoot."""
    return round_down(0.8 / bowl.steepest) if bowl.steepest else 0.1


def alpha_family(bowl: Bowl) -> list[float]:
    """For plain descent: too slow, good, overshooting and diverging."""
    limit = 2 / (bowl.steepest or 1.0)
    overshooting, diverging = round_down(0.9 * limit, 2), round_down(1.06 * limit, 3)
    return [round_down(limit / 30), good_alpha(bowl), overshooting, diverging]
