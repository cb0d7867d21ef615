"""This sheet is set if no exercise is chosen: two steps, and the curves of four α from the same start.

A seed must go on giving the same numbers here, so each is drawn just once, and in this order.
"""

import numpy as np

from gdviz.core.base.arrays import Array, round_down
from gdviz.practice.dice import Dice, round_size, steepest
from gdviz.practice.exercises import match_curves, two_steps
from gdviz.practice.problem import Exercise, Problem

EXERCISES = two_steps.EXERCISE, match_curves.EXERCISE

# A pace is α times the greatest curvature of J. Above a pace of 2, descent diverges.
FASTEST_PACE = 0.75  # The steps that are worked by hand are slower than this.
FALLBACK_PACE = 0.6  # They have this pace if no tidy α is small enough.
HALF_SUM_ALPHAS = 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005  # With J as a half-sum, these keep decimals short.

CANDIDATE_STARTS = 6
START_REACH = 5  # Each θ of a start is a whole multiple of a round size, at first up to so many times it.


def problems(dice: Dice) -> dict[Exercise, Problem]:
    rows = dice.rows()
    start, alpha = dice.own_run_or(_far_start(rows, dice), _tidy_alpha(rows, dice))
    givens = (
        two_steps.numbers_of(rows, start, alpha, dice.conventions),
        match_curves.numbers_of(rows, start, dice),
    )
    return {each: each.pose(given, dice.conventions) for each, given in zip(EXERCISES, givens, strict=True)}


def _tidy_alpha(rows: Array, dice: Dice) -> float:
    """Return the largest α that keeps the decimals short and does not overshoot."""
    curvature = steepest(rows, dice.conventions)
    for for_half_sum in HALF_SUM_ALPHAS:
        alpha = float(f"{for_half_sum / dice.conventions.slope_factor(len(rows)):.3g}")
        if alpha * curvature < FASTEST_PACE:
            return alpha
    return round_down(FALLBACK_PACE / curvature)


def _far_start(rows: Array, dice: Dice) -> tuple[float, ...]:
    """Pick the steepest of a few round starts, so that the steps are long enough to draw."""
    (x, y), reach = rows.T, START_REACH + dice.extra_reach
    starts = dice.random.randint(-reach, reach + 1, (CANDIDATE_STARTS, 2)) * round_size(rows)
    along_intercept = starts @ [1, x.mean()] - y.mean()  # These are the two slopes of J at each start.
    along_weight = starts @ [x.mean(), (x * x).mean()] - (x * y).mean()
    steepness = np.abs(along_intercept) + np.abs(along_weight)
    return tuple(starts[steepness.argmax()].tolist())
