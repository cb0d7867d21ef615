"""This module tries a descent on the first lines of a printout, under many α and readings at once."""

from collections.abc import Iterator, Sequence

import numpy as np

from gdviz.checking.reading.readings import Reading
from gdviz.checking.search.descent import Descent
from gdviz.checking.search.excerpt import Excerpt
from gdviz.checking.search.match import Match, NearMatch
from gdviz.core.base.arrays import Array, Indices

FIRST_LINES = 5  # This many lines rule out nearly every wrong idea.
MOST_FOLLOWED = 8  # Of the ideas that get past the first lines, this many are tried on all the lines.
RIVAL_DISTANCE = 0.4  # Two α are different ideas if their logarithms are further apart than this.


class Matcher:
    """A Matcher tries descents against the first lines of several readings at once.

    It passes over a reading if a descent takes more than `most_effort` to reach the lines that are needed.
    """

    def __init__(self, readings: Sequence[Reading], most_effort: float) -> None:
        self.readings = readings
        self._most_effort = most_effort
        line_count = min(FIRST_LINES, len(readings[0].steps))
        self._first_lines = Excerpt.of(readings, np.arange(line_count))

    def exact(self, descent: Descent, alphas: Array, start: Array) -> Match | None:
        """Return a match that reproduces every line from just this start, with one of these α."""
        readings = self._readings_within_reach(descent, runs=len(alphas), line_count=1)
        if len(readings) == 0:
            return None
        # Each round takes in more lines, and drops the α and the readings that have failed. A descent that
        # can jump gets to the second line as quickly as to the first.
        line_counts = (2, FIRST_LINES) if descent.can_jump else (1, 2, FIRST_LINES)
        for line_count in line_counts:
            excerpt = self._first_lines.part(readings, line_count)
            misfits = excerpt.misfits(_predicted(excerpt, descent, alphas, start), excerpt.allowed(descent))
            fits = misfits.max(axis=(-2, -1)) <= 1  # It is indexed by J, by α and by reading.
            if not fits.any():
                return None
            alpha_survives, reading_survives = fits.any(axis=(0, 2)), fits.any(axis=(0, 1))
            alphas, readings = alphas[alpha_survives], readings[reading_survives]
            fits = fits[:, alpha_survives][:, :, reading_survives]
        # Transposed, the survivors come with the likeliest reading first, and then the roundest α.
        for reading, alpha, cost in np.argwhere(fits.T)[:MOST_FOLLOWED].tolist():
            with_one_cost = descent.printing(descent.costs[cost])
            match = Match(with_one_cost, self.readings[readings[reading]], float(alphas[alpha]), start)
            if match.holds():
                return match
        return None

    def nearest(self, descent: Descent, alphas: Array, start: Array, count: int) -> Iterator[NearMatch]:
        """Yield the best of these α, and its rival, for each of the `count` readings that come nearest."""
        readings = self._readings_within_reach(descent, runs=len(alphas), line_count=FIRST_LINES)
        if len(readings) == 0:
            return
        excerpt = self._first_lines.part(readings, FIRST_LINES)
        each_gap = excerpt.gaps(_predicted(excerpt, descent, alphas, start), excerpt.allowed(descent))
        gaps = np.abs(each_gap).sum(axis=(-2, -1))  # They are indexed by J, by α and by reading.
        nearest_readings = np.argsort(gaps.min(axis=(0, 1)), kind="stable")[:count]
        for reading in nearest_readings:
            cost = gaps[:, :, reading].min(axis=1).argmin()
            with_one_cost = descent.printing(descent.costs[cost])
            gap_by_alpha = gaps[cost, :, reading]
            for alpha in _best_and_rival(alphas, gap_by_alpha):
                match = Match(with_one_cost, self.readings[readings[reading]], float(alphas[alpha]), start)
                yield NearMatch(float(gap_by_alpha[alpha]), match)

    def _readings_within_reach(self, descent: Descent, runs: int, line_count: int) -> Indices:
        """Return the places of the readings in which so many lines after the start are quick to reach."""
        places = []
        for place, steps in enumerate(self._first_lines.theta_steps.tolist()):
            first_line_is_the_start = steps[0] == 0
            needed = steps[: line_count + 1] if first_line_is_the_start else steps[:line_count]
            if descent.effort(max(needed), runs) <= self._most_effort:
                places.append(place)
        return np.array(places, dtype=np.int64)


def _predicted(excerpt: Excerpt, descent: Descent, alphas: Array, start: Array) -> Array:
    """Return what the descent would print with each of the α, all from one start."""
    return excerpt.predicted(descent, alphas, np.tile(start, (len(alphas), 1)))


def _best_and_rival(alphas: Array, gaps: Array) -> list[int]:
    """Return the place of the α with the smallest gap, and of the best α that is far from it, if any is.

    The rival is needed because an α that overshoots can mimic one that falls short.
    """
    ranked = np.argsort(gaps, kind="stable")
    best = ranked[0]
    is_far_from_best = np.abs(np.log(alphas[ranked] / alphas[best])) > RIVAL_DISTANCE
    return [best, *ranked[is_far_from_best][:1]]
