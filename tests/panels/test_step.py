"""The worked step shows the oracle's numbers, reveals them in phases, and makes the right remark."""

import re

import numpy as np
import pytest

from gdviz.core.methods.settings import Update
from gdviz.marks.looks import CURRENT
from gdviz.marks.table import Formula, FullestTable
from gdviz.panels.step import LINE, UpdateLine
from gdviz.scene.function import GivenFunction
from gdviz.scene.scene import Scene
from gdviz.scene.teaching import Phase, Quiz
from gdviz.text.typesetting.lines import formula_lines, inked_height
from tests import oracle
from tests.panels.frames import Case, Shown, each_case, frame_of
from tests.panels.tables import (
    all_rows,
    batch_of,
    gradients_of,
    parameters_of,
    rounded,
    row_numbers_of,
    texts_of,
    value_of,
    values_of,
)

PLAIN = {"method": "gd", "batch_size": None, "l2": 0.0, "loss": "squared", "hold_out": 0.0}
LINE_OF_THETA = PLAIN | {"n": 1, "degree": 1, "notation": "theta"}


def table_of(shown, digits=5):
    return shown.one(FullestTable).table_with(digits)


def updates_of(shown, digits=5):
    return [UpdateLine(*texts) for texts in texts_of(table_of(shown, digits))]


def remark_of(shown):
    return table_of(shown).remark.text


def vector_in(remark):
    """Return the numbers in the last brackets of a remark."""
    return values_of(re.findall(r"\((.*?)\)", remark)[-1].split(", "))


@each_case(40)
@pytest.mark.parametrize("digits", [5, 3])
def test_each_line_is_the_oracles_update(case, digits):
    shown, theta, following = case.shown("step"), case.theta(), case.theta(case.step + 1)
    assert shown.heading.title == f"Step {case.step} → {case.step + 1}"
    assert f"step {case.step}," in shown.description
    for update, (name, j) in zip(updates_of(shown, digits), parameters_of(case).items(), strict=True):
        before, _, factor = update.before.partition(" × ")
        shrinking = 1.0
        if case.method == "gd" and case.l2 and j:
            shrinking = 1 - case.alpha * gradients_of(case)[1][j] / theta[j]
        direction = (shrinking * theta[j] - following[j]) / case.alpha
        texts = before, factor or "1", update.alpha.removesuffix(" ×"), update.direction, update.result
        assert values_of(texts) == rounded([theta[j], shrinking, case.alpha, direction, following[j]], digits)
        assert (update.name, update.minus, bool(factor)) == (f"{name} :=", "−", shrinking != 1)


@each_case(6)
def test_the_headings_say_which_numbers_are_of_which_step(case):
    table = table_of(case.shown("step"))
    headings = UpdateLine(*(cell.text for cell in table.headings))
    slope = "slope" if case.method == "gd" else "direction"
    assert headings == UpdateLine("", f"step {case.step}", direction=slope, result=f"step {case.step + 1}")
    result = all_rows(table)[0].cells[-1]
    assert result.colour == table.headings[-1].colour == CURRENT and result.bold


@pytest.mark.parametrize(
    ("step", "title", "headings"),
    [
        (999, "Step 999 → 1,000", ["step 999", "slope", "step 1000"]),
        (1_000, "Step 1,000 → 1,001", ["this step", "slope", "next step"]),
        (100_000, "Step 100,000", ["this step", "slope", "next step"]),
    ],
)
def test_late_steps_have_shorter_words(step, title, headings):
    case = Case(0, **LINE_OF_THETA)
    shown = case.shown("step", case.scene.with_run(max_steps=10**6).with_runs(run_for=10**6), step=step)
    assert shown.heading.title == title
    assert [cell.text for cell in table_of(shown).headings if cell.text] == headings


@each_case(8, n=1, degree=1, notation="theta", batch_size=None)
@pytest.mark.parametrize("phase", Phase)
def test_each_phase_reveals_one_more_part_and_gives_its_numbers(case, phase):
    shown, whole = case.shown("step", phase=phase), updates_of(case.shown("step"))[1]
    update, theta, following = updates_of(shown)[1], case.theta(), case.theta(case.step + 1)
    assert update.direction == (whole.direction if phase >= Phase.GRADIENT else "?")
    assert update.alpha == (whole.alpha if phase >= Phase.TIMES_ALPHA else "α ×")
    assert update.before == (
        whole.before if phase >= Phase.TIMES_ALPHA else re.sub(" × .*", " × ?", whole.before)
    )
    assert update.result == (whole.result if phase is Phase.MOVE else "?")
    errors = oracle.SLOPES[case.loss](case.rows @ theta, case.training_y)
    expected = [errors[:2], case.gradient(theta), following - theta, following][phase - 1]
    remark = remark_of(shown)
    assert remark.startswith(f"{phase.value}. ") and ("…" in remark) == (phase is Phase.ERRORS)
    assert vector_in(remark.replace(", …", "")) == rounded(expected, 4)


def test_a_question_keeps_its_answer_back():
    update = updates_of(Case(0, **LINE_OF_THETA).shown("step", quiz=Quiz.ASK))[0]
    assert (update.alpha, update.result) == ("α ×", "?") and update.direction != "?"


def test_a_held_intercept_stays_0():
    case = Case(0, **LINE_OF_THETA)
    scene = case.scene.with_changes(intercept=False, start=(0.0, 1.0), pair=(0, 1), along=1)
    assert updates_of(case.shown("step", scene))[0] == UpdateLine("θ₀ :=", "0")


@each_case(12, method="gd", batch_size=2)
def test_a_batch_lists_its_rows_as_the_users_table_numbers_them(case):
    numbers = row_numbers_of(case)[batch_of(case)]
    assert remark_of(case.shown("step")) == f"Rows in use: {', '.join(map(str, numbers))}"


