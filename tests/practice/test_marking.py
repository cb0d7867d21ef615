"""These tests type answers that were worked out by hand, and read the verdicts."""

import pytest

from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.errors import InputError
from gdviz.practice.attempt import Attempt, written
from gdviz.practice.fair_draws import is_fair
from gdviz.practice.rounding import are_apart, is_rounded_too_far, is_rounding_of
from gdviz.practice.typed_answers import read_answer
from gdviz.scene.view import Notation
from tests.practice.problems import ROWS, STEP, attempt, outcomes, posed

LINE = ROWS | {"theta0": 3, "theta1": -1}  # The errors are 0, −2 and −7.
MIXED = ROWS | {"theta0": 4, "theta1": 0.5}  # The errors are 2.5, 2 and −1.5.
SCALE = {"x1": 10, "x2": 22, "x3": 26, "x4": 38, "theta0": 50, "theta1": 8, "query": 39}
TWO = {"alpha": 0.1, "theta0": 1, "theta1": 2, "theta2": 3}
TWO |= {
    "first1": 1,
    "second1": 2,
    "y1": 6,
    "first2": 3,
    "second2": 0,
    "y2": 1,
    "first3": 0,
    "second3": 1,
    "y3": 4,
}
CLASSES = {"alpha": 0.5, "theta0": 1, "theta1": -1, "x1": -1, "y1": 0, "x2": 2, "y2": 1, "x3": 3, "y3": 1}
PENALISED = ROWS | {"alpha": 0.1, "lambda": 6, "theta0": 2, "theta1": 1}  # The sums are 0 and −3.


@pytest.mark.parametrize(
    ("name", "given", "blank", "verdicts"),
    [
        ("predict", LINE, "h2", {1: "right", -2: "missing-intercept", 5: "swapped", 9: "wrong"}),
        ("predict", MIXED, "error3", {-1.5: "right", 1.5: "wrong-sign"}),
        (
            "cost",
            LINE,
            "J",
            {"53/6": "right", 26.5: "sum-not-mean", 53: "sum-not-mean", 17.67: "factor", 4.42: "factor"},
        ),
        (
            "cost",
            LINE,
            "J",
            {-1.5: "not-squared", 1.5: "not-squared", -8.83: "negative-square", 9: "rounded"},
        ),
        ("one-step", STEP, "slope_theta1", {-5: "right", -15: "sum-not-mean", -10: "factor", -2.5: "factor"}),
        ("one-step", STEP, "slope_theta1", {5: "wrong-sign", -2: "missing-x", -4.6: "sequential"}),
        ("one-step", STEP, "slope_theta0", {-2: "right", -1: "factor", -3: "swapped"}),
        ("one-step", STEP, "theta1_new", {1.5: "right", 6: "no-alpha", 0.5: "wrong-sign"}),
        ("one-step", STEP | {"theta0": 1}, "theta1_new", {1.3: "right", 0.3: "overwritten"}),
        ("scale", SCALE, "span", {10: "right", 100: "variance", 11.55: "other-sigma"}),
        (
            "scale",
            SCALE,
            "h",
            {62: "right", 362: "unscaled-query", 81.2: "not-shifted", 12: "missing-intercept"},
        ),
        ("scale", SCALE, "scaled", {1.5: "right", -1.5: "wrong-sign"}),
        ("two-features", TWO, "slope_theta2", {2: "right", 7: "wrong-feature", 3: "missing-x"}),
        ("penalty", PENALISED, "slope_theta1", {1: "right", -1: "no-penalty", 5: "penalty-factor"}),
        ("logistic", CLASSES | {"theta0": 2}, "h3", {0.27: "right", 0.73: "sigmoid-backwards"}),
        ("penalty", PENALISED, "slope_theta0", {0: "right", 4: "penalised-intercept"}),
        (
            "logistic",
            CLASSES,
            "h1",
            {0.88: "right", 2: "no-sigmoid", 1: "class-for-probability"},
        ),
    ],
)
def test_each_slip_has_the_value_that_a_student_would_get(name, given, blank, verdicts):
    problem = posed(name, given)
    assert {value: outcomes(problem, **{blank: value})[0] for value in verdicts} == verdicts


