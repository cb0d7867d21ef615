"""Every sentence of a check is said only when it is true, and has the right numbers in it."""

import re

import numpy as np
import pytest

import gdviz
from gdviz.analysis.analysis import Analysis
from gdviz.checking.words.numbers import digits_to_show
from gdviz.checking.words.report import report_text
from gdviz.checking.words.sample_code import one_step
from gdviz.edits.checks import with_printout
from gdviz.edits.from_arrays import scene_from_arrays
from gdviz.tables.grid import ReadOptions
from gdviz.tables.read import read_table
from tests import oracle
from tests.checking.cases import ROWS, X, Y, printout
from tests.checking.students import loop, printed

THETA_ALONE = "step {k}: b = {b:.8f} w = {w:.8f}"


def said(history, x=X, y=Y, **stated):
    return str(gdviz.check(x, y, history, **stated))


def test_a_program_without_the_half_is_told_its_own_alpha():
    thetas, _ = loop(ROWS, Y, [0, 0], 0.05, 9, convention="mean")
    assert "If your J has no ½, your α is 0.05." in said(thetas, scaling="none")


@pytest.mark.parametrize(
    ("form", "stated"),
    [({}, {}), ({"form": THETA_ALONE}, {"alpha": 0.1}), ({"form": THETA_ALONE}, {"cost": "mean"})],
    ids=["J is printed", "α is stated", "there is no half"],
)
def test_nothing_is_said_of_the_half_where_it_is_not_in_doubt(form, stated):
    text = said(printout(0.1, [0, 0], range(9), **form), scaling="none", **stated)
    assert text.startswith("Your run is right") and "has no ½" not in text


def test_what_was_worked_out_is_named_and_what_was_stated_is_not():
    text = printed(*loop(ROWS, Y, [1, 2], 0.05, 12, convention="mean"), "csv", "from 1")
    worked_out = said(text)
    assert "Checked with α = 0.05, J = Σ(h(x) − y)² / m, no scaling, from θ = (1, 2)." in worked_out
    assert "Worked out from your lines: α, the scaling, J, the start. " in worked_out.replace("\n", " ")
    stated = said(text, alpha=0.05, scaling="none", cost="mean", theta=[1, 2])
    assert "Checked with α = 0.05, no scaling, from θ = (1, 2).\n" in stated and "another α" not in stated
    assert "Only guessed: α." in said(
        printout(0.1, [0, 0], range(5)) + "\nstep 5: b = 9 w = 9 J = 9", scaling="none"
    )


def test_another_scaling_is_named_with_its_details():
    scaled_y = (Y - Y.mean()) / Y.std(ddof=1)
    thetas, _ = loop(oracle.design(X, "zscore", sample_std=True), scaled_y, [0, 0], 0.1, 9)
    text = said(thetas, alpha=0.1, scaling="zscore")
    assert (
        "another scaling: z-scores (σ by m − 1, y too)." in text
        and "α = 0.1, z-scores (σ by m), from" in text
    )


def test_a_scaled_run_is_given_its_theta_in_original_units():
    thetas, _ = loop(oracle.design(X, "minmax"), Y, [0, 0], 0.1, 9)
    b, w = thetas[-1]
    numbers = re.search(r"In original units, θ = \((.*), (.*)\)\.", said(thetas).replace("−", "-")).groups()
    assert [float(each) for each in numbers] == pytest.approx([b - 0.5 * w, w], rel=1e-3)
    assert "original units" not in said(printout(0.1, [0, 0], range(9)))


def test_a_slow_run_is_told_of_scaling_only_if_that_is_ten_times_as_fast():
    for offset, is_told in ((-X.mean(), False), (30, True)):
        x = 3 * (X + offset)
        alpha = 1e-4 if is_told else 0.5
        text = said(loop(oracle.design(x, "none"), Y, [0, 0], alpha, 3)[0], x, alpha=alpha, scaling="none")
        assert "It is not there yet" in text and ("With z-scores" in text) == is_told
    assert "not there yet" not in said(printout(0.5, [0, 0], [0, 1, 2, 900]), alpha=0.5)


@pytest.mark.parametrize(("scaling", "is_told"), [("none", True), ("minmax", False)])
def test_a_run_that_diverges_is_told_to_scale_unless_it_does(scaling, is_told):
    text = said(loop(oracle.design(X, scaling), Y, [0, 0], 5.0, 9)[0], alpha=5.0, scaling=scaling)
    assert "α is too large" in text and ("Or scale the features." in text) == is_told


def test_a_programs_own_numbering_is_explained_only_if_it_differs():
    history = loop(ROWS, Y, [0, 0], 0.1, 9)
    assert "What you number 8 is step 9 here." in said(
        printed(*history, "csv", "after the update"), alpha=0.1
    )
    assert "What you number" not in said(printed(*history, "csv"), alpha=0.1)