@pytest.mark.parametrize(("size", "listed"), [(5, 5), (6, 6), (9, 6)])
def test_a_large_batch_lists_five_rows(size, listed):
    remark = remark_of(Case(0, **PLAIN | {"m": 14, "batch_size": size, "step": 0}).shown("step"))
    assert len(remark.split(", ")) == listed and remark.endswith("…") == (size > 5)


@each_case(8, n=1, degree=1, notation="theta", method="momentum")
def test_another_rule_gives_the_gradient_that_goes_into_it(case):
    remark = remark_of(case.shown("step"))
    assert remark.startswith("β = 0.9,  g = ") and vector_in(remark) == rounded(sum(gradients_of(case)), 4)


@pytest.mark.parametrize(
    ("choices", "beginning"),
    [
        ({"update": "sequential"}, "Each θ uses the new values above it"),
        ({"update": "sequential", "notation": "wb"}, "b moves first"),
        ({"method": "newton"}, "∇J = ("),
        ({"method": "adagrad"}, "g = ("),
        ({"l2": 0.7}, "The penalty shrinks all but θ₀"),
        ({"l2": 0.7, "notation": "wb"}, "The penalty shrinks all but b"),
        ({"loss": "logistic"}, "h(x) = g(θᵀx),  g(z) = "),
        ({"step": 2}, "Shown rounded"),
        ({"n": 2}, "h(x) = θᵀx"),
    ],
)
def test_the_remark_says_what_is_special_about_the_step(choices, beginning):
    case = Case(0, **LINE_OF_THETA | {"scaling": "none", "step": 0} | choices)
    assert remark_of(case.shown("step")).startswith(beginning)


def test_a_move_too_small_for_the_digits_is_spelled_out():
    case = Case(0, **LINE_OF_THETA, step=0)
    remark = remark_of(case.shown("step", case.scene.with_run(alpha=1e-12)))
    assert remark.startswith("−α∇J = ")
    assert np.array(vector_in(remark)) * 1e12 == rounded(-case.gradient(case.start), 3)


@pytest.mark.parametrize(("step", "sign", "remark"), [(0, "=", ""), (1, "=", ""), (9, "≈", "Shown rounded")])
def test_only_exact_working_gets_an_equals_sign(step, sign, remark):
    case = Case(0, **LINE_OF_THETA, m=2, scaling="none", cost="half-mean")
    case.x, case.y, case.start, case.alpha = np.array([1.0, 2.0]), np.array([3.0, 5.0]), np.zeros(2), 0.1
    shown = case.shown("step", step=step)
    assert [update.equals for update in updates_of(shown)] == [sign, sign]
    assert remark_of(shown).partition(";")[0] == remark


def test_a_run_that_does_not_move_needs_no_remark():
    case = Case(0, **LINE_OF_THETA, m=2, scaling="none", step=0)
    case.x, case.y, case.start = np.array([1.0, 2.0]), np.array([3.0, 5.0]), np.array([1.0, 2.0])
    assert remark_of(case.shown("step")) == ""


def test_a_function_is_worked_without_rows():
    scene = Scene(GivenFunction("x^2 + 3*y^2"), set_aside=Case(0).scene.fit)
    scene = scene.with_run(start=(1.0, 2.0), alpha=0.1)
    update = updates_of(Shown("step", frame_of(scene)))[1]
    assert (update.name, value_of(update.direction), update.result) == ("y :=", 12, "0.8")
    assert remark_of(Shown("step", frame_of(scene, phase=Phase.ERRORS))).strip() == "1. The errors"
    sequential = frame_of(scene.with_run(update=Update.SEQUENTIAL))
    assert remark_of(Shown("step", sequential)) == "Each uses the new value of the one before"


@pytest.mark.parametrize("height", [5, 7, 8.5, 10, 13, 17, 25, 40])
@pytest.mark.parametrize("notation", ["theta", "wb"])
def test_the_formula_and_the_numbers_share_the_height(height, notation):
    case = Case(0, **LINE_OF_THETA | {"notation": notation, "step": 0})
    shown = case.shown("step", room={"height": height})
    table, formulas = table_of(shown), shown.all(Formula)
    needed = 2 * LINE + 1.3 + (1.3 if table.headings else 0)
    assert table.band.height >= needed and table.band.top + table.band.height <= height + 1e-9
    assert (bool(formulas), bool(table.headings)) == (height > 5, height > 7)
    assert table.largest_size == (1.5 if height > 18 else 1.25)
    for formula in formulas:
        margin = formula.band.top
        assert formula.size == (1.7 if height > 18 else 1.3)
        assert table.band.top == pytest.approx(margin + formula.band.height + margin)
        is_cut = notation == "wb" and height < 13
        assert len(formula.lines) == (2 if notation == "wb" and not is_cut else 1)
        assert (table.remark.text == "For b, leave out the last x") == is_cut
        if height >= 17:  # There is room to spare, in three equal margins.
            assert formula.band.height == pytest.approx(
                inked_height(formula_lines(formula.lines, formula.size))
            )
            assert 3 * margin + formula.band.height + 2 * LINE * 1.25 + 2.8 == pytest.approx(height)
            assert height - table.band.top - table.band.height == pytest.approx(max(margin - 1, 0))


@pytest.mark.parametrize(("is_presenting", "smallest"), [(False, 0.85), (True, 1)])
def test_for_a_class_digits_go_before_any_size_does(is_presenting, smallest):
    fullest = Case(0).shown("step", room={"is_presenting": is_presenting}).one(FullestTable)
    assert (list(fullest.details), fullest.smallest_size) == ([5, 4, 3], smallest)
