"""This module has what can be said of a run, from theory or from its computed steps.

docs/mathematics.md gives the rules in words.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from gdviz.core.base.arrays import Array, length, quietly

FEWEST_STEPS = 8  # Fewer steps show no pattern.
NEAR = 0.1  # A hovering run has at most this share left of the way from its start, and of Var(y)/2.
VAST_GROWTH = 1e6  # A J that climbs unevenly must have grown so many times to count as diverging.
ROUNDING = 1e-9  # A smaller share of J − J* is no change.
SAME_POINT = 1e-6  # A run that hops back to within this share of its hop has come back to the same point.


class Status(StrEnum):
    """A Status is the one word for how a run is doing."""

    CONVERGED = "converged"
    CONVERGING = "converging"
    OSCILLATING = "oscillating"
    DIVERGING = "diverging"
    NOISY = "noisy"
    UNSETTLED = "unsettled"
    NO_MINIMUM = "no-minimum"


class Evidence(Enum):
    """Evidence is what a verdict rests on."""

    THEORY = auto()
    STEPS = auto()
    # These say why a run has no further step.
    OVERFLOW = auto()  # J has overflowed.
    RUNAWAY = auto()  # θ has run away, whatever became of J.
    DOMAIN = auto()  # The run has left the function's domain.
    INCOMPUTABLE = auto()  # The slope, or a part of J, is no number.
    # These say why a run has come to rest away from any minimum.
    STATIONARY = auto()  # The slope is 0.
    UNDERFLOW = auto()  # The slope is too small for floating point.
    STALL = auto()  # There is a slope, but the steps no longer change θ.


@dataclass(frozen=True)
class Verdict:
    """A Verdict says what becomes of a run up to some step, and how that is known."""

    trend: Status  # This is the status before `converges_at`, or throughout if there is no such step.
    evidence: Evidence
    steps: int  # This is the last step that the verdict speaks of.
    converges_at: int | None = None

    def status(self, step: int) -> Status:
        arrived = self.converges_at is not None and step >= self.converges_at
        return Status.CONVERGED if arrived else self.trend


def trend_of_steps(
    thetas: Array, best: Array | None, heights: Array, scale: float, can_grow: bool, can_cycle: bool
) -> Status:
    """Judge a run that has not arrived.

    `best` is the minimum below its last step, if there is one, and `heights` has J − J* for each step.
    `scale` is the J − J* of a useless model. The flags say which fates the method allows at all.
    """
    if len(heights) <= FEWEST_STEPS:
        return Status.UNSETTLED
    with quietly():
        if can_grow and _keeps_growing(heights, scale):
            return Status.DIVERGING
        if best is not None and _keeps_falling(heights):
            return Status.CONVERGING
        if best is not None and _hovers(thetas - best, heights, scale):
            return Status.NOISY
        return Status.OSCILLATING if can_cycle and _swings(thetas) else Status.UNSETTLED


def has_fallen(costs: Array) -> bool:
    """Tell whether J is still falling clear of its noise, or has fallen until rounding hides the rest."""
    with quietly():
        late = _last_quarter(costs)
        never_rises = (np.diff(late) <= ROUNDING * costs[0]).all()
        ends_lowest = costs[-1] < costs[0] and costs[-1] <= costs.min() + ROUNDING * costs[0]
        if never_rises and ends_lowest:
            return True
        return len(costs) > FEWEST_STEPS and _keeps_falling(costs)


def is_at_rest(thetas: Array, within: float) -> bool:
    """Tell whether each θ moved, in the last quarter, no more than this share of the way it had come."""
    with quietly():
        drift = np.ptp(_last_quarter(thetas), axis=0)
        travelled = np.minimum(length(thetas[-1] - thetas[0]), 1 + np.abs(thetas[-1]))
        return bool(len(thetas) > FEWEST_STEPS and (drift <= within * travelled).all())


def _last_quarter(steps: Array, at_least: int = 2) -> Array:
    return steps[-max(len(steps) // 4, at_least) :]


def _keeps_growing(heights: Array, scale: float) -> bool:
    """Tell whether every late step climbs, or each quarter stands far above the one before.

    A burst does neither.
    """
    _, second, third, last = np.array_split(heights, 4)
    late = np.concatenate([third, last])
    rises = late[2:] - late[:-2]  # These span two steps, since a zigzag's sides differ.
    always_climbs = (rises > ROUNDING * late[2:]).all()
    keeps_its_pace = rises[-2:].sum() >= (1 - ROUNDING) * rises[:2].sum()
    if always_climbs and keeps_its_pace and last.min() > heights[0]:
        return True
    climbs_by_quarters = np.median(second) < third.min() and np.median(third) < last.min()
    return bool(climbs_by_quarters and last.min() > VAST_GROWTH * max(heights[0], scale))


def _keeps_falling(heights: Array) -> bool:
    """Tell whether each quarter is below the one before by more than its noise, in a fall that goes on."""
    _, second, third, last = np.array_split(heights, 4)
    is_clear_of_noise = max(np.quantile(last, 0.9), last[-1]) < min(np.quantile(second, 0.1), heights[0])
    early, middle, late = np.median(second), np.median(third), np.median(last)
    falls_by_quarters = middle < early and late < (1 - ROUNDING) * middle
    if not (is_clear_of_noise and falls_by_quarters):
        return False
    # On a log scale, the later fall must be at least a quarter of the earlier one.
    return bool(middle / late > (early / middle) ** 0.25)


def _hovers(offsets: Array, heights: Array, scale: float) -> bool:
    """Tell whether the late steps stay near the minimum, from which `offsets` are measured, and turn back."""
    late_heights = _last_quarter(heights)
    is_near_in_cost = np.median(late_heights) <= NEAR * min(heights[0], scale)
    is_near_in_theta = np.median(length(_last_quarter(offsets))) <= NEAR * length(offsets[0])
    turns_back = (np.diff(late_heights) >= 0).any()
    return bool(is_near_in_cost and is_near_in_theta and turns_back)


def _swings(thetas: Array) -> bool:
    """Tell whether θ hops between the same two points throughout the last quarter."""
    late = _last_quarter(thetas, at_least=4)
    hop = length(late[-1] - late[-2])
    drift = max(length(side - side[-1]).max() for side in (late[::2], late[1::2]))
    return bool(drift < SAME_POINT * hop and hop > ROUNDING * length(late[-1]))
