"""This module takes the steps of a check in their order. To learn how the check works, begin here."""

import numpy as np

from gdviz.checking import causes, right_runs
from gdviz.checking.case import Case, case_of
from gdviz.checking.diagnosis import Diagnosis
from gdviz.checking.question import Question
from gdviz.core.base.arrays import quietly
from gdviz.core.methods.settings import MAX_ITERATED_STEPS
from gdviz.errors import InputError
from gdviz.i18n import tr


def diagnose(question: Question) -> Diagnosis:
    """Tell whether a printout is a correct descent and, if it is not, which one slip reproduces it.

    "Right" is preferred to any slip, and a slip is named only if it reproduces every line.
    Raise InputError, with the reason, if the printout cannot be judged.
    """
    with quietly():
        case = case_of(question)
        _refuse_if_too_long(case)
        _refuse_if_alpha_cannot_be_told(case)
        if diagnosis := _as_a_right_run(case):
            return diagnosis
        _refuse_if_blame_would_be_unfair(case)
        if diagnosis := _as_a_slip(case):
            return diagnosis
        if diagnosis := _as_a_right_run_at_a_stretch(case):
            return diagnosis
        return _as_wrong_for_no_known_cause(case)


def _as_a_right_run(case: Case) -> Diagnosis | None:
    """Look for a correct run that reproduces the lines."""
    right = right_runs.find_right_run(case, case.readings) or right_runs.find_right_run_at_guessed_steps(case)
    if right is None:
        return None
    if right.has_fitted_start and not right.reading.printed.has_theta:
        # With J alone, a fitted start can make up for a slip. A slip that needs no fitting is likelier.
        slip = causes.find_slips(case, may_fit=False)
        if slip:
            return slip
    return Diagnosis(right, agrees=True)


def _as_a_slip(case: Case) -> Diagnosis | None:
    """Look for a known slip that reproduces the lines."""
    return causes.find_frozen(case) or causes.find_slips(case, may_fit=True)


def _as_a_right_run_at_a_stretch(case: Case) -> Diagnosis | None:
    """Look for a correct run in the two ways that could also pass a slip, and so come after the slips."""
    right = right_runs.find_right_run(case, case.readings_that_drop_a_column)
    if right is None:
        right = right_runs.fit_alpha_at_guessed_steps(case)
    return Diagnosis(right, agrees=True) if right else None


def _as_wrong_for_no_known_cause(case: Case) -> Diagnosis:
    """Hold the lines against the nearest correct run, unless they may simply be of other data."""
    nearest = right_runs.nearest_right_run(case)
    is_start_unknown = not nearest.reading.printed.has_theta and not case.start.any()
    if is_start_unknown and nearest.misfits[0].max() > 1:
        raise InputError(
            tr(
                "Even the first J is not that of a start from 0, and J alone does not show why. "
                "See that the data is your program's, and print the parameters too."
            )
        )
    return Diagnosis(nearest, agrees=False)


def _refuse_if_too_long(case: Case) -> None:
    fewest_steps = min(reading.last_step for reading in case.readings)
    if case.set_ups.stated().effort(fewest_steps) > MAX_ITERATED_STEPS:
        raise InputError(tr("This history has too many steps to check. Give its first thousand."))


def _refuse_if_alpha_cannot_be_told(case: Case) -> None:
    """Refuse to work α out from a single number, since some α gives any one number."""
    usable = case.printed.before_overflow
    is_cut_short = len(usable) < 2 or case.printed.has_overflowed.any()
    if case.alpha is None and is_cut_short and np.count_nonzero(usable) < 2:
        raise InputError(tr("The history has too few numbers to work α out from. Give α, or print more."))


def _refuse_if_blame_would_be_unfair(case: Case) -> None:
    """Refuse to go on if the run may be right in a way that no search could find."""
    if case.question.is_shuffled:
        raise InputError(
            tr("A shuffled run cannot be checked: each program has its own shuffle. Turn that off.")
        )
    is_step_known = case.printed.has_step_numbers or bool(case.question.length)
    if len(case.printed.values) == 1 and not is_step_known:
        raise InputError(tr("Say which step this line is of, as in “iteration 1500: …”."))
