"""Where a run began, when its lines do not say."""

import numpy as np

from gdviz.checking.descent import Descent
from gdviz.checking.matching import Match
from gdviz.checking.readings import Reading
from gdviz.core.base.arrays import Array, length, quietly

MOST_LINES = 25


def first_theta(reading: Reading, descent: Descent) -> Array:
    """That of the first line. What is not printed is made up to give about its J."""
    objective, printed = descent.objective, reading.printed
    theta, cost = printed.values[0, :-1], printed.values[0, -1]
    guess = np.zeros(objective.size)
    if not printed.has_theta and len(objective.minima):
        best = objective.minima[0]
        away = (guess - best + 0.1 * length(best)) * objective.free  # off every line of symmetry
        with quietly():
            reach = np.sqrt(max(cost - objective.lowest, 0.0) / objective.excess(best + away))
        guess = best + np.nan_to_num(reach, posinf=0) * away
    return np.where(np.isnan(theta), guess, theta) * objective.free


def start_of(match: Match) -> Array:
    """A θ at step 0 that leads to the match's own start. What has died away by then is left as it is."""
    steps, alphas, start = np.array([match.reading.origin]), np.array([match.alpha]), match.start
    free = np.eye(len(start))[match.descent.objective.free] * 1e-6 * (float(length(start)) or 1.0)
    for _ in range(3 if steps[0] and match.descent.effort(steps[0], 1) < 5_000 else 0):
        tries = np.vstack([start, start + free])
        reached = match.descent.thetas(alphas.repeat(len(tries)), tries, steps)[:, 0]
        if not np.isfinite(reached).all():
            break
        slopes = np.vstack([(reached[1:] - reached[0]).T, 1e-3 * free.T])  # with a slight pull to stay
        start = start + np.linalg.lstsq(slopes, np.append(match.start - reached[0], 0 * start))[0] @ free
    return start


def from_costs_alone(descent: Descent, reading: Reading, alphas: Array) -> list[tuple[float, Match]]:
    """The best two α, each with its start and how far off it is.

    In plain descent J − J* is Σ aᵢ(1 − αλᵢ)²ᵏ, and the aᵢ that fit best follow from linear equations.
    """
    quadratic, printed = descent.objective.quadratic, reading.printed
    lines = np.flatnonzero(~printed.blown)[:MOST_LINES]
    costs, steps = printed.values[lines, -1], reading.steps[lines] - reading.origin
    if quadratic is None or not (costs > 0).all():
        return []
    shrinking = (1 - alphas[:, None, None] * quadratic.curvatures) ** 2
    terms = np.nan_to_num(shrinking ** steps[:, None] / costs[:, None], posinf=1e100).clip(max=1e100)
    goal, sizes = 1 - quadratic.lowest / costs, np.abs(terms).max(axis=1, keepdims=True)
    shares = np.maximum(np.linalg.pinv(terms / sizes, 1e-9) @ goal / sizes[:, 0], 1e-14 * costs[0])
    gaps = np.abs((terms @ shares[..., None])[..., 0] - goal).mean(axis=1)
    starts = descent.objective.minima[0] - np.sqrt(2 * shares) / quadratic.roots @ quadratic.directions
    best = np.argsort(gaps, kind="stable")[:2]
    return [(float(gaps[at]), Match(descent, reading, float(alphas[at]), starts[at])) for at in best]