def test_slips_follow_the_conventions():
    assert (
        outcomes(posed("one-step", STEP, cost=Cost.HALF_SUM), slope_theta0=-2, slope_theta1=-5)
        == ["mean-not-sum"] * 2
    )
    assert outcomes(posed("one-step", STEP, cost=Cost.SUM), slope_theta0=-12, slope_theta1=-15) == [
        "right",
        "factor",
    ]
    by_range = posed("scale", SCALE, scaling=Scaling.MINMAX)
    assert outcomes(by_range, offset=10, span=38, scaled=0.76) == ["right", "maximum", "follows"]
    assert [blank.label for blank in by_range.blanks] == ["min", "max − min", "x′", "h(x)"]
    w_first = posed("one-step", ROWS | {"alpha": 0.1, "b": 0, "w": 1}, notation=Notation.WB, cost=Cost.SUM)
    assert outcomes(w_first, slope_w=-30, slope_b=24) == ["right", "sequential"]


def test_of_two_slips_that_give_one_answer_the_other_answers_choose():
    problem = posed("predict", MIXED)
    assert outcomes(problem, error1=2.5, error2=2, error3=1.5) == ["right", "right", "unsigned"]
    assert outcomes(problem, error1=-2.5, error2=-2, error3=1.5) == ["wrong-sign"] * 3


def test_the_second_step_may_use_the_old_theta_or_follow_a_wrong_one():
    problem = posed("two-steps", ROWS | {"alpha": 0.1, "theta0_step0": 0, "theta1_step0": 1})
    assert outcomes(problem, slope_theta0_step1=-2, theta0_step2=0.4) == ["stale-gradient", "follows"]
    assert outcomes(problem, theta0_step1=1, theta1_step1=3, slope_theta0_step1=3) == [
        "wrong",
        "wrong",
        "follows",
    ]


def test_two_wrong_slopes_are_one_slip_only_if_one_row_gives_both():
    problem = posed("one-step", STEP)
    assert outcomes(problem, slope_theta0=-1.33, slope_theta1=-3) == ["wrong", "follows"]  # The third row.
    assert outcomes(problem, slope_theta0=-1.33, slope_theta1=-3.04) == ["wrong", "wrong"]


def test_a_student_may_go_on_from_more_digits_of_a_wrong_answer_than_they_wrote():
    problem = posed("one-step", STEP | {"alpha": 4})
    assert outcomes(problem, slope_theta0=-1.33, theta0_new=5.333) == ["wrong", "follows"]
    assert outcomes(problem, slope_theta0=-1.33, theta0_new=5.35) == ["wrong", "wrong"]
    assert outcomes(problem, slope_theta0=-1.3, theta0_new=5.333) == ["wrong", "wrong"]


def test_numbers_whose_slips_hide_or_coincide_are_not_fair():
    assert not is_fair(posed("one-step", STEP))  # With θ₀ = 0, it does not show that θ₀ is left out.
    assert not is_fair(posed("predict", LINE))  # With no positive error, two slips give the same errors.
    assert is_fair(posed("predict", MIXED))
    assert not is_fair(
        posed("predict", MIXED | {"theta0": 0.04, "theta1": 2})
    )  # Without θ₀, h rounds the same.


@pytest.mark.parametrize(
    ("value", "accepted", "refused"),
    [
        (7 / 3, [2.3, 2.33, 2.333, 2.3333333], [2, 2.4, 2.34, 2.32, -2.33]),
        (-2 / 3, [-0.67, -0.66, -0.667, -0.666], [-0.7, -0.6, -0.68, -0.65, 0.67]),
        (8 / 3, [2.7, 2.66], [2.6, 3]),
        (0.47, [0.47], [0.46, 0.5, 0.48]),
        (2.25, [2.2, 2.3, 2.25], [2.24]),
        (99.5, [99.5], [100, 99]),
        (733.5, [733, 734, 733.5], [730, 735]),
        (1467, [1470, 1467], [1468, 1500, 1460]),
        (0.004, [0, 0.004], [0.01]),
        (1e-17, [0], [0.01, 1e-3]),
        (float("inf"), [], [0, 1e14]),
    ],
)
def test_what_counts_as_a_rounding(value, accepted, refused):
    assert [each for each in accepted + refused if is_rounding_of(each, value)] == accepted