def test_a_wrong_j_is_given_its_factor_and_the_right_formula():
    thetas, costs = loop(ROWS, Y, [0, 0], 0.1, 9)
    text = said({"theta": thetas, "cost": 4 * costs}, alpha=0.1)
    assert "your J is 4 times the true one" in text and "\n    J = Σ(h(x) − y)² / (2m)" in text


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("intercept-stuck", "no slip if your line is meant to go through the origin"),
        ("stochastic", "no slip if you meant stochastic descent"),
        ("factor", "each step is 3 times as long as it should be"),
        ("broadcast", "\n    y = y.ravel()\n"),
        ("sequential", "That one change reproduces every line that you printed (10)."),
        ("sequential", "\n    theta = theta - alpha * gradient\n"),
    ],
)
def test_a_slip_has_its_own_words(slip, words):
    assert words in said(loop(ROWS, Y, [0, 0], 0.01, 9, slip)[0], alpha=0.01, scaling="none")


@pytest.mark.parametrize(("notation", "name"), [("theta", "theta"), ("wb", "w")])
def test_a_fix_is_in_the_courses_notation_and_other_causes_are_named(notation, name):
    text = said("b = 0 w = 0\n" * 400, alpha=0.001, scaling="none", notation=notation)
    assert f"history.append({name}.copy())" in text and "reproduces every line" not in text
    assert "The lines would be the same if" in text and "with more digits" in text


@pytest.mark.parametrize(
    ("wrong_step", "form", "asks_for_more"),
    [
        (5, THETA_ALONE, False),
        (6, THETA_ALONE, True),
        (5, "step {k}: w = {w:.8f}", True),
        (5, "b = {b:.8f} w = {w:.8f}", True),
    ],
)
def test_more_lines_are_asked_for_only_if_they_could_show_more(wrong_step, form, asks_for_more):
    text = printout(0.1, [0, 0], range(wrong_step), form) + "\n" + printout(0.3, [0, 0], [wrong_step], form)
    answer = said(text, alpha=0.1, scaling="none")
    assert f"differs at step {wrong_step}" in answer and ("Then print the first" in answer) == asks_for_more


def test_missing_values_are_suspected_only_if_the_data_has_them_and_the_lines_overflow():
    def answer(table, value):
        history = f"step 0: b = 0 w = 0\nstep 1: b = {value} w = {value}"
        scene = read_table(table.encode(), "houses.csv", ReadOptions()).scene().with_run(alpha=0.1)
        return report_text(Analysis(with_printout(scene, history)).checked_scene)

    whole = "x,y\n1,300\n2,500\n4,600\n"
    with_a_gap = whole + "3,\n5,800\n"
    assert "missing values" in answer(with_a_gap, "nan") and "not a number" in answer(with_a_gap, "nan")
    assert "missing values" not in answer(whole, "nan") + answer(with_a_gap, "-77.51234")


def test_the_table_marks_just_the_numbers_that_differ():
    history = "rows 2\nstep 0: b = 0.0 w = 0.0\nstep 1: b = 40.0 w = 77.7"
    _, table, _, what_was_read = said(history, [1, 2], [300, 500], alpha=0.1, scaling="none").split("\n\n")
    rows = [" ".join(line.split()) for line in table.splitlines()]
    assert rows == ["Step 1 expected yours", "θ₀ 40 40", "θ₁ 65 77.7 ←"]
    assert what_was_read == "Lines read: 2, as step, θ₀, θ₁. Other lines passed over: 1."


@pytest.mark.parametrize(
    ("expected", "yours", "error", "digits"),
    [
        (123.4561, 123.456, 0.0005, 6),
        (1.52, 1.5, 0.05, 4),
        (1.23456789012, 1.23456789012, 5e-12, 7),
        (2.0, 1.23456789012, 5e-12, 7),
        (123.456789012, 123.456788, 5e-10, 10),
        (0.0, 0.0, 0.5, 4),
        (1.23456, np.inf, 5e-9, 4),
        (1.23456, 1.0, np.inf, 4),
    ],
)
def test_numbers_have_the_printed_digits_up_to_seven_or_as_many_as_show_the_difference(
    expected, yours, error, digits
):
    assert digits_to_show(expected, yours, error) == digits


@pytest.mark.parametrize("cost", ["half-mean", "mean", "half-sum", "sum"])
@pytest.mark.parametrize("model", [{}, {"l2": 3}, {"loss": "logistic"}], ids=str)
@pytest.mark.parametrize(("notation", "n"), [("theta", 2), ("wb", 1), ("wb", 2)])
def test_the_code_that_is_offered_takes_the_right_step(cost, model, notation, n):
    x, y = oracle.problem(2, 9, n)
    y = (y > np.median(y)) * 1.0
    rows, start = oracle.design(x / 20, "none"), np.arange(1.0, n + 2)
    variables = {"np": np, "y": y, "m": 9, "alpha": 0.1, "lam": 3}
    if notation == "theta":
        variables |= {"X": rows, "theta": start}
    elif n == 1:
        variables |= {"x": rows[:, 1], "w": start[1], "b": start[0]}
    else:
        variables |= {"X": rows[:, 1:], "w": start[1:], "b": start[0]}
    exec("\n".join(one_step(scene_from_arrays(x, y, cost=cost, notation=notation, **model))), variables)
    reached = variables["theta"] if notation == "theta" else np.append(variables["b"], variables["w"])
    np.testing.assert_allclose(reached, oracle.descend(rows, y, start, 0.1, 1, cost=cost, **model))
