"""This module looks for a correct run that reproduces a student's lines, or that at least comes near."""

from collections.abc import Iterable

import numpy as np

from gdviz.checking.case import EFFORT_FOR_A_LONG_SHOT, Case
from gdviz.checking.reading.readings import Reading
from gdviz.checking.search.descent import Descent
from gdviz.checking.search.match import Match
from gdviz.checking.search.search import Search
from gdviz.checking.search.starts import first_theta
from gdviz.core.base.arrays import THETA_WITHIN
from gdviz.core.methods.rates import automatic_alpha
from gdviz.core.methods.settings import MAX_ITERATED_STEPS

EFFORT_FOR_A_RIGHT_RUN = MAX_ITERATED_STEPS
EFFORT_FOR_THE_NEAREST_RUN = MAX_ITERATED_STEPS / 10


def find_right_run(case: Case, readings: list[Reading]) -> Match | None:
    """Try every set-up under these readings: as it stands, then with α fitted, then with the start fitted."""
    if not readings:
        return None
    search, descents = case.search(readings, EFFORT_FOR_A_RIGHT_RUN), case.set_ups.every()
    match = _first_exact(search, descents)
    if match is None and case.alpha is None:
        match = search.with_alpha_fitted(descents)
    if match is None:
        match = search.with_start_fitted(descents)
    return _unless_excused_by_tiny_alpha(match, case)


def find_right_run_at_guessed_steps(case: Case) -> Match | None:
    """Try the common set-ups on lines that may be many steps apart, and fit nothing."""
    readings = case.readings_with_guessed_steps
    if not readings:
        return None
    match = _first_exact(case.search(readings, EFFORT_FOR_A_LONG_SHOT), case.set_ups.common())
    return _unless_excused_by_tiny_alpha(match, case)


def fit_alpha_at_guessed_steps(case: Case) -> Match | None:
    """Try the common set-ups on lines that may be many steps apart, with an α that is not round."""
    readings = case.readings_with_guessed_steps
    if not readings or case.alpha is not None or not case.printed.has_moved:
        return None
    return case.search(readings, EFFORT_FOR_A_LONG_SHOT).with_alpha_fitted(case.set_ups.common())


def nearest_right_run(case: Case) -> Match:
    """Return the correct run to show beside lines that no correct run reproduces."""
    descents = case.set_ups.common()
    if match := case.search(case.readings, EFFORT_FOR_THE_NEAREST_RUN).nearest(descents):
        return match
    alpha = case.alpha or automatic_alpha(descents[0].objective, case.question.settings)
    return Match(descents[0], case.readings[0], alpha, case.start)


def _first_exact(search: Search, descents: Iterable[Descent]) -> Match | None:
    for descent in descents:
        if match := search.exact(descent):
            return match
    return None


def _unless_excused_by_tiny_alpha(match: Match | None, case: Case) -> Match | None:
    """Drop a match of lines that stand still short of the minimum, since a small enough α explains any."""
    if match is None or case.alpha is not None:
        return match
    if match.reading.stands_still and not _begins_at_the_minimum(match):
        return None
    return match


def _begins_at_the_minimum(match: Match) -> bool:
    """Tell whether the first line is at the minimum, as far as its digits show."""
    objective, printed = match.descent.objective, match.reading.printed
    best = objective.minimum_near(first_theta(match.reading, match.descent))
    if best is None:
        return False
    line_at_minimum = np.append(best, objective.value(best))
    allowed = printed.errors[0] + THETA_WITHIN * np.abs(line_at_minimum)
    is_near = np.abs(printed.values[0] - line_at_minimum) <= allowed
    return bool(is_near[printed.is_printed].all())
