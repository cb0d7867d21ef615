"""What can be said of a run, from theory or from its computed steps. See docs/mathematics.md."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

import numpy as np

from gdviz.core.base.arrays import Array, length, quietly

FEWEST_STEPS = 8  # fewer show no pattern
NEAR = 0.1  # the share of the way from the start, and of Var(y)/2, that is left to a hovering run
VAST_GROWTH = 1e6
ROUNDING = 1e-9  # a smaller share of J − J* is no change


class Status(StrEnum):
    CONVERGED = "converged"
    CONVERGING = "converging"
    OSCILLATING = "oscillating"
    DIVERGING = "diverging"
    NOISY = "noisy"
    UNSETTLED = "unsettled"
    NO_MINIMUM = "no-minimum"


class Evidence(Enum):
    THEORY = auto()
    OVERFLOW = auto()
    DOMAIN = auto()  # the run has left it
    STEPS = auto()


@dataclass(frozen=True)
class Verdict:
    trend: Status  # the status before `converges_at`, or throughout if there is no such step
    evidence: Evidence
    steps: int  # the last step that it speaks of
    converges_at: int | None = None

    def status(self, step: int) -> Status:
        arrived = self.converges_at is not None and step >= self.converges_at
        return Status.CONVERGED if arrived else self.trend


def trend_of_steps(
    offsets: Array | None, heights: Array, scale: float, can_grow: bool, can_cycle: bool
) -> Status:
    """Judge a run that has not arrived.

    For each step, `heights` has J − J*, and `offsets` has θ − θ* if there is a minimum.
    `scale` is the J − J* of a useless model. The flags say which fates the method allows at all.
    """
    if len(heights) <= FEWEST_STEPS:
        return Status.UNSETTLED
    with quietly():
        if can_grow and _keeps_growing(heights, scale):
            return Status.DIVERGING
        if _keeps_falling(heights):
            return Status.CONVERGING
        if offsets is None:
            return Status.UNSETTLED
        if _hovers(offsets, heights, scale):
            return Status.NOISY
        return Status.OSCILLATING if can_cycle and _swings(offsets) else Status.UNSETTLED


def _keeps_growing(heights: Array, scale: float) -> bool:
    """Either every late step climbs, or each quarter stands far above the last. A burst does neither."""
    _, second, third, last = np.array_split(heights, 4)
    late = np.concatenate([third, last])
    rises = late[2:] - late[:-2]  # two steps apart, since a zigzag's sides differ
    if (
        (rises > ROUNDING * late[2:]).all()
        and rises[-2:].sum() >= rises[:2].sum()
        and last.min() > heights[0]
    ):
        return True
    stepwise = np.median(second) < third.min() and np.median(third) < last.min()
    return bool(stepwise and last.min() > VAST_GROWTH * max(heights[0], scale))


def _keeps_falling(heights: Array) -> bool:
    """Each quarter is below the one before by more than its noise, and the fall is not dying out."""
    _, second, third, last = np.array_split(heights, 4)
    early, middle, late = np.median(second), np.median(third), np.median(last)
    clear_of_noise = max(np.quantile(last, 0.9), last[-1]) < min(np.quantile(second, 0.1), heights[0])
    return bool(
        clear_of_noise
        and late < (1 - ROUNDING) * middle
        and middle < early
        and middle / late > (early / middle) ** 0.25
    )


def _hovers(offsets: Array, heights: Array, scale: float) -> bool:
    late = slice(-(len(heights) // 4), None)
    near_in_cost = np.median(heights[late]) <= NEAR * min(heights[0], scale)
    near_in_theta = np.median(length(offsets[late])) <= NEAR * length(offsets[0])
    turns_back = (np.diff(heights[late]) >= 0).any()
    return bool(near_in_cost and near_in_theta and turns_back)


def _swings(offsets: Array) -> bool:
    """Whether θ hops between the same two points throughout the last quarter."""
    late = offsets[-max(len(offsets) // 4, 4) :]
    hop = length(late[-1] - late[-2])
    drift = max(length(side - side[-1]).max() for side in (late[::2], late[1::2]))
    return bool(drift < 1e-6 * hop)