def test_the_limits_of_rounding():
    assert [is_rounded_too_far(each, 2.33) for each in (2, 3, 0)] == [True, False, False]
    assert is_rounded_too_far(0.5, 0.47) and not is_rounded_too_far(0, 0.03)
    assert [are_apart(5, each) for each in (5.14, 5.16)] == [False, True] and not are_apart(0.95, 1.05)
    assert [written(each) for each in (1 / 3, -0.0625, 1234.56789, 12.345678, -1e-17, 0.00005)] == [
        *("0.3333", "−0.0625", "1234.57", "12.35", "0", "0.00005")
    ]


@pytest.mark.parametrize(
    ("text", "expected", "value"),
    [
        *[
            (text, 0, -3.5)
            for text in ("-3.5", "−3,5", "-7/2", "7 / -2", "－３。５", "J = -3.5", "≈ -3.5", "'-3.5")
        ],
        *[(text, 0, -3.5) for text in ("=-7/2", "-7/2 = -3.5", "-35e-1", " -3.50 ", "-7／2")],
        ("−3 1/2", 0, -3.5),
        ("7 3/4", 0, 7.75),
        ("2,333", 2.3, 2.333),
        ("2,333", 2000, 2333),
        ("2.333", 2000, 2.333),
    ],
)
def test_an_answer_is_read_as_people_type_it(text, expected, value):
    assert read_answer(text, expected) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (text, "not a number")
            for text in ("dunno", "1/0", "2 1/", "1+1", "nan", "5%", "=…", "1;2", "x" * 99)
        ],
        *[(text, "is a date") for text in ("2027-03-07", "07/03/2027", "7-Mar")],
        ("1e15", "too large"),
    ],
)
def test_an_unreadable_answer_is_told_why(text, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read_answer(text, 1)
    assert len(str(raised.value)) < 100


def test_the_reply_gives_a_reason_and_never_the_answer():
    problem = posed("one-step", STEP)
    assert Attempt(problem).reply == ("neutral", "", "Type a number, such as −2.5 or 7/3, and press Enter.")
    assert attempt(problem, h1=1).reply == ("neutral", "Right so far", "")
    summed = attempt(problem, slope_theta0=-6)
    assert summed.reply == ("slip", "A sum, not a mean", "J divides by m, so its slopes do too.")
    assert "follows rightly" in summed.with_answers({"theta0_new": "0.6"}).reply.text
    assert summed.with_answers({"slope_theta1": "8"}).reply[1:] == ("Not quite", problem.results[1].advice)
    assert summed.with_answers({"h1": "one"}).reply.title == "gdviz cannot read that"
    assert summed.with_answers({"h1": "one"}).with_answers({"slope_theta0": "-6"}).reply == summed.reply


def test_the_working_may_be_left_out_but_must_not_be_wrong():
    solved = attempt(
        posed("one-step", STEP), slope_theta0=-2, slope_theta1=-5, theta0_new=0.2, theta1_new=1.5
    )
    assert solved.is_solved and solved.reply[:2] == ("right", "Right")
    assert not any(
        solved.with_answers(each).is_solved for each in ({"h1": "3"}, {"h1": "?"}, {"theta1_new": ""})
    )


def test_the_strongest_hint_has_the_courses_factor():
    hints = [posed("one-step", STEP, cost=cost).hints[-1] for cost in Cost]
    assert [hint.split()[3] for hint in hints] == ["1/3", "2/3", "1", "2"]


def test_the_formula_is_the_courses():
    assert (
        posed("one-step", STEP).formula
        == r"h(x) = \theta_0 + \theta_1 x, \qquad J = \frac{1}{2m} \sum (h(x) - y)^2"
    )
    given = TWO | {"b": 1, "w1": 1, "w2": 1}
    formula = posed("two-features", given, cost=Cost.SUM, notation=Notation.WB).formula
    assert formula == r"f(x) = w_1 x_1 + w_2 x_2 + b, \qquad J =  \sum (f(x) - y)^2"


def test_only_a_z_score_says_what_its_sigma_divides_by():
    remarks = [
        posed("scale", SCALE, **how).remark for how in ({}, {"sample_std": True}, {"scaling": Scaling.MEAN})
    ]
    assert [remark.partition("8. ")[2] for remark in remarks] == [
        "σ divides by m.",
        "σ divides by m − 1.",
        "",
    ]


def test_a_named_slip_does_not_excuse_another_wrong_slope():
    assert outcomes(posed("one-step", STEP), slope_theta0=-6, slope_theta1=-13) == ["sum-not-mean", "wrong"]
