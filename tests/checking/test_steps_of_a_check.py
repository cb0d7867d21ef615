"""Each step of a check gives its answer, or its refusal, in just the cases that it is for."""

from dataclasses import replace

import numpy as np
import pytest

from gdviz import InputError
from gdviz.checking.inquiry import diagnose
from tests import oracle
from tests.checking.cases import ROWS, Y, printout, question

ZEROS, START, M = np.zeros(2), np.array([1.5, -2.0]), len(Y)
THETA_ALONE, J_ALONE = "step {k}: b = {b:.8f} w = {w:.8f}", "step {k}: J = {cost:.8f}"


def causes(diagnosis):
    return [finding.slip.id for finding in diagnosis.findings]


@pytest.mark.parametrize(
    ("factor", "start"),
    [(2, ZEROS), (1 / 2, START), (1 / M, ZEROS), (2 / M, ZEROS), (3, START), (0.37, ZEROS)],
)
def test_steps_that_are_too_long_are_given_their_simplest_factor(factor, start):
    diagnosis = diagnose(question(printout(0.1 * factor, start, range(2, 9), THETA_ALONE), alpha=0.1))
    assert (causes(diagnosis), diagnosis.findings[0].variant.factor) == (["factor"], factor)


def test_a_sum_is_not_also_called_some_factor():
    assert causes(diagnose(question(printout(0.01 * M, ZEROS, range(6), THETA_ALONE), alpha=0.01))) == [
        "sum-not-mean"
    ]


def test_no_factor_is_named_for_an_adaptive_rule_or_for_j_alone_from_an_unknown_start():
    adam = question(printout(0.3, ZEROS, range(6), method="adam"), alpha=0.1, method="adam")
    assert causes(diagnose(adam)) == []
    assert (
        causes(diagnose(question(printout(0.3, START, range(9), J_ALONE), alpha=0.1, start=(1.0, 2.0)))) == []
    )


def test_lines_that_stand_still_are_right_only_at_the_minimum():
    at_minimum = diagnose(
        question(printout(0.1, oracle.best_fit(ROWS, Y) * 1.0005, [0] * 4, "b = {b:.3f} w = {w:.3f}"))
    )
    assert at_minimum.agrees
    short_of_it = diagnose(
        question(printout(0.1, oracle.best_fit(ROWS, Y) * 1.01, [0] * 4, "b = {b:.3f} w = {w:.3f}"))
    )
    assert causes(short_of_it) == ["frozen"] and not short_of_it.is_reproduced
    assert not short_of_it.right.holds()
    assert diagnose(question("b = 1.5 w = 2.5\n" * 4, alpha=1e-9)).agrees


def test_theta_that_stands_still_is_frozen_even_if_j_falls():
    text = "\n".join(f"step {k}: b = 0.50 w = 0.50 J = {9 - k}.5" for k in range(4))
    assert causes(diagnose(question(text, alpha=0.1))) == ["frozen"]


def test_integers_that_stand_still_are_named_too():
    assert causes(diagnose(question("b = 0 w = 0\n" * 400, alpha=0.001))) == ["frozen", "integer"]


def test_a_column_that_is_not_j_is_passed_over_as_a_last_resort():
    diagnosis = diagnose(
        question(printout(0.1, ZEROS, range(6), "b = {b:.8f} w = {w:.8f} x = {k}.5"), alpha=0.1)
    )
    assert diagnosis.agrees and not diagnosis.reading.printed.has_cost


@pytest.mark.parametrize("alpha", [0.01, 0.123])
def test_lines_without_numbers_may_be_many_steps_apart(alpha):
    diagnosis = diagnose(question(printout(alpha, ZEROS, range(0, 110, 10), "b = {b:.8f} w = {w:.8f}")))
    assert (diagnosis.agrees, diagnosis.right.alpha, diagnosis.reading.last_step) == (True, alpha, 100)


def test_a_wrong_j_is_shown_at_its_own_step():
    thetas = [oracle.descend(ROWS, Y, ZEROS, 0.1, k) for k in range(9)]
    costs = [oracle.cost(ROWS, Y, theta) * (1.1 if k == 6 else 1) for k, theta in enumerate(thetas)]
    lines = [f"it {k}: b = {b:.8f} w = {w:.8f} J = {costs[k]:.8f}" for k, (b, w) in enumerate(thetas[1:])]
    diagnosis = diagnose(question("\n".join(lines), alpha=0.1))
    assert (diagnosis.shown.step, diagnosis.shown.differs.tolist()) == (6, [False, False, True])
    np.testing.assert_allclose(diagnosis.path, thetas[1:], atol=1e-8)


def test_the_path_of_j_alone_is_that_of_the_descent_that_reproduces_it():
    text = printout(0.1, ZEROS, range(6), J_ALONE, update="sequential")
    wanted = [oracle.descend(ROWS, Y, ZEROS, 0.1, k, update="sequential") for k in range(6)]
    np.testing.assert_allclose(diagnose(question(text, alpha=0.1)).path, wanted)
    assert diagnose(question(f"{text}\nstep 6: J = 99.5", alpha=0.1)).path is None


def test_a_right_run_shows_its_last_line_before_overflow():
    text = printout(90.0, ZEROS, range(3), "step {k}: J = {cost:.4e}") + "\nstep 900: J = inf"
    diagnosis = diagnose(question(text, alpha=90.0))
    assert (diagnosis.agrees, diagnosis.shown.step) == (True, 2)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (question("step 2000000: J = 1.5", alpha=0.1, decay=0.1), "too many steps"),
        (question("step 5: J = 1.5"), "too few numbers"),
        (question("step 0: b = 0 w = 0\nstep 1: b = 0 w = 2.5\nstep 2: b = nan w = nan"), "too few numbers"),
        (
            question("step 0: J = 9999.5\nstep 1: J = 1.5\nstep 2: J = 77.5\nstep 3: J = 2.5", alpha=0.1),
            "Even the first J",
        ),
    ],
)
def test_what_cannot_be_judged_is_refused(asked, message):
    with pytest.raises(InputError, match=message):
        diagnose(asked)


def test_one_line_is_judged_once_its_step_is_known():
    asked = question("b = 77.51234 w = -66.51234", alpha=0.1)
    with pytest.raises(InputError, match="which step"):
        diagnose(asked)
    assert diagnose(replace(asked, length=3)).agrees is False
