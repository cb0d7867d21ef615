"""The search finds the α and the start that a right program had, and claims no more than its lines show."""

from dataclasses import replace

import numpy as np
import pytest

from gdviz.checking.case import case_of
from gdviz.checking.search.fitting import Unknowns, fit_match
from gdviz.checking.search.match import Match
from gdviz.checking.search.matcher import Matcher
from gdviz.checking.search.starts import first_theta, starts_from_costs_alone, theta_at_step_0
from tests import oracle
from tests.checking.cases import ROWS, Y, first_reading, printout, question, right_descent

START, ZEROS = np.array([1.5, -2.0]), np.zeros(2)
J_ALONE = "step {k}: J = {cost:.10f}"
W_ALONE = "step {k}: w = {w:.8f}"


def search_of(text, most_effort=1e6, **how):
    case = case_of(question(text, **how))
    return case.search(case.readings, most_effort), case.set_ups.stated()


@pytest.mark.parametrize(
    ("start", "steps", "form", "is_found"),
    [
        (ZEROS, range(3, 8), {}, True),
        (START, range(5), {}, True),
        (START, range(3, 8), {}, False),
        ([1, 1], range(3, 8), {"form": J_ALONE}, True),
        ([1, 1], range(3, 8), {}, False),
    ],
)
def test_an_exact_match_starts_from_zeros_the_first_line_or_unseen_ones(start, steps, form, is_found):
    search, descent = search_of(printout(0.3, start, steps, **form))
    match = search.exact(descent)
    assert (match is not None) == is_found
    if is_found:
        assert (match.alpha, match.start.tolist(), match.has_fitted_start) == (0.3, list(start), False)


def test_a_model_without_an_intercept_never_starts_from_one():
    search, descent = search_of(printout(0.3, START, range(5), intercept=False), intercept=False)
    assert search.exact(descent) is None


@pytest.mark.parametrize("alpha", [0.0123, 0.789, 1.37])
def test_a_fitted_alpha_has_no_more_digits_than_it_needs(alpha):
    search, descent = search_of(printout(alpha, ZEROS, range(12)))
    assert search.exact(descent) is None
    match = search.with_alpha_fitted([descent])
    assert (match.alpha, match.has_fitted_start) == (alpha, False)


@pytest.mark.parametrize(("how", "alpha"), [({}, 0.1), ({}, None), ({"method": "momentum"}, 0.1)], ids=str)
def test_a_start_that_was_never_printed_is_worked_out(how, alpha):
    search, descent = search_of(printout(0.1, START, range(2, 12), **how), alpha=alpha, **how)
    match = search.with_start_fitted([descent])
    assert match.alpha == 0.1 and match.has_fitted_start
    np.testing.assert_allclose(theta_at_step_0(match), START, rtol=1e-4)


@pytest.mark.parametrize(
    ("lines", "alpha", "is_found", "is_found_strictly"),
    [
        (2, 0.1, False, False),
        (3, 0.1, True, False),
        (4, 0.1, True, True),
        (3, None, False, False),
        (5, None, True, True),
    ],
)
def test_a_fitted_start_needs_numbers_to_spare_and_a_slip_needs_more(
    lines, alpha, is_found, is_found_strictly
):
    search, descent = search_of(printout(0.1, [0.01, 3], range(lines), W_ALONE), alpha=alpha)
    assert (search.with_start_fitted([descent]) is not None) == is_found
    assert (search.with_start_fitted_strictly(descent) is not None) == is_found_strictly


def test_lines_at_the_minimum_are_fitted_only_if_alpha_is_stated_and_never_for_a_slip():
    text = printout(0.1, oracle.best_fit(ROWS, Y), range(1, 6))
    for alpha in (0.1, None):
        search, descent = search_of(text, alpha=alpha)
        assert (search.with_start_fitted([descent]) is None) == (alpha is None)
        assert search.with_start_fitted_strictly(descent) is None


