"""This module looks for the slips that reproduce a student's lines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from gdviz.checking.case import EFFORT_FOR_A_LONG_SHOT, Case
from gdviz.checking.diagnosis import Diagnosis, Finding
from gdviz.checking.reading.printed_numbers import PrintedNumbers
from gdviz.checking.right_runs import nearest_right_run
from gdviz.checking.search.descent import Descent
from gdviz.checking.search.match import Match
from gdviz.checking.search.search import Search
from gdviz.checking.slips.catalogue import COST_FORMULA, FACTOR, FROZEN, INTEGER, SCALING, SLIPS, SUM_NOT_MEAN
from gdviz.checking.slips.constants import variant_with_steps_times, with_steps_times
from gdviz.checking.slips.slip import Slip, Variant
from gdviz.core.methods.rates import automatic_alpha
from gdviz.i18n import phrase

MOST_FACTOR_DIGITS = 12
NEAR_FACTOR = 0.1  # A simple factor is tried if it is within this share of the fitted one.


def find_slips(case: Case, may_fit: bool) -> Diagnosis | None:
    """Return the slips that reproduce every line, under the likeliest set-up in which any does.

    With `may_fit`, a slip may have any start, and its steps may be too long by any factor.
    """
    search = case.search(case.readings, EFFORT_FOR_A_LONG_SHOT)
    for right in case.set_ups.common():
        findings = []
        for slip in SLIPS:
            if finding := _try_slip(slip, right, case, search, may_fit):
                findings.append(finding)
        if any(finding.slip in (SUM_NOT_MEAN, COST_FORMULA) for finding in findings):
            # These two say where their factor comes from, so "some factor" adds nothing.
            findings = [finding for finding in findings if finding.slip is not FACTOR]
        if findings and (wrong_run := findings[0].match):
            return Diagnosis(replace(wrong_run, descent=right), agrees=False, findings=tuple(findings))
    return None


def find_frozen(case: Case) -> Diagnosis | None:
    """Return the diagnosis of a printout whose lines are all the same, if they are."""
    if not _repeats_one_line(case.printed):
        return None
    right = nearest_right_run(case)
    if right.holds():  # It does so only by the choice of a tiny α, which would show the student nothing.
        right = replace(right, alpha=automatic_alpha(right.descent.objective, case.question.settings))
    findings = [Finding(FROZEN, Variant(right.descent, phrase("every line is the same")), match=None)]
    # An array of integers stands still too, if every update is less than 1.
    search = replace(case.search(case.readings, EFFORT_FOR_A_LONG_SHOT), alpha=right.alpha)
    if integer := _try_slip(INTEGER, right.descent, case, search, may_fit=True):
        findings.append(integer)
    return Diagnosis(right, agrees=False, findings=tuple(findings))


def _repeats_one_line(printed: PrintedNumbers) -> bool:
    """Tell whether several lines all have the same θ or, if they have no θ, the same J."""
    lines = printed.thetas[:, printed.is_printed[:-1]] if printed.has_theta else printed.costs
    return len(lines) > 1 and bool((lines == lines[0]).all())


def _try_slip(slip: Slip, right: Descent, case: Case, search: Search, may_fit: bool) -> Finding | None:
    """Return the first variant of a slip that reproduces the lines where the right descent does not."""
    if slip is FACTOR:
        return _find_factor(right, case, search) if may_fit else None
    if slip.needs_stated_alpha and case.alpha is None:
        return None
    for variant in _variants(slip, right, case):
        match = search.exact(variant.descent)
        if match is None and may_fit and not case.printed.begins_at_zeros:
            match = search.with_start_fitted_strictly(variant.descent)
        if match and not replace(match, descent=right).holds():
            return Finding(slip, variant, match)
    return None


def _variants(slip: Slip, right: Descent, case: Case) -> Iterable[Variant]:
    if slip is SCALING:
        return _other_scalings(case)
    return slip.variants(right, case.printed) if slip.variants else []


def _other_scalings(case: Case) -> Iterator[Variant]:
    """Yield a correct descent under each scaling. That is a slip only if the student has stated another."""
    if not case.question.is_scaling_stated:
        return
    for descent in case.set_ups.under_every_scaling():
        theirs = descent.model.definition
        right_if = {"scaling": theirs.scaling, "sample_std": theirs.sample_std, "scale_y": theirs.scale_y}
        yield Variant(descent, phrase("it has another scaling: {scaling}"), right_if=right_if)


def _find_factor(right: Descent, case: Case, search: Search) -> Finding | None:
    """Find steps that are too long by any factor: fit the α that they seem to have, and divide by theirs."""
    steps_grow_with_gradient = right.rule.stability is not None
    if case.alpha is None or not steps_grow_with_gradient or not case.printed.has_moved:
        return None
    any_alpha, descents = replace(search, alpha=None), [with_steps_times(1, right)]
    fitted = any_alpha.with_alpha_fitted(descents)
    # Without θ the start is not fitted, since some factor and some start explain almost any falling J.
    if fitted is None and case.printed.has_theta:
        fitted = any_alpha.with_start_fitted(descents)
    return _with_simplest_factor(fitted, right, case.alpha) if fitted else None


def _with_simplest_factor(fitted: Match, right: Descent, stated_alpha: float) -> Finding | None:
    """Return the simplest factor that fits the lines as well as the fitted α does, unless it is 1."""
    m, fitted_factor = right.model.examples.m, fitted.alpha / stated_alpha
    rounded = [float(f"{fitted_factor:.{digits}g}") for digits in range(1, MOST_FACTOR_DIGITS + 1)]
    slack = max(fitted.misfits.max(), 1)
    description = phrase("each step is {factor} times as long as it should be")
    for factor in (1, 2, 1 / 2, 1 / m, 2 / m, *rounded):
        if not np.isclose(factor, fitted_factor, rtol=NEAR_FACTOR):
            continue
        variant = variant_with_steps_times(factor, right, description)
        match = replace(fitted, descent=variant.descent.printing(*fitted.descent.costs), alpha=stated_alpha)
        if match.holds(slack):
            return None if factor == 1 else Finding(FACTOR, variant, match)
    return None
