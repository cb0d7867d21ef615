"""This module works out where a run began, when its lines do not say."""

import numpy as np

from gdviz.checking.reading.readings import Reading
from gdviz.checking.search.descent import Descent
from gdviz.checking.search.match import Match, NearMatch
from gdviz.core.base.arrays import Array, length, quietly

MOST_LINES = 25  # A start is worked out from no more than this many values of J.
LARGEST_TERM = 1e100  # The terms of a diverging run are cut off here, so that their squares are finite.
SMALLEST_PART = 1e-14  # Each direction holds at least this share of the first J, so that a fit can move it.

MOST_EFFORT_TO_GO_BACK = 5_000  # It is counted in steps of a plain loop.
ROUNDS_TO_GO_BACK = 3
NUDGE = 1e-6  # Slopes are measured by moving each θ by this share of the start's length.
PULL_TO_STAY = 1e-3  # It keeps the start as it is along any direction that the run has forgotten.


def first_theta(reading: Reading, descent: Descent) -> Array:
    """Return the θ of the first line. If only J is printed, make up a θ that has about that J."""
    objective, printed = descent.objective, reading.printed
    if printed.has_theta or len(objective.minima) == 0:
        theta = np.where(np.isnan(printed.thetas[0]), 0.0, printed.thetas[0])
    else:
        best = objective.minima[0]
        # The way out leads from the minimum to a little beside 0, so that it is off every line of symmetry.
        way_out = (0.1 * length(best) - best) * objective.free
        excess = max(printed.costs[0] - objective.lowest, 0.0)
        with quietly():
            distance = np.sqrt(excess / objective.excess(best + way_out))  # J − J* grows as its square.
        theta = best + np.nan_to_num(distance, posinf=0) * way_out
    return np.asarray(theta * objective.free)


def theta_at_step_0(match: Match) -> Array:
    """Return a θ at step 0 that leads to the match's own start, which may be the θ of a later step.

    Whatever has died away by that step cannot be worked out, and is left as it is there.
    """
    descent, origin = match.descent, match.reading.origin
    if origin == 0 or descent.effort(origin) >= MOST_EFFORT_TO_GO_BACK:
        return match.start
    size = float(length(match.start)) or 1.0
    nudges = np.eye(len(match.start))[descent.objective.free] * NUDGE * size
    theta = match.start
    for _ in range(ROUNDS_TO_GO_BACK):
        starts = np.vstack([theta, theta + nudges])
        reached = descent.thetas(np.full(len(starts), match.alpha), starts, np.array([origin]))[:, 0]
        if not np.isfinite(reached).all():
            break
        # Find the mix of nudges that makes up for the miss, while it moves θ as little as it can.
        effects = np.vstack([(reached[1:] - reached[0]).T, PULL_TO_STAY * nudges.T])
        wanted = np.concatenate([match.start - reached[0], np.zeros_like(theta)])
        theta = theta + np.linalg.lstsq(effects, wanted)[0] @ nudges
    return theta


def starts_from_costs_alone(descent: Descent, reading: Reading, alphas: Array) -> list[NearMatch]:
    """Return the two α that suit the printed J best, each with the start that it needs.

    In plain descent, J − J* at step k is Σ aᵢ(1 − αλᵢ)²ᵏ. Each λᵢ is the bowl's curvature in one direction,
    and aᵢ is the part of the start's J that lies in it. For each α, the best aᵢ follow from linear equations.
    """
    quadratic, printed = descent.objective.quadratic, reading.printed
    lines = np.flatnonzero(~printed.has_overflowed)[:MOST_LINES]
    costs, steps = printed.costs[lines], reading.steps[lines] - reading.origin
    if quadratic is None or not (costs > 0).all():
        return []

    # Each line's equation is divided by its J, so that every line counts alike.
    shrinking = (1 - alphas[:, None, None] * quadratic.curvatures) ** 2
    terms = shrinking ** steps[:, None] / costs[:, None]  # They are indexed by α, by line and by direction.
    terms = np.nan_to_num(terms, posinf=LARGEST_TERM).clip(max=LARGEST_TERM)
    wanted = 1 - quadratic.lowest / costs
    sizes = np.abs(terms).max(axis=1, keepdims=True)  # The equations are solved with columns of like size.
    parts = np.linalg.pinv(terms / sizes, 1e-9) @ wanted / sizes[:, 0]
    parts = np.maximum(parts, SMALLEST_PART * costs[0])

    gaps = np.abs((terms @ parts[..., None])[..., 0] - wanted).mean(axis=1)
    distances = np.sqrt(2 * parts) / quadratic.roots  # A part is aᵢ = λᵢ·distance²/2.
    starts = descent.objective.minima[0] - distances @ quadratic.directions
    return [
        NearMatch(float(gaps[best]), Match(descent, reading, float(alphas[best]), starts[best]))
        for best in np.argsort(gaps, kind="stable")[:2]
    ]