@pytest.mark.parametrize(("alpha", "is_found"), [(0.1, True), (None, False)])
def test_a_slip_with_a_memory_has_its_start_fitted_only_if_alpha_is_stated(alpha, is_found):
    text = printout(0.1, START, range(2, 9), method="momentum")
    search, descent = search_of(text, alpha=alpha, method="momentum")
    assert (search.with_start_fitted_strictly(descent) is not None) == is_found


def test_a_fit_gets_there_from_a_poor_guess_and_fails_on_lines_that_no_run_printed():
    text, both = printout(0.1, START, range(30)), Unknowns(alpha=True, start=True)
    match = fit_match(Match(right_descent(), first_reading(text), 0.03, ZEROS), both)
    assert match.alpha == 0.1
    np.testing.assert_allclose(match.start, START, rtol=1e-6)
    spoilt = text + "\n" + printout(0.1001, START, [30])
    assert fit_match(Match(right_descent(), first_reading(spoilt), 0.1, START), both) is None


def test_the_nearest_run_is_the_one_that_stays_longest():
    search, descent = search_of(printout(0.1, ZEROS, range(3)) + "\n" + printout(0.4, ZEROS, range(3, 6)))
    assert search.nearest([descent]).alpha == 0.1


def test_the_nearest_alpha_comes_with_a_rival_that_is_far_from_it():
    matcher = Matcher([first_reading(printout(0.1, ZEROS, range(5)))], most_effort=1)
    found = list(matcher.nearest(right_descent(), np.array([0.001, 0.11, 0.1, 0.2]), ZEROS, count=1))
    assert [each.match.alpha for each in found] == [0.1, 0.2]
    assert found[0].gap < 1e-6 < found[1].gap


@pytest.mark.parametrize(
    ("steps", "most_effort", "is_found"),
    [([0, 20, 40], 19, False), ([0, 20, 40], 20, True), ([20, 40], 19, False), ([20, 40], 20, True)],
)
def test_a_slow_descent_is_tried_only_if_a_line_after_the_start_is_within_reach(steps, most_effort, is_found):
    matcher = Matcher([first_reading(printout(0.1, ZEROS, steps, decay=0.1))], most_effort)
    assert (matcher.exact(right_descent(decay=0.1), np.array([0.1]), ZEROS) is not None) == is_found


def test_the_first_theta_is_the_printed_one_or_one_with_the_printed_j():
    assert first_theta(first_reading("step 4: w = 2.5"), right_descent()).tolist() == [0, 2.5]
    line = first_reading("step 4: b = 1.5 w = 2.5")
    assert first_theta(line, right_descent(intercept=False)).tolist() == [0, 2.5]
    made_up, best = first_theta(first_reading("step 4: J = 500.0"), right_descent()), oracle.best_fit(ROWS, Y)
    assert oracle.cost(ROWS, Y, made_up) == pytest.approx(500)
    shares_of_the_way = (made_up - best) / (0.1 * np.linalg.norm(best) - best)
    assert shares_of_the_way[0] > 0 and shares_of_the_way[0] == pytest.approx(shares_of_the_way[1])


def test_a_start_is_worked_out_from_j_alone():
    reading = first_reading(printout(0.2, START, range(3, 20), J_ALONE)).from_first_line()
    best, second = starts_from_costs_alone(right_descent(), reading, np.array([0.05, 0.2, 0.3]))
    assert best.match.alpha == 0.2 and best.gap < 1e-8 < second.gap
    np.testing.assert_allclose(best.match.expected[:, -1], reading.printed.costs, rtol=1e-6)
    assert starts_from_costs_alone(right_descent(), first_reading("step 0: J = -1.0"), np.array([0.1])) == []


def test_what_has_died_away_is_not_guessed_at():
    late = oracle.descend(ROWS, Y, START, 0.4, 40)
    match = Match(right_descent(), replace(first_reading("step 40: w = 1.5"), origin=40), 0.4, late)
    start = theta_at_step_0(match)
    np.testing.assert_allclose(oracle.descend(ROWS, Y, start, 0.4, 40), late, rtol=1e-6)
    assert np.linalg.norm(start - late) <= np.linalg.norm(START - late)
